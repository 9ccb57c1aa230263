"""The one game in progress, kept in the player's folder so that it outlives a crash."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from builder.model.errors import SortieError
from builder.storage.files import decode_text, failing_as, read_bytes, write_bytes
from builder.storage.trees import parse_json
from builder.workflows.home import ChangedElsewhere, home, locked_home

# The start page asks for the description, and must not wait for the rest to be imported.
if TYPE_CHECKING:
    from builder.play.table.battle import Battle


PREVIOUS = "table.previous.json"


def description() -> str:
    """The game in progress, in a line. Empty when there is no game to go on with. Never raises."""
    with suppress(SortieError):
        tree = parse_json(decode_text(read_bytes(_path())), "")
        if isinstance(tree, dict) and isinstance(summary := tree.get("summary"), str):
            return summary
    return ""


class Slot:
    """One window's use of the file. It never writes over a game that it has not seen."""

    def __init__(self) -> None:
        self._seen = b""

    def load(self) -> "Battle":
        from builder.workflows.table.battle_file import BATTLE_FILE

        if not os.path.lexists(_path()):
            raise SortieError("There is no game in progress. Start one with Table mode.")
        contents = read_bytes(_path())
        battle = BATTLE_FILE.from_bytes(contents, str(_path()))
        self._seen = contents
        return battle

    def store(self, battle: "Battle", summary: str) -> None:
        """Writes the game. A finished game has no summary. Raises ChangedElsewhere."""
        contents = _contents(battle, summary)
        with locked_home():
            if self._changed_elsewhere():
                raise ChangedElsewhere("Another Sortie window has changed the game in progress.")
            write_bytes(_path(), contents)
        self._seen = contents

    def take_over(self, battle: "Battle", summary: str) -> None:
        """Writes this window's game, and puts away whichever is there."""
        with locked_home():
            put_away()
            self.store(battle, summary)

    def end(self, battle: "Battle") -> None:
        """Puts this window's game away, and leaves any other in progress."""
        with locked_home():
            if self._changed_elsewhere():
                write_bytes(home() / PREVIOUS, _contents(battle, ""))
            else:
                put_away()

    def _changed_elsewhere(self) -> bool:
        return _path().exists() and read_bytes(_path()) != self._seen


def put_away() -> None:
    """Makes room for a new game. The last one is kept beside it, whether or not it can be read."""
    with failing_as("cannot be moved", _path()), locked_home(), suppress(FileNotFoundError, NotADirectoryError):
        _path().replace(home() / PREVIOUS)


def _contents(battle: "Battle", summary: str) -> bytes:
    from builder.workflows.table.battle_file import BATTLE_FILE, battle_bytes

    return BATTLE_FILE.readable(battle_bytes(battle, summary), str(_path()))


def _path() -> Path:
    return home() / "table.json"
