"""Leaders and other ties, by the data's associations."""

import gc
import weakref
from dataclasses import replace

import pytest

from builder.model import edits
from tests.engines.battlescribe import data_files as d


def body(name):
    return d.profile(name, "Unit", M="6", T="4", W="2", Sv="5+")


def leading(*tests, **attributes):
    usual = {"label": "Led by", "min": 0, "max": 1, "scope": "force", "childId": "unit", "action": "group"}
    return d.named("association", "Leading", *tests, **usual | attributes)


def stat(army, label):
    return {card.tag: card.stats[label] for card in army.army.cards}


def test_a_leader_and_its_unit_change_each_other_only_while_they_are_tied(build):
    shields = d.modify("set", "Sv", "4+", affects="self.entries.group.recursive.profiles.Unit")
    carry = d.modify("increment", "M", 1, affects="group.profiles.Unit")
    army = build(d.unit("Troops", body("Troops"), carry), d.model("Lord", body("Lord"), leading(), shields))
    army.add("Troops", "Troops", "Lord")
    assert (stat(army, "Sv"), stat(army, "M")["L1"]) == ({"T1": "5+", "T2": "5+", "L1": "4+"}, "6")
    army.set("L1", "Leading", "T2")
    assert (stat(army, "Sv"), stat(army, "M")["L1"]) == ({"T1": "5+", "T2": "4+", "L1": "4+"}, "7")
    assert [card.ties for card in army.army.cards] == [(), ("Led by L1 Lord",), ("Leading T2 Troops",)]


@pytest.mark.parametrize(("scope", "most", "errors"), [("root-entry", 1, 1), ("root-entry", 2, 0), ("force", 2, 0)])
def test_a_limit_across_ties_counts_each_unit_once_and_is_broken_once(build, scope, most, errors):
    def parts(name):
        limit = d.at_most(most, scope, "pts", id=f"{name}-limit", traverseAssociationGroup=True)
        return limit, d.upgrade(name, *d.exactly(1), pts=1)

    army = build(d.unit("Troops", *parts("Flag")), d.model("Lord", leading(), *parts("Ring")))
    army.add("Troops", "Lord")
    assert army.problems == []
    army.set("L1", "Leading", "T1")
    assert [each.severity for each in army.army.problems] == ["error"] * errors


def test_a_required_tie_has_a_control_even_with_one_candidate(build):
    army = build(d.unit("Troops"), d.model("Seer", leading(min=1)))
    army.add("Seer")
    assert army.hints("S1") == ["Leading: The army has no unit for it yet."]
    army.add("Troops")
    assert army.army.verdict == ("illegal", ("S1 Seer needs a unit under “Leading”.",))
    army.set("S1", "Leading", "T1")
    assert army.problems == []


def test_a_shared_association_is_reached_through_its_link(build):
    army = build(d.shared(leading()), d.unit("Troops"), d.unit("Lord", d.link("leading", tag="associationLink")))
    army.add("Troops", "Lord")
    assert list(army.control("L1", "Leading").options.values()) == ["None", "T1 Troops"]


def test_a_tie_that_is_no_longer_allowed_is_an_error_and_can_be_cut(build):
    mounted = d.when("atLeast", 1, "horse", "self", queryFromSelf=True)
    lord = d.model("Lord", d.upgrade("Horse", d.at_most(1)), leading(d.is_a("riders"), mounted))
    army = build(d.unit("Troops"), d.unit("Riders"), lord)
    army.add("Troops", "Riders", "Lord")
    army.set("L1", "Horse", True)
    assert list(army.control("L1", "Leading").options.values()) == ["None", "R1 Riders"]
    army.set("L1", "Leading", "R1")
    army.set("L1", "Horse", False)
    assert army.army.verdict == ("illegal", ("L1 Lord may not have R1 Riders under “Leading”.",))
    army.set("L1", "Leading", "None")
    assert army.problems == []


def test_too_many_ties_are_an_error(build):
    generous, strict = (build(d.unit("Troops"), d.model("Lord", leading(max=most))) for most in (2, 1))
    generous.add("Troops", "Troops", "Lord")
    for tag in ("T1", "T2"):
        generous.set("L1", tag, True)
    strict.roster = generous.roster
    assert (generous.problems, strict.problems) == ([], ["L1 Lord has 2 under “Leading”; the limit is 1."])
    strict.set("L1", "T1", False)
    assert strict.problems == []


def test_a_unit_takes_only_so_many_leaders_of_a_kind(build):
    with_a_bard = d.modify("set", "max", 2, d.when("atLeast", 1, "bard", "self", "associations"))
    troops = d.unit("Troops", d.at_most(1, "self", "associations", childId="leader"), with_a_bard)
    leaders = [d.model(name, d.tagged("leader"), leading()) for name in ("Lord", "Bard")]
    army = build(troops, *leaders, rules=[d.category("Leader")])
    army.add("Troops", "Lord", "Lord", "Bard")
    for tag in ("L1", "L2"):
        army.set(tag, "Leading", "T1")
    (problem,) = army.army.problems
    assert (problem.severity, problem.tag, "2 × Leader" in problem.message) == ("error", "T1", True)
    army.roster = edits.remove(army.roster, ["L2"])
    army.set("B1", "Leading", "T1")
    assert army.problems == []


def test_several_leaders_that_only_a_rules_text_ties_to_one_unit_are_unconfirmed(build):
    joins = d.rule("Leader", "This model can be attached to the following units: Troops")
    army = build(d.unit("Troops"), d.model("Captain", joins))
    army.add("Troops", "Captain", "Captain", "Captain")
    army.set("C1", "Attached to", "T1")
    assert army.army.verdict.value == "legal"
    for tag in ("C2", "C3"):
        army.set(tag, "Attached to", "T1")
    assert army.army.verdict == ("unconfirmed", ("T1 Troops has 3 leaders. Check in their rules that it may.",))


def test_an_association_with_logic_of_its_own_is_unconfirmed_once_it_is_used(build):
    army = build(d.unit("Troops"), d.model("Lord", leading(d.modify("set", "hidden", True, d.has("troops")))))
    army.add("Troops", "Lord")
    assert army.army.verdict.value == "legal"
    army.set("L1", "Leading", "T1")
    assert army.army.verdict.value == "unconfirmed"


def test_a_vast_group_of_tied_units_is_unconfirmed(build):
    army = build(d.unit("Troops"), d.model("Lord", leading()))
    army.add("Troops", "Lord")
    army.set("L1", "Leading", "T1")
    troops, lord = army.roster.entries
    army.roster = replace(army.roster, entries=(troops, *(replace(lord, tag=f"L{n}") for n in range(1, 60))))
    assert army.army.verdict.value == "unconfirmed"


def test_a_game_is_let_go_with_its_engine(build):
    army = build(d.unit("Troops", body("Troops")))
    army.add("Troops")
    assert army.army.cards[0].stats
    game = weakref.ref(army.engine.game)
    del army
    gc.collect()
    assert game() is None
