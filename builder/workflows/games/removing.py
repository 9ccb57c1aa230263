"""Removes a game that the player added. Its armies still open, as they were saved."""

import shutil

from builder.storage.files import failing_as
from builder.workflows.games.folders import is_shipped, replaced_place
from builder.workflows.games.library import Library
from builder.workflows.home import locked_home


def removable_games(library: Library) -> dict[str, str]:
    """The names of the games that the player added, by id. One that cannot be read goes by its id."""
    names = {game.id: game.name for game in library.listed()}
    ids = [each for shelf in library.shelves.values() for each in shelf.ids() if not is_shipped(each)]
    games = {each: names.get(each, each) for each in ids}
    return dict(sorted(games.items(), key=lambda game: game[1].casefold()))


def remove_game(game_id: str, library: Library) -> None:
    """Moves its files to `replaced`, as they may be the player's only copy."""
    paths = [path for shelf in library.shelves.values() if game_id in shelf.ids() for path in shelf.files(game_id)]
    with locked_home():
        for path in paths:
            with failing_as("cannot be removed", path):
                if path.exists():
                    shutil.move(path, replaced_place(path))
