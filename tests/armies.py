"""Quick ways to make armies of the shipped games."""

from dataclasses import replace
from functools import cache

from builder.engines.native import edits
from builder.engines.native.engine import NativeEngine
from builder.engines.native.reading.game_files import read_game
from builder.engines.native.resolve import resolve
from builder.workflows.games.native_shelf import SHIPPED
from builder.workflows.games.typed_memory import TypedMemory

GAMES = ("starcraft", "starmarines", "sci-fight")


@cache
def shipped(game_id):
    return read_game(SHIPPED / game_id)


def roster_of(game, *unit_ids, **settings):
    roster = replace(edits.new_roster(game, unit_ids[0].partition("/")[0] if unit_ids else ""), **settings)
    for unit_id in unit_ids:
        roster = edits.add(roster, game.units[unit_id])
    return roster


def army_of(game_id, *unit_ids, **settings):
    game = shipped(game_id)
    return resolve(roster_of(game, *unit_ids, **settings), game)


def engine_of(game):
    return NativeEngine(game, TypedMemory())
