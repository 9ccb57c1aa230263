"""A player's changes to a game, kept apart from the book so that they outlive a new edition of its data."""

from dataclasses import dataclass, field
from typing import Literal

from builder.engines.native.game import Game
from builder.engines.native.items import Category, Faction, Gear, Slot, Unit

Kind = Literal["units", "weapons", "abilities", "options", "slots", "categories", "factions", "game"]
Item = Unit | Gear | Slot | Category | Faction | Game

NOUNS: dict[Kind, str] = {
    "units": "unit",
    "weapons": "weapon",
    "abilities": "ability",
    "options": "option",
    "slots": "slot",
    "categories": "category",
    "factions": "faction",
}
"""The kinds of item that can be added and hidden."""
RECORDS: dict[Kind, type] = {
    "units": Unit,
    "weapons": Gear,
    "abilities": Gear,
    "options": Gear,
    "slots": Slot,
    "categories": Category,
    "factions": Faction,
    "game": Game,
}
GEAR_KINDS: tuple[Kind, ...] = ("weapons", "abilities", "options")

HIDDEN = "hidden"
"""The field that takes an item out of the game."""
YES = "yes"
"""The value of a hidden item, and of a list's member. Its opposite is empty."""


@dataclass(frozen=True)
class Place:
    """One value of one item; without a field, the whole item."""

    kind: Kind
    id: str
    field: str = ""
    key: str = ""
    """Which stat, which price or which member of a list."""

    def at(self, field: str = "", key: str = "") -> "Place":
        return Place(self.kind, self.id, field, key)


@dataclass(frozen=True)
class Amendment:
    place: Place
    value: str = ""


@dataclass(frozen=True)
class HouseRules:
    """Amendments to the book's items, then the items that the player added, by id."""

    game: str
    amendments: tuple[Amendment, ...] = ()
    units: dict[str, Unit] = field(default_factory=dict)
    weapons: dict[str, Gear] = field(default_factory=dict)
    abilities: dict[str, Gear] = field(default_factory=dict)
    options: dict[str, Gear] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    categories: dict[str, Category] = field(default_factory=dict)
    factions: dict[str, Faction] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.amendments) + sum(len(items_of(self, kind)) for kind in NOUNS)


def items_of(source: Game | HouseRules, kind: Kind) -> dict[str, Item]:
    if kind == "game":  # the one item of its kind
        return {kind: source} if isinstance(source, Game) else {}
    items: dict[str, Item] = getattr(source, kind)
    return items
