"""Saves an army, and notices when something else has changed its file since."""

import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.bulk import check_army
from builder.storage.files import LARGEST_FILE, read_bytes, remove_leftovers, write_bytes
from builder.workflows.armies.army_file import ARMY_FILE, roster_bytes
from builder.workflows.home import ChangedElsewhere, locked_home


def readable_roster(army: Army, name: str) -> bytes:
    """The `.sortie` file, unless it could not be opened again."""
    check_army(army, name)
    contents = roster_bytes(army)
    if len(contents) > LARGEST_FILE:
        cause = f"would be over {LARGEST_FILE // 10**6} MB and could not be opened again; remove some photos"
        raise SortieError(cause, name)
    return ARMY_FILE.readable(contents, name)


class SavedFile(NamedTuple):
    path: Path
    digest: str
    """Of the contents as we last read or wrote them. A file's time and size can survive a change."""

    @classmethod
    def holding(cls, path: Path, contents: bytes) -> "SavedFile":
        return cls(path.absolute(), sha256(contents).hexdigest())

    @classmethod
    def write(cls, path: Path, army: Army) -> "SavedFile":
        contents = readable_roster(army, str(path))
        with locked_home():
            write_bytes(path, contents)
            remove_leftovers(path)
        return cls.holding(path, contents)

    def write_again(self, army: Army) -> "SavedFile":
        """Saves to the same file. Raises ChangedElsewhere rather than write over what it has not seen."""
        with locked_home():
            if os.path.lexists(self.path) and not self.is_intact():
                raise ChangedElsewhere(
                    f"{self.path.name} was changed by another window or program after you opened it."
                )
            return self.write(self.path, army)

    def is_intact(self) -> bool:
        try:
            return self.path.is_file() and self.holding(self.path, read_bytes(self.path)) == self
        except SortieError:
            return False
