"""What any spreadsheet is read into."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.model.wording import first_few, plural

MOST_COLUMNS = 500
MOST_ROWS = 200_000
TOO_WIDE = f"has more than the limit of {MOST_COLUMNS} columns"
TOO_LARGE_A_NUMBER = "is too large a number"
NO_RESULT = "is a formula with no saved result; open the workbook in a spreadsheet and save it again"
TURNED_INTO_A_DATE = (
    "is a date or time, which is what spreadsheets make of values such as 2-3. "
    "Format the column as Text and type the value again, or leave the column out"
)
STRUCK = "is struck through; write what holds, or clear it"
PARTLY_STRUCK = "is partly struck through; write what holds"


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    faults: tuple[tuple[int, str], ...] = ()
    """Columns whose cell cannot be trusted, each with the reason."""
    zeros: tuple[int, ...] = ()
    """Columns whose cell holds the number 0, which its format may show as a dash."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def with_cell(self, column: int, text: str) -> "Row":
        before = self.cells[:column] + ("",) * (column - len(self.cells))
        return self._replace(cells=(*before, text, *self.cells[column + 1 :]))


class Sheet(NamedTuple):
    rows: tuple[Row, ...]
    name: str = ""
    """The name of a workbook's sheet."""
    separator: str = ""
    """What parts the cells of a text file."""
    notices: tuple[str, ...] = ()
    error: SortieError | None = None
    """What stopped the reading after `rows`."""
    file: str = ""
    """Where it came from, if several files are read as one workbook."""


def shown_sheet(rows: Sequence[Row], name: str, hidden: list[int], commented: list[int]) -> Sheet:
    """A workbook's sheet without its struck rows. The lists have the lines that are hidden or hold a comment."""
    struck = [row.line for row in rows if row.faults and _is_struck(row)]
    of_sheet = f" of the sheet '{name}'" if name else ""
    forms = (
        "Row {lines}{sheet} is struck through, and left out.",
        "Rows {lines}{sheet} are struck through, and left out.",
    )
    notices = (
        *([plural(len(struck), *forms, lines=first_few(list(map(str, struck)), 10), sheet=of_sheet)] if struck else []),
        *(f"Hidden rows, such as row {line}, were read like the others." for line in hidden[:1]),
        *(f"Comments on cells, such as in row {line}, are left out." for line in commented[:1]),
    )
    gone = set(struck)
    return Sheet(tuple(row for row in rows if row.line not in gone), name, notices=notices)


def _is_struck(row: Row) -> bool:
    """A remark that says why is often left unstruck."""
    return 2 * sum(fault == STRUCK for _, fault in row.faults) > sum(map(bool, row.cells))
