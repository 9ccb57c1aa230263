"""What a player asks of Finish my army, and what it answers."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from random import Random
from typing import NamedTuple

from builder.advice.goals import Addition, Goal, Scoring, StatGoal, random_scoring, scoring_of
from builder.model.army import Army
from builder.model.collection import Owned
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.model.values import ZERO

NOT_EXHAUSTIVE = "There are too many armies to try them all: these are good, but a better one may exist."


class NoLimitError(SortieError):
    """The player must say how large the army is to be."""


@dataclass(frozen=True)
class Wishes:
    goal: Goal | StatGoal | None = None
    """None for the game's first."""
    opponent: Army | None = None
    seed: int | None = None
    """Asks for one random army, in place of a goal."""
    on_the_limit: bool = False
    near: Decimal = ZERO
    """Armies this close to the limit count as on it, and are ranked by the goal alone."""
    equip: bool = False
    owned: Owned | None = None
    most: int = 10
    afresh: bool = False
    """Whether to start from an empty army."""

    def scoring(self, engine: AnyEngine, start: BaseRoster) -> Scoring:
        return scoring_of(self.goal, engine, start, self.opponent) if self.seed is None else random_scoring(self.seed)

    def with_rolls(self, engine: AnyEngine, start: BaseRoster, finished: BaseRoster) -> BaseRoster:
        """A random army has the rolls of its new entries made as well."""
        if engine.dice is None or self.seed is None:
            return finished
        new = {entry.tag for entry in finished.entries[len(start.entries) :]}
        rolled: BaseRoster = engine.dice.rolled(finished, new, Random(self.seed))
        return rolled


class Suggestion(NamedTuple):
    addition: Addition
    total: Decimal
    """Of the whole army."""
    why: str
    roster: BaseRoster
    """The whole army, which the engine has found legal."""

    @property
    def summary(self) -> str:
        return ", ".join(_one_unit(list(kits)) for _, kits in groupby(self.addition, lambda each: each[0].offer.id))


class Suggestions(NamedTuple):
    found: list[Suggestion]
    exact: bool
    """Whether every army was weighed, so that none is better than these."""
    more: bool
    notes: list[str]


def gap_of(army: Army) -> Decimal:
    """What is left to spend. Raises when that is nothing."""
    if army.limit is None:
        raise NoLimitError("this army has no limit to reach; set one first")
    if army.total >= army.limit:
        raise SortieError(f"no army fits: there is nothing left to spend, at {army.total_text}")
    return army.limit - army.total


def _one_unit(kits: Addition) -> str:
    kit, copies = kits[0][0], sum(copies for _, copies in kits)
    if len({each.options for each, _ in kits}) == 1:
        return f"{copies}× {kit.name}" if copies > 1 else kit.name
    parts = [f"{count} with {each.options}" if each.options else f"{count} plain" for each, count in kits]
    return f"{copies}× {kit.offer.name} ({', '.join(parts)})"
