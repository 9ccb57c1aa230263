"""Installs and updates games of BattleScribe or New Recruit data."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builder.engines.battlescribe.data import installing
from builder.engines.battlescribe.data.index import installed_path
from builder.engines.battlescribe.data.installing import Prepared as Prepared
from builder.engines.battlescribe.data.sources import holds_data
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.model.wording import plural
from builder.storage.files import failing_as, make_folder, write_bytes
from builder.workflows import settings
from builder.workflows.games.folders import battlescribe_folder, battlescribe_own_folder, replaced_place
from builder.workflows.home import locked_home


class WouldReplace(SortieError):
    """Installed data would be overwritten, and the player has not agreed to that. Nothing was written."""


class Installed(NamedTuple):
    game: Prepared
    kept: Path | None
    """Where the data that it replaced is now."""


def plan(paths: Sequence[Path], progress: Progress | None = None) -> list[Prepared]:
    """The games in these files and folders, ready to be installed. Nothing is written."""
    return installing.prepare(paths, battlescribe_folder(), progress)


def install(games: Sequence[Prepared], *, may_replace: bool) -> list[Installed]:
    """Writes the games, merged with whatever another Sortie has installed since they were planned."""
    folder = battlescribe_folder()
    with locked_home():
        current = [installing.up_to_date(game, folder) for game in games]
        if (replaced := [game.index.name for game in current if game.replaces]) and not may_replace:
            raise WouldReplace(f"this would replace your data for {', '.join(replaced)}")
        make_folder(folder)
        installed = [_write(game, installed_path(folder, game.index.id)) for game in current]
    if current:
        settings.lead_with(current[0].index.id)
    return installed


def _write(game: Prepared, path: Path) -> Installed:
    kept = None
    if game.replaces:  # copied and not moved, so that a failed write leaves the game installed
        kept = replaced_place(path)
        with failing_as("cannot be read", path):
            write_bytes(kept, path.read_bytes())
    write_bytes(path, game.archive)
    return Installed(game, kept)


def description(game: Prepared) -> str:
    one, many = "{name}, with {n} faction", "{name}, with {n} factions"
    return plural(len(game.index.factions), one, many, name=game.index.name)


def existing_data_folder() -> Path | None:
    """Where BattleScribe itself keeps its games, if it has any on this computer."""
    folder = battlescribe_own_folder()
    return folder if holds_data(folder) else None
