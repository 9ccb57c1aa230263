"""Removes a game that the player added. Its armies still open, as they were saved."""

import shutil

from builder.storage.files import failing_as
from builder.workflows.games import battlescribe_data
from builder.workflows.games.folders import house_rules_path, is_shipped, replaced_place
from builder.workflows.games.library import Library
from builder.workflows.home import locked_home


def removable_games(library: Library) -> dict[str, str]:
    """Their names by id. One that cannot be read goes by its id."""
    names = {game.id: game.name for game in library.listed()}
    ids = [each for shelf in library.shelves.values() for each in shelf.ids() if not is_shipped(each)]
    games = {each: names.get(each, each) for each in ids}
    return dict(sorted(games.items(), key=lambda game: game[1].casefold()))


def is_kept_when_removed(game_id: str, library: Library) -> bool:
    """The player may have written a native game. BattleScribe data can be downloaded again."""
    return game_id in library.native.folders


def remove_game(game_id: str, library: Library) -> None:
    with locked_home():
        if not is_kept_when_removed(game_id, library):
            battlescribe_data.remove(game_id)
            return
        for path in (library.native.folders[game_id], house_rules_path(game_id)):
            with failing_as("cannot be removed", path):
                if path.exists():
                    shutil.move(path, replaced_place(path))
