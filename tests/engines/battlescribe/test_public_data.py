"""The community's own data, with rosters that the two applications built from it. It lies beside the checkout."""

import csv
import json
import re
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.installing import prepare
from builder.engines.battlescribe.engine import CatalogueEngine
from builder.engines.battlescribe.rosters.containers import parse_xml, unzip
from builder.engines.battlescribe.rosters.importing import imported_roster
from builder.engines.battlescribe.rosters.parsing import RosterParser
from builder.engines.battlescribe.rules.defaults import choose
from builder.model.card import Banner
from builder.model.edits import append
from builder.printing.options import PrintOptions
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.printing import army_pdf
from tests.engines.battlescribe.building import Builder

ROOT = Path(__file__).parents[3]
DATA = ROOT.parent / "shared" / "battlescribe" / "data"
WHOLE_GAMES = ("40k10-whole.zip", "aos4-whole.zip", "starcraft-whole.zip")

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="no reference files beside the project")


def pairs():
    rows = csv.DictReader((DATA / "pairs.tsv").read_text().splitlines(), delimiter="\t") if DATA.is_dir() else []
    slow = ("whole", "hh3", "40k8", "v9.2.13")
    return [
        pytest.param(
            row,
            id=f"{Path(row['roster']).name} on {row['zip']}",
            marks=[pytest.mark.release] if any(word in row["zip"] for word in slow) else [],
        )
        for row in rows
    ]


@cache
def archive(name):
    return prepare([DATA / name], DATA / "nothing is installed here")[0].archive


def engine_for(name):
    return CatalogueEngine(Game(archive(name), name))


def parsed(text):
    return RosterParser(json.loads(text) if text.startswith("{") else parse_xml(text, ""), "").parse()


def text_of(path):
    content = path.read_bytes()
    return (unzip(content, "") if content.startswith(b"PK") else content).decode()


def opened(name, zip_name):
    army = Builder(engine_for(zip_name))
    army.roster = imported_roster(parsed(text_of(DATA / name)), army.engine.bench)
    return army


def selections(foreign):
    return [part for force in foreign.forces for top in force.children for part in top.walk()]


def paid(selection):
    return {name: cost for name, cost in selection.costs.items() if cost}


@pytest.mark.release
def test_the_conformance_cases_hold():
    judged = subprocess.run([sys.executable, DATA.parent / "run_cases.py"], cwd=ROOT, capture_output=True, text=True)
    assert judged.returncode == 0, judged.stdout


@pytest.mark.parametrize("pair", pairs())
def test_a_roster_is_costed_as_its_own_builder_did_and_loses_nothing(pair):
    text, engine = text_of(DATA / pair["roster"]), engine_for(pair["zip"])
    zeroed = re.sub(r'(<cost [^>]*value="|"value":\s*)[-\d.]+', r"\g<1>0", text)
    assert not any(map(paid, selections(parsed(zeroed))))
    roster = imported_roster(parsed(zeroed), engine.bench)
    theirs, ours = (
        selections(parsed(text)),
        selections(parsed(engine.other_builders.roster_file(roster, "", zipped=False).decode())),
    )
    assert len(ours) == int(pair["selections"])
    assert [each.number for each in ours] == [each.number for each in theirs]
    if pair["match"] != "stale":
        assert list(map(paid, ours)) == list(map(paid, theirs))
        assert engine.resolve(roster).totals.items() >= json.loads(pair["cost_totals"], parse_int=Decimal).items()


def test_breaking_a_legal_roster_raises_the_right_problem():
    army = opened("rosters/40k10-chaos-daemons-2000.rosz", "40k10-v10.0.6.zip")
    legal, tags = army.roster, {card.unit_name: card.tag for card in army.army.cards}

    def problems():
        found, army.roster = [each for each in army.problems if "over the limit" not in each], legal
        return found

    assert problems() == []
    army.set(next(card.tag for card in army.army.cards if "Warlord" in army.picks(card.tag)), "Warlord", False)
    (missing,) = problems()
    assert "Warlord" in missing
    army.roster = append(legal, army.engine.copy_of(legal, tags["Shalaxi Helbane"]), "X")
    (twice,) = problems()
    assert all(word in twice for word in ("Shalaxi Helbane", "2", "1"))
    army.set(tags["Flamers"], "Flamer", 9)
    (large,) = problems()
    assert all(word in large for word in ("Flamers", "9"))


@pytest.mark.release
@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_every_root_entry_of_every_faction_can_be_added_saved_reopened_and_drawn(name):
    drawn = set()
    for faction in engine_for(name).about.factions:
        engine = engine_for(name)
        start = engine.new(faction.id)

        def add_all(linked):
            force = list(linked.forces.values())[-1]
            for entry in force.catalogue.roots.values():
                choose(force, entry)

        army = engine.resolve(engine.bench.edit(start, add_all))
        assert len(army.roster.entries) == len(start.entries) + len(engine.game.catalogue(faction.id).roots)
        saved = read_roster(roster_bytes(army, indent=None).decode(), faction.name)
        assert engine.resolve(engine.carry_over(saved.roster, saved)) == army
        fresh = {repr(replace(card, tag="", banner=Banner(), group="")): card for card in army.cards}
        cards = tuple(card for key, card in fresh.items() if key not in drawn)  # factions share most of their cards
        drawn.update(fresh)
        if cards:
            assert army_pdf(replace(army, cards=cards, roster=None), PrintOptions(parts=("cards",)))


@pytest.mark.release
def test_leaders_join_their_units_in_data_that_has_associations():
    army = Builder(engine_for("40k11-leaders.zip"), "Necrons")
    army.set(next(card.tag for card in army.army.cards if card.name == "Battle Size"), "Battle Size", "2.")
    warriors, seer, *lords = map(army.add, ("Necron Warriors", "Orikan the Diviner", "Overlord", "Royal Warden"))

    def faulty():
        return {each.tag for each in army.army.problems if "Warlord" not in each.message} & {warriors, seer, *lords}

    assert (faulty(), army.army.card(warriors).stats.get("InSv")) == ({seer}, None)
    army.set(seer, "Supporting", warriors)
    army.set(lords[0], "Leading", warriors)
    assert (faulty(), army.army.card(warriors).stats["InSv"]) == (set(), "4+")
    army.set(lords[1], "Leading", warriors)
    assert faulty() == {warriors}
