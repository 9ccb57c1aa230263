"""Suggestions for a native game that is not installed."""

from builder.advice import finish
from tests.armies import engine_of


def suggest(roster, game, wishes):
    return finish.suggest(engine_of(game), roster, wishes)
