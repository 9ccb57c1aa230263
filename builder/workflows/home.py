"""The player's own folder: settings, games, house rules, templates and unsaved work."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

import platformdirs

from builder.model.errors import SortieError

LOCK_FILE = ".lock"
_PATIENCE_SECONDS = 20


class ChangedElsewhere(SortieError):
    """Another process has changed a file in a way that cannot be merged. Nothing was written: ask the player."""


def home() -> Path:
    if chosen := os.environ.get("SORTIE_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Sortie", appauthor=False)


def file_key(path: Path) -> str:
    """A place as it is stored: the same however it was reached, and wherever the Sortie folder is."""
    real, folder = Path(os.path.realpath(path)), os.path.realpath(home())
    key = real.relative_to(folder).as_posix() if real.is_relative_to(folder) else str(real)
    return key.encode(errors="replace").decode()


@contextmanager
def locked_home() -> Iterator[None]:
    """Keeps every other Sortie from writing, and makes the folder if need be. It may be nested.

    To change a stored file, read it afresh, change it and write it, all inside one `with locked_home():`. Never wait
    for the player there. Merely reading needs no lock, since files are replaced whole.
    """
    from filelock import FileLock, Timeout

    lock = FileLock(home().absolute() / LOCK_FILE, is_singleton=True)
    with ExitStack() as held:
        with suppress(OSError):  # where no lock can be made, the write itself fails, and names its own file
            home().mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(lock.acquire(_PATIENCE_SECONDS, poll_interval=0.01))
            except Timeout:
                raise SortieError("is in use by another Sortie, which does not answer", str(home())) from None
        yield


def portable(path: Path) -> str:
    """A path as it is stored. Within the Sortie folder it is relative, so that the folder can be moved or copied."""
    folder, path = home().absolute(), path.absolute()
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)


def from_portable(stored: str) -> Path:
    """A stored path in full. On Windows, a whole path from another system has a root but no drive, and stays so."""
    return Path(stored) if Path(stored).root else home().absolute() / stored


def made_portable(stored: str) -> str:
    """Upgrades a whole path, as formats 1 and 2 stored them. The Sortie folder may have moved since.

    A path into the `armies` of a Sortie folder, or of one that has gone, means this folder's army of that name.
    """
    path = PureWindowsPath(stored) if PureWindowsPath(stored).drive else PurePosixPath(stored)
    for armies in path.parents:
        if armies.name == "armies":
            here = path.relative_to(armies.parent).as_posix()
            has_moved = not os.path.lexists(armies) or os.path.lexists(armies.parent / "settings.json")
            if has_moved and os.path.lexists(from_portable(here)):
                return here
    return portable(Path(stored)) if Path(stored).is_absolute() else stored
