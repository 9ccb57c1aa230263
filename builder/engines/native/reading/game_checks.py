"""Checks that everything a game refers to exists, so that the rules need never doubt it."""

import re
from collections.abc import Callable, Collection, Iterable

from builder.engines.native.army_rules.bounds import read_limit, read_unit_limit
from builder.engines.native.game import Game
from builder.engines.native.items import ANY_FACTION, Gear, Slot, Unit
from builder.engines.native.keys import GEAR, references
from builder.engines.native.reading.bulk import gear_bulk
from builder.model.colours import COLOUR
from builder.model.errors import SortieError, did_you_mean
from builder.model.values import LARGEST_SIZE, LONGEST_NAME
from builder.storage.bulk import MOST_ON_A_CARD
from builder.storage.checks import check_count
from builder.storage.records import RecordError

MOST_LISTED = 200
"""Of a game's stats, and of a unit's weapons, abilities or slots. Every entry of an army repeats them."""
LONGEST_VALUE = 60
"""Of what stands for the X in an ability, whose text may repeat it."""
_NOUNS = {"weapons": "weapon", "abilities": "ability", "slots": "slot", "categories": "category", "units": "unit"}


def check_game(game: Game) -> None:
    labels = dict.fromkeys(spec.label for spec in game.stats)
    if len(labels) < len(game.stats):
        raise RecordError("two stats have the same label", "stats")
    _check_length(labels, "stats")
    _check_name(game.name)
    if not game.factions:
        raise RecordError("a game needs at least one faction", "factions")
    if not game.measures:
        raise RecordError("must not be empty", "measures")
    if any(limit <= 0 for limit in game.limits):
        raise RecordError("must be more than 0", "limits")
    for key, template in (("cards", game.cards), ("counters", game.counters)):
        if not re.fullmatch(r"\w[\w -]*", template):
            raise RecordError("expected the name of a template, without a folder or an ending", key)
    if game.track:
        _known("stat", filter(None, [game.track.stat]), labels, "track", "stat")
        if game.track.step < 1:
            raise RecordError("must be 1 or more", "track", "step")
    _known("stat", game.procedure.stats.values(), labels, "procedure", "stats")
    _check_gear(game, labels)
    for slot in game.slots.values():
        _check_slot(game, slot, "slots", slot.id)
    for category in game.categories.values():
        _check_name(category.name, "categories", category.id)
        _check_limit(category.limit, read_limit, "categories", category.id, "limit")
    for index, topic in enumerate(game.reference):
        _known("weapon", topic.weapons, game.weapons, "reference", index, "weapons")
    bulks = {key: gear_bulk(gear) for key, gear in game.gear.items()}
    for key, unit in game.write_ins.items():
        _check_unit(game, unit, labels, bulks, "write_ins", key)
    for faction in game.factions.values():
        if faction.id == ANY_FACTION or "/" in faction.id:
            raise RecordError(f"a faction's id cannot be '{ANY_FACTION}' or hold a slash", "factions", faction.id)
        _check_name(faction.name, "factions", faction.id)
        if not COLOUR.fullmatch(faction.colour):
            raise RecordError('expected a colour in quotes, such as "#2b5fa8"', "factions", faction.id, "colour")
        _check_references(game, faction, "factions", faction.id)
        for key, limit in faction.limits.items():
            _check_limit(limit, read_limit, "factions", faction.id, "limits", key)
        for key, unit in faction.units.items():
            _check_unit(game, unit, labels, bulks, "factions", faction.id, "units", key)


def _check_gear(game: Game, labels: Collection[str]) -> None:
    seen: set[str] = set()
    for section, group in (("weapons", game.weapons), ("abilities", game.abilities), ("options", game.options)):
        for gear in group.values():
            if gear.id in seen:
                raise RecordError("this id is already used by other gear", section, gear.id)
            seen.add(gear.id)
            _check_name(gear.name, section, gear.id)
            _known("stat", gear.sets, labels, section, gear.id, "sets")
            _check_references(game, gear, section, gear.id)


def _check_slot(game: Game, slot: Slot, *steps: str) -> None:
    _check_name(slot.name, *steps)
    _check_references(game, slot, *steps)
    if slot.kind != "typed" and not slot.options:
        raise RecordError("'options' is missing", *steps)
    if slot.most is not None and slot.most < 1:
        raise RecordError("must be 1 or more", *steps, "most")
    if slot.per_models is not None and (slot.per_models < 1 or slot.most is None):
        raise RecordError("must be 1 or more, and needs 'most'", *steps, "per_models")


def _check_unit(game: Game, unit: Unit, labels: Collection[str], bulks: dict[str, int], *steps: str) -> None:
    _check_name(unit.name, *steps)
    for key, listed in (("weapons", unit.weapons), ("abilities", unit.abilities), ("slots", unit.slots)):
        _check_length(listed, *steps, key)
    if len(set(unit.slots)) < len(unit.slots):
        raise RecordError("a slot is listed twice", *steps, "slots")
    if unit.cost is not None and unit.cost < 0:
        raise RecordError("must not be negative", *steps, "cost")
    check_count(unit.size, LARGEST_SIZE, *steps, "size")
    _check_army_rules(unit, *steps)
    if unit.tag and not re.fullmatch(r"[A-Z]{1,3}", unit.tag):
        raise RecordError("expected one to three capital letters", *steps, "tag")
    _known("stat", unit.stats, labels, *steps, "stats")
    _check_references(game, unit, *steps)
    for key, count in unit.weapon_counts.items():
        check_count(count, LARGEST_SIZE, *steps, "weapon_counts", key)
    for key, value in unit.ability_values.items():
        if len(value) > LONGEST_VALUE:
            raise RecordError(f"is longer than the limit of {LONGEST_VALUE} characters", *steps, "ability_values", key)
    _known("slot", unit.typical, unit.slots, *steps, "typical")
    defaults = {slot: (option,) for slot, option in unit.defaults.items()}
    for key, by_slot in (("defaults", defaults), ("rolls", unit.rolls), ("usual", unit.usual)):
        _known("slot", by_slot, unit.slots, *steps, key)
        for slot, options in by_slot.items():
            _known("option", options, game.slots[slot].options, *steps, key, slot)
    carried = sum(bulks[key] for key in (*unit.weapons, *unit.abilities, *unit.defaults.values()))
    if carried + sum(map(len, (*unit.stats.values(), *unit.unread))) > MOST_ON_A_CARD:
        raise RecordError(f"its card would say more than the limit of {MOST_ON_A_CARD:,} characters", *steps)
    for slot in unit.slots:
        if game.slots[slot].kind == "roll" and not unit.rolls.get(slot):
            raise RecordError(f"'rolls' must give an option for each face of the die in '{slot}'", *steps, "slots")


def _check_army_rules(unit: Unit, *steps: str) -> None:
    if unit.max_size is not None and not unit.size <= unit.max_size <= LARGEST_SIZE:
        raise RecordError(f"must be from the size, {unit.size}, to {LARGEST_SIZE}", *steps, "max_size")
    if unit.sizes and unit.max_size is None:
        raise RecordError("needs 'max_size'", *steps, "sizes")
    if unit.extra_model_cost is not None and unit.extra_model_cost < 0:
        raise RecordError("must not be negative", *steps, "extra_model_cost")
    if unit.limit:
        _check_limit(unit.limit, read_unit_limit, *steps, "limit")


def _check_references(game: Game, item: object, *steps: str) -> None:
    for name, key, ids in references(item):
        if key.names == GEAR:
            _known("gear" if isinstance(item, Gear) else "option", ids, game.gear, *steps, name)
        else:
            _known(_NOUNS[key.names[0]], ids, getattr(game, key.names[0]), *steps, name)


def _check_limit(text: str, read: Callable[[str], object], *steps: str) -> None:
    try:
        read(text)
    except SortieError as error:
        raise RecordError(f"'{text[:40]}' will not do. {error.cause}", *steps) from None


def _check_name(name: str, *steps: str) -> None:
    if not name.strip():
        raise RecordError("must not be empty", *steps, "name")
    if len(name) > LONGEST_NAME:
        raise RecordError(f"is longer than the limit of {LONGEST_NAME:,} characters", *steps, "name")


def _check_length(listed: Collection[str], *steps: str) -> None:
    if len(listed) > MOST_LISTED:
        raise RecordError(f"more than the limit of {MOST_LISTED}", *steps)


def _known(kind: str, names: Iterable[str], known: Collection[str], *steps: str | int) -> None:
    for name in names:
        if name not in known:
            raise RecordError(f"unknown {kind} '{name}'{did_you_mean(name, known)}", *steps)
