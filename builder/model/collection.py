"""Sets an army against the models that the player owns. With nothing recorded, nothing is missing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from builder.model.army import Army, Problem
from builder.model.card import Card
from builder.model.wording import count_of

Owned = Mapping[str, int]
"""Counts of whole units, each under its unit's id, and counts of models, each under its unit's `models_key`."""


class Collectable(NamedTuple):
    """A unit, as the collection lists it."""

    id: str
    name: str
    symbol: str = ""
    about: str = ""
    """A few words that tell it from its neighbours."""
    by_model: bool = True
    """Whether its models are counted. A unit that has only one size may be counted whole."""

    @classmethod
    def of(cls, card: Card) -> "Collectable":
        return cls(card.unit_id, card.unit_name, card.symbol, card.section)

    @property
    def key(self) -> str:
        return models_key(self.id) if self.by_model else self.id

    def as_counted_in(self, owned: Owned) -> "Collectable":
        """The unit, counted as the player has counted it before, if they have."""
        if count_owned(self.id, owned):
            return self._replace(by_model=not owned.get(self.id))
        return self


def models_key(unit_id: str) -> str:
    return f"models of {unit_id}"


def count_owned(unit_id: str, owned: Owned) -> int:
    """The count that the player gave, whether of units or of models."""
    return owned.get(unit_id) or owned.get(models_key(unit_id), 0)


def counts_needed(army: Army, units: Iterable[Collectable], owned: Owned) -> Counter[str]:
    """The counts that would just field the army. `units` say how each is counted, as far as they are known."""
    known = {unit.id: unit for unit in units}
    needed = Counter[str]()
    for card in (card for card in army.cards if card.on_the_table):
        unit = (known.get(card.unit_id) or Collectable(card.unit_id, card.unit_name)).as_counted_in(owned)
        needed[unit.key] += card.size if unit.by_model else 1
    return needed


def spare_units(unit_id: str, size: int, cards: Sequence[Card], owned: Owned) -> int:
    """How many more units of this size the player can field beside the cards."""
    fielded = [card.size for card in cards if card.unit_id == unit_id]
    if unit_id in owned:
        return max(owned[unit_id] - len(fielded), 0)
    return max(owned.get(models_key(unit_id), 0) - sum(fielded), 0) // size


def missing_tags(army: Army, owned: Owned) -> list[str]:
    """The entries that lack any model, in the army's order. The first of each unit get the models."""
    missing = {card.tag for cards in _by_unit(army, owned) for card in _beyond(cards, owned)}
    return [card.tag for card in army.cards if card.tag in missing]


def collection_problems(army: Army, owned: Owned) -> list[Problem]:
    problems = []
    for cards in _by_unit(army, owned):
        if beyond := _beyond(cards, owned):
            have = count_owned(cards[0].unit_id, owned) or "none"
            message = f"{cards[0].unit_name}: {_fielded(cards, army, owned)} in the army, {have} in your collection."
            problems.append(Problem("warning", message, beyond[0].tag))
    return problems


def _fielded(cards: list[Card], army: Army, owned: Owned) -> str:
    """How many there are, in what the collection counts. Squads need the noun."""
    models = sum(card.size for card in cards)
    if models == len(cards):
        return str(models)
    if cards[0].unit_id in owned:
        return count_of(len(cards), army.entry_noun)
    return count_of(models, army.model_noun)


def _by_unit(army: Army, owned: Owned) -> list[list[Card]]:
    by_unit: dict[str, list[Card]] = {}
    for card in army.cards if owned else ():
        if card.on_the_table:
            by_unit.setdefault(card.unit_id, []).append(card)
    return list(by_unit.values())


def _beyond(cards: list[Card], owned: Owned) -> list[Card]:
    """Those of one unit's cards that the collection cannot fill."""
    unit_id = cards[0].unit_id
    if unit_id in owned:
        return cards[owned[unit_id] :]
    left, beyond = owned.get(models_key(unit_id), 0), []
    for card in cards:
        if card.size <= left:
            left -= card.size
        else:
            beyond.append(card)
    return beyond
