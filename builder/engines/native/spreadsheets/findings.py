"""Gathers a spreadsheet's faults and the guesses made in reading it, so that all are reported at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy

from builder.model.errors import SortieError
from builder.model.wording import plural

MOST_FAULTS = 100
"""That are told. A column with the wrong role has one in every row."""


class Faults(SortieError):
    """Several faults as one error, which reads as the first of them."""

    def __init__(self, faults: Sequence[SortieError], untold: int = 0) -> None:
        super().__init__(faults[0].cause, faults[0].file, faults[0].line)
        more = plural(untold, "has {n} more fault", "has {n:,} more faults")
        self.faults = [*faults, SortieError(more, self.file)] if untold else list(faults)


class FurtherSheetFault(SortieError):
    """Its cause gives the sheet and the line."""


def faults_in(error: SortieError) -> list[SortieError]:
    return error.faults if isinstance(error, Faults) else [error]


class Findings:
    """The faults and notes of the first sheet of units, until `of_sheet` gives a view for another."""

    def __init__(self, file: str) -> None:
        self._file, self._sheet = file, ""
        self._faults: list[tuple[str, int, str]] = []
        self._remarks: dict[tuple[str, str], dict[int, None]] = {}

    def of_sheet(self, name: str) -> "Findings":
        view = copy(self)  # which shares what is gathered
        view._sheet = name
        return view

    def fault(self, line: int, cause: str) -> None:
        self._faults.append((self._sheet, line, cause))

    def note(self, line: int, remark: str) -> None:
        self._remarks.setdefault((self._sheet, remark), {})[line] = None

    @contextmanager
    def reading(self, line: int, subject: str, text: str) -> Iterator[None]:
        """Takes a SortieError, whose cause is advice, as a fault of the cell that holds `text`."""
        try:
            yield
        except SortieError as error:
            shown = " ".join(text.split())
            shown = shown if len(shown) <= 60 else f"{shown[:60]}…"
            self.fault(line, f"{subject}: '{shown}' cannot be understood. {error.cause}")

    def raise_faults(self) -> None:
        if self._faults:
            in_order = sorted(self._faults, key=lambda fault: fault[:2])
            raise Faults([self._error(*fault) for fault in in_order[:MOST_FAULTS]], len(in_order[MOST_FAULTS:]))

    @property
    def notices(self) -> list[str]:
        return [
            f"Sheet '{sheet}'. {_remark(text, list(lines))}" if sheet else _remark(text, list(lines))
            for (sheet, text), lines in self._remarks.items()
        ]

    def _error(self, sheet: str, line: int, cause: str) -> SortieError:
        if sheet:
            return FurtherSheetFault(f"sheet '{sheet}', line {line}: {cause}", self._file)
        return SortieError(cause, self._file, line)


def _remark(text: str, lines: list[int]) -> str:
    shown = ", ".join(map(str, lines[:5]))
    if len(lines) > 5:
        forms = "Lines {shown} and {n} other: {text}.", "Lines {shown} and {n} others: {text}."
        return plural(len(lines) - 5, *forms, shown=shown, text=text)
    return plural(len(lines), "Line {shown}: {text}.", "Lines {shown}: {text}.", shown=shown, text=text)
