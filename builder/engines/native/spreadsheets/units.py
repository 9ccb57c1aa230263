"""What a spreadsheet says about a game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from builder.engines.native.spreadsheets.findings import Fault, Hint
from builder.model.card import Rule
from builder.model.values import Stats, match_key
from builder.model.wording import singular_of

Role = Literal[
    "name",
    "more-name",
    "cost",
    "cost-per-model",
    "faction",
    "category",
    "limit",
    "size",
    "extra-model",
    "weapons",
    "options",
    "abilities",
    "stat",
    "ignored",
]
SheetUse = Literal["units", "weapons", "abilities", "rules", "ignored"]

_WITH_A_VALUE = re.compile(r"(.{1,60}?) ?(?:\((.+)\)|(?<= )([+-]?[Dd]?\d\S*))")


class Option(NamedTuple):
    """One option in a cell. It names other options, weapons and abilities as they are written."""

    name: str
    price: Decimal | None = None
    """Its price; None where its cell gives none."""
    per_model: bool = False
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    default: bool = False
    leader: bool = False
    text: str = ""
    price_unknown: bool = False
    """Whether no price means that nobody knows it. A plain choice between things is free."""


class OptionGroup(NamedTuple):
    """Options that are chosen among, which become a slot."""

    name: str
    options: tuple[Option, ...]
    kind: Literal["one", "many"] = "many"
    most: int | None = None
    required: bool = False
    repeatable: bool = False
    army_max: int | None = None
    per_models: int | None = None
    bearer: str = ""
    """Who may take them, as in `The Sergeant may take`. Settled once the unit's whole row is read."""


def options_in(groups: Iterable[OptionGroup]) -> list[Option]:
    return [option for group in groups for option in group.options]


class Carried(NamedTuple):
    """A weapon that each model of a unit has."""

    name: str
    text: str = ""
    number: int = 1


class Description(NamedTuple):
    """A row of a sheet of weapons or of abilities."""

    name: str
    weapon: bool
    stats: Stats
    text: str = ""
    cost: Decimal | None = None
    faction: str = ""
    per_model: bool = False


class Descriptions(dict[tuple[str, str], Description]):
    """By the match keys of the faction, if it has one, and of the name."""

    def find(self, name: str, faction: str) -> Description | None:
        """`Claws` finds `Claw`, and `Claw` finds `Claws`."""
        if not self:
            return None
        spellings = match_key(name), name_key(name), f"{match_key(name)}s"
        keys = ((owner, each) for each in spellings for owner in (match_key(faction), ""))
        return next((self[each] for each in keys if each in self), None)

    def with_value(self, name: str, faction: str) -> tuple[Description | None, str]:
        """`Caster (2)` finds `Caster (X)`, or else `Caster`. Also returns what X stands for."""
        described = self.find(name, faction)
        if described or not self or not (parts := _WITH_A_VALUE.fullmatch(name)):
            return described, ""
        value = parts[2] or parts[3]
        if described := self.find(f"{parts[1]} X", faction):
            return described, value.removesuffix(described.name.rpartition("X")[2].rstrip(")"))
        return self.find(f"{parts[1]} N", faction) or self.find(parts[1], faction), ""

    def rule_text(self, name: str, faction: str) -> str:
        described, value = self.with_value(name, faction)
        if described is None or described.weapon:
            return ""
        return re.sub(r"\bX\b", lambda _: value or "X", described.text)


@dataclass(frozen=True)
class UnitRow:
    name: str
    cost: Decimal | None
    faction: str
    stats: Stats
    abilities: tuple[Rule, ...]
    line: int = field(compare=False)
    category: str = ""
    limit: str = ""
    size: int = 1
    max_size: int | None = None
    sizes: tuple[int, ...] = ()
    extra_model_cost: Decimal | None = None
    weapons: tuple[Carried, ...] = ()
    choices: tuple[OptionGroup, ...] = ()
    ability_values: dict[str, str] = field(default_factory=dict)
    """An ability's name to what its X stands for."""
    companions: tuple[tuple[int, str], ...] = ()
    """What its limits say that it needs, each after its column."""
    requires: tuple[str, ...] = ()
    """The names of the units that this comes to, of which an army needs one."""
    unread: tuple[str, ...] = ()
    sheet: str = field(default="", compare=False)

    def with_notes(self, *notes: str) -> "UnitRow":
        return replace(self, unread=(*self.unread, *notes)) if notes else self

    @property
    def is_a_squad(self) -> bool:
        return (self.max_size or self.size) > 1


@dataclass(frozen=True)
class UnitSheet:
    """A sheet's units, with what the workbook's further sheets add."""

    labels: tuple[str, ...]
    """The labels of its stats."""
    rows: tuple[UnitRow, ...]
    notices: tuple[str, ...] = ()
    """Every guess made in reading it."""
    left_out: tuple[str, ...] = ()
    """Those of the notices that name something which was not read."""
    faults: tuple[Fault, ...] = ()
    """With any, the rest is only what could be read, for a preview."""
    hints: tuple[Hint, ...] = ()
    descriptions: Descriptions = field(default_factory=Descriptions)
    category_limits: dict[tuple[str, str], str] = field(default_factory=dict)
    """The limits, by the faction, if the limit is for just one, and the category."""
    army_sizes: tuple[Decimal, ...] = ()
    unread: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each faction's army rules that are kept as notes."""


@lru_cache(maxsize=10_000)
def name_key(name: str) -> str:
    """A match key that a name shares with its plural."""
    return re.sub("mice$", "mouse", re.sub("men$", "man", match_key(singular_of(name))))
