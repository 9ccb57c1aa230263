"""The way round the seam, for what only native games have: house rules, own games and odds.

import-linter names the modules that may use it.
"""

from typing import cast

from builder.engines.native.game import Game
from builder.engines.native.roster import Roster
from builder.model.errors import SortieError
from builder.workflows.games.library import Library
from builder.workflows.games.native_shelf import NativeShelf


def native_games(library: Library) -> NativeShelf:
    return cast(NativeShelf, library.shelves[Roster.engine])


def native_game(library: Library, name: str) -> Game:
    """A game by the name that a player types, with its house rules."""
    about = library.find(name).about
    if (game := native_games(library).game(about.id)) is None:
        raise SortieError(f"this can be done only for a game that comes with Sortie or is your own, not {about.name}")
    return game
