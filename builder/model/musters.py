"""How a list is turned into an army where units are trees of parts, and stand in forces.

The reader of lists says what the words are. The engine finds the choices that come to them.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Protocol

from builder.model.roster import BaseRoster

_ASIDES = re.compile(r"^\d+\. | ?\([^()]*\)| ?\[[^\[\]]*\]")
_SHORT_FORMS = {"w": "with", "&": "and"}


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


class Mustered(NamedTuple):
    roster: BaseRoster
    tags: Mapping[int, str]
    """Each unit's, by its number."""
    costs: Mapping[int, Decimal]
    """Of each unit and force, by its number."""
    unlisted: Sequence[str]
    """The names of the units that the game puts in every such army, and that the list did not name."""


class Muster(Protocol):
    """An army while it is being put together. Its units and forces are known by the numbers that it gives them."""

    faction: str
    measure: str
    """What the game calls its points."""
    has_inner_forces: bool
    """Whether the army starts with a force inside it, as where every unit stands in a warband."""

    def army_kinds(self) -> list[OnOffer]:
        """The forces that an army may be."""

    def start(self, kind: str = "") -> None:
        """Starts afresh, with one of `army_kinds` or else the usual one."""

    def force_kinds(self) -> list[OnOffer]:
        """The forces that the army may hold."""

    def open_force(self, kind: str, faction: str = "") -> int:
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

    def add(self, namesakes: Sequence[str], leads: bool = False) -> int:
        """Adds whichever of these units has a place. One that `leads` gets an inner force of its own."""

    def add_twin(self, unit: int) -> int:
        """Adds the same unit again, as it is at first."""

    def measure_up(self, unit: int) -> Usual:
        """Its size and cost as it is now."""

    def meaning(self, unit: int, name: str) -> Meaning | None: ...

    def options(self, unit: int) -> Collection[str]:
        """The names of all the gear that it has or is offered."""

    def equip(self, unit: int, loadout: Loadout) -> Mapping[str, int]:
        """Makes the choices that come nearest to the loadout, and returns the gear that is left over."""

    def tie(self, unit: int, other: int) -> bool:
        """Joins two units, such as a leader and its squad, if either can be tied at all."""

    def finish(self) -> Mustered: ...


class Mustering(Protocol):
    def muster(self, faction: str) -> Muster: ...

    def factions_naming(self, names: Collection[str]) -> dict[str, int]:
        """How many of these names occur in each faction's data, where any does. It reads none closely."""


@lru_cache(maxsize=20_000)
def name_words(name: str) -> tuple[str, ...]:
    """A name's words without case, accents, punctuation, articles or plurals, in all of which builders differ."""
    plain = re.sub(r"['’‘`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    words = (_SHORT_FORMS.get(word, word) for word in re.findall(r"[^\W_]+|&", plain) if word != "the")
    return tuple(word.removesuffix("s") for word in words)


def name_key(name: str) -> str:
    return "".join(name_words(name)) or name


def bare_name(name: str) -> str:
    """`2. Skirmish (500 points)` as `Skirmish`."""
    return _ASIDES.sub("", name).strip() or name
