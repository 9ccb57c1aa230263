"""Writes an author's edits into their own game, where they are the book and no house rule."""

import re
from contextlib import suppress

from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.house_rules.applying import apply
from builder.engines.native.house_rules.summary import summary
from builder.engines.native.reading.game_files import GAME_FILE
from builder.model.errors import SortieError
from builder.storage.files import read_bytes
from builder.workflows.games import house_rules
from builder.workflows.games.folders import own_games_folder
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own import installing
from builder.workflows.home import locked_home


def save_edits(edits: HouseRules) -> None:
    """Applies edits to the game as its folder now has it, so changes made elsewhere stay. The old folder is kept."""
    with locked_home():
        library = Library()
        if edits.game not in native_games(library).folders:
            raise SortieError("The game has been removed meanwhile.")
        edited = apply(native_games(library).book(edits.game), edits, authored=True)
        if misfit := next((line for line in summary(edited) if line.misfit), None):
            raise SortieError(f"One change does not fit the game as it is now. Revert it, and save again. {misfit}")
        house_rules.check_amended(edited.game)
        installing.install(installing.Plan(edited.game, edited.game), library)


def adopt(rules: HouseRules) -> None:
    """Makes a game's house rules part of the game."""
    with locked_home():
        save_edits(rules)
        house_rules.set_aside(rules.game)


def is_hand_written(game_id: str) -> bool:
    """Whether saving would lose its comments, or merge its files into one."""
    folder = own_games_folder() / game_id
    if any(path.name != GAME_FILE for path in folder.glob("**/[!.]*.y*ml")):
        return True
    with suppress(SortieError):
        return re.search(rb"(^|\s)#", read_bytes(folder / GAME_FILE)) is not None
    return False
