"""The native games: those that ship, and the player's own. Each is read when it is first needed."""

from collections.abc import Callable, Collection
from pathlib import Path

from builder.engines.native.engine import NativeEngine
from builder.engines.native.game import Game
from builder.engines.native.reading.game_files import GAME_FILE, read_game
from builder.model.engine import GameInfo
from builder.model.errors import SortieError
from builder.workflows.games import house_rules
from builder.workflows.games.folders import SHIPPED, house_rules_path, own_games_folder, shipped_ids
from builder.workflows.games.typed_memory import TypedMemory


class NativeShelf:
    def __init__(self) -> None:
        self._books: dict[str, Game | SortieError] = {}
        self._played: dict[str, Game | SortieError] = {}
        self._misfits: dict[str, list[SortieError]] = {}
        self._clashes: list[SortieError] = []
        self._by_the_book = False
        self.folders = {game_id: SHIPPED / game_id for game_id in shipped_ids()}
        for path in sorted(own_games_folder().glob(f"[!.]*/{GAME_FILE}")):
            if self.folders.setdefault(path.parent.name, path.parent) != path.parent:
                self._clashes.append(SortieError("a shipped game has this id; rename the folder", str(path.parent)))

    def ids(self) -> Collection[str]:
        return self.folders

    def listed(self) -> list[GameInfo]:
        return [game.info for game in self.games()]

    def files(self, game_id: str) -> list[Path]:
        return [self.folders[game_id], house_rules_path(game_id)]

    def engine(self, game_id: str) -> NativeEngine:
        return NativeEngine(_sound(self._load(game_id)), TypedMemory(), self.notices(game_id), self.book(game_id))

    def has_house_rules(self) -> bool:
        return any(house_rules_path(game_id).exists() for game_id in self.folders)

    def ignore_house_rules(self) -> None:
        self._by_the_book = True
        self._played.clear()
        self._misfits.clear()

    def game(self, game_id: str) -> Game | None:
        """A game with its house rules; None when it is not installed. Raises when either is broken."""
        return _sound(self._load(game_id)) if game_id in self.folders else None

    def book(self, game_id: str) -> Game:
        """An installed game without its house rules. Raises when it is broken."""
        return _sound(_once(self._books, game_id, lambda: read_game(self.folders[game_id])))

    def games(self) -> list[Game]:
        """Every game that works."""
        return [loaded for loaded in map(self._load, self.folders) if isinstance(loaded, Game)]

    def errors(self) -> list[SortieError]:
        """Broken games, folders that hold no game, and house rules that do not apply."""
        broken = [loaded for loaded in map(self._load, self.folders) if isinstance(loaded, SortieError)]
        hollow = [
            SortieError(f"holds no {GAME_FILE}, so it is not a game", str(folder))
            for folder in sorted(own_games_folder().glob("[!._]*/"))
            if not (folder / GAME_FILE).exists()
        ]
        waiting = [
            SortieError("these house rules are for a game that is not installed", str(path))
            for path in sorted(house_rules_path("").parent.glob("[!.]*.json"))
            if path.stem not in self.folders
        ]
        return self._clashes + broken + hollow + waiting + [each for some in self._misfits.values() for each in some]

    def notices(self, game_id: str) -> tuple[str, ...]:
        """The house rules that a game is played without, because its data has moved on."""
        self._load(game_id)
        return tuple(misfit.cause for misfit in self._misfits.get(game_id, ()))

    def _load(self, game_id: str) -> Game | SortieError:
        return _once(self._played, game_id, lambda: self._with_house_rules(self.book(game_id)))

    def _with_house_rules(self, book: Game) -> Game:
        if self._by_the_book or not house_rules_path(book.id).exists():
            return book
        house = house_rules.load(book)
        self._misfits[book.id] = house_rules.misfit_errors(house)
        return house.game


def _once(cache: dict[str, Game | SortieError], game_id: str, read: Callable[[], Game]) -> Game | SortieError:
    if game_id not in cache:
        try:
            cache[game_id] = read()
        except SortieError as error:
            cache[game_id] = error
    return cache[game_id]


def _sound(loaded: Game | SortieError) -> Game:
    if isinstance(loaded, SortieError):
        raise loaded
    return loaded
