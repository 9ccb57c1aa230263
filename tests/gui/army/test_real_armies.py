"""Whole armies of the community's data, built by clicks."""

import pytest

from tests.gui.army.steps import click_problem, count, pick, select, tick


@pytest.mark.release
def test_a_legal_army_of_2000_points_is_built_by_clicks(shared, sortie, start_sortie, tmp_path):
    assert sortie("add-game", shared / "battlescribe/data/40k10-whole.zip").status == 0
    app = start_sortie()
    app.click("Factions of Warhammer 40,000 10th Edition")
    app.click("New Warhammer 40,000 10th Edition army: Imperium - Adeptus Astartes - Ultramarines")
    pick(app, "Detachment", "Gladius")
    click_problem(app, "Choose the Battle Size.")
    pick(app, "Battle Size", "2. Strike Force")

    app.add("Terminator Squad", "Captain in Terminator")
    pick(app, "Attached to", "S1 Terminator Squad")
    pick(app, "Enhancements", "Adept of the Codex")
    click_problem(app, "The army has no Warlord yet.")
    tick(app, "Warlord")
    app.add("Intercessor Squad")
    count(app, "Intercessor", 9)
    count(app, "Intercessor w/ Grenade Launcher", 1)
    pick(app, "Weapon 2", "Power fist")
    app.add("Redemptor Dread", "Repulsor Exec", "Inceptor", "Lieutenant", "Scout Squad", "Eradicator Squad")
    count(app, "How many", 2)
    app.add("Impulsor")
    pick(app, "Sponsons", "2 Storm Bolters")
    select(app, "Redemptor")
    count(app, "How many", 3)
    select(app, "Inceptor")
    app.press("Ctrl+D")
    app.add("Assault Intercessor Squad")
    select(app, "Lieutenant")
    pick(app, "Enhancements", "Artificer")
    assert (app.view.header.total.text(), app.problems()) == ("2000 / 2000 pts", [])

    app.save_as(tmp_path / "army.sortie")
    assert sortie("check", tmp_path / "army.sortie").status == 0
