"""Nothing that the player made is lost."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox

from builder.engines.native.resolve import resolve
from builder.gui.window.app import ErrorGuard
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.unsaved import unsaved_folder
from tests.armies import army_of
from tests.gui.driver import click, click_row, pick_file, press_button, type_into

TYPE_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from builder.gui import features
from builder.gui.window.main_window import MainWindow
from builder.workflows.games.library import Library
application = QApplication([])
window = MainWindow(Library())
window.run(features.open_files, [Path(sys.argv[1])])
QTest.keyClicks(window.view.header.name, "Survivors")
application.exec()
"""


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "army.sortie"
    path.write_bytes(roster_bytes(army_of("starcraft", "terran/marine")))
    return path


def test_closing_asks_first(app, saved):
    app.open(saved)
    app.add("ghost")
    app.answering(app.window.close, press_button("Cancel"))
    assert app.window.isVisible()
    app.answering(lambda: app.press("Ctrl+W"), press_button("Discard changes"))
    assert b"ghost" not in saved.read_bytes()
    app.open(saved)
    app.add("ghost")
    app.answering(app.window.close, press_button("Save"))
    assert (b"terran/ghost" in saved.read_bytes(), list(unsaved_folder().glob("*"))) == (True, [])


def test_a_failed_save_keeps_the_army_open(app, saved):
    app.open(saved)
    app.add("ghost")
    saved.unlink()
    saved.mkdir()
    *_, said = app.answering(app.window.close, press_button("Save"), press_button("Replace it"), press_button("OK"))
    assert "cannot be written" in said
    assert (app.window.isVisible(), app.window.isWindowModified()) == (True, True)


def test_a_file_changed_elsewhere_is_not_overwritten_silently(app, saved, tmp_path):
    app.open(saved)
    app.add("ghost")
    theirs = roster_bytes(army_of("starcraft", "zerg/drone"))
    saved.write_bytes(theirs)
    said, _ = app.answering(
        lambda: app.press("Ctrl+S"), press_button("Save as another file…"), pick_file(tmp_path / "Mk. 2")
    )
    assert "changed by another" in said
    assert (saved.read_bytes(), (tmp_path / "Mk. 2.sortie").exists()) == (theirs, True)


def test_saving_an_opened_text_list_never_overwrites_it(app, home, tmp_path):
    (tmp_path / "list.txt").write_text("Game: Starcraft\nMarine\n")
    app.open(tmp_path / "list.txt")
    app.press("Ctrl+S")
    assert ((tmp_path / "list.txt").read_text("utf-8"), (home / "armies" / "Terran army.sortie").exists()) == (
        "Game: Starcraft\nMarine\n",
        True,
    )


def test_a_broken_file_leaves_the_open_army_alone(app, saved, tmp_path):
    app.open(saved)
    (tmp_path / "cut.sortie").write_bytes(saved.read_bytes()[:200])
    (said,) = app.open(tmp_path / "cut.sortie", press_button("OK"))
    assert ("cut.sortie, line" in said, "cut short" in said, len(app.window.documents())) == (True, True, 1)


def test_unsaved_work_is_offered_back_after_a_kill_but_not_while_its_window_runs(start_sortie, saved, qtbot):
    command = [sys.executable, "-c", TYPE_AND_WAIT, saved]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], env=os.environ) as other:
        try:
            qtbot.waitUntil(lambda: any(unsaved_folder().glob("*/*.json")), timeout=60_000)
            assert not start_sortie().window.recovery.isVisible()
        finally:
            other.kill()
    app = start_sortie()
    app.click("Restore")
    assert (app.army.name, app.window.isWindowModified()) == ("Survivors", True)
    assert len(list(unsaved_folder().glob("*/*.json"))) == 1
    app.press("Ctrl+S")
    assert b"Survivors" in saved.read_bytes()
    qtbot.waitUntil(lambda: not any(unsaved_folder().glob("*/*.json")))


@pytest.mark.parametrize(
    "damage", [b"", b"\x00\xff{", b"[1]", b'{"recent_files": {"a": 1}, "print": 7, "geometry": "zz", "scheme": []}']
)
def test_damaged_settings_do_not_stop_the_start(damage, home, start_sortie):
    home.mkdir()
    (home / "settings.json").write_bytes(damage)
    app = start_sortie()
    app.new_army("Starcraft", "Zerg")
    app.add("drone")
    assert app.army.total == 14


def test_an_unexpected_error_keeps_the_work_logs_and_says_so(app, home):
    app.new_army("Starcraft", "Zerg")
    app.add("drone")
    error = ZeroDivisionError("deep inside")
    (said,) = app.answering(lambda: ErrorGuard(app.window)(type(error), error, None), press_button("OK"))
    assert ("work has been kept" in said, "ZeroDivisionError" in said) == (True, False)
    assert "deep inside" in (home / "errors.log").read_text("utf-8")
    assert ["zerg/drone" in path.read_text("utf-8") for path in unsaved_folder().glob("*/*.json")] == [True]


@pytest.mark.parametrize(
    ("game", "faction", "steps"),
    [
        ("Starcraft", "Protoss", 150),
        ("StarMarines", "The Pelgari", 150),
        ("Sci-Fight", "Eldar", 150),
        pytest.param("Starcraft", "Zerg", 2000, marks=pytest.mark.release),
        pytest.param("StarMarines", "The N'Kakk Robots", 2000, marks=pytest.mark.release),
        pytest.param("Sci-Fight", "Slann", 2000, marks=pytest.mark.release),
    ],
)
def test_a_random_walk_raises_nothing_and_undoes_to_the_start(app, game, faction, steps):
    chance = random.Random(faction)
    app.new_army(game, faction)
    view, start = app.view, app.army

    def pick_row(listing, **how):
        if rows := listing.model().rowCount():
            click_row(listing, chance.randrange(rows), **how)

    def use_a_control():
        kinds = (QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox)
        controls = [
            each for kind in kinds for each in view.findChildren(kind) if each.isVisible() and each.accessibleName()
        ]
        control = chance.choice(controls)
        if isinstance(control, QAbstractButton):
            click(control)
        elif isinstance(control, QComboBox | QSpinBox):
            QTest.keyClick(control, chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        else:
            type_into(control, chance.choice(["", "7", "1,5", "a", "<b>&é"]))

    keys = ["Ctrl+D", "Ctrl+Z", "Ctrl+Y", "Ctrl+L", "Delete", "Alt+Up", "Alt+Down", "Ctrl+F", "Down", "Escape"]
    actions = [
        lambda: pick_row(view.catalogue.table, double=True),
        lambda: pick_row(view.roster.list),
        lambda: pick_row(view.roster.problems),
        lambda: app.press(chance.choice(keys)),
        use_a_control,
    ]
    for _ in range(steps):
        chance.choices(actions, [2 if len(app.army.cards) < 12 else 0, 2, 1, 4, 6])[0]()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert app.army == resolve(app.army.roster, view.document.engine.game)
    assert view.document.history.index() > steps / 15
    while view.document.history.canUndo():
        app.press("Ctrl+Z")
    assert (app.army, app.window.isWindowModified()) == (start, False)
