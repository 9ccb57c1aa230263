"""What the window does to lead a player to a legal army, in an invented game of installed data."""

import threading

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from builder.gui.army.roster import mending
from builder.gui.kit.buttons import FactionTile
from builder.model.engine import Offer
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.gui.army.steps import check_box, click_problem, pick, row_named, select, selected, tick
from tests.gui.driver import LEFT, click, find, texts, type_into


def otters(switch=True):
    charms = d.group(
        "Charms",
        d.at_most(30, field="pts", deep=True),
        d.upgrade("Shell", d.at_most(1), d.rule("Save < 4 & up", "Ignore the first wound."), pts=25),
        d.upgrade("Pebble", d.at_most(1), pts=10),
    )
    oiled = d.modify("increment", "pts", 2, d.when("atLeast", 1, "oil", scope="swimmers"))
    return d.catalogue(
        "Otters",
        d.link("armoury", tag="catalogueLink"),
        *([d.upgrade("Show legends", d.role("setup"), d.at_most(1))] if switch else []),
        d.model("Elder", d.role("leaders"), fen_wars.body("Elder"), d.link("warchief"), d.link("arms"), charms, pts=50),
        d.model("Scout", d.role("leaders"), fen_wars.body("Scout"), id="lead-scout", pts=30),
        d.model("Scout", d.role("troops"), fen_wars.body("Scout"), pts=30),
        d.unit(
            "Swimmers",
            d.role("troops"),
            d.model("Swimmer", *d.exactly(5), oiled, pts=8),
            d.upgrade("Oil", d.at_most(1)),
        ),
    )


@pytest.fixture
def app(sortie, tmp_path, start_sortie):
    files = d.write(tmp_path / "fen", fen_wars.game_system(), fen_wars.armoury(), otters())
    assert sortie("add-game", files).status == 0
    app = start_sortie()
    app.new_army("Fen Wars", "Otters")
    return app


def offered(app):
    model = app.view.catalogue.model
    return [model.index(row, 0).data() for row, item in enumerate(model.rows) if isinstance(item, Offer)]


def read(app, words):
    """All that is said of an option, once these words show."""
    text = app.view.reader.text
    app.qtbot.waitUntil(lambda: text.isVisible() and words in text.text())
    return text.text()


def test_settings_are_one_row_which_edits_them_all_and_unfolds(app):
    assert app.rows() == ["Army settings, Flood", "Warband, 0", "Leaders, 0 of 1–2, 0"]
    assert offered(app)[0] == "Elder"
    app.add("elder")
    app.click("Army settings")
    pick(app, "Time of year", "Frost")
    assert (selected(app), app.rows()[0]) == ("Army settings", "Army settings, Frost")
    roster = app.view.roster.list
    QTest.mouseClick(roster.viewport(), LEFT, pos=QPoint(10, 10))
    assert row_named(app, "Season") < row_named(app, "Warband")
    QTest.keyClick(roster, Qt.Key.Key_Left)
    assert not any("Season" in row for row in app.rows())
    app.add("show legends")
    assert selected(app) == "Show legends"


def test_a_switch_that_has_left_the_game_is_folded_away_and_can_be_removed(app, sortie, tmp_path):
    app.add("show legends", "elder")
    files = d.write(tmp_path / "newer", fen_wars.game_system(), fen_wars.armoury(), otters(switch=False))
    assert sortie("add-game", files, "--replace").status == 0
    app.window.reload_games()
    app.click("Army settings")
    QTest.keyClick(app.view.roster.list, Qt.Key.Key_Left)
    assert app.rows()[:2] == ["Army settings, 1 error", "Warband, 50"]
    app.click("Remove it")
    assert app.rows()[0] == "Army settings, Flood"


def test_a_spreadsheet_s_categories_show_their_budgets(sortie, tmp_path, start_sortie):
    (tmp_path / "pond.csv").write_text("Name,Cost,Move\nHEROES (max 2),,\nToad,40,4\nTROOPS (min 2),,\nNewt,10,5\n")
    assert sortie("add-game", tmp_path / "pond.csv", "--name", "Pond").status == 0
    app = start_sortie()
    click(next(tile for tile in app.window.findChildren(FactionTile) if "Pond" in tile.accessibleName()))
    app.add("newt")
    assert app.rows() == ["Heroes, 0 of up to 2, 0", "Troops, 1 of at least 2, 10", "N1 Newt, 10"]
    app.press("Escape")
    select(app, "Troops")
    assert offered(app) == ["Newt"]


def test_an_unmet_budget_narrows_the_catalogue_until_it_is_met(app):
    everything = offered(app)
    select(app, "Leaders")
    assert offered(app) == ["Elder", "Scout"]
    app.click("Only for Leaders")
    assert offered(app) == everything
    click_problem(app, "The army has no Chief yet.")
    assert offered(app) == ["Elder"]
    app.view.roster.add(app.view.catalogue.model.rows[1])
    assert "Leaders, 1 of 1–2, 50" in app.rows()
    tick(app, "Warchief")
    assert offered(app) == everything


def test_an_option_is_read_by_pointer_or_keyboard_and_the_army_stays_as_it_is(app):
    app.add("elder")
    before, arms = app.army, app.find("Arms", QComboBox)
    arms.showPopup()
    arms.view().setCurrentIndex(arms.model().index(0, 0))
    said = read(app, "Harpoon")
    assert "Adds 5 pts: Elder would cost 55." in said
    assert "Replaces Spear." in said
    assert "S</span>&nbsp;5" in said
    arms.hidePopup()
    app.activate()
    check_box(app, "Shell").setFocus(Qt.FocusReason.TabFocusReason)
    assert "Save &lt; 4 &amp; up" in read(app, "Ignore the first wound.")
    assert app.army is before
    tick(app, "Shell")
    assert not app.view.reader.isVisible()
    assert "Charms (25 of 30 pts)" in [each.text() for each in app.view.editor.findChildren(QLabel)]
    QTest.mouseMove(app.window.windowHandle(), check_box(app, "Pebble").mapTo(app.window, QPoint(8, 8)))
    assert "Not legal with it" in read(app, "Pebble")


def test_an_option_that_is_charged_to_each_model_shows_the_whole_price(app):
    app.add("swimmers")
    for total in (50, 40):
        tick(app, "Oil (+10 pts)")
        assert app.army.total == total


def test_a_choice_that_was_made_for_the_player_says_so_until_it_is_changed(app):
    app.add("elder")
    assert "Arms · chosen for you" in [each.text() for each in app.view.editor.findChildren(QLabel)]
    pick(app, "Arms", "Harpoon")
    assert not any("chosen for you" in each.text() for each in app.view.editor.findChildren(QLabel))


def test_a_problem_offers_its_remedy(app):
    app.add("elder")
    problems = app.view.roster.problems
    box = problems.visualItemRect(problems.item(app.problems().index("The army has no Chief yet.")))
    QTest.mouseClick(problems.viewport(), LEFT, pos=box.topRight() + QPoint(-10, 10))
    menu = QApplication.activePopupWidget()
    assert "Warchief" in menu.actions()[0].text()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert app.problems() == []


def test_the_window_answers_while_a_remedy_is_sought(app, monkeypatch):
    answered, remedies = threading.Event(), mending.remedies
    monkeypatch.setattr(mending, "remedies", lambda *given: remedies(*given) if answered.wait(5) else [])
    app.add("elder")
    problems = app.view.roster.problems
    problems.setCurrentRow(app.problems().index("The army has no Chief yet."))
    QTimer.singleShot(0, answered.set)
    QTest.keyClick(problems, Qt.Key.Key_Space)
    menu = QApplication.activePopupWidget()
    assert "Warchief" in menu.actions()[0].text()
    menu.close()


def test_mend_all_shows_its_changes_first_and_is_one_step_of_undo(app):
    app.add("elder")
    tick(app, "Shell")
    tick(app, "Pebble")
    before = app.army

    def answer(button):
        def press(dialog):
            changes = texts(find(dialog, "Changes"))
            click(find(dialog, button))
            return changes

        return press

    (changes,) = app.answering(lambda: app.click("Mend all"), answer("Cancel"))
    assert (len(changes), app.army) == (2, before)
    app.answering(lambda: app.click("Mend all"), answer("Mend"))
    assert app.army.verdict.value == "legal"
    app.press("Ctrl+Z")
    assert app.army == before


def test_namesakes_in_a_search_say_where_they_belong(app):
    type_into(app.view.catalogue.search, "scout")
    assert offered(app) == ["Leaders: Scout", "Troops: Scout"]


def test_what_cannot_work_in_a_game_is_absent(app):
    def shown():
        names = {each.text().replace("&", "") for each in app.window.findChildren(QAction) if each.isVisible()}
        return names & {"Odds…", "House rules and units…"}

    assert shown() == set()
    app.new_army("Starcraft", "Terran")
    assert len(shown()) == 2


def test_a_replacement_is_weighed_against_the_army_without_the_unit_that_it_replaces(app):
    app.new_army("Starcraft", "Terran")
    app.add(*["marine"] * 5)
    assert app.army.total == app.army.limit

    def dimmed(dialog):
        model = find(dialog, "Catalogue").model()
        cells = [model.index(row, 0) for row, item in enumerate(model.rows) if isinstance(item, Offer)]
        dialog.reject()
        return {cell.data(): cell.data(Qt.ItemDataRole.FontRole).italic() for cell in cells}

    (grey,) = app.answering(lambda: app.press("Ctrl+R"), dimmed)
    assert (grey["Firebat"], grey["Marine"], grey["Ghost"]) == (False, False, True)
