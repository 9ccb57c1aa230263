import threading
import time
from dataclasses import replace
from decimal import Decimal

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from builder.advice.finish import suggest
from builder.gui.choosing import finish_dialog
from builder.workflows import collection
from builder.workflows.armies.opened import Opened
from builder.workflows.games.engines import ENGINES
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.building import Builder
from tests.engines.toy import TOY, Fleet
from tests.gui.driver import choose, click, click_row, find, texts, type_into


def pick_goal(dialog, name):
    goals = find(dialog, "Goal")
    click_row(goals, goals.row(goals.findItems(name, Qt.MatchFlag.MatchExactly)[0]))


def settle(dialog):
    while dialog.worker.busy:
        QApplication.processEvents()
        time.sleep(0.002)  # QTest.qWait would keep the interpreter from the searching thread


def offered(dialog):
    settle(dialog)
    return texts(find(dialog, "Suggestions"))


def names(app):
    return [card.name for card in app.army.cards]


def test_a_suggestion_is_applied_as_one_step(app, show):
    show("starcraft", "terran/marine")

    def finish(dialog):
        pick_goal(dialog, "Toughness")
        best = offered(dialog)[0]
        QTest.keyClick(find(dialog, "Goal"), Qt.Key.Key_Return)
        return best

    (best,) = app.answering(lambda: app.press("Ctrl+J"), finish)
    assert best.startswith("100: Marine, 2× Goliath Combat Walker. Soaks up")
    assert (app.army.total, names(app).count("Goliath Combat Walker")) == (100, 2)
    app.press("Ctrl+Z")
    assert names(app) == ["Marine"]


def test_a_full_army_says_so_and_can_be_replaced_at_random(app, show):
    show("starcraft", *["terran/marine"] * 5)

    def draw(dialog):
        settle(dialog)
        assert any("nothing left to spend" in each.text() for each in dialog.findChildren(QLabel) if each.isVisible())
        assert not find(dialog, "Add to my army").isEnabled()
        click(find(dialog, "Replace what I have"))
        pick_goal(dialog, "Random army")
        type_into(find(dialog, "Seed"), "42")
        click(find(dialog, "Add to my army"))

    app.answering(lambda: app.menu("Finish my army"), draw)
    drawn = names(app)
    app.press("Ctrl+Z")
    app.answering(lambda: app.menu("Finish my army"), draw)
    assert names(app) == drawn != ["Marine"] * 5
    assert (app.army.total, app.army.legal) == (100, True)


def test_enter_during_a_search_takes_what_that_search_finds(app, show, monkeypatch):
    show("starcraft", "terran/marine")
    released = threading.Event()

    def finish(dialog):
        assert "Goliath" not in offered(dialog)[0]
        monkeypatch.setattr(finish_dialog, "suggest", lambda *asked: released.wait(5) and suggest(*asked))
        pick_goal(dialog, "Toughness")
        QTest.keyClick(find(dialog, "Goal"), Qt.Key.Key_Return)
        assert dialog.isVisible()
        released.set()

    app.answering(lambda: app.press("Ctrl+J"), finish)
    assert names(app).count("Goliath Combat Walker") == 2


def test_it_ranks_against_another_open_army(app, show):
    show("starcraft", "zerg/zergling", name="<b>Swarm</b> & co")
    show("starcraft", "protoss/zealot", limit=Decimal(44))

    def look(dialog):
        pick_goal(dialog, "Against an army")
        best = offered(dialog)[0]
        dialog.reject()
        return best

    (best,) = app.answering(lambda: app.menu("Finish my army"), look)
    assert best.startswith("44: Dark Templar. Destroys 85% of <b>Swarm</b> & co a turn")
    assert names(app) == ["Zealot"]


def test_the_collection_is_recorded_warned_about_and_kept_to(app, show):
    show("starcraft", "terran/marine", "terran/marine")

    def record(dialog):
        type_into(find(dialog, "Marine owned"), "1")
        type_into(find(dialog, "Ghost owned"), "1")
        choose(find(dialog, "Game"), "Sci-Fight")
        type_into(find(dialog, "Imperial Guard owned"), "3")
        click(find(dialog, "Save"))

    def keep_to_it(dialog):
        click(find(dialog, "Keep to my collection"))
        assert len(offered(dialog)) == 1
        click(find(dialog, "Add to my army"))

    app.answering(lambda: app.menu("My collection"), record)
    assert collection.owned("sci-fight") == {"imperial-guard/squad": 3}
    assert any("Marine: 2 in the army, 1 in your collection" in problem for problem in app.problems())
    app.answering(lambda: app.menu("Finish my army"), keep_to_it)
    assert names(app) == ["Marine", "Marine", "Ghost"]


def test_it_finishes_the_army_of_any_engine(start_sortie, monkeypatch):
    monkeypatch.setitem(ENGINES, Fleet.engine, TOY)
    app = start_sortie()
    app.new_army("Boats", "Red Fleet")
    app.answering(lambda: app.menu("Finish my army"), lambda dialog: click(find(dialog, "Add to my army")))
    assert (names(app), app.army.legal) == (["Skiff"] * 4, True)


def test_an_installed_game_is_finished_apart_from_the_window_to_a_typed_limit(app, tmp_path, monkeypatch):
    reeds = Builder(d.engine_from(tmp_path / "fen", *fen_wars.files()), "Reed Folk")
    app.window.show_army(Opened(reeds.engine.resolve(replace(reeds.roster, limit=None)), reeds.engine))
    used = []
    monkeypatch.setattr(finish_dialog, "suggest", lambda engine, *rest: used.append(engine) or suggest(engine, *rest))

    def finish(dialog):
        settle(dialog)
        assert "Type the army's limit above." in [each.text() for each in dialog.findChildren(QLabel)]
        type_into(find(dialog, "Limit"), "300")
        assert "Reeve" in " ".join(offered(dialog))
        click(find(dialog, "Add to my army"))

    app.answering(lambda: app.menu("Finish my army"), finish)
    assert (app.army.verdict.value, app.army.limit, app.army.total >= 285) == ("legal", 300, True)
    assert used
    assert reeds.engine not in used
    app.press("Ctrl+Z")
    assert app.army.total == 0
