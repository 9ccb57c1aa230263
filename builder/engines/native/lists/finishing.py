"""Tags the entries that were read, and holds the list's own figures against the army that they make."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.native.lists.doubts import Queries
from builder.engines.native.lists.entries.numbers import Reading
from builder.engines.native.lists.headers import Total
from builder.engines.native.roster import Entry
from builder.exports.lists.labels import house_rules_text
from builder.model.army import Army
from builder.model.card import Card
from builder.model.edits import free_tags, tag_prefix
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, amount_text


def tagged_entries(readings: list[Reading], file: str) -> Iterator[Entry]:
    """Keeps the list's tags, and finds free ones for entries that have none or repeat one."""
    reserved = {tag for each in readings for tag in each.draft.phrase.tags or ()}
    fresh: dict[str, Iterator[str]] = {}
    used: set[str] = set()
    for reading in readings:
        draft = reading.draft
        if len(used) + reading.copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, file, draft.line.number)
        prefix = (draft.unit and draft.unit.tag) or tag_prefix(reading.card.unit_name)
        stated = iter(draft.phrase.tags or ())
        for _ in range(reading.copies):
            tag = next(stated, "")
            if not tag or tag in used:
                tag = next(fresh.setdefault(prefix, free_tags(prefix, reserved)))
            used.add(tag)
            yield replace(reading.entry, tag=tag)


def in_order(entries: tuple[Entry, ...], order: list[tuple[int, str]], queries: Queries) -> tuple[Entry, ...]:
    """Entries that the order does not name come last."""
    places = {tag: place for place, (_, tag) in enumerate(order)}
    tags = {entry.tag for entry in entries}
    for line, tag in order:
        if tag not in tags:
            queries.left_out(line, tag)
    return tuple(sorted(entries, key=lambda entry: places.get(entry.tag, len(order))))


def differences(readings: list[Reading], tags: list[str], total: Total | None, army: Army) -> Iterator[str]:
    cards, position = {card.tag: card for card in army.cards}, 0
    for reading in (each for each in readings if each.copies):
        line, card = reading.draft.line.number, cards[tags[position]]
        yield from (f"Line {line}: {each}." for each in _differences(reading, card, army.priced))
        position += reading.copies
    if total and total.figure != army.total:
        yield f"Line {total.line}: the list says {amount_text(total.figure)} in all, but comes to {army.total_text}."


def _differences(reading: Reading, card: Card, priced: bool) -> Iterator[str]:
    draft, name, copies = reading.draft, card.unit_name, reading.copies
    each = reading.each
    if draft.typed_price is not None and not card.write_in:
        each = draft.typed_price
    if priced and each is not None and each != card.cost:
        yield f"the list says {amount_text(each)} for each {name}, which costs {card.cost_text}"
    elif priced and reading.price is not None and reading.price not in (card.cost * copies, card.cost):
        stated, cost = amount_text(reading.price), amount_text(card.cost * copies)
        if copies > 1:
            yield f"the list says {stated} for {copies}x {name}, which cost {cost}"
        else:
            yield f"the list says {stated} for {name}, which costs {cost}"
    has_stats_of_its_own = draft.unit is not None and not draft.unit.write_in
    for label, text in draft.stats.items():
        if has_stats_of_its_own and text != card.stats.get(label):
            yield f"the list says {label} {text} for {name}, which has {card.stats.get(label, 'none')}"
    if draft.house_rules and draft.house_rules != house_rules_text(card):
        yield f"the list plays {name} with house rules: {draft.house_rules}"
