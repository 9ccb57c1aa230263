"""The results of finished games, kept in the player's folder, each with its log as a text file.

An army is known by its place, and never by its name, so a duplicate or a namesake starts afresh. Its place is its file.
While it has none, being unsaved or deleted, it has a place where no file is. Its record follows it by `moved`.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import decode_text, make_folder, read_bytes, write_bytes
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import FileKind, Tree, Upgrade
from builder.workflows.home import file_key, from_portable, home, locked_home, made_portable


class Outcome(Enum):
    WIN = "Won"
    DRAW = "Drawn"
    LOSS = "Lost"


@dataclass(frozen=True)
class Side:
    title: str
    game_id: str = ""
    file: str = ""
    """The `file_key` of its army's place. Empty when the result is no army's."""
    victory_points: int = 0
    copy: bool = False
    """Whether it was only a copy of the other side."""
    by_title: bool = False
    """Whether it comes from 1.1.0, which knew an army with no file by its title, and is yet to be `settle`d."""


@dataclass(frozen=True)
class FinishedGame:
    began: str
    """The local time, in ISO form. It also tells one game from another."""
    sides: tuple[Side, ...]
    winner: int | None = None
    """None for a draw."""
    rounds: int = 1

    def outcome(self, side: int) -> Outcome:
        if self.winner is None:
            return Outcome.DRAW
        return Outcome.WIN if self.winner == side else Outcome.LOSS


class Record(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def text(self) -> str:
        """Such as `3 wins, 1 loss`. Empty for an army that has never played."""
        forms = (("{n} win", "{n} wins"), ("{n} draw", "{n} draws"), ("{n} loss", "{n} losses"))
        return ", ".join(plural(count, *form) for count, form in zip(self, forms, strict=True) if count)


@dataclass(frozen=True)
class Records:
    games: tuple[FinishedGame, ...] = ()
    """The oldest first."""
    under_way: FinishedGame | None = None
    """The game that began last, whose armies may be saved, renamed or deleted before it has a result."""

    def of(self, path: Path | None, game_id: str, title: str) -> Record:
        outcomes = Counter(game.outcome(side) for game, side in self.played_by(path, game_id, title))
        return Record(outcomes[Outcome.WIN], outcomes[Outcome.DRAW], outcomes[Outcome.LOSS])

    def played_by(self, path: Path | None, game_id: str, title: str) -> list[tuple[FinishedGame, int]]:
        """An army's games, each with the side that it took."""
        found = self._by_army.get((game_id, "", title), [])
        if path and self.games:
            found = found + self._by_army.get((game_id, file_key(path), ""), [])
        return sorted(found, key=lambda each: each[0].began)

    @cached_property
    def _by_army(self) -> dict[tuple[str, str, str], list[tuple[FinishedGame, int]]]:
        """The games and sides, by game id and then either file or title."""
        index: dict[tuple[str, str, str], list[tuple[FinishedGame, int]]] = {}
        for game in self.games:
            for number, side in enumerate(game.sides):
                if not side.copy and (side.file or side.by_title):
                    key = (side.game_id, "", side.title) if side.by_title else (side.game_id, side.file, "")
                    index.setdefault(key, []).append((game, number))
        return index


def unsaved_place() -> Path:
    """A place of its own for an army that has no file yet."""
    return home() / "no file" / os.urandom(8).hex()


def deleted_place(title: str, file_stamp: str) -> Path:
    """Where the record of a deleted army waits, in case the very same file comes back."""
    return home() / "no file" / sha256(f"{title} {file_stamp}".encode(errors="replace")).hexdigest()[:16]


def load() -> Records:
    """The records. An unreadable file counts as no games."""
    try:
        return read()
    except SortieError:
        return Records()


def read() -> Records:
    """The records. Unlike `load`, it raises when the file cannot be read."""
    return RECORDS_FILE.read(_path()) if os.path.lexists(_path()) else Records()


def begin(game: FinishedGame) -> None:
    """Notes whose game is under way. Nothing here is worth stopping a game for."""
    with suppress(SortieError):
        _change(lambda records: replace(records, under_way=game))


def keep(game: FinishedGame, log: str) -> None:
    """Stores a result, in place of any of the same game. The log is written first, since it stands on its own."""

    def added(records: Records) -> Records:
        begun = records.under_way if records.under_way and records.under_way.began == game.began else game
        sides = tuple(replace(side, file=now.file) for side, now in zip(game.sides, begun.sides, strict=True))
        return replace(records, games=(*_others(records, game.began), replace(game, sides=sides)))

    make_folder(log_path(game.began).parent)
    write_bytes(log_path(game.began), log.encode())
    _change(added)


def forget(began: str) -> None:
    """Takes a game's result and its log away, if they are there."""
    if any(game.began == began for game in load().games):
        _change(lambda records: replace(records, games=_others(records, began)))
        with suppress(OSError):
            log_path(began).unlink()


def moved(old: Path, new: Path | None) -> None:
    """Takes an army's record to its new place. With none, the results stay, but are no army's."""
    before, after = file_key(old), file_key(new) if new else ""
    _change_sides(lambda side: replace(side, file=after) if side.file == before else side)


def settle(files: Mapping[tuple[str, str], Path], missing: Collection[Path]) -> None:
    """Gives each result that goes by title to the army that has it now, for good. `files` is by game id and title."""

    def settled(side: Side) -> Side:
        if not side.by_title:
            return side
        if path := files.get((side.game_id, side.title)):
            return replace(side, file=file_key(path), by_title=False)
        return replace(side, file=side.file if side.file in map(file_key, missing) else "", by_title=False)

    _change_sides(settled)


def log_of(game: FinishedGame) -> str:
    path = log_path(game.began)
    return decode_text(read_bytes(path), str(path))


def log_path(began: str) -> Path:
    return home() / "logs" / f"{re.sub(r'[^0-9]+', '-', began)[:40]}.txt"


def _others(records: Records, began: str) -> tuple[FinishedGame, ...]:
    return tuple(game for game in records.games if game.began != began)


def _change_sides(change: Callable[[Side], Side]) -> None:
    """Writes only if a side changes. Nothing here is worth stopping a save or a move for."""

    def in_game(game: FinishedGame) -> FinishedGame:
        return replace(game, sides=tuple(map(change, game.sides)))

    def in_all(records: Records) -> Records:
        return Records(tuple(map(in_game, records.games)), records.under_way and in_game(records.under_way))

    if in_all(records := load()) != records:
        with suppress(SortieError):
            _change(in_all)


def _change(change: Callable[[Records], Records]) -> None:
    """Rewrites the file, unless it cannot be read."""
    with locked_home():
        RECORDS_FILE.write(_path(), encode(change(read())))


def _path() -> Path:
    return home() / "records.json"


def _records(tree: Tree) -> Records:
    records = decode(Records, tree)
    if records.under_way and len(records.under_way.sides) != 2:
        raise RecordError("a game has two sides", "under_way", "sides")
    for index, game in enumerate(records.games):
        if len(game.sides) != 2:
            raise RecordError("a game has two sides", "games", index, "sides")
        if game.winner not in (None, 0, 1):
            raise RecordError("must be 0 or 1", "games", index, "winner")
    return records


def _sides_by_place(tree: Tree) -> Tree:
    """Files were whole paths, an army whose file was not there went by its title, and a copy was a `stand_in`."""
    with suppress(AttributeError, KeyError, TypeError):  # building the records then names the fault
        for side in (side for game in tree["games"] for side in game["sides"]):
            side["copy"] = side.pop("stand_in", False)
            side["file"] = made_portable(side.get("file", ""))
            side["by_title"] = not (side["file"] and os.path.lexists(from_portable(side["file"])))
    return tree


RECORDS_FILE = FileKind(
    _records, "this is not a record of games: it has no format number", upgrades=(Upgrade(3, _sides_by_place),)
)
