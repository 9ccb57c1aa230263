"""The single changes that might relieve a problem, the likeliest first. Only the engine can say whether one does."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from math import ceil, floor
from typing import Any, NamedTuple

from builder.advice.mending.plain_taste import PlainTaste
from builder.model import edits
from builder.model.army import Army, Problem, roster_of
from builder.model.card import Card
from builder.model.controls import Count, Field, OneOf, Tick, fields_of
from builder.model.engine import AnyEngine, Offer
from builder.model.quotas import Counted, FormOption, Quota
from builder.model.roster import BaseRoster
from builder.model.values import ZERO

ENTRY = "\0"
"""Stands in a move's words for the name of its entry."""


class Move(NamedTuple):
    words: str
    tag: str
    """The entry that it changes; empty where it adds something."""
    make: Callable[[], BaseRoster]
    prepares: bool = False
    """Whether it only makes way for the change that helps, as adding a hero does for naming a general."""
    control: str = ""
    """The key of the control that it sets."""


def moves_for(
    engine: AnyEngine, army: Army, problem: Problem, taste: PlainTaste, widely: bool = False
) -> Iterator[Move]:
    """The changes that keep every unit. `widely` goes on to those of units that the problem says nothing of."""
    roster, quota = roster_of(army), problem.quota
    counted = engine.counted(roster, quota) if quota else Counted()
    if quota and quota.lacking and quota.cost:
        yield from _additions(engine, army, quota, counted.offers, taste)
    if quota:
        yield from _option_moves(engine, roster, problem.tag, quota, taste.options(list(counted.options)))
    if quota and quota.lacking and not quota.cost:
        yield from _additions(engine, army, quota, counted.offers, taste)
        yield from (move._replace(prepares=True) for move in _additions(engine, army, quota, counted.bearers, taste))
    if not quota or quota.kind == "attached":
        yield from _guesses(engine, army, problem, widely)


def removals(engine: AnyEngine, army: Army, problem: Problem) -> Iterator[Move]:
    """The changes that take a unit out: for a namesake, where it has left the game, or for nothing."""
    roster, quota = roster_of(army), problem.quota
    cards = {card.tag: card for card in army.cards}
    if problem.tag in cards and cards[problem.tag].gone:
        offers = {offer.name: offer for offer in engine.catalogue(roster).offers if offer.unit and not offer.locked}
        for name in get_close_matches(cards[problem.tag].unit_name, offers):
            yield Move(
                f"Replace {ENTRY} with {name}.", problem.tag, partial(_replaced, engine, roster, problem, offers[name])
            )
    tags = [problem.tag]
    if quota and quota.exceeded:
        tags += reversed(engine.counted(roster, quota).entries)
    elif not quota and not problem.tag and army.limit is not None and army.total > army.limit:
        enough = (card for card in army.cards if card.cost >= army.total - army.limit)
        tags += [card.tag for card in sorted(enough, key=lambda card: card.cost)]
    present = {entry.tag for entry in roster.entries}
    for tag in dict.fromkeys(tags):
        if tag in present:
            yield removal(roster, cards[tag])


def removal(roster: BaseRoster, card: Card) -> Move:
    words = f"Remove {ENTRY}, which has left the game." if card.gone else f"Remove {ENTRY}."
    return Move(words, card.tag, partial(edits.remove, roster, {card.tag}))


def addition(engine: AnyEngine, roster: BaseRoster, offer: Offer) -> Move:
    words = f"Add {offer.name}." if offer.unit else f"Add “{offer.name}”."
    return Move(words, "", partial(engine.add, roster, offer.id))


def set_to(field: Field[Any], tag: str, values: Iterable[Any]) -> Iterator[Move]:
    """A move for each of the values that the control can take, and does not have."""
    for value in dict.fromkeys(values):
        if value != field.value and (not isinstance(field, Count) or field.least <= value <= field.most):
            yield Move(_words(field, value), tag, partial(field.change, value), control=field.key)


def _words(field: Field[Any], value: Any) -> str:
    if isinstance(field, Tick):
        return f"Choose {field.text} for {ENTRY}." if value else f"Drop {field.text} from {ENTRY}."
    if isinstance(field, OneOf):
        old, new = field.options.get(field.value), field.options[value]
        if not field.value:
            return f"Choose {new} for {ENTRY}."
        return f"Replace {old} with {new} in {ENTRY}." if value else f"Drop {old} from {ENTRY}."
    name = field.name or field.caption
    return f"Change {name} from {field.value} to {value} in {ENTRY}." if value else f"Drop {name} from {ENTRY}."


def _option_moves(
    engine: AnyEngine, roster: BaseRoster, tag: str, quota: Quota, options: list[FormOption]
) -> Iterator[Move]:
    """Changes the entry that the problem names before any other, and first what it has most of."""
    form = cache(partial(engine.form, roster))
    for option in sorted(options, key=lambda each: (each.tag != tag and quota.exceeded, -each.taken)):
        for field in option.fields_in(form(option.tag)) if option.taken or quota.lacking else ():
            yield from set_to(field, option.tag, _values_towards(quota, field, option.key))


def _values_towards(quota: Quota, field: Field[Any], key: str) -> list[Any]:
    if isinstance(field, Tick):
        return [not quota.exceeded]
    if isinstance(field, OneOf):
        return list(field.options) if quota.exceeded else [key] if field.accepts(key) else []
    if not isinstance(field, Count):
        return []
    if quota.only:
        return sorted(quota.only, key=lambda size: abs(size - field.value))
    if quota.cost:
        return [field.value - 1, 0] if quota.exceeded else [field.value + 1]
    change = floor(quota.room or 0) if quota.exceeded else ceil(quota.lacking)
    return [max(field.value + change, 0), field.value + (1 if change > 0 else -1)]


def _additions(engine: AnyEngine, army: Army, quota: Quota, ids: frozenset[str], taste: PlainTaste) -> Iterator[Move]:
    roster = roster_of(army)
    offers = [offer for offer in engine.catalogue(roster).offers if offer.id in ids] if ids else []
    for offer in taste.offers([each for each in offers if each.cost is not None], army, quota) if offers else ():
        if not engine.objection(army, offer):
            yield addition(engine, roster, offer)


def _guesses(engine: AnyEngine, army: Army, problem: Problem, widely: bool) -> Iterator[Move]:
    """With no quota to go by, tries the entry's own options and the army's settings: first those that are named."""
    roster = roster_of(army)
    offers = engine.catalogue(roster).offers
    units, held = {offer.unit for offer in offers}, {entry.tag: entry.unit for entry in roster.entries}
    own = list(_changes(engine, roster, problem.tag)) if problem.tag in held else []
    settings = [tag for tag, unit in held.items() if unit not in units and tag != problem.tag]
    others = [each for tag in settings for each in _changes(engine, roster, tag)]
    yield from (move for move, names in (*own, *others) if any(name in problem.message for name in names))
    said = _long_words(problem.message)
    extras = [offer for offer in offers if not (offer.unit or offer.is_force or offer.locked)]
    for offer in sorted(extras, key=lambda each: -len(said & _long_words(each.name))):
        if (problem.tag or said & _long_words(offer.name)) and not engine.objection(replace(army, limits={}), offer):
            yield addition(engine, roster, offer)._replace(prepares=bool(problem.tag))
    rest = own if problem.tag else others
    yield from (move for move, names in rest if not any(name in problem.message for name in names))
    if widely and not problem.tag and army.has_room_for(ZERO):  # what to give up for the limit is the player's to say
        yield from (move for tag in held if tag not in settings for move, _ in _changes(engine, roster, tag))


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))


def _changes(engine: AnyEngine, roster: BaseRoster, tag: str) -> Iterator[tuple[Move, list[str]]]:
    """The smallest changes of an entry, each with the names of what it takes and drops."""
    for field in fields_of(engine.form(roster, tag)):
        texts: dict[object, list[str]] = {}
        if isinstance(field, Tick):
            texts = {not field.value: [field.text]}
        elif isinstance(field, Count):
            texts = {each: [field.name or field.caption] for each in (field.least, field.value - 1, field.value + 1)}
        elif isinstance(field, OneOf):
            texts = {value: [text, field.options.get(field.value, "")] for value, text in field.options.items()}
        for value, both in texts.items():
            names = [text.partition(" (")[0] for text in both if text]
            yield from ((move, names) for move in set_to(field, tag, [value]))


def _replaced(engine: AnyEngine, roster: BaseRoster, problem: Problem, offer: Offer) -> BaseRoster:
    added: BaseRoster = engine.add(roster, offer.id)
    return edits.succeed(added, problem.tag)
