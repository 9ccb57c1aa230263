import sys

import pdfplumber
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTabBar

from builder.workflows.armies.army_file import roster_bytes
from tests.armies import army_of
from tests.gui.driver import LEFT, choose, click, find, pick_file, press_button


def figures(dialog):
    return [
        find(dialog, name).accessibleDescription() for name in ("Chance to hit", "Expected damage", "Chance to kill")
    ]


def in_odds(app, look):
    def answer(dialog):
        look(dialog)
        dialog.reject()

    app.answering(lambda: app.menu("Odds"), answer)


def test_the_figures_follow_the_target_and_the_situation(app, show):
    show("starcraft", "terran/marine")

    def look(dialog):
        choose(find(dialog, "Opposing army"), "Zerg (every unit)")
        choose(find(dialog, "Target"), "Zergling")
        assert figures(dialog) == ["65%", "13", "42.3%"]
        click(find(dialog, "Cover"))
        assert figures(dialog) == ["45%", "9", "20.3%"]
        assert "DEF 20 (16, Cover +4)" in find(dialog, "Working").text()
        click(find(dialog, "Swap sides"))
        assert figures(dialog) == ["65%", "6.5", "0%"]

    in_odds(app, look)


def test_the_grid_opens_a_cell_and_is_saved_both_ways(app, show, tmp_path):
    show("starcraft", "zerg/drone", "zerg/ultralisk", name="Brood")
    show("starcraft", "terran/marine", "terran/goliath-combat-walker", name="Raiders")

    def look(dialog):
        tabs = dialog.findChild(QTabBar)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
        grid = find(dialog, "Matchup grid")
        assert grid.item(1, 1).text() == "Goliath Combat Walker on Ultralisk: 32.5, 27% of it; no kill"
        grid.setCurrentCell(1, 1)
        dialog.grab()
        grid.setFocus()
        QTest.keyClick(grid, Qt.Key.Key_Return)
        QApplication.processEvents()
        assert figures(dialog)[1] == "32.5"
        app.answering(lambda: click(find(dialog, "Save grid as PDF")), pick_file(tmp_path / "grid.pdf"))

    in_odds(app, look)
    with pdfplumber.open(tmp_path / "grid.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert all(part in text for part in ("Raiders attacking Brood", "Brood attacking Raiders", "32.5", "64% kill"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's own")
def test_an_empty_army_prints_the_grid_of_its_whole_faction(app, show, tmp_path):
    show("starcraft", faction="protoss")

    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        QDialog.accept(dialog)

    def look(dialog):
        assert find(dialog, "Attacker").count() == 5
        app.answering(lambda: click(find(dialog, "Print grid")), print_to_file)

    in_odds(app, look)
    with pdfplumber.open(tmp_path / "printed.pdf") as pdf:
        assert len(pdf.pages) == len(pdf.images) == 1


def test_an_opponent_comes_from_a_file_of_the_same_game(app, show, tmp_path):
    show("sci-fight", "space-marine/squad")
    (tmp_path / "wrong.sortie").write_bytes(roster_bytes(army_of("starcraft", "zerg/drone")))
    (tmp_path / "right.sortie").write_bytes(roster_bytes(army_of("sci-fight", "space-marine/squad")))

    def look(dialog):
        def from_file():
            click(find(dialog, "From a file"))

        refusal = app.answering(from_file, pick_file(tmp_path / "wrong.sortie"), press_button("OK"))[1]
        assert "not for Sci-Fight" in refusal
        app.answering(from_file, pick_file(tmp_path / "right.sortie"))
        assert find(dialog, "Chance to kill").accessibleDescription() == "22.2%"

    in_odds(app, look)


def test_a_game_without_dice_shows_attack_counts(app, show):
    show("starmarines", "starmarines/jumptroop")

    def look(dialog):
        table = find(dialog, "Attack counts")
        assert table.item(0, table.columnCount() - 4).text() == "8× Ranged (3) 2-2"

    in_odds(app, look)
