"""Renaming, copying, deleting and comparing saved armies."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction

from builder.gui.my_armies import deleting
from builder.workflows.home import file_key
from builder.workflows.my_armies.survey import read_saved
from builder.workflows.table import records
from tests.gui.driver import choose, find, press_button
from tests.gui.my_armies.steps import from_menu, keep, new_name, pick, rows, titles
from tests.gui.window.test_keyboard import tab_round
from tests.house import MARINE, ruled_with, store


@pytest.fixture(autouse=True)
def trash(tmp_path, monkeypatch):
    """On Linux, no test fills the player's own trash."""
    (tmp_path / "share").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share" / "Trash"


@pytest.fixture
def no_trash(monkeypatch):
    monkeypatch.setattr(deleting, "QFile", lambda _: SimpleNamespace(moveToTrash=lambda: False))


def files_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def win(path, began):
    sides = (records.Side(path.stem, "starcraft", file_key(path)), records.Side("Them", "starcraft"))
    records.keep(records.FinishedGame(began, sides, winner=0), "")


def test_a_rename_keeps_the_record_and_the_mark_and_takes_no_other_file(start_sortie, home):
    keep("A：B", "zerg/drone")
    win(keep("Raiders"), "2020-01-01T10:00")
    store(ruled_with("starcraft", (replace(MARINE, field="cost"), "21")).rules)
    app = start_sortie()
    pick(app, "Raiders")
    app.answering(lambda: app.press("F2"), new_name("  A:B "))
    assert rows(app)[0] == "A:B, 21 / 100 points, Legal, Data changed, Starcraft, Terran, Today, 1 win"
    assert files_in(home / "armies") == ["A：B 2.sortie", "A：B.sortie"]
    assert len(rows(start_sortie())) == 2


def test_a_file_kept_elsewhere_keeps_its_name_and_its_open_tab_follows(app, tmp_path):
    path = keep("Raiders", folder=tmp_path)
    app.open(path)
    app.add("ghost")
    pick(app, "Raiders")
    app.answering(lambda: app.click("Rename"), new_name("Rangers"))
    assert (read_saved(path).name, len(read_saved(path).cards)) == ("Rangers", 1)
    app.press("Ctrl+Tab")
    assert (app.army.name, app.window.isWindowModified()) == ("Rangers", True)
    app.answering(lambda: app.press("Ctrl+S"))
    assert (read_saved(path).name, len(read_saved(path).cards)) == ("Rangers", 2)


def test_an_open_army_with_no_changes_is_still_saved_after_a_rename(start_sortie, home):
    keep("Raiders")
    app = start_sortie()
    pick(app, "Raiders")
    app.press("Return")
    pick(app, "Raiders")
    app.answering(lambda: app.press("F2"), new_name("Rangers"))
    (document,) = app.window.documents()
    assert (document.file.path.name, document.exists_elsewhere()) == ("Rangers.sortie", True)


def test_a_duplicate_has_a_name_of_its_own_and_no_record(start_sortie, home):
    win(keep("Raiders", "terran/ghost"), "2020-01-01T10:00")
    app = start_sortie()
    for _ in range(2):
        pick(app, "Raiders")
        app.press("Ctrl+D")
    assert sorted(rows(app)) == [
        "Raiders (copy 2), 33 / 100 points, Legal, Starcraft, Terran, Today",
        "Raiders (copy), 33 / 100 points, Legal, Starcraft, Terran, Today",
        "Raiders, 33 / 100 points, Legal, Starcraft, Terran, 10 Jan 2020, 1 win",
    ]
    assert read_saved(home / "armies" / "Raiders (copy).sortie").roster.name == "Raiders (copy)"


@pytest.mark.skipif(sys.platform != "linux", reason="it would use the player's own trash")
def test_deleting_goes_to_the_trash_and_undo_brings_back_the_same_files(start_sortie, home, trash):
    paths = [keep("One"), keep("Two", day=1)]
    contents = [path.read_bytes() for path in paths]
    app = start_sortie()
    before = rows(app)
    pick(app, "One", "Two")
    app.press("Delete")
    assert (rows(app), files_in(home / "armies")) == ([], [])
    assert files_in(trash / "files") == ["One.sortie", "Two.sortie"]
    app.click("Undo delete")
    assert (rows(app), [path.read_bytes() for path in paths], files_in(trash)) == (before, contents, [])
    app.press("Ctrl+Y")
    assert rows(app) == []


def test_with_no_trash_the_file_is_still_kept_and_undo_replaces_nothing(start_sortie, home, no_trash):
    keep("One")
    app = start_sortie()
    pick(app, "One")
    app.click("Delete")
    assert files_in(home / "replaced") == ["1-One.sortie"]
    newer = keep("One", "zerg/drone")
    app.press("Ctrl+Z")
    assert (read_saved(newer).total, titles(app)) == (14, ["One", "One"])


def test_undo_says_so_when_the_trash_has_been_emptied(start_sortie, home, no_trash):
    keep("One")
    app = start_sortie()
    pick(app, "One")
    app.click("Delete")
    (home / "replaced" / "1-One.sortie").unlink()
    assert app.answering(lambda: app.press("Ctrl+Z"), press_button("OK")) == ["One.sortie is no longer in the trash."]
    assert rows(app) == []


def test_an_opponent_s_list_can_be_taken_off_the_list_for_good(app, start_sortie, tmp_path):
    keep("Mine")
    path = keep("Theirs", folder=tmp_path)
    app.open(path)
    pick(app, "Theirs")
    from_menu(app, "More to do with this army", "Remove from the list")
    assert (titles(app), titles(start_sortie()), path.exists()) == (["Mine"], ["Mine"], True)


def test_two_armies_side_by_side_with_their_differences_first(start_sortie):
    keep("Old", "terran/ghost", "terran/marine", day=2)
    keep("New", "terran/ghost", "terran/marine", "terran/marine", "terran/firebat", day=1)
    keep("Twin", "terran/marine", "terran/ghost")
    app = start_sortie()
    pick(app, "Old", "New")

    def read(dialog):
        table = find(dialog, "Units of both armies")
        cells = [[table.item(row, place).text() for place in (0, 1, 2, 4, 5)] for row in range(table.rowCount())]
        choose(find(dialog, "Second army"), "Twin")
        dialog.reject()
        return cells, dialog.outcome.text()

    ((cells, with_twin),) = app.answering(lambda: app.click("Compare"), read)
    assert cells == [
        ["≠ Marine", "1", "20", "2", "40"],
        ["≠ Firebat", "–", "", "1", "18"],
        ["Ghost", "1", "33", "1", "33"],
    ]
    assert "the same units" in with_twin


def test_armies_that_cannot_be_read_are_not_called_alike(start_sortie):
    paths = [keep("One"), keep("Two", day=1)]
    app = start_sortie()
    pick(app, "One", "Two")
    for path in paths:
        path.write_bytes(b"{")

    def read(dialog):
        dialog.reject()
        return dialog.outcome.text()

    assert app.answering(lambda: app.click("Compare"), read) == ["They cannot be compared until both can be read."]


def test_undo_names_a_deleted_army_as_it_is_written(start_sortie):
    keep("R&D")
    app = start_sortie()
    pick(app, "R&D")
    app.click("Delete")
    assert "Undo Delete R&&D" in [action.text().removeprefix("&") for action in app.window.findChildren(QAction)]


def test_tab_reaches_every_control_of_the_start_page_in_order(start_sortie):
    keep("One")
    app = start_sortie()
    pick(app, "One")
    app.window.start_page.take_focus()
    names = [each.accessibleName() for each in tab_round(app.window)]
    landmarks = ["New Starcraft army: Terran", "Search my armies", "Order", "My armies"]
    landmarks += ["Open the selected armies", "Compare", "Rename", "Duplicate", "Delete", "Examples", "Add a game"]
    assert all(names)
    assert [name for name in names if name in landmarks] == landmarks
