"""Mending a spreadsheet in the dialog, which never changes the file."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from tests.clubs import RUSTWATER, club_army, unit_called
from tests.gui.driver import choose, click_row, texts, type_into
from tests.gui.games.test_own_games import import_spreadsheet, messages
from tests.gui.steps import front_dialog, pdf_text

DOUBTFUL = "Name,Cost,Limit,Options\nBoss,9,,Axe 6\nSeer,lots,,\nMob,5,a few,\nBrute,7,,Axe 6\n"


def installed(name):
    return native_games(Library()).game(name.lower())


def test_a_workbook_is_ready_as_it_was_written_and_takes_the_authors_words(app):
    dialog = import_spreadsheet(app, RUSTWATER)
    *left_out, verdict = messages(dialog)
    assert verdict == "Ready, but for what is noted above: Rustwater (9 units in 2 factions)."
    assert "Line 1: 'RUSTWATER - Harbour Watch army list' above the header is left out." in left_out
    dialog.find("Sheets that are read").setCurrentIndex(1)
    assert "Bilge King" in pdf_text(dialog.window.preview.pdf)
    choose(dialog.find("Symbol", QComboBox), "Tank")
    type_into(dialog.find("One model is called", QLineEdit), "seaman")
    type_into(dialog.find("Several models are called", QLineEdit), "hands")
    dialog.click("Add game")

    game = installed("Rustwater")
    assert unit_called(game, "Bilge King").symbol == "tank"
    [card] = club_army(game, ("Divers", 5)).cards
    assert (card.cost, card.section) == (73, "Support · 5 hands")


def test_cells_are_mended_in_the_dialog_and_the_answers_hold_at_the_next_import(app, tmp_path, sortie):
    (path := tmp_path / "fen.csv").write_text(DOUBTFUL)
    dialog = import_spreadsheet(app, path)
    assert [message[:6] for message in messages(dialog)] == ["Line 2", "Line 3", "Line 4", "Line 5", "Not re"]
    assert "Boss" in pdf_text(dialog.window.preview.pdf)
    assert texts(dialog.find("Readings"))[0] == "Options: Axe (+6)"
    click_row(dialog.find("Readings"), 0)  # for the Brute too, whose cell says the same

    cell = dialog.find("Read this cell as")
    assert cell.toPlainText() == "lots"
    cell.selectAll()
    QTest.keyClicks(cell, "12")
    app.qtbot.waitUntil(lambda: messages(dialog)[-1].startswith("Not ready: 1 thing"))
    assert not dialog.find("Add game").isEnabled()
    click_row(dialog.find("Messages"), 0)
    dialog.click("Keep as a note")
    assert "Limit: a few" in pdf_text(dialog.window.preview.pdf)
    dialog.click("As in the file")
    dialog.click("Keep all doubts as notes")
    dialog.click("Add game")
    assert path.read_text() == DOUBTFUL

    path.write_text(DOUBTFUL.replace("Boss,9", "Imp,1,,\nBoss,10"))
    assert sortie("add-game", path, "--name", "Fen", "--replace").status == 0
    army = club_army(installed("Fen"), ("Boss", None, "Axe"), "Seer", ("Brute", None, "Axe"), "Mob")
    assert [card.cost for card in army.cards] == [16, 12, 13, 5]
    assert [problem.unchecked for problem in army.problems] == [True]

    path.write_text(DOUBTFUL.replace("lots", "heaps"))
    message, _ = messages(import_spreadsheet(app, path))
    assert message.startswith("Line 3: Cost of Seer: 'heaps'")


def test_sheets_that_are_dropped_together_make_one_game(app, tmp_path):
    (folder := tmp_path / "hive").mkdir()
    for faction, unit in (("ants", "Soldier"), ("wasps", "Worker")):
        (folder / f"{faction}.csv").write_text(f"Name,Cost,Sting\n{unit} of the hive,4,1")
    app.drop(*folder.iterdir())
    assert messages(front_dialog(app))[-1].endswith(": Hive (2 units in 2 factions).")
