"""What a list leaves open, and the player's answers."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.model.errors import SortieError

MOST_DOUBTS = 40
LEAVE_OUT = ""

Answers = Mapping[tuple[int, str], str]
"""A doubt's key to the id that was picked, or to LEAVE_OUT."""


class Doubt(NamedTuple):
    line: int
    words: str
    cause: str
    likely: Mapping[str, str] = {}
    """Id to label, the best guess first."""
    others: Mapping[str, str] = {}
    """Everything that could stand here."""
    optional: bool = True
    """Whether the list can be read without these words."""

    @property
    def key(self) -> tuple[int, str]:
        return self.line, self.words

    def __str__(self) -> str:
        guesses = " or ".join(f"'{label}'" for label in self.likely.values())
        return f"{self.cause}; did you mean {guesses}?" if guesses else self.cause


class UnclearList(SortieError):
    """The command line shows this as any other error; the window asks, and reads the list again with the answers."""

    def __init__(self, doubts: list[Doubt], file: str) -> None:
        rest = "".join(f" | line {doubt.line}: {doubt}" for doubt in doubts[1:5])
        more = f" | and {len(doubts) - 5} more" if len(doubts) > 5 else ""
        super().__init__(f"{doubts[0]}{rest}{more}", file, doubts[0].line)
        self.doubts = doubts


class Queries:
    """Collects the doubts and the remarks that come up in one reading of a list."""

    def __init__(self, file: str, answers: Answers) -> None:
        self.file = file
        self.remarks: list[str] = []
        self._answers = answers
        self._doubts: list[Doubt] = []

    def ask(self, doubt: Doubt) -> str:
        """The id that the player picked; empty when the words are left out or there is no answer yet."""
        answer = self._answers.get(doubt.key)
        if answer is None:
            self._doubts.append(doubt)
            if len(self._doubts) >= MOST_DOUBTS or not doubt.optional:
                self.settle()
        elif answer == LEAVE_OUT:
            self.remark(doubt.line, f"'{brief(doubt.words)}' was left out")
        return answer or LEAVE_OUT

    def remark(self, line: int, message: str) -> None:
        self.remarks.append(f"Line {line}: {message}.")

    def settle(self) -> None:
        if self._doubts:
            raise UnclearList(sorted(self._doubts, key=lambda doubt: doubt.line), self.file)


def brief(words: str) -> str:
    """Words from a list, fit for a message."""
    words = "".join(sign if sign.isprintable() else " " for sign in words[:61])
    return words if len(words) <= 60 else f"{words[:59]}…"
