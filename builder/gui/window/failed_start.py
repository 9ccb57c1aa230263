"""Qt aborts the process when it cannot open a window. This lets Sortie have the last word instead."""

import atexit
import sys
from collections.abc import Callable
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QMessageLogContext, QtMsgType, qFormatLogMessage, qInstallMessageHandler

_COMPLAINTS = (QtMsgType.QtWarningMsg, QtMsgType.QtInfoMsg)


def instead_of_aborting(give_up: Callable[[str], NoReturn]) -> None:
    """Calls give_up with Qt's first complaint, which is the cause; those that follow are guesses."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if not QCoreApplication.startingUp():
            qInstallMessageHandler(None)
        elif kind == QtMsgType.QtFatalMsg:
            give_up(complaints[0] if complaints else message)
        elif kind in _COMPLAINTS and str(context.category).startswith("qt.qpa."):
            complaints.append(message)
            return
        print(qFormatLogMessage(kind, context, message), file=sys.stderr)

    qInstallMessageHandler(listen)
    atexit.register(qInstallMessageHandler, None)  # Qt outlives Python, and must not call into it then
