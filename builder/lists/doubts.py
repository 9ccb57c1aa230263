"""What a list leaves open, and the player's answers."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple

from builder.exports.lists.escapes import unmask
from builder.exports.lists.lines import Line
from builder.model.errors import SortieError
from builder.model.roster import Unread
from builder.model.wording import plural

MOST_DOUBTS = 40
_MOST_TOLD = 5
_MOST_KEPT = 300
_LONGEST_KEPT = 400
_KEPT, _LEFT_OUT = "kept as written", "left out"
LEAVE_OUT = ""
KEEP = "\0keep"
"""The answer that keeps the words as they are written, with their price."""

Answers = Mapping[tuple[int, str], str]
"""A doubt's key to the id that was picked, to LEAVE_OUT or to KEEP."""
KEEP_ALL: Answers = MappingProxyType({})
"""Answers KEEP to every doubt that allows it."""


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
    price: Decimal | None = None
    """What the list says that they cost."""
    is_a_unit: bool = False
    unit: str = ""
    """The name of the unit that the words were said of."""

    @property
    def key(self) -> tuple[int, str]:
        return self.line, self.words

    def __str__(self) -> str:
        guesses = " or ".join(f"'{label}'" for label in self.likely.values())
        return f"{self.cause}; did you mean {guesses}?" if guesses else self.cause


class UnclearList(SortieError):
    """A list's doubts. A command shows them as an error; the window asks, and reads it again with the answers."""

    def __init__(self, doubts: list[Doubt], file: str) -> None:
        rest = "".join(f" | line {doubt.line}: {doubt}" for doubt in doubts[1:_MOST_TOLD])
        more = f" | and {len(doubts) - _MOST_TOLD} more" if len(doubts) > _MOST_TOLD else ""
        super().__init__(f"{doubts[0]}{rest}{more}", file, doubts[0].line)
        self.doubts = doubts


class Queries:
    """Collects the doubts, remarks and differences that come up in one reading of a list."""

    def __init__(self, file: str, answers: Answers) -> None:
        self.file = file
        self.answers = answers
        self._doubts: dict[tuple[int, str], Doubt] = {}
        self._remarks: list[tuple[int, str]] = []
        self._assumptions: list[tuple[int, str]] = []
        self._told: dict[tuple[int, str], list[str]] = {}
        """Words, by their line and what became of them."""
        self._unread: dict[int, list[Unread]] = {}
        self._kept = 0
        self._differences: list[tuple[bool, int, str]] = []

    def ask(self, doubt: Doubt) -> str:
        """The id that the player picked; empty when the words are left out or there is no answer yet."""
        answer = KEEP if self.answers is KEEP_ALL and doubt.optional else self.answers.get(doubt.key)
        if answer not in (KEEP, LEAVE_OUT) and answer not in doubt.others and answer not in doubt.likely:
            answer = None  # another answer may have changed what these words can be
        if answer is None:
            self._doubts.setdefault(doubt.key, doubt)
            if len(self._doubts) >= MOST_DOUBTS or not doubt.optional:
                self.settle()
        elif answer == LEAVE_OUT:
            self.pass_over(doubt.line, doubt.words)
            self.keep(doubt.line, doubt.words, None, unit=doubt.unit)
        elif answer == KEEP:
            self._kept += 1
            if self._kept > _MOST_KEPT:
                raise SortieError(f"has more than the limit of {_MOST_KEPT} unclear words", self.file, doubt.line)
            self.remark(doubt.line, f"kept as written, as {doubt.cause}")
            self.keep(doubt.line, doubt.words, doubt.price, doubt.is_a_unit, doubt.unit)
        return LEAVE_OUT if answer in (None, KEEP) else answer

    def ask_about(self, line: Line, cause: str, unit: str = "") -> None:
        """Asks about a line that can only be left out."""
        self.ask(Doubt(line.number, unmask(line.text), cause, unit=unit))

    def answer_about(self, line: Line) -> str | None:
        """What the player has said of the whole line."""
        return self.answers.get((line.number, unmask(line.text)))

    def keep_unasked(self, line: int, words: str, unit: str = "") -> None:
        """Reports words that might have mattered, and keeps them with the army."""
        self._tell(line, _KEPT, words)
        self.keep(line, words, None, unit=unit)

    def keep(self, line: int, words: str, price: Decimal | None, is_a_unit: bool = False, unit: str = "") -> None:
        kept = Unread(brief(words, _LONGEST_KEPT), price, is_a_unit and price is None, brief(unit, _LONGEST_KEPT))
        self._unread.setdefault(line, []).append(kept)

    def keep_with(self, line: int, part: str) -> bool:
        """Lets a part of this line share its fate. False where the line was neither kept nor is still in doubt."""
        if kept := self._unread.get(line):
            kept[-1] = replace(kept[-1], words=brief(f"{kept[-1].words}; {part}", _LONGEST_KEPT))
            if fate := next((each for each in (_KEPT, _LEFT_OUT) if (line, each) in self._told), None):
                self._tell(line, fate, part)
        return bool(kept) or any(doubt.line == line for doubt in self._doubts.values())

    @property
    def unread(self) -> tuple[Unread, ...]:
        return tuple(each for line in sorted(self._unread) for each in self._unread[line])

    def differ(self, line: int, message: str, in_all: bool = False) -> None:
        """Reports a figure of the list's that is not the army's."""
        self._differences.append((in_all, line, f"Line {line}: {message}."))

    @property
    def differences(self) -> tuple[str, ...]:
        """By their lines, but for the total, which comes last."""
        return tuple(message for _, _, message in sorted(self._differences, key=lambda each: each[:2]))

    def pass_over(self, line: int, words: str) -> None:
        """Reports words that cannot bear on the verdict."""
        self._tell(line, _LEFT_OUT, words)

    def _tell(self, line: int, fate: str, words: str) -> None:
        self._told.setdefault((line, fate), []).append(f"'{brief(words)}'")

    def remark(self, line: int, message: str) -> None:
        self._remarks.append((line, message))

    def assume(self, line: int, message: str) -> None:
        """A remark that is not needed where the list's own total bears the reading out."""
        self._assumptions.append((line, message))

    def assume_heading(self, line: int, words: str) -> None:
        self.assume(line, f"'{brief(words)}' was taken as a heading")

    def report_heading(self, line: int, words: str) -> None:
        """For one that only a colon marks, and that the game does not know. No total can bear that out."""
        self.remark(line, f"'{brief(words)}' was taken as a heading")

    def remarks(self, adds_up: bool) -> tuple[str, ...]:
        said = list(self._remarks) if adds_up else self._remarks + self._assumptions
        for (line, fate), words in self._told.items():
            said.append((line, f"{', '.join(words)} {plural(len(words), 'was', 'were')} {fate}"))
        return tuple(
            f"Line {line}: {message}." for line, message in sorted(dict.fromkeys(said), key=lambda each: each[0])
        )

    def settle(self) -> None:
        if self._doubts:
            raise UnclearList(sorted(self._doubts.values(), key=lambda doubt: doubt.line), self.file)


def brief(words: str, most: int = 60) -> str:
    """Words from a list, fit for a message."""
    words = "".join(sign if sign.isprintable() else " " for sign in words[: most + 1])
    return words if len(words) <= most else f"{words[: most - 1]}…"
