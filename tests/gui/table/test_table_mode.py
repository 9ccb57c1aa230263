from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from builder.model.army import Army
from builder.model.card import Card, Track
from builder.model.models import Model
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opened import as_it_stands
from builder.workflows.table import battles
from tests.armies import army_of
from tests.gui.driver import choose, click, find, press_button, type_into
from tests.gui.table.players import Table


@pytest.fixture
def skirmish(app, show):
    show("starcraft", "zerg/zergling", "zerg/drone", name="Brood")
    show("starcraft", "terran/marine", name="Raiders")
    return Table.start(app)


def test_starcraft_to_a_wipe_out(app, skirmish):
    table, roster = skirmish, app.window.document.roster
    table.roll("A", "8 20")
    assert table.side("Brood")[0] == "Z1 Zergling, 0 of 20 HP, Removed"
    assert table.side("Raiders") == ["M1 Marine, 40 of 40 HP, Acted"]
    assert "rolls 8+8 = 16 against 16, a hit; 10 damage" in table.log
    find(table.window, "Brood: 14 of 32 points standing")

    table.press("N", "Down")
    find(table.window, "Round 1: Brood to play")
    table.roll("A", "8")
    table.press("N")
    assert table.side("Raiders") == ["M1 Marine, 30 of 40 HP"]
    table.roll("A", "9 8", lambda dialog: click(find(dialog, "Cover")))
    assert table.side("Brood")[1] == "D1 Drone, 10 of 20 HP"
    table.tap("Brood", 1, "lose")
    find(table.window, "Round 2: Victory for Raiders")
    assert battles.description() == ""

    table.press("Ctrl+Z")
    assert battles.description() == "Raiders against Brood, round 2"
    assert app.window.document.roster == roster


def test_starmarines_to_a_wipe_out(app, show):
    show("starmarines", "saurs/deino", name="Saurs")
    show("starmarines", "starmarines/trooper", "any/healer", name="Marines")
    table = Table.start(app)
    table.press("-", "-")
    assert table.side("Marines")[0] == "T1 Trooper, 2 of 4 soldiers, Marker 2"
    assert "Place the 2 marker. Attacks: 1× Ranged (4) 2-2 · 1× Close 2-3." in table.log
    table.press("H", "H", "Space")
    assert table.side("Marines") == [
        "T1 Trooper, 3 of 4 soldiers, Marker 3, Acted",
        "H1 Healer, 1 of 1 soldier, Has healed",
    ]
    table.roll("D", "")
    assert table.log.startswith("1d6: ")
    assert "Attack" not in [key.accessibleName() for key in table.window.findChildren(QPushButton) if key.isVisible()]
    table.press("Right", "-", "-", "-")
    find(table.window, "Round 1: Victory for Marines")


def test_sci_fight_to_a_wipe_out(app, show):
    show("sci-fight", "slann/squad", name="Pod")
    show("sci-fight", "borg/squad", name="Cube")
    table = Table.start(app)
    table.roll("A", "33661" + "1234")
    assert table.side("Pod") == ["S1 Slann, 4 of 7 figures"]
    table.press("Right", "L")
    assert table.side("Pod") == ["S1 Slann, 3 of 7 figures, Morale due: 5+, Leader lost"]

    def fail(dialog):
        click(find(dialog, "4"))
        click(find(dialog, "Apply"))

    app.answering(lambda: table.press("N"), press_button("Roll morale"), fail)
    assert "Broken" in table.side("Pod")[0]
    assert "cannot attack" in app.answering(lambda: table.press("A"), press_button("OK"))[0]
    table.roll("M", "5")
    table.roll("G", "3 12")
    assert "scatters 3\" towards 12 o'clock" in table.log
    table.roll("S", "1", lambda dialog: choose(find(dialog, "Against"), "Laser Rifle"))
    table.press("N")
    table.roll("A", "66666" + "11111")
    find(table.window, "Round 2: Victory for Cube")


def test_an_imported_roster_counts_models(app):
    cards = (
        Card("W1", "Warriors", models=(Model(count=3),), track=Track("Models", 3)),
        Card("R1", "Army rules", models=()),
    )
    app.window.show_army(as_it_stands(Army("Legion", "Another game", cards=cards)))
    table = Table.start(app)
    table.tap("Legion 2", 0, "lose")
    assert table.side("Legion 2") == ["W1 Warriors, 2 of 3 models"]
    type_into(find(table.window, "Amount"), "5")
    click(find(table.window, "Lose"))
    find(table.window, "Round 1: Victory for Legion 1")


def test_a_snapshot_plays_without_its_game(app, tmp_path):
    army = army_of("starcraft", "terran/marine", name="Visitors")
    army = replace(army, game_id="elsewhere", roster=replace(army.roster, game="elsewhere"))
    (tmp_path / "visitors.sortie").write_bytes(roster_bytes(army))
    app.open(tmp_path / "visitors.sortie")
    table = Table.start(app)
    table.roll("A", "7 6")
    assert table.side("Visitors 2") == ["M1 Marine, 30 of 40 HP"]


def test_the_game_resumes_from_the_start_page_with_its_history(start_sortie, skirmish):
    skirmish.roll("A", "")
    skirmish.press("-", "N")
    log = skirmish.log
    later = start_sortie()
    later.click("Resume the game in progress")
    table = Table(later)
    assert table.log == log
    table.press(*["Ctrl+Z"] * 3)
    assert (table.log[:15], table.side("Raiders")) == ("The game begins", ["M1 Marine, 40 of 40 HP"])
    table.press("Ctrl+Y")
    assert table.log.startswith("M1 Marine attacks")


def test_a_wrong_die_is_explained_and_cancelling_changes_nothing(app, skirmish):
    def mistype(dialog):
        type_into(find(dialog, "Dice"), "21")
        assert find(dialog, "Working").toPlainText() == "Die 1 is a d20, which cannot show 21."
        assert not find(dialog, "Apply").isEnabled()
        dialog.reject()

    app.answering(lambda: skirmish.press("A"), mistype)
    assert skirmish.log.startswith("The game begins")


def test_play_goes_on_when_it_cannot_be_saved(home, skirmish):
    (home / "table.json").unlink()
    (home / "table.json").mkdir()
    skirmish.press("-")
    assert skirmish.side("Raiders") == ["M1 Marine, 30 of 40 HP"]
    assert any("not being saved" in each.text() and each.isVisible() for each in skirmish.window.findChildren(QLabel))


def test_ending_a_game_asks_first(app, skirmish):
    app.answering(lambda: click(find(skirmish.window, "End game")), lambda dialog: click(find(dialog, "Cancel")))
    assert battles.description()
    app.answering(lambda: click(find(skirmish.window, "End game")), lambda dialog: click(find(dialog, "End game")))
    assert "no game in progress" in app.answering(lambda: app.menu("Resume game"), press_button("OK"))[0]
