"""Saves an army, and notices when something else has changed its file since."""

from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.bulk import check_army
from builder.storage.files import LARGEST_FILE, read_bytes, write_bytes
from builder.workflows.armies.army_file import ARMY_FILE, roster_bytes


class SavedFile(NamedTuple):
    path: Path
    digest: str
    """Of the contents as we last read or wrote them. A file's time and size can survive a change."""

    @classmethod
    def holding(cls, path: Path, contents: bytes) -> "SavedFile":
        from hashlib import sha256  # it loads OpenSSL, which the start page can do without

        return cls(path.absolute(), sha256(contents).hexdigest())

    @classmethod
    def write(cls, path: Path, army: Army) -> "SavedFile":
        check_army(army, str(path))  # or it could not be opened again
        contents = roster_bytes(army)
        if len(contents) > LARGEST_FILE:
            cause = f"would be over {LARGEST_FILE // 10**6} MB and could not be opened again; remove some photos"
            raise SortieError(cause, str(path))
        write_bytes(path, ARMY_FILE.readable(contents, str(path)))
        return cls.holding(path, contents)

    def changed_elsewhere(self) -> bool:
        try:
            return self.path.exists() and self.holding(self.path, read_bytes(self.path)) != self
        except SortieError:
            return True
