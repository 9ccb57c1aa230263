"""How a list is turned into an army where units are trees of parts, and stand in forces.

The reader of lists says what the words are. The engine finds the choices that come to them.
"""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple, Protocol

from builder.model.roster import BaseRoster


class OnOffer(NamedTuple):
    """A unit or a kind of force."""

    id: str
    name: str


class Meaning(Enum):
    """What a name stands for within a unit."""

    MODEL = auto()
    OPTION = auto()
    LABEL = auto()
    """The name of a group of options, which chooses nothing."""


class Crew(NamedTuple):
    """Models that a list counts together."""

    name: str
    count: int  # type: ignore[assignment]  # hides tuple.count, which nobody needs
    gear: Mapping[str, int]
    """What they have between them."""


class Loadout(NamedTuple):
    """What a list says that a unit comes to."""

    size: int | None
    gear: Mapping[str, int]
    """What is listed for the unit, and for none of its crews."""
    crews: Sequence[Crew] = ()


class Usual(NamedTuple):
    size: int
    largest: int | None
    """None where it depends on the unit's options."""
    cost: Decimal


class Recruit(Protocol):
    """One unit, while it is being given its options."""

    def measure_up(self) -> Usual:
        """Its size and cost as it is now."""

    def meaning(self, name: str) -> Meaning | None: ...

    def options(self) -> Collection[str]:
        """The names of all the gear that it has or is offered."""

    def bearers(self, name: str, size: int) -> int:
        """How many of so many models could have this gear, where most of them could. Otherwise 0."""

    def equip(self, loadout: Loadout) -> Mapping[str, int]:
        """Makes the choices that come nearest to the loadout, and returns the gear that is left over."""


class Mustered(NamedTuple):
    roster: BaseRoster
    tags: Mapping[Recruit, str]
    force_costs: Sequence[Decimal]
    """Of each force that was opened, with its units."""
    limit: Decimal | None
    """The one that the army's own choices give it, such as the size of the battle."""
    unlisted: Sequence[str]
    """The names of the units that the game puts in every such army, and that the list did not name."""


class Muster(Protocol):
    """An army while it is being put together."""

    faction: str
    measure: str
    """What the game calls its points."""
    has_inner_forces: bool
    """Whether the army starts with a force inside it, as where every unit stands in a warband."""

    def army_kinds(self) -> list[OnOffer]:
        """The forces that an army may be."""

    def start(self, kind: str = "") -> None:
        """Starts afresh, with one of `army_kinds` or else the usual one."""

    def resume(self, roster: BaseRoster) -> None:
        """Goes on from a roster of this faction."""

    def enter(self, force: int) -> None:
        """Lets the next units join one of that roster's forces, by its place among them."""

    def force_kinds(self) -> list[OnOffer]:
        """The forces that the army may hold."""

    def open_force(self, kind: str, faction: str = "") -> None:
        """Starts a force of either sort, which the next units join."""

    def units(self) -> list[OnOffer]:
        """Those of the faction whose force is open."""

    def sections(self) -> Collection[str]:
        """The names under which units are listed."""

    def settings(self) -> Mapping[str, Collection[str]]:
        """The names of the army's own choices, each with its options."""

    def required_settings(self) -> Collection[str]:
        """Those that still lack an option which they must have."""

    def set(self, setting: str, options: Collection[str]) -> Collection[str]:
        """Makes one of `settings`, and returns the options that it has no room for."""

    def rivals(self, namesakes: Sequence[str]) -> Mapping[str, Decimal]:
        """The costs of those that are different units, and on offer."""

    def look_at(self, unit: str) -> Recruit:
        """The unit as it is offered, and not in the army. It cannot be equipped."""

    def add(self, namesakes: Sequence[str], leads: bool = False) -> Recruit:
        """Adds whichever of these units has a place. One that `leads` gets an inner force of its own."""

    def add_twin(self, unit: Recruit) -> Recruit:
        """Adds the same unit again, with the options that it has now."""

    def tie(self, unit: Recruit, other: Recruit) -> bool:
        """Joins two units, such as a leader and its squad, if either can be tied at all."""

    def finish(self) -> Mustered: ...
