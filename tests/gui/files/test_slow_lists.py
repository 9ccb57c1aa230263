"""A list that is slow to read leaves the window's thread, and stops when the player cancels."""

import threading
import time

from builder.engines.native.lists.outline import Outline
from tests.gui.driver import click, find


def test_cancel_stops_the_reading(app, tmp_path, monkeypatch):
    threads, cancelled = [], threading.Event()

    def slowly(outline, line):
        threads.append(threading.current_thread())
        if not cancelled.is_set():
            time.sleep(0.2)

    monkeypatch.setattr(Outline, "passed", slowly)
    (tmp_path / "long.txt").write_text("Game: Starcraft\n" + "Marine\n" * 1000)
    (tmp_path / "short.txt").write_text("Ghost")
    app.open(tmp_path / "long.txt", lambda dialog: click(find(dialog, "Cancel")))
    cancelled.set()
    assert app.window.documents() == []
    monkeypatch.setattr("builder.gui.kit.waiting._UNNOTICED_SECONDS", 60)
    app.open(tmp_path / "short.txt")  # which waits for the same thread
    assert app.army.total == 33
    assert len(threads) < 1000
    assert threading.main_thread() not in threads
