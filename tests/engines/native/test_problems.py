from dataclasses import replace
from decimal import Decimal

import pytest

from builder.engines.native import edits
from builder.engines.native.items import Gear
from builder.engines.native.reading.drift import carry_over
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.edits import change, duplicate
from builder.model.values import Change
from tests.armies import army_of, roster_of, shipped

QUEENS = ("zerg/queen", "zerg/queen")
MIXED = ("terran/marine", "terran/marine", "protoss/zealot")
SEASONED = Choice("quality", "seasoned", roll=4)
HEAVY_LASER = Choice("support", "heavy-laser")


def said(army):
    return [f"{problem.severity} {problem.message}" for problem in army.problems]


def with_choices(game_id, unit, *choices, **fields):
    game = shipped(game_id)
    roster = roster_of(game, unit)
    return resolve(change(roster, roster.entries[0].tag, choices=choices, **fields), game)


@pytest.mark.parametrize(
    ("limit", "leeway", "expected"),
    [
        (104, 0, []),
        (None, 0, []),
        (100, 0, ["error 4 over the limit: 104 / 100 points."]),
        (100, 3, ["error 4 over the limit: 104 / 100 points, with a leeway of only 3."]),
        (100, 4, ["warning 4 over the limit: 104 / 100 points, within the agreed leeway of 4."]),
    ],
)
def test_limit_and_leeway(limit, leeway, expected):
    assert said(army_of("starcraft", *QUEENS, limit=limit and Decimal(limit), leeway=Decimal(leeway))) == expected


def test_mixing_factions_needs_allies():
    (problem,) = army_of("starcraft", *MIXED).problems
    assert (problem.severity, problem.tag) == ("error", "Z1")
    allied = army_of("starcraft", *MIXED, allies=True)
    assert (allied.problems, allied.faction_totals) == ((), {"Terran": 40, "Protoss": 21})
    assert army_of("starcraft", *MIXED, faction="").banner.name == "Terran"


def test_what_fits_counts_the_leeway():
    game = shipped("starcraft")
    for leeway, expected in ((0, False), (4, True)):
        roster = roster_of(game, "zerg/queen", leeway=Decimal(leeway))
        assert resolve(roster, game).has_room_for(game.units["zerg/queen"].cost) is expected


def test_a_missing_price_makes_the_total_a_minimum():
    army = with_choices("starmarines", "starmarines/trooper", Choice("medium", name="Laser"))
    assert (army.total_text, army.legal) == ("at least 20 / 100 points", True)
    assert said(army) == ["warning T1 Trooper: no price for Laser, so the total is a minimum."]
    priced = with_choices("starmarines", "starmarines/trooper", Choice("medium", name="Laser", price=Decimal("2.5")))
    assert (priced.total_text, priced.problems) == ("22.5 / 100 points", ())


def test_robots_need_a_weapon_and_individuals_a_price():
    assert army_of("starmarines", "nkakk-robots/pistolc").total_text == "at least 12 / 100 points"
    assert not army_of("starmarines", "any/hero").total_known
    hero = with_choices("starmarines", "any/hero", price=Decimal(9), stats={"Move": "3"})
    assert (hero.total_text, hero.cards[0].stats["Move"], hero.cards[0].stats["Armor"]) == ("9 / 100 points", "3", "?")


def test_cost_can_be_paid_once_for_each_base():
    assert army_of("starmarines", "colonial-militia/trooper").total == 16
    assert army_of("starmarines", "colonial-militia/trooper", cost_per_entry=True).total == 4


def test_a_limit_in_squads_or_figures_shows_no_points():
    squads = army_of("sci-fight", "ork/squad", "ork/squad", measure="entries", limit=Decimal(1))
    assert (squads.total_text, squads.priced, squads.legal) == ("2 / 1 squads", False, False)
    assert army_of("sci-fight", "ork/squad", "ork/squad", measure="models").totals == {"figures": 20}
    assert army_of("sci-fight", "ork/squad").total_text == "14 / 100 points (unofficial)"


@pytest.mark.parametrize(
    ("choices", "severity", "words"),
    [
        ([HEAVY_LASER], "warning", "quality is not rolled yet"),
        ([SEASONED], "warning", "0 taken, typically 1 to 2"),
        ([SEASONED, replace(HEAVY_LASER, count=3)], "warning", "3 taken, typically 1 to 2"),
        ([SEASONED, replace(HEAVY_LASER, count=11)], "error", "11 weapons to carry, but only 10 figures"),
        ([Choice("quality", "hero"), HEAVY_LASER], "warning", "no roll gives Hero"),
        ([Choice("quality", "veteran", roll=1), HEAVY_LASER], "error", "a roll of 1 does not give Veteran"),
        ([SEASONED, Choice("support", "missile-launcher")], "warning", "Missile Launcher needs"),
        ([SEASONED, HEAVY_LASER, Choice("grenades", "smoke", 2)], "error", "each may be taken once"),
        (
            [SEASONED, HEAVY_LASER, Choice("weapon", "bolter"), Choice("weapon", "webber")],
            "error",
            "2 choices from “Standard weapon”; the limit is 1",
        ),
        ([SEASONED, HEAVY_LASER, Choice("weapon", "death-ray")], "error", "death-ray is not one of its options"),
    ],
)
def test_slot_problems_name_their_entry(choices, severity, words):
    assert with_choices("sci-fight", "imperial-guard/squad", SEASONED, HEAVY_LASER).problems == ()
    problems = with_choices("sci-fight", "imperial-guard/squad", *choices).problems
    assert (severity, "G1") in [(problem.severity, problem.tag) for problem in problems if words in problem.message]


def test_one_company_commander():
    game = shipped("sci-fight")
    roster = edits.choose(roster_of(game, "eldar/squad"), "E1", "commander", [Choice("commander", "company-commander")])
    assert resolve(roster, game).legal
    assert (
        said(resolve(duplicate(roster, ["E1"]), game))[0] == "error The army has 2 × Company commander; the limit is 1."
    )


def test_a_resized_squad_is_priced_in_proportion_and_shares_out_its_weapons():
    card = with_choices("sci-fight", "imperial-guard/squad", SEASONED, HEAVY_LASER, size=5).cards[0]
    assert (card.cost, card.track.total, card.stats["Figures"], card.stats["Martial"]) == (11, 5, "5", "+1")
    assert [(row.count, row.name) for row in card.profiles] == [(4, "Laser Rifle"), (1, "Heavy Laser")]


def test_a_weapon_priced_by_a_house_rule_is_marked_and_a_saved_army_follows_its_price():
    book = shipped("starmarines")
    laser = Gear("Laser", "laser", cost=Decimal(7), house_rules=(Change("added", "", "by the player"),))
    slots = book.slots | {"medium": replace(book.slots["medium"], options=("laser",))}
    game = replace(book, weapons={"laser": laser}, slots=slots)

    def army(price):
        choice = Choice("medium", name="laser", price=Decimal(price))
        return resolve(edits.choose(roster_of(game, "starmarines/trooper"), "T1", "medium", [choice]), game)

    assert (list(map(str, army(7).cards[0].house_rules)), said(army(7))) == (["Laser added by the player"], [])
    assert said(army(6)) == ["warning T1 Trooper: Laser now costs 7; choose it again to pay that."]
    assert army(6).verdict.value == "unconfirmed"
    assert resolve(carry_over(army(6).roster, army(6), game), game) == army(7)
    assert carry_over(army(5).roster, army(6), game) == army(5).roster


def test_what_has_left_the_data_is_an_error_and_a_missing_price_is_unchecked():
    game = shipped("starcraft")
    gone = resolve(change(roster_of(game, "terran/marine"), "M1", unit="terran/medic"), game)
    assert (gone.verdict[0], "no longer in the data" in gone.problems[0].message) == ("illegal", True)
    unpriced = with_choices("starmarines", "starmarines/trooper", Choice("medium", name="Laser"))
    assert unpriced.verdict == ("unconfirmed", ("T1 Trooper: no price for Laser, so the total is a minimum.",))
