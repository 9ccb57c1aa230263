"""Work that the player must wait for. It runs off the window's thread, and a dialog appears if it takes a while."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from builder.gui.jobs.worker import Worker, new_thread
from builder.gui.kit.widgets import label
from builder.model.progress import Progress

T = TypeVar("T")
_UNNOTICED_SECONDS = 0.25
_THREAD = new_thread()


def wait_for(parent: QWidget | None, text: str, work: Callable[[Progress], T]) -> T | None:
    """The result, or None if the player cancels. What the work raises is raised here.

    Cancelled work stops when it next tells its progress. That is waited for, since it may share the window's engine.
    """
    job = _watch(parent, text, work, partial(QProgressDialog, "", "Cancel", 0, 0))
    return job.result() if job else None


def wait_out(parent: QWidget | None, text: str, work: Callable[[Progress], T]) -> T:
    """The result of work that cannot be given up."""
    job = _watch(parent, text, work, _NoWayOut)
    assert job
    return job.result()


class _NoWayOut(QProgressDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, maximum=0)
        self.setCancelButton(None)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)

    def reject(self) -> None:
        """Escape does nothing."""

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()


def _watch(
    parent: QWidget | None,
    text: str,
    work: Callable[[Progress], T],
    new_dialog: Callable[[QWidget | None], QProgressDialog],
) -> Future[T] | None:
    """The job once it has ended, or None if the player closes the dialog first."""
    worker = Worker(QCoreApplication.instance(), _THREAD)
    job = worker.start(work)
    ended = wait([job], _UNNOTICED_SECONDS).done or _show_progress(worker, text, new_dialog(parent))
    worker.cancel()
    if ended:
        wait([job])
    else:
        wait_out(parent, "Stopping…", lambda _: None)  # its turn comes when the job has ended
    worker.deleteLater()
    return job if ended else None


def _show_progress(worker: Worker, text: str, dialog: QProgressDialog) -> bool:
    """Whether the job ended before the player closed the dialog."""

    def show(done: int, total: int) -> None:
        dialog.setMaximum(total)
        dialog.setValue(done)

    dialog.setWindowTitle("Sortie")
    dialog.setLabel(label(text))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setAutoReset(False)  # or it would close at the last step, before there is a result
    worker.progressed.connect(show)
    worker.finished.connect(dialog.accept)
    worker.failed.connect(dialog.accept)
    ended = dialog.exec()
    dialog.reset()  # or its own timer would show it again, over whatever comes next
    dialog.deleteLater()
    return bool(ended)
