"""The models that the player owns, kept in their folder."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES
from builder.storage.merging import merge
from builder.storage.records import RecordError, decode
from builder.storage.store import FileKind, Tree
from builder.workflows.home import home, locked_home

Collection = dict[str, dict[str, int]]
"""Game id to what the player owns of it: see `Owned`."""


@dataclass(frozen=True)
class _Saved:
    games: Collection = field(default_factory=dict)


def _collection(tree: Tree) -> Collection:
    games = decode(_Saved, tree).games
    for game_id, counts in games.items():
        for unit_id, count in counts.items():
            if not 0 <= count <= MOST_ENTRIES:
                raise RecordError(f"must be from 0 to {MOST_ENTRIES:,}", "games", game_id, unit_id)
    return games


_COLLECTION_FILE = FileKind(_collection, "this is not a collection: it has no format number")


def owned(game_id: str) -> dict[str, int]:
    """What the player owns of a game. An unreadable file counts as nothing recorded."""
    try:
        return recorded(game_id)
    except SortieError:
        return {}


def recorded(game_id: str) -> dict[str, int]:
    """As `owned`, but it raises when the file cannot be read."""
    return _without_zeros(_read().get(game_id, {}))


def record(game_id: str, counts: Mapping[str, int], before: Mapping[str, int] | None = None) -> dict[str, int]:
    """Stores the changes that lead from `before` to `counts`, and keeps those that another window has made meanwhile.

    Where that window has given the same unit another count, its count stays and is returned, to ask the player about.
    A file that cannot be read is never written over.
    """
    with locked_home():
        games = _read()
        stored = _without_zeros(games.get(game_id, {}))
        merged, clashes = merge(stored if before is None else _without_zeros(before), _without_zeros(counts), stored)
        theirs = {unit_id: stored.get(unit_id, 0) for unit_id in clashes}
        games[game_id] = _without_zeros(merged | theirs)
        _COLLECTION_FILE.write(_path(), {"games": {key: units for key, units in games.items() if units}})
    return theirs


def _without_zeros(counts: Mapping[str, int]) -> dict[str, int]:
    return {unit_id: count for unit_id, count in counts.items() if count}


def _path() -> Path:
    return home() / "collection.json"


def _read() -> Collection:
    path = _path()
    return _COLLECTION_FILE.read(path) if os.path.lexists(path) else {}
