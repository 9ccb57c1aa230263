"""When a squad must test its morale, and what it needs."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from builder.model.card import Card
from builder.model.values import Effects
from builder.play.combat.mechanic import LARGEST_DIE, Mechanic, strength
from builder.play.combat.readings import bonuses, modifiers_text
from builder.play.dice import at_least, needs


class MoraleTest(NamedTuple):
    needed: int
    """On the die itself, after modifiers."""
    chance: Fraction
    text: str


def has_morale(mechanic: Mechanic) -> bool:
    return mechanic.has_odds and "morale" in mechanic.procedure.values


def situations(mechanic: Mechanic) -> dict[str, Effects]:
    return {name: effects for name, effects in mechanic.procedure.situations.items() if "morale" in effects}


def breaking_point(mechanic: Mechanic, card: Card) -> int:
    """The loss at which tests begin."""
    return strength(card) * mechanic.value("morale_beyond_percent", 0, 100) // 100 + 1


def morale_test(mechanic: Mechanic, chosen: Collection[str]) -> MoraleTest:
    base = mechanic.value("morale", 1, LARGEST_DIE)
    modifiers = bonuses({name: each for name, each in situations(mechanic).items() if name in chosen}, "morale")
    needed = base - sum(modifiers.values())
    working = f" ({base}+{modifiers_text(modifiers)} to the die)" if modifiers else ""
    return MoraleTest(needed, at_least(needed, mechanic.die), needs(needed, mechanic.die) + working)
