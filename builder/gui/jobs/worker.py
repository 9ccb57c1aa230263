"""The one way to run long work off the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Signal

from builder.model.progress import Progress

Work = Callable[[Progress], Any]


def new_thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "worker")


_SHARED_THREAD = new_thread()


class Worker(QObject):
    """Runs one job at a time. Starting a job cancels the one before, whose result is then never reported."""

    progressed = Signal(int, int)
    finished = Signal(object)
    failed = Signal(Exception)
    _progressed = Signal(object, int, int)
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None, thread: ThreadPoolExecutor = _SHARED_THREAD) -> None:
        """Workers take turns on one thread, unless they bring their own."""
        super().__init__(parent)
        self._thread = thread
        self._stop = threading.Event()
        self._stop.set()
        self._progressed.connect(self._report_progress)
        self._ended.connect(self._report_end)

    @property
    def busy(self) -> bool:
        return not self._stop.is_set()

    def start(self, work: Work) -> Future[Any]:
        self.cancel()
        self._stop = threading.Event()
        return self._thread.submit(self._run, work, self._stop)

    def cancel(self) -> None:
        self._stop.set()

    def wait(self) -> None:
        """Blocks until a cancelled job has let go of the thread."""
        self._thread.submit(lambda: None).result()

    def _run(self, work: Work, stop: threading.Event) -> Any:
        def progress(done: int, total: int) -> None:
            """Reports how far the work is. With no total, it is only a point at which the work may be stopped."""
            if stop.is_set():
                raise CancelledError
            if total and done % max(total // 50, 1) == 0:
                self._progressed.emit(stop, done, total)

        try:
            progress(0, 0)
            outcome = work(progress)
        except Exception as error:
            if not stop.is_set():
                self._ended.emit(stop, error)
            raise
        if not stop.is_set():
            self._ended.emit(stop, outcome)
        return outcome

    def _report_progress(self, stop: threading.Event, done: int, total: int) -> None:
        if not stop.is_set():
            self.progressed.emit(done, total)

    def _report_end(self, stop: threading.Event, outcome: object) -> None:
        if not stop.is_set():
            stop.set()
            if isinstance(outcome, Exception):
                self.failed.emit(outcome)
            else:
                self.finished.emit(outcome)
