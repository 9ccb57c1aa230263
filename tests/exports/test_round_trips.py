"""An army of any engine, written in any of Sortie's forms, opens as the same army."""

import csv
import random

import pytest

from builder.engines.native.reading.game_files import build_game
from builder.storage.trees import parse_yaml
from builder.workflows.armies.opening import open_bytes, open_path
from builder.workflows.games.engines import ENGINES
from builder.workflows.games.library import Library
from builder.workflows.sharing.exporting import export_bytes
from tests.armies import GAMES
from tests.engines.battlescribe import fen_wars
from tests.engines.native.cards.test_squads import HARBOUR
from tests.engines.toy import TOY, Fleet
from tests.exports.round_trips import FORMS, random_army, substance
from tests.sharing import Shipped

WHOLE_GAMES = ("40k10", "aos4", "blood-bowl", "bolt-action", "kill-team-2024", "legion", "old-world", "starcraft")


def check_every_form(army, engine, library, seen=substance):
    for kind, style in FORMS:
        written = export_bytes(army, kind, engine=engine, notes=True, style=style)
        back = open_bytes(written, "list", library)
        assert seen(back.army) == seen(army), written.decode()
        assert back.notices == engine.notices


@pytest.mark.parametrize("game", [*GAMES, "harbour", "boats"])
def test_a_random_army_of_plain_entries(game, monkeypatch):
    monkeypatch.setitem(ENGINES, Fleet.engine, TOY)
    library = Shipped(build_game(parse_yaml(HARBOUR, ""), "harbour"))
    engine, chance = library.find(game), random.Random(game)
    for _ in range(4):
        check_every_form(random_army(engine, chance), engine, library, lambda army: army.roster)


def test_a_random_army_of_forces_and_ties(library):
    engine, chance = library.engine(fen_wars.GAME_ID), random.Random(1)
    drifters = next(each.id for each in engine.about.factions if each.name == "Drifters")
    armies = [random_army(engine, chance, faction, 7, 30) for faction in [drifters] * 6 + [None] * 2]
    for army in armies:
        check_every_form(army, engine, library)
    assert any(card.ties for army in armies for card in army.cards)
    assert any(force.parent for army in armies for force in army.roster.forces)


@pytest.mark.release
@pytest.mark.parametrize("game", WHOLE_GAMES)
def test_armies_of_a_whole_game(game, shared, sortie):
    data = shared / "battlescribe" / "data"
    assert sortie("add-game", data / f"{game}-whole.zip").status == 0
    library = Library()
    [engine] = [library.engine(each.id) for each in library.listed() if each.id.startswith("bs-")]
    pairs = csv.DictReader((data / "pairs.tsv").read_text().splitlines(), delimiter="\t")
    rosters = [data / row["roster"] for row in pairs if row["zip"] == f"{game}-whole.zip"]
    armies = [open_path(path, library).army for path in rosters]
    armies += [random_army(engine, random.Random(seed)) for seed in range(3)]
    for army in armies:
        check_every_form(army, engine, library)
