"""A table with one row for each unit, and the general words that turn it into a game."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from builder.model.card import Rule
from builder.model.values import Stats

Role = Literal["name", "cost", "faction", "abilities", "stat", "ignored"]


@dataclass(frozen=True)
class UnitRow:
    name: str
    cost: Decimal | None
    faction: str
    stats: Stats
    abilities: tuple[Rule, ...]
    line: int = field(compare=False)


@dataclass(frozen=True)
class UnitTable:
    labels: tuple[str, ...]
    """Of its stats."""
    rows: tuple[UnitRow, ...]
    notices: tuple[str, ...] = ()
    """Every guess made in reading it."""


@dataclass(frozen=True)
class Vocabulary:
    """Mirrors unit_data/spreadsheets.yaml."""

    headings: dict[str, tuple[str, ...]]
    totals: tuple[str, ...]
    tracks: tuple[str, ...]
