"""What is slow to work out and needed at the start. Deleting the cache loses nothing, so it has no format to keep."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from builder import __version__
from builder.model.errors import SortieError
from builder.storage.files import make_folder, write_bytes
from builder.workflows.home import home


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


def _seal(key: object, body: bytes) -> bytes:
    """It also shows up any damage, so that readers need not check what they get."""
    return b"%08x" % zlib.crc32(json.dumps([__version__, key]).encode() + body)


def _path(name: str) -> Path:
    return home() / "cache" / name
