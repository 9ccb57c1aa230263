"""The search works for an engine that it has never heard of, and offers only what that engine finds legal."""

from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from builder.advice.finish import Wishes, suggest
from builder.model.army import Problem
from builder.model.errors import SortieError
from builder.workflows.games.engines import ENGINES
from tests.engines.toy import TOY, Fleet, ToyEngine


class Escorted(ToyEngine):
    """It has a rule that no quota tells of."""

    def resolve(self, roster, earlier=None):
        army, hulls = super().resolve(roster), [boat.unit for boat in roster.entries]
        if hulls.count("Skiff") < 2 * hulls.count("Galley") or "Galley" not in hulls:
            return replace(army, problems=(*army.problems, Problem("error", "A galley and its escort must sail.")))
        return army


def fleet(engine, limit, *hulls):
    roster = replace(engine.new("reds"), limit=Decimal(limit))
    for hull in hulls:
        roster = engine.add(roster, hull)
    return roster


@pytest.mark.parametrize("engine", [ToyEngine(), Escorted()])
def test_the_suggestions_are_just_the_legal_fleets(engine):
    every = (
        engine.resolve(fleet(engine, 130, *["Skiff"] * s, *["Galley"] * g)) for s, g in product(range(13), range(5))
    )
    legal = sorted((army.total for army in every if army.cards and army.legal and army.total <= 130), reverse=True)
    roster, wishes = fleet(engine, 130), Wishes(most=100)
    found = suggest(engine, roster, wishes)
    armies = [engine.resolve(each.roster) for each in found.found]
    assert [army.total for army in armies] == [each.total for each in found.found] == legal
    assert found.exact
    assert all(army.legal for army in armies)


def test_a_rule_that_no_army_keeps_is_named():
    with pytest.raises(SortieError, match="A galley and its escort must sail"):
        suggest(Escorted(), fleet(Escorted(), 50), Wishes())


def test_the_command_finishes_its_armies(sortie, monkeypatch):
    monkeypatch.setitem(ENGINES, Fleet.engine, TOY)
    [best, *_] = sortie("suggest", "boats", "--limit", 95, "--json").json
    assert (best["total"], best["units"]) == (95, ["Skiff"] * 3 + ["Galley"] * 2)
    assert "--allies has no meaning in Boats" in sortie("suggest", "boats", "--allies").err
