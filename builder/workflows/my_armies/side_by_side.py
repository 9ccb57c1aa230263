"""Sets two armies side by side, unit by unit."""

from collections import Counter
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card, subtotal_text
from builder.model.wording import count_of


class Share(NamedTuple):
    """What one army has of a unit."""

    entries: int = 0
    cost: str = ""
    details: str = ""
    """Sizes and options."""


class Pair(NamedTuple):
    unit: str
    first: Share
    second: Share

    @property
    def alike(self) -> bool:
        return self.first == self.second


def side_by_side(first: Army, second: Army) -> list[Pair]:
    """The units that differ come first. The names that the player gave to entries make no difference."""
    ours, theirs = _by_unit(first), _by_unit(second)
    pairs = [Pair(unit, _share(first, ours.get(unit)), _share(second, theirs.get(unit))) for unit in ours | theirs]
    return sorted(pairs, key=lambda pair: pair.alike)


def _by_unit(army: Army) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for card in army.cards:
        if not card.is_setting:
            cards.setdefault(card.unit_name, []).append(card)
    return cards


def _share(army: Army, cards: list[Card] | None) -> Share:
    if not cards:
        return Share()
    kits = Counter(_kit(army, card) for card in cards)
    if len(kits) == 1:
        details = next(iter(kits))
    else:
        details = "\n".join(f"{number}× {kit or 'no options'}" for kit, number in sorted(kits.items()))
    return Share(len(cards), subtotal_text(cards) if army.priced else "", details)


def _kit(army: Army, card: Card) -> str:
    size = [count_of(card.size, army.model_noun)] if card.size > 1 else []
    picks = (f"{pick.count}× {pick.name}" if pick.count > 1 else pick.name for pick in card.picks)
    return ", ".join([*size, *sorted(picks)])
