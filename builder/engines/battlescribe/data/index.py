"""The small index of an installed game: all that listing games and factions reads."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from builder.engines.looks import Looks, looks_of
from builder.model.engine import FactionInfo, GameInfo
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import failing_as
from builder.storage.records import decode
from builder.storage.store import FileKind
from builder.storage.zips import opened_zip, read_member

SUFFIX = ".zip"
INDEX = "index.json"
DAMAGED = "is damaged; add the game again"

_LARGEST_MEMBER = 500_000_000


@dataclass(frozen=True)
class FileInfo:
    id: str
    name: str
    revision: str = ""
    playable: bool = False
    """Whether a force can be of this catalogue, which is so unless it is a library."""
    units: int = 0
    """How many root entries it has of its own."""
    samples: tuple[str, ...] = ()
    """A few of their names, which suggest how the game's symbols should look."""


@dataclass(frozen=True)
class Index:
    system: FileInfo
    catalogues: tuple[FileInfo, ...] = ()

    @property
    def id(self) -> str:
        return game_id(self.system.id)

    @property
    def name(self) -> str:
        return self.system.name

    @property
    def factions(self) -> list[FileInfo]:
        """The playable catalogues, or the game system where a small game keeps everything there."""
        return [each for each in self.catalogues if each.playable] or ([self.system] if self.system.playable else [])


def game_looks(index: Index) -> Looks:
    files = (index.system, *index.catalogues)
    return looks_of(index.name, (name for each in files for name in (each.name, *each.samples)))


def game_info(index: Index) -> GameInfo:
    looks = game_looks(index)
    banners = {each.id: looks.banner(each.name) for each in index.factions}
    return GameInfo(
        index.id,
        index.name,
        tuple(FactionInfo(key, banner.name, banner.colour, banner.emblem) for key, banner in banners.items()),
        unit_count=sum(each.units for each in (index.system, *index.catalogues)),
        blurb=plural(len(banners), "{n} faction", "{n} factions"),
        mustered=True,
    )


INDEX_FILE = FileKind(lambda tree: decode(Index, tree), DAMAGED)


def read_index(archive: bytes | Path, name: str) -> Index:
    return INDEX_FILE.from_bytes(installed_member(archive, INDEX, name), name)


def installed_member(archive: bytes | Path, member: str, name: str) -> bytes:
    with failing_as("cannot be read", name):
        try:
            with opened_zip(archive, name) as opened:
                return read_member(opened, opened.getinfo(member), name, _LARGEST_MEMBER)
        except (KeyError, SortieError):
            raise SortieError(DAMAGED, name) from None


def game_id(system_id: str) -> str:
    """An id that is the same on every machine and after every update, and safe as a file's name."""
    safe = re.sub(r"[^a-z0-9-]", "", system_id)[:40]
    if safe == system_id:
        return f"bs-{safe}"
    return f"bs-{safe}-{zlib.crc32(system_id.encode(errors='replace')):08x}"


def installed_path(folder: Path, game: str) -> Path:
    return folder / f"{game}{SUFFIX}"


def member_name(position: int) -> str:
    """A data file's name in the archive. The game system is at 0, and the catalogues follow in the index's order."""
    return f"{position}.jsonl"
