from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from builder.advice import goals
from builder.advice.finish import Wishes
from builder.engines.native.reading.game_files import build_game
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Roster
from builder.model.errors import SortieError
from tests.advice.asking import suggest
from tests.armies import GAMES, army_of, engine_of, roster_of, shipped


def invented_game(costs, **more):
    units = {f"u{n}": {"name": f"U{n}", "cost": cost, "stats": {"Might": str(n * n)}} for n, cost in enumerate(costs)}
    factions = {"reds": {"name": "Reds", "units": units}}
    return build_game({"name": "Invented", "stats": [{"label": "Might"}], "factions": factions} | more, "invented")


def counts(suggestion):
    return {kit.offer.name: copies for kit, copies in suggestion.addition}


@pytest.mark.parametrize("seed", range(8))
def test_an_invented_game_agrees_with_brute_force(seed):
    chance = Random(seed)
    costs = [Decimal(chance.randint(24, 80)) / 4 for _ in range(4)]
    roster = Roster("invented", limit=Decimal(40), leeway=Decimal(chance.choice([0, 2])))
    expected = []
    for numbers in product(range(8), repeat=4):
        total = sum(cost * number for cost, number in zip(costs, numbers, strict=True))
        if 0 < total <= 40 + roster.leeway:
            expected.append((abs(total - 40), -sum(n * n * number for n, number in enumerate(numbers))))
    found = suggest(roster, invented_game(map(str, costs)), Wishes(goals.StatGoal("Might"), most=1000))
    might = [sum(int(kit.card.stats["Might"]) * copies for kit, copies in each.addition) for each in found.found]
    assert [(abs(each.total - 40), -score) for each, score in zip(found.found, might, strict=True)] == sorted(expected)
    assert (found.exact, found.more) == (True, False)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_goal_and_faction_gives_legal_priced_armies(game_id):
    game = shipped(game_id)
    factions = [faction for faction in game.factions if faction != "nkakk-robots"]
    opponent = army_of(game_id, next(iter(game.units)))
    offered = goals.goals_of(engine_of(game), Roster(game.id))
    for number, faction in enumerate(factions * 2):
        goal = offered[number % len(offered)]
        roster = Roster(game.id, faction=faction, limit=Decimal(100))
        for suggestion in suggest(roster, game, Wishes(goal, opponent, equip=True, most=2)).found:
            army = resolve(suggestion.roster, game)
            assert (army.total, army.legal, army.total_known) == (suggestion.total, True, True)
            assert all("not rolled" in problem.message for problem in army.problems)


def test_each_goal_picks_its_own_army():
    game, roster = shipped("starcraft"), Roster("starcraft", faction="zerg", limit=Decimal(100))

    def best(goal):
        return counts(suggest(roster, game, Wishes(goal, near=Decimal(10))).found[0])

    assert sum(best(goals.Goal.NUMBERS).values()) == 7
    assert len(best(goals.Goal.VARIETY)) == 4
    assert best(goals.Goal.TOUGHNESS) == {"Mutalisk": 4}
    assert best(goals.Goal.FIREPOWER)["Zergling"] >= 3


def test_the_opposing_army_changes_the_ranking():
    game, roster = shipped("starcraft"), Roster("starcraft", faction="protoss", limit=Decimal(23))

    def dealt(enemy):
        wishes = Wishes(goals.Goal.AGAINST, army_of("starcraft", enemy), on_the_limit=True)
        return suggest(roster, game, wishes).found[0].why

    assert dealt("zerg/zergling").startswith("Destroys 85% of Zerg army a turn")
    assert dealt("terran/marine").startswith("Destroys 35% of Terran army a turn")


def test_it_keeps_to_what_is_left_of_the_collection():
    game = shipped("starcraft")
    roster = roster_of(game, "terran/marine")
    found = suggest(roster, game, Wishes(owned={"terran/marine": 3, "terran/ghost": 1, "zerg/drone": 9})).found
    assert counts(found[0]) == {"Marine": 2, "Ghost": 1}
    assert len(found) == 5


def test_kits_of_one_unit_share_the_models_owned():
    roster = Roster("sci-fight", faction="ork", limit=Decimal(100))
    found = suggest(roster, shipped("sci-fight"), Wishes(owned={"ork/squad": 2}, equip=True, most=500)).found
    by_size = Counter(sum(copies for _, copies in each.addition) for each in found)
    assert by_size[1] > 5
    assert by_size == {1: by_size[1], 2: by_size[1] * (by_size[1] + 1) // 2}


def test_the_measure_allies_and_cost_per_entry_are_respected():
    squads = Roster("sci-fight", faction="eldar", limit=Decimal(17), measure="models", allies=True)
    found = suggest(squads, shipped("sci-fight"), Wishes(on_the_limit=True, most=50)).found
    assert all(counts(each)["Slann"] == 1 for each in found)
    assert len(found) == 6
    bases = Roster("starmarines", faction="starmarines", limit=Decimal(10), cost_per_entry=True)
    assert counts(suggest(bases, shipped("starmarines"), Wishes()).found[0]) == {"Trooper": 2}


def test_a_seed_gives_the_same_rolled_army_every_time():
    game, roster = shipped("sci-fight"), Roster("sci-fight", faction="ork", limit=Decimal(100))

    def drawn(seed):
        return suggest(roster, game, Wishes(seed=seed, equip=True)).found[0].roster

    assert drawn(7) == drawn(7)
    assert len({repr(drawn(seed)) for seed in range(5)}) == 5
    assert resolve(drawn(7), game).problems == ()


def test_free_and_unpriced_units_are_left_out_and_named():
    found = suggest(Roster("invented", limit=Decimal(10)), invented_game(["0", "?", "5"]), Wishes())
    assert counts(found.found[0]) == {"U2": 2}
    assert found.notes == ["Left out: U0 (no cost, so no limit to how many).", "Left out: U1 (no price)."]


def test_a_required_choice_takes_the_cheapest_priced_option():
    options = {
        "odd": {"name": "Odd", "cost": "?"},
        "axe": {"name": "Axe", "cost": "3"},
        "bow": {"name": "Bow", "cost": "2"},
    }
    slots = {"arm": {"name": "Arm", "required": "true", "options": list(options)}}
    factions = {"reds": {"name": "Reds", "units": {"man": {"name": "Man", "cost": "3", "slots": ["arm"]}}}}
    game = invented_game([], options=options, slots=slots, factions=factions)
    assert suggest(Roster("invented", limit=Decimal(10)), game, Wishes()).found[0].summary == "2× Man with Bow"


@pytest.mark.parametrize(
    ("settings", "wishes", "message"),
    [
        ({"limit": None}, Wishes(), "has no limit"),
        ({"limit": Decimal(20)}, Wishes(), "nothing left to spend"),
        ({"limit": Decimal(30)}, Wishes(), "no army fits in 10 points: the cheapest, Firebat, takes 18"),
        ({"limit": Decimal(39)}, Wishes(on_the_limit=True), "no army makes exactly 39 points"),
        ({"limit": Decimal(10**9)}, Wishes(), "more than the 5,000 entries"),
        ({}, Wishes(owned={"terran/marine": 1}), "your collection has nothing more"),
        ({}, Wishes(goals.Goal.AGAINST), "choose an opposing army"),
    ],
)
def test_an_impossible_request_says_why(settings, wishes, message):
    game = shipped("starcraft")
    with pytest.raises(SortieError, match=message):
        suggest(replace(roster_of(game, "terran/marine"), **settings), game, wishes)


def test_variety_does_not_call_a_second_loadout_a_new_kind_of_unit():
    roster, wishes = Roster("sci-fight", faction="ork", limit=Decimal(300)), Wishes(goals.Goal.VARIETY, equip=True)
    best = suggest(roster, shipped("sci-fight"), wishes).found[0]
    kinds = len({kit.offer.unit for kit, _ in best.addition})
    assert kinds < len(best.addition)
    assert best.why.startswith(f"Adds {kinds} new kind")
    assert best.why.endswith(" loadouts.")
