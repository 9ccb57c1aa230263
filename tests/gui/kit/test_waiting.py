import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.gui.kit.waiting import wait_for, wait_out
from builder.model.errors import SortieError


@pytest.mark.parametrize("wait", [wait_for, wait_out])
def test_what_slow_work_raises_reaches_the_caller(app, wait):
    shown = threading.Event()

    def work(progress):
        shown.wait(20)
        raise SortieError("no luck")

    QTimer.singleShot(0, shown.set)  # the event loop turns only once there is a dialog
    with pytest.raises(SortieError, match="no luck"):
        wait(app.window, "Working", work)


def test_work_that_cannot_be_given_up_keeps_its_dialog(app):
    tried, still_there = threading.Event(), []

    def try_to_leave():
        dialog = QApplication.activeModalWidget()
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        dialog.close()
        still_there.append(dialog.isVisible())
        tried.set()

    QTimer.singleShot(0, try_to_leave)
    assert wait_out(app.window, "Working", lambda _: tried.wait(20))
    assert still_there == [True]
