"""Takes two armies to the table, and their game into the records."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.play.table import moves, scores, status
from builder.play.table.battle import Battle, Occasion, Tally
from builder.play.table.log import log_text
from builder.workflows.table import records


class Entrant(NamedTuple):
    army: Army
    path: Path | None = None
    stand_in: bool = False
    """Whether it is only a copy of its opponent."""


def begin(first: Entrant, second: Entrant) -> Battle:
    files = tuple(records.file_key(each.path) if each.path else "" for each in (first, second))
    stand_in = next((side for side, each in enumerate((first, second)) if each.stand_in), None)
    battle = moves.begin(first.army, second.army)
    return dated(replace(battle, occasion=Occasion(files=files, stand_in=stand_in)))


def dated(battle: Battle) -> Battle:
    """A game that has no date, as one from format 1, counts as begun now."""
    if battle.occasion.began:
        return battle
    return replace(battle, occasion=replace(battle.occasion, began=datetime.now().isoformat()))


def record(battle: Battle, winner: int | None) -> None:
    """With no winner, a draw."""
    occasion = battle.occasion
    sides = tuple(
        records.Side(
            army.title, army.game_id, occasion.files[side], battle.score(side, Tally.VICTORY), side == occasion.stand_in
        )
        for side, army in enumerate(battle.armies)
    )
    game = records.FinishedGame(occasion.began, sides, winner, battle.round)
    records.keep(game, log_text(battle, scores.verdict(battle, winner)))


def leave_unrecorded(battle: Battle) -> None:
    records.forget(battle.occasion.began)


def follow(before: Battle, after: Battle) -> None:
    """A wipe-out is recorded at once, as players may just close the window then. Undoing it takes the result back."""
    if status.result(after):
        record(after, scores.leader(after))
    elif status.result(before):
        leave_unrecorded(after)
