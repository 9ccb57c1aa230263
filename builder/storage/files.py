"""Reads files within limits, and writes them so that a failure leaves the old one whole."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from builder.model.errors import SortieError

LARGEST_FILE = 20_000_000
DEEPEST_NESTING = 50

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise SortieError(f"cannot be read: {reason(error)}", str(path)) from error


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise SortieError(f"is larger than the limit of {LARGEST_FILE // 10**6} MB", name)
    return data


def decode_text(data: bytes, name: str = "") -> str:
    """Text as editors save it: Unicode with or without a mark, or Windows-1252; any line ends."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "")
    head = data[:400]
    if not encoding and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[0::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise SortieError("is not text, or is cut short", name) from error
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise SortieError("is not a text file", name)
    return re.sub(r"(?<!\r)\r+\n|\r", "\n", text) if "\r" in text else text


def without_fence(text: str) -> str:
    """Chat wraps anything pasted into it in a code fence. Lines keep their numbers."""
    fenced = re.fullmatch(r"(?s)(\s*)```\w*(\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def write_bytes(path: Path, data: bytes) -> None:
    try:
        target = Path(os.path.realpath(path))
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or pipe must not be replaced; a folder raises
        else:
            _replace(target, data)
    except OSError as error:
        raise SortieError(f"cannot be written: {reason(error)}", str(path)) from error


def same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SortieError(f"cannot be made: {reason(error)}", str(path)) from error


def safe_file_name(name: str) -> str:
    """A name that every system accepts. Forbidden signs become look-alikes, so different names stay different."""
    cleaned = "".join(
        chr(ord(sign) + 0xFEE0) if sign in '<>:"/\\|?*' else sign for sign in name if sign.isprintable()
    ).strip(" .")
    cleaned = cleaned.encode()[:150].decode(errors="ignore") or "army"
    return f"{cleaned}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", cleaned) else cleaned


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _replace(target: Path, data: bytes) -> None:
    mode = None
    if target.exists():
        if not os.access(target, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        mode = stat.S_IMODE(target.stat().st_mode)
    temporary = target.with_name(f".sortie-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # memory sticks and network shares may have no modes
                temporary.chmod(mode)
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
