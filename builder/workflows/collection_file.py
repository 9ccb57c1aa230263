"""The file of what the player owns: a format number, and a count for each unit of each game."""

from dataclasses import dataclass, field

from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, whole_number
from builder.storage.records import ShapeError, decode
from builder.storage.trees import json_bytes, line_of, parse_json

FORMAT = 1

Collection = dict[str, dict[str, int]]
"""Game id to unit id to count."""


@dataclass(frozen=True)
class _Saved:
    format: int
    games: Collection = field(default_factory=dict)


def collection_bytes(collection: Collection) -> bytes:
    return json_bytes({"format": FORMAT, "games": collection})


def read_collection(text: str, name: str) -> Collection:
    tree = parse_json(text, name)
    try:
        if isinstance(tree, dict) and (whole_number(str(tree.get("format"))) or 0) > FORMAT:
            raise ShapeError("saved by a newer Sortie; please upgrade", "format")
        games = decode(_Saved, tree).games
        for game_id, counts in games.items():
            for unit_id, count in counts.items():
                if not 0 <= count <= MOST_ENTRIES:
                    raise ShapeError(f"must be from 0 to {MOST_ENTRIES:,}", "games", game_id, unit_id)
    except ShapeError as error:
        raise SortieError(str(error), name, line_of(text, error.steps)) from None
    return games
