"""The installed games, as the reader of lists asks for them."""

from builder.model.engine import AnyEngine, Shelf
from builder.model.errors import SortieError
from builder.workflows.games.engines import ENGINES
from builder.workflows.games.library import Library


class ListedGames:
    def __init__(self, library: Library, file: str) -> None:
        self._library, self._file = library, file
        self._shelves: list[Shelf] = [shelf for kind, shelf in library.shelves.items() if ENGINES[kind].text_lists]

    def find(self, name: str) -> AnyEngine:
        engine = self._library.find(name)
        if not any(engine.about.id in shelf.ids() for shelf in self._shelves):
            cause = (
                f"is a list for {engine.about.name}, whose armies open only from a .sortie, .rosz, .ros or .json file"
            )
            raise SortieError(cause, self._file)
        return engine

    def engines(self) -> list[AnyEngine]:
        return [shelf.engine(game.id) for shelf in self._shelves for game in shelf.listed()]
