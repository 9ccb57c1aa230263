"""What exists nowhere else is never closed, or written over by another window, without a question."""

import json

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from builder.engines.native.house_rules.amendments import Place
from builder.workflows import collection
from builder.workflows.armies.unsaved import unsaved_folder
from builder.workflows.games import house_rules
from builder.workflows.table import battles
from tests.armies import shipped
from tests.gui.driver import click, find, press_button, type_into
from tests.gui.steps import open_editor
from tests.gui.table.test_table_mode import Table
from tests.house import MARINE, ruled_with, store

LIST = "Game: Starcraft\nMarine\n"
GHOST = Place("units", "terran/ghost")


def close_tab(app, *answers):
    return app.answering(lambda: app.press("Ctrl+W"), *answers)


def open_army(dialog):
    click(find(dialog, "Open army"))


def test_a_pasted_list_is_kept_from_a_crash_and_asked_about(app):
    QGuiApplication.clipboard().setText(LIST)
    app.press("Ctrl+Shift+V")
    QGuiApplication.clipboard().clear()
    app.qtbot.waitUntil(lambda: any(unsaved_folder().glob("*/*.json")))
    close_tab(app, press_button("Cancel"))
    assert len(app.army.cards) == 1


@pytest.mark.parametrize("doubtful", [False, True])
def test_a_list_from_a_file_is_asked_about_only_when_doubts_were_answered(app, tmp_path, doubtful):
    (path := tmp_path / "list.txt").write_text(LIST + ("Ghots" if doubtful else "Ghost"))
    app.open(path, *([open_army] if doubtful else []))
    close_tab(app, *([press_button("Discard changes")] if doubtful else []))
    assert app.window.documents() == []


@pytest.mark.parametrize("name", ["army.sortie", "list.txt"])
def test_an_army_whose_file_has_gone_can_be_saved_on_closing(app, tmp_path, name):
    (tmp_path / "list.txt").write_text(LIST)
    app.open(tmp_path / "list.txt")
    if name == "army.sortie":
        app.save_as(tmp_path / name)
    (tmp_path / name).unlink()
    assert f"{name} has been changed, moved or deleted" in close_tab(app, press_button("Cancel"))[0]
    close_tab(app, press_button("Save" if name == "army.sortie" else "Close without saving"))
    assert (tmp_path / name).exists() == (name == "army.sortie")


def test_closing_the_main_window_asks_about_house_rules(app):
    app.new_army("Starcraft", "Terran")
    editor = open_editor(app, "marine")
    type_into(editor.find("Cost", QLineEdit), "21")
    app.answering(app.window.close, press_button("Cancel"))
    assert app.window.isVisible()
    assert editor.window.isVisible()
    app.answering(app.window.close, press_button("Save"))
    assert house_rules.load(shipped("starcraft")).game.units[MARINE.id].cost == 21


@pytest.mark.parametrize("clash", [False, True])
def test_two_windows_house_rules_merge_or_the_player_is_asked(app, home, clash):
    app.new_army("Starcraft", "Terran")
    editor = open_editor(app, "marine")
    type_into(editor.find("Cost", QLineEdit), "21")
    theirs = [(GHOST.at("cost"), "5"), (MARINE.at("cost"), "30")]
    store(ruled_with("starcraft", *(theirs if clash else theirs[:1])).rules)
    app.answering(lambda: editor.press("Ctrl+S"), *([press_button("Save mine")] if clash else []))
    units = house_rules.load(shipped("starcraft")).game.units
    assert (units[MARINE.id].cost, units[GHOST.id].cost) == (21, 5)
    assert any('"30"' in kept.read_text("utf-8") for kept in home.glob("replaced/*")) == clash


@pytest.mark.parametrize(("answer", "marines"), [(None, 4), ("Use these counts", 4), ("Keep the other window's", 9)])
def test_two_windows_collections_merge_or_the_player_is_asked(app, show, answer, marines):
    show("starcraft", "terran/marine")

    def count(dialog):
        type_into(find(dialog, "Marine owned"), "4")
        collection.record("starcraft", {GHOST.id: 7, MARINE.id: 9 if answer else 0})
        return app.answering(lambda: click(find(dialog, "Save")), *([press_button(answer)] if answer else []))

    (questions,) = app.answering(lambda: app.menu("My collection"), count)
    assert all("Marine: 9 there, 4 here" in question for question in questions)
    assert collection.owned("starcraft") == {GHOST.id: 7, MARINE.id: marines}


@pytest.fixture
def stale_table(start_sortie, app, show):
    """A table window whose game another window has played four turns of."""
    show("starcraft", "terran/marine")
    table = Table.start(app)
    other = start_sortie()
    other.menu("Resume game")
    Table(other).press(*"NNNN")
    return table


def steps_in(path):
    return len(json.loads(path.read_bytes()).get("steps", []))


@pytest.mark.parametrize(("answer", "going_on", "kept"), [("The other window's", 4, 1), ("This one", 1, 4)])
def test_of_two_games_the_player_picks_one_and_the_other_is_kept(app, home, stale_table, answer, going_on, kept):
    app.answering(lambda: stale_table.press("-"), press_button(answer))
    assert (steps_in(home / "table.json"), steps_in(home / battles.PREVIOUS)) == (going_on, kept)
    assert len(Table(app).window.battle.steps) == going_on


def test_a_game_that_is_not_on_disk_is_not_closed_without_a_question(app, home, stale_table):
    app.answering(lambda: stale_table.press("-"), press_button("Cancel"))
    app.answering(stale_table.window.close, press_button("Cancel"))
    assert stale_table.window.isVisible()
    assert steps_in(home / "table.json") == 4
