"""What is slow to work out and needed at the start. Deleting the cache loses nothing, so it has no format to keep."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from builder import __version__
from builder.model.errors import SortieError
from builder.storage.files import file_stamp, make_folder, write_bytes
from builder.workflows.home import home

T = TypeVar("T")


def read(name: str, key: object) -> Any:
    """The tree that this version wrote under this key, or None. Lists come back for tuples."""
    with suppress(OSError):
        seal, _, body = _path(name).read_bytes().partition(b"\n")
        if seal == _seal(key, body):
            return json.loads(body)
    return None


def write(name: str, key: object, tree: object) -> None:
    body = json.dumps(tree).encode()
    with suppress(SortieError):
        make_folder(_path(name).parent)
        write_bytes(_path(name), _seal(key, body) + b"\n" + body)


def kept(name: str, source: Path, work_out: Callable[[], T]) -> T:
    """What follows from one of the program's own files. It must be plain enough for JSON."""
    key = (str(source), file_stamp(source.stat()))
    if (value := read(name, key)) is None:
        value = work_out()
        write(name, key, value)
    return cast(T, value)


def _seal(key: object, body: bytes) -> bytes:
    """A checksum of the version, the key and the body. It shows up damage too, so readers need check nothing."""
    return b"%08x" % zlib.crc32(json.dumps([__version__, key]).encode() + body)


def _path(name: str) -> Path:
    return home() / "cache" / name
