"""Installs, updates and removes games of BattleScribe or New Recruit data."""

from collections.abc import Callable, Sequence
from pathlib import Path

from builder.engines.battlescribe.data import installing
from builder.engines.battlescribe.data.index import installed_path
from builder.engines.battlescribe.data.installing import Prepared as Prepared
from builder.engines.battlescribe.data.sources import holds_data
from builder.model.wording import plural
from builder.storage.files import remove_file
from builder.workflows.games.folders import battlescribe_folder, battlescribe_own_folder
from builder.workflows.home import locked_home

WHERE_TO_DOWNLOAD = "github.com/BSData"


def looks_like_game_data(path: Path) -> bool:
    return holds_data(path)


def plan(paths: Sequence[Path], progress: Callable[[int, int], None] | None = None) -> list[Prepared]:
    """Writes nothing. `progress` is told the files read and those found so far, and may raise to give up."""
    return installing.prepare(paths, battlescribe_folder(), progress)


def install(games: Sequence[Prepared]) -> None:
    with locked_home():
        for game in games:
            installing.install(game, battlescribe_folder())


def remove(game_id: str) -> None:
    """Its armies still open, as they were saved."""
    remove_file(installed_path(battlescribe_folder(), game_id))


def description(game: Prepared) -> str:
    one, many = "{name}, with {n} faction", "{name}, with {n} factions"
    return plural(len(game.index.factions), one, many, name=game.index.name)


def existing_data_folder() -> Path | None:
    """Where BattleScribe itself keeps its games, if it has any on this computer."""
    folder = battlescribe_own_folder()
    return folder if holds_data(folder) else None
