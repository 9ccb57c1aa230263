"""Book + house rules = the Game that is played. What no longer fits the book is left out and explained."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import (
    GEAR_KINDS,
    HIDDEN,
    NOUNS,
    RECORDS,
    Amendment,
    HouseRules,
    Item,
    Kind,
    Place,
    items_of,
)
from builder.engines.native.house_rules.fields import can_change, is_keyed, key_at, value_at, with_value
from builder.engines.native.house_rules.marks import marked_gear, marked_unit, relimited_categories
from builder.engines.native.items import ANY_FACTION, Faction, Gear, Slot, Unit
from builder.engines.native.keys import keys_of, naming_only, references
from builder.model.errors import SortieError

_Items = dict[Kind, dict[str, Any]]


@dataclass(frozen=True)
class HouseGame:
    """A game as this house plays it: the book, the house rules, and what they make together."""

    book: Game
    rules: HouseRules
    game: Game
    """Without what is hidden, and with every difference from the book marked."""
    items: dict[Kind, dict[str, Item]]
    """Everything as amended, hidden or not."""
    hidden: frozenset[Place]
    misfits: dict[Place, str]
    """House rules that cannot apply to this book, each with the reason."""
    authored: bool = False
    """Whether the rules are the author's own edits, which are to become the book and so go unmarked."""

    @cached_property
    def sole_holders(self) -> dict[str, str]:
        """The name of the unit, for each slot that only one offers. A spreadsheet gives every unit its own."""
        holders: dict[str, str] = {}
        for unit in self.game.units.values():
            for key in unit.slots:
                holders[key] = "" if key in holders else unit.name
        return holders

    def has(self, place: Place) -> bool:
        return place.id in self.items[place.kind]

    def item(self, place: Place) -> Item:
        return self.items[place.kind][place.id]

    def value(self, place: Place) -> str:
        return value_at(self.item(place), place)

    def book_value(self, place: Place) -> str | None:
        """The value in the book; None for an item that the player added."""
        original = items_of(self.book, place.kind).get(place.id)
        return None if original is None else value_at(original, place)

    def is_added(self, place: Place) -> bool:
        return place.id in items_of(self.rules, place.kind) and place.id not in items_of(self.book, place.kind)

    def gear_place(self, gear_id: str) -> Place:
        return next(Place(kind, gear_id) for kind in GEAR_KINDS if gear_id in self.items[kind])


def apply(book: Game, rules: HouseRules, authored: bool = False) -> HouseGame:
    items: _Items = {kind: dict(items_of(book, kind)) for kind in RECORDS}
    misfits: dict[Place, str] = {}
    hidden: set[Place] = set()
    for kind in reversed(NOUNS):  # factions before their units
        for item_id, item in items_of(rules, kind).items():
            if obstacle := _obstacle_to_adding(Place(kind, item_id), items):
                misfits[Place(kind, item_id)] = obstacle
            else:
                items[kind][item_id] = replace(item, id=item_id)
    for amendment in rules.amendments:
        try:
            _amend(amendment, book, items, hidden)
        except SortieError as error:
            misfits[amendment.place] = error.cause
    misfits |= _loose_ends(book, rules, items, misfits)
    return HouseGame(book, rules, _played(book, items, hidden, authored), items, frozenset(hidden), misfits, authored)


def _obstacle_to_adding(place: Place, items: _Items) -> str:
    kinds_sharing_ids = GEAR_KINDS if place.kind in GEAR_KINDS else (place.kind,)
    if any(place.id in items[kind] for kind in kinds_sharing_ids):
        return "the game now has its own"
    faction = place.id.partition("/")[0]
    if place.kind == "units" and faction != ANY_FACTION and faction not in items["factions"]:
        return f"the game has no faction '{faction}'"
    return ""


def _amend(amendment: Amendment, book: Game, items: _Items, hidden: set[Place]) -> None:
    place, group = amendment.place, items[amendment.place.kind]
    if place.id not in group:
        raise SortieError(f"the game has no such {NOUNS.get(place.kind, place.kind)}")
    if place.field == HIDDEN and place.kind in NOUNS:
        if place.kind == "factions" and all(key == place.id or Place("factions", key) in hidden for key in group):
            raise SortieError("a game needs at least one faction")
        hidden.add(place.at())
    elif not can_change(place):
        raise SortieError(f"'{place.field}' cannot be changed")
    elif not _key_exists(place, book, items):
        raise SortieError(f"the game has no '{place.key}'")
    elif place.field == "category" and amendment.value and amendment.value not in items["categories"]:
        raise SortieError(f"the game has no category '{amendment.value}'")
    else:
        group[place.id] = with_value(group[place.id], place, amendment.value)


def _key_exists(place: Place, book: Game, items: _Items) -> bool:
    if place.field == "sets" or (place.kind, place.field) == ("units", "stats"):
        return any(spec.label == place.key and not spec.shows for spec in book.stats)
    kinds = key_at(place).names if place.key else ()
    return not kinds or any(place.key in group for kind, group in items.items() if kind in kinds)


def _loose_ends(book: Game, rules: HouseRules, items: _Items, left_out: Collection[Place]) -> dict[Place, str]:
    """Cuts from added items what they name but the book has lost, and gives the reason for each cut."""
    cuts = {}
    for kind in NOUNS:
        for whole in (Place(kind, item_id) for item_id in items_of(rules, kind)):
            if whole in left_out:
                continue
            item = items[kind][whole.id]
            keyed = (name for name, key in keys_of(RECORDS[kind]).items() if key.title and is_keyed(whole.at(name)))
            for place in (whole.at(name, key) for name in keyed for key in getattr(item, name)):
                if not _key_exists(place, book, items):
                    items[kind][whole.id] = with_value(items[kind][whole.id], place, "")
                    cuts[place] = f"the game has no '{place.key}'"
    return cuts


def _played(book: Game, items: _Items, hidden: set[Place], authored: bool) -> Game:
    shown: _Items = {kind: dict(group) for kind, group in items.items()}
    for place in hidden:
        del shown[place.kind][place.id]
    gear = shown["weapons"] | shown["abilities"] | shown["options"]
    slots = _played_slots(shown["slots"], gear)
    ever_gear = items["weapons"] | items["abilities"] | items["options"]
    lost_gear = ever_gear.keys() - gear.keys()
    narrowed = {key for key, slot in book.slots.items() if slots.get(key) is not slot}
    categories, in_play = shown["categories"], shown | {"slots": slots}
    factions: dict[str, Faction] = {key: naming_only(each, in_play) for key, each in shown["factions"].items()}
    surroundings = replace(book, slots=items["slots"], categories=categories, factions=factions)
    relimited = relimited_categories(book, surroundings)

    units: dict[str, dict[str, Unit]] = {key: {} for key in (*shown["factions"], ANY_FACTION)}
    for unit in shown["units"].values():
        amended = unit is not book.units.get(unit.id)
        if (
            amended
            or unit.category in relimited
            or any(key not in shown["units"] for key in unit.requires)
            or not narrowed.isdisjoint(unit.slots)
            or (lost_gear and any(not lost_gear.isdisjoint(ids) for _, _, ids in references(unit)))
        ):
            unit = _played_unit(naming_only(unit, in_play), slots)
            unit = unit if authored else marked_unit(unit, book, surroundings, ever_gear, lost_gear)
        faction, _, key = unit.id.partition("/")
        if faction in units:
            units[faction][key] = unit

    offered = _newly_offered(book, slots)
    played_gear = {
        kind: {
            key: _played_gear(naming_only(item, in_play), book, offered.get(key, []), authored)
            for key, item in shown[kind].items()
        }
        for kind in GEAR_KINDS
    }
    amended_game: Game = items["game"]["game"]
    return replace(
        amended_game,
        slots=slots,
        categories=categories,
        factions={key: replace(each, units=units[key]) for key, each in factions.items()},
        write_ins=units[ANY_FACTION],
        weapons=played_gear["weapons"],
        abilities=played_gear["abilities"],
        options=played_gear["options"],
        reference=tuple(replace(topic, weapons=_among(topic.weapons, gear)) for topic in book.reference),
    )


def _played_slots(slots: dict[str, Slot], gear: Collection[str]) -> dict[str, Slot]:
    played = (_played_slot(slot, gear) for slot in slots.values())
    return {slot.id: slot for slot in played if slot.options or slot.kind == "typed"}


def _played_slot(slot: Slot, gear: Collection[str]) -> Slot:
    if slot.per_models and slot.most is None:
        slot = replace(slot, per_models=None)
    options = _among(slot.options, gear)
    return slot if options == slot.options else replace(slot, options=options)


def _newly_offered(book: Game, slots: dict[str, Slot]) -> dict[str, list[str]]:
    """Gear, with the names of the book's slots that it has been added to."""
    offered: dict[str, list[str]] = {}
    for slot in slots.values():
        original = book.slots.get(slot.id, slot)
        if original is not slot:
            for key in slot.options:
                if key not in original.options:
                    offered.setdefault(key, []).append(slot.name)
    return offered


def _played_gear(item: Gear, book: Game, offered: list[str], authored: bool) -> Gear:
    if authored:
        return item
    original = book.gear.get(item.id)
    if item is original and not offered:
        return item
    return marked_gear(item, original, offered)


def _played_unit(unit: Unit, slots: dict[str, Slot]) -> Unit:
    """The unit with only the sizes and the choices that it can still have."""

    def usable(slot: Slot) -> bool:
        faces = unit.rolls.get(slot.id, ())
        return slot.kind != "roll" or (bool(faces) and set(faces) <= set(slot.options))

    offers = {key: slots[key].options for key in unit.slots if usable(slots[key])}
    return replace(
        unit,
        max_size=unit.max_size and max(unit.max_size, unit.size),
        sizes=unit.sizes if unit.max_size else (),
        slots=tuple(offers),
        defaults={key: option for key, option in unit.defaults.items() if option in offers.get(key, ())},
        rolls={key: _among(faces, offers[key]) for key, faces in unit.rolls.items() if key in offers},
        typical={key: span for key, span in unit.typical.items() if key in offers},
        usual={key: _among(options, offers[key]) for key, options in unit.usual.items() if key in offers},
    )


def _among(ids: tuple[str, ...], known: Collection[str]) -> tuple[str, ...]:
    return tuple(each for each in ids if each in known)
