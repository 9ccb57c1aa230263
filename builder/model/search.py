"""Searches and sorts a game's units."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.game import Game, Unit
from builder.model.values import match_key


class Listing(NamedTuple):
    """A unit with what searching needs, worked out once."""

    unit: Unit
    name: str
    words: tuple[str, ...]
    other_text: str


def listings(game: Game) -> list[Listing]:
    def listing(unit: Unit) -> Listing:
        gear = (game.gear[each].name for each in (*unit.weapons, *unit.abilities))
        faction = game.factions[unit.faction_id].name if not unit.write_in else ""
        other = " ".join((faction, unit.section, *gear)).casefold()
        return Listing(unit, match_key(unit.name), tuple(map(match_key, unit.name.split())), other)

    return [listing(unit) for unit in game.units.values()]


def search(candidates: Sequence[Listing], query: str) -> list[Unit]:
    """Best first: the exact name, then names that start so, then words that do, then anything that holds it."""
    key, folded = match_key(query), query.casefold().split()
    starts = [match_key(word) for word in folded]

    def rank(each: Listing) -> int | None:
        if each.name.startswith(key):
            return 0 if each.name == key else 1
        if starts[0] in each.name and all(any(word.startswith(start) for word in each.words) for start in starts):
            return 2
        if key in each.name:
            return 3
        return 4 if all(word in each.other_text or word in each.name for word in folded) else None

    ranked = [(place, len(each.name), each.unit) for each in candidates if (place := rank(each)) is not None]
    return [unit for _, _, unit in sorted(ranked, key=lambda item: item[:2])]


def sort_key(text: str) -> tuple[int, Decimal, str]:
    """Orders stats by their first number, with those that have none after them."""
    number = re.search(r"-?\d{1,12}(\.\d{1,4})?", text, re.ASCII)
    return (0, Decimal(number[0]), text) if number else (1, Decimal(0), text.casefold())
