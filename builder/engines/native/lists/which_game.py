"""Decides which game a list is for."""

from typing import Protocol

from builder.engines.native.game import Game
from builder.engines.native.lists.doubts import Doubt, Queries, brief
from builder.engines.native.lists.headers import header_of, names_game, title_parts
from builder.engines.native.lists.matching import UnitIndex
from builder.exports.lists.escapes import value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import barest, is_prose, readings
from builder.model import names
from builder.model.errors import SortieError, near_matches

_LINES_SAMPLED = 100


class Games(Protocol):
    def find(self, name: str) -> Game: ...
    def games(self) -> list[Game]: ...


def which_game(lines: list[Line], games: Games, queries: Queries) -> Game:
    """A `Game:` header costs the reading of that one game; without it, every game is tried."""
    stated = [
        (line, value_of(value)) for line in lines for kind, value in [header_of(line)] if kind == "game" and value
    ]
    if stated:
        game = _named(*stated[0], games, queries)
        for line, name in stated[1:]:
            if name != stated[0][1] and not names_game(name, game):
                raise SortieError("a second game is named here; a list holds one army", queries.file, line.number)
        return game

    installed = games.games()
    scores = {game.id: _score(lines[:_LINES_SAMPLED], game) for game in installed}
    best = max(scores.values(), default=())
    if not any(best):
        cause = "is not an army that Sortie can read: no line names a unit of an installed game"
        raise SortieError(cause, queries.file)
    tied = [game for game in installed if scores[game.id] == best]
    if len(tied) == 1:
        return tied[0]
    cause = "the list fits more than one game and has no 'Game:' line"
    return _picked(Doubt(lines[0].number, "Game", cause, _labels(tied), _labels(installed), False), installed, queries)


def _named(line: Line, name: str, games: Games, queries: Queries) -> Game:
    try:
        return games.find(name)
    except SortieError as error:
        if error.file:  # the game is installed, but broken
            raise
    installed = games.games()
    near = near_matches(name, (game.name for game in installed))
    likely = _labels([game for game in installed if game.name in near])
    cause = f"no installed game is called '{brief(name)}'"
    return _picked(Doubt(line.number, name, cause, likely, _labels(installed), False), installed, queries)


def _picked(doubt: Doubt, installed: list[Game], queries: Queries) -> Game:
    answer = queries.ask(doubt)
    return next(game for game in installed if game.id == answer)


def _score(lines: list[Line], game: Game) -> tuple[int, ...]:
    """The evidence for a game, the weightiest first: its units, its name, its factions, misspelt units."""
    index = UnitIndex(game)
    units = factions = near = 0
    for line in (line for line in lines if not is_prose(line.text)):
        kind, value = header_of(line)
        parts = title_parts(value if kind else line.text)[:8]
        words = line.text.split()[:8] if line is lines[0] else []
        factions += any(names.matching(part, game.factions.values()) for part in (*parts, *words))
        if not kind and any(map(index.find, (line.text, *parts, line.text.partition(" with ")[0]))):
            units += 1
        elif not kind and not units:
            near += index.resembles(value_of(barest(readings(line.text)).core))
    titled = any(names_game(part, game) for line in lines[:3] for part in (line.text, *title_parts(line.text)))
    return units, titled, factions, 0 if units else near


def _labels(games: list[Game]) -> dict[str, str]:
    return {game.id: game.name for game in games}
