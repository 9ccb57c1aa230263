"""A list that is slow to read leaves the window's thread, and stops when the player cancels."""

import threading
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from builder.lists.outline import Outline
from tests.gui.driver import click


def test_cancel_stops_the_reading(app, tmp_path, monkeypatch):
    threads, cancelled = [], threading.Event()

    def slowly(outline, line):
        threads.append(threading.current_thread())
        if not cancelled.is_set():
            time.sleep(0.2)

    def cancel_once_reading():
        if threads and isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            click(dialog.findChild(QPushButton))

    monkeypatch.setattr(Outline, "passed", slowly)
    (tmp_path / "long.txt").write_text("Game: Starcraft\n" + "Marine\n" * 1000)
    (tmp_path / "short.txt").write_text("Ghost")
    watch = QTimer(interval=20)
    watch.timeout.connect(cancel_once_reading)
    watch.start()
    app.open(tmp_path / "long.txt")
    watch.stop()
    cancelled.set()
    assert app.window.documents() == []
    app.open(tmp_path / "short.txt")  # which waits for the same thread
    assert app.army.total == 33
    assert len(threads) < 1000
    assert threading.main_thread() not in threads
