"""Starts the window, and stands between the player and any unexpected error."""

import os
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication

from builder import __version__
from builder.gui.kit import prompts
from builder.gui.look import theme
from builder.gui.window.arrivals import Arrivals
from builder.gui.window.handover import Handover, Launch
from builder.gui.window.main_window import MainWindow
from builder.gui.window.menus import SCHEME_KEY
from builder.model.errors import SortieError
from builder.workflows import settings
from builder.workflows.games.library import Library
from builder.workflows.home import home

_LARGEST_LOG = 1_000_000
_WORK_IS_KEPT = "Something went wrong inside Sortie. Your work has been kept, and you can carry on."
_WORK_IS_NOT_KEPT = "Something went wrong inside Sortie. Please save your work now."
_LISTEN_AFTER_MS = 200
"""The first paint comes first. A second launch waits meanwhile."""
_LONGEST_TURN_SECONDS = 0.0005
"""The window waits this long for a busy worker each time that Qt calls Python, which is often in one repaint."""


def run(paths: Sequence[Path], piped: bytes | None = None, encoding: str = "") -> int:
    sys.setswitchinterval(_LONGEST_TURN_SECONDS)
    application = _application()
    application.setApplicationName("Sortie")
    launch, handover = Launch(tuple(paths), piped, encoding), Handover()
    if handover.give(launch):
        return 0
    try:
        return _run_window(application, launch, handover)
    finally:
        handover.close()


def _application() -> QApplication:
    if sys.platform == "darwin":
        from builder.gui.window.mac_application import MacApplication

        return MacApplication(list(theme.QT_ARGUMENTS))
    return QApplication(list(theme.QT_ARGUMENTS))


def _run_window(application: QApplication, launch: Launch, handover: Handover) -> int:
    _learn_locale()
    application.setDesktopFileName("sortie")
    application.setWindowIcon(theme.application_icon())
    scheme = settings.recall(SCHEME_KEY, str, "system")
    theme.apply_colours(application, scheme)
    window = MainWindow(Library())
    theme.apply(application, scheme)
    sys.excepthook = ErrorGuard(window)
    application.styleHints().colorSchemeChanged.connect(window.follow_scheme)
    window.show()

    arrivals = Arrivals(window)
    QTimer.singleShot(0, lambda: arrivals.open(launch))
    QTimer.singleShot(_LISTEN_AFTER_MS, lambda: handover.listen(arrivals.arrived.emit))
    return application.exec()


def _learn_locale() -> None:
    """The usual paper follows these variables, which a program that is started from the Finder does not get."""
    if not any(map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))):
        os.environ["LC_PAPER"] = QLocale.system().name()


class ErrorGuard:
    """An exception hook: it keeps the work, writes a log, and tells the player plainly."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        kept = False
        with suppress(Exception):
            kept = self._window.autosave.flush()
        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(130)
            return
        if isinstance(error, SortieError):
            message = str(error)
        else:
            message = _WORK_IS_KEPT if kept else _WORK_IS_NOT_KEPT
            if log := _log("".join(traceback.format_exception(kind, error, trace))):
                message += f"\n\nThe details are in {log}"
        if not self._telling:  # an error in painting would otherwise pile boxes up
            self._telling = True
            prompts.tell(self._window, message)
            self._telling = False


def _log(details: str) -> Path | None:
    path = home() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > _LARGEST_LOG else "a"
        with path.open(mode, encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Sortie {__version__} on {sys.platform}\n{details}\n")
    except OSError:
        return None
    return path
