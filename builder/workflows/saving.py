"""Saves an army, and notices when something else has changed its file since."""

from pathlib import Path
from typing import NamedTuple

from builder.formats.files import LARGEST_FILE, read_bytes, write_bytes
from builder.formats.roster_files import roster_bytes
from builder.model.army import Army
from builder.model.errors import SortieError


class SavedFile(NamedTuple):
    path: Path
    contents: bytes
    """As we last read or wrote them. Times and sizes can stay the same across a change; contents cannot."""

    @classmethod
    def write(cls, path: Path, army: Army) -> "SavedFile":
        contents = roster_bytes(army)
        if len(contents) > LARGEST_FILE:
            cause = f"would be over {LARGEST_FILE // 10**6} MB and could not be opened again; remove some photos"
            raise SortieError(cause, str(path))
        write_bytes(path, contents)
        return cls(path, contents)

    def changed_elsewhere(self) -> bool:
        try:
            return self.path.exists() and read_bytes(self.path) != self.contents
        except SortieError:
            return True
