"""The file of a game in progress: a format number, both armies as snapshots, and every step so far."""

from dataclasses import dataclass
from typing import Any

from builder.model.army import Army
from builder.model.battle import Battle, Step
from builder.model.errors import SortieError
from builder.model.values import whole_number
from builder.storage.bulk import check_army
from builder.storage.records import ShapeError, decode, encode
from builder.storage.trees import json_bytes, line_of, parse_json
from builder.workflows.armies.army_file import army_from_tree, roster_tree

FORMAT = 1


@dataclass(frozen=True)
class _History:
    format: int
    summary: str = ""
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()


def battle_bytes(battle: Battle, summary: str) -> bytes:
    """The summary lets the start page offer the game without working it out."""
    history = encode(_History(FORMAT, summary, battle.steps, battle.undone))
    return json_bytes(history | {"armies": [roster_tree(army) for army in battle.armies]})


def read_battle(text: str, name: str) -> Battle:
    tree = parse_json(text, name)
    try:
        if not isinstance(tree, dict) or "format" not in tree:
            raise ShapeError("this is not a saved game: it has no format number")
        if (whole_number(str(tree["format"])) or 0) > FORMAT:
            raise ShapeError("saved by a newer Sortie; please upgrade", "format")
        armies = tree.pop("armies", None)
        if not isinstance(armies, list) or len(armies) != 2:
            raise ShapeError("a game needs two armies", "armies")
        history = decode(_History, tree)
        for key, steps in (("steps", history.steps), ("undone", history.undone)):
            for index, step in enumerate(steps):
                if any(condition.lost < 0 for condition in step.changes.values()):
                    raise ShapeError("a loss must not be negative", key, index, "changes")
        return Battle(tuple(_army(each, side, name) for side, each in enumerate(armies)), history.steps, history.undone)
    except ShapeError as error:
        raise SortieError(str(error), name, line_of(text, error.steps)) from None


def _army(tree: Any, side: int, name: str) -> Army:
    try:
        army = army_from_tree(tree)
    except ShapeError as error:
        raise ShapeError(error.cause, "armies", side, *error.steps) from None
    if not army.cards:
        raise ShapeError("an army is empty", "armies", side)
    check_army(army, name)
    return army
