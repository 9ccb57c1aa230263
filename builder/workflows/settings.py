"""Small things remembered between runs. Damaged settings are set aside; they never stop the program."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from builder.model.errors import SortieError
from builder.storage.files import read_bytes, set_aside_damaged
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import FileKind, Tree, Upgrade
from builder.workflows.home import from_portable, home, locked_home, made_portable, portable

T = TypeVar("T")
MOST_REMEMBERED = 12


def _portable_recent_files(tree: Tree) -> Tree:
    with suppress(KeyError, RecordError):
        return tree | {"recent_files": [made_portable(each) for each in decode(tuple[str, ...], tree["recent_files"])]}
    return tree


_SETTINGS_FILE: FileKind[Tree] = FileKind(dict, upgrades=(Upgrade(3, _portable_recent_files),))
"""Each value is checked as it is recalled, so that a bad one spoils no other."""


def recall(key: str, kind: type[T], otherwise: T) -> T:
    stored = _read()
    try:
        return decode(kind, stored[key]) if key in stored else otherwise
    except RecordError:
        return otherwise


def remember(key: str, value: Any) -> None:
    """Reads the file afresh, so that what another window stored is kept. A failure loses only the setting."""
    with suppress(SortieError), locked_home():
        _SETTINGS_FILE.write(_path(), _read() | {key: encode(value)})


def remember_latest(key: str, kind: type[tuple[T, ...]], latest: T, name_of: Callable[[T], str]) -> None:
    """Puts it first in a short list, in place of any of the same name."""
    with suppress(SortieError), locked_home():
        others = [known for known in recall(key, kind, ()) if name_of(known) != name_of(latest)]
        remember(key, [latest, *others][:MOST_REMEMBERED])


def recent_files() -> list[Path]:
    return [from_portable(name) for name in recall("recent_files", tuple[str, ...], ())]


def remember_file(path: Path) -> None:
    remember_latest("recent_files", tuple[str, ...], portable(path), os.path.normcase)


def forget_file(path: Path) -> None:
    with suppress(SortieError), locked_home():
        if path in (recent := recent_files()):
            remember("recent_files", [portable(each) for each in recent if each != path])


def latest_factions() -> list[tuple[str, str]]:
    """The ids of the games and factions that armies were last started in, latest first."""
    return [(ids[0], ids[1]) for ids in recall("factions", tuple[tuple[str, ...], ...], ()) if len(ids) == 2]


def remember_faction(game_id: str, faction_id: str) -> None:
    remember_latest("factions", tuple[tuple[str, ...], ...], (game_id, faction_id), "/".join)


def lead_with(game_id: str) -> None:
    """Puts a game first on a crowded start page, where it might else be out of sight."""
    remember_faction(game_id, "")


def _path() -> Path:
    return home() / "settings.json"


def _read() -> Tree:
    try:
        data = read_bytes(_path())
    except SortieError:
        return {}
    with suppress(SortieError):
        return _SETTINGS_FILE.from_bytes(data, "")
    with suppress(SortieError), locked_home():
        if read_bytes(_path()) == data:  # or another Sortie has already begun a sound one
            set_aside_damaged(_path())
    return {}
