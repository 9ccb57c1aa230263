"""What My armies shows of each army, and how those are searched and sorted. The start page needs nothing else."""

import os
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from builder.model.values import match_key
from builder.model.verdict import TITLES, Legality
from builder.workflows import cache
from builder.workflows.home import home

State = Literal["unread", "read", "missing", "damaged"]
DATA_CHANGED = "Data changed"


def armies_folder() -> Path:
    return home().absolute() / "armies"


def in_armies_folder(path: Path) -> bool:
    return path.is_relative_to(armies_folder())


class Summary(NamedTuple):
    path: str
    title: str
    state: State = "unread"
    game_id: str = ""
    game: str = ""
    faction: str = ""
    short_faction: str = ""
    colour: str = "#5d6877"
    emblem: str = "shield"
    total: float = 0
    total_text: str = ""
    legality: Legality = "unconfirmed"
    remark: str = ""
    """The verdict's first reasons, in lines, or why the file cannot be used."""
    moved: str = ""
    """What a change to the game's data has done to it since it was saved, in lines."""
    units: str = ""
    """The names of its entries and of their units, each once."""
    record: str = ""
    saved_at: float = 0
    file_stamp: str = ""
    game_stamp: int = 0

    @classmethod
    def unread(cls, path: Path) -> "Summary":
        return cls(str(path), path.stem)

    @property
    def readable(self) -> bool:
        return self.state not in ("missing", "damaged")

    @property
    def mark(self) -> str:
        """Its verdict in words, or what keeps it from having one."""
        if self.state == "read":
            return TITLES[self.legality]
        return {"unread": "", "missing": "Missing", "damaged": "Damaged"}[self.state]

    @property
    def marks(self) -> list[str]:
        return [self.mark, DATA_CHANGED] if self.moved else [self.mark]


def _need_of_care(army: Summary) -> tuple[bool, ...]:
    return army.readable, army.legality != "illegal", not army.moved, army.legality == "legal"


ORDERS: dict[str, Callable[[Summary], Any]] = {
    "date": lambda army: -army.saved_at,
    "name": lambda army: _natural(army.title),
    "game": lambda army: (not army.game, _natural(army.game), _natural(army.faction)),
    "faction": lambda army: (not army.faction, _natural(army.faction)),
    "points": lambda army: -army.total,
    "legality": _need_of_care,
}


def in_order(armies: Iterable[Summary], order: str) -> list[Summary]:
    """The armies, sorted. Among equals, the latest comes first."""
    return sorted(sorted(armies, key=ORDERS["date"]), key=ORDERS[order])


def matching(armies: Iterable[Summary], query: str) -> list[Summary]:
    """The armies that hold every word of the query, in what is shown of them, their units or their file's name."""
    words = [match_key(word) for word in query.split()]
    if not words:
        return list(armies)
    return [army for army in armies if all(word in _searched_text(army) for word in words)]


def cached_summaries() -> list[Summary] | None:
    rows = cache.read("armies", _cache_key())
    return None if rows is None else list(map(Summary._make, rows))


def cache_summaries(armies: Iterable[Summary]) -> None:
    cache.write("armies", _cache_key(), list(armies))


def _cache_key() -> object:
    """Summaries hold whole paths, so those of a Sortie folder that has moved are of no use."""
    return Summary._fields, str(armies_folder())


@lru_cache(maxsize=8192)
def _searched_text(army: Summary) -> str:
    file_name = os.path.splitext(os.path.basename(army.path))[0]  # noqa: PTH119, PTH122 - a Path is slow to make
    parts = (army.title, army.game, army.faction, army.total_text, *army.marks, army.units, file_name)
    return " ".join(match_key(word) for part in parts for word in part.split())


def _natural(name: str) -> list[str]:
    """A sort key by which `Wave 2` comes before `Wave 10`."""
    return [key.zfill(12) if key.isdigit() else key for key in map(match_key, name.split())]
