"""The file of what the player owns: a format number, and a count for each unit of each game."""

from dataclasses import dataclass, field

from builder.model.values import MOST_ENTRIES
from builder.storage.records import RecordError, decode
from builder.storage.store import FileKind, Tree

Collection = dict[str, dict[str, int]]
"""Game id to unit id to count."""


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


COLLECTION_FILE = FileKind(_collection, "this is not a collection: it has no format number")
