"""Reads an army from a spreadsheet, one row for each entry."""

import re
from collections.abc import Iterator

from builder.exports.lists.csv_writer import ARMY_COLUMNS, looks_like_a_value
from builder.exports.lists.escapes import is_quoted, literal, mask, value_of
from builder.exports.lists.lines import LONGEST_LINE, Line, lines_in_cell, split_lines
from builder.exports.lists.phrases import GONE, LONGEST_TAG, NUMBER, POINTS, UNPRICED, Phrase, amount
from builder.lists.doubts import Doubt, brief
from builder.lists.headers import Header
from builder.lists.statements import Statement, UnitRow, as_line
from builder.lists.styles import names_forces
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
_PRICE = re.compile(rf"(?i)(?:at least )?(-?(?:{NUMBER}))(?:{POINTS})?")
_COUNT = re.compile(r"[x×]? ?(\d{1,99})(?:\.0+)? ?[x×]?")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z][A-Z/0]*[!?]|#N/A|Err:\d+|#{3,}")


def read_sheet_list(data: bytes, name: str) -> list[Statement] | None:
    """What a sheet says of an army; None when no row near the top names a unit column."""
    for sheet in read_sheets(data, name):
        for index, row in enumerate(sheet.rows[:_TITLE_ROWS]):
            columns = [_COLUMNS.get(key, key) for key in map(match_key, row.cells)]
            if "unit" not in columns and "name" in columns and {"count", "points"} & set(columns):
                columns[columns.index("name")] = "unit"
            widths = [len(each.cells) for each in sheet.rows[index : index + 2]]
            is_text = sheet.separator == "|" or ": " in row.cells[0]  # as `Notes: one hero, units, a tank` is
            if "unit" in columns and min(widths) > 1 and not is_text:
                return list(_statements(sheet, index, columns, name))
    return None


def _statements(sheet: Sheet, header: int, columns: list[str], name: str) -> Iterator[Statement]:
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
        about_army = [each for each in _about_army(row.line, cells) if as_line(each).text not in said]
        said.update(as_line(each).text for each in about_army)
        yield from about_army
        force = Line(row.line, mask(cells.get("force", "")), heading=True)
        if names_forces([force]):
            yield force
        unit = cells.get("unit", "")
        sums_up = not cells.get("tag") and match_key(unit) in ("total", "sum")
        if unit and not sums_up:
            yield _unit_row(row.line, cells)
        elif unit or not cells.get("game"):
            yield from _loose_lines(row, name)
        elif cells.get("tag"):
            raise SortieError("this row has a tag, but its Unit cell is empty", name, row.line)


def _loose_lines(row: Row, name: str) -> Iterator[Line]:
    """A title, a total or a remark that someone added to the sheet."""
    first, *rest = filter(None, row.cells)
    text = f"{first.rstrip(':')}: {rest[-1]}" if rest else first
    return (line._replace(number=row.line, set_apart=True) for line in split_lines(text, name))


def _about_army(number: int, cells: dict[str, str]) -> Iterator[Statement]:
    if name := cells.get("army"):
        yield Header(Line(number, f"Army: {mask(name)}"), "name", literal(_text(name)))
    for label in ARMY_COLUMNS:
        if value := mask(cells.get(label.lower(), "")):
            yield Header(Line(number, f"{label}: {value}"), label.lower(), value)
    yield from (line._replace(indent=0) for line in lines_in_cell(number, cells.get("settings", "")))


def _unit_row(number: int, cells: dict[str, str]) -> UnitRow:
    faults, remarks = [], []

    def figure(column: str, pattern: re.Pattern[str]) -> str:
        cell = cells.get(column, "")
        if match := pattern.fullmatch(cell):
            return match[1]
        if _SPREADSHEET_ERROR.fullmatch(cell):
            cause = f"the {column.title()} cell holds the spreadsheet's error {brief(cell)}; mend its formula"
            faults.append(Doubt(number, cell, cause))
        elif cell not in ("", "-", "?", UNPRICED):
            faults.append(Doubt(number, cell, f"the {column.title()} cell should hold a number, not '{brief(cell)}'"))
        return ""

    unit, tag, name = cells["unit"], _text(cells.get("tag", "")), cells.get("name", "")
    count, price = figure("count", _COUNT), amount(figure("points", _PRICE))
    if len(tag) > LONGEST_TAG:
        remarks.append(f"the tag '{brief(tag)}' is too long, and was replaced")
    if tag and cells.get("game") and not is_quoted(mask(name)) and looks_like_a_value(name):
        remarks.append(f"a spreadsheet may have turned this entry's name into '{brief(name)}'")
    phrase = Phrase(
        literal(_text(unit.removesuffix(f" ({GONE})"))),
        times=int(count) if count else None,
        name=_text(name) or None,
        price=price,
        tags=(tag,) if 0 < len(tag) <= LONGEST_TAG else None,
        gone=GONE if unit.endswith(f" ({GONE})") else None,
    )
    return UnitRow(
        Line(number, phrase.core[1:-1], listed=True),
        phrase,
        lines_in_cell(number, cells.get("options", "")),
        int(figure("models", _COUNT) or 0) or None,
        mask(cells.get("stats", "")),
        _text(cells.get("houserules", "")),
        _text(cells.get("notes", "")),
        _text(cells.get("group", "")),
        faults,
        remarks,
    )


def _text(cell: str) -> str:
    """A cell's text, less the quotes that Sortie puts round what a spreadsheet would not leave alone."""
    return value_of(mask(cell)) if is_quoted(mask(cell)) else cell
