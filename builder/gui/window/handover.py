"""One window for each Sortie folder: a second launch hands what it was to open to the first, and ends.

The first launch holds a lock in the folder, and writes beside it the address at which it listens. That is a socket in a
folder which only this user can enter, or on Windows a named pipe, to which only its maker may write. The name is
random, so nobody can take it first. Using the standard library keeps Qt's network code out of the bundles.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLockFile

from builder.model.errors import SortieError
from builder.storage.files import write_bytes
from builder.workflows.home import home

if TYPE_CHECKING:  # imported when used, since the first paint should not wait for it
    from multiprocessing.connection import Listener

PATIENCE_SECONDS = 10.0


class Launch(NamedTuple):
    """What Sortie was started to open."""

    paths: tuple[Path, ...] = ()
    piped: bytes | None = None
    encoding: str = ""

    def encode(self) -> bytes:
        piped = None if self.piped is None else self.piped.decode("latin-1")
        paths = [str(path.absolute()) for path in self.paths]
        return json.dumps({"paths": paths, "piped": piped, "encoding": self.encoding}).encode()

    @classmethod
    def decode(cls, message: bytes) -> "Launch":
        sent = json.loads(message)
        piped = None if sent["piped"] is None else sent["piped"].encode("latin-1")
        return cls(tuple(map(Path, sent["paths"])), piped, sent.get("encoding", ""))


class Handover:
    def __init__(self) -> None:
        self._address_file = home() / "window.address"
        self._lock = QLockFile(str(home() / "window.lock"))
        self._lock.setStaleLockTime(0)  # a lock goes stale when its process ends, never with age
        self._held = ExitStack()

    def give(self, launch: Launch) -> bool:
        """Whether a running window took it. If none does, this process opens its own."""
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._another_is_first():
            if self._send(launch, deadline):
                return True
            if time.monotonic() > deadline:
                self._lock.removeStaleLockFile()  # only if no process holds it, as when the computer was renamed
                self._lock.tryLock(0)
                break
            time.sleep(0.05)  # it may still be starting, or just ending
        return False

    def listen(self, receive: Callable[[Launch], None]) -> None:
        """Takes the files of later launches.

        `receive` is called on another thread. Where no socket can be made, later launches open their own windows.
        """
        if not self._lock.isLocked():
            return
        from multiprocessing.connection import Listener

        try:
            listener = self._held.enter_context(Listener(self._new_address(), backlog=32))
            write_bytes(self._address_file, os.fsencode(listener.address))
        except (OSError, SortieError):
            self.close()
        else:
            threading.Thread(target=_serve, args=(listener, receive), daemon=True).start()

    def close(self) -> None:
        if self._lock.isLocked():
            self._forget_address()
            with suppress(OSError):
                self._held.close()
            self._lock.unlock()

    def _another_is_first(self) -> bool:
        if self._lock.tryLock(0):
            self._forget_address()  # a crash leaves one
            return False
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def _forget_address(self) -> None:
        with suppress(OSError):
            self._address_file.unlink()

    def _new_address(self) -> str:
        if sys.platform == "win32":
            return rf"\\.\pipe\sortie-{os.urandom(16).hex()}"
        runtime = os.environ.get("XDG_RUNTIME_DIR", "")
        folder = TemporaryDirectory(prefix="sortie-", dir=runtime if os.access(runtime, os.W_OK) else None)
        return str(Path(self._held.enter_context(folder), "window"))

    def _send(self, launch: Launch, deadline: float) -> bool:
        from multiprocessing.connection import Client

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # or the other window may only flash in the taskbar
        with suppress(OSError, EOFError, ValueError), Client(os.fsdecode(self._address_file.read_bytes())) as window:
            window.send_bytes(launch.encode())
            return window.poll(max(deadline - time.monotonic(), 1)) and window.recv_bytes() == b"taken"
        return False


def _serve(listener: "Listener", receive: Callable[[Launch], None]) -> None:
    with suppress(OSError):  # which is how a closed listener ends it
        while True:
            with listener.accept() as caller, suppress(OSError, EOFError, ValueError):
                if caller.poll(PATIENCE_SECONDS):
                    receive(Launch.decode(caller.recv_bytes()))
                    caller.send_bytes(b"taken")
