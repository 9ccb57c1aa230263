"""The window, the commands and the files work with an engine that they have never heard of."""

import json

import pytest

from builder.model.army import Army, CardGroup
from builder.model.card import Card
from builder.model.groups import Heading, outline
from builder.workflows.games.engines import ENGINES
from tests.engines.toy import TOY, Fleet
from tests.gui.driver import click, find, pick_file, type_into
from tests.pdfs import cards_in
from tests.sharing import MARSH_ROSTER, opened


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(ENGINES, Fleet.engine, TOY)


def test_a_toy_engine_builds_undoes_saves_and_prints(start_sortie, tmp_path):
    app = start_sortie()
    app.new_army("Boats", "Red Fleet")
    app.add("galley")
    type_into(app.find("Name"), "Gull")
    type_into(app.find("Crew"), "4")
    app.press("Return")
    app.click("Ram")
    app.add("skiff")
    app.click("Ram")
    assert app.problems() == ["A skiff is too light for a ram."]
    assert app.rows() == ["Skiffs, 16", "S1 Skiff, 16", "Galleys, 39", "G1 Gull, 39"]
    app.press("Ctrl+Z")
    assert (app.problems(), app.view.header.total.text()) == ([], "50 / 50 points")

    built = app.army
    app.save_as(tmp_path / "fleet.sortie")
    again = start_sortie()
    again.open(tmp_path / "fleet.sortie")
    assert (again.army, again.window.document.editable) == (built, True)

    def save_pdf(dialog):
        again.qtbot.waitUntil(lambda: dialog.pdf is not None, timeout=30_000)
        again.answering(lambda: click(find(dialog, "Save PDF")), pick_file(tmp_path / "fleet.pdf"))

    again.answering(lambda: again.press("Ctrl+P"), save_pdf)
    gull, skiff = cards_in(tmp_path / "fleet.pdf")
    assert ("Gull" in gull.text, "Ram" in gull.text, gull.under("Crew"), skiff.under("Crew")) == (True, True, "4", "1")


def test_the_commands_know_its_game(sortie):
    assert "Boats" in [game["name"] for game in sortie("games", "--json").json]
    units = sortie("units", "boats", "--json").json
    assert [(unit["name"], unit["cost"]) for unit in units] == [("Skiff", 11), ("Galley", 31)]


def test_an_army_of_an_unknown_engine_asks_for_a_newer_sortie(sortie, tmp_path):
    saved = {"format": 2, "engine": "other", "roster": {"game": "x"}, "snapshot": {"name": "", "game_name": "X"}}
    (tmp_path / "army.sortie").write_text(json.dumps(saved))
    result = sortie("check", tmp_path / "army.sortie")
    assert (result.status, "please upgrade" in result.err) == (2, True)


def test_rosters_of_two_games_are_not_of_one_game():
    marsh, fen = (opened(text).army for text in (MARSH_ROSTER, MARSH_ROSTER.replace("Marsh War", "Fen War")))
    assert len({marsh.game_id, fen.game_id, ""}) == 3
    assert all(card.unit_id for card in marsh.cards if card.track)


def test_no_card_is_lost_under_groups_that_make_no_sense():
    groups = (CardGroup("a", "A", within="b"), CardGroup("b", "B", within="a"), CardGroup("a", "Again"))
    cards = tuple(Card(group, "Unit", group=group) for group in ("b", "a", "unknown"))
    listed = outline(Army("", "", cards=cards, groups=groups))
    assert [row.group.title if isinstance(row, Heading) else row.tag for row in listed] == [
        *("unknown", "A", "a", "B", "b")
    ]
