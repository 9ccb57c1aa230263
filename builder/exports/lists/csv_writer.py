"""Writes any army as a spreadsheet, one row for each entry."""

import re
from collections.abc import Iterable

from builder.exports.lists import labels
from builder.exports.lists.escapes import escape
from builder.exports.lists.part_writer import PartWriter
from builder.exports.lists.phrases import GONE
from builder.exports.lists.writer import ListWriter, Row
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import sections
from builder.model.values import amount_text
from builder.storage.spreadsheets.sheets import separated_bytes

ARMY_COLUMNS = (labels.GAME, labels.FACTION, labels.LIMIT, labels.TOTAL)

# A spreadsheet would run, convert or trim these; and ours would lose a leading quote.
_NOT_LEFT_ALONE = re.compile(r"^[-+=@'\"“„«\s]|\s$|^[\d\W]+$|(?i:^(?:true|false|wahr|falsch|vrai|faux)$)")
_DATE_WORDS = (
    "january february march april may june july august september october november december"
    " monday tuesday wednesday thursday friday saturday sunday"
    " märz mrz mai juni juli oktober dezember"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
)
_WITHIN_NUMBERS = ("a", "p", "am", "pm", "e", "t", "z", "h", "of", "de")


def csv_bytes(writer: ListWriter) -> bytes:
    """The CSV file. The army's own values repeat on every row, so that rows can be sorted, filtered or pooled.

    Its notes and unread words, which may be long, stand only in the first.
    """
    army = writer.army
    headers = [row for row in writer.headers() if row.label != labels.BY_FACTION]
    settings = [row for row in headers if row.label not in (*ARMY_COLUMNS, labels.VERDICT)]
    about_army = {
        "Army": _cell(army.name),
        **{label: dict(headers).get(label, "") for label in ARMY_COLUMNS},
        "Settings": _joined(row for row in settings if row.label not in (labels.NOTES, labels.LEFT_OUT)),
    }
    if verdict := labels.verdict_text(army.verdict):
        about_army[labels.VERDICT] = _cell(verdict)
    groups = _group_cells(army)
    rows = [_entry_cells(card, writer) | groups.get(card.tag, {}) for card in army.cards]
    blank = dict.fromkeys(rows[0] if rows else _entry_cells(Card("", ""), writer), "")
    if isinstance(writer, PartWriter):
        rows = _with_forces(rows, blank, writer)
    rows = [row | about_army for row in rows or [blank]]
    rows[0]["Settings"] = _joined(settings)
    return separated_bytes([list(rows[0]), *(list(row.values()) for row in rows)], ",")


def looks_like_a_value(text: str) -> bool:
    """Whether a spreadsheet might turn it into a date, a time or a number, as it does `Mar 3`, `5 pm` and `1E3`."""
    if not re.search(r"\d", text) or re.fullmatch(r"[A-Z]{1,2}\d+", text):
        return False
    words = re.findall(r"[^\W\d]+", text.casefold())
    return all(word in _WITHIN_NUMBERS or _names_a_date(word) for word in words)


def _names_a_date(word: str) -> bool:
    """Whether it may be a month or a day, as any word in another script may."""
    return not re.search("[a-z]", word) or (len(word) > 2 and f" {word}" in f" {_DATE_WORDS}")


def _entry_cells(card: Card, writer: ListWriter) -> dict[str, str]:
    cells = {
        "Tag": _cell(card.tag),
        "Unit": f"{writer.name(card.unit_name)} ({GONE})" if card.gone else _cell(writer.unit_label(card)),
        "Name": _cell(card.custom_name),
        "Models": str(card.size),
    }
    if writer.army.priced:
        cells[_price_column(writer.army)] = amount_text(card.cost)
    for name in writer.other_costs:
        cells[name] = amount_text(card.other_costs[name]) if name in card.other_costs else ""
    return cells | {
        "Options": _joined([*writer.options(card), *writer.own_text(card)]),
        # One cell for all the stats, because a spreadsheet would take 2-2 for a date and +8 for 8.
        "Stats": writer.stats(writer.typed_stats(card) if card.write_in else card.stats),
        "House rules": _cell(labels.house_rules_text(card)),
        "Notes": _cell(card.notes),
    }


def _with_forces(rows: list[dict[str, str]], blank: dict[str, str], writer: PartWriter) -> list[dict[str, str]]:
    """Each row with its force. A force that has no entry, or a price of its own, gets a row to itself."""
    forces = writer.parted.forces
    titles = {entry.tag: writer.force_title(force) for force in forces for entry in force.entries}
    placed = [row | {labels.FORCE: titles[card.tag]} for row, card in zip(rows, writer.army.cards, strict=True)]
    return placed + [
        blank
        | ({_price_column(writer.army): amount_text(force.price)} if force.price else {})
        | {labels.FORCE: writer.force_title(force)}
        for force in forces
        if force.price or not force.entries
    ]


def _price_column(army: Army) -> str:
    return army.measure_text[:1].upper() + army.measure_text[1:]


def _group_cells(army: Army) -> dict[str, dict[str, str]]:
    """The headings of each tag. The player's own and the game's have a column each, where they are used."""
    titles: dict[str, dict[str, str]] = {}
    path: list[str] = []
    for heading, cards in sections(army):
        if heading:
            path[heading.depth :] = [heading.group.title]
            column = titles.setdefault(labels.GROUP if heading.own else "Section", {})
            column |= dict.fromkeys((card.tag for card in cards), _cell(" / ".join(path)))
    return {card.tag: {name: column.get(card.tag, "") for name, column in titles.items()} for card in army.cards}


def _cell(text: str) -> str:
    left_alone = text.isprintable() and not _NOT_LEFT_ALONE.search(text) and not looks_like_a_value(text)
    return text if left_alone else f'"{escape(text)}"'


def _joined(rows: Iterable[Row]) -> str:
    return "; ".join(map(str, rows))
