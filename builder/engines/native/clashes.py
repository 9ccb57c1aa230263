"""Turns the names that a player types into a clash between two of a game's units."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from builder.engines.native.cards.making import plain_card, work_out
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Unit
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model import names
from builder.model.card import Card
from builder.model.errors import SortieError, did_you_mean
from builder.model.values import singular_key
from builder.play.combat.mechanic import Attack, Clash, Mechanic
from builder.play.combat.readings import listed


class _Term(NamedTuple):
    name: str
    aliases: Sequence[str]
    meaning: str | Attack | Gear
    """A situation is its name."""


def find_units(game: Game, typed: str) -> list[Unit]:
    """The units with this name or id; failing that, those whose names hold the typed words. Never empty."""
    units = list(game.units.values())
    partly = [unit for unit in units if _holds_words(unit.name, typed)]
    return names.matching(typed, units) or partly or [names.find(typed, units, "unit")]


def find_unit(game: Game, typed: str) -> Unit:
    found = find_units(game, typed)
    if len(found) > 1:
        raise SortieError(f"more than one unit is called '{typed}'; use {' or '.join(unit.id for unit in found)}")
    return found[0]


def pose(
    game: Game, mechanic: Mechanic, attacker: Unit, target: Unit, with_: Sequence[str], target_with: Sequence[str]
) -> Clash:
    situations = [_Term(name, listed(each.get("also", "")), name) for name, each in game.procedure.situations.items()]
    unarmed = [each for each in mechanic.attacks(plain_card(game, attacker)) if each.weapon is None]
    terms = [*situations, *(_Term(each.name, each.aliases, each) for each in unarmed), *_gear_terms(game, attacker)]
    meanings = [_meaning(typed, terms, attacker) for typed in with_]
    theirs = [_meaning(typed, [*_gear_terms(game, target), *situations], target) for typed in target_with]

    gear = _with_what_it_needs(game, [each for each in meanings if isinstance(each, Gear)])
    card = _equipped(game, attacker, gear)
    attack = _chosen_attack(game, mechanic, card, gear, [each for each in meanings if isinstance(each, Attack)])
    target_card = _equipped(game, target, [each for each in theirs if isinstance(each, Gear)])
    in_force = tuple(dict.fromkeys(each for each in (*meanings, *theirs) if isinstance(each, str)))
    return Clash(card, target_card, attack, in_force)


def _gear_terms(game: Game, unit: Unit) -> list[_Term]:
    offered = [option for slot in unit.slots for option in game.slots[slot].options]
    gear = [game.gear[gear_id] for gear_id in dict.fromkeys([*unit.weapons, *unit.abilities, *offered])]
    return [_Term(each.name, [each.id], each) for each in gear]


def _meaning(typed: str, terms: list[_Term], unit: Unit) -> str | Attack | Gear:
    key = singular_key(typed)
    for term in terms:
        if any(singular_key(name) == key for name in (term.name, *term.aliases)):
            return term.meaning
    partly = [term for term in terms if _holds_words(term.name, typed)]
    # A unit's usual attack is named after its weapons, and must not make them ambiguous.
    partly = [term for term in partly if not isinstance(term.meaning, Attack)] or partly
    if len(partly) > 1:
        raise SortieError(f"'{typed}' could be {' or '.join(term.name for term in partly)}")
    if not partly:
        known = dict.fromkeys(term.name for term in terms)
        raise SortieError(f"'{typed}' is no situation, weapon or quality of {unit.name}{did_you_mean(typed, known)}")
    return partly[0].meaning


def _holds_words(name: str, typed: str) -> bool:
    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\W_]+", text.casefold()))

    return bool(words(typed)) and words(typed) <= words(name)


def _with_what_it_needs(game: Game, gear: list[Gear]) -> list[Gear]:
    """The gear, with a first load for a launcher and a launcher for a load, unless one was named."""
    named = {each.id: each for each in gear}
    lacking = [
        game.gear[each.needs[0]] for each in named.values() if each.needs and named.keys().isdisjoint(each.needs)
    ]
    return [*named.values(), *lacking]


def _equipped(game: Game, unit: Unit, gear: list[Gear]) -> Card:
    choices = []
    for slot in (game.slots[slot_id] for slot_id in unit.slots):
        picked = [game.gear[option] for option in slot.options if game.gear[option] in gear]
        if len(picked) > 1 and slot.kind != "many":
            raise SortieError(f"{unit.name} cannot have both {picked[0].name} and {picked[1].name}")
        choices += [Choice(slot.id, each.id) for each in picked]
    return work_out(Entry("", unit.id, choices=tuple(choices)), Roster(game.id), game)


def _chosen_attack(game: Game, mechanic: Mechanic, card: Card, gear: list[Gear], named: list[Attack]) -> Attack:
    if named:
        return named[0]
    attacks = mechanic.attacks(card)
    weapons = {each.name for each in gear if each.id in game.weapons}
    if not weapons and any("hand_to_hand" in each.effects for each in gear):
        attacks = [attack for attack in attacks if attack.melee] or attacks
    fitting = [attack for attack in attacks if weapons <= _weapon_names(attack)]
    if not fitting:
        raise SortieError(f"{card.name} has no one attack with {' and '.join(sorted(weapons)) or 'any weapon'}")
    return fitting[0]


def _weapon_names(attack: Attack) -> set[str]:
    return {*attack.aliases, *(profile.name for profile in (attack.weapon, attack.launcher) if profile)}
