"""An entry in neutral words. Lists are read into these and written from them, whatever the engine."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple


class Option(NamedTuple):
    """Something that a unit can take, by the names that a list may give it."""

    slot: str
    """The id of its OptionSlot."""
    id: str
    name: str
    other_names: tuple[str, ...] = ()
    is_a_model: bool = False
    """Whether it names one of the unit's models, as a sergeant does."""


class OptionSlot(NamedTuple):
    """One thing to decide about a unit. A list may name it before a colon."""

    id: str
    name: str
    options: tuple[Option, ...]
    typed: bool = False
    """Whether the player types what it holds. Its one option then stands for the slot itself."""
    counted: bool = False
    """Whether an option may be taken several times."""


class Vocabulary(NamedTuple):
    """What a list may say of one unit."""

    slots: tuple[OptionSlot, ...] = ()
    fixed: tuple[str, ...] = ()
    """What it always has. Other builders list that too."""
    size: int = 1
    """The usual number of models."""
    largest: int | None = None
    """With it, `size` is the smallest."""
    resizable: bool = False
    """Whether it may have any number of models."""
    write_in: bool = False
    """Whether the player gives its stats."""


class TypedIn(NamedTuple):
    """What a player typed into a slot."""

    name: str = ""
    price: Decimal | None = None
    stats: str = ""
    unpriced: bool = False
    """Whether a price is due, and missing."""


@dataclass(frozen=True)
class Word:
    """One mention of an option."""

    option: Option
    slot_name: str = ""
    """Where the list names its slot."""
    count: int | None = None
    """Where the list says how many. With 0, the slot is to be empty."""
    carriers: int = 1
    """The number of models that it is listed for."""
    in_name: bool = False
    """Whether it is part of the models' name, as in `Scout w/ Flamer`, so that it may be listed again."""
    plural: bool = False
    """Whether it is in the plural with no count, as in `with shields`, which is one for each model."""
    roll: int | None = None
    chosen: bool = False
    """Whether it was chosen where a roll was due."""
    typed: TypedIn | None = None


@dataclass(frozen=True)
class Draft:
    """What a list says of an entry, or of several that are alike."""

    name: str
    """The unit's."""
    count: int = 1
    size: int | None = None
    """Where it is not the usual one."""
    price: Decimal | None = None
    """Before options, for a unit whose price the game does not know."""
    words: tuple[Word, ...] = ()
    stats: tuple[tuple[str, str], ...] = ()
    """Of a write-in unit."""
    by_model: bool = False
    """Whether the words say what each model carries, so that one option may come up several times."""
    exact: bool = False
    """Whether Sortie wrote it, so that each word is one choice as it stands."""
