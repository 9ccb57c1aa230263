"""The standard streams, set up so that no command need think of how they can fail."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from builder.model.errors import SortieError
from builder.storage.files import read_bytes, read_stream, reason


class ReaderGone(Exception):
    """The program that was reading our output has had enough, as `head` does. That is nothing to complain of."""


@contextmanager
def guarded_output() -> Iterator[None]:
    """Within it, a failed write to standard output raises SortieError or ReaderGone."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8, as exports do. A console that lacks a character must not stop us.
            is_set = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if is_set else "utf-8", errors="backslashreplace")
    real = sys.stdout
    sys.stdout = guarded = _Guarded(real)
    try:
        yield
    finally:
        sys.stdout = real
        guarded.flush()


def read_argument(argument: str) -> tuple[str, bytes]:
    """The name and the contents of a file, or for `-` of standard input."""
    if argument == "-":
        return "standard input", read_stream(sys.stdin.buffer, "standard input")
    return str(Path(argument)), read_bytes(Path(argument))


def printable(text: str) -> str:
    """Keeps control codes in a received name from reaching the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)


def complain(error: SortieError) -> None:
    with suppress(OSError):
        print(printable(f"sortie: {error}"), file=sys.stderr)


class _Guarded:
    def __init__(self, stream: Any) -> None:
        self._stream = stream
        """None when the process was started without it."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "_Guarded":
        return _Guarded(self._stream and self._stream.buffer)

    def write(self, data: str | bytes) -> int:
        if self._stream is None:
            raise SortieError("cannot be written: it is closed", "standard output")
        with self._explaining():
            return int(self._stream.write(data))

    def flush(self) -> None:
        if self._stream is not None:
            with self._explaining():
                self._stream.flush()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # or Python tries again as it exits
            if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
                raise ReaderGone from None
            raise SortieError(f"cannot be written: {reason(error)}", "standard output") from None
