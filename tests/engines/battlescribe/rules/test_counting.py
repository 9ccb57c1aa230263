"""Scopes, arithmetic and defaults, as New Recruit was seen to work them out."""

import json
from dataclasses import replace
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from builder.workflows.armies.army_file import roster_bytes
from tests.engines.battlescribe import data_files as d


def weapon_stats(army, tag, label):
    return {row.name: row.stats[label] for row in army.army.card(tag).profiles}


def counting(child, scope, **query):
    """Makes its owner cost what the query counts."""
    return d.modify("increment", "pts", 1, d.for_each(1, child, scope, **query))


def exported(army):
    return ElementTree.fromstring(army.engine.other_builders.roster_file(army.roster, "Army", zipped=False))


@pytest.mark.parametrize(("scope", "errors"), [("roster", 1), ("force", 0)])
def test_a_limit_that_looks_into_selections_looks_into_child_forces_from_the_roster(build, scope, errors):
    relic = d.upgrade("Relic", d.at_most(1), d.at_most(1, scope, deep=True, id="once"))
    army = build(d.unit("Hero", relic), rules=[d.force("Host", d.force("Wing"))])
    for _ in range(2):
        army.add("Wing", source="F1")
        army.set(army.add("Hero"), "Relic", True)
    assert [each.force for each in army.roster.entries] == ["F2", "F3"]
    assert len(army.problems) == errors


@pytest.mark.parametrize("kind", ["mount", "crew"])
def test_mounts_and_crew_are_no_models_but_can_be_counted(build, kind):
    knight = d.model("Knight", *d.exactly(4), d.model("Horse", *d.exactly(1), subType=kind), pts=10)
    options = [
        d.upgrade(name, d.at_most(1), counting(child, "parent")) for name, child in (("Drill", "model"), ("Hay", kind))
    ]
    army = build(d.unit("Knights", knight, *options))
    tag = army.add("Knights")
    army.set(tag, "Drill", True)
    assert (army.army.total, army.army.card(tag).size) == (44, 4)
    army.set(tag, "Hay", True)
    assert army.army.total == 48
    assert exported(army).find(".//{*}selection[@name='Horse']").get("type") == "model"


def test_an_upgrade_of_an_upgrade_reaches_the_one_above_it(build):
    brutal = d.upgrade("Brutal", d.at_most(1), d.modify("increment", "S", 1, scope="upgrade", affects="profiles.Arm"))
    axe = d.upgrade("Axe", *d.exactly(1), d.profile("Axe", "Arm", A="2", S="5", D="1"), brutal)
    army = build(d.unit("Hero", d.profile("Hero", "Unit", M="6", T="4", W="2", Sv="5+"), axe))
    tag = army.add("Hero")
    army.set(tag, "Brutal", True)
    assert weapon_stats(army, tag, "S") == {"Axe": "6"}


@pytest.mark.parametrize(
    ("scope", "query", "found"),
    [
        ("self", {}, 2),
        ("self", {"child": "pack"}, 2),
        ("model", {"deep": False}, 5),
        ("model-self", {}, 3 + 1 + 4 + 8),
        ("upgrade", {}, 0),
        ("upgrade-self", {}, 4 + 2),
        ("group", {"deep": False}, 4),
        ("non-upgrade-entry", {"deep": False}, 5),
        ("nowhere", {}, 0),
        ("root-entry-self", {"field": "mud", "deep": False}, 3 * 4 * 2 * 5),
    ],
)
def test_what_each_scope_counts(build, scope, query, found):
    """Three scouts each have a hat and four packs, with two stones in each pack."""
    asked = {"child": "any"} | query
    stone = d.upgrade("Stone", *d.exactly(2), d.cost(5, "mud"))
    pack = d.upgrade("Pack", *d.exactly(4), stone, counting(asked.pop("child"), scope, **asked))
    scout = d.model("Scout", *d.exactly(3), d.upgrade("Hat", *d.exactly(1)), d.group("Load", pack))
    army = build(
        d.unit("Band", scout, d.cost(99, "mud"), pts=1000),
        rules=[d.named("costType", "pts"), d.named("costType", "Mud")],
    )
    army.add("Band")
    assert army.army.total == 1000 + found * 3 * 4


@pytest.mark.parametrize(("scope", "price"), [("model", 2), ("non-upgrade-entry", 3)])
def test_a_scope_with_nothing_above_it_is_the_model_itself_or_the_roster(build, scope, price):
    army = build(d.model("Hero", d.upgrade("Boot", *d.exactly(2)), counting("any", scope)))
    army.add("Hero")
    assert army.army.total == price


@pytest.mark.parametrize(
    ("test", "price"),
    [
        (d.when("lessThan", 1, "any", "nowhere"), 2),
        (d.when("atLeast", 0, "any", "nowhere"), 2),
        (d.when("atLeast", 0, "any", "self"), 1),
        (d.Thing("conditionGroup", d.when("never", 0, "any"), type="count", max=1), 1),
    ],
)
def test_conditions_that_count_nothing(build, test, price):
    army = build(d.unit("Newt", d.modify("set", "pts", 2, test), pts=1))
    army.add("Newt")
    assert army.army.total == price


def test_a_limit_on_costs_always_counts_what_is_nested(build):
    axe = d.upgrade("Axe", *d.exactly(1), d.upgrade("Rune", *d.exactly(1), pts=60))
    army = build(d.unit("Hero", d.group("Items", d.at_most(50, field="pts"), axe)))
    army.add("Hero")
    (problem,) = army.army.problems
    assert (problem.severity, "60" in problem.message, "50" in problem.message) == ("error", True, True)


@pytest.mark.parametrize(
    ("kind", "prices"),
    [
        ("multiply", [6, 12, 48]),
        ("exponent", [6, 12, 48]),
        ("power", [6, 36, 6**8]),
        ("triangular", [6, 8, 18]),
        ("cumulative-add", [6, 8, 10]),
        ("cumulative-multiply", [6, 12, 84]),
        ("cumulative-power", [6, 6, 14]),
    ],
)
def test_arithmetic_with_no_repeat_one_and_three(build, kind, prices):
    army = build(d.unit("Newt", d.upgrade("Spot"), d.modify(kind, "pts", 2, d.for_each(1, "spot", "self")), pts=6))
    tag = army.add("Newt")
    for spots, price in zip((0, 1, 3), prices, strict=True):
        army.set(tag, "Spot", spots)
        assert (army.army.total, army.problems) == (price, [])


def test_thirds_that_add_up_to_the_limit_are_not_over_it(build):
    army = build(d.unit("Band", d.model("Newt", d.at_least(3), d.modify("divide", "pts", 3), pts=5)))
    army.add("Band")
    army.roster = replace(army.roster, limit=Decimal(5))
    assert (army.army.total, army.problems) == (5, [])


@pytest.mark.parametrize(("in_system", "price"), [(True, 2), (False, 3)])
def test_of_several_with_one_id_the_game_systems_comes_before_linked_ones_in_their_order(build, in_system, price):
    def newt(pts):
        return d.shared(d.unit("Newt", pts=pts))

    libraries = [d.catalogue("Far", newt(4), library=True), d.catalogue("Near", newt(3), library=True)]
    links = [d.link(each, tag="catalogueLink") for each in ("near", "far")]
    army = build(*links, d.link("newt"), rules=[newt(2)] if in_system else [], others=libraries)
    assert army.offers()["Newt"].cost == price


@pytest.mark.parametrize(
    ("members", "default", "picks"),
    [
        ([d.model("Toad"), d.model("Newt")], None, ["3× Toad"]),
        ([d.model("Toad"), d.model("Newt")], "newt", ["3× Newt"]),
        ([d.model("Toad"), d.model("Newt")], "none", ["3× Toad"]),
        ([d.model("Toad", pts=2), d.model("Newt", pts=1)], None, ["3× Newt"]),
        ([d.model("Toad", hidden=True), d.model("Newt")], None, ["3× Newt"]),
        ([d.model("Toad", d.at_most(1)), d.model("Newt")], None, ["Toad", "2× Newt"]),
        ([d.model("Toad", d.at_least(2)), d.model("Newt")], None, ["3× Toad"]),
    ],
)
def test_a_group_starts_with_its_default_or_else_its_plainest_member(build, members, default, picks):
    army = build(d.unit("Band", d.group("Crew", d.at_least(3), *members, default=default)))
    assert army.picks(army.add("Band")) == picks


def test_a_price_includes_the_first_member_that_comes_with_it(build):
    guard = d.model(
        "Guard", d.at_most(1), d.group("Arms", *d.exactly(1), d.upgrade("Pike", pts=3), d.upgrade("Axe", pts=4)), pts=5
    )
    army = build(
        d.unit("Band", guard, d.group("Flag", *d.exactly(1), d.upgrade("Red", pts=7), d.upgrade("Blue", pts=9)))
    )
    assert army.offers()["Band"].cost == 7
    army.set(army.add("Band"), "Guard (+8 pts)", True)
    assert army.army.total == 15


def test_a_hidden_cost_is_counted_for_programs_but_not_shown(build, sortie, tmp_path):
    army = build(
        d.unit("Newt", d.cost(3, "mud"), pts=1),
        rules=[d.named("costType", "pts"), d.named("costType", "Mud", hidden=True)],
    )
    army.add("Newt")
    assert army.army.totals == {"pts": 1}
    assert sortie("add-game", tmp_path / "data 0").status == 0
    (saved := tmp_path / "army.sortie").write_bytes(roster_bytes(army.army))
    assert json.loads(sortie("check", saved, "--json").out)["totals"] == {"pts": 1, "Mud": 3}
    assert {each.get("name"): each.get("value") for each in exported(army).find("{*}costs")} == {"pts": "1", "Mud": "3"}


def test_a_minimum_within_its_own_group_is_met_from_the_start(build):
    army = build(d.unit("Band", d.group("Crew", d.model("Newt", d.at_least(3, "crew")))))
    assert (army.picks(army.add("Band")), army.problems) == (["3× Newt"], [])


def test_a_profile_on_a_group_shows_on_the_unit_that_takes_from_it(build):
    wolves = d.group("Wolves", d.profile("Wolf", "Unit", M="6", T="4", W="2", Sv="5+"), d.model("Wolf", *d.exactly(5)))
    army = build(d.unit("Pack", wolves, d.group("Gear", d.rule("Heavy", "It is slow."), d.upgrade("Cart"))))
    tag = army.add("Pack")
    card = army.army.card(tag)
    assert (card.stats["T"], card.size) == ("4", 5)
    assert "Heavy" not in [rule.name for rule in card.rules]


def test_a_categorys_profile_is_exported_on_the_selection(build):
    army = build(d.unit("Hero", d.role("bold")), rules=[d.category("Bold", d.profile("Dare", "Deed", Text="Go."))])
    army.add("Hero")
    assert [each.get("name") for each in exported(army).findall(".//{*}selection/{*}profiles/*")] == ["Dare"]


def test_a_modifier_can_give_a_rule_and_change_one(build):
    gives = d.modify("add", "add-info", "flying", scope="parent")
    changes = d.modify("append", "name", "6", scope="parent", affects="self.rules")
    army = build(
        d.shared(d.rule("Flying", "It flies.")), d.model("Hero", d.upgrade("Wings", d.at_most(1), gives, changes))
    )
    tag = army.add("Hero")
    assert army.army.card(tag).rules == ()
    army.set(tag, "Wings", True)
    assert [(rule.name, rule.text) for rule in army.army.card(tag).rules] == [("Flying 6", "It flies.")]


@pytest.fixture
def sized(build):
    sizes = d.group("Size", *d.exactly(1), d.upgrade("Raid (100 point limit)"), d.upgrade("War (101-300 Points)"))
    army = build(d.upgrade("Battle", *d.exactly(1), sizes, d.upgrade("Points limit")), d.unit("Newt", pts=60))
    assert army.army.limit is None
    army.set("X1", "Size", "Raid")
    return army


@pytest.mark.parametrize(
    ("newts", "typed", "limit", "problems"),
    [
        (1, None, 100, []),
        (1, 80, 80, []),
        (2, None, 100, [("error", "20 over the limit: 120 / 100 pts.")]),
        (1, 200, 200, [("warning", "The limit is 200 pts, but “Raid (100 point limit)” allows only 100.")]),
        (2, 200, 200, [("error", "The army comes to 120 pts, over the 100 of “Raid (100 point limit)”.")]),
    ],
)
def test_the_size_of_the_battle_limits_the_army(sized, newts, typed, limit, problems):
    sized.add(*["Newt"] * newts)
    sized.roster = replace(sized.roster, limit=typed and Decimal(typed))
    assert (sized.army.limit, [(each.severity, each.message) for each in sized.army.problems]) == (limit, problems)


def test_a_limit_that_the_data_lets_the_player_give_overrules_the_size(sized):
    sized.add("Newt", "Newt")
    sized.set("X1", "Points limit", 150)
    assert (sized.army.limit, sized.problems) == (150, [])


@pytest.mark.parametrize(
    ("kind", "tests", "hint"),
    [
        ("or", [d.has("ice"), d.has("fog")], "Available with Ice or Fog in its force."),
        ("and", [d.has("ice"), d.has("fog")], "Available with Ice and Fog in its force."),
        (
            "and",
            [d.has("ice", "roster"), d.when("atLeast", 2, "fog", "parent")],
            "Available with Ice in the army. Available with at least 2 Fog in Newt. All of these are needed.",
        ),
    ],
)
def test_a_locked_option_says_what_would_unlock_it(build, kind, tests, hint):
    shows = d.modify("set", "hidden", False, d.Thing("conditionGroup", *tests, type=kind))
    army = build(d.unit("Newt", d.upgrade("Ice"), d.upgrade("Fog"), d.upgrade("Skates", shows, hidden=True)))
    assert army.hints(army.add("Newt")) == [f"Skates: {hint}"]


def test_an_army_is_unconfirmed_while_its_faction_draws_on_missing_data(build):
    army = build(d.link("armoury", tag="catalogueLink"), d.unit("Newt"))
    assert army.army.verdict == ("unconfirmed", ("Faction draws on data that is not installed: armoury.",))
