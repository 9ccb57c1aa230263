"""Gives each unit one row, where a sheet gives it a column or a block of rows like a card. No cell is dropped."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from builder.engines.native.spreadsheets.cells.limits import read_size
from builder.engines.native.spreadsheets.cells.phrases import CURRENCY
from builder.engines.native.spreadsheets.layout.columns import layout_of
from builder.engines.native.spreadsheets.layout.layouts import Layout, lone_text
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.storage.spreadsheets.rows import MOST_COLUMNS, Row, Sheet

_A_PRICE = re.compile(rf"(?i)\d[\d.,]* ?{CURRENCY}\b.{{0,20}}")
_A_PRICED_NAME = re.compile(rf"(?i)([^\W\d][^:+]{{0,60}}?) ?(?:[(\[]|[-–—] )(\d[\d.,]* ?{CURRENCY}\b.{{0,20}}?)[)\]]?")
_LONGEST_LABEL = 20


def in_rows(layout: Layout, words: Vocabulary) -> Layout:
    """The sheet as it is, unless another shape makes it one of units."""
    for reshaped in () if layout.complete else (_from_cards, _turned):
        if (sheet := reshaped(layout.sheet, words)) and (other := layout_of(sheet, layout.file, words)).complete:
            return other
    return layout


def _turned(sheet: Sheet, words: Vocabulary) -> Sheet | None:
    """Rows below a repeat of the names that is headed like Gear hold the prices of options."""
    table = [row for row in sheet.rows if not lone_text(row)]
    if not 1 < len(table) <= MOST_COLUMNS or len(table[0].cells) < 3:
        return None
    names, fields, suffix = table[0], [], ""
    for row in table[1:]:
        if row.cells[1:] == names.cells[1:]:
            suffix = " (option)" * is_among(row.cell(0), words.option_headings)
        else:
            fields.append(row.with_cell(0, row.cell(0) + suffix))
    fields.insert(0, names.with_cell(0, "Name"))
    lines = [Row(0, (lone_text(row),)) for row in sheet.rows if lone_text(row)]
    for column in range(max(len(row.cells) for row in table)):
        faults = ((place, fault) for place, row in enumerate(fields) for at, fault in row.faults if at == column)
        lines.append(Row(0, tuple(row.cell(column) for row in fields), tuple(faults)))
    rows = tuple(row._replace(line=line) for line, row in enumerate(lines, 1))
    notice = f"'{sheet.name or 'The sheet'}' has a column for each unit, so it is shown turned, with lines of its own."
    return sheet._replace(rows=rows, notices=(*sheet.notices, notice))


def _from_cards(sheet: Sheet, words: Vocabulary) -> Sheet | None:
    """A card starts with a name and a price, after an empty line. Subheadings may stand between the cards."""
    rows = sheet.rows
    gaps = {at for at, row in enumerate(rows) if at == 0 or rows[at - 1].line < row.line - 1}
    after_titles = {
        at + 1 for at in gaps if lone_text(rows[at]) and not _title(rows[at]) and not _heads_a_list(rows[at], words)
    }
    starts = [at for at, row in enumerate(rows) if (at in gaps or at in after_titles) and _title(row)]
    if len(starts) < 2 or any(row.faults for row in rows):
        return None
    cards, between = {}, list[Row]()
    for start, end in pairwise([*starts, len(rows)]):
        ends = (at for at in range(start + 1, end) if at + 1 in after_titles and all(map(lone_text, rows[at:end])))
        last = next(ends, end)
        cards[rows[start].line] = _card(rows[start:last], words)
        between += rows[last:end]
    headings = tuple(dict.fromkeys(heading for card in cards.values() for heading in card))
    if len(headings) > MOST_COLUMNS:
        return None
    units = [Row(line, tuple("\n".join(card.get(each, ())) for each in headings)) for line, card in cards.items()]
    notice = f"'{sheet.name or 'The sheet'}' has a block of rows for each unit, which is shown as one row."
    heads = starts[0] - bool(between and starts[0] in after_titles)  # the first subheading goes below the header
    table = (*rows[:heads], Row(rows[heads].line - 1, headings), *sorted((*rows[heads : starts[0]], *units, *between)))
    return sheet._replace(rows=table, notices=(*sheet.notices, notice))


def _heads_a_list(row: Row, words: Vocabulary) -> bool:
    lists = (heading for role in ("weapons", "options", "abilities") for heading in words.rule_headings[role])
    return bool(lone_text(row)) and is_among(lone_text(row), (*lists, *words.headings["abilities"]))


def _title(row: Row) -> dict[str, list[str]]:
    """What the first row of a card says; nothing for any other row."""
    name, *others = [cell for cell in row.cells if cell] or [""]
    if priced := _A_PRICED_NAME.fullmatch(name):
        name, others = priced[1], [priced[2], *others]
    prices = [cell for cell in others if _A_PRICE.fullmatch(cell)]
    others = [cell for cell in others if cell not in prices]
    if len(prices) != 1 or not name[:1].isalpha():
        return {}
    return {"Name": [name.title() if name.isupper() else name], "Cost": prices, "Type": others[:1], "Notes": others[1:]}


def _card(rows: Sequence[Row], words: Vocabulary) -> dict[str, list[str]]:
    card = {heading: texts for heading, texts in _title(rows[0]).items() if texts}
    for heading, text in _fields(rows[1:], words):
        card.setdefault(heading, []).append(text)
    return card


def _fields(rows: Sequence[Row], words: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each text of a card after its heading. What has none is a size or a note."""
    section, header = "", None
    for row in rows:
        first, *others = [cell for cell in row.cells if cell]
        label, colon, rest = first.partition(":")
        if len(others) > 1 and not any(re.search(r"\d", cell) for cell in row.cells):
            section, header = "", row
        elif header and len(others) > 1 and is_among(header.cell(0), words.weapon_headings):
            profile = ", ".join(map(" ".join, zip(header.cells[1:], row.cells[1:], strict=False)))
            yield "Weapons", f"{first} ({profile})"
        elif header and len(others) > 1:
            for at, cell in enumerate(row.cells):
                if cell and (header.cell(at) or at):
                    yield header.cell(at) or "Profile", cell
        elif _heads_a_list(row, words):
            section, header = label, None
        elif section:
            yield section, " ".join([first, *(f"({each})" for each in others)])
        elif len(label) <= _LONGEST_LABEL and (colon or len(others) == 1):
            yield label, " ".join([rest.strip(), *others]).strip()
        else:
            yield "Unit size" if _is_a_size(first) and not others else "Notes", " ".join([first, *others])


def _is_a_size(text: str) -> bool:
    with suppress(SortieError):
        return bool(read_size([text]))
    return False
