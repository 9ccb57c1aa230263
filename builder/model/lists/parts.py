"""An army of forces and nested choices, in names alone. A list is written from this, and read back into it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

Switches = Literal["as needed", "off", "as listed"]
"""How the entries stand that only show or hide offers. They are among the army's entries only in the last case."""


class PartTie(NamedTuple):
    """What binds a part to another, such as a leader to its unit."""

    name: str
    tag: str
    """Of the entry that holds the other part."""
    part: str
    """The other part's name, with a number where its entry has several of that name."""
    line: int = 0


@dataclass
class Part:
    """An entry, a model or an option, with all that was chosen for it."""

    name: str
    """No other option of the part above has this name."""
    count: int = 1
    """For each one of the part above."""
    custom_name: str = ""
    notes: str = ""
    parts: list["Part"] = field(default_factory=list)
    ties: list[PartTie] = field(default_factory=list)
    gone_price: Decimal | None = None
    """What one cost, where the game no longer offers it."""
    is_model: bool = False
    has_options: bool = False
    is_paid_for: bool = False
    slots: tuple[str, ...] = ()
    """The names of the groups of options that it was chosen from."""
    required: bool = False
    """Whether the part above always has it, and this many."""
    line: int = 0
    """Of the list that it was read from."""

    @property
    def models(self) -> int:
        """How many stand under it."""
        return 0 if self.is_model else sum(part.count * (part.models or part.is_model) for part in self.parts)

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass
class PartedEntry:
    tag: str
    part: Part
    price: Decimal | None = None
    heading: str = ""
    """The player's own."""
    as_usual: bool = False
    """Whether it comes with the usual options. Its parts are then only what a short list names beside those."""
    size: int | None = None
    """The number of its models, where a list gives that in place of its options."""


@dataclass
class PartedForce:
    number: tuple[int, ...]
    """Its place in the outline: (1, 2) is the second force within the first."""
    part: Part
    """The force itself, without its entries."""
    faction: str = ""
    """Where it is not the army's."""
    price: Decimal = Decimal(0)
    """Without its entries."""
    entries: list[PartedEntry] = field(default_factory=list)


@dataclass
class PartedArmy:
    forces: list[PartedForce] = field(default_factory=list)
    """Each after the one that it stands in."""
    faction: Part | None = None
    limit: Decimal | None = None
    other_limits: list[tuple[Part, Decimal]] = field(default_factory=list)
    """Each with the cost that it limits."""
    switches: Switches = "as needed"
    lists_required: bool = True
    """Whether required parts are listed. Otherwise they are understood."""
    settings_as_listed: bool = False
    """Whether an option of a setting has only what is listed for it. Otherwise it has what it must."""


Matcher = Callable[[Part, Collection[str]], str]
"""Says which of the names on offer a part stands for. With none of them, the part is left out."""
