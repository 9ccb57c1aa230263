"""The games on the start page."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from builder.workflows.games.library import Library
from tests.engines.battlescribe import data_files, fen_wars
from tests.gui.driver import type_into
from tests.gui.my_armies.steps import keep, rows
from tests.house import TINY_GAME, write_game


def tiles(app):
    return [tile.accessibleName().removeprefix("New ") for tile in app.window.start_page.games.tiles]


def write_games(home, games, factions):
    for game in range(games):
        parts = (f"  f{each}: {{name: Clan {each:02}, units: {{u: {{name: U, cost: 1}}}}}}" for each in range(factions))
        write_game(home, "\n".join([f"name: World {game:02}", "factions:", *parts]), f"world-{game:02}")


def test_a_first_time_player_sees_factions_examples_and_little_else(app):
    page = app.window.start_page
    others = [each for each in page.findChildren(QAbstractButton) if each.isVisible() and each not in page.games.tiles]
    assert len([each for each in others if " · " not in each.text()]) == 3
    assert (page.search.isVisible(), page.armies) == (False, None)
    app.press("Return")
    assert (app.army.banner.name, app.army.limit) == ("Terran", 100)


def test_every_shipped_faction_is_in_view_beside_my_armies(start_sortie):
    keep("One")
    app = start_sortie()
    rows(app)
    assert (len(tiles(app)), app.window.start_page.games.verticalScrollBar().maximum()) == (20, 0)


def test_a_game_edited_between_two_starts_is_shown_as_it_is_now(start_sortie, home):
    write_game(home)
    assert tiles(start_sortie())[0] == "Tiny army: Reds"
    write_game(home, TINY_GAME.replace("Reds", "Tans"))
    assert tiles(start_sortie())[0] == "Tiny army: Tans"


def test_a_dozen_games_of_forty_factions_stay_tidy(start_sortie, home):
    write_games(home, 12, 40)
    app = start_sortie()
    assert len(tiles(app)) == 40 + 11 * 4 + 20
    app.click("Factions of World 07")
    app.click("New World 07 army: Clan 33")
    assert (app.army.game_name, app.army.banner.name) == ("World 07", "Clan 33")

    app.new_army("Starcraft", "Zerg")
    later = start_sortie()
    assert tiles(later)[2:5] == ["Starcraft army: Zerg", "World 07 army: Clan 33", "World 07 army: Clan 00"]
    type_into(later.find("Find a game or faction"), "world 11 clan 39")
    later.press("Return")
    assert tiles(later) == ["World 11 army: Clan 39"]
    later.press("Return")
    assert later.army.banner.name == "Clan 39"


def test_a_game_added_from_the_command_line_leads_a_crowded_page(start_sortie, sortie, home, tmp_path):
    write_games(home, 4, 1)
    files = data_files.write(tmp_path / "fen", fen_wars.game_system(), data_files.catalogue("Otters"))
    assert sortie("add-game", files).status == 0
    assert tiles(start_sortie())[0] == "Fen Wars army: Otters"
    (tmp_path / "pond.csv").write_text("Name,Cost\nToad,40\n")
    assert sortie("add-game", tmp_path / "pond.csv", "--name", "Pond").status == 0
    assert tiles(start_sortie())[0].startswith("Pond army")


@pytest.mark.parametrize("cancelling", [False, True])
def test_the_window_answers_while_a_slow_game_is_read(app, monkeypatch, cancelling):
    may_end, engine = threading.Event(), Library.engine
    monkeypatch.setattr(Library, "engine", lambda *both: may_end.wait(60) and engine(*both))

    def answer():
        if dialog := QApplication.activeModalWidget():
            watch.stop()
            if cancelling:
                dialog.findChild(QAbstractButton).click()
            may_end.set()

    watch = QTimer(interval=5, timeout=answer)
    watch.start()
    app.new_army("Starcraft", "Zerg")
    assert (may_end.is_set(), len(app.window.documents())) == (True, 0 if cancelling else 1)
