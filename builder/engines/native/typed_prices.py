"""One name has one price: a typed price fills those like it that have none, and two prices draw a warning."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from builder.engines.native.cards.making import ready_made
from builder.engines.native.edits import sorted_choices
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.army import Problem
from builder.model.values import amount_text, match_key


def priced_choices(roster: Roster, slot_id: str) -> list[Choice]:
    """What has been typed into a slot anywhere in the army, with a price."""
    choices = (choice for entry in roster.entries for choice in entry.choices_in(slot_id))
    return list(dict.fromkeys(choice for choice in choices if choice.price is not None))


def named(roster: Roster, choice: Choice, name: str) -> Choice:
    """The choice under a new name. If it has no price yet, it takes that of its namesake."""
    namesakes = (each for each in priced_choices(roster, choice.slot) if match_key(each.name) == match_key(name))
    if name and choice.price is None and (known := next(namesakes, None)):
        return replace(choice, name=name, price=known.price, stats=choice.stats or known.stats)
    return replace(choice, name=name)


def fill_choices(roster: Roster, game: Game, slot: Slot, typed: Choice) -> Roster:
    def filled(entry: Entry) -> Entry:
        unit = game.units.get(entry.unit)
        due = (Choice(slot.id),) if slot.required and unit and slot.id in unit.slots else ()
        for choice in entry.choices_in(slot.id) or due:
            if choice.price is None and match_key(choice.name) == match_key(typed.name):
                others = (each for each in entry.choices if each != choice)
                return replace(entry, choices=sorted_choices([*others, replace(choice, price=typed.price)]))
        return entry

    return roster if typed.price is None else replace(roster, entries=tuple(map(filled, roster.entries)))


def fill_entries(roster: Roster, typed: Entry) -> Roster:
    def filled(entry: Entry) -> Entry:
        alike = entry.unit == typed.unit and match_key(entry.name) == match_key(typed.name)
        return replace(entry, price=typed.price) if alike and entry.price is None else entry

    return roster if typed.price is None else replace(roster, entries=tuple(map(filled, roster.entries)))


def mispriced(entry: Entry, game: Game) -> dict[Choice, Gear]:
    """The typed choices that name one of their slot's ready-made options, but have another price."""
    return {
        choice: gear
        for choice in entry.choices
        if choice.price is not None
        and (slot := game.slots.get(choice.slot))
        and (gear := ready_made(game, slot, choice.name))
        and gear.cost not in (None, choice.price)
    }


def price_conflicts(roster: Roster, game: Game) -> Iterator[Problem]:
    names: dict[tuple[str, str], str] = {}
    holders: dict[tuple[str, str], dict[Decimal, list[str]]] = {}
    for entry in roster.entries:
        for kind, name, price in _named_prices(entry, game):
            key = (kind, match_key(name))
            names.setdefault(key, name)
            holders.setdefault(key, {}).setdefault(price, []).append(entry.tag)
    for key, prices in holders.items():
        if len(prices) > 1:
            listed = "; ".join(f"{amount_text(price)} for {', '.join(tags)}" for price, tags in prices.items())
            last_tag = list(prices.values())[-1][0]
            yield Problem("warning", f"{names[key]} has more than one price: {listed}.", last_tag)


def _named_prices(entry: Entry, game: Game) -> Iterator[tuple[str, str, Decimal]]:
    """Two things that could have been named, but were not, need not be the same thing."""
    if entry.name and entry.price is not None:
        yield entry.unit, entry.name, entry.price
    for choice in entry.choices:
        slot = game.slots.get(choice.slot)
        if slot and slot.kind == "typed" and choice.price is not None and (choice.name or "name" not in slot.asks):
            yield slot.id, choice.name or slot.name, choice.price
