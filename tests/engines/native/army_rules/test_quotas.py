from dataclasses import replace

import pytest

from builder.engines.native.reading.game_files import build_game
from builder.engines.native.resolve import resolve
from builder.model.groups import Heading, outline
from builder.model.models import Model
from builder.storage.records import RecordError
from tests.armies import engine_of, roster_of
from tests.clubs import club_army, messages

TREE = {
    "name": "Club",
    "stats": [{"label": "W"}],
    "track": {"label": "Wounds", "stat": "W"},
    "categories": {"heroes": {"name": "Heroes", "limit": "max 25%"}, "core": {"name": "Core", "limit": "1-2"}},
    "weapons": {
        "sword": {"name": "Sword", "stats": {"Hit": "3+"}},
        "axe": {"name": "Axe", "cost": 1, "per_model": True, "replaces": ["sword"], "excludes": ["shield"]},
    },
    "options": {
        "horse": {"name": "Horse", "cost": 12},
        "lance": {"name": "Lance", "cost": 8, "requires": ["horse"]},
        "shield": {"name": "Shield", "cost": 2, "excludes": ["axe"]},
    },
    "slots": {"kit": {"name": "Kit", "kind": "many", "most": 2, "options": ["axe", "horse", "lance", "shield"]}},
    "factions": {
        "reds": {
            "name": "Reds",
            "units": {
                "boss": {"name": "Boss", "cost": 70, "category": "heroes", "limit": "unique", "slots": ["kit"]},
                "seer": {"name": "Seer", "cost": 60, "category": "heroes"},
                "gun": {"name": "Gun", "cost": 100, "limit": "0-1 per 500"},
                "mob": {"name": "Mob", "cost": 30, "category": "core", "size": 3, "max_size": 6}
                | {"extra_model_cost": 7, "stats": {"W": "2"}, "weapons": ["sword"], "slots": ["kit"]},
            },
        },
        "blues": {
            "name": "Blues",
            "limits": {"heroes": "max 50%"},
            "units": {"king": {"name": "King", "cost": 200, "category": "heroes", "limit": "1+"}},
        },
    },
}
GAME = build_game(TREE, "club")


@pytest.mark.parametrize(
    ("entries", "limit", "problems"),
    [
        (["Mob", "Boss", "Gun"], 500, []),
        (["Boss"], 500, ["The army has no Core yet."]),
        (["Mob"] * 3, 500, ["The army has 3 × Core; the limit is 2."]),
        (["Mob", "Boss", "Boss"], 1000, ["The army has 2 × Boss; the limit is 1."]),
        (["Mob", "Boss", "Seer"], 500, ["The army spends 130 points on Heroes; the limit is 125 (25% of 500)."]),
        (["Mob", "Boss", "Seer"], 520, []),
        (["Mob", "Seer"], None, ["The army spends 60 points on Heroes; the limit is 22.5 (25% of 90)."]),
        (["Mob", "Gun", "Gun"], 999, ["The army has 2 × Gun; the limit is 1 (1 per 500 points, in 999)."]),
        (["Mob", "Gun", "Gun"], 1000, []),
        (["King"], 400, []),
        ([("Mob", 7)], 500, ["M1 Mob: 7 models, where 3 to 6 are allowed."]),
        ([("Mob", 2)], 500, ["M1 Mob: 2 models, where 3 to 6 are allowed."]),
        ([("Mob", 4, "Lance")], 500, ["M1 Mob: Lance needs Horse."]),
        ([("Mob", 4, "Axe", "Shield")], 500, ["M1 Mob: Axe cannot be taken with Shield."]),
        ([("Mob", 4, "Horse", "Lance", "Shield")], 500, ["M1 Mob has 3 choices from “Kit”; the limit is 2."]),
    ],
)
def test_problems_give_their_figures(entries, limit, problems):
    army = club_army(GAME, *entries, limit=limit)
    assert (messages(army), army.legal) == (problems, not problems)


def test_an_army_needs_only_the_units_of_its_own_faction():
    engine = engine_of(GAME)
    assert messages(engine.resolve(engine.new("blues"))) == ["The army has no King yet."]


def test_rules_about_points_lapse_where_points_are_not_counted():
    roster = club_army(GAME, "Mob", "Boss", "Seer", "Gun", limit=4).roster
    assert messages(resolve(replace(roster, measure="entries"), GAME)) == []


def test_a_larger_squad_pays_for_each_model_and_tracks_each_ones_wounds():
    [card] = club_army(GAME, ("Mob", 5, "Axe", "Horse")).cards
    assert (card.cost, [row.name for row in card.profiles]) == (30 + 2 * 7 + 5 + 12, ["Axe"])
    assert card.section == "Core · 5 models"
    assert (card.track.total, card.tracked_models) == (10, (Model("", 5, 2),))


def test_the_roster_has_a_heading_with_a_subtotal_for_each_category():
    rows = outline(club_army(GAME, "Mob", "Gun", "Boss", ("Mob", 4)))
    shown = [
        (row.group.title, row.group.remark, row.subtotal) if isinstance(row, Heading) else row.name for row in rows
    ]
    assert shown == ["Gun", ("Heroes", "at most 25%", "70"), "Boss", ("Core", "1 to 2", "67"), "Mob", "Mob"]


def test_the_catalogue_objects_to_just_what_would_break_a_limit():
    army, engine = club_army(GAME, "Mob", "Boss"), engine_of(GAME)
    offers = [offer for offer in engine.catalogue(army.roster).offers if offer.source == "reds"]
    assert {offer.name: engine.objection(army, offer) for offer in offers} == {
        "Boss": "The army may have at most 1 × Boss.",
        "Seer": "The army may spend at most 125 points on Heroes (25% of 500), and spends 70.",
        "Gun": "",
        "Mob": "",
    }


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"limit": "few"}, "such as 0-1"),
        ({"category": "hero"}, "did you mean 'heroes'"),
        ({"size": 5, "max_size": 4}, "from the size"),
    ],
)
def test_a_game_with_a_faulty_rule_is_refused(fields, cause):
    with pytest.raises(RecordError, match=cause):
        build_game(TREE | {"factions": {"reds": {"name": "Reds", "units": {"a": {"name": "A"} | fields}}}}, "club")


def test_a_category_that_is_empty_is_never_over_its_share_even_of_a_total_below_zero():
    units = {"serf": {"name": "Serf", "cost": "1", "slots": ["kit"], "defaults": {"kit": "rags"}}}
    tree = {
        "name": "Tiny",
        "categories": {"hero": {"name": "Hero", "limit": "at most 25%"}},
        "options": {"rags": {"name": "Rags", "cost": "-5"}},
        "slots": {"kit": {"name": "Kit", "options": ["rags"]}},
        "factions": {"reds": {"name": "Reds", "units": units}},
    }
    game = build_game(tree, "tiny")
    army = resolve(roster_of(game, "reds/serf", limit=None), game)
    assert (army.total, army.problems) == (-4, ())


def test_quotas_are_given_before_they_are_broken_with_what_counts():
    roster, engine = club_army(GAME, "Mob", "Boss", limit=500).roster, engine_of(GAME)
    quotas = {quota.name: quota for quota in engine.quotas(roster)}
    tallies = {"Heroes": "70 of 125", "Core": "1 of 1–2", "Boss": "1 of up to 1", "Gun": "0 of up to 1"}
    assert {name: quota.tally for name, quota in quotas.items()} == tallies
    assert engine.counted(roster, quotas["Heroes"])[:2] == (("B1",), {"reds/boss", "reds/seer", "blues/king"})


def test_a_problem_leads_to_the_controls_that_mend_it():
    army, engine = club_army(GAME, ("Mob", 7, "Horse", "Lance", "Shield")), engine_of(GAME)
    size, kit = (problem.quota for problem in army.problems)
    assert (size.tally, kit.tally) == ("7 of 3–6", "3 of up to 2")
    roster = army.roster
    for quota, value in ((size, 6), (kit, False)):
        option = [each for each in engine.counted(roster, quota).options if each.taken][-1]
        [control] = option.fields_in(engine.form(roster, option.tag))
        roster = control.change(value)
    assert not any(problem.quota for problem in engine.resolve(roster).problems)
