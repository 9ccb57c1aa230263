import threading
import time

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog

from builder.gui.jobs.waiting import wait_for, wait_out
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


def test_a_dialog_whose_work_has_ended_does_not_come_back(app):
    seen, dialogs = threading.Event(), []

    def hasten_its_own_timer():
        dialogs.append(QApplication.activeModalWidget())
        dialogs[0].setValue(0)
        dialogs[0].setMinimumDuration(300)
        seen.set()

    QTimer.singleShot(0, hasten_its_own_timer)
    wait_out(app.window, "Working", lambda _: seen.wait(20))
    time.sleep(0.4)
    QApplication.processEvents()
    assert QApplication.activeModalWidget() is None


def test_a_long_job_leaves_the_window_alive_and_can_be_cancelled(app):
    stopped = threading.Event()

    def endless(progress):
        try:
            while True:
                progress(1, 2)
                time.sleep(0.005)
        finally:
            time.sleep(0.3)
            stopped.set()

    def cancel_once_it_shows_progress():
        if isinstance(box := QApplication.activeModalWidget(), QProgressDialog) and box.value() == 1:
            box.cancel()

    timer = QTimer(interval=5)
    timer.timeout.connect(cancel_once_it_shows_progress)
    timer.start()
    assert wait_for(app.window, "Working", endless) is None
    timer.stop()
    assert stopped.is_set()  # or it could go on using what the window uses
