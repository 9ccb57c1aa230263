from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.edits import change
from builder.model.errors import SortieError
from builder.play.combat.mechanic import Clash
from builder.play.dice import Dice, DieNeeded
from builder.play.table import moves, rolls, status
from builder.play.table.battle import Piece
from builder.workflows.table.battle_file import BATTLE_FILE, battle_bytes
from tests.armies import army_of, roster_of, shipped


def equipped(game_id, unit_ids, *choices):
    """The first entry takes the choices."""
    game = shipped(game_id)
    roster = roster_of(game, *unit_ids)
    return resolve(change(roster, roster.entries[0].tag, choices=choices), game)


def after(battle, move, *arguments):
    return moves.take(battle, move(battle, *arguments))


def badges(battle, piece):
    return [badge.text for badge in status.badges(battle, piece)]


def attack(battle, attacker, target, name, faces, situations=(), **more):
    card = battle.card(attacker)
    way = next(each for each in status.mechanic(battle, attacker).attacks(card) if each.name.startswith(name))
    clash = Clash(card, battle.card(target), way, situations, target_lost=battle.condition(target).lost, **more)
    return after(battle, rolls.attack, attacker, target, clash, Dice(faces))


@pytest.fixture
def squads():
    gear = Choice("commander", "company-commander"), Choice("support", "flamer")
    battle = moves.begin(equipped("sci-fight", ["ork/squad"] * 2, *gear), army_of("sci-fight", "slann/squad"))
    return battle, *battle.pieces(0), *battle.pieces(1)


def test_an_attack_shows_its_working_and_removes_the_target():
    battle = moves.begin(army_of("starcraft", "terran/goliath-combat-walker"), army_of("starcraft", "terran/marine"))
    goliath, marine = battle.pieces(0)[0], battle.pieces(1)[0]
    with pytest.raises(DieNeeded, match=r"save against Hellfire Missile needs 11\+"):
        attack(battle, goliath, marine, "Anti", [6, 7])
    battle = attack(battle, goliath, marine, "Anti", [6, 7, 10])
    assert battle.steps[-1].working[:3] == (
        "Attack 1: rolls 6+8 = 14 against 15, a miss.",
        "Hellfire Missile: rolls 7+8 = 15 against 15, a hit; a save of 10 fails (11+), 40 damage.",
        "M1 Marine is removed.",
    )
    assert battle.condition(goliath).acted
    assert status.result(battle) == "Victory for Terran army 1"
    assert status.standing_text(battle, 1) == "0 of 20 points standing"


def test_a_friend_can_save_against_a_burst():
    battle = moves.begin(army_of("starcraft", "zerg/hydralisk", "zerg/queen"), army_of("starcraft", "terran/marine"))
    queen = battle.pieces(0)[1]
    ((card, spines),) = rolls.threats(battle, queen)
    clash = Clash(card, battle.card(queen), spines)
    assert [status.left(after(battle, rolls.save, queen, clash, Dice([n])), queen) for n in (10, 11)] == [80, 110]


def test_soldiers_fall_in_the_books_order_and_a_healer_works_once_a_turn():
    gear = Choice("leader"), Choice("medium", name="Plasma")
    ours = equipped("starmarines", ["starmarines/trooper", "any/healer"], *gear)
    battle, base = moves.begin(ours, army_of("starmarines", "swarm/dragon")), Piece(0, ours.cards[0].tag)
    seen = [status.attacks_text(battle, base)]
    for _ in range(3):
        battle = after(battle, moves.lose, base, 1)
        seen.append(status.attacks_text(battle, base))
    assert seen == [
        "1× Plasma · 2× Ranged (4) 2-2 · 1× Close 2-3",
        "1× Plasma · 1× Ranged (4) 2-2 · 1× Close 2-3",
        "1× Plasma · 1× Ranged (4) 2-2",
        "1× Ranged (4) 2-2",
    ]
    assert badges(battle, base) == ["Marker 1"]
    assert moves.why_no_healing(after(battle, moves.lose, base, 1), base) == "Nobody is left to heal."
    battle = after(battle, moves.heal, base)
    with pytest.raises(SortieError, match="No healer is free"):
        moves.heal(battle, base)
    assert status.left(after(after(battle, moves.end_turn), moves.heal, base), base) == 3


def test_morale_is_due_past_half_and_again_each_turn(squads):
    battle, _, _, slann = squads
    assert badges(after(battle, moves.lose, slann, 3), slann) == []
    battle = after(after(battle, moves.lose, slann, 3), moves.set_leader_lost, slann, True)
    assert badges(battle, slann) == ["Morale due: 5+", "Leader lost"]
    battle = after(battle, rolls.morale_roll, slann, ["Leader lost"], Dice([4]))
    assert badges(battle, slann) == ["Broken", "Leader lost"]
    with pytest.raises(SortieError, match="cannot attack"):
        rolls.most_firers(battle, slann)
    battle = after(battle, moves.end_turn)
    assert status.awaiting_morale(battle) == [slann]
    assert rolls.morale_roll(battle, slann, ["Leader lost"], Dice([5])).title.endswith("rallies")


def test_a_commander_steadies_his_own_squad_while_he_lives(squads):
    battle, led, other, _ = squads
    battle = after(after(battle, moves.lose, led, 6), moves.lose, other, 6)
    assert (badges(battle, led), badges(battle, other)) == (["Morale due: 2+"], ["Morale due: 4+"])
    assert status.commanders(after(battle, moves.set_leader_lost, led, True), 0) == []


def test_an_area_weapon_pins_until_the_end_of_the_targets_own_turn(squads):
    battle, ork, _, slann = squads
    battle = attack(battle, ork, slann, "Flamer", [3, 6, 1, 2, 1, 1], ["Target is the leader"], caught=2)
    assert (status.left(battle, slann), badges(battle, slann)) == (6, ["Pinned", "Leader lost"])
    battle = after(battle, moves.end_turn)
    assert "Pinned" in status.known_situations(battle, slann)
    battle = after(battle, moves.end_turn)
    assert (battle.round, battle.turn, battle.condition(slann).pinned) == (2, 0, False)


def test_hand_to_hand_can_cost_both_sides(squads):
    battle, ork, _, slann = squads
    battle = attack(battle, ork, slann, "Hand", [6, 1, 2, 5, 3, 3], firers=3)
    assert (status.left(battle, ork), status.left(battle, slann)) == (9, 6)


def test_scatter_rolls_a_die_for_each_part_of_the_flight(squads):
    mechanic = status.mechanic(*squads[:2])
    assert rolls.scatter(mechanic, 12, Dice([4, 11])).title == "The shot scatters 4\" towards 11 o'clock"
    assert rolls.scatter(mechanic, 25, Dice([4, 1, 2, 3])).title == "The shot scatters 7\" towards 3 o'clock"
    with pytest.raises(SortieError, match="die 1 is a d6, which cannot show 7"):
        rolls.scatter(mechanic, 12, Dice([7, 1]))


def test_a_broken_procedure_falls_back_to_keeping_the_track():
    army = army_of("sci-fight", "ork/squad")
    army = replace(army, procedure=replace(army.procedure, values={"morale": "often"}))
    battle, ork = moves.begin(army, army), Piece(0, army.cards[0].tag)
    battle = after(battle, moves.lose, ork, 8)
    assert (status.left(battle, ork), badges(battle, ork)) == (2, [])


@given(st.integers(0, 10**6))
def test_any_game_survives_saving_and_undoes_to_its_start(seed):
    chance = Random(seed)
    battle = start = moves.begin(army_of("sci-fight", "ork/squad"), army_of("sci-fight", "borg/squad"))
    pieces = battle.pieces(0) + battle.pieces(1)
    for _ in range(12):
        piece, amount = chance.choice(pieces), chance.randint(1, 6)
        move = chance.choice([(moves.lose, piece, amount), (moves.restore, piece, amount), (moves.end_turn,)])
        battle = after(battle, *move)
        assert 0 <= battle.condition(piece).lost <= battle.card(piece).size
    battle = moves.undo(battle)
    assert BATTLE_FILE.from_text(battle_bytes(battle, "").decode(), "") == battle
    assert moves.undo(moves.redo(battle)) == battle
    for _ in range(20):
        battle = moves.undo(battle)
    assert [battle.condition(piece) for piece in pieces] == [start.condition(piece) for piece in pieces]
