"""What the public conformance cases leave out, on invented data."""

from dataclasses import replace
from decimal import Decimal

import pytest

from builder.model import edits
from tests.engines.battlescribe import data_files as d


def categories(*names):
    return [d.category(name) for name in names]


def costs(army):
    return [card.cost for card in army.army.cards]


def test_a_category_limits_those_that_bear_it_even_where_no_force_has_a_slot_for_it(build):
    rare = d.category("Rare", d.at_most(1, "roster", deep=True))
    army = build(d.unit("Newt", d.tagged("rare")), d.unit("Toad", d.tagged("rare")), rules=[rare])
    army.add("Newt")
    assert army.problems == []
    tag = army.add("Toad")
    assert [(each.message, each.tag) for each in army.army.problems] == [
        ("The army has 2 × Rare; the limit is 1.", tag)
    ]


def test_a_slot_can_be_limited_to_a_share_of_the_limit(build):
    slot = d.tagged("lords", d.at_most(25, "roster", "limit::pts", deep=True, percentValue=True))
    army = build(d.unit("Lord", d.role("lords"), pts=130), rules=[d.category("Lords"), d.force("Host", slot)])
    army.add("Lord")
    assert army.problems == []
    army.roster = replace(army.roster, limit=Decimal(500))
    assert army.problems == ["The army spends 130 pts on Lords; the limit is 125."]


def test_a_scope_can_be_an_id_and_counts_through_stacks(build):
    net = d.upgrade("Net", d.at_most(1), d.at_most(2, "band", deep=True, id="in-band"))
    army = build(d.unit("Band", d.model("Fisher", d.at_least(3), net)))
    tag = army.add("Band")
    for option in ("Net (for one of them)", "Net (for one of them)", "Net (none left)"):
        army.set(tag, option, True)
    assert army.problems == ["B1 Band has 3 × Net; the limit is 2."]


def test_a_self_constraint_counts_the_contents(build):
    army = build(d.unit("Cart", d.at_most(10, "self", "pts"), d.upgrade("Crate", pts=6)))
    army.set(army.add("Cart"), "Crate", 2)
    assert army.problems == ["C1 Cart comes to 12 pts, over the 10 that its choices allow."]


@pytest.mark.parametrize(
    ("child", "scope", "price"),
    [
        ("host", "force", 2),
        ("host", "ancestor", 2),
        ("faction", "primary-catalogue", 2),
        ("faction", "parent", 2),
        ("host", "roster", 1),
        ("other", "force", 1),
    ],
)
def test_a_force_is_an_instance_of_its_entry_and_its_catalogue(build, child, scope, price):
    army = build(d.unit("Newt", d.modify("set", "pts", 2, d.is_a(child, scope)), pts=1))
    army.add("Newt")
    assert costs(army) == [price]


def test_root_entries_are_imported_through_every_link_that_says_so(build):
    def linking(target, roots):
        return d.link(target, tag="catalogueLink", importRootEntries=roots)

    libraries = [
        d.catalogue("Near", d.unit("Newt"), d.unit("Own", **{"import": False}), linking("far", True), library=True),
        d.catalogue("Far", d.unit("Toad"), linking("near", True), library=True),
        d.catalogue("Aside", d.unit("Crow"), library=True),
    ]
    army = build(linking("near", True), linking("aside", False), others=libraries)
    assert [name for name, offer in army.offers().items() if "force" not in offer.section] == ["Newt", "Toad"]
    assert [each.name for each in army.engine.about.factions] == ["Faction"]


def test_a_links_cost_replaces_its_targets_type_by_type(build):
    types = [d.named("costType", "pts"), d.named("costType", "Mud")]
    army = build(d.shared(d.unit("Newt", d.cost(3, "mud"), pts=10)), d.link("newt", d.cost(7)), rules=types)
    army.add("Newt")
    assert army.army.totals == {"pts": 7, "Mud": 3}


def test_a_limit_on_a_link_that_renames_its_target_counts_only_that_link(build):
    half = d.link("newt", d.modify("set", "name", "Half newt"), d.at_most(1), id="half")
    army = build(d.shared(d.unit("Newt")), d.link("newt"), half)
    army.add("Newt", "Half newt")
    assert army.problems == []
    army.add("Half newt")
    assert len(army.problems) == 1


def test_a_third_copy_costs_more_and_is_offered_at_that_price(build):
    earlier = d.when(
        "atLeast",
        2,
        "any",
        "parent",
        tag="localConditionGroup",
        inside=[d.when("before", 1, "any", "self"), d.is_a("newt")],
    )
    army = build(d.unit("Newt", d.modify("increment", "pts", 5, earlier), pts=10))
    army.add("Newt", "Newt")
    assert army.offers()["Newt"].cost == 15
    army.add("Newt")
    assert costs(army) == [10, 10, 15]
    army.add("Newt", "Newt")
    assert costs(army) == [10, 10, 15, 15, 15]


def test_a_local_group_sees_the_categories_and_prices_that_later_units_end_up_with(build):
    def local(value, **attributes):
        inside = [d.is_a("wet")]
        return d.when("equalTo", value, "any", "parent", tag="localConditionGroup", inside=inside, **attributes)

    newt = d.unit("Newt", d.modify("add", "category", "wet"), pts=1)
    toad = d.unit("Toad", d.modify("set", "pts", 7, local(2)), pts=1)
    army = build(newt, toad, rules=categories("Wet"))
    army.add("Toad", "Newt", "Newt")
    assert costs(army) == [7, 1, 1]
    army.add("Newt")
    assert costs(army) == [1, 1, 1, 1]

    newt = d.unit("Newt", d.tagged("wet"), d.modify("set", "pts", 20), pts=1)
    toad = d.unit("Toad", d.modify("set", "pts", 7, local(20, field="pts")), pts=1)
    army = build(newt, toad, rules=categories("Wet"))
    army.add("Toad", "Newt")
    assert costs(army) == [7, 20]


@pytest.mark.parametrize(
    ("kind", "attributes", "price"),
    [("not", {}, 2), ("count", {"min": 1, "max": 1}, 2), ("count", {"min": 2}, 1), ("and", {}, 1)],
)
def test_new_recruits_condition_groups(build, kind, attributes, price):
    tests = d.Thing("conditionGroup", d.when("always", 0, "any"), d.when("never", 0, "any"), type=kind, **attributes)
    army = build(d.unit("Newt", d.modify("set", "pts", 2, tests), pts=1))
    army.add("Newt")
    assert costs(army) == [price]


@pytest.mark.parametrize(
    ("written", "modifiers", "shown"),
    [
        (
            "D6",
            [("replace", "", {"arg": "+0"}), ("increment", 1, {"position": -1}), ("append", "+0", {"join": ""})],
            "D6+1",
        ),
        ("D6", [("replace", "", {"arg": "+0"}), ("append", "+0", {"join": ""})], "D6"),
        ("-1", [("decrement", 1, {})], "-2"),
        ("D6-3", [("increment", 2, {})], "D8-1"),
        ("D6-1", [("increment", 2, {"position": -1})], "D6+1"),
        ("D6+1+2", [("increment", 10, {"position": 2})], "D6+11+2"),
        ("D6+1", [("ceil", 4, {})], "D4+1"),
        ("D6+1", [("ceil", 4, {"position": -1})], "D6+1"),
        ("007", [("floor", 5, {})], "007"),
        ("Far", [("increment", 2, {})], "Far"),
        ("", [("increment", 2, {})], "2"),
        ("", [("floor", 2, {}), ("replace", "None", {"arg": ""})], "None"),
        ("", [("append", "Slow", {"join": ", "})], "Slow"),
        ("3", [("increment", 2, {"skipIfPresent": "3"})], "5"),
        ("Hits 1", [("replace", "Hits 2", {"arg": "Hits 1", "skipIfPresent": "Hits"})], "Hits 2"),
        ("3+", [("floor", 2, {}), ("decrement", 4, {})], "2+"),
        ("4", [("multiply", 3, {}), ("ceil", 10, {})], "10"),
        ("9", [("divide", 2, {}), ("divide", 0, {})], "4.5"),
        (
            "Heavy",
            [("prepend", "Slow", {"join": ", "}), ("append", "Heavy", {"skipIfPresent": "Heavy"})],
            "Slow, Heavy",
        ),
        ("", [("replace", "None", {"arg": ""})], "None"),
    ],
)
def test_modifiers_of_text_apply_in_steps(build, written, modifiers, shown):
    changes = [d.modify(kind, "X", value, **more) for kind, value, more in modifiers]
    army = build(d.model("Newt", d.profile("Newt", "Unit", *changes, X=written, A="1", B="2", C="3")))
    tag = army.add("Newt")
    assert army.army.card(tag).stats["X"] == shown


def test_a_modifier_reaches_the_profiles_of_its_own_model_only(build):
    def weapon(name, type_name):
        return d.upgrade(name, d.at_least(1), d.profile(name, type_name, R="1", S="3", D="1"))

    whetstone = d.upgrade(
        "Whetstone",
        d.at_most(1),
        d.modify("increment", "S", 2, scope="model", affects="self.entries.recursive.profiles.Melee"),
    )
    smith = d.model("Smith", d.at_least(1), whetstone, weapon("Axe", "Melee"), weapon("Sling", "Ranged"))
    army = build(d.unit("Band", smith, d.model("Mate", d.at_least(1), weapon("Club", "Melee"))))
    tag = army.add("Band")
    army.set(tag, "Whetstone", True)
    assert {row.name: row.stats["S"] for row in army.army.card(tag).profiles} == {"Axe": "5", "Sling": "3", "Club": "3"}


def test_the_first_hero_leads_its_force_and_decides_who_may_join(build):
    leads = d.modify("set-primary", "category", "leader", d.when("lessThan", 1, "leader"), scope="root-entry")
    invites = d.modify(
        "add", "category", "guest", d.is_a("leader"), scope="force", affects="self.entries.recursive.newt"
    )
    uninvited = d.modify("set", "hidden", True, d.when("notInstanceOf", 1, "guest", "self"))
    army = build(d.model("Hero", leads, invites), d.unit("Newt", uninvited), rules=categories("Leader", "Guest"))
    assert army.offers()["Newt"].section == "Not available yet"
    army.add("Hero", "Hero")
    assert [card.section for card in army.army.cards] == ["Leader", ""]
    assert army.offers()["Newt"].section == "Other"
    army.add("Newt")
    assert army.problems == []
    army.roster = edits.remove(army.roster, ["H1", "H2"])
    assert army.problems == ["N1 Newt is not available here. Available when another choice makes it Guest."]


def test_default_amounts_make_stacks_and_an_option_can_move_the_only_size(build):
    doubled = [d.modify("increment", bound, 5, d.for_each(1, "doubled", "root-entry")) for bound in ("min", "max")]
    options = [
        d.upgrade("Horn", d.at_most(1), defaultAmount="1, 0,"),
        d.upgrade("Pike", d.at_most(1), defaultAmount="0,1"),
    ]
    guard = d.model("Guard", *d.exactly(5), *doubled, *options, defaultAmount="1,4")
    army = build(d.unit("Watch", guard, d.upgrade("Doubled", d.at_most(1))))
    tag = army.add("Watch")
    assert army.picks(tag) == ["Guard (Horn)", "4× Guard (Pike)"]
    army.set(tag, "Doubled", True)
    assert (army.picks(tag), army.problems) == (["Guard (Horn)", "9× Guard (Pike)", "Doubled"], [])


def test_an_automatic_constraint_takes_away_and_gives_back(build):
    gone = [d.modify("set", bound, 0, d.has("maul", "parent")) for bound in ("min", "max")]
    army = build(
        d.model("Guard", d.upgrade("Club", *d.exactly(1, automatic=True), *gone), d.upgrade("Maul", d.at_most(1)))
    )
    tag = army.add("Guard")
    army.set(tag, "Maul", True)
    assert army.picks(tag) == ["Maul"]
    army.set(tag, "Maul", False)
    assert army.picks(tag) == ["Club"]


def test_a_minimum_that_is_always_lowered_is_chosen_at_first_but_removable(build):
    army = build(d.model("Guard", d.upgrade("Hat", *d.exactly(1), d.modify("set", "min", 0))))
    tag = army.add("Guard")
    assert army.picks(tag) == ["Hat"]
    army.set(tag, "Hat", False)
    assert (army.picks(tag), army.problems) == ([], [])


def test_a_notice_that_hides_in_any_force_that_holds_something_is_never_added(build):
    army = build(d.upgrade("Notice", d.at_least(1), d.modify("set", "hidden", True, d.has("any")), pts=500))
    assert (army.army.cards, army.problems) == ((), [])


@pytest.mark.parametrize(("saved_by_new_recruit", "severity"), [("catalogue", "error"), (None, "warning")])
def test_a_minimum_for_the_roster_holds_before_its_parent_is_chosen(build, saved_by_new_recruit, severity):
    army = build(d.model("Hero", d.upgrade("General", d.at_least(1, "roster", deep=True))), type=saved_by_new_recruit)
    assert [(each.severity, each.message) for each in army.army.problems] == [
        (severity, "The army has no General yet.")
    ]


def test_a_minimum_that_forgot_to_look_inside_selections_can_still_be_met(build):
    army = build(d.model("Hero", d.upgrade("General", d.at_most(1), d.at_least(1, "roster"))))
    army.set(army.add("Hero"), "General", True)
    assert army.problems == []


def test_the_datas_own_messages_are_shown(build):
    worded = d.at_most(1, "force", message="Only {value} {of}, not {current}.")
    army = build(d.unit("Newt", worded, d.modify("add", "warning", "{this} bites.", d.when("atLeast", 2, "newt"))))
    assert army.problems == []
    army.add("Newt", "Newt")
    assert army.problems == ["Only 1 Newt, not 2.", "N1 Newt: Newt bites.", "N2 Newt: Newt bites."]


def test_linked_forces_have_prices_and_required_ones_come_along(build):
    wing = d.shared(d.force("Wing", d.cost(40), d.at_least(1, "roster", "forces"), d.at_most(2, "roster", "forces")))
    army = build(rules=[wing, d.force("Host", d.link("wing", tag="forceEntryLink"))])
    assert ([each.title for each in army.army.groups], army.army.total) == (["Host", "Wing"], 40)
    army.add("Wing", "Wing")
    assert (army.problems, sum(costs(army))) == (["The army has 3 × Wing; the limit is 2."], 120)


def test_a_force_pays_for_its_categories(build):
    army = build(rules=[d.category("Boats", d.cost(7)), d.force("Host", d.tagged("boats"), d.cost(10))])
    assert army.army.total == 17


def test_one_selection_in_the_roster_on_a_force_means_one_such_force(build):
    army = build(d.unit("Newt"), rules=[d.force("Host", d.at_most(1, "roster"))])
    army.add("Newt", "Newt")
    assert army.problems == []
    army.add("Host")
    assert len(army.problems) == 1


def test_an_entry_in_a_force_with_no_slot_for_it_is_reported(build):
    kinds = [d.force("Host", d.tagged("foot")), d.force("Fleet", d.tagged("boats")), *categories("Foot", "Boats")]
    army = build(d.unit("Newt", d.role("foot")), rules=kinds)
    army.add("Newt")
    army.set("", "Kind of force", "Fleet")
    assert army.problems == ["N1 Newt cannot stand in Fleet, which has no place for Foot."]
    assert "Newt" not in army.offers()


def test_an_amount_moves_in_its_steps(build):
    army = build(d.upgrade("Purse", d.upgrade("Coin", step=50)))
    tag = army.add("Purse")
    for wanted, got in ((1, "50× Coin"), (51, "100× Coin"), (99, "50× Coin")):
        army.set(tag, "Coin", wanted)
        assert army.picks(tag) == [got]


def test_an_association_ties_an_option_to_a_model(build):
    tie = d.named("association", "Carried by", min=1, max=1, scope="parent", childId="model")
    army = build(
        d.unit(
            "Band", d.model("Boss", d.at_least(1)), d.model("Mate", d.at_least(1)), d.upgrade("Flag", tie, d.at_most(1))
        )
    )
    tag = army.add("Band")
    army.set(tag, "Flag", True)
    assert army.problems == ["B1 Band: choose what “Carried by” goes with."]
    army.set(tag, "Carried by", "Mate")
    army.roster = edits.duplicate(army.roster, [tag])
    assert army.problems == []
    assert [(rule.name, rule.text) for rule in army.army.card("B2").rules] == [("Carried by", "Mate")]


@pytest.mark.parametrize(
    ("logic", "named"),
    [
        (d.modify("logarithm", "pts", 2), "the modifier “logarithm”"),
        (d.modify("set", "pts", 2, d.when("sibling", 1, "any")), "the condition “sibling”"),
        (d.modify("set", "pts", 2, d.Thing("conditionGroup", type="greater")), "the condition group “greater”"),
        (d.modify("set", "pts", 2, d.when("atLeast", 1, "header")), "matching “header”"),
        (d.modify("increment", "pts", 2, d.for_each(1, "header")), "matching “header”"),
        (d.modify("set", "name", "X", affects="self.entries.costs"), "a modifier that affects “costs”"),
        (d.upgrade("Newt", d.at_least(0), d.modify("logarithm", "min", 2), id="tail"), "the modifier “logarithm”"),
    ],
)
def test_what_is_not_supported_is_named(build, logic, named):
    army = build(d.unit("Newt", logic, pts=7))
    assert army.problems == []
    army.add("Newt")
    assert costs(army) == [7]
    assert army.problems == [f"Newt uses {named}, which Sortie does not support. Check its cost and options by hand."]
    assert army.army.verdict.value == "unconfirmed"


def test_costs_that_feed_each_other_end_with_a_warning(build):
    army = build(d.unit("Newt", d.modify("increment", "pts", 2, d.for_each(1, "any", field="pts")), pts=1))
    army.add("Newt")
    assert army.problems == ["Some costs or categories in the data change each other without end; check the total."]
    assert army.army.verdict.value == "unconfirmed"


def test_circles_and_broken_links_end(build):
    army = build(
        d.shared(d.group("Loop", d.link("loop"), d.upgrade("Knot", d.at_most(1)))),
        d.shared(d.upgrade("Doll", d.at_least(1), d.link("doll"))),
        d.shared(d.named("infoGroup", "Echo", d.link("echo", tag="infoLink"), d.rule("Heard", "Once."))),
        d.link("to-b", id="to-a"),
        d.link("to-a", id="to-b"),
        d.unit("Newt", d.link("loop"), d.link("doll"), d.link("nothing"), d.link("echo", tag="infoLink")),
    )
    tag = army.add("Newt")
    assert "Knot" in army.texts(tag)
    assert [rule.name for rule in army.army.card(tag).rules] == ["Heard"]


def test_links_that_double_at_every_step_end(build):
    def doubling(make, name, *more):
        return [
            d.shared(
                make(
                    f"{name}{n}",
                    *more,
                    d.link(f"{name}{n + 1}", id=f"{name}l{n}"),
                    d.link(f"{name}{n + 1}", id=f"{name}r{n}"),
                )
            )
            for n in range(40)
        ]

    bomb = [*doubling(d.group, "g", d.at_least(1)), *doubling(d.upgrade, "e", d.at_least(1, shared=False))]
    army = build(*bomb, d.unit("Newt", d.link("e0")), d.unit("Toad", d.link("g0")))
    tag = army.add("Newt", "Toad")
    assert len(army.controls(tag)) < 2000
    assert 0 < len(army.problems) <= 500
