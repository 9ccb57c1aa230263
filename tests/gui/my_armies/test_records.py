"""Records stay with their armies, and go to no others."""

import json
import shutil

import pytest

from builder.workflows import settings
from builder.workflows.armies.saving import SavedFile
from builder.workflows.armies.unsaved import UnsavedWork, read_unsaved, write_unsaved
from builder.workflows.table import battles, results
from tests.armies import army_of
from tests.gui.my_armies.steps import keep, pick, rows
from tests.gui.my_armies.test_managing import no_trash  # noqa: F401

ARMY = army_of("starcraft", "terran/marine", name="Raiders")


def begin(place):
    return results.begin(results.Entrant(ARMY, place), results.Entrant(ARMY, copy=True))


def wins(app):
    return sorted((row.partition(",")[0], row.endswith(", 1 win")) for row in rows(app))


def save_new(app):
    app.new_army("Starcraft", "Terran")
    app.add("marine")
    app.press("Ctrl+S")


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_everything_follows_the_sortie_folder(carry, start_sortie, home, tmp_path, monkeypatch):
    path = keep("Raiders")
    keep("Raiders", folder=home / "armies" / "club")
    results.record(begin(path), 0)
    battles.Slot().store(begin(path), "Round 1")
    settings.remember_file(path)
    write_unsaved(home / "work.json", UnsavedWork(ARMY, SavedFile(path, "")))
    app = start_sortie()
    before = rows(app)
    app.window.my_armies.close()

    carry(home, elsewhere := tmp_path / "elsewhere")
    monkeypatch.setenv("SORTIE_HOME", str(elsewhere))
    assert rows(start_sortie()) == before
    assert settings.recent_files() == [read_unsaved(elsewhere / "work.json").file.path]
    assert settings.recent_files() == [elsewhere / "armies" / "Raiders.sortie"]
    results.record(battles.Slot().load(), 0)
    assert sorted(row.rpartition(", ")[2] for row in rows(start_sortie())) == ["10 Jan 2020", "2 wins"]


@pytest.mark.usefixtures("no_trash")
def test_a_deleted_army_s_record_goes_to_no_namesake_but_comes_back_with_it(start_sortie, home):
    results.record(begin(keep("Terran army")), 0)
    app = start_sortie()
    pick(app, "Terran army")
    app.press("Delete")
    save_new(app)
    assert wins(app) == [("Terran army", False)]
    [deleted] = (home / "replaced").rglob("*.sortie")
    deleted.rename(home / "armies" / "Back.sortie")
    assert wins(start_sortie()) == [("Terran army", False), ("Terran army", True)]


@pytest.mark.usefixtures("no_trash")
def test_undoing_a_deletion_brings_the_record_back(start_sortie):
    results.record(begin(keep("Raiders")), 0)
    app = start_sortie()
    pick(app, "Raiders")
    app.press("Delete")
    app.click("Undo delete")
    assert wins(app) == [("Raiders", True)]


def test_an_army_that_is_saved_during_its_game_gets_the_result_and_its_namesake_does_not(app):
    app.new_army("Starcraft", "Terran")
    app.add("marine")
    battle = begin(app.window.document.place)
    app.press("Ctrl+S")
    results.record(battle, 0)
    save_new(app)
    assert wins(app) == [("Terran army", False), ("Terran army", True)]


def test_an_unsaved_army_keeps_its_record_through_a_crash(start_sortie):
    app = start_sortie()
    app.new_army("Starcraft", "Terran")
    app.add("marine")
    results.record(begin(app.window.document.place), 0)
    app.window.autosave.flush()
    app.window.autosave.close()
    app = start_sortie()
    app.click("Restore")
    app.press("Ctrl+S")
    assert wins(app) == [("Terran army", True)]


def test_an_army_that_is_saved_over_another_does_not_take_its_record(app):
    results.record(begin(path := keep("Terran army")), 0)
    app.new_army("Starcraft", "Terran")
    app.window.document.save(path)
    assert wins(app) == [("Terran army", False)]


def test_what_1_1_0_knew_by_title_goes_to_today_s_army_and_to_no_later_one(start_sortie, home):
    keep("Raiders")
    sides = [{"title": "Raiders", "game_id": "starcraft"}, {"title": "Raiders", "stand_in": True}]
    gone = {"title": "Terran army", "game_id": "starcraft", "file": str(home / "armies" / "Terran army.sortie")}
    games = [{"began": "1", "sides": sides, "winner": 0}, {"began": "2", "sides": [gone, sides[1]], "winner": 0}]
    (home / "records.json").write_text(json.dumps({"format": 1, "games": games}))
    app = start_sortie()
    assert wins(app) == [("Raiders", True)]
    save_new(app)
    keep("Raiders", folder=home / "armies" / "club")
    assert wins(app) == [("Raiders", False), ("Raiders", True), ("Terran army", False)]
