"""What the player chose, by id."""

from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby

from builder.engines.native.game import Measure
from builder.model.card import Card
from builder.model.drafts import Draft, Option, TypedIn, Word
from builder.model.roster import BaseEntry, BaseRoster, Terms
from builder.model.values import ZERO, Stats


@dataclass(frozen=True)
class Choice:
    """One pick in a slot: an option by id, or what the player typed."""

    slot: str
    option: str = ""
    count: int = 1
    roll: int | None = None
    name: str = ""
    price: Decimal | None = None
    stats: str = ""


@dataclass(frozen=True)
class Entry(BaseEntry):
    """One unit in a roster, with what was chosen for it."""

    size: int | None = None
    choices: tuple[Choice, ...] = ()
    price: Decimal | None = None
    """Typed by the player, for a unit whose price the game does not know."""
    stats: Stats = field(default_factory=dict)
    """Typed by the player, for a write-in unit."""
    last_known: Card | None = None
    """Kept once the unit has left the game's data."""

    def choices_in(self, slot: str) -> tuple[Choice, ...]:
        return tuple(choice for choice in self.choices if choice.slot == slot)

    def as_draft(self, card: Card) -> Draft:
        words = []
        for slot, picks in groupby(card.picks, lambda pick: pick.slot):
            # A default is the game's doing, and has no choice to go with it.
            for pick, choice in zip(picks, self.choices_in(slot), strict=False):
                typed = TypedIn(choice.name, choice.price, choice.stats, unpriced=pick.cost is None)
                word = Word(
                    Option(slot, choice.option or slot, pick.name),
                    pick.slot_name,
                    pick.count if pick.count > 1 else None,
                    roll=pick.roll if pick.source == "rolled" else None,
                    chosen=pick.source == "chosen",
                    typed=typed if pick.source == "typed" else None,
                )
                words.append(word)
        price = self.price if card.write_in else None
        return Draft(card.unit_name, 1, self.size, price, tuple(words), tuple(self.stats.items()), exact=True)


@dataclass(frozen=True)
class Roster(BaseRoster):
    """What the player chose in a game that is written as YAML."""

    engine = "native"

    measure: Measure = "points"
    leeway: Decimal = ZERO
    allies: bool = False
    cost_per_entry: bool = False
    """Pays a unit's cost once, in a game that normally pays it for each model."""
    by_the_book: bool = False
    """Leaves house rules out, for this player and for whoever is sent the army."""
    entries: tuple[Entry, ...] = ()

    @property
    def terms(self) -> Terms:
        return Terms(self.leeway, self.allies, self.cost_per_entry, self.by_the_book)

    def entry(self, tag: str) -> Entry:
        return next(entry for entry in self.entries if entry.tag == tag)
