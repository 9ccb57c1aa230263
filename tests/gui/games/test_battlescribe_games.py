"""Installing, updating and removing BattleScribe data in the window. The game is invented."""

import threading
import zipfile

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from builder.workflows.games.battlescribe import battlescribe_data
from builder.workflows.sharing.exporting import export_bytes
from tests.gui.driver import choose, click, find, pick_file, press_button
from tests.gui.my_armies.steps import from_menu, rows
from tests.house import write_game

SYSTEM = """<gameSystem id="{key}" name="{name}" revision="1" battleScribeVersion="2.03">
<costTypes><costType id="pts" name="pts" defaultCostLimit="-1"/></costTypes>
<forceEntries><forceEntry id="band" name="Band"/></forceEntries></gameSystem>"""
FACTION = """<catalogue id="{name}" name="{name}" revision="{revision}" battleScribeVersion="2.03" gameSystemId="{key}">
<selectionEntries><selectionEntry id="eel" name="Eel Rider" type="model">
<costs><cost name="pts" typeId="pts" value="{cost}"/></costs></selectionEntry></selectionEntries></catalogue>"""


def write_data(folder, name="Marsh War", cost=10, revision=1, factions=("Fen - Reeds", "Bog")):
    key = name.lower().replace(" ", "-")
    folder.mkdir(parents=True)
    (folder / "game.gst").write_text(SYSTEM.format(key=key, name=name))
    for faction in factions:
        (folder / f"{faction}.cat").write_text(FACTION.format(key=key, name=faction, cost=cost, revision=revision))
    return folder


def zipped(folder, suffix=".zip"):
    with zipfile.ZipFile(folder.with_suffix(suffix), "w") as archive:
        for path in folder.iterdir():
            archive.write(path, f"marsh-main/{path.name}")
    return folder.with_suffix(suffix)


def pressing(name):
    """An answer for a dialog. It returns what the dialog said."""

    def answer(dialog):
        said = "\n".join(each.text() for each in dialog.findChildren(QLabel))
        click(find(dialog, name, QAbstractButton))
        return said

    return answer


def dropping(app, paths, *answers):
    """A drop is dealt with on the next turn of the event loop."""
    return app.answering(lambda: (app.drop(*paths), QApplication.processEvents()), *answers)


def games(app):
    return {tile.accessibleName()[4:].partition(" army: ")[0] for tile in app.window.start_page.games.tiles}


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path / "BattleScribe" / "data"


@pytest.fixture
def with_an_army(app, tmp_path):
    dropping(app, [write_data(tmp_path / "first")], pressing("Install"))
    app.new_army("Marsh War", "Bog")
    app.add("eel")
    app.press("Ctrl+S")
    return app


@pytest.mark.parametrize("form", ["zip", "bsr", "folder", "loose files"])
def test_dropped_data_becomes_a_game_that_is_one_click_from_an_army(form, app, tmp_path):
    folder = write_data(tmp_path / "marsh")
    paths = {"folder": [folder], "loose files": sorted(folder.iterdir())}.get(form) or [zipped(folder, f".{form}")]
    (said,) = dropping(app, paths, pressing("Install"))
    assert "Marsh War, with 2 factions" in said
    app.click("New Marsh War army: Fen - Reeds")
    app.add("eel")
    assert (app.army.game_name, app.army.total) == ("Marsh War", 10)


def test_the_dialog_takes_files(app, tmp_path):
    def hand_over(dialog):
        app.answering(lambda: click(find(dialog, "Choose files")), pick_file(zipped(write_data(tmp_path / "marsh"))))

    app.answering(lambda: from_menu(app, "Add a game", "From BattleScribe"), hand_over, pressing("Install"))
    assert "Marsh War" in games(app)


def test_battlescribe_s_own_games_are_offered_until_one_is_installed(start_sortie, own_folder):
    write_data(own_folder / "marsh")
    write_data(own_folder / "dunes", "Dune War")
    app = start_sortie()

    def leave_one_out(dialog):
        click(find(dialog, "Dune War, with 2 factions"))
        click(find(dialog, "Install"))

    app.answering(lambda: app.click("Add your BattleScribe games"), pressing("Add those games"), leave_one_out)
    assert games(app) == {"Marsh War", "Starcraft", "Sci-Fight", "StarMarines"}
    offers = [each for each in app.window.findChildren(QAbstractButton) if "your BattleScribe" in each.text()]
    assert not any(each.isVisible() for each in offers)


def test_an_update_says_what_it_replaces_and_open_and_saved_armies_show_what_moved(with_an_army, tmp_path):
    app = with_an_army
    assert "Data changed" not in rows(app)[0]
    newer = write_data(tmp_path / "second", cost=12, revision=2, factions=("Bog", "Mire"))
    (said,) = dropping(app, [newer], pressing("Replace"))
    for part in ("Newer: Bog (revision 1 → 2).", "Added: Mire.", "Removed: Fen - Reeds.", "Your army of this game"):
        assert part in said
    (document,) = app.window.documents()
    assert (document.army.total, "Eel Rider 10 → 12" in document.notices) == (12, True)
    assert "Data changed" in rows(app)[0]

    (said,) = dropping(app, [tmp_path / "first"], pressing("Cancel"))
    assert ("Older than what you have: Bog (revision 2 → 1)." in said, document.army.total) == (True, 12)


def test_a_removed_game_leaves_its_armies_readable(with_an_army):
    app = with_an_army
    (said,) = app.answering(lambda: app.menu("Remove a game"), pressing("Remove"))
    assert "Your army of this game will still open" in said
    assert (app.window.document.editable, app.army.total, "Marsh War" in games(app)) == (False, 10, False)
    assert "Unconfirmed" in rows(app)[0]


def test_a_removed_game_of_the_player_s_own_is_kept_aside(start_sortie, home):
    written = write_game(home).read_text("utf-8")
    write_game(home, "name: [", "broken")
    app = start_sortie()

    def remove_tiny(dialog):
        assert [find(dialog, "Game").itemText(row) for row in range(find(dialog, "Game").count())] == ["broken", "Tiny"]
        choose(find(dialog, "Game"), "Tiny")
        click(find(dialog, "Remove"))

    app.answering(lambda: app.menu("Remove a game"), remove_tiny)
    assert ("Tiny" in games(app), (home / "replaced/1-tiny/game.yaml").read_text("utf-8")) == (False, written)


def test_bad_data_is_named_and_changes_nothing(with_an_army, home, tmp_path):
    (installed,) = (home / "battlescribe").iterdir()
    before, folder = installed.read_bytes(), write_data(tmp_path / "cut", cost=99)
    (folder / "Bog.cat").write_bytes((folder / "Bog.cat").read_bytes()[:-30])
    (tmp_path / "empty").mkdir()
    assert "Bog.cat" in dropping(with_an_army, [folder], press_button("OK"))[0]
    assert "holds no" in dropping(with_an_army, [tmp_path / "empty"], press_button("OK"))[0]
    assert installed.read_bytes() == before


def test_reading_runs_beside_the_window_and_cancel_stops_it(app, home, tmp_path, monkeypatch, qtbot):
    cancelled, ends, plan = threading.Event(), [], battlescribe_data.plan

    def slow_plan(paths, progress):
        cancelled.wait(60)
        try:
            ends.append(plan(paths, progress))
        except Exception:
            ends.append("given up")

    def cancel():
        if dialog := QApplication.activeModalWidget():
            watch.stop()
            dialog.findChild(QAbstractButton).click()

    monkeypatch.setattr(battlescribe_data, "plan", slow_plan)
    watch = QTimer(interval=50, timeout=cancel)
    watch.start()
    dropping(app, [write_data(tmp_path / "marsh")])
    cancelled.set()
    qtbot.waitUntil(lambda: bool(ends))
    assert (ends, (home / "battlescribe").exists()) == (["given up"], False)


def test_an_open_army_stops_saying_that_its_game_is_missing_once_it_is_installed(with_an_army, tmp_path):
    app, data = with_an_army, tmp_path / "first"
    document = app.window.document
    app.answering(lambda: app.menu("Remove a game"), pressing("Remove"))
    assert "is not installed" in document.notices[0]
    dropping(app, [data], pressing("Install"))
    assert (document.editable, document.notices) == (True, ())


def test_a_roster_that_is_opened_again_meets_the_game_installed_since(with_an_army, tmp_path):
    app, path = with_an_army, tmp_path / "bog.rosz"
    path.write_bytes(export_bytes(app.army, "rosz", engine=app.window.document.engine))
    app.answering(lambda: app.menu("Remove a game"), pressing("Remove"))
    app.open(path)
    assert not app.window.document.editable
    dropping(app, [tmp_path / "first"], pressing("Install"))
    app.open(path)
    assert [each.editable for each in app.window.documents()] == [True, True]
