"""A whole game, which mirrors its YAML key for key. keys.py says what a `Key` brings."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal

from builder.engines.native.items import Category, Faction, Gear, Slot, Unit
from builder.engines.native.keys import Key
from builder.model.army import Procedure
from builder.model.engine import FactionInfo, GameInfo
from builder.model.values import Stats, stat_samples
from builder.model.wording import Noun, plural_of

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
    entry_noun: Annotated[str, Key("What one entry is called; `unit`", "One entry is called")] = "unit"
    entry_plural: Annotated[
        str,
        Key(
            "Its plural. Without it, English rules apply, except to a word with letters that English lacks",
            "Several entries",
            "By English rules",
        ),
    ] = ""
    model_noun: Annotated[str, Key("What one of its figures is called; `model`", "One model is called")] = "model"
    model_plural: Annotated[str, Key("Its plural, likewise", "Several models", "By English rules")] = ""
    limits: Annotated[
        tuple[Decimal, ...], Key("The usual army sizes; `[100]`", "Usual army sizes", "None; or 100, 500")
    ] = (Decimal(100),)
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
        """A long value of each stat, in the game's order. One that shows a cost or a size gets three figures."""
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
