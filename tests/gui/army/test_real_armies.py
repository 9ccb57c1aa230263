"""Whole armies of the community's data, built by clicks."""

from functools import partial

import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from tests.gui.army.steps import click_problem, count, pick, select, tick
from tests.gui.driver import click, find, pick_file, type_into
from tests.pdfs import read_pdf, squeezed


@pytest.mark.release
def test_a_legal_army_of_2000_points_is_built_by_clicks(shared, sortie, start_sortie, tmp_path):
    assert sortie("add-game", shared / "battlescribe/data/40k10-whole.zip").status == 0
    app = start_sortie()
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


class Walk:
    """Counts a player's clicks, and leaves a picture of the screen after each in the test's folder."""

    def __init__(self, app):
        self.app, self.clicks = app, 0

    def click(self, name, within=None):
        self.clicks += 1
        button = find(within or self.app.window, name, QAbstractButton)
        for area in self.app.window.start_page.findChildren(QScrollArea):
            area.ensureWidgetVisible(button)
        click(button)
        if within is None:
            self.look(self.app.window)

    def pick(self, control, option):
        self.clicks += 2
        pick(self.app, control, option)
        self.look(self.app.window)

    def type_limit(self, limit):
        self.clicks += 1
        type_into(self.app.view.header.limit.lineEdit(), limit)
        self.look(self.app.window)

    def look(self, widget):
        self.app.qtbot.screenshot(widget, suffix=f"{self.clicks:02}")

    def finish(self, dialog):
        self.app.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=120_000)
        self.look(dialog)
        self.click("Add to my army", dialog)
        assert not dialog.isVisible()

    def save_pdf(self, path, dialog):
        self.app.qtbot.waitUntil(find(dialog, "Save PDF").isEnabled, timeout=120_000)
        self.look(dialog)
        self.app.answering(lambda: self.click("Save PDF", dialog), pick_file(path))
        self.clicks += 1


@pytest.mark.release
@pytest.mark.parametrize(
    ("data", "game", "faction", "choices"),
    [
        (
            "40k10",
            "Warhammer 40,000 10th Edition",
            "Xenos - Necrons",
            {"Detachment": "Awakened", "Battle Size": "2. Strike Force"},
        ),
        ("aos4", "Age of Sigmar 4.0", "Stormcast Eternals", {}),
        ("old-world", "Warhammer The Old World", "The Empire of Man", {}),
    ],
)
def test_twelve_clicks_lead_from_the_start_page_to_a_legal_printed_army(
    shared, sortie, start_sortie, tmp_path, data, game, faction, choices
):
    assert sortie("add-game", shared / f"battlescribe/data/{data}-whole.zip").status == 0
    app = start_sortie()
    walk, path = Walk(app), tmp_path / "army.pdf"
    walk.click(f"New {game} army: {faction}")
    for control, option in choices.items():
        walk.pick(control, option)
    if app.army.limit is None:
        walk.type_limit("2000")
    app.answering(lambda: walk.click("Finish my army"), walk.finish)
    assert (app.view.header.verdict.text(), app.army.limit) == ("Legal", 2000)
    assert app.army.total >= 1900
    app.answering(lambda: walk.click("Print"), partial(walk.save_pdf, path))
    assert walk.clicks <= 12
    printed = squeezed("".join(page.text for page in read_pdf(path)))
    assert [card.name for card in app.army.cards if card.on_the_table and squeezed(card.name) not in printed] == []
