"""Reads files within limits, and writes them so that a failure leaves the old one whole."""

import math
import os
import re
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from charset_normalizer import from_bytes

from builder.model.errors import SortieError

LARGEST_FILE = 20_000_000
LARGEST_PDF = 100_000_000
"""Sortie's own hold each photo twice: on its card, and in the attached army."""
LARGEST_ATTACHMENT = 50_000_000
DEEPEST_NESTING = 50
TOO_DEEP = f"is nested more than {DEEPEST_NESTING} levels deep"
ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
"""How a zip archive starts. The second is an empty one."""

_HELD_OPEN = (5, 32)
"""Windows' errors for a file that is replaced while another program has it open."""
_RESERVED_ON_WINDOWS = r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))"

_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


class Decoded(NamedTuple):
    text: str
    assumed_western: bool
    """The bytes were not Unicode and nobody named their encoding, so the text may be wrong."""


@contextmanager
def failing_as(cause: str, path: Path | str) -> Iterator[None]:
    """Turns the system's refusal into a message, such as `x.json: cannot be moved: permission denied`."""
    try:
        yield
    except OSError as error:
        raise SortieError(f"{cause}: {reason(error)}", str(path)) from error


def read_bytes(path: Path) -> bytes:
    with failing_as("cannot be read", path), path.open("rb") as file:
        return read_stream(file, str(path))


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(LARGEST_FILE + 1)
    limit = LARGEST_PDF if data.startswith(b"%PDF-") else LARGEST_FILE
    if LARGEST_FILE < len(data) <= limit:
        data += stream.read(limit - LARGEST_FILE)
    if len(data) > limit:
        raise SortieError(f"is larger than the limit of {limit // 10**6} MB", name)
    return data


def decode_text(data: bytes, name: str = "") -> str:
    return decoded(data, name).text


def decoded(data: bytes, name: str = "", encoding: str = "") -> Decoded:
    """Text in the named encoding, or else as editors save it: Unicode or Windows-1252. Lines end in `\\n`."""
    text, found = (_as_named(data, name, encoding), "") if encoding else _as_saved(data, name)
    if "\0" in text:
        raise SortieError("is not a text file, or is UTF-16 with no mark, which needs --encoding utf-16-le", name)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if "\r" in text:
        text = re.sub(r"(?<!\r)\r+\n|\r", "\n", text)
    return Decoded(text, found in ("cp1252", "latin_1"))


def _as_named(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise SortieError(f"no encoding is called '{encoding}'") from None
    except ValueError:
        raise SortieError(f"is not written in {encoding}", name) from None


def _as_saved(data: bytes, name: str) -> tuple[str, str]:
    """The text and its encoding."""
    # charset-normalizer ranks encodings by how much a sample is like prose, which lists and tables are not. With a
    # sample of one character, the first encoding that fits wins.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_USUAL_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None:
        raise SortieError("is not text, or is cut short", name)
    return str(best), best.encoding


def without_fence(text: str) -> str:
    """Chat wraps anything pasted into it in a code fence. Lines keep their numbers."""
    fenced = re.fullmatch(r"(?s)(\s*)```\w*(\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def write_bytes(path: Path, data: bytes) -> None:
    with failing_as("cannot be written", path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or pipe must not be replaced; a folder raises
        else:
            _replace(Path(os.path.realpath(path)), data)


def remove_file(path: Path) -> None:
    with failing_as("cannot be removed", path):
        path.unlink(missing_ok=True)


def set_aside_damaged(path: Path) -> None:
    """Makes room for a sound file, and keeps this one for whoever wants to mend it."""
    with suppress(OSError):
        path.replace(path.with_suffix(f".damaged{path.suffix}"))


def remove_leftovers(path: Path) -> None:
    """Clears away what a crash in the middle of writing this file left beside it. Nobody may be writing it now."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        for leftover in target.parent.glob(_temporary_name(target, "*")):
            leftover.unlink()


def lies_within(path: Path, folder: Path) -> bool:
    """Whether it is in the folder. A link that leads out of it is not."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False


def file_stamp(status: os.stat_result) -> str:
    """A text that changes when the file is written, and stays when the file is moved."""
    return f"{status.st_size} {status.st_mtime_ns}"


def make_folder(path: Path) -> None:
    with failing_as("cannot be made", path):
        path.mkdir(parents=True, exist_ok=True)


def safe_file_name(name: str) -> str:
    """A name that every system accepts. Forbidden signs become look-alikes, so different names stay different."""
    cleaned = "".join(
        chr(ord(sign) + 0xFEE0) if sign in '<>:"/\\|?*' else sign for sign in name if sign.isprintable()
    ).strip(" .")
    cleaned = cleaned.encode()[:150].decode(errors="ignore") or "army"
    return re.sub(_RESERVED_ON_WINDOWS, r"\1_", cleaned)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _replace(target: Path, data: bytes) -> None:
    mode = None
    if target.exists():
        if not os.access(target, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        mode = stat.S_IMODE(target.stat().st_mode)
    temporary = target.with_name(_temporary_name(target, os.urandom(6).hex()))
    try:
        if not _write_then_name(temporary, data):
            with temporary.open("xb") as file:
                _write_through(file, data)
        if mode is not None:
            with suppress(OSError):  # memory sticks and network shares may have no modes
                temporary.chmod(mode)
        _move_over(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _temporary_name(target: Path, unique: str) -> str:
    return f".sortie-{zlib.crc32(os.fsencode(target.name)):08x}-{unique}.tmp"


def _write_then_name(path: Path, data: bytes) -> bool:
    """Linux can write a file that has no name yet, of which a crash leaves nothing. Returns whether that worked."""
    if sys.platform == "linux":
        with suppress(OSError), os.fdopen(os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            _write_through(file, data)
            # Only when given a src_dir_fd, which is otherwise unused, does Python follow the link in /proc.
            os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
            return True
    return False


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _move_over(temporary: Path, target: Path) -> None:
    """A virus scanner or another Sortie holds a file only for a moment, so Windows gets a few tries."""
    for pause in (0.02, 0.1, 0.3, 0):
        try:
            temporary.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
            time.sleep(pause)
    raise PermissionError(0, "another program seems to have it open; close it there and try again")
