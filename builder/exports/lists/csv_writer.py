"""Writes any army as a spreadsheet, one row for each entry."""

import re
from collections.abc import Iterable

from builder.exports.lists import labels
from builder.exports.lists.escapes import escape
from builder.exports.lists.phrases import GONE
from builder.exports.lists.writer import ListWriter, Row
from builder.model.card import Card
from builder.model.values import amount_text
from builder.storage.spreadsheets.sheets import table_bytes

ARMY_COLUMNS = (labels.GAME, labels.FACTION, labels.LIMIT, labels.TOTAL)

# A spreadsheet would run, convert or trim these; and ours would lose a leading quote.
_NOT_LEFT_ALONE = re.compile(r"^[-+=@'\"“„«\s]|\s$|^[\d\W]+$")


def csv_bytes(writer: ListWriter) -> bytes:
    """The army's own values repeat on every row, so that rows can be sorted, filtered or pooled.

    Its notes, which may be long, stand only in the first.
    """
    army = writer.army
    headers = [row for row in writer.headers() if row.label != labels.BY_FACTION]
    settings = [row for row in headers if row.label not in ARMY_COLUMNS]
    about_army = {
        "Army": _cell(army.name),
        **{label: dict(headers).get(label, "") for label in ARMY_COLUMNS},
        "Settings": _joined(row for row in settings if row.label != labels.NOTES),
    }
    rows = [_entry_cells(card, writer) | about_army for card in army.cards]
    if not rows:
        rows = [dict.fromkeys(_entry_cells(Card("", ""), writer), "") | about_army]
    rows[0]["Settings"] = _joined(settings)
    return table_bytes([list(rows[0]), *(list(row.values()) for row in rows)], ",")


def _entry_cells(card: Card, writer: ListWriter) -> dict[str, str]:
    cells = {
        "Tag": _cell(card.tag),
        "Unit": f"{writer.name(card.unit_name)} ({GONE})" if card.gone else _cell(writer.unit_label(card)),
        "Name": _cell(card.custom_name),
        "Models": str(card.size),
    }
    if writer.army.priced:
        cells[writer.measure[:1].upper() + writer.measure[1:]] = amount_text(card.cost)
    for name in writer.other_costs:
        cells[name] = amount_text(card.other_costs[name]) if name in card.other_costs else ""
    return cells | {
        "Options": _joined(writer.options(card)),
        # One cell for all the stats, because a spreadsheet would take 2-2 for a date and +8 for 8.
        "Stats": writer.stats(writer.typed_stats(card) if card.write_in else card.stats),
        "House rules": _cell(labels.house_rules_text(card)),
        "Notes": _cell(card.notes),
    }


def _cell(text: str) -> str:
    return text if text.isprintable() and not _NOT_LEFT_ALONE.search(text) else f'"{escape(text)}"'


def _joined(rows: Iterable[Row]) -> str:
    return "; ".join(map(str, rows))
