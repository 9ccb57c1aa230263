"""What the editor of house rules says about each of a game's items."""

from typing import cast

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import Kind, Place, items_of
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.items import Category, Faction, Gear, Slot, Unit
from builder.engines.native.rulings import unit_rulings
from builder.model.values import Stats, cost_text
from builder.model.wording import plural


def listed_ids(house: HouseGame, kind: Kind) -> list[str]:
    """The items of one kind, in the editor's order. An added unit stands with its faction."""
    if kind != "units" or not house.rules.units:
        return list(house.items[kind])
    order = {key: position for position, key in enumerate(house.items["factions"])}
    return sorted(house.items[kind], key=lambda key: order.get(key.partition("/")[0], len(order)))


def state(house: HouseGame, item: Place) -> str:
    """`added`, `hidden`, `changed` or empty."""
    if house.is_added(item):
        return "added"
    if item in house.hidden:
        return "hidden"
    return "" if house.item(item) is items_of(house.book, item.kind)[item.id] else "changed"


def detail(house: HouseGame, item: Place) -> str:
    """A few words that tell it from its neighbours in a list."""
    subject = house.item(item)
    if isinstance(subject, Unit):
        return faction_of(house, item).name
    if isinstance(subject, Gear):
        return "" if subject.cost == 0 else f"Cost {cost_text(subject.cost)}"
    if isinstance(subject, Category):
        return house.value(item.at("limit"))
    if isinstance(subject, Slot):
        if sole := house.sole_holders.get(item.id):
            return sole
        if subject.kind == "typed" and not subject.options:
            return "Typed in"
        return plural(len(subject.options), "{n} option", "{n} options")
    faction = house.game.factions.get(item.id) if item.kind == "factions" else None
    return plural(len(faction.units), "{n} unit", "{n} units") if faction else ""


def faction_of(house: HouseGame, item: Place) -> Faction:
    """A unit's faction, or the faction itself. Anything else gets one with no id."""
    key = item.id.partition("/")[0] if item.kind in ("units", "factions") else ""
    return cast(Faction, house.items["factions"].get(key, Faction("Any faction")))


def rulings_on(house: HouseGame, item: Place) -> list[str]:
    original = items_of(house.book, item.kind).get(item.id)
    if isinstance(original, Unit):
        return unit_rulings(house.book, original)
    if original is None or isinstance(original, Category | Game):
        return []
    return [original.ruling] if original.ruling else []


def priced_options(house: HouseGame, unit: Unit) -> list[Gear]:
    """The options for which a unit's own price would count."""
    slots = (house.game.slots[key] for key in unit.slots if key in house.game.slots)
    offered = (option for slot in slots if slot.kind in ("one", "many") for option in slot.options)
    return [house.game.gear[option] for option in dict.fromkeys(offered)]


def units_with_own_price(house: HouseGame, gear: Gear) -> int:
    return sum(gear.id in unit.prices for unit in house.game.units.values())


def weapon_stats(house: HouseGame, weapon: Gear) -> Stats:
    """Its stats, with a gap for each that the game's other weapons have."""
    others = (*house.book.weapons.values(), *house.game.weapons.values())
    return {label: "" for other in others for label in other.stats} | weapon.stats


def stats_set(house: HouseGame, gear: Gear) -> Stats:
    """Those that it sets or used to set. A leader may differ in any."""
    labels = [spec.label for spec in house.book.stats if not spec.shows] if gear.leader else []
    return dict.fromkeys((*labels, *house.book.gear.get(gear.id, gear).sets), "") | gear.sets
