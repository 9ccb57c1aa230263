"""Dragging, pasting and undoing in the window lose nothing of an army of BattleScribe data."""

import pytest

from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.gui.driver import drop_on, press_button


@pytest.fixture
def reeds(sortie, start_sortie, tmp_path):
    sortie("add-game", d.write(tmp_path / "data", *fen_wars.files()))
    app = start_sortie()
    app.new_army("Fen Wars", "Marsh - Reed Folk")
    app.add("reeve")
    return app


def test_a_unit_is_pasted_into_another_faction_as_an_ally_and_cannot_be_dragged_out_of_it(reeds):
    card = reeds.army.card("R1")
    reeds.view.roster.copy_selected()
    reeds.new_army("Fen Wars", "Peat Lords")
    reeds.add("baron")
    reeds.view.roster.paste()
    pasted = reeds.army
    assert (pasted.card("R1").stats, pasted.card("R1").banner, pasted.total) == (card.stats, card.banner, 150)

    roster = reeds.view.roster.list
    data = roster.model().mimeData([roster.model().index(reeds.row_of("R1"), 0)])
    spot = roster.visualRect(roster.model().index(reeds.row_of("B1"), 0)).topLeft()
    (said,) = reeds.answering(lambda: drop_on(roster.viewport(), data, spot), press_button("OK"))
    assert ("R1 Reeve cannot join Warband 1" in said, reeds.army) == (True, pasted)


def test_undo_across_two_updates_keeps_a_lost_unit_at_its_last_price(reeds, sortie, tmp_path):
    reeds.add("waders")
    for number, catalogue in enumerate((fen_wars.reed_folk(75), d.catalogue("Marsh - Reed Folk", d.unit("Newt")))):
        sortie("add-game", *d.write(tmp_path / str(number), catalogue).iterdir(), "--replace")
        reeds.window.reload_games()
    reeds.press("Ctrl+Z")
    assert (reeds.army.total, reeds.army.card("R1").cost, reeds.army.card("R1").stats["W"]) == (75, 75, "4")
