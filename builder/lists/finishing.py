"""Gives a roster what its list says in every game, and holds the list's own figures against the army."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from builder.lists.doubts import Queries, brief
from builder.lists.stated_army import HeaderReader
from builder.lists.written import Written
from builder.model.army import Army
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.values import ZERO, amount_text
from builder.model.wording import count_of


def finished(roster: BaseRoster, entries: Sequence[Written], headers: HeaderReader) -> Army:
    queries = headers.queries
    written_as = {tag: written for written in entries for tag in written.tags}
    own = [_with_own_words(entry, written_as.get(entry.tag)) for entry in roster.entries]
    own.sort(key=lambda entry: written_as[entry.tag].line.number if entry.tag in written_as else 0)
    roster = replace(
        roster,
        name=headers.army.name,
        notes=headers.notes,
        unread=queries.unread,
        entries=_in_order(own, headers.order, queries),
    )
    army = headers.units.engine.resolve(roster)
    _compare_entries(entries, army, queries)
    _compare_total(entries, army, headers)
    return army


def _with_own_words(entry: BaseEntry, written: Written | None) -> BaseEntry:
    if written is None or not (written.phrase.name or written.notes or written.text or written.heading):
        return entry
    name, notes, text = written.phrase.name or "", "\n".join(written.notes), "\n".join(written.text)
    return replace(entry, name=name, notes=notes, text=text, heading=written.heading)


def _in_order(entries: list[BaseEntry], order: list[tuple[int, str]], queries: Queries) -> tuple[BaseEntry, ...]:
    """The entries in the order that the list states. Those that it does not name come last."""
    places = {tag: place for place, (_, tag) in enumerate(order)}
    tags = {entry.tag for entry in entries}
    for line, tag in order:
        if tag not in tags:
            queries.remark(line, f"the order names '{brief(tag)}', which is not in the army")
    return tuple(sorted(entries, key=lambda entry: places.get(entry.tag, len(order))))


def _compare_entries(entries: Sequence[Written], army: Army, queries: Queries) -> None:
    cards = {card.tag: card for card in army.cards}
    costs = {tag: ZERO for written in entries for tag in written.tags}
    for card in army.cards:  # a whole unit inside an entry has the entry's tag and a letter
        tag = card.tag if card.tag in costs else card.tag.rstrip(ascii_lowercase)
        if tag in costs:
            costs[tag] += card.cost
    for written in entries:
        line, copies = written.line.number, len(written.tags)
        if not copies:
            queries.remark(line, f"a count of 0 adds no {written.name}")
        if not copies or written.tags[0] not in cards:
            continue
        card = cards[written.tags[0]]
        cost, total = costs[card.tag], sum((costs[tag] for tag in written.tags), ZERO)
        if army.priced and written.each is not None and written.each != cost:
            said = amount_text(written.each)
            queries.differ(line, f"the list says {said} for each {written.name}, which costs {card.cost_text}")
        elif army.priced and written.price is not None and written.price not in (cost, total):
            what = f"{copies}x {written.name}, which cost" if copies > 1 else f"{written.name}, which costs"
            queries.differ(line, f"the list says {amount_text(written.price)} for {what} {amount_text(total)}")
        if written.size and written.size != card.size:
            said = count_of(written.size, army.model_noun)
            queries.differ(line, f"the list says {said} for {written.name}, which has {card.size}")


def _compare_total(entries: Sequence[Written], army: Army, headers: HeaderReader) -> None:
    """The points beside a title are the limit where they can be, unless the list's own prices come to them."""
    claimed = headers.total or headers.headline
    if claimed is None or claimed.figure == army.total:
        return
    prices = [*(written.price for written in entries), *(each.price for each in headers.queries.unread)]
    if headers.total or claimed.figure != army.limit or claimed.figure == sum(filter(None, prices)):
        message = f"the list says {amount_text(claimed.figure)} in all, but comes to {army.total_text}"
        headers.queries.differ(claimed.line, message, in_all=True)
