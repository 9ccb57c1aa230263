"""Tries moves on an army, and keeps only those that leave no error new or worse."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from builder.advice.mending.moves import Move, moves_for
from builder.advice.mending.plain_taste import PlainTaste
from builder.model.army import Army, Problem, roster_of
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster
from builder.model.values import ZERO

_DEEPEST = 2
"""A move may cause an error whose remedy causes another, and no more."""
_MOST_MOVES = (4, 8, 60)
"""How many are tried for one error, by how deep its remedy may still go."""


class Fault(NamedTuple):
    problem: Problem
    size: Decimal
    """How far the army is from being rid of it."""


class Trial(NamedTuple):
    """An army as the engine's `audit` gives it, and the moves that led there."""

    army: Army
    faults: dict[Hashable, Fault]
    moves: tuple[Move, ...] = ()

    @property
    def roster(self) -> BaseRoster:
        return roster_of(self.army)

    def size(self, key: Hashable) -> Decimal:
        return self.faults[key].size if key in self.faults else ZERO


class Trials:
    def __init__(
        self,
        engine: AnyEngine,
        taste: PlainTaste,
        may_stop: Callable[[], None],
        allows: Callable[[Army], bool] = lambda _: True,
    ) -> None:
        self._engine, self._taste, self._may_stop, self._allows = engine, taste, may_stop, allows
        self.tries_left = 0
        """Set by the caller. When they run out, no more is found."""
        self.may_pass_the_limit = False
        self.last_obstacle = ""
        """The error for which a move was last given up."""

    def start(self, roster: BaseRoster) -> Trial:
        army = self._engine.audit(roster)
        return Trial(army, faults_of(army))

    def steps(
        self, trial: Trial, key: Hashable, moves: Iterable[Move] | None = None, depth: int = _DEEPEST
    ) -> Iterator[Trial]:
        """The ways to make one fault smaller. A size of battle is chosen to suit the limit, which it would reset."""
        if moves is None:
            moves = moves_for(self._engine, trial.army, trial.faults[key].problem, self._taste, widely=True)
        resized = []
        for move in islice(moves, _MOST_MOVES[depth]):
            if self.tries_left <= 0:
                break
            after = self._made(trial, move)
            if after and move.prepares and after.size(key) >= trial.size(key):
                after = self._followed_up(after, key, depth)
            if after is None or after.size(key) >= trial.size(key):
                continue
            if after.roster.limit != trial.roster.limit:
                resized.append(after)
            elif (after := self._settled(after, trial, depth)) and after.size(key) < trial.size(key):
                yield after
        limit = trial.roster.limit
        for after in sorted(resized, key=lambda each: _fit(each.roster.limit or ZERO, limit or ZERO)):
            if limit is not None:
                after = self.start(replace(after.roster, limit=limit))._replace(moves=after.moves)
            if (settled := self._settled(after, trial, depth)) and settled.size(key) < trial.size(key):
                yield settled

    def finished(self, trial: Trial, key: Hashable) -> Trial:
        """The army with the fault made as small as it can be."""
        while key in trial.faults and (after := next(self.steps(trial, key), None)):
            trial = after
        return trial

    def attempt(self, trial: Trial, move: Move, depth: int = _DEEPEST) -> Trial | None:
        """The army after a move and the mending of all that it broke; None if that cannot be mended."""
        after = self._made(trial, move)
        return after and self._settled(after, trial, depth)

    def _made(self, trial: Trial, move: Move) -> Trial | None:
        self._may_stop()
        self.tries_left -= 1
        roster = move.make()
        if roster == trial.roster or not self._allows((after := self.start(roster)).army):
            return None
        return after._replace(moves=(*trial.moves, move))

    def _followed_up(self, trial: Trial, key: Hashable, depth: int) -> Trial | None:
        if not depth:
            return None
        moves = moves_for(self._engine, trial.army, trial.faults[key].problem, self._taste)
        return next(self.steps(trial, key, (move for move in moves if move.tag), depth - 1), None)

    def _settled(self, trial: Trial, before: Trial, depth: int) -> Trial | None:
        """Mends what the last move broke, but not by setting the same control again."""
        cause = trial.moves[-1]
        while worse := [key for key in trial.faults if trial.size(key) > before.size(key) and self._counts(trial, key)]:
            moves = moves_for(self._engine, trial.army, trial.faults[worse[0]].problem, self._taste)
            others = (each for each in moves if not each.tag or (each.tag, each.control) != (cause.tag, cause.control))
            after = next(self.steps(trial, worse[0], others, depth - 1), None) if depth else None
            if after is None:
                self.last_obstacle = trial.faults[worse[0]].problem.message
                return None
            trial = after
        return trial

    def _counts(self, trial: Trial, key: Hashable) -> bool:
        return not (self.may_pass_the_limit and _is_general(trial.faults[key].problem) and _excess(trial.army))


def faults_of(army: Army) -> dict[Hashable, Fault]:
    faults: dict[Hashable, Fault] = {}
    for problem in army.problems:
        if problem.severity == "error":
            key, size = key_of(problem), _size(problem, army)
            faults[key] = Fault(faults[key].problem, faults[key].size + size) if key in faults else Fault(problem, size)
    return faults


def key_of(problem: Problem) -> Hashable:
    """What stays the same about a problem while its figures change."""
    if quota := problem.quota:
        return quota.subject, quota.tag, quota.cost, quota.exceeded
    return problem.tag, re.sub(r"[\d.,]+", "", problem.message)


def _size(problem: Problem, army: Army) -> Decimal:
    if quota := problem.quota:
        return quota.lacking or (abs(quota.room or ZERO) if quota.exceeded else Decimal(1))
    return 1 + _excess(army) if _is_general(problem) else Decimal(1)


def _fit(size: Decimal, limit: Decimal) -> tuple[bool, Decimal]:
    return size < limit, abs(size - limit)


def _is_general(problem: Problem) -> bool:
    """Whether it is about the army as a whole and has no quota, as being over the limit is."""
    return not problem.tag and not problem.quota


def _excess(army: Army) -> Decimal:
    return sum((max(army.totals.get(name, ZERO) - limit, ZERO) for name, limit in army.limits.items()), ZERO)
