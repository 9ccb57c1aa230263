"""An army as a table, one row for each entry. Reading turns the rows into the lines of a text list."""

import re
from collections.abc import Iterator

from builder.engines.native.lists import details
from builder.engines.native.lists.finishing import house_rules_text
from builder.exports.lists.escapes import escape, is_quoted, mask, value_of
from builder.exports.lists.lines import LONGEST_LINE, Line, clean_line, split_lines
from builder.exports.lists.phrases import GONE, NUMBER, TAG
from builder.exports.lists.writer import ListWriter, row_text
from builder.model.army import Army
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, amount_text, match_key
from builder.storage.spreadsheets.sheets import Row, Sheet, read_sheets, table_bytes

_SPELLINGS = {
    "count": ("count", "qty", "quantity", "number", "amount"),
    "unit": ("unit", "units", "unitname", "model", "type"),
    "points": ("points", "pts", "cost", "price", "pointsunofficial"),
}
_COLUMNS = {spelling: column for column, spellings in _SPELLINGS.items() for spelling in spellings}
_ARMY_COLUMNS = ("Game", "Faction", "Limit", "Total")
# A spreadsheet would run, convert or trim these; and ours would lose a leading quote.
_NOT_LEFT_ALONE = re.compile(r"^[-+=@'\"“„«\s]|\s$|^[\d\W]+$")
_TITLE_ROWS = 10


def csv_bytes(army: Army) -> bytes:
    """The army's own values repeat on every row, so that rows can be sorted, filtered or pooled.

    Its notes, which may be long, stand only in the first.
    """
    writer = ListWriter(army)
    headers = [row for row in writer.headers() if row[0] != "By faction"]
    settings = [row for row in headers if row[0] not in _ARMY_COLUMNS]
    about_army = {
        "Army": _cell(army.name),
        **{label: dict(headers).get(label, "") for label in _ARMY_COLUMNS},
        "Settings": _joined([row for row in settings if row[0] != "Notes"]),
    }
    rows = [_entry_cells(card, writer) | about_army for card in army.cards]
    rows = rows or [dict.fromkeys(_entry_cells(Card("", ""), writer), "") | about_army]
    rows[0]["Settings"] = _joined(settings)
    return table_bytes([list(rows[0]), *(list(row.values()) for row in rows)], ",")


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


def _entry_cells(card: Card, writer: ListWriter) -> dict[str, str]:
    army = writer.army
    typed = writer.entry(card).stats
    cost = {army.measure_text[:1].upper() + army.measure_text[1:]: amount_text(card.cost)} if army.priced else {}
    return {
        "Tag": _cell(card.tag),
        "Unit": f"{writer.name(card.unit_name)} ({GONE})" if card.gone else _cell(writer.unit_label(card)),
        "Name": _cell(card.custom_name),
        "Models": str(card.size),
        **cost,
        **{
            name: amount_text(card.other_costs[name]) if name in card.other_costs else "" for name in writer.other_costs
        },
        "Options": _joined(list(writer.options(card))),
        # One cell for all the stats, because a spreadsheet would take 2-2 for a date and +8 for 8.
        "Stats": writer.stats(typed if card.write_in else card.stats),
        "House rules": _cell(house_rules_text(card)),
        "Notes": _cell(card.notes),
    }


def _cell(text: str) -> str:
    return text if text.isprintable() and not _NOT_LEFT_ALONE.search(text) else f'"{escape(text)}"'


def _joined(rows: list[tuple[str, str]]) -> str:
    return "; ".join(map(row_text, rows))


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
    yield from (Line(number, f"{key}: {mask(cells[key])}") for key in map(str.lower, _ARMY_COLUMNS) if cells.get(key))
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
        yield Line(number, f"{details.TAG}: {_masked(tag)}", indented=True)
    yield from _split(number, cells.get("options", ""), indented=True)
    if cells.get("stats"):
        yield Line(number, f"{details.STATS}: {mask(cells['stats'])}", indented=True)
    for label, key in ((details.HOUSE_RULES, "houserules"), (details.NOTE, "notes")):
        if cells.get(key):
            yield Line(number, f"{label}: {_masked(cells[key])}", indented=True)


def _masked(cell: str) -> str:
    """A cell as a quoted piece of a line."""
    text = value_of(mask(cell)) if is_quoted(mask(cell)) else cell
    return mask(f'"{escape(text)}"')


def _split(number: int, cell: str, indented: bool) -> Iterator[Line]:
    lines = (clean_line(number, part) for part in re.split(r"[;\n]", mask(cell)))
    return (line._replace(indented=indented) for line in lines if line)
