"""The results of finished games, kept in the player's folder, each with its log as a text file.

An army is known by its file, so editing or renaming it keeps its record and a duplicate starts afresh. One that played
unsaved, or whose file has gone, is known by its game and its title instead.
"""

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import decode_text, make_folder, read_bytes, write_bytes
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import FileKind, Tree
from builder.workflows.home import home, locked_home


class Outcome(Enum):
    WIN = "Won"
    DRAW = "Drawn"
    LOSS = "Lost"


@dataclass(frozen=True)
class Side:
    title: str
    game_id: str = ""
    file: str = ""
    victory_points: int = 0
    stand_in: bool = False
    """Whether it was only a copy of the other side."""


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
        """By game id, and then either file or title."""
        index: dict[tuple[str, str, str], list[tuple[FinishedGame, int]]] = {}
        for game in self.games:
            for number, side in enumerate(game.sides):
                if not side.stand_in:
                    has_file = os.path.lexists(side.file)
                    key = (side.game_id, side.file, "") if has_file else (side.game_id, "", side.title)
                    index.setdefault(key, []).append((game, number))
        return index


def file_key(path: Path) -> str:
    """The same however the file was reached."""
    return os.path.realpath(path).encode(errors="replace").decode()


def load() -> Records:
    """An unreadable file counts as no games."""
    try:
        return read()
    except SortieError:
        return Records()


def read() -> Records:
    """As `load`, but it raises when the file cannot be read."""
    return RECORDS_FILE.read(_path()) if os.path.lexists(_path()) else Records()


def keep(game: FinishedGame, log: str) -> None:
    """It replaces any earlier result of the same game. The log is written first, since it stands on its own."""
    make_folder(log_path(game.began).parent)
    write_bytes(log_path(game.began), log.encode())
    _change(lambda games: [*(each for each in games if each.began != game.began), game])


def forget(began: str) -> None:
    """Takes a game's result and its log away, if they are there."""
    if any(game.began == began for game in load().games):
        _change(lambda games: [game for game in games if game.began != began])
        with suppress(OSError):
            log_path(began).unlink()


def moved(old: Path, new: Path) -> None:
    """An army's record follows its file. Nothing here is worth stopping a move for."""
    before, after = file_key(old), file_key(new)

    def followed(game: FinishedGame) -> FinishedGame:
        sides = (replace(side, file=after) if side.file == before else side for side in game.sides)
        return replace(game, sides=tuple(sides))

    if any(side.file == before for game in load().games for side in game.sides):
        with suppress(SortieError):
            _change(lambda games: [followed(game) for game in games])


def log_of(game: FinishedGame) -> str:
    path = log_path(game.began)
    return decode_text(read_bytes(path), str(path))


def log_path(began: str) -> Path:
    return home() / "logs" / f"{re.sub(r'[^0-9]+', '-', began)[:40]}.txt"


def _change(change: Callable[[tuple[FinishedGame, ...]], list[FinishedGame]]) -> None:
    """A file that cannot be read is never written over."""
    with locked_home():
        changed = Records(tuple(change(read().games)))
        write_bytes(_path(), RECORDS_FILE.json_bytes(encode(changed), str(_path())))


def _path() -> Path:
    return home() / "records.json"


def _records(tree: Tree) -> Records:
    records = decode(Records, tree)
    for index, game in enumerate(records.games):
        if len(game.sides) != 2:
            raise RecordError("a game has two sides", "games", index, "sides")
        if game.winner not in (None, 0, 1):
            raise RecordError("must be 0 or 1", "games", index, "winner")
    return records


RECORDS_FILE = FileKind(_records, "this is not a record of games: it has no format number")
