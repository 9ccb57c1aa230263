from dataclasses import replace
from decimal import Decimal

from builder.engines.native import edits
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from tests.armies import engine_of, roster_of, shipped


def test_a_typed_price_is_still_told_when_its_unit_and_slot_have_left_the_game():
    game = shipped("starmarines")
    unit, slot = next(
        (unit, key) for unit in game.units.values() for key in unit.slots if game.slots[key].kind == "typed"
    )
    roster = roster_of(game, unit.id)
    tag = roster.entries[0].tag
    roster = edits.choose(roster, tag, slot, [Choice(slot, name="Slug gun", price=Decimal(2))])
    emptied = {key: replace(faction, units={}) for key, faction in game.factions.items()}
    engine = engine_of(replace(game, slots={}, write_ins={}, factions=emptied))
    army = engine.resolve(engine.carry_over(roster, resolve(roster, game)))
    assert engine.typed_figures.values(army)[f"Slug gun ({tag}): typed as 2 pts"] is False
