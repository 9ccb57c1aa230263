"""Finds the mechanic that a game names."""

from builder.model.army import Army, Procedure
from builder.model.errors import SortieError
from builder.play.combat.attack_counts import AttackCounts
from builder.play.combat.hit_and_save import HitAndSave
from builder.play.combat.mechanic import Mechanic
from builder.play.combat.roll_against_defence import RollAgainstDefence


def mechanic_of(procedure: Procedure) -> Mechanic:
    match procedure.mechanic:
        case "roll-against-defence":
            return RollAgainstDefence(procedure)
        case "hit-and-save":
            return HitAndSave(procedure)
        case "attack-counts":
            return AttackCounts(procedure)
    return Mechanic(procedure)


def same_game(ours: Army, theirs: Army) -> bool:
    return (ours.game_id, ours.procedure.mechanic) == (theirs.game_id, theirs.procedure.mechanic)


def check_same_game(ours: Army, theirs: Army) -> None:
    if not same_game(ours, theirs):
        raise SortieError(f"{theirs.title} is an army for {theirs.game_name}, not for {ours.game_name}")
