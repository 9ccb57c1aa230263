"""Tells whether a game's data has changed, without reading it."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from builder.storage.files import file_stamp
from builder.workflows.games.folders import data_folders

Stamps = dict[str, int]
"""By game id, a number that changes whenever one of the game's files or its house rules do."""


def take_stamps() -> Stamps:
    stamps: Stamps = {}
    for folder in data_folders():
        for entry in _entries(folder):
            game_id = entry.name.removesuffix(".json").removesuffix(".zip")
            stamps[game_id] = zlib.crc32(os.fsencode("".join(_signs(entry))), stamps.get(game_id, 0))
    return stamps


def _signs(entry: os.DirEntry[str], depth: int = 0) -> Iterator[str]:
    yield entry.path
    with suppress(OSError):
        if not entry.is_dir():
            status = entry.stat()
            yield f" {file_stamp(status)} {status.st_ctime_ns}"  # unpacking an archive can keep both size and time
        elif depth < 3:  # a linked folder may lead in a circle
            for inner in _entries(entry.path):
                yield from _signs(inner, depth + 1)


def _entries(folder: Path | str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((each for each in entries if not each.name.startswith((".", "__"))), key=os.fspath)
    except OSError:
        return []
