"""Where the player's armies are: in the armies folder, or anywhere else that one was saved to or opened from."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from builder.model.errors import SortieError
from builder.storage.files import make_folder, safe_file_name, set_aside_damaged
from builder.storage.records import decode
from builder.storage.store import FileKind, Tree, Upgrade
from builder.workflows import last_prints, settings
from builder.workflows.armies.army_file import SUFFIX
from builder.workflows.home import from_portable, home, locked_home, portable
from builder.workflows.my_armies.summary import armies_folder
from builder.workflows.table import records


@dataclass(frozen=True)
class _Known:
    armies: tuple[str, ...] = ()
    """Their portable paths."""


def _portable_paths(tree: Tree) -> Tree:
    """Makes the paths portable. They were relative to the armies folder, or else whole."""
    return {"armies": [portable(armies_folder() / name) for name in decode(_Known, tree).armies]}


_KNOWN_FILE = FileKind(
    lambda tree: decode(_Known, tree), "is not a list of armies", upgrades=(Upgrade(3, _portable_paths),)
)


def unused_path(title: str, folder: Path | None = None) -> Path:
    """A file name for an army. Hold `locked_home` until it is written, or another window may choose it too."""
    folder = folder or armies_folder()
    make_folder(folder)
    name = safe_file_name(title)
    known = set(_stored())  # a missing army keeps its place, and with it its record
    names = chain([name], (f"{name} {number}" for number in count(2)))
    paths = (folder / f"{each}{SUFFIX}" for each in names)
    return next(path for path in paths if not os.path.lexists(path) and path not in known)


def all_paths() -> list[Path]:
    """Every army's file. One that is new in the folder or among the recent files is stored, to be missed if it goes."""
    stored = _stored()
    paths = list(dict.fromkeys([*stored, *_in_folder(), *settings.recent_files()]))
    if paths != stored:
        change(add=paths[len(stored) :])
    return paths


def change(add: Collection[Path] = (), remove: Collection[Path] = ()) -> None:
    """Puts files on the list and takes others off it. A failure loses only the change."""
    with suppress(SortieError), locked_home():
        for path in remove:
            settings.forget_file(path)
        stored = _stored()
        paths = [path for path in dict.fromkeys([*stored, *add]) if path not in remove]
        if paths != stored:
            _set_aside_if_unreadable()
            _KNOWN_FILE.write(_path(), {"armies": [portable(path) for path in paths if _is_text(path)]})


def follow_move(old_path: Path, new_path: Path) -> None:
    """Lists an army in its new place, where it keeps its record and its last print."""
    change(add=[new_path], remove=[old_path])
    records.moved(old_path, new_path)
    last_prints.moved(old_path, new_path)


def _in_folder() -> list[Path]:
    return sorted(path for path in armies_folder().rglob("[!.]*") if path.suffix.lower() == SUFFIX)


def _is_text(path: Path) -> bool:
    """False for a name in another encoding, which cannot be written down as it is."""
    return str(path).encode(errors="replace").decode() == str(path)


def _stored() -> list[Path]:
    try:
        return list(dict.fromkeys(from_portable(name) for name in _KNOWN_FILE.read(_path()).armies))
    except SortieError:
        return []


def _set_aside_if_unreadable() -> None:
    try:
        _KNOWN_FILE.read(_path())
    except SortieError:
        set_aside_damaged(_path())


def _path() -> Path:
    return home() / "armies.json"
