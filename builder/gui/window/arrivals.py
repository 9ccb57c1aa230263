"""Opens what Sortie was launched with, whether by this launch or a later one."""

from collections import deque
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from builder.gui import features
from builder.gui.window.handover import Launch
from builder.gui.window.main_window import MainWindow

_RETRY_MS = 200


class Arrivals(QObject):
    arrived = Signal(Launch)
    """A later launch. It may be emitted on any thread."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[Launch] = deque()
        self.arrived.connect(self._come_forward, Qt.ConnectionType.QueuedConnection)

    def open(self, launch: Launch) -> None:
        self._waiting.append(launch)
        self._open_waiting()

    def _come_forward(self, launch: Launch) -> None:
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self._window
        front.raise_()
        front.activateWindow()
        self.open(launch)

    def _open_waiting(self) -> None:
        """Opens what has arrived, once no dialog is up.

        A dialog is about the army in front, which a new tab would change under it.
        """
        while self._waiting and QApplication.activeModalWidget() is None:
            self._open_now(self._waiting.popleft())
        if self._waiting:
            QTimer.singleShot(_RETRY_MS, self, self._open_waiting)

    def _open_now(self, launch: Launch) -> None:
        if launch.paths:
            self._window.run(features.open_files, list(launch.paths), launch.encoding)
        if launch.piped is not None:
            self._window.run(partial(features.open_contents, encoding=launch.encoding), launch.piped, "standard input")
