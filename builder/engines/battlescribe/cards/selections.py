"""One shape for the rosters of every format from 1.14 to 2.03."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from builder.model.card import Profile, Rule
from builder.model.markup import plain_value
from builder.model.values import ZERO, Stats

Costs = dict[str, Decimal]

_ENTITIES = {"quot": '"', "apos": "'", "lt": "<", "gt": ">", "amp": "&"}
_ESCAPED_TWICE = re.compile(rf"&({'|'.join(_ENTITIES)});")


@dataclass
class Selection:
    """A unit, a model or an upgrade. A force, and the roster itself, have the same parts."""

    name: str
    kind: str = ""
    custom_name: str = ""
    notes: str = ""
    number: int = 1
    """The total, already multiplied through its parents."""
    costs: Costs = field(default_factory=dict)
    """For the whole number, without the children."""
    role: str = ""
    keywords: list[str] = field(default_factory=list)
    faction: str = ""
    profiles: list[Profile] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    """These and the profiles hold their text as the data has it, with any markup."""
    children: list["Selection"] = field(default_factory=list)
    path: str = ""
    """The ids that lead to it in the game's data."""
    catalogue_id: str = ""
    within: "Selection | None" = field(default=None, compare=False, repr=False)
    """For a force, the one that holds it."""

    def walk(self) -> Iterator["Selection"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def total_costs(self) -> Costs:
        return summed([each.costs for each in self.walk()])


@dataclass
class ForeignRoster:
    name: str
    game: str
    stated: Costs
    limits: Costs
    forces: list[Selection]
    """Nested forces are flattened; each has its top-level selections as children. The first is the roster itself."""
    system_id: str
    cost_ids: dict[str, str]
    """Each cost type's id, by its name."""


def summed(all_costs: list[Costs]) -> Costs:
    totals: Costs = {}
    for costs in all_costs:
        for name, amount in costs.items():
            totals[name] = totals.get(name, ZERO) + amount
    return totals


def tidied(text: str, lines: bool = False) -> str:
    """The text without stray spaces. Only text of several lines keeps its markup."""
    if "&" in text:
        text = _ESCAPED_TWICE.sub(lambda match: _ENTITIES[match[1]], text)
    if not lines:
        text = plain_value(text)
    rows = (" ".join(row.split()) for row in text.split("\n"))
    return ("\n" if lines else " ").join(filter(None, rows))


def numbered_labels(pairs: list[tuple[str, str]]) -> Stats:
    """The pairs as stats. A label that comes again gets a number."""
    stats = dict(pairs)
    if len(stats) == len(pairs):
        return stats
    stats, seen = {}, Counter[str]()
    for label, value in pairs:
        seen[label] += 1
        stats[label if seen[label] == 1 else f"{label} {seen[label]}"] = value
    return stats
