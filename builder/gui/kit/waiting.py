"""Work that is nearly always quick, but takes seconds the first time that a large game is read."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from builder.gui.kit.widgets import label
from builder.gui.kit.worker import new_thread

T = TypeVar("T")
_UNNOTICED_SECONDS = 0.25
_THREAD = new_thread()


def wait_for(parent: QWidget | None, text: str, work: Callable[[], T]) -> T | None:
    """The result, or None if the player cancels, which leaves the work to end unheeded. What it raises is raised here.

    A dialog appears only if it takes a while.
    """
    future = _THREAD.submit(work)
    return future.result() if _show_until_done(future, parent, text, cancellable=True) else None


def wait_out(parent: QWidget | None, text: str, work: Callable[[], T]) -> T:
    """For work that cannot be given up."""
    future = _THREAD.submit(work)
    while not future.done():
        _show_until_done(future, parent, text, cancellable=False)
    return future.result()


def _show_until_done(future: Future[T], parent: QWidget | None, text: str, cancellable: bool) -> bool:
    if wait([future], _UNNOTICED_SECONDS).done:
        return True
    dialog = QProgressDialog("", "Cancel", 0, 0, parent)
    dialog.setWindowTitle("Sortie")
    dialog.setLabel(label(text))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    if not cancellable:
        dialog.setCancelButton(None)
    watch = QTimer(dialog, interval=20)
    watch.timeout.connect(lambda: dialog.accept() if future.done() else None)
    watch.start()
    finished = dialog.exec()
    watch.stop()
    dialog.deleteLater()
    return bool(finished)
