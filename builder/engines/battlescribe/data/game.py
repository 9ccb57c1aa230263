"""An installed game: one zip archive that holds an index and each data file in its packed form."""

import gc
import io
import zipfile
from functools import cached_property
from pathlib import Path
from weakref import WeakSet

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.index import (
    INDEX,
    INDEX_FILE,
    Index,
    game_looks,
    installed_member,
    member_name,
    read_index,
)
from builder.engines.battlescribe.data.packing import DataFile
from builder.engines.battlescribe.data.pools import Pool
from builder.engines.battlescribe.trees import POINTS_NAMES
from builder.engines.looks import Looks
from builder.model.values import match_key
from builder.storage.files import failing_as
from builder.storage.records import encode

_LARGE_ARCHIVE = 200_000
_large_games: "WeakSet[Game]" = WeakSet()


def game_archive(index: Index, packed: list[bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(INDEX, INDEX_FILE.json_bytes(encode(index), index.name))
        for position, content in enumerate(packed):
            archive.writestr(member_name(position), content)
    return buffer.getvalue()


def _let_unused_games_go() -> None:
    """Collects garbage. What is read of a game refers to itself, and Python would let dozens pile up first."""
    if _large_games:
        gc.collect()


class Game:
    def __init__(self, archive: bytes, name: str) -> None:
        """The archive is held in memory, so that an update on disk cannot change it under an open army."""
        self._archive, self._name = archive, name
        if len(archive) > _LARGE_ARCHIVE:
            _let_unused_games_go()
            _large_games.add(self)
        self.index = read_index(archive, name)
        self.id, self.name = self.index.id, self.index.name
        self.infos = {info.id: info for info in (self.index.system, *self.index.catalogues)}
        self._files: dict[str, DataFile] = {}
        self._pools: list[Pool] = []
        self._catalogues: dict[str, FactionData] = {}

    @classmethod
    def read(cls, path: Path) -> "Game":
        with failing_as("cannot be read", path):
            return cls(path.read_bytes(), str(path))

    def unread(self) -> "Game":
        return Game(self._archive, self._name)

    def packed(self, file_id: str) -> bytes:
        return installed_member(self._archive, member_name(list(self.infos).index(file_id)), self._name)

    def catalogue(self, catalogue_id: str) -> FactionData | None:
        return self._catalogue(catalogue_id) if catalogue_id in self.infos else None

    @property
    def system(self) -> FactionData:
        """The game system alone, which every force sees."""
        return self._catalogue(self.index.system.id)

    @cached_property
    def looks(self) -> Looks:
        return game_looks(self.index)

    @cached_property
    def main_cost(self) -> str:
        """The id of the cost type that an army's size is given in: points if there are any, or else the first."""
        types = self.system.cost_types.values()
        if not types and self.index.factions:
            types = self._catalogue(self.index.factions[0].id).cost_types.values()
        best = min(types, key=lambda each: (match_key(each.name) not in POINTS_NAMES, each.hidden), default=None)
        return best.id if best else ""

    def _catalogue(self, file_id: str) -> FactionData:
        if file_id not in self._catalogues:
            self._catalogues[file_id] = FactionData(self.infos[file_id], self.index.system.id, self._file, self._pools)
        return self._catalogues[file_id]

    def _file(self, file_id: str) -> DataFile | None:
        if file_id in self.infos and file_id not in self._files:
            self._files[file_id] = DataFile(self.packed(file_id), self._name)
        return self._files.get(file_id)
