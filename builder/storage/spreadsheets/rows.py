"""What any spreadsheet is read into."""

from typing import NamedTuple

from builder.model.errors import SortieError

MOST_COLUMNS = 500
MOST_ROWS = 200_000
TURNED_INTO_A_DATE = (
    "is a date or time, which is what spreadsheets make of values such as 2-3. "
    "Format the column as Text and type the value again, or leave the column out"
)


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    faults: tuple[tuple[int, str], ...] = ()
    """Columns whose cell cannot be trusted, each with the reason."""

    def with_cell(self, column: int, text: str) -> "Row":
        return self._replace(cells=(*self.cells[:column], text, *self.cells[column + 1 :]))


class Sheet(NamedTuple):
    rows: tuple[Row, ...]
    name: str = ""
    """Of a workbook's sheet."""
    separator: str = ""
    """Of a text file."""
    notices: tuple[str, ...] = ()
    error: SortieError | None = None
    """What stopped the reading after `rows`."""
