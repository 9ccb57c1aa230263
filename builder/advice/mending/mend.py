"""Mend: the remedies for an army's errors."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from builder.advice.mending.moves import ENTRY, Move, removal, removals
from builder.advice.mending.plain_taste import PlainTaste
from builder.advice.mending.trials import Trial, Trials, key_of
from builder.model.army import Army, Problem
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster

_MOST_TRIES = 150
"""For one error."""
_MOST_OFFERED, _MOST_COMPARED = 5, 3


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


def remedies(
    engine: AnyEngine, roster: BaseRoster, problem: Problem, may_stop: Callable[[], None] = lambda: None
) -> list[Remedy]:
    """The ways to end one of the roster's errors, the plainest first. Those that remove a unit come last."""
    trials, key, army = Trials(engine, PlainTaste(engine), may_stop), key_of(problem), engine.resolve(roster)
    start = trials.start(roster)
    if key not in start.faults:
        return []

    def remedy(trial: Trial, removes: bool = False) -> Remedy:
        return Remedy(" ".join(sentences(trial.moves, army, engine.resolve(trial.roster))), trial.roster, removes)

    keeping = [remedy(each) for each in _ways(trials, start, key, _MOST_OFFERED)]
    after = ((move, trials.start(move.make())) for move in islice(removals(engine, army, problem), _MOST_OFFERED))
    removing = [
        remedy(trial._replace(moves=(move,)), removes=not army.card(move.tag).is_setting)
        for move, trial in after
        if trial.size(key) < start.size(key)
    ]
    return [*keeping[: max(_MOST_OFFERED - len(removing), 1)], *removing][:_MOST_OFFERED]


def mend_all(
    engine: AnyEngine,
    roster: BaseRoster,
    may_stop: Callable[[], None] = lambda: None,
    only: Callable[[Problem], bool] = lambda _: True,
) -> Mended:
    """Takes the plainest remedy of each error, but never one that removes a unit."""
    trials = Trials(engine, PlainTaste(engine), may_stop)
    army, trial, tried = engine.resolve(roster), trials.start(roster), set[Hashable]()
    settings = {card.tag: card for card in army.cards if card.is_setting}
    for _ in range(2):  # one remedy may open the way to another
        while waiting := [key for key, fault in trial.faults.items() if key not in tried and only(fault.problem)]:
            key = min(waiting, key=lambda each: not trial.faults[each].problem.tag)
            tried.add(key)
            if ways := _ways(trials, trial, key, _MOST_COMPARED):
                trial = ways[0]
            elif (tag := trial.faults[key].problem.tag) in settings:
                trial = trials.attempt(trial, removal(trial.roster, settings[tag]), 0) or trial
        if not trial.moves:
            break
        tried.clear()
    steps = sentences(trial.moves, army, engine.resolve(trial.roster))
    return Mended(trial.roster if steps else roster, steps, tuple(fault.problem for fault in trial.faults.values()))


def sentences(moves: tuple[Move, ...], before: Army, after: Army) -> tuple[str, ...]:
    cards = {card.tag: card for card in (*after.cards, *before.cards)}
    titles = {tag: f"{tag} {card.name}" if card.on_the_table else f"“{card.name}”" for tag, card in cards.items()}
    told = (move.words.replace(ENTRY, titles.get(move.tag, move.tag)) for move in moves)
    runs = ((sentence, len(list(same))) for sentence, same in groupby(told))
    return tuple(sentence if times == 1 else f"{sentence[:-1]}, {times} times." for sentence, times in runs)


def _ways(trials: Trials, start: Trial, key: Hashable, most: int) -> list[Trial]:
    """Those that end a fault, by how little they change the army. An entry is mended even if that passes the limit."""
    for lenient in (False, True) if start.faults[key].problem.tag else (False,):
        trials.tries_left, trials.may_pass_the_limit = _MOST_TRIES, lenient
        if found := list(islice(_ending(trials, start, key), most)):
            return sorted(found, key=lambda each: (len(each.moves), abs(each.army.total - start.army.total)))
    return []


def _ending(trials: Trials, start: Trial, key: Hashable) -> Iterator[Trial]:
    seen: list[BaseRoster] = []
    for step in trials.steps(start, key):
        trial = trials.finished(step, key)
        if key not in trial.faults and trial.roster not in seen:
            seen.append(trial.roster)
            yield trial
