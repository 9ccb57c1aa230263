from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.clashes import find_unit, pose
from builder.engines.native.resolve import one_of_each
from builder.model.card import Track
from builder.model.errors import SortieError
from builder.play.combat.matchup import matchup
from builder.play.combat.mechanic import Chance, Clash
from builder.play.combat.mechanics import mechanic_of
from builder.play.combat.report import full_odds
from builder.play.dice import Dice, mean, percent
from tests.armies import army_of, shipped
from tests.play.combat.enumeration import capped, every_outcome


def clash_of(game_id, attacker, target, with_=(), target_with=(), **more):
    game = shipped(game_id)
    mechanic = mechanic_of(game.procedure)
    units = find_unit(game, attacker), find_unit(game, target)
    return mechanic, replace(pose(game, mechanic, *units, with_, target_with), **more)


def rolled_losses(mechanic, clash):
    return every_outcome(lambda dice: mechanic.roll(clash, dice), lambda outcome: outcome.target.loss)


@pytest.mark.parametrize(
    ("attacker", "target", "with_", "hit", "damage", "kill"),
    [
        ("Marine", "Zergling", [], "0.65", "13", "0.4225"),
        ("Dark Templar", "Zergling", [], "0.85", "25.5", "0.85"),
        ("Dark Templar", "Firebat", [], "0.75", "15", "0"),
        ("Goliath", "Ultralisk", [], "0.65", "32.5", "0"),
        ("Goliath", "Marine", [], "0.7", "35", "0.595"),
        ("Marine", "Zergling", ["cover"], "0.45", "9", "0.2025"),
        ("Marine", "Zergling", ["cover", "high ground"], "0.55", "11", "0.3025"),
        ("Marine", "Zergling", ["cover", "melee"], "0.65", "13", "0.4225"),
        ("Marine", "Ghost", ["cover"], "0.25", "5", "0"),
        ("Drone", "Ghost", ["cover", "high ground"], "0.6", "6", "0"),
        ("Zealot", "Drone", ["still"], "0.7", "14", "0.49"),
        ("Vulture", "Ultralisk", ["still"], "0.65", "39", "0"),
        ("Queen", "Siege Tank", ["still"], "0.55", "44", "0"),
        ("Siege Tank", "Drone", [], "1", "30", "1"),
        ("Ghost", "Zergling", [], "0.7", "14", "0.7"),
        ("Hydralisk", "Firebat", ["Spine Projectiles", "cover"], "1", "15", "0.5"),
        ("Hydralisk", "Firebat", [], "0.85", "17", "0"),
    ],
)
def test_starcraft_odds_worked_by_hand(attacker, target, with_, hit, damage, kill):
    mechanic, clash = clash_of("starcraft", attacker, target, with_)
    odds = mechanic.odds(clash)
    assert (odds.hit, odds.damage, odds.kill) == (Fraction(hit), Fraction(damage), Fraction(kill))


@pytest.mark.parametrize(
    ("target", "with_", "target_with", "kill"),
    [
        ("Imperial Guard", ["Bolter", "Seasoned"], [], "4/9"),
        ("Space Marine", ["Bolter", "Seasoned"], [], "2/9"),
        ("Borg", ["Bolter"], [], "1/9"),
        ("Borg", ["Shotgun"], [], "0"),
        ("Ork", ["Heavy Bolter", "no armor"], [], "2/3"),
        ("Ork", ["Veteran"], [], "5/9"),
        ("Ork", ["Hero", "leader", "hard cover", "long range"], [], "5/9"),
        ("Ork", ["soft cover", "hard cover", "smoke"], [], "2/9"),
        ("Ork", ["hard cover", "long range", "pinned"], [], "0"),
        ("Ork", ["Laser Rifle", "Inside an EMP"], [], "2/9"),
        ("Ork", ["Bolter", "Inside an EMP"], [], "4/9"),
        ("Ork", ["Flamer"], [], "65/81"),
        ("Ork", ["Artillery", "long range"], [], "665/729"),
        ("Ork", ["Fragmentation"], [], "2/9"),
        ("Ork", ["Grenade Launcher", "Fragmentation", "soft cover"], [], "4/27"),
        ("Ork", ["Fragmentation Missile"], [], "25/54"),
        ("Ork", ["Gas"], ["Recruit"], "2/3"),
        ("Borg", ["Gas"], ["Elite"], "1/3"),
        ("Ork", ["Gas", "protected"], [], "0"),
        ("Ork", ["Vortex"], ["Veteran"], "2/3"),
        ("Ork", ["Hallucinogenic Gas"], [], "0"),
        ("Ork", ["hand to hand"], [], "5/12"),
        ("Ork", ["Sword", "Hand gun", "Seasoned"], ["Elite"], "7/12"),
        ("Ork", ["HTH", "Company commander"], [], "5/12"),
        ("Ork", ["HTH", "Company commander", "leader"], [], "7/12"),
    ],
)
def test_sci_fight_odds_worked_by_hand(target, with_, target_with, kill):
    mechanic, clash = clash_of("sci-fight", "Space Marine", target, with_, target_with)
    assert mechanic.odds(clash).kill == Fraction(kill)


@pytest.mark.parametrize(("with_", "holds"), [([], "1/2"), (["leader lost"], "1/3"), (["near commander"], "5/6")])
def test_morale(with_, holds):
    odds = full_odds(*clash_of("sci-fight", "Ork", "Slann", with_))
    assert odds.other_chances[Chance.MORALE_HOLDS] == Fraction(holds)
    assert "lost 4 of 7" in odds.working[-1]


def test_every_starcraft_attack_agrees_with_all_the_dice():
    army = one_of_each(shipped("starcraft"))
    mechanic, chance = mechanic_of(army.procedure), Random(1)
    for attacker in army.cards:
        for attack in mechanic.attacks(attacker):
            situations = chance.sample(["Cover", "High ground", "Melee"], chance.randint(0, 2))
            clash = Clash(attacker, chance.choice(army.cards), attack, situations)
            rolled, odds = rolled_losses(mechanic, clash), mechanic.odds(clash)
            assert (capped(rolled, clash.target_left), mean(rolled)) == (odds.losses, odds.damage), attacker.name


def test_three_attacks_on_a_wounded_target_agree_with_all_the_dice():
    mechanic, clash = clash_of("starcraft", "Vulture", "Ultralisk", ["still"], target_lost=80)
    kills = sum(sum(face + 8 >= 16 for face in faces) >= 2 for faces in product(range(1, 21), repeat=3))
    assert mechanic.odds(clash).kill == Fraction(kills, 8000) == capped(rolled_losses(mechanic, clash), 40)[40]


@pytest.mark.parametrize(
    ("with_", "firers", "caught"),
    [
        (["Bolter", "leader", "soft cover"], 2, 1),
        (["Flamer", "Veteran"], 1, 1),
        (["Shotgun"], 1, 2),
        (["Artillery", "no armor"], 1, 1),
        (["Grenade Launcher", "Fragmentation"], 1, 2),
        (["Grenade Launcher", "Gas", "hard cover"], 2, 1),
        (["Grenade Launcher", "Vortex"], 1, 2),
        (["Smoke Missile"], 1, 1),
        (["Fragmentation Missile", "long range"], 1, 1),
        (["Hallucinogenic Gas"], 1, 1),
        (["Knife", "Company commander", "leader"], 2, 1),
    ],
)
def test_sci_fight_attacks_agree_with_all_the_dice(with_, firers, caught):
    mechanic, clash = clash_of("sci-fight", "Ork", "Slann", with_, ["Veteran"], firers=firers, caught=caught)
    clash = replace(clash, target_lost=4)
    assert capped(rolled_losses(mechanic, clash), 3) == mechanic.odds(clash).losses


def test_several_launchers_on_a_crowd_agree_with_all_the_dice():
    mechanic, clash = clash_of("sci-fight", "Ork", "Slann", ["Grenade Launcher", "Vortex"], firers=3, caught=3)
    assert capped(rolled_losses(mechanic, clash), 7) == mechanic.odds(clash).losses


def test_the_grid_groups_twins_and_fires_whole_squads():
    marines = army_of("sci-fight", "space-marine/squad", "space-marine/squad")
    grid = matchup(marines, army_of("sci-fight", "imperial-guard/squad"))
    assert [(kind.name, len(kind.tags)) for kind in grid.attackers] == [("Space Marine", 2)]
    assert (grid.cells[0][0].loss, grid.cells[0][0].kill) == (Fraction(40, 9), Fraction(4, 9) ** 10)


def test_a_cell_with_an_unknown_stat_says_why_and_the_rest_stand():
    ours = army_of("starcraft", "terran/marine", "terran/ghost")
    odd = replace(ours.cards[1], stats=ours.cards[1].stats | {"ATK": "d6"})
    grid = matchup(replace(ours, cards=(ours.cards[0], odd)), army_of("starcraft", "zerg/zergling"))
    assert [row[0].headline for row in grid.cells] == ["13", "?"]
    assert "Ghost has 'd6' for ATK" in grid.cells[1][0].unknown


def test_armies_of_different_games_are_refused():
    with pytest.raises(SortieError, match="is an army for Sci-Fight, not for Starcraft"):
        matchup(army_of("starcraft", "zerg/drone"), army_of("sci-fight", "ork/squad"))


def test_a_percentage_never_hides_a_small_chance():
    assert [percent(Fraction(n, 10000)) for n in (0, 1, 4225, 9999, 10000)] == [
        "0%",
        "<0.1%",
        "42.3%",
        ">99.9%",
        "100%",
    ]


@given(st.integers(0, 10**6))
def test_nonsense_in_the_data_gives_odds_or_a_message(seed):
    chance = Random(seed)

    def spoiled(values):
        nonsense = ["", "?", "0", "-3", "999999999", "99999", "true", "19D6", "x=y"]
        kept = {key: value for key, value in values.items() if chance.random() > 0.03}
        return {key: chance.choice(nonsense) if chance.random() < 0.1 else value for key, value in kept.items()}

    for arguments in (
        ("starcraft", chance.choice(["Goliath", "Hydralisk", "Queen"]), "Ghost", ["cover", "still"]),
        ("sci-fight", "Ork", "Borg", [chance.choice(["Gas Missile", "Flamer", "Sword"]), "leader", "pinned"]),
    ):
        mechanic, clash = clash_of(*arguments)
        book = mechanic.procedure
        situations = {name: spoiled(effects) for name, effects in book.situations.items()}
        mechanic = mechanic_of(
            replace(book, values=spoiled(book.values), stats=spoiled(book.stats), situations=situations)
        )
        profiles = [
            replace(each, stats=spoiled(each.stats), effects=spoiled(each.effects)) for each in clash.attacker.profiles
        ]
        attacker = replace(clash.attacker, stats=spoiled(clash.attacker.stats), profiles=tuple(profiles))
        target = replace(clash.target, stats=spoiled(clash.target.stats), track=Track("HP", chance.choice([1, 10**9])))
        for attack in mechanic.attacks(attacker):
            with suppress(SortieError):
                spoilt = Clash(attacker, target, attack, clash.situations, attack.carriers)
                assert sum(full_odds(mechanic, spoilt).losses.values()) == 1
                assert mechanic.roll(spoilt, Dice(chance=chance)).target.loss >= 0
