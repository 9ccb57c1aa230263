"""What only some engines can do. An engine gives such an object or lacks it, so nobody asks for an engine's class."""

from collections.abc import Collection
from random import Random
from typing import Protocol, TypeVar

from builder.model.army import Army
from builder.model.controls import Action
from builder.model.lists.musters import Muster
from builder.model.lists.parts import Matcher, PartedArmy
from builder.model.roster import BaseRoster

R = TypeVar("R", bound=BaseRoster)
R_contra = TypeVar("R_contra", bound=BaseRoster, contravariant=True)


class Book(Protocol[R]):
    """A rulebook that we have read, and that house rules may amend."""

    def by_the_book(self, roster: R) -> R:
        """The same choices, with no house rule applied."""

    def rulings(self, unit_id: str) -> list[str]:
        """Our own readings of the book that bear on a unit."""


class TypedFigures(Protocol):
    """Prices and stats that the game lacks, and that players type in."""

    def values(self, army: Army) -> dict[str, bool]:
        """A line for each thing that the army's owner typed in, and whether this player has other figures for it."""


class Dice(Protocol[R]):
    """Choices that are rolled for."""

    def actions(self, roster: R) -> list[Action]:
        """The rolls for the whole army. A game always gives the same number of them."""

    def rolled(self, roster: R, tags: Collection[str], chance: Random) -> R:
        """Makes every roll of these entries."""


class Mustering(Protocol[R]):
    """Lists of armies whose units are trees of parts, and stand in forces."""

    def muster(self, faction: str) -> Muster: ...

    def factions_naming(self, names: Collection[str]) -> dict[str, int]:
        """How many of these names occur in each faction's data, where any does. It reads none closely."""

    def taken_apart(self, roster: R) -> PartedArmy:
        """All that was chosen, in names."""

    def assembled(self, army: PartedArmy, match: Matcher) -> R:
        """The roster that these names stand for."""

    def revision(self, roster: R) -> str:
        """Which revision of the game's data the army draws on."""


class OtherBuilders(Protocol[R_contra]):
    """Rosters for BattleScribe and New Recruit."""

    def roster_file(self, roster: R_contra, title: str, zipped: bool) -> bytes:
        """A .ros or a .rosz."""

    def left_out(self, roster: R_contra) -> list[str]:
        """What of the player's own such a file cannot hold, in sentences."""
