"""The one game in progress, kept in the player's folder so that it outlives a crash."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from builder.model.errors import SortieError
from builder.storage.files import decode_text, make_folder, read_bytes, reason, write_bytes
from builder.storage.trees import parse_json
from builder.workflows.home import home

# The start page asks for the description, and must not wait for the rest to be imported.
if TYPE_CHECKING:
    from builder.model.battle import Battle


def description() -> str:
    """Empty when there is no game to go on with. Never raises."""
    with suppress(SortieError):
        tree = parse_json(_text(), "")
        if isinstance(tree, dict) and isinstance(summary := tree.get("summary"), str):
            return summary
    return ""


def load() -> "Battle":
    from builder.workflows.battle_file import read_battle

    if not os.path.lexists(_path()):
        raise SortieError("There is no game in progress. Start one with Table mode.")
    return read_battle(_text(), str(_path()))


def store(battle: "Battle", summary: str) -> None:
    """A finished game has no summary."""
    from builder.workflows.battle_file import BATTLE_FILE, battle_bytes

    contents = BATTLE_FILE.readable(battle_bytes(battle, summary), str(_path()))
    make_folder(home())
    write_bytes(_path(), contents)


def put_away() -> None:
    """Makes room for a new game. The last one is kept beside it, whether or not it can be read."""
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            _path().replace(_path().with_suffix(".previous.json"))
    except OSError as error:
        raise SortieError(f"cannot be moved: {reason(error)}", str(_path())) from error


def _path() -> Path:
    return home() / "table.json"


def _text() -> str:
    return decode_text(read_bytes(_path()), str(_path()))
