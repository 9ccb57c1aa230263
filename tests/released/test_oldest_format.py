"""What needs nothing new is written as format 1, so that an opponent's 1.0.0 opens it."""

import dataclasses
import json
from pathlib import Path
from typing import get_args

import pytest

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.roster import Roster
from builder.model.army import Army
from builder.play.table.battle import Step
from builder.storage.trees import read_yaml
from builder.workflows.armies.army_file import roster_bytes
from tests.armies import GAMES, army_of, shipped

KEYS = read_yaml(Path(__file__).parent / "format-1-keys.yaml", dict[str, tuple[str, ...]])


def unmarked_new_fields(kind):
    for argument in get_args(kind):
        yield from unmarked_new_fields(argument)
    if dataclasses.is_dataclass(kind):
        for field in dataclasses.fields(kind):
            if field.metadata or (kind, field.name) == (Army, "roster"):  # which is stored beside it
                continue
            if field.name in KEYS[kind.__name__]:
                yield from unmarked_new_fields(field.type)
            else:
                yield f"{kind.__name__}.{field.name}"


@pytest.mark.parametrize("kind", [Army, Roster, Game, HouseRules, Step], ids=lambda kind: kind.__name__)
def test_every_field_that_format_1_lacks_is_marked(kind):
    assert set(unmarked_new_fields(kind)) == set()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_plain_army_is_format_1(game_id):
    assert json.loads(roster_bytes(army_of(game_id, *shipped(game_id).units)))["format"] == 1


def test_a_game_from_a_plain_spreadsheet_is_format_1(sortie, home, tmp_path):
    (units := tmp_path / "units.csv").write_text("Name,Cost,Move\nGrunt,5,6")
    assert sortie("add-game", units, "--name", "Plain").status == 0
    assert sortie("export-game", "Plain", "-o", tmp_path / "plain.sortie-game").status == 0
    assert json.loads((tmp_path / "plain.sortie-game").read_bytes())["format"] == 1
    assert (home / "games" / "plain" / "game.yaml").read_text().startswith("format: 1\n")
