"""A second launch hands its files to the window that is running."""

import os
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from builder.gui.window import handover
from builder.gui.window.arrivals import Arrivals
from builder.gui.window.handover import Handover, Launch
from builder.storage.files import LARGEST_FILE
from tests.gui.driver import pick_file

ROOT = Path(__file__).parents[3]
TELLING = """
import signal, sys
from builder.cli import main
from builder.gui.kit import prompts
from builder.gui.window import handover
from builder.gui.window.main_window import MainWindow
handover.PATIENCE_SECONDS = 90  # a busy machine may take long over the first window
show_army = MainWindow.show_army
MainWindow.show_army = lambda window, opened: print(opened.army.title, flush=True) or show_army(window, opened)
prompts.tell = lambda parent, text: print(text, flush=True)
if hasattr(signal, "alarm"):
    signal.alarm(120)  # so that a test which fails cannot wait for ever
sys.exit(main())
"""


def listing(folder, name):
    (folder / f"{name}.txt").write_text(f"Name: {name}\nGame: Starcraft\nMarine", encoding="utf-8")
    return folder / f"{name}.txt"


@pytest.fixture
def launch(tmp_path):
    """Starts the real program, which prints the armies and messages that it shows."""
    with ExitStack() as started:

        def start(*words):
            environment = os.environ | {"PYTHONPATH": str(ROOT), "XDG_RUNTIME_DIR": str(tmp_path)}
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
            command = [sys.executable, "-c", TELLING, *map(str, words)]
            process = started.enter_context(subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes))
            started.callback(process.kill)
            return process

        yield start


def test_of_launches_at_the_same_moment_one_opens_every_file(launch, tmp_path, qtbot):
    names = ["Alpha", "Взвод", "Gamma"]
    processes = [launch(listing(tmp_path, name).name) for name in names]
    qtbot.waitUntil(lambda: [each.poll() for each in processes].count(0) == 2, timeout=100_000)
    (window,) = (each for each in processes if each.poll() is None)
    assert {window.stdout.readline().strip() for _ in names} == set(names)

    piping = launch("-")
    assert piping.communicate("Name: Piped\nGame: Starcraft\nGhost")[0] == ""
    assert (piping.returncode, window.stdout.readline()) == (0, "Piped\n")


def test_a_file_that_cannot_be_opened_is_told_of_in_the_window_even_after_a_crash(launch, tmp_path):
    crashed = launch(listing(tmp_path, "First"))
    assert crashed.stdout.readline() == "First\n"
    crashed.kill()
    crashed.wait()
    (vast := tmp_path / "vast.sortie").write_bytes(b" " * (LARGEST_FILE + 1))
    assert "vast.sortie: is larger than the limit" in launch(vast).stdout.readline()


@pytest.fixture
def first(app):
    """The window in this process, as the first launch."""
    door, arrivals = Handover(), Arrivals(app.window)
    assert not door.give(Launch())
    door.listen(arrivals.arrived.emit)
    yield door
    door.close()


def titles(app):
    return [document.army.title for document in app.window.documents()]


def test_a_file_gets_one_tab_however_often_it_is_handed_over(app, first, tmp_path):
    for name in ("Alpha", "Beta", "Alpha"):
        assert Handover().give(Launch((listing(tmp_path, name),)))
        app.qtbot.waitUntil(lambda name=name: titles(app)[:1] == [name])
    assert titles(app) == ["Alpha", "Beta"]


def test_it_waits_for_a_dialog_about_the_army_in_front(app, first, show, tmp_path):
    show("starcraft", "terran/ghost", name="Mine")

    def hand_over_then_save(dialog):
        assert Handover().give(Launch((listing(tmp_path, "Theirs"),)))
        QTest.qWait(50)
        pick_file(tmp_path / "mine.sortie")(dialog)

    app.answering(lambda: app.press("Ctrl+Shift+S"), hand_over_then_save)
    assert b'"Mine"' in (tmp_path / "mine.sortie").read_bytes()
    app.qtbot.waitUntil(lambda: titles(app) == ["Theirs", "Mine"])


def test_each_sortie_folder_has_a_window_of_its_own(first, tmp_path, monkeypatch):
    monkeypatch.setenv("SORTIE_HOME", str(tmp_path / "another"))
    assert not Handover().give(Launch())


@pytest.mark.skipif(os.name != "posix", reason="Windows has a named pipe instead")
def test_only_its_user_can_reach_the_socket_and_nothing_is_left(first, home):
    socket = Path((home / "window.address").read_text("utf-8"))
    assert socket.is_socket()
    assert stat.S_IMODE(socket.parent.stat().st_mode) == 0o700
    first.close()
    assert not socket.parent.exists()
    assert list(home.glob("window.*")) == []


def test_a_window_that_never_answers_does_not_keep_another_from_opening(home, monkeypatch):
    monkeypatch.setattr(handover, "PATIENCE_SECONDS", 0.1)
    silent = Handover()
    assert not silent.give(Launch())
    assert not Handover().give(Launch())
    silent.close()
