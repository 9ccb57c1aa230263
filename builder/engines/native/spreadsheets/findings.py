"""Gathers a spreadsheet's faults and the guesses made in reading it, so that all are reported at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import ONLY_WORDS
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.spreadsheets.rows import Sheet

MOST_FAULTS = 100
"""That are told. A column with the wrong role has one in every row."""
_UNTIL_SETTLED = "Armies that it bears on are unconfirmed until you settle it."


class Reading(NamedTuple):
    """One thing that a doubtful cell may mean."""

    text: str
    """What the cell would then say."""
    meaning: str


def as_only_words(text: str) -> Reading:
    return Reading(ONLY_WORDS + text, "It is only words, and no army rule")


class Doubt(NamedTuple):
    """The cells of a row that a fault lies in, and what can be done about them."""

    columns: tuple[int, ...] = ()
    may_be_a_note: bool = False
    readings: Callable[[], list[Reading]] = list
    """Worked out only when they are wanted, since thousands of cells may be in doubt."""
    is_a_hint: bool = False
    unread: Callable[[], list[str]] = list
    """The parts of the cell that cannot be read, where its other sentences can stand without them."""


class Fault(SortieError):
    """A fault of one row. On a further sheet of a workbook, its cause gives the sheet and the line."""

    def __init__(self, cause: str, file: str, sheet: Sheet, row: int, doubt: Doubt, *, is_further: bool) -> None:
        if is_further and not sheet.separator:
            super().__init__(f"sheet '{sheet.name}', line {row}: {cause}", sheet.file or file)
        else:
            super().__init__(cause, sheet.file or file, row)
        self.sheet, self.row, self.doubt = sheet.name, row, doubt


class Hint(NamedTuple):
    """Words that may be a rule. They stop nothing, but stay a note until their author settles them."""

    fault: Fault
    note: str
    notice: str
    """Shared by the rows that say the same."""


class Faults(SortieError):
    """Several faults as one error, which reads as the first of them."""

    def __init__(self, faults: Sequence[SortieError]) -> None:
        super().__init__(faults[0].cause, faults[0].file, faults[0].line)
        self.faults = list(faults[:MOST_FAULTS])
        if untold := len(faults[MOST_FAULTS:]):
            self.faults.append(SortieError(plural(untold, "has {n} more fault", "has {n:,} more faults"), self.file))


class Findings:
    """The faults and notes of the first of some sheets, until `of_sheet` gives a view for another."""

    def __init__(self, file: str, sheets: Sequence[Sheet]) -> None:
        self._file, self._sheets, self._place = file, sheets, 0
        self._places = {sheet.name: place for place, sheet in enumerate(sheets)}
        self._faults: list[tuple[int, int, str, Doubt]] = []
        self._hints: list[tuple[int, int, str, Doubt, str]] = []
        self._remarks: dict[tuple[bool, int, str], dict[int, None]] = {}

    def of_sheet(self, name: str) -> "Findings":
        view = copy(self)  # which shares what is gathered
        view._place = self._places[name]
        return view

    def fault(self, line: int, cause: str, doubt: Doubt | None = None) -> None:
        self._faults.append((self._place, line, cause, doubt or Doubt()))

    def note(self, line: int, remark: str, *, left_out: bool = False) -> None:
        self._remarks.setdefault((left_out, self._place, remark), {})[line] = None

    def hint(self, line: int, cause: str, doubt: Doubt, note: str) -> None:
        self._hints.append((self._place, line, cause, doubt._replace(may_be_a_note=False, is_a_hint=True), note))

    @contextmanager
    def reading(self, line: int, subject: str, text: str, doubt: Doubt) -> Iterator[None]:
        """Takes a SortieError, whose cause is advice, as a fault of the cell that holds `text`."""
        try:
            yield
        except SortieError as error:
            self.fault(line, f"{subject}: '{shortened(text)}' cannot be understood. {error.cause}", doubt)

    @property
    def faults(self) -> tuple[Fault, ...]:
        """In the order of the sheets, so that a cause in the units comes before its effect on the army rules."""
        once = {fault[:3]: fault for fault in self._faults}  # an option may be read for each of many units
        return tuple(self._fault(*each) for each in sorted(once.values(), key=lambda fault: fault[:2]))

    @property
    def hints(self) -> tuple[Hint, ...]:
        hints, lines = sorted(self._hints, key=lambda hint: hint[:2]), dict[tuple[int, str], list[int]]()
        for place, line, cause, _, _ in hints:
            lines.setdefault((place, cause), []).append(line)
        notices = {key: f"{self._notice(*key, some)} {_UNTIL_SETTLED}" for key, some in lines.items()}
        return tuple(Hint(self._fault(*each[:4]), each[4], notices[each[0], each[2]]) for each in hints)

    def _fault(self, place: int, line: int, cause: str, doubt: Doubt) -> Fault:
        return Fault(cause, self._file, self._sheets[place], line, doubt, is_further=place > 0)

    def _notice(self, place: int, text: str, lines: list[int]) -> str:
        return (f"Sheet '{self._sheets[place].name}'. " if place else "") + _remark(text, lines)

    def notices(self, *, left_out: bool) -> list[str]:
        return [
            self._notice(place, text, list(lines))
            for (kind, place, text), lines in self._remarks.items()
            if kind == left_out
        ]


def shortened(text: str) -> str:
    shown = " ".join(text.split())
    return shown if len(shown) <= 60 else f"{shown[:60]}…"


def _remark(text: str, lines: list[int]) -> str:
    shown = ", ".join(map(str, lines[:5]))
    if len(lines) > 5:
        forms = "Lines {shown} and {n} other: {text}.", "Lines {shown} and {n} others: {text}."
        return plural(len(lines) - 5, *forms, shown=shown, text=text)
    return plural(len(lines), "Line {shown}: {text}.", "Lines {shown}: {text}.", shown=shown, text=text)
