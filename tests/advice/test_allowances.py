"""Suggestions under army rules, against trying every army."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from builder.advice.finish import Wishes
from builder.advice.goals import StatGoal
from builder.engines.native import edits
from builder.engines.native.reading.game_files import build_game
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Roster
from builder.model.errors import SortieError
from tests.advice.asking import suggest
from tests.clubs import CLUB, club_army, game_of

LIMIT = 60


def invented(chance):
    units = {
        f"u{n}": {
            "name": f"U{n}",
            "cost": chance.randint(11, 24),
            "stats": {"Might": str(chance.randint(1, 9))},
            "category": chance.choice(["a", "b", ""]),
            "limit": chance.choice(["", "", "", "unique", "0-2", "1+", "0-1 per 25"]),
        }
        for n in range(4)
    }
    limits = ["", "max 50%", "min 30%", "25-70%", "0-2", "1-3", "2+; max 80%", "1+ per 30"]
    categories = {key: {"name": key, "limit": chance.choice(limits)} for key in "ab"}
    factions = {"reds": {"name": "Reds", "units": units}}
    return build_game({"name": "X", "stats": [{"label": "Might"}], "categories": categories, "factions": factions}, "x")


def legal_additions(roster, game):
    units = list(game.units.values())
    for numbers in product(range(6), repeat=4):
        if 0 < sum(unit.cost * number for unit, number in zip(units, numbers, strict=True)) <= LIMIT:
            grown = roster
            for unit, number in zip(units, numbers, strict=True):
                grown = edits.add(grown, unit, number)
            if (army := resolve(grown, game)).legal:
                might = sum(int(unit.stats["Might"]) * number for unit, number in zip(units, numbers, strict=True))
                yield numbers, (LIMIT - army.total, -might)


@pytest.mark.parametrize("seed", range(40))
def test_the_suggestions_are_all_the_legal_armies_in_order(seed):
    chance = Random(seed)
    game, roster = invented(chance), Roster("x", faction="reds", limit=Decimal(LIMIT))
    roster = edits.add(roster, game.units["reds/u0"], chance.randint(0, 1))
    expected, wishes = dict(legal_additions(roster, game)), Wishes(StatGoal("Might"), most=1000)
    if not expected:
        with pytest.raises(SortieError, match="no army"):
            suggest(roster, game, wishes)
        return
    added = [Counter({kit.offer.id: n for kit, n in each.addition}) for each in suggest(roster, game, wishes).found]
    found = [tuple(copies[key] for key in game.units) for copies in added]
    assert sorted(found) == sorted(expected)
    assert [expected[numbers] for numbers in found] == sorted(expected.values())


@pytest.mark.parametrize("limit", [333, 20_000])
def test_other_sizes_land_on_the_limit_and_stay_legal_however_large_the_army(limit):
    game, roster = game_of(CLUB.read_bytes()), Roster("club", faction="kingdom", limit=Decimal(limit))
    for suggestion in suggest(roster, game, Wishes(equip=True, on_the_limit=True, most=3)).found:
        army = resolve(suggestion.roster, game)
        assert (army.total, army.problems) == (limit, ())


def test_a_free_unit_that_is_needed_is_added_and_a_broken_limit_is_named():
    game = game_of("Name,Cost,Limit\nGeneral,0,exactly 1\nGrunt,10,0-3")
    assert suggest(club_army(game, limit=50).roster, game, Wishes()).found[0].summary == "General, 3× Grunt"
    with pytest.raises(SortieError, match="2 × General"):
        suggest(club_army(game, "General", "General").roster, game, Wishes())


def test_an_error_in_what_is_already_there_is_mended_first():
    game = game_of(CLUB.read_bytes())
    result = suggest(club_army(game, ("Spearmen", 21)).roster, game, Wishes())
    assert result.notes == ["Mended first: Change Models from 21 to 20 in S1 Spearmen."]
    assert all(resolve(each.roster, game).legal for each in result.found)


def test_allies_may_join_but_the_armys_own_faction_says_what_it_needs():
    game, roster = game_of(CLUB.read_bytes()), Roster("club", limit=Decimal(200), allies=True)
    with pytest.raises(SortieError, match="choose a faction"):
        suggest(roster, game, Wishes())
    found = suggest(replace(roster, faction="orcs"), game, Wishes()).found
    assert all("Boyz" in each.summary for each in found)
    assert any("Archers" in each.summary for each in found)
