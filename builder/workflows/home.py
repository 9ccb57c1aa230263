"""The player's own folder: settings, games, house rules, templates and unsaved work."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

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
