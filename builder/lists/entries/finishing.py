"""Tags the entries that were read, and holds the list's own figures against the army that they make."""

from collections.abc import Iterator
from dataclasses import replace

from builder.exports.lists.labels import house_rules_text
from builder.lists.differences import difference, price_difference, total_difference
from builder.lists.doubts import Queries
from builder.lists.entries.numbers import Reading
from builder.lists.headers import Total
from builder.model.army import Army
from builder.model.card import Card
from builder.model.edits import free_tags
from builder.model.errors import SortieError
from builder.model.roster import BaseEntry
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, amount_text
from builder.storage.bulk import card_bulk, check_sum

_A_MODEL, _A_WORD = 100, 200


def check_bulk(readings: list[Reading], file: str) -> None:
    """Refuses a vast army before it is worked out. Any option may draw a message, which repeats the entry's name."""

    def bulk(reading: Reading) -> int:
        name, words = reading.written.phrase.name or "", reading.written.words
        prose = (*reading.written.notes, *reading.written.text)
        own = len(name) + sum(map(len, prose)) + (reading.sample.draft.size or 0) * _A_MODEL
        return own + len(words) * (len(name) + _A_WORD) + (card_bulk(reading.card) if reading.card.gone else 0)

    check_sum((reading.copies * bulk(reading) for reading in readings), file)


def tagged_entries(readings: list[Reading], file: str) -> Iterator[BaseEntry]:
    """Keeps the list's tags, and finds free ones for entries that have none or repeat one."""
    reserved = {tag for each in readings for tag in each.written.phrase.tags or ()}
    fresh: dict[str, Iterator[str]] = {}
    used: set[str] = set()
    for reading in readings:
        written = reading.written
        if len(used) + reading.copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, file, written.line.number)
        prefix = reading.sample.entry.tag.rstrip("0123456789")
        name, notes, text = written.phrase.name or "", "\n".join(written.notes), "\n".join(written.text)
        stated = iter(written.phrase.tags or ())
        for _ in range(reading.copies):
            tag = next(stated, "")
            if not tag or tag in used:
                tag = next(fresh.setdefault(prefix, free_tags(prefix, reserved)))
            used.add(tag)
            yield replace(reading.sample.entry, tag=tag, name=name, notes=notes, text=text, heading=written.heading)


def in_order(entries: tuple[BaseEntry, ...], order: list[tuple[int, str]], queries: Queries) -> tuple[BaseEntry, ...]:
    """The entries in the order that the list states. Those that it does not name come last."""
    places = {tag: place for place, (_, tag) in enumerate(order)}
    tags = {entry.tag for entry in entries}
    for line, tag in order:
        if tag not in tags:
            queries.pass_over(line, tag)
    return tuple(sorted(entries, key=lambda entry: places.get(entry.tag, len(order))))


def differences(readings: list[Reading], tags: list[str], total: Total | None, army: Army) -> Iterator[str]:
    cards, position = {card.tag: card for card in army.cards}, 0
    for reading in (each for each in readings if each.copies):
        yield from _differences(reading, cards[tags[position]], army.priced)
        position += reading.copies
    if total and total.figure != army.total:
        yield total_difference(total.line, total.figure, army)


def _differences(reading: Reading, card: Card, priced: bool) -> Iterator[str]:
    written, name, copies = reading.written, card.unit_name, reading.copies
    line, each = written.line.number, reading.each
    if written.typed_price is not None and not card.write_in:
        each = written.typed_price
    if priced and each is not None and each != card.cost:
        yield difference(line, f"{amount_text(each)} for each {name}, which costs {card.cost_text}")
    elif priced and reading.price is not None and reading.price not in (card.cost * copies, card.cost):
        yield price_difference(line, reading.price, name, card.cost * copies, copies)
    has_stats_of_its_own = written.unit is not None and not written.unit.vocabulary.write_in
    for label, text in written.stats.items():
        if has_stats_of_its_own and text != card.stats.get(label):
            yield difference(line, f"{label} {text} for {name}, which has {card.stats.get(label, 'none')}")
    if written.house_rules and written.house_rules != house_rules_text(card):
        yield f"Line {line}: the list plays {name} with house rules: {written.house_rules}."
