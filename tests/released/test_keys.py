"""A stored record may gain fields, but one that loses a field needs an upgrade step."""

import dataclasses
from pathlib import Path
from typing import get_args

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.roster import Roster
from builder.model.army import Army
from builder.play.table.battle import Step
from builder.storage.trees import read_yaml

KEYS = read_yaml(Path(__file__).parent / "format-1-keys.yaml", dict[str, tuple[str, ...]])
READ_ON_THE_WAY = ["Card.size", "Game.format"]
"""Keys that the store or an upgrade step takes out before the record is built."""


def records_in(kind):
    for argument in get_args(kind):
        yield from records_in(argument)
    if dataclasses.is_dataclass(kind):
        yield kind
        for field in dataclasses.fields(kind):
            yield from records_in(field.type)


def test_every_key_of_format_1_is_still_read():
    records = {each.__name__: each for kind in (Army, Roster, Game, HouseRules, Step) for each in records_in(kind)}
    read = {name: {field.name for field in dataclasses.fields(records[name])} for name in KEYS}
    assert [f"{name}.{key}" for name, keys in KEYS.items() for key in keys if key not in read[name]] == READ_ON_THE_WAY
