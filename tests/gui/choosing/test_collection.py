import threading

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from builder.gui.choosing.collection_list import CollectionList
from builder.model.errors import SortieError
from builder.workflows import collection
from builder.workflows.games.engines import ENGINES
from tests.benchmarks.large_games import install
from tests.engines import toy
from tests.gui.driver import choose, click, find, press_button, type_into
from tests.sharing import MARSH_ROSTER


def press(dialog, *keys):
    for key in keys:
        QTest.keySequence(dialog.focusWidget(), QKeySequence(key))


def test_a_long_faction_has_boxes_only_in_view_and_is_worked_by_keyboard(start_sortie, qtmodeltester):
    game = install("Large", 400)
    units = list(next(iter(game.factions.values())).units.values())
    app = start_sortie()

    def record(dialog):
        choose(find(dialog, "Game"), "Large")
        qtmodeltester.check(find(dialog, "Units").model())
        assert not any(box.lineEdit().hasSelectedText() for box in dialog.findChildren(QSpinBox) if box.isVisible())
        search = find(dialog, "Search units")
        search.setFocus()
        press(dialog, *["Tab"] * 40, "7")
        assert len([box for box in dialog.findChildren(QSpinBox) if box.isVisible()]) < 20
        type_into(search, units[-1].name)
        press(dialog, "Return", "2", "Return")

    app.answering(lambda: app.menu("My collection"), record)
    assert collection.owned(game.id) == {units[39].id: 7, units[-1].id: 2}


def test_the_units_of_an_imported_roster_can_be_counted(app, tmp_path):
    (tmp_path / "marsh.ros").write_text(MARSH_ROSTER)
    app.open(tmp_path / "marsh.ros")

    def record(dialog):
        type_into(find(dialog, "Pike Band owned"), "4")
        click(find(dialog, "Save"))

    app.answering(lambda: app.menu("My collection"), record)
    assert app.problems() == [
        "Pike Band: 5 models in the army, 4 in your collection.",
        "Bog Troll: 1 in the army, none in your collection.",
    ]


def test_a_faction_that_is_not_at_hand_is_read_off_the_windows_thread(start_sortie, qtbot, monkeypatch):
    monkeypatch.setitem(ENGINES, toy.Fleet.engine, toy.TOY)
    app = start_sortie()
    threads, usual = [], toy.ToyEngine.collectables

    def collectables(engine, faction):
        threads.append(threading.current_thread())
        if len(threads) == 1:
            raise SortieError("the catalogue is cut short")
        return usual(engine, faction)

    monkeypatch.setattr(toy.ToyEngine, "collectables", collectables)

    def record(dialog):
        units = dialog.findChild(CollectionList)
        choose(find(dialog, "Game"), "Boats")
        qtbot.waitUntil(lambda: units.why_empty == "The catalogue is cut short.")
        choose(find(dialog, "Game"), "Starcraft")
        choose(find(dialog, "Game"), "Boats")
        qtbot.waitUntil(lambda: units.model().rowCount() == len(toy.HULLS))
        type_into(find(dialog, f"{units.model().index(0).data()} owned"), "3")
        click(find(dialog, "Save"))

    app.answering(lambda: app.menu("My collection"), record)
    assert list(collection.owned("boats").values()) == [3]
    assert threading.main_thread() not in threads


def test_the_open_army_can_be_counted_in_without_lowering_anything(app, show):
    collection.record("starcraft", {"terran/marine": 5})
    show("starcraft", "terran/marine", "terran/ghost")

    def take(dialog):
        click(find(dialog, "I own the open army"))
        click(find(dialog, "Save"))

    app.answering(lambda: app.menu("My collection"), take)
    assert collection.owned("starcraft") == {"terran/marine": 5, "terran/ghost": 1}


def test_the_collection_opens_from_the_start_page_while_an_army_is_open(app, show):
    show("sci-fight", "ork/squad")
    app.press("Ctrl+N")

    def record(dialog):
        choose(find(dialog, "Game"), "Starcraft")
        type_into(find(dialog, "Ghost owned"), "2")
        click(find(dialog, "Save"))

    app.answering(lambda: app.menu("My collection"), record)
    assert collection.owned("starcraft") == {"terran/ghost": 2}


def test_a_damaged_collection_is_reported(app, home):
    home.mkdir(exist_ok=True)
    (home / "collection.json").write_text("{")
    assert "cut short" in app.answering(lambda: app.menu("My collection"), press_button("OK"))[0]


def test_a_count_of_whole_units_stays_one_beside_counts_of_models(app, tmp_path):
    (tmp_path / "marsh.ros").write_text(MARSH_ROSTER)
    app.open(tmp_path / "marsh.ros")
    collection.record("imported/marshwar", {"reedfolk/pikeband": 1})

    def take(dialog):
        assert find(dialog, "Pike Band owned").value() == 1
        click(find(dialog, "I own the open army"))
        click(find(dialog, "Save"))

    app.answering(lambda: app.menu("My collection"), take)
    assert collection.owned("imported/marshwar") == {"reedfolk/pikeband": 1, "models of outlanders/bogtroll": 1}
    assert app.problems() == []
