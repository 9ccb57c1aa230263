"""Sets an army against the models that the player owns. With nothing recorded, nothing is missing."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.model.army import Army, Problem
from builder.model.card import Card

Owned = Mapping[str, int]
"""Unit id to how many entries of it the player can field."""


class Collectable(NamedTuple):
    """A unit, as the collection lists it."""

    id: str
    name: str
    symbol: str = ""
    about: str = ""
    """A few words that tell it from its neighbours."""


def missing_tags(army: Army, owned: Owned) -> list[str]:
    """The entries that have no model, in the army's order. The first of each unit get the models."""
    missing = {card.tag for cards in _shortfalls(army, owned).values() for card in cards}
    return [card.tag for card in army.cards if card.tag in missing]


def collection_problems(army: Army, owned: Owned) -> list[Problem]:
    problems = []
    for unit_id, cards in _shortfalls(army, owned).items():
        have = owned.get(unit_id, 0)
        message = f"{cards[0].unit_name}: {have + len(cards)} in the army, {have or 'none'} in your collection."
        problems.append(Problem("warning", message, cards[0].tag))
    return problems


def _shortfalls(army: Army, owned: Owned) -> dict[str, list[Card]]:
    if not owned:
        return {}
    by_unit: dict[str, list[Card]] = {}
    for card in army.cards:
        if card.on_the_table:
            by_unit.setdefault(card.unit_id, []).append(card)
    return {unit_id: beyond for unit_id, cards in by_unit.items() if (beyond := cards[owned.get(unit_id, 0) :])}
