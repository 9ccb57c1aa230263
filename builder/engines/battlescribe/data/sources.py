"""Finds the data files in a folder, a repository's zip, a .bsr, loose files, or a replaced game."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from builder.engines.battlescribe.data.index import INDEX, member_name
from builder.engines.battlescribe.data.packing import as_json
from builder.engines.battlescribe.trees import CATALOGUE, SYSTEM
from builder.model.errors import SortieError
from builder.storage.files import ZIP_MARKS, reason
from builder.storage.zips import files_in, opened_zip, read_member

LARGEST_DATA_FILE = 100_000_000
MOST_DATA = 500_000_000
MOST_DATA_FILES = 2000
DATA_SUFFIXES = (".gst", ".cat", ".gstz", ".catz", ".bsr")

_MAY_BE_DATA = (".json", ".xml")
_DEEPEST_ARCHIVE = 3  # a .catz in a .bsr in a zip
_MOST_FILES_SEEN = 100_000
_START = 2000
"""So many bytes are enough to tell data from other XML and JSON."""
_DATA_START = re.compile(r'<(\w+:)?(gameSystem|catalogue)[\s>]|\A\W*\{\s*"(gameSystem|catalogue)"\s*:\s*\{')


class Source(NamedTuple):
    name: str
    content: bytes
    loose: bool
    """Whether the player named this very file, and not a folder or archive of many."""
    found: int = 1
    """How many files have been found so far, which grows as archives are opened."""


def holds_data(path: Path) -> bool:
    """Whether this is meant as BattleScribe data, sound or not. It looks only at names and at the starts of files."""
    try:
        if path.is_dir():
            return any(holds_data(each) for each in _files_under(path))
        if path.suffix.lower() in DATA_SUFFIXES:
            return True
        if not path.is_file():  # a pipe can be read only once
            return False
        with path.open("rb") as file:
            start = file.read(_START)
        if not start.startswith(ZIP_MARKS):
            return _starts_as_data(start)
        with opened_zip(path, str(path)) as archive:
            return _is_installed_game(archive) or any(_member_is_data(archive, each) for each in files_in(archive))
    except (OSError, SortieError, RuntimeError):  # the last is zipfile's word for a password
        return False


def _is_installed_game(archive: ZipFile) -> bool:
    return {INDEX, member_name(0)} <= set(archive.namelist())


def _member_is_data(archive: ZipFile, member: ZipInfo) -> bool:
    if member.filename.lower().endswith(DATA_SUFFIXES):
        return True
    if not _is_wanted(member.filename):
        return False
    with archive.open(member) as packed:
        return _starts_as_data(packed.read(_START))


def sources(paths: Sequence[Path]) -> Iterator[Source]:
    """The data files, one at a time, so that a whole game is never in memory as text."""
    budget = _Budget()
    for path in paths:
        try:
            files = list(_files_under(path)) if path.is_dir() else [path]
            sizes = [file.stat().st_size for file in files]
            budget.spend(sizes, str(path))
            for file, size in zip(files, sizes, strict=True):
                with file.open("rb") as stream:
                    is_zip = stream.read(4).startswith(ZIP_MARKS)
                    if size > LARGEST_DATA_FILE and not is_zip:
                        raise SortieError(f"is larger than the limit of {LARGEST_DATA_FILE // 10**6} MB", str(file))
                    stream.seek(0)
                    content = stream.read(size)
                yield from _unpacked(Source(str(file), content, loose=file == path), budget, depth=0)
        except OSError as error:
            raise SortieError(f"cannot be read: {reason(error)}", str(error.filename or path)) from error


class _Budget:
    def __init__(self) -> None:
        self.files = self._bytes = 0

    def spend(self, sizes: list[int], name: str) -> None:
        self.files += len(sizes)
        self._bytes += sum(sizes)
        if self.files > MOST_DATA_FILES:
            raise SortieError(f"holds more than the limit of {MOST_DATA_FILES:,} data files", name)
        if self._bytes > MOST_DATA:
            raise SortieError(f"holds more than the limit of {MOST_DATA // 10**6} MB of data", name)

    def refund(self, size: int) -> None:
        """Takes an archive off the count, since what is in it counts in its place."""
        self.files -= 1
        self._bytes -= size


def _unpacked(source: Source, budget: _Budget, depth: int) -> Iterator[Source]:
    name = source.name
    if not source.content.startswith(ZIP_MARKS):
        if source.loose or not name.lower().endswith(_MAY_BE_DATA) or _starts_as_data(source.content[:_START]):
            yield source._replace(found=budget.files)
        return
    if depth == _DEEPEST_ARCHIVE:
        raise SortieError("is an archive inside too many others; unpack it first", name)
    with opened_zip(source.content, name) as archive:
        everything = files_in(archive)
        single = len(everything) == 1
        installed = _is_installed_game(archive)
        if installed:
            members = [each for each in everything if each.filename != INDEX]
        else:
            members = [each for each in everything if single or _is_wanted(each.filename)]
        budget.refund(len(source.content))
        budget.spend([each.file_size for each in members], name)
        for member in members:
            inner = f"{name}: {member.filename.rpartition('/')[2]}"
            content = read_member(archive, member, inner, LARGEST_DATA_FILE)
            if installed:
                content = as_json(content, SYSTEM if member.filename == member_name(0) else CATALOGUE, inner)
            yield from _unpacked(Source(inner, content, source.loose and single), budget, depth + 1)


def _files_under(folder: Path) -> Iterator[Path]:
    seen = 0
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not _is_aside(each))
        seen += len(folders) + len(names)
        if seen > _MOST_FILES_SEEN:
            raise SortieError(f"holds more than {_MOST_FILES_SEEN:,} files; choose the game's own folder", str(folder))
        wanted = (Path(place, name) for name in sorted(names) if _is_wanted(name))
        yield from (path for path in wanted if path.is_file())


def _is_wanted(path: str) -> bool:
    parts = re.split(r"[/\\]", path)
    return path.lower().endswith(DATA_SUFFIXES + _MAY_BE_DATA) and not any(map(_is_aside, parts))


def _is_aside(name: str) -> bool:
    """Whether a name belongs to version control, or to the copies that BattleScribe's editor keeps."""
    return (name.startswith(".") and name not in (".", "..")) or name.lower() in ("backups", "__macosx")


def _starts_as_data(start: bytes) -> bool:
    return bool(_DATA_START.search(start.replace(b"\0", b"").decode("ascii", errors="ignore")))
