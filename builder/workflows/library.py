"""The installed games: those that ship, and the player's own. Each is read when it is first needed."""

from pathlib import Path

import unit_data
from builder.formats.game_files import GAME_FILE, read_game
from builder.model.errors import SortieError
from builder.model.game import Game
from builder.model.values import match_key
from builder.rules import names
from builder.workflows.home import home

SHIPPED = Path(unit_data.__file__).parent


class Library:
    def __init__(self) -> None:
        self.reload()

    def reload(self) -> None:
        self._loaded: dict[str, Game | SortieError] = {}
        self._clashes: list[SortieError] = []
        self.folders = {path.parent.name: path.parent for path in sorted(SHIPPED.glob(f"*/{GAME_FILE}"))}
        for path in sorted(home().glob(f"games/[!.]*/{GAME_FILE}")):
            if self.folders.setdefault(path.parent.name, path.parent) != path.parent:
                self._clashes.append(SortieError("a shipped game has this id; rename the folder", str(path.parent)))

    def game(self, game_id: str) -> Game | None:
        """None when it is not installed. Raises when it is installed but broken."""
        if game_id not in self.folders:
            return None
        if isinstance(loaded := self._load(game_id), SortieError):
            raise loaded
        return loaded

    def games(self) -> list[Game]:
        """Every game that works."""
        return [loaded for loaded in map(self._load, self.folders) if isinstance(loaded, Game)]

    def errors(self) -> list[SortieError]:
        broken = [loaded for loaded in map(self._load, self.folders) if isinstance(loaded, SortieError)]
        return self._clashes + broken

    def find(self, name: str) -> Game:
        """A game by its id, name or title."""
        key = match_key(name)
        by_id = next((self.game(game_id) for game_id in self.folders if match_key(game_id) == key), None)
        by_title = by_id or next((game for game in self.games() if match_key(game.title) == key and key), None)
        return by_title or names.find(name, self.games(), "game")

    def examples(self, game_id: str) -> list[Path]:
        return sorted(self.folders[game_id].glob("examples/*.txt"))

    def _load(self, game_id: str) -> Game | SortieError:
        if game_id not in self._loaded:
            try:
                self._loaded[game_id] = read_game(self.folders[game_id])
            except SortieError as error:
                self._loaded[game_id] = error
        return self._loaded[game_id]
