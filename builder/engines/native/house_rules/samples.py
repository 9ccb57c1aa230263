"""An army of one entry, whose card shows an item while it is being edited."""

from collections.abc import Iterator

from builder.engines.native.edits import choice_of
from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import GEAR_KINDS, Place
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army


def sample_army(house: HouseGame, item: Place | None) -> Army:
    """One entry whose card shows the item; none if no unit in play can."""
    return _army_of(house.game, next(_entries_showing(house.game, item), None) if item else None)


def unit_army(game: Game, faction_name: str, name: str) -> Army:
    """One entry of the unit with this name. A game's only faction may go unnamed."""
    faction = (faction_name or game.name).casefold()
    units = (unit for each in game.factions.values() if each.name.casefold() == faction for unit in each.units.values())
    return _army_of(game, next((Entry("", unit.id) for unit in units if unit.name == name), None))


def _army_of(game: Game, entry: Entry | None) -> Army:
    return resolve(Roster(game.id, name=game.name, entries=(entry,) if entry else ()), game)


def _entries_showing(game: Game, item: Place) -> Iterator[Entry]:
    for unit in game.units.values():
        ties = {
            "units": (unit.id,),
            "factions": (unit.faction_id,),
            "slots": unit.slots,
            "categories": (unit.category,),
        }
        if item.kind == "game" or item.id in ties.get(item.kind, unit.weapons + unit.abilities):
            yield Entry("", unit.id)
    if item.kind not in GEAR_KINDS:
        return
    for unit in game.units.values():
        for slot in (game.slots[key] for key in unit.slots if item.id in game.slots[key].options):
            yield Entry("", unit.id, choices=(choice_of(slot, game.gear[item.id]),))
