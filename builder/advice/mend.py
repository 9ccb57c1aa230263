"""Mend: the remedies for an army's errors."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from builder.advice.moves import moves_for
from builder.advice.search import never_stop
from builder.model.army import Army, Problem
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster

_MOST_TRIED = 12


class Remedy(NamedTuple):
    sentence: str
    roster: BaseRoster
    removes: bool = False
    """Whether it takes a unit out of the army."""


class Mended(NamedTuple):
    roster: BaseRoster
    steps: tuple[str, ...]
    """A sentence for each change."""
    left: tuple[Problem, ...]
    """The errors that it could not mend."""


def remedies(engine: AnyEngine, roster: BaseRoster, problem: Problem, most: int = 5) -> list[Remedy]:
    """The ways to end one of the roster's problems, the plainest first. Those that remove a unit come last."""
    army = engine.resolve(roster)
    moves = islice(moves_for(engine, army, problem), _MOST_TRIED)
    tried = (Remedy(move.sentence, move.make(), move.removes) for move in moves)
    return list(
        islice((each for each in tried if len(_errors(engine.resolve(each.roster))) < len(_errors(army))), most)
    )


def mend_all(engine: AnyEngine, roster: BaseRoster, may_stop: Callable[[], None] = never_stop) -> Mended:
    """Takes the first remedy of each error, but never one that removes a unit."""
    steps: list[str] = []
    while True:
        may_stop()
        errors = _errors(engine.resolve(roster))
        found = (each for error in errors for each in remedies(engine, roster, error, 1) if not each.removes)
        if (remedy := next(found, None)) is None:
            return Mended(roster, tuple(steps), errors)
        roster = remedy.roster
        steps.append(remedy.sentence)


def _errors(army: Army) -> tuple[Problem, ...]:
    return tuple(problem for problem in army.problems if problem.severity == "error")
