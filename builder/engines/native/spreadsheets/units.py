"""What a spreadsheet says about a game, and the general words that help to read it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from builder.model.card import Rule
from builder.model.values import Stats, match_key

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


class Description(NamedTuple):
    """A row of a sheet of weapons or of abilities."""

    name: str
    weapon: bool
    stats: Stats
    text: str = ""
    cost: Decimal | None = None
    faction: str = ""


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
    weapons: tuple[Rule, ...] = ()
    choices: tuple[OptionGroup, ...] = ()
    sheet: str = field(default="", compare=False)
    """The name of its sheet; empty for the first sheet of units."""


@dataclass(frozen=True)
class UnitSheet:
    """A sheet's units, with what the workbook's further sheets add."""

    labels: tuple[str, ...]
    """The labels of its stats."""
    rows: tuple[UnitRow, ...]
    notices: tuple[str, ...] = ()
    """Every guess made in reading it."""
    descriptions: dict[tuple[str, str], Description] = field(default_factory=dict)
    """The descriptions, by the match keys of the faction, if it has one, and of the name."""
    category_limits: dict[tuple[str, str], str] = field(default_factory=dict)
    """The limits, by the faction, if the limit is for just one, and the category."""
    army_sizes: tuple[Decimal, ...] = ()

    def described(self, name: str, faction: str) -> Description | None:
        """`2x Claws` finds `Claw`."""
        if not self.descriptions:
            return None
        key = match_key(name)
        bare = match_key(re.sub(r"^\d+ ?[x×]? | ?[x×] ?\d+$", "", name))
        keys = ((owner, each) for each in (key, bare, bare.removesuffix("s")) for owner in (match_key(faction), ""))
        return next((self.descriptions[each] for each in keys if each in self.descriptions), None)


@dataclass(frozen=True)
class Vocabulary:
    """Mirrors unit_data/spreadsheets.yaml."""

    headings: dict[str, tuple[str, ...]]
    cost_words: tuple[str, ...]
    not_cost_words: tuple[str, ...]
    rule_headings: dict[str, tuple[str, ...]]
    doubtful_headings: dict[str, tuple[str, ...]]
    fewest: tuple[str, ...]
    most: tuple[str, ...]
    unique: tuple[str, ...]
    sheets: dict[str, tuple[str, ...]]
    weapon_headings: tuple[str, ...]
    text_headings: tuple[str, ...]
    army_sizes: tuple[str, ...]
    totals: tuple[str, ...]
    tracks: tuple[str, ...]


def is_among(text: str, words: Iterable[str]) -> bool:
    return match_key(text) in map(match_key, words)
