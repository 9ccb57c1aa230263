"""What My armies shows, and how armies get into it."""

import json
import os
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.games.native_shelf import NativeShelf
from builder.workflows.my_armies import survey
from tests.armies import army_of
from tests.gui.driver import choose, pick_file, press_button, type_into
from tests.gui.my_armies.steps import from_menu, keep, pick, rows, status, titles
from tests.house import MARINE, ruled_with, store


@pytest.fixture
def four(start_sortie):
    keep("Wave 10", "zerg/drone", day=3)
    keep("Wave 2", "terran/marine", "terran/marine", day=2)
    keep("Élite", *["terran/ghost"] * 4, day=1)
    keep("Lizards", "saurs/deino", game="starmarines")
    return start_sortie()


def test_a_new_army_is_saved_with_no_dialog_and_never_over_another(app, home):
    for unit in ("drone", "zergling"):
        app.new_army("Starcraft", "Zerg")
        app.add(unit)
        app.answering(lambda: app.press("Ctrl+S"))
    app.add("drone")
    app.press("Ctrl+S")
    assert sorted(path.name for path in (home / "armies").iterdir()) == ["Zerg army 2.sortie", "Zerg army.sortie"]
    assert rows(app) == [f"Zerg army, {total} / 100 points, Legal, Starcraft, Zerg, Today" for total in (32, 14)]


def test_a_save_that_the_armies_folder_refuses_says_what_to_do(app, home):
    app.new_army("Starcraft", "Zerg")
    app.add("drone")
    (home / "armies").write_text("in the way")
    (said,) = app.answering(lambda: app.press("Ctrl+S"), press_button("OK"))
    assert ("Save as" in said, app.window.isWindowModified()) == (True, True)


def test_each_army_shows_its_game_faction_points_legality_and_date(four):
    assert rows(four)[1:3] == [
        "Wave 2, 40 / 100 points, Legal, Starcraft, Terran, 12 Jan 2020",
        "Élite, 132 / 100 points, Not legal, Starcraft, Terran, 11 Jan 2020",
    ]
    pick(four, "Élite")
    assert "32" in status(four)


def test_every_order_and_that_the_last_is_remembered(four, start_sortie):
    for order, expected in {
        "By name": ["Élite", "Lizards", "Wave 2", "Wave 10"],
        "By game": ["Wave 2", "Élite", "Wave 10", "Lizards"],
        "By faction": ["Wave 2", "Élite", "Lizards", "Wave 10"],
        "Latest first": ["Wave 10", "Wave 2", "Élite", "Lizards"],
        "Most points": ["Élite", "Wave 2", "Lizards", "Wave 10"],
        "Problems first": ["Élite", "Wave 10", "Wave 2", "Lizards"],
    }.items():
        choose(four.find("Order"), order)
        assert titles(four) == expected, order
    assert titles(start_sortie()) == expected


def test_search_finds_by_anything_shown_and_enter_opens_the_first(four):
    for query, found in {"elite": ["Élite"], "terran WAVE": ["Wave 2"], "not legal": ["Élite"], "<b>&": []}.items():
        type_into(four.find("Search my armies"), query)
        assert titles(four) == found
    assert status(four) == "0 of 4 armies"
    four.press("Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), "wave")
    four.press("Down")
    four.press("Return")
    assert four.army.name == "Wave 2"


def test_several_open_at_once_from_the_list_and_from_the_file_dialog(four, tmp_path):
    pick(four, "Wave 2", "Lizards")
    four.press("Return")
    assert {each.army.name for each in four.window.documents()} == {"Wave 2", "Lizards"}

    for name in "ac":
        keep(name, folder=tmp_path)
    (tmp_path / "b.sortie").write_text("{")

    def pick_three(dialog):
        dialog.setDirectory(str(tmp_path))
        dialog.findChild(QLineEdit, "fileNameEdit").setText('"a.sortie" "b.sortie" "c.sortie"')
        dialog.accept()

    four.answering(lambda: four.press("Ctrl+O"), pick_three, press_button("OK"))
    assert {each.army.name for each in four.window.documents()} == {"Wave 2", "Lizards", "a", "c"}
    assert {"a", "c"} < set(titles(four))


def test_the_recent_files_of_the_first_release_appear_and_outlast_the_recent_list(start_sortie, home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"recent_files": [str(keep("Old guard", folder=tmp_path))]}))
    assert titles(start_sortie()) == ["Old guard"]
    (home / "settings.json").unlink()
    assert titles(start_sortie()) == ["Old guard"]


def test_missing_and_damaged_files_are_marked_and_the_rest_still_show(start_sortie, home):
    gone, cut, _ = keep("Gone", day=2), keep("Cut", day=1), keep("Sound")
    rows(start_sortie())
    gone.unlink()
    cut.write_bytes(cut.read_bytes()[:90])
    (home / "armies" / "Folder.sortie").mkdir()
    (home / "armies" / "Noise.sortie").write_bytes(bytes(range(256)))
    (home / "armies" / "Newer.sortie").write_text('{"format": 99}')
    app = start_sortie()
    marks = {row.partition(", ")[0]: row for row in rows(app)}
    assert marks["Gone"].startswith("Gone, 20 / 100 points, Missing, Starcraft")
    assert {name for name, row in marks.items() if "Damaged" in row} == {"Cut", "Folder", "Noise", "Newer"}
    assert "Legal" in marks["Sound"]
    pick(app, "Cut")
    assert status(app) == "Cut.sortie: the file is cut short"


@pytest.mark.parametrize("name", ["armies.json", "cache/armies", "cache/games", "records.json"])
def test_damage_to_what_lists_the_armies_stops_nothing(name, start_sortie, home):
    keep("Sound")
    first = start_sortie()
    rows(first)
    first.window.close()
    (home / name).write_bytes((home / name).read_bytes().replace(b"[", b"{") if (home / name).exists() else b"?")
    assert titles(start_sortie()) == ["Sound"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_in_another_encoding_is_listed_once(start_sortie, home):
    keep("Zoe").rename(home / "armies" / os.fsdecode(b"Zo\xeb.sortie"))
    rows(start_sortie())
    assert titles(start_sortie()) == ["Zoe"]


def test_a_moved_file_is_followed_when_it_is_seen_again_or_pointed_to(start_sortie, home, tmp_path):
    near, far = keep("Near", day=1), keep("Far")
    rows(start_sortie())
    (home / "armies" / "club").mkdir()
    near.rename(home / "armies" / "club" / "renamed.sortie")
    far.rename(tmp_path / "far.sortie")
    app = start_sortie()
    assert [row.split(", ")[:3:2] for row in rows(app)] == [["Near", "Legal"], ["Far", "Missing"]]
    pick(app, "Far")
    app.answering(
        lambda: app.click("Open the selected armies"),
        press_button("Find the file…"),
        pick_file(tmp_path / "far.sortie"),
    )
    assert [row.split(", ")[:3:2] for row in rows(app)] == [["Near", "Legal"], ["Far", "Legal"]]


def test_a_change_of_data_is_marked_until_the_army_is_saved_again(four, home):
    rows(four)
    files = {path: path.read_bytes() for path in (home / "armies").iterdir()}
    store(ruled_with("starcraft", (replace(MARINE, field="cost"), "60")).rules)
    four.press("F5")
    assert [row for row in rows(four) if "Data changed" in row] == [
        "Wave 2, 120 / 100 points, Not legal, Data changed, Starcraft, Terran, 12 Jan 2020"
    ]
    assert files == {path: path.read_bytes() for path in files}
    pick(four, "Wave 2")
    assert "Marine 20 → 60" in status(four)
    four.press("Return")
    four.press("Ctrl+S")
    assert not any("Data changed" in row for row in rows(four))


def test_only_what_has_changed_is_read_again_and_never_on_the_window_s_thread(four, start_sortie, monkeypatch):
    rows(four)
    read, threads, read_saved, book = [], set(), survey.read_saved, NativeShelf.book
    monkeypatch.setattr(survey, "read_saved", lambda path: read.append(path.stem) or read_saved(path))
    monkeypatch.setattr(NativeShelf, "book", lambda *both: threads.add(threading.current_thread()) or book(*both))
    four.window.close()
    keep("Wave 10", "zerg/zergling")
    assert "Wave 10, 18 / 100 points" in "".join(rows(start_sortie()))
    assert (read, len(threads), threading.main_thread() in threads) == (["Wave 10"], 1, False)


def test_an_army_whose_game_is_not_installed_is_not_called_legal(start_sortie, home):
    path = keep("Orphan")
    path.write_bytes(roster_bytes(army_of("starcraft", "terran/marine")).replace(b'"starcraft"', b'"elsewhere"'))
    app = start_sortie()
    assert "Unconfirmed" in rows(app)[0]
    pick(app, "Terran army")
    assert "not installed" in status(app)


def test_the_examples_are_still_at_hand(four):
    from_menu(four, "Examples", "The Hungry Brood")
    assert four.army.name == "The Hungry Brood"


def test_a_fault_in_an_engine_marks_one_army_and_stops_nothing(start_sortie, monkeypatch):
    keep("Cursed", day=1)
    keep("Sound")
    work_out = survey.bring_up_to_date
    monkeypatch.setattr(survey, "bring_up_to_date", lambda army, games: work_out(army, army.name == "Sound" and games))
    assert [("Damaged" in row, "Legal" in row) for row in rows(start_sortie())] == [(True, False), (False, True)]
