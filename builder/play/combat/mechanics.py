"""Finds the mechanic that a game names."""

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.procedure import Procedure
from builder.play.combat import attack_counts, hit_and_save, roll_against_defence
from builder.play.combat.mechanic import Mechanic

_MECHANICS: dict[str, type[Mechanic]] = {
    roll_against_defence.MECHANIC: roll_against_defence.RollAgainstDefence,
    hit_and_save.MECHANIC: hit_and_save.HitAndSave,
    attack_counts.MECHANIC: attack_counts.AttackCounts,
}


def mechanic_of(procedure: Procedure) -> Mechanic:
    return _MECHANICS.get(procedure.mechanic, Mechanic)(procedure)


def same_game(ours: Army, theirs: Army) -> bool:
    return (ours.game_id, ours.procedure.mechanic) == (theirs.game_id, theirs.procedure.mechanic)


def check_same_game(ours: Army, theirs: Army) -> None:
    if not same_game(ours, theirs):
        raise SortieError(f"{theirs.title} is an army for {theirs.game_name}, not for {ours.game_name}")
