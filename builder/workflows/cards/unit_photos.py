"""Photos that belong to a type of unit, and show in every army. Each is a file of its own in the player's folder."""

import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from builder.model.card import Card
from builder.model.errors import SortieError
from builder.storage.files import remove_file, safe_file_name
from builder.storage.photos import photo_jpeg
from builder.storage.records import decode
from builder.storage.store import FileKind
from builder.workflows.home import home, locked_home


@dataclass(frozen=True)
class UnitPhoto:
    """A photo that stands for one unit of a game, in every army."""

    game: str
    unit: str
    photo: str


UNIT_PHOTO_FILE = FileKind(lambda tree: decode(UnitPhoto, tree), "this is not a unit's photo: it has no format number")


class UnitPhotos:
    """One game's photos, each read when it is first wanted. One that cannot be read is left off, with a warning."""

    def __init__(self, game_id: str, warnings: list[str] | None = None) -> None:
        self._game_id = game_id
        self._folder = home() / "photos" / _file_name(game_id)
        self._any = self._folder.is_dir()
        self._photos: dict[str, str] = {}
        self.warnings = [] if warnings is None else warnings

    def of(self, unit_id: str) -> str:
        if self._any and unit_id and unit_id not in self._photos:
            self._photos[unit_id] = self._read(self._path(unit_id))
        return self._photos.get(unit_id, "")

    def on(self, card: Card) -> Card:
        """An entry's own photo comes first."""
        if not card.photo and (photo := self.of(card.unit_id)):
            return replace(card, photo=photo)
        return card

    def set(self, unit_id: str, photo: str) -> None:
        """An empty photo removes it."""
        path = self._path(unit_id)
        with locked_home():
            if photo:
                UNIT_PHOTO_FILE.write(path, {"game": self._game_id, "unit": unit_id, "photo": photo})
            else:
                remove_file(path)
        self._any, self._photos[unit_id] = True, photo

    def _read(self, path: Path) -> str:
        if not path.is_file():
            return ""
        try:
            saved = UNIT_PHOTO_FILE.read(path)
            photo_jpeg(saved.photo, saved.unit)
        except SortieError as error:
            self.warnings.append(f"A unit's photo is left off: {error}")
            return ""
        return saved.photo

    def _path(self, unit_id: str) -> Path:
        return self._folder / f"{_file_name(unit_id)}.json"


def _file_name(id_: str) -> str:
    """The number keeps ids apart that differ only in case, or beyond what a file's name can hold."""
    return f"{safe_file_name(id_.replace('/', '-')[:60])}-{zlib.crc32(id_.encode()):08x}"
