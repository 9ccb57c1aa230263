"""Work that the player must wait for. It runs off the window's thread, and a dialog appears if it takes a while."""

from collections.abc import Callable
from concurrent.futures import CancelledError, wait
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from builder.gui.kit.widgets import label
from builder.gui.kit.worker import new_thread
from builder.model.progress import Progress

T = TypeVar("T")
_UNNOTICED_SECONDS = 0.25
_LOOK_EVERY_MS = 20
_THREAD = new_thread()


def wait_for(parent: QWidget | None, text: str, work: Callable[[Progress], T]) -> T | None:
    """The result, or None if the player cancels. What the work raises is raised here.

    Cancelled work stops when it next tells its progress. If it never does, it ends unheeded.
    """
    job = _Job(work)
    if job.ends_unnoticed() or _watch(job, text, QProgressDialog("", "Cancel", 0, 0, parent)):
        return job.future.result()
    job.cancelled = True
    return None


def wait_out(parent: QWidget | None, text: str, work: Callable[[Progress], T]) -> T:
    """For work that cannot be given up."""
    job = _Job(work)
    if not job.ends_unnoticed():
        _watch(job, text, _NoWayOut(parent))
    return job.future.result()


class _Job(Generic[T]):
    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.progress = (0, 0)
        self.cancelled = False
        self.future = _THREAD.submit(self._run, work)

    def ends_unnoticed(self) -> bool:
        return bool(wait([self.future], _UNNOTICED_SECONDS).done)

    def _run(self, work: Callable[[Progress], T]) -> T:
        self._note_progress(0, 0)  # it may have been cancelled while it waited for the thread
        return work(self._note_progress)

    def _note_progress(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.progress = (done, total)


class _NoWayOut(QProgressDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, maximum=0)
        self.setCancelButton(None)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)

    def reject(self) -> None:
        """Escape does nothing."""

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()


def _watch(job: _Job[T], text: str, dialog: QProgressDialog) -> bool:
    """Whether the job ended before the player closed the dialog."""

    def follow_job() -> None:
        done, total = job.progress
        if job.future.done():
            dialog.accept()
        elif total:
            dialog.setMaximum(total)
            dialog.setValue(done)

    dialog.setWindowTitle("Sortie")
    dialog.setLabel(label(text))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setAutoReset(False)  # or it would close at the last step, before there is a result
    timer = QTimer(dialog, interval=_LOOK_EVERY_MS)
    timer.timeout.connect(follow_job)
    timer.start()
    ended = dialog.exec()
    timer.stop()
    dialog.reset()  # or its own timer would show it again, over whatever comes next
    dialog.deleteLater()
    return bool(ended)
