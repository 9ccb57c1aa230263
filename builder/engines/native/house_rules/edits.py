"""Every edit to a game is a pure function that gives new HouseRules, so undo only keeps the old ones."""

from dataclasses import replace
from typing import Any

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import (
    HIDDEN,
    NOUNS,
    YES,
    Amendment,
    HouseRules,
    Item,
    Kind,
    Place,
    items_of,
)
from builder.engines.native.house_rules.applying import HouseGame, apply
from builder.engines.native.house_rules.fields import is_keyed, value_at, with_value
from builder.engines.native.items import Category, Faction, Gear, Slot, Unit
from builder.model.errors import SortieError


def set_value(house: HouseGame, place: Place, text: str) -> HouseRules:
    """The rules with one value typed in. Raises if it does not suit the field. The book's own is no house rule."""
    changed = with_value(house.item(place), place, text)
    _check_fit(changed, place.field)
    if house.is_added(place):
        return _with_item(house.rules, place, with_value(items_of(house.rules, place.kind)[place.id], place, text))
    value = value_at(changed, place)
    return _amended(house.rules, place, None if value == house.book_value(place) else value)


def set_hidden(house: HouseGame, item: Place, hidden: bool) -> HouseRules:
    rules = _amended(house.rules, item.at(HIDDEN), YES if hidden else None)
    if obstacle := apply(house.book, rules).misfits.get(item.at(HIDDEN)):
        raise SortieError(f"{house.item(item).name} cannot be hidden: {obstacle}.")
    return rules


def add(house: HouseGame, kind: Kind, new_id: str, faction: str = "") -> tuple[HouseRules, Place]:
    name = _free_name(house, kind, f"New {NOUNS[kind]}")
    blanks: dict[Kind, Item] = {
        "units": Unit(name),
        "slots": Slot(name),
        "categories": Category(name),
        "factions": Faction(name),
    }
    place = Place(kind, f"{faction}/{new_id}" if kind == "units" else new_id)
    return _with_item(house.rules, place, blanks.get(kind, Gear(name))), place


def copy(house: HouseGame, original: Place, new_id: str) -> tuple[HouseRules, Place]:
    """The rules with a copy of an item, and its place. A faction is copied with its units."""
    item, rules = house.item(original), house.rules
    twin = replace(item, name=_free_name(house, original.kind, f"{item.name} copy"))
    if not isinstance(twin, Category | Game):
        twin = replace(twin, ruling="")
    place = Place(original.kind, f"{item.faction_id}/{new_id}" if isinstance(item, Unit) else new_id)
    if isinstance(twin, Faction):
        twin = replace(twin, units={})
        members = {
            f"{new_id}/{unit.id.partition('/')[2]}": replace(unit, id="")
            for unit in house.items["units"].values()
            if isinstance(unit, Unit) and unit.faction_id == original.id and Place("units", unit.id) not in house.hidden
        }
        rules = replace(rules, units=rules.units | members)
    return _with_item(rules, place, twin), place


def move_unit(house: HouseGame, unit: Place, faction: str, new_id: str) -> tuple[HouseRules, Place]:
    """Moves an added unit to another faction, which changes its id."""
    place = Place("units", f"{faction}/{new_id}")
    return _with_item(revert(house, unit), place, house.rules.units[unit.id]), place


def revert(house: HouseGame, place: Place) -> HouseRules:
    """Takes back one value, or everything about an item. An added item goes, with every mention of it."""
    rules = house.rules
    if place.field:
        if house.is_added(place) and is_keyed(place):
            rules = set_value(house, place, "")
        return _amended(rules, place, None)
    rules = replace(rules, amendments=tuple(each for each in rules.amendments if each.place.at() != place))
    rules = _with_item(rules, place, None)
    if not house.is_added(place):
        return rules
    after = apply(house.book, rules)
    for orphan in (misfit for misfit in after.misfits if misfit not in house.misfits):
        after = replace(after, rules=revert(after, orphan))
    return after.rules


def _check_fit(item: Item, field: str) -> None:
    """Refuses a value that the item's other values would leave without effect."""
    if isinstance(item, Slot) and field == "per_models" and item.per_models and item.most is None:
        raise SortieError("Type the most picks first.")
    if not isinstance(item, Unit):
        return
    if field in ("size", "max_size") and item.max_size and item.max_size < item.size:
        raise SortieError(f"The largest size, {item.max_size}, cannot be below the smallest, {item.size}.")
    if field == "sizes" and item.sizes:
        if item.max_size is None:
            raise SortieError("Type the largest size first.")
        if item.sizes[0] < item.size or item.sizes[-1] > item.max_size:
            raise SortieError(f"Type sizes from {item.size} to {item.max_size}.")


def _amended(rules: HouseRules, place: Place, value: str | None) -> HouseRules:
    values = {each.place: each.value for each in rules.amendments} | {place: value}
    return replace(rules, amendments=tuple(Amendment(at, text) for at, text in values.items() if text is not None))


def _with_item(rules: HouseRules, place: Place, item: Item | None) -> HouseRules:
    group = items_of(rules, place.kind) | {place.id: item and replace(item, id="")}
    changes: dict[str, Any] = {place.kind: {key: each for key, each in group.items() if each}}
    return replace(rules, **changes)


def _free_name(house: HouseGame, kind: Kind, name: str) -> str:
    taken = {item.name for item in house.items[kind].values()}
    return next(each for each in (name, *(f"{name} {n}" for n in range(2, len(taken) + 3))) if each not in taken)
