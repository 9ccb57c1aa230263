"""The file of a game in progress: a format number, both armies as snapshots, and every step so far."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from builder.model.army import Army
from builder.play.table.battle import Battle, Occasion, Step
from builder.storage.bulk import check_army
from builder.storage.records import RecordError, decode, encode, within
from builder.storage.store import FileKind, Tree, Upgrade, numbered
from builder.storage.trees import json_bytes
from builder.workflows.armies.army_file import ARMY_IN_PLAY, roster_tree
from builder.workflows.home import made_portable


@dataclass(frozen=True)
class _History:
    summary: str = ""
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    occasion: Occasion = field(default_factory=Occasion)


def battle_bytes(battle: Battle, summary: str) -> bytes:
    """The file's contents. The summary lets the start page offer the game without working it out."""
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


def _dated(tree: Tree) -> Tree:
    """A game of 1.0.0 has no date, and counts as begun now."""
    return {"occasion": {"began": datetime.now().isoformat()}} | tree


def _portable_occasion(tree: Tree) -> Tree:
    """Its files were whole paths, and a copy was a `stand_in`."""
    occasion = tree["occasion"]
    with suppress(AttributeError, KeyError, TypeError):  # building the game names any fault
        occasion["copy"] = occasion.pop("stand_in", None)
        occasion["files"] = [made_portable(each) for each in occasion["files"]]
    return tree


BATTLE_FILE = FileKind(
    _battle,
    "this is not a saved game: it has no format number",
    upgrades=(Upgrade(3, _dated), Upgrade(3, _portable_occasion)),
)
