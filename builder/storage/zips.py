"""Reads members of zip archives into memory. Nothing is unpacked to disk, so a member's path does not matter."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from builder.model.errors import SortieError

_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The ways of packing that are read. zipfile can stop the others only after they have filled the memory."""
_DAMAGED = "is a zip archive that is damaged or cut short"


@contextmanager
def opened_zip(source: bytes | Path, name: str, damaged: str = _DAMAGED) -> Iterator[zipfile.ZipFile]:
    """The open archive. A fault in it, now or while it is read, is a SortieError with `damaged` as its cause."""
    try:
        with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
        raise SortieError(damaged, name) from error


def files_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [each for each in archive.infolist() if not each.filename.endswith("/") and "__MACOSX/" not in each.filename]


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, largest: int) -> bytes:
    if member.flag_bits & 1:
        raise SortieError("is a zip archive with a password", name)
    if member.compress_type not in _SAFE_METHODS:
        raise SortieError("is a zip archive packed in an unusual way; unpack it first", name)
    if member.file_size > largest:
        raise SortieError(f"unpacks to more than the limit of {largest // 10**6} MB", name)
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
