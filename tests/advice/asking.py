"""Suggestions for a native game that is not installed."""

from builder.advice import finish
from tests.armies import engine_of


def suggest(roster, game, wishes):
    return finish.suggest(engine_of(game), roster, wishes)


def completed(roster, game, suggestion, seed=None):
    return finish.completed(engine_of(game), roster, suggestion.addition, finish.Wishes(seed=seed))
