"""Quotas, met and broken, and what counts towards them."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe.building import changed_at_random


def quotas(army):
    return {quota.name: quota for budget in army.engine.budgets(army.army) for quota in budget.quotas}


def names(army, offer_ids):
    return sorted(name for name, offer in army.offers().items() if offer.id in offer_ids)


def test_a_share_is_given_before_it_is_broken_with_the_offers_that_count(build):
    core = d.tagged("core", d.at_least(25, "roster", "limit::pts", deep=True, percentValue=True))
    rules = [d.category("Core"), d.category("Rare"), d.force("Host", core, d.tagged("rare", d.at_most(2)))]
    army = build(d.unit("Mob", d.role("core"), pts=133), d.unit("Gun", d.role("rare"), pts=90), rules=rules)
    army.roster = replace(army.roster, limit=Decimal(1000))
    tags = army.add("Mob"), army.add("Mob")
    assert {name: quota.tally for name, quota in quotas(army).items()} == {
        "Core": "266 of at least 250",
        "Rare": "0 of up to 2",
    }
    counted = army.engine.counted(army.roster, quotas(army)["Core"])
    assert (counted.entries, names(army, counted.offers)) == (tags, ["Mob"])


def test_an_entrys_budget_is_tallied_and_once_broken_leads_to_the_controls_that_spend_it(build):
    items = [d.upgrade(name, d.at_most(1), pts=pts) for name, pts in (("Axe", 75), ("Ring", 30))]
    army = build(d.unit("Lord", d.group("Magic items", d.at_most(100, "parent", "pts"), *items), d.upgrade("Hat")))
    tag = army.add("Lord")
    for tally, item in (("0 of 100", "Axe"), ("75 of 100", "Ring")):
        assert f"Magic items ({tally} pts)" in [control.caption for control in army.engine.form(army.roster, tag)]
        army.set(tag, item, True)
    [problem] = army.army.problems
    options = army.engine.counted(army.roster, problem.quota).options
    assert (problem.quota.tag, problem.quota.room, [option.taken for option in options]) == (tag, -5, [1, 1])
    [tick] = options[0].fields_in(army.engine.form(army.roster, tag))
    assert army.engine.resolve(tick.change(False)).problems == ()


def test_a_missing_option_names_the_offers_that_bear_it_and_then_mends_itself(reeds):
    def chief():
        quota = next(each.quota for each in reeds.army.problems if each.quota.name == "Chief")
        return reeds.engine.counted(reeds.roster, quota)

    assert (chief().offers, chief().options) == (frozenset(), ())
    tag = reeds.add(names(reeds, chief().bearers)[0])
    [option] = chief().options
    [tick] = option.fields_in(reeds.engine.form(reeds.roster, tag))
    reeds.roster = tick.change(True)
    assert reeds.problems == []


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_exceeded_names_the_entries_that_count(reeds, seed):
    chance, engine = Random(seed), reeds.engine
    for _ in range(12):
        tag = reeds.add(chance.choice([name for name, offer in reeds.offers().items() if offer.unit]))
        reeds.roster = changed_at_random(engine.form(reeds.roster, tag), chance) or reeds.roster
    exceeded = [each.quota for each in reeds.army.problems if each.quota and each.quota.exceeded]
    assert exceeded
    assert all(engine.counted(reeds.roster, quota).entries for quota in exceeded)
