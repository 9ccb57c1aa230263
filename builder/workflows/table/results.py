"""Takes two armies to the table, and their game into the records."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.play.table import moves, scores, status
from builder.play.table.battle import Battle, Occasion, Tally
from builder.play.table.log import log_text
from builder.storage.photos import thumbnail
from builder.workflows.cards.planning import planned
from builder.workflows.cards.plans import plan_for
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.home import file_key
from builder.workflows.table import records

_PHOTO_SIDE = 200


class Entrant(NamedTuple):
    army: Army
    path: Path | None = None
    """Its place in the records. With none, it gets no record."""
    copy: bool = False
    """Whether it is only a copy of its opponent."""


def begin(first: Entrant, second: Entrant) -> Battle:
    files = tuple(file_key(each.path) if each.path else "" for each in (first, second))
    copy = next((side for side, each in enumerate((first, second)) if each.copy), None)
    battle = moves.begin(*(_with_small_photos(_as_counted(each.army)) for each in (first, second)))
    battle = replace(battle, occasion=Occasion(datetime.now().isoformat(), files, copy))
    records.begin(_result(battle, None))
    return battle


def _as_counted(army: Army) -> Army:
    """The army with the wounds and models that its cards are printed with."""
    return planned(army, replace(plan_for(army, []), kinds={}))


def record(battle: Battle, winner: int | None) -> None:
    """Keeps the game's result and its log. With no winner, it is a draw."""
    records.keep(_result(battle, winner), log_text(battle, scores.verdict(battle, winner)))


def _with_small_photos(army: Army) -> Army:
    """The game is written out after every step, so it holds no photo larger than a tile shows."""
    cards = list(map(UnitPhotos(army.game_id).on, army.cards))
    small = {photo: thumbnail(photo, _PHOTO_SIDE) for photo in {card.photo for card in cards} if photo}
    return replace(army, cards=tuple(replace(card, photo=small[card.photo]) if card.photo else card for card in cards))


def _result(battle: Battle, winner: int | None) -> records.FinishedGame:
    occasion = battle.occasion
    sides = tuple(
        records.Side(
            army.title, army.game_id, occasion.files[side], battle.score(side, Tally.VICTORY), side == occasion.copy
        )
        for side, army in enumerate(battle.armies)
    )
    return records.FinishedGame(occasion.began, sides, winner, battle.round)


def leave_unrecorded(battle: Battle) -> None:
    records.forget(battle.occasion.began)


def follow(before: Battle, after: Battle) -> None:
    """Keeps the records in step with a move.

    A wipe-out is recorded at once, as players may just close the window then. Undoing it takes the result back.
    """
    if status.result(after):
        record(after, scores.leader(after))
    elif status.result(before):
        leave_unrecorded(after)
