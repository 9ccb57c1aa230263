import csv
import datetime
import threading

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_game, native_games
from builder.workflows.games.own import installing, spreadsheets
from builder.workflows.sharing.exporting import export_bytes
from tests.gui.driver import choose, click_row, pick_file, press_button, texts, type_into
from tests.gui.steps import front_dialog, labels, pdf_text, printed
from tests.house import IRONFALL, MARINE, TINY_GAME, csv_text, ironfall_rows, ruled_with, store, workbook, write_game


def import_spreadsheet(app, path, command="New game from a spreadsheet…"):
    def start():
        app.menu(command)
        app.qtbot.waitUntil(lambda: bool(opened))

    opened = []
    app.answering(start, pick_file(path), opened.append)
    return front_dialog(app)


def sheet_file(path, rows):
    if path.suffix == ".xlsx":
        path.write_bytes(workbook(rows))
    else:
        path.write_bytes(csv_text(rows, "," if path.suffix == ".csv" else "\t").encode())
    return path


def messages(dialog):
    """The list, and the verdict below it."""
    return [*texts(dialog.find("Messages")), dialog.find("Verdict").text()]


def test_a_spreadsheet_of_thirty_units_becomes_printed_cards(app, tmp_path):
    dialog = import_spreadsheet(app, IRONFALL)
    assert messages(dialog) == ["Ready: Ironfall (30 units in 3 factions)."]
    click_row(dialog.find("The sheet"), 8)
    assert "Steam Tank" in pdf_text(dialog.window.preview.pdf)
    dialog.click("Add game")

    app.new_army("Ironfall", "Free Companies")
    choose(app.find("Faction shown"), "All factions")
    rows = ironfall_rows()[1:]
    app.add(*(row[1].replace("É", "E") for row in rows))
    assert app.army.total == sum(float(row[2]) for row in rows)
    text = printed(app, tmp_path / "cards.pdf")
    assert all(row[1] in text for row in rows)
    assert 'Move 7" Shoot +2 Damage 4-6 Save 2+ Wounds 9 Armoured:' in text


@pytest.mark.parametrize("name", ["knights.xlsx", "knights.tsv", "knights.csv"])
def test_a_dropped_sheet_of_units_is_offered_as_a_game_which_then_leads_the_start_page(app, tmp_path, name):
    path = sheet_file(tmp_path / name, [["Name", "Cost", "Move"], ["Squire", "7", "4"], ["Knight", "9", "5"]])
    app.new_army("Starcraft", "Terran")
    app.drop(path)
    front_dialog(app).press("Return")
    app.press("Return")
    assert app.army.game_name == "Knights"


@pytest.mark.parametrize("name", ["army.csv", "army.xlsx"])
def test_an_army_shared_as_a_spreadsheet_still_opens_as_an_army(app, tmp_path, name):
    app.new_army("Starcraft", "Terran")
    app.add("Marine")
    app.drop(sheet_file(tmp_path / name, csv.reader(export_bytes(app.army, "csv").decode("utf-8-sig").splitlines())))
    assert [each.army.total for each in app.window.documents()] == [20, 20]


def test_a_sheet_that_could_be_an_army_or_a_game_is_asked_about(app, tmp_path):
    path = sheet_file(tmp_path / "mixed.csv", [["Name", "Cost", "Move"], ["Marine", "7", "4"], ["Knight", "9", "5"]])
    (asked,) = app.answering(lambda: app.drop(path), press_button("Make a new game"))
    assert "Is it an army" in asked
    assert messages(front_dialog(app))[-1].startswith("Ready: Mixed")


def test_columns_with_other_headings_can_be_pointed_out(app, tmp_path):
    (path := tmp_path / "liste.csv").write_text("Einheit;Punkte;Stärke\nRitter;7,5;4\n", encoding="utf-8")
    dialog = import_spreadsheet(app, path)
    assert "no column is headed Name and Cost" in messages(dialog)[0]
    assert not dialog.find("Add game").isEnabled()
    choose(dialog.find("What Einheit holds"), "Name")
    choose(dialog.find("What Punkte holds"), "Cost")
    type_into(dialog.find("Name of the game", QLineEdit), "Turnier")
    dialog.press("Return")
    [knight] = native_game(Library(), "Turnier").units.values()
    assert (knight.name, knight.cost, knight.stats) == ("Ritter", 7.5, {"Stärke": "4"})


def test_a_sheet_is_read_checked_and_installed_off_the_windows_thread(app, monkeypatch):
    threads = {}

    def watch(module, name):
        work = getattr(module, name)

        def watched(*arguments, **options):
            threads.setdefault(name, set()).add(threading.current_thread())
            return work(*arguments, **options)

        monkeypatch.setattr(module, name, watched)

    watch(spreadsheets, "layouts_of")
    watch(installing, "plan_sheet")
    watch(installing, "install")
    dialog = import_spreadsheet(app, IRONFALL)
    type_into(dialog.find("Name of the game", QLineEdit), "Rust")
    app.qtbot.waitUntil(lambda: messages(dialog) == ["Ready: Rust (30 units in 3 factions)."])
    type_into(dialog.find("Name of the game", QLineEdit), "Steel")
    dialog.press("Return")
    assert native_game(Library(), "Steel").unit_count == 30
    assert [threading.main_thread() in used for used in threads.values()] == [False, False, False]


def test_another_encoding_can_be_chosen(app, tmp_path):
    (path := tmp_path / "units.csv").write_bytes("Name,Cost\nСолдат,5".encode("cp1251"))
    dialog = import_spreadsheet(app, path)
    assert "neither Unicode nor a Western encoding" in messages(dialog)[0]
    choose(dialog.find("Encoding", QComboBox), "Cyrillic")
    assert "Солдат" in pdf_text(dialog.window.preview.pdf)


def test_a_date_stops_the_import_until_the_file_is_mended_and_updating_asks_first(app, home, tmp_path):
    write_game(home)
    path, header = tmp_path / "tiny.xlsx", ["Faction", "Name", "Cost", "Might"]
    path.write_bytes(workbook([header, ["Reds", "Grunt", 11, datetime.date(2025, 2, 3)]]))
    dialog = import_spreadsheet(app, path)
    assert messages(dialog)[0].startswith("Line 2: Might of Grunt: '2025-02-03' is a date")
    path.write_bytes(workbook([header, ["Reds", "Grunt", 11, "2-3"]]))
    dialog.click("Read the file again")
    assert "Boss" in messages(dialog)[1]  # after a word on the range
    dialog.answering(lambda: dialog.click("Update game"), press_button("Cancel"))
    assert native_games(Library()).game("tiny").units["reds/grunt"].cost == 10
    dialog.answering(lambda: dialog.click("Update game"), press_button("Replace"))
    assert native_games(app.window.library).game("tiny").units["reds/grunt"].stats == {"Might": "2-3"}


def test_reloading_follows_a_hand_written_game_through_a_mistake_and_its_repair(app, home):
    write_game(home)
    app.press("F5")
    app.new_army("Tiny", "Reds")
    app.add("Grunt")
    write_game(home, TINY_GAME.replace("cost: 10", "cots: 12"))
    [said] = app.answering(lambda: app.press("F5"), press_button("OK"))
    assert said.endswith("game.yaml, line 8: cots: unknown key; did you mean 'cost'?")
    write_game(home, TINY_GAME.replace("cost: 10", "cost: 12"))
    app.press("F5")
    assert (app.army.total, "Grunt 10 → 12" in labels(app)) == (12, True)


def test_house_rules_are_exported_and_another_player_sees_them_before_installing(start_sortie, tmp_path, monkeypatch):
    store(ruled_with("starcraft", (MARINE.at("cost"), "21")).rules)
    app, path = start_sortie(), tmp_path / "club.sortie-game"
    app.menu("Export a game…")
    dialog = front_dialog(app)
    choose(dialog.find("Game"), "StarMarines")
    assert not dialog.find("For another player").isEnabled()
    choose(dialog.find("Game"), "Starcraft")
    dialog.answering(lambda: dialog.click("For another player"), pick_file(path))

    monkeypatch.setenv("SORTIE_HOME", str(tmp_path / "friend"))
    friend = start_sortie()
    friend.new_army("Starcraft", "Terran")
    friend.add("Marine")
    answers = pick_file(path), press_button("Install")
    _, asked = friend.answering(lambda: friend.menu("Install a game or house rules…"), *answers)
    assert asked == "Install 1 house rule for Starcraft?\n\nMarine: CST 20 → 21"
    assert friend.army.total == 21
