"""How soon the window appears, and how soon an edit shows."""

import os
import runpy
import sys
import time
from itertools import count
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.gui import features
from builder.gui.look import theme
from builder.gui.window.main_window import MainWindow
from builder.printing.pdf.raster import Pages
from builder.workflows import settings
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opened import Opened
from builder.workflows.games.library import Library
from builder.workflows.home import home
from tests.armies import army_of, engine_of, shipped
from tests.benchmarks.harness import BARE_CARDS, Ratio, run_process, time_calls, time_processes
from tests.gui.driver import find
from tests.gui.my_armies.steps import keep

# Each process ends as soon as its window has been painted once, or else its list of armies.
UNTIL_PAINTED = """
import os, sys
def end_at_first_paint():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QMainWindow
    QMainWindow.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
"""
UNTIL_LISTED = """
import os, sys
def end_at_first_paint():
    from PySide6.QtCore import QTimer
    from builder.gui.my_armies.army_list import ArmyList
    paint = ArmyList.paintEvent
    ArmyList.paintEvent = lambda *given: (paint(*given), QTimer.singleShot(0, lambda: os._exit(0)))[0]
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
end_at_first_paint()
application = QApplication([])
window = type("Empty", (QMainWindow,), {})()
window.show()
application.exec()
"""
# It waits for the program to import its own window, so as not to change the order of the imports.
OURS = """
class Watcher:
    def find_spec(name, *_):
        if name == "builder.gui.window.main_window":
            end_at_first_paint()
sys.meta_path.insert(0, Watcher)
from builder.cli import main
main([])
"""


def measure():
    application = QApplication.instance() or QApplication([])
    theme.apply(application)
    folder = home()
    _used_with(folder / "none", 0).close()
    crowded = _used_with(folder / "many", 500)
    os.environ["SORTIE_HOME"] = str(folder)
    homes = (repr(str(folder / "none")), repr(str(folder / "many")), f"{str(folder / 'new')!r} + str(os.getpid())")
    without, with_many, anew = (f"os.environ['SORTIE_HOME'] = {each}{OURS}" for each in homes)
    starts = [*(UNTIL_PAINTED + code for code in (without, with_many, anew, EMPTY)), UNTIL_LISTED + with_many]
    ours, many, first, empty, listed = time_processes(*([sys.executable, "-c", code] for code in starts), rounds=31)
    windows = [window_with(entries) for entries in (5, 50, 500)]
    edit, bare, search = time_calls(typist(windows[0]), _bare_card_drawer(), _searcher(crowded), rounds=41)
    crowded.close()
    small, large = time_calls(*map(typist, windows[1:]), rounds=41)
    for window in windows:
        window.hide()  # closing would ask about an army that is in no file
    hundred, twenty = time_calls(*map(_opener, (100, 20)), rounds=3)
    return [
        Ratio("The window appears, against an empty Qt window", ours.seconds, empty.seconds, 2.5),
        Ratio("The same with 500 armies", many.seconds, empty.seconds, 2.5),
        Ratio("The same until those are listed", listed.seconds, empty.seconds, 2.5),
        Ratio("The first start of all, with no cache", first.seconds, empty.seconds, 4),
        Ratio("A key that searches 500 armies, against one that redraws a card", search, edit, 1),
        Ratio("Its memory, against an empty Qt window", ours.megabytes, empty.megabytes, 3, "MB"),
        Ratio("A key shows on the card, against drawing and rasterising one bare card", edit, bare, 5),
        Ratio("A key in a 500-entry army, against a 50-entry one", large, small, 10),
        Ratio("Opening 100 armies, against 20", hundred, twenty, 6),
    ]


def _used_with(folder, armies):
    """A window in a Sortie folder that has been used before, once it has looked at every army."""
    os.environ["SORTIE_HOME"] = str(folder)
    settings.remember("scheme", "light")
    for number in range(armies):
        keep(f"{('Iron', 'Ashen', 'Gilded')[number % 3]} company {number}", *["terran/marine"] * 5, day=number)
    run_process([sys.executable, "-c", UNTIL_PAINTED + OURS])
    window = MainWindow(Library())
    window.show()
    QTest.qWaitForWindowExposed(window)
    while window.my_armies.busy:
        QApplication.processEvents()
        time.sleep(0.01)
    return window


def _searcher(window):
    """Types one letter into the search of My armies, and waits until the list has been repainted."""
    field, letters = find(window, "Search my armies"), count()

    def press():
        field.selectAll()
        QTest.keyClicks(field, "ahg"[next(letters) % 3])
        QApplication.processEvents()
        assert find(window, "My armies").model().rowCount() > 100

    return press


def window_with(entries):
    window = MainWindow(Library())
    window.show()
    window.show_army(Opened(army_of("starcraft", *["terran/marine"] * entries), engine_of(shipped("starcraft"))))
    QTest.qWaitForWindowExposed(window)
    return window


def _opener(armies):
    """Opens so many files, one after another, in a new window. The earlier windows stay, so no closing is timed."""
    paths = [home() / f"{armies} {number}.sortie" for number in range(armies)]
    for path in paths:
        path.write_bytes(roster_bytes(army_of("starcraft", *["terran/marine"] * 4, name=path.stem)))
    windows = []

    def open_all():
        windows.append(window := MainWindow(Library()))
        window.show()
        for path in paths:
            window.run(features.open_files, [path])
            QApplication.processEvents()
        assert len(window.documents()) == armies
        window.hide()

    return open_all


def typist(window):
    """Types one letter of a model's name, and waits until the window has been repainted."""
    field, letters = find(window, "Name"), count()

    def press():
        before = window.view.preview.pdf
        field.selectAll()
        QTest.keyClicks(field, "abc"[next(letters) % 3])
        QApplication.processEvents()
        assert window.view.preview.pdf != before

    return press


def _bare_card_drawer():
    """The bare script in this process, with its imports and fonts already loaded, as the window's are."""
    out = home() / "bare.pdf"
    sys.argv[1:] = ["1", str(out)]
    names, source = runpy.run_path(BARE_CARDS[1]), Path(BARE_CARDS[1]).read_text()
    drawing = compile(source[source.index("canvas = Canvas") :], "bare_cards", "exec")

    def draw():
        exec(drawing, names)
        with Pages(out.read_bytes()) as pages:
            pages.raster(0, 0.5)  # the whole sheet, in about as many pixels as the preview's one card

    return draw
