"""Samples of the community's whole games, which lie beside the checkout."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from builder.advice.finish import Wishes, suggest
from builder.advice.mending.mend import mend_all
from builder.workflows.armies.opening import open_path
from builder.workflows.games.library import Library
from tests.engines.battlescribe.test_public_data import engine_for

pytestmark = [pytest.mark.release, pytest.mark.usefixtures("shared")]

LIMITS = {
    "40k10": 2000,
    "aos4": 2000,
    "blood-bowl": 1_000_000,
    "bolt-action": 1000,
    "kill-team-2024": None,
    "legion": 800,
    "old-world": 2000,
    "starcraft": 2000,
}


def some_factions(game, most):
    engine = engine_for(f"{game}-whole.zip")
    factions = Random(game).sample(engine.about.factions, min(most, len(engine.about.factions)))
    return engine, [replace(engine.new(each.id), limit=LIMITS[game] and Decimal(LIMITS[game])) for each in factions]


@pytest.mark.parametrize("game", LIMITS)
def test_random_armies_are_legal_and_nine_in_ten_are_full(game):
    engine, rosters = some_factions(game, 10)
    armies = [engine.resolve(suggest(engine, roster, Wishes(seed=1)).found[0].roster) for roster in rosters]
    assert all(army.legal for army in armies)
    short = [army.banner.name for army in armies if army.limit and army.total < army.limit * Decimal("0.95")]
    assert len(short) <= len(armies) // 10, short


@pytest.mark.parametrize("game", LIMITS)
def test_units_arrive_with_no_error_of_their_own(game):
    engine, rosters = some_factions(game, 12)
    tried, faults = 0, []
    for roster in rosters:
        roster = mend_all(engine, roster).roster  # a leader or a faction unlocks the other units
        offers = [offer for offer in engine.catalogue(roster).offers if offer.unit and not offer.locked]
        for offer in offers[:: len(offers) // 20 + 1]:
            added = engine.add(roster, offer.id)
            tag, tried = added.entries[-1].tag, tried + 1
            own = (each for each in engine.audit(added).problems if each.quota and each.quota.tag == tag)
            faults += [each.message for each in own if each.severity == "error"][:1]
    assert tried
    assert len(faults) <= 0.03 * tried, faults


def test_older_rosters_are_mended(sortie, shared):
    data = shared / "battlescribe" / "data"
    assert sortie("add-game", data / "40k10-whole.zip").status == 0
    for name in ("40k10-chaos-daemons-2000", "40k10-ultramarines"):
        opened = open_path(data / "rosters" / f"{name}.rosz", Library())
        after = opened.engine.resolve(mend_all(opened.engine, opened.army.roster).roster)
        assert (opened.army.verdict.value, after.verdict.value) == ("illegal", "legal")
        assert [card.tag for card in after.cards if card.on_the_table] == [
            card.tag for card in opened.army.cards if card.on_the_table
        ]
