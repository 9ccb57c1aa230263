"""The file of a game in progress: a format number, both armies as snapshots, and every step so far."""

from dataclasses import dataclass, field
from typing import Any

from builder.model.army import Army
from builder.play.table.battle import Battle, Occasion, Step
from builder.storage.bulk import check_army
from builder.storage.records import RecordError, decode, encode, within
from builder.storage.store import FileKind, Tree, numbered
from builder.storage.trees import json_bytes
from builder.workflows.armies.army_file import ARMY_IN_PLAY, roster_tree


@dataclass(frozen=True)
class _History:
    summary: str = ""
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    occasion: Occasion = field(default_factory=Occasion)


def battle_bytes(battle: Battle, summary: str) -> bytes:
    """The summary lets the start page offer the game without working it out."""
    history = encode(_History(summary, battle.steps, battle.undone, battle.occasion))
    return json_bytes(numbered(history | {"armies": [roster_tree(army) for army in battle.armies]}), indent=None)


def _battle(tree: Tree) -> Battle:
    armies = tree.pop("armies", None)
    if not isinstance(armies, list) or len(armies) != 2:
        raise RecordError("a game needs two armies", "armies")
    history = decode(_History, tree)
    for key, steps in (("steps", history.steps), ("undone", history.undone)):
        for index, step in enumerate(steps):
            if any(condition.lost < 0 for condition in step.changes.values()):
                raise RecordError("a loss must not be negative", key, index, "changes")
    if len(history.occasion.files) != 2:
        raise RecordError("expected one for each army", "occasion", "files")
    sides = tuple(_army(each, side) for side, each in enumerate(armies))
    return Battle(sides, history.steps, history.undone, history.occasion)


def _army(tree: Any, side: int) -> Army:
    with within("armies", side):
        army = ARMY_IN_PLAY.from_tree(tree)
        if not army.cards:
            raise RecordError("an army is empty")
    check_army(army, "")
    return army


BATTLE_FILE = FileKind(_battle, "this is not a saved game: it has no format number")
