"""What may be chosen. These classes mirror a game's YAML key for key; docs/own-games.md is the reference."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Literal

from builder.model.army import Procedure
from builder.model.engine import FactionInfo, GameInfo
from builder.model.values import ZERO, Change, Effects, Stats, stat_samples
from builder.model.wording import Noun, plural_of

ANY_FACTION = "any"
"""The faction part of a write-in unit's id."""

GEAR_TIES = ("needs", "requires", "excludes", "replaces")
"""The fields in which gear names other gear."""

Measure = Literal["points", "entries", "models"]


@dataclass(frozen=True)
class StatSpec:
    """A column of the game's stat line."""

    label: str
    name: str = ""
    shows: Literal["", "cost", "size"] = ""
    """Repeats the unit's cost or size, so that the figure is written once."""
    listed: bool = True
    """Whether the stat is a column where units are listed."""


@dataclass(frozen=True)
class TrackSpec:
    """Which stat gives a card's boxes to cross off."""

    label: str
    stat: str = ""
    """The stat that holds the total. Without one, the track counts models."""
    step: int = 1
    per_model: bool = False
    """Whether the stat is that of each model, and not of the whole entry."""


@dataclass(frozen=True)
class Gear:
    """A weapon, an ability, or another option that a slot offers."""

    name: str
    id: str = ""
    text: str = ""
    stats: Stats = field(default_factory=dict)
    cost: Decimal | None = ZERO
    """Paid when it is picked in a slot."""
    per_model: bool = False
    """Whether its cost is paid for each of the unit's models."""
    sets: Stats = field(default_factory=dict)
    """Stats that it gives its unit."""
    needs: tuple[str, ...] = ()
    """It is of no use without one of these."""
    requires: tuple[str, ...] = ()
    """It is not allowed without one of these."""
    excludes: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    """What the models that take it give up."""
    leader: bool = False
    """Whether taking it makes one of the models the unit's leader, who goes by its name."""
    effects: Effects = field(default_factory=dict)
    ruling: str = ""
    house_rules: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Slot:
    """One thing to decide about an entry, such as its weapon."""

    name: str
    id: str = ""
    kind: Literal["one", "many", "roll", "typed"] = "one"
    options: tuple[str, ...] = ()
    asks: tuple[Literal["name", "price", "stats"], ...] = ("name", "price", "stats")
    """What the player fills in, in a typed slot."""
    required: bool = False
    most: int | None = None
    """How many picks a slot of many allows."""
    per_models: int | None = None
    """With it, `most` is for each so many models of the entry."""
    repeatable: bool = False
    carried_by: Literal["", "one", "rest", "all"] = ""
    """`one`: each pick arms one model. `rest`: the models left over. Prices for `rest` and `all` follow the size."""
    army_max: int | None = None
    hint: str = ""
    effects: Effects = field(default_factory=dict)
    ruling: str = ""

    @property
    def counted(self) -> bool:
        """Whether a slot of many may hold one option several times."""
        return self.repeatable or self.carried_by == "one"

    @property
    def arms_single_models(self) -> bool:
        """Whether each pick is for one model, and not for the whole unit."""
        return self.carried_by == "one" or (not self.carried_by and bool(self.per_models or self.repeatable))

    def most_for(self, size: int) -> int | None:
        return self.most * (size // self.per_models) if self.most and self.per_models else self.most


@dataclass(frozen=True)
class Category:
    """A kind of unit that an army may have only so much of."""

    name: str
    id: str = ""
    limit: str = ""
    """As army_rules.bounds reads it."""


@dataclass(frozen=True)
class Unit:
    """What a faction can field, before any choice is made."""

    name: str
    id: str = ""
    cost: Decimal | None = None
    size: int = 1
    max_size: int | None = None
    """With it, `size` is the smallest, and `cost` is for that."""
    sizes: tuple[int, ...] = ()
    """With them, no other size between the smallest and the largest is allowed."""
    extra_model_cost: Decimal | None = None
    category: str = ""
    limit: str = ""
    """How many an army may hold, as army_rules.bounds reads it."""
    section: str = ""
    symbol: str = ""
    tag: str = ""
    stats: Stats = field(default_factory=dict)
    weapons: tuple[str, ...] = ()
    weapon_counts: dict[str, int] = field(default_factory=dict)
    """Weapon to how many of it each model carries, where that is more than one."""
    abilities: tuple[str, ...] = ()
    ability_values: dict[str, str] = field(default_factory=dict)
    """Ability to what the X in its name and its text stands for."""
    unread: tuple[str, ...] = ()
    """What its author wrote and Sortie cannot apply. It is printed, and leaves an army unconfirmed."""
    slots: tuple[str, ...] = ()
    defaults: dict[str, str] = field(default_factory=dict)
    """Slot to the option that applies until another is picked."""
    prices: dict[str, Decimal] = field(default_factory=dict)
    """Option to this unit's own price for it."""
    rolls: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Slot to the option that each face of the die gives."""
    typical: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Slot to the fewest and the most picks that draw no warning."""
    usual: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Slot to the options that draw no warning."""
    ruling: str = ""
    house_rules: tuple[Change, ...] = ()

    @property
    def faction_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def allowed_sizes(self) -> Sequence[int]:
        span = range(self.size, (self.max_size or self.size) + 1)
        return [size for size in span if size in (span[0], span[-1], *self.sizes)] if self.sizes else span

    @property
    def write_in(self) -> bool:
        """Whether the player supplies its price and stats. It joins any faction."""
        return self.faction_id == ANY_FACTION


@dataclass(frozen=True)
class Faction:
    """A side of the game, with its units."""

    name: str
    id: str = ""
    colour: str = "#44546a"
    emblem: str = "shield"
    order: int = 0
    ruling: str = ""
    limits: dict[str, str] = field(default_factory=dict)
    """Category to the limit that it has here, in place of its usual one."""
    unread: tuple[str, ...] = ()
    """Army rules that its author wrote and Sortie cannot apply. They leave an army unconfirmed."""
    units: dict[str, Unit] = field(default_factory=dict)


@dataclass(frozen=True)
class Topic:
    """A section of the quick reference."""

    title: str
    lines: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    """Weapons to set out as a table."""


@dataclass(frozen=True)
class Game:
    """A game's YAML, field for field."""

    name: str
    id: str = ""
    title: str = ""
    blurb: str = ""
    credits: str = ""
    entry_noun: str = "unit"
    entry_plural: str = ""
    model_noun: str = "model"
    model_plural: str = ""
    limits: tuple[Decimal, ...] = (Decimal(100),)
    measures: tuple[Measure, ...] = ("points",)
    unofficial_points: bool = False
    cost_per_model: bool = False
    """Whether a unit's cost is paid once for each of its models."""
    resizable: bool = False
    stats: tuple[StatSpec, ...] = ()
    track: TrackSpec | None = None
    procedure: Procedure = field(default_factory=Procedure)
    cards: str = "general"
    counters: str = "general"
    rulings: tuple[str, ...] = ()
    categories: dict[str, Category] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    write_ins: dict[str, Unit] = field(default_factory=dict)
    weapons: dict[str, Gear] = field(default_factory=dict)
    abilities: dict[str, Gear] = field(default_factory=dict)
    options: dict[str, Gear] = field(default_factory=dict)
    factions: dict[str, Faction] = field(default_factory=dict)
    reference: tuple[Topic, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "entry_noun", Noun(self.entry_noun, self.entry_plural))
        object.__setattr__(self, "model_noun", Noun(self.model_noun, self.model_plural))

    @cached_property
    def units(self) -> dict[str, Unit]:
        """Every unit by its permanent id, `faction/unit`; write-ins come last."""
        listed = [unit for faction in self.factions.values() for unit in faction.units.values()]
        return {unit.id: unit for unit in (*listed, *self.write_ins.values())}

    @property
    def unit_count(self) -> int:
        """Write-ins are not counted."""
        return len(self.units) - len(self.write_ins)

    @property
    def info(self) -> GameInfo:
        factions = tuple(FactionInfo(each.id, each.name, each.colour, each.emblem) for each in self.factions.values())
        measures = tuple(map(self.measure_noun, self.measures))
        return GameInfo(
            self.id, self.name, factions, self.unit_count, self.blurb, self.credits, self.limits, self.title, measures
        )

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return self.weapons | self.abilities | self.options

    @cached_property
    def stat_samples(self) -> Stats:
        """In the game's order. A stat that shows a cost or a size is given room for three figures."""
        samples = stat_samples([unit.stats for unit in self.units.values() if not unit.write_in])
        return {
            spec.label: samples.get(spec.label, "100") for spec in self.stats if spec.shows or spec.label in samples
        }

    @cached_property
    def units_by_limit(self) -> dict[str, list[Unit]]:
        units: dict[str, list[Unit]] = {}
        for unit in self.units.values():
            units.setdefault(unit.limit, []).append(unit)
        return units

    @cached_property
    def fielded_categories(self) -> set[tuple[str, str]]:
        """Each faction's id, paired with every category that it has a unit of."""
        return {(unit.faction_id, unit.category) for unit in self.units.values() if unit.category}

    def measure_noun(self, measure: Measure) -> str:
        return {"points": "point", "entries": self.entry_noun, "models": self.model_noun}[measure]

    def measure_name(self, measure: Measure) -> str:
        return plural_of(self.measure_noun(measure))
