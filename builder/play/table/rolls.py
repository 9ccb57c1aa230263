"""The moves that need dice. Each can be tried again and again, as the player supplies more of them."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from builder.model.card import Card
from builder.model.errors import SortieError
from builder.play.combat import morale
from builder.play.combat.mechanic import LARGEST_DIE, Attack, Clash, Harm, Mechanic
from builder.play.combat.mechanics import same_game
from builder.play.dice import Dice, faces_text
from builder.play.table import moves, status
from builder.play.table.battle import Battle, Piece, Step

LONGEST_FLIGHT = 240

_BROKEN = "It cannot move or fire until it passes."


def can_attack(battle: Battle, piece: Piece) -> bool:
    """Whether the program can roll this game's attacks at all."""
    return status.mechanic(battle, piece).has_odds and same_game(*battle.armies)


def most_firers(battle: Battle, piece: Piece) -> int:
    """How many of a unit can fire. Of a broken squad, only the leader can still act."""
    condition = battle.condition(piece)
    if condition.broken and condition.leader_lost:
        raise SortieError(f"{status.name(battle, piece)} is broken and has no leader, so it cannot attack")
    return 1 if condition.broken else status.models_left(battle, piece)


def attack(battle: Battle, attacker: Piece, target: Piece, clash: Clash, dice: Dice) -> Step:
    outcome = status.mechanic(battle, attacker).roll(clash, dice)
    setting = [f"With: {', '.join(clash.situations)}."] if clash.situations else []
    heading = f"{status.name(battle, attacker)} attacks with {clash.attack.name}"
    acted = replace(battle.condition(attacker), acted=True)
    step = Step(heading, (*setting, *outcome.working), {attacker.key: acted})
    step = _then_harm(battle, step, target, outcome.target)
    return _then_harm(battle, step, attacker, outcome.attacker) if outcome.attacker.loss else step


def threats(battle: Battle, piece: Piece) -> list[tuple[Card, Attack]]:
    """Each weapon on the table that calls for a save, the enemy's first, with a unit that carries it."""
    mechanic, found = status.mechanic(battle, piece), dict[str, tuple[Card, Attack]]()
    for side in (1 - piece.side, piece.side):
        for card in battle.armies[side].cards:
            for weapon in mechanic.saved_against(card):
                found.setdefault(weapon.name, (card, weapon))
    return list(found.values())


def save(battle: Battle, piece: Piece, clash: Clash, dice: Dice) -> Step:
    outcome = status.mechanic(battle, piece).roll_saves(clash, dice)
    heading = f"{status.name(battle, piece)} saves against {clash.attack.name}"
    return _then_harm(battle, Step(heading, outcome.working), piece, outcome.target)


def morale_roll(battle: Battle, piece: Piece, situations: Collection[str], dice: Dice) -> Step:
    mechanic, before = status.mechanic(battle, piece), battle.condition(piece)
    test = morale.morale_test(mechanic, situations)
    face = dice.roll(mechanic.die, f"Morale {test.text}")
    broken = face < test.needed
    name = status.name(battle, piece)
    if before.broken:
        title = f"{name} stays broken" if broken else f"{name} rallies"
    else:
        title = f"{name} breaks" if broken else f"{name} holds"
    working = [f"Morale {test.text}: rolls {face}."]
    if broken:
        working.append(_BROKEN if before.leader_lost else f"{_BROKEN} Its leader may still act.")
    after = replace(before, broken=broken, tested=True)
    return Step(title, tuple(working), {piece.key: after})


def scatters(mechanic: Mechanic) -> bool:
    return mechanic.has_odds and "scatter_step" in mechanic.procedure.values


def scatter(mechanic: Mechanic, flight: int, dice: Dice) -> Step:
    step, directions = mechanic.value("scatter_step", 1, 1000), mechanic.value("scatter_directions", 2, LARGEST_DIE)
    count = ceil(min(flight, LONGEST_FLIGHT) / step)
    distances = dice.roll_many(count, mechanic.die, f"Roll a d{mechanic.die} for how far it scatters")
    direction = dice.roll(directions, f"Roll a d{directions} for the direction")
    working = f'{flight}" of flight is {len(distances)}d{mechanic.die}: {faces_text(distances)}.'
    towards = f"{direction} o'clock" if directions == 12 else f"direction {direction} of {directions}"
    return Step(f'The shot scatters {sum(distances)}" towards {towards}', (working,))


def plain_roll(count: int, sides: int, dice: Dice) -> Step:
    faces = dice.roll_many(count, sides, f"Roll a d{sides}")
    return Step(f"{count}d{sides}: {faces_text(faces)}", (f"Total {sum(faces)}.",) if count > 1 else ())


def _then_harm(battle: Battle, step: Step, piece: Piece, harm: Harm) -> Step:
    after = moves.harmed(moves.take(battle, step), piece, harm)
    return Step(step.title, (*step.working, f"{after.title}.", *after.working), step.changes | after.changes)
