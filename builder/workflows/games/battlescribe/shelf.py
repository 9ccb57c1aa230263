"""The games installed from BattleScribe or New Recruit data. Most players have none, and import none of it."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from builder.model.engine import GameInfo
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.workflows.games.folders import battlescribe_folder

if TYPE_CHECKING:
    from builder.engines.battlescribe.engine import CatalogueEngine

BATTLESCRIBE = "battlescribe"


class BattleScribeShelf:
    def __init__(self) -> None:
        self.paths = {path.stem: path for path in sorted(battlescribe_folder().glob("[!.]*.zip"))}
        self._engines: dict[str, CatalogueEngine] = {}
        self._listed: dict[str, GameInfo | SortieError] = {}

    def ids(self) -> Collection[str]:
        return self.paths

    def listed(self) -> list[GameInfo]:
        games = [each for each in map(self._about, self.paths) if isinstance(each, GameInfo)]
        return sorted(games, key=lambda game: game.name.casefold())

    def errors(self) -> list[SortieError]:
        return [each for each in map(self._about, self.paths) if isinstance(each, SortieError)]

    def files(self, game_id: str) -> list[Path]:
        return [self.paths[game_id]]

    def engine(self, game_id: str) -> "CatalogueEngine":
        from builder.engines.battlescribe.data.game import Game
        from builder.engines.battlescribe.engine import CatalogueEngine

        if game_id not in self._engines:
            self._engines[game_id] = CatalogueEngine(Game.read(self.paths[game_id]))
        return self._engines[game_id]

    def _about(self, game_id: str) -> GameInfo | SortieError:
        from builder.engines.battlescribe.data.index import game_info, read_index

        if game_id not in self._listed:
            path = self.paths[game_id]
            try:
                index = read_index(path, str(path))
                renamed = SortieError(f"should be called {index.id}.zip; add the game again", str(path))
                self._listed[game_id] = game_info(index) if index.id == game_id else renamed
            except SortieError as error:
                self._listed[game_id] = error
        return self._listed[game_id]


def read_roster(tree: Any) -> BaseRoster:
    from builder.engines.battlescribe import roster

    return roster.read_roster(tree)
