"""Saved armies, collections and house rules refer to the shipped data by id, so a released id is for ever."""

from pathlib import Path

import pytest

from builder.storage.trees import parse_yaml
from tests.armies import GAMES, shipped

RELEASED = parse_yaml((Path(__file__).parent / "ids.yaml").read_text(encoding="utf-8"), "ids.yaml")
LATER = parse_yaml((Path(__file__).parent / "format-2" / "ids.yaml").read_text(encoding="utf-8"), "ids.yaml")


def released_ids(game_id):
    return ids(**RELEASED[game_id]) | (ids(**LATER[game_id]) if game_id in LATER else set())


def ids(units, slots, gear, stats):
    return {
        *(f"unit {unit}" for unit in units),
        *(f"slot {slot} of {unit}" for unit, its_slots in units.items() for slot in its_slots),
        *(f"option {option} in {slot}" for slot, options in slots.items() for option in options),
        *(f"gear {each}" for each in gear),
        *(f"stat {label}" for label in stats),
    }


def shipped_ids(game_id):
    game = shipped(game_id)
    return ids(
        units={unit.id: unit.slots for unit in game.units.values()},
        slots={slot.id: slot.options for slot in game.slots.values()},
        gear=game.gear,
        stats=[spec.label for spec in game.stats],
    )


@pytest.mark.parametrize("game_id", RELEASED)
def test_no_released_id_has_disappeared(game_id):
    assert released_ids(game_id) - shipped_ids(game_id) == set()


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_id_is_on_the_list(game_id):
    assert shipped_ids(game_id) - released_ids(game_id) == set(), "add these to tests/released/format-2/ids.yaml"
