"""Building an army through the seam."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from builder.model import edits
from builder.model.groups import Heading, outline
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.games.library import Library
from builder.workflows.sharing.exporting import export_text
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe.building import changed_at_random


def rows(army):
    return [
        (row.depth, row.group.title, row.group.remark, row.subtotal) if isinstance(row, Heading) else row.unit_name
        for row in outline(army.army)
    ]


def facts(army, tag):
    return {rule.name: rule.text for rule in army.army.card(tag).rules if rule.kind == "fact"}


def test_a_force_s_heading_lacks_the_number_that_sorts_it(sortie, tmp_path):
    files = d.write(tmp_path / "data", d.system(d.force("1. Open Fen")), d.catalogue("Otters"))
    assert sortie("add-game", files).status == 0
    library = Library()
    engine = library.engine(next(game.id for game in library.listed() if game.mustered))
    assert [group.title for group in engine.resolve(engine.new("")).groups] == ["Open Fen"]


def test_a_new_army_has_its_usual_force_and_says_what_it_lacks(reeds):
    assert rows(reeds) == [
        (0, "Warband", "", "0"),
        "Army rules",
        (1, "Setup", "", "0"),
        "Season",
    ]
    budgets = {each.group.title: [quota.tally for quota in each.quotas] for each in reeds.engine.budgets(reeds.army)}
    assert budgets["Leaders"] == ["0 of 1–2"]
    assert reeds.picks("X1") == ["Flood"]
    assert reeds.army.limits == {"pts": 500}
    assert reeds.problems == [
        "The army has no Leaders yet.",
        "The army has no Chief yet.",
    ]
    assert reeds.army.count_text == "0 units"


def test_offers_come_by_category_at_the_cost_of_adding_one(reeds):
    assert [(each.section, each.name, each.cost) for each in reeds.offers().values()] == [
        ("Leaders", "Old Heron", 120),
        ("Leaders", "Reeve", 60),
        ("Troops", "Waders", 40),
        ("Setup", "Season", 0),
        ("New force", "Warband", 0),
        ("New force", "Raid", 0),
        ("New force in Warband", "Hunting Pack", 15),
    ]
    assert reeds.offers()["Reeve"].stats == {"M": '5"', "Def": "4+", "W": "4", "Ld": "7"}
    assert reeds.engine.preview(reeds.roster, reeds.offers()["Waders"].id).size == 5


def test_an_offer_says_why_one_more_would_be_wrong(reeds):
    def objections():
        return [reeds.engine.objection(reeds.army, reeds.offers()[name]) for name in ("Old Heron", "Reeve", "Waders")]

    reeds.add("Old Heron")
    assert objections() == ["The army may have at most 1 × Old Heron.", "", ""]
    reeds.add("Reeve")
    reeds.roster = replace(reeds.roster, limit=Decimal(200))
    assert objections()[1:] == ["The army may have at most 2 × Leaders.", "Would take the army over its limit."]


def test_options_show_their_prices_and_what_is_left(reeds):
    tag = reeds.add("Waders")
    assert reeds.texts(tag) == [
        "Band (5 of 5–10)",
        "Drummer (+12 pts)",
        "Wader (+8 pts each, 5 more allowed)",
        "Arms",
        "Arm one differently",
    ]
    assert list(reeds.control(tag, "Arms").options.values()) == ["Harpoon (+25 pts)", "Spear"]


def test_one_model_can_be_armed_differently(reeds):
    tag = reeds.add("Waders")
    reeds.set(tag, "Arm one differently")
    reeds.set(tag, "Arms", "Harpoon", nth=1)
    assert (reeds.picks(tag), reeds.army.total) == (["4× Wader (Spear)", "Wader (Harpoon)"], 45)
    reeds.set(tag, "Wader (", 7)
    assert reeds.picks(tag) == ["6× Wader (Spear)", "Wader (Harpoon)"]
    assert [(row.name, row.count) for row in reeds.army.card(tag).profiles] == [("Spear", 6), ("Harpoon", 1)]


def test_a_special_model_takes_the_place_of_a_plain_one_only_in_a_full_squad(reeds):
    tag = reeds.add("Waders")
    reeds.set(tag, "Drummer", True)
    assert reeds.army.card(tag).size == 6
    reeds.set(tag, "Drummer", False)
    reeds.set(tag, "Wader (", 10)
    reeds.set(tag, "Drummer", True)
    assert reeds.picks(tag) == ["9× Wader (Spear)", "Drummer"]
    reeds.set(tag, "Wader (", 10)
    assert "W1 Waders has 11 choices from “Band”; the limit is 10." in reeds.problems


def test_a_hidden_option_says_what_would_unlock_it_and_is_kept_when_it_hides_again(reeds):
    tag = reeds.add("Reeve")
    assert reeds.hints(tag) == ["Skates: Available with Frost in its force."]
    reeds.set("X1", "Time of year", "Frost")
    reeds.set(tag, "Skates", True)
    reeds.set("X1", "Time of year", "Flood")
    assert reeds.army.total == 70
    assert "R1 Reeve may not take Skates. Available with Frost in its force." in reeds.problems
    reeds.set(tag, "Skates", False)
    assert reeds.army.total == 60


def test_a_leader_is_attached_to_a_unit_that_its_rule_names(reeds):
    reeds.add("Reeve", "Old Heron", "Waders")
    assert list(reeds.control("R1", "Attached to").options.values()) == ["None", "W1 Waders"]
    reeds.set("R1", "Attached to", "W1")
    assert (facts(reeds, "R1"), facts(reeds, "W1")["Led by"]) == ({"Attached to": "W1 Waders"}, "R1 Reeve")
    reeds.roster = edits.remove(reeds.roster, ["W1"])
    assert facts(reeds, "R1") == {}


@pytest.mark.parametrize(("left_behind", "ties"), [([], {"Attached to": "W2 Waders"}), (["W1"], {})])
def test_a_pasted_leader_stays_only_with_a_unit_that_is_pasted_with_it(reeds, left_behind, ties):
    reeds.add("Reeve", "Waders")
    reeds.set("R1", "Attached to", "W1")
    reeds.roster = reeds.engine.adopt(reeds.roster, edits.remove(reeds.roster, ["X1", *left_behind]))
    assert (facts(reeds, "R1"), facts(reeds, "R2")) == ({"Attached to": "W1 Waders"}, ties)


def test_what_is_allowed_no_times_is_said_to_be_forbidden(build):
    army = build(d.unit("Ogre", d.at_most(0, "force")))
    assert army.engine.objection(army.army, army.offers()["Ogre"]) == "The army may not have Ogre."
    army.add("Ogre")
    assert army.problems == ["The army may not have Ogre."]


def test_shared_text_tells_choices_from_what_is_carried(reeds):
    reeds.add("Reeve")
    reeds.set("R1", "Arms", "Harpoon")
    lines = export_text(reeds.army, "txt").splitlines()
    assert [line.partition(":")[2] for line in lines if line.endswith("Flood")] == [" Flood"]
    assert [line.strip() for line in lines if line.startswith(" ")] == ["Carried: Harpoon"]


def test_a_copy_leaves_out_what_the_army_may_have_only_once(reeds):
    tag = reeds.add("Reeve")
    reeds.set(tag, "Warchief", True)
    reeds.set(tag, "Arms", "Harpoon")
    assert reeds.control(tag, "Warchief").individual
    reeds.roster = edits.append(reeds.roster, reeds.engine.copy_of(reeds.roster, tag), "R")
    assert (reeds.picks("R2"), reeds.problems) == (["Harpoon"], [])


def test_forces_are_added_named_copied_and_removed_with_their_units(reeds):
    reeds.add("Hunting Pack", "Eel")
    reeds.set("F2", "Name", "Night hunt")
    assert rows(reeds)[-4:] == [(1, "Night hunt", "", "45"), "Night hunt", (2, "Beasts", "", "30"), "Eel"]
    reeds.set("F2", "Duplicate")
    assert reeds.army.total == 90
    reeds.set("F2", "Remove")
    assert ([entry.tag for entry in reeds.roster.entries], reeds.army.total) == (["X1", "E2"], 45)


def test_allies_bring_a_force_of_their_own_and_units_move_between_forces(reeds):
    reeds.add("Waders", "Raid")
    reeds.roster = reeds.engine.move_to(reeds.roster, ["W1"], "F2/setup")
    reeds.set("", "Add allies", "Peat Lords")
    reeds.add("Baron")
    assert reeds.army.card("W1").group == "F2/troops"
    assert reeds.army.faction_totals == {"Marsh - Reed Folk": 40, "Peat Lords": 90}
    assert (0, "Warband 2", "Peat Lords", "90") in rows(reeds)


def test_each_cost_type_has_its_own_limit(build):
    army = build(
        d.unit("Newt", d.cost("1.5", "mud"), pts=5),
        rules=[d.named("costType", " Mud", id="mud"), d.named("costType", "pts")],
    )
    army.set("", "Limit in Mud", Decimal(2))
    army.add("Newt", "Newt")
    assert (army.army.total_text, army.problems) == ("10 pts", ["1 over the limit: 3 / 2 Mud."])


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_adds_up_and_survives_saving(reeds, seed):
    chance, engine = Random(seed), reeds.engine
    for _ in range(20):
        places = ["", *(each.tag for each in reeds.roster.entries), *(each.id for each in reeds.roster.forces)]
        changed = changed_at_random(reeds.controls(chance.choice(places)), chance) if chance.random() < 0.7 else None
        reeds.roster = changed or engine.add(reeds.roster, chance.choice(engine.catalogue(reeds.roster).offers).id)
        army = reeds.army
        assert sum(card.cost for card in army.cards) == army.total
        fresh = type(engine)(engine.game)
        assert fresh.catalogue(reeds.roster).offers == engine.catalogue(reeds.roster).offers
        assert fresh.resolve(read_roster(roster_bytes(army).decode(), "").roster) == army


def test_a_force_that_only_another_catalogue_can_fill_is_on_offer(build):
    for_hire = d.modify("set", "hidden", False, d.is_a("hirelings", "primary-catalogue"), d.is_a("faction", "parent"))
    host = d.force("Host", d.force("Free company", for_hire, d.cost(200), hidden=True))
    army = build(rules=[host], others=[d.catalogue("Hirelings", d.unit("Captain", d.at_least(1, "force")))])
    army.add("Free company (Hirelings)")
    assert (army.army.total, army.army.card("C1").banner.name, army.problems) == (200, "Hirelings", [])


def test_whole_units_inside_an_entry_get_cards_of_their_own_under_it(build):
    def body(name, wounds):
        return d.profile(name, "Model", M="5", Def="4", W=wounds)

    spears = d.unit("Spears", d.at_least(1), d.model("Spear", d.at_least(4), body("Spear", "1"), pts=5))
    army = build(d.upgrade("Thane", body("Thane", "3"), d.upgrade("Warband", d.at_least(1), spears), pts=50))
    army.add("Thane")
    assert rows(army) == [(0, "Host", "", "70"), (1, "Thane", "", "70"), "Thane", "Spears"]
    assert [(card.tag, card.unit_id, card.cost, card.track.total) for card in army.army.cards] == [
        ("T1", "thane", 50, 3),
        ("T1a", "spears", 20, 4),
    ]
