"""An army as a table, one row for each entry. Reading turns the rows into the lines of a text list."""

import re
from collections.abc import Iterator

from builder.exports.lists import labels
from builder.exports.lists.csv_writer import ARMY_COLUMNS
from builder.exports.lists.escapes import escape, is_quoted, mask, value_of
from builder.exports.lists.lines import LONGEST_LINE, Line, lines_in_cell, split_lines
from builder.exports.lists.phrases import GONE, NUMBER, TAG
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, match_key
from builder.storage.spreadsheets.rows import Row, Sheet
from builder.storage.spreadsheets.sheets import read_sheets

_SPELLINGS = {
    "count": ("count", "qty", "quantity", "number", "amount"),
    "unit": ("unit", "units", "unitname", "model", "type"),
    "points": ("points", "pts", "cost", "price", "pointsunofficial"),
}
_COLUMNS = {spelling: column for column, spellings in _SPELLINGS.items() for spelling in spellings}
_TITLE_ROWS = 10


def csv_lines(data: bytes, name: str) -> list[Line] | None:
    """None when no row near the top names a unit column."""
    for sheet in read_sheets(data, name):
        for index, row in enumerate(sheet.rows[:_TITLE_ROWS]):
            columns = [_COLUMNS.get(key, key) for key in map(match_key, row.cells)]
            if "unit" not in columns and "name" in columns and {"count", "points"} & set(columns):
                columns[columns.index("name")] = "unit"
            widths = [len(each.cells) for each in sheet.rows[index : index + 2]]
            if "unit" in columns and min(widths) > 1 and sheet.separator != "|":
                return list(_lines(sheet, index, columns, name))
    return None


def _lines(sheet: Sheet, header: int, columns: list[str], name: str) -> Iterator[Line]:
    if sheet.error:
        raise sheet.error
    if len(sheet.rows) == header + 1:
        raise SortieError("has column titles, but no rows", name)
    if len(sheet.rows) > MOST_ENTRIES + 2 * _TITLE_ROWS:
        raise SortieError(TOO_MANY_ENTRIES, name)
    for row in sheet.rows:
        if max(map(len, row.cells)) > LONGEST_LINE:
            raise SortieError(f"a cell is longer than the limit of {LONGEST_LINE:,} characters", name, row.line)
    for row in sheet.rows[:header]:
        yield from _loose_lines(row, name)
    said: set[str] = set()
    for row in sheet.rows[header + 1 :]:
        cells = dict(zip(columns, row.cells, strict=False))
        if len(row.cells) < len(columns) and cells.get("tag") and "game" in columns and not cells.get("game"):
            raise SortieError("the file is cut short", name, row.line)
        about_army = [line for line in _army_lines(row.line, cells) if line.text not in said]
        said.update(line.text for line in about_army)
        yield from about_army
        unit = cells.get("unit", "")
        sums_up = not cells.get("tag") and match_key(unit) in ("total", "sum")
        if unit and not sums_up:
            yield from _entry_lines(row.line, cells)
        elif unit or not cells.get("game"):
            yield from _loose_lines(row, name)


def _loose_lines(row: Row, name: str) -> Iterator[Line]:
    """A title, a total or a remark that someone added to the table."""
    first, *rest = filter(None, row.cells)
    text = f"{first.rstrip(':')}: {rest[-1]}" if rest else first
    return (line._replace(number=row.line, set_apart=True) for line in split_lines(text, name))


def _army_lines(number: int, cells: dict[str, str]) -> Iterator[Line]:
    if cells.get("army"):
        yield Line(number, f"Name: {_masked(cells['army'])}")
    yield from (Line(number, f"{key}: {mask(cells[key])}") for key in map(str.lower, ARMY_COLUMNS) if cells.get(key))
    yield from _split(number, cells.get("settings", ""), indented=False)


def _entry_lines(number: int, cells: dict[str, str]) -> Iterator[Line]:
    unit, price, tag = cells["unit"], cells.get("points", ""), cells.get("tag", "")
    parts = [
        cells.get("count") and f"{cells['count'].rstrip('x× ')}x",
        mask(unit) if unit.endswith(f"({GONE})") else _masked(unit),
        cells.get("name") and _masked(cells["name"]),
        price and (f"({price} pts)" if re.fullmatch(rf"-?({NUMBER})", price) else f"({price})"),
        re.fullmatch(TAG, tag) and f"[{tag}]",
    ]
    yield Line(number, " ".join(part for part in parts if part), listed=True)
    if tag and not re.fullmatch(TAG, tag):
        yield Line(number, f"{labels.TAG}: {_masked(tag)}", indented=True)
    yield from _split(number, cells.get("options", ""), indented=True)
    if cells.get("stats"):
        yield Line(number, f"{labels.STATS}: {mask(cells['stats'])}", indented=True)
    for label, key in ((labels.HOUSE_RULES, "houserules"), (labels.NOTE, "notes")):
        if cells.get(key):
            yield Line(number, f"{label}: {_masked(cells[key])}", indented=True)


def _masked(cell: str) -> str:
    """A cell as a quoted piece of a line."""
    text = value_of(mask(cell)) if is_quoted(mask(cell)) else cell
    return mask(f'"{escape(text)}"')


def _split(number: int, cell: str, indented: bool) -> Iterator[Line]:
    return (line._replace(indented=indented) for line in lines_in_cell(number, cell))
