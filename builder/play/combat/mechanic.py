"""What every mechanic is asked, and the answers of a game that has none."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from builder.model.army import Procedure
from builder.model.card import Card, Profile
from builder.model.errors import SortieError
from builder.model.values import Effects
from builder.play.combat.readings import number
from builder.play.dice import Dice, Spread

LARGEST_DIE = 100


@dataclass(frozen=True)
class Attack:
    """One way in which a unit can attack."""

    name: str
    weapon: Profile | None = None
    launcher: Profile | None = None
    """What delivers the weapon, where that is ammunition."""
    carriers: int = 1
    """How many of the unit's models can make it."""
    area: bool = False
    """Whether it catches several models of the target."""
    melee: bool = False
    singly: bool = False
    """Whether it is usual for only one of its carriers to make it."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clash:
    """Who attacks whom, with what, and in which situation."""

    attacker: Card
    target: Card
    attack: Attack
    situations: Collection[str] = ()
    firers: int = 1
    caught: int = 1
    """Models of the target under each shot of an area weapon."""
    target_lost: int = 0

    @property
    def target_left(self) -> int:
        return strength(self.target) - self.target_lost


class Chance(Enum):
    """What else may come of an attack. Its name, in lower case, is its key in JSON; its value is shown."""

    TIE = "Tie"
    ATTACKER_DIES = "Attacker dies"
    TAKEN_OVER = "Taken over"
    MORALE_HOLDS = "Morale holds"


@dataclass(frozen=True)
class Odds:
    """What a clash comes to.

    The first three are for one model against one; `losses` is for all the firers of the clash.
    """

    hit: Fraction
    damage: Fraction
    """Expected over the turn. Damage beyond what the target has left still counts."""
    kill: Fraction
    losses: Spread
    working: tuple[str, ...]
    other_chances: dict[Chance, Fraction] = field(default_factory=dict)


class CountedAttack(NamedTuple):
    name: str
    number: int

    @property
    def text(self) -> str:
        return f"{self.number}× {self.name}"


class Harm(NamedTuple):
    loss: int = 0
    leader: bool = False
    pinned: bool = False


class Outcome(NamedTuple):
    working: tuple[str, ...]
    target: Harm = Harm()
    attacker: Harm = Harm()


def strength(card: Card) -> int:
    """What a unit can lose: its track, or failing that its models."""
    return card.track.total if card.track else max(card.size, 1)


class Mechanic:
    has_odds = False
    counts_attacks = False
    """Whether a unit's attacks depend on how many of its models are left."""

    def __init__(self, procedure: Procedure) -> None:
        self.procedure = procedure

    @property
    def why_no_odds(self) -> str:
        if self.procedure.mechanic and not self.procedure.note:
            return f"This game's mechanic, '{self.procedure.mechanic}', has no dice procedure in Sortie, so no odds."
        return self.procedure.note or "This game's data has no dice procedure, so there are no odds."

    @property
    def die(self) -> int:
        return self.value("die", least=2, most=LARGEST_DIE)

    def value(self, key: str, least: int, most: int) -> int:
        return number(self.procedure.values, key, "the game's procedure", None, least, most)

    def label(self, role: str) -> str:
        """The stat that plays a role."""
        if role not in self.procedure.stats:
            raise SortieError(f"the game's procedure names no stat for '{role}'")
        return self.procedure.stats[role]

    def damage_name(self, attack: Attack) -> str:
        return "Expected damage"

    def attack_table(self, card: Card) -> list[Profile]:
        """One row for each kind of attack that a unit has, one column for each number of models left."""
        return []

    def attacks_left(self, card: Card, left: int) -> list[CountedAttack]:
        """The attacks that a unit still makes with so many models, in the order in which they resolve."""
        return []

    def advice(self, card: Card, left: int) -> list[str]:
        """What the players should do or know once a unit has so many models left."""
        return []

    def attacks(self, card: Card) -> list[Attack]:
        """The usual one first."""
        return []

    def situations(self, attack: Attack) -> dict[str, Effects]:
        """The situations that can bear on this attack."""
        return {}

    def in_force(self, clash: Clash) -> dict[str, Effects]:
        return {name: effects for name, effects in self.situations(clash.attack).items() if name in clash.situations}

    def odds(self, clash: Clash) -> Odds:
        raise SortieError(self.why_no_odds)

    def turn_losses(self, attacker: Card, target: Card, situations: Collection[str] = ()) -> Spread:
        """What a target at full strength loses when the whole unit makes its usual attacks on it."""
        raise SortieError(self.why_no_odds)

    def targets_each_turn(self, card: Card) -> int:
        return 1

    def roll(self, clash: Clash, dice: Dice) -> Outcome:
        raise SortieError(self.why_no_odds)

    def saved_against(self, card: Card) -> list[Attack]:
        """The unit's weapons that call for a save."""
        return []

    def roll_saves(self, clash: Clash, dice: Dice) -> Outcome:
        """Saves alone, against one hit for each model caught."""
        raise SortieError(self.why_no_odds)
