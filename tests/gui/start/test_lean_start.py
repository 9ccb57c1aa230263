"""The window's start has a goal in docs/speed.md. Nothing is timed here: it is kept by what is left unread."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.gui.my_armies.steps import keep

UNTIL_PAINTED = """
import json, os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListView, QMainWindow, QPushButton

def report(window):
    tiles = [each for each in window.findChildren(QPushButton) if each.accessibleName().startswith("New ")]
    seen = {"modules": list(sys.modules), "opened": list(opened), "tiles": len(tiles)}
    QTimer.singleShot(100, lambda: report_rows(window, seen))

def report_rows(window, seen):
    rows = [each.model().index(0, 0).data() for each in window.findChildren(QListView) if each.isVisible()]
    if window.my_armies.by_path and not rows:
        return QTimer.singleShot(100, lambda: report_rows(window, seen))
    print(json.dumps({**seen, "rows": rows, "with_rows": list(sys.modules)}), flush=True)
    look_again(window.my_armies)
    watch = QTimer(window, timeout=lambda: window.my_armies.busy or window.close())
    watch.start(10)

opened, painted = [], []
sys.addaudithook(lambda event, about: opened.append(str(about[0])) if event == "open" else None)
from builder.gui.army_summaries import ArmySummaries
# On a busy machine, the survey could overtake the paint.
look_again, ArmySummaries.look_again = ArmySummaries.look_again, lambda _: None
QMainWindow.paintEvent = lambda window, _: painted or painted.append(
    QTimer.singleShot(0, lambda: report(window))
)
from builder.cli import main
main([])
"""
SLOW = (
    *("builder.engines", "builder.exports", "builder.play", "builder.gui.army.", "builder.gui.document"),
    "builder.gui.my_armies",
    *("builder.model.army", "builder.model.card", "builder.model.roster", "builder.model.engine"),
    *("yaml", "reportlab", "PIL", "pypdfium2", "filelock", "jinja2", "xml"),
)


def first_paint():
    command = [sys.executable, "-c", UNTIL_PAINTED]
    ended = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, check=True, timeout=120)
    return json.loads(ended.stdout)


@pytest.mark.parametrize("armies", [[], ["Raiders"]])
def test_the_first_paint_has_every_faction_with_no_engine_game_or_army_read_and_the_armies_follow(armies):
    for name in armies:
        keep(name)
    cold, warm = first_paint(), first_paint()
    assert any(name.startswith("builder.engines") for name in cold["modules"])
    assert [name for name in warm["modules"] if name.startswith(SLOW)] == [], "import these when they are first used"
    assert [name for name in warm["opened"] if name.endswith((".yaml", ".sortie", ".txt"))] == []
    assert [name for name in warm["with_rows"] if name.startswith(("builder.engines", "reportlab"))] == []
    assert warm["tiles"] == cold["tiles"] == 20
    assert warm["rows"] == [f"{name}, 20 / 100 points, Legal, Starcraft, Terran, 10 Jan 2020" for name in armies]
