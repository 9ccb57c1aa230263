"""Makes a Game of a table of units. Given the game that it replaces, it keeps the ids that armies refer to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import chain, count
from statistics import median

from builder.engines.looks import Looks, looks_of
from builder.engines.native.game import ANY_FACTION, Faction, Game, Gear, StatSpec, TrackSpec, Unit
from builder.engines.native.spreadsheets.units import UnitRow, UnitTable, Vocabulary
from builder.model.card import Rule
from builder.model.procedure import Procedure
from builder.model.values import match_key, whole_number

_MOST_LISTED = 8
_LONGEST_LISTED = 12
_MOST_BOXES = 20
_SKIRMISH_LIMITS = (50, 100, 200, 300)
_BATTLE_LIMITS = (500, 1000, 1500, 2000)
_DEAREST_SKIRMISHER = 50


def slug(name: str) -> str:
    plain = "".join(sign for sign in unicodedata.normalize("NFKD", name) if not unicodedata.combining(sign))
    return unicodedata.normalize("NFC", "-".join(re.findall(r"[^\W_]+", plain.casefold())))[:40].strip("-")


def game_from_table(table: UnitTable, name: str, game_id: str, words: Vocabulary, previous: Game | None) -> Game:
    old = previous or Game(name, limits=_limits(table))
    abilities = _abilities(table, old)
    by_faction: dict[str, list[UnitRow]] = {}
    for row in table.rows:
        by_faction.setdefault(row.faction.casefold(), []).append(row)
    looks = looks_of(name, (text for row in table.rows for text in (row.name, row.faction, *row.stats.values())))

    factions = {}
    for order, (faction, rows) in enumerate(_factions(list(by_faction.values()), name, old, looks), 1):
        units = {}
        for row, key in zip(rows, _unit_keys(rows, faction.units), strict=True):
            former = faction.units.get(key) or Unit("", symbol=looks.symbol(row.name, [row.faction]))
            carried = tuple(dict.fromkeys(abilities[rule.name, rule.text].id for rule in row.abilities))
            unit = Unit(row.name, f"{faction.id}/{key}", row.cost, stats=row.stats, abilities=carried)
            units[key] = replace(unit, symbol=former.symbol, section=former.section, tag=former.tag)
        factions[faction.id] = replace(faction, order=order, units=units)
    return Game(
        name,
        game_id,
        title=old.title,
        blurb=old.blurb,
        credits=old.credits,
        limits=old.limits,
        stats=_stats(table),
        track=_track(table, words),
        procedure=old.procedure if set(old.procedure.stats.values()) <= set(table.labels) else Procedure(),
        abilities={gear.id: gear for gear in abilities.values()},
        factions=factions,
        reference=tuple(replace(topic, weapons=()) for topic in old.reference),
    )


def _free_id(name: str, otherwise: str, taken: set[str]) -> str:
    stem = slug(name) or otherwise
    numbers = chain(range(2, 50), count(len(taken)))  # thousands of namesakes must not each count up from 2
    found = next(each for each in chain([stem], (f"{stem}-{n}" for n in numbers)) if each not in taken)
    taken.add(found)
    return found


def _abilities(table: UnitTable, old: Game) -> dict[tuple[str, str], Gear]:
    """One for each wording. An ability keeps its id while its text, or failing that its name, stays."""
    rules: dict[tuple[str, str], Rule] = {(rule.name, rule.text): rule for row in table.rows for rule in row.abilities}
    kept = {(gear.name, gear.text): gear for gear in old.abilities.values()}
    spare = {gear.name: gear for wording, gear in kept.items() if wording not in rules}
    taken = set(old.gear)
    found = {}
    for wording, rule in rules.items():
        gear = kept.get(wording) or spare.pop(rule.name, None)
        found[wording] = Gear(rule.name, gear.id if gear else _free_id(rule.name, "ability", taken), rule.text)
    return found


def _factions(
    groups: list[list[UnitRow]], game_name: str, old: Game, looks: Looks
) -> Iterable[tuple[Faction, list[UnitRow]]]:
    """An old faction is recognised by its name, or else by holding most of the same units."""
    names = [rows[0].faction or game_name for rows in groups]
    by_name = {faction.name.casefold(): faction for faction in old.factions.values()}
    matches = [by_name.pop(name.casefold(), None) for name in names]
    taken = {ANY_FACTION, *old.factions}
    fresh = count(len(old.factions))
    for name, rows, faction in zip(names, groups, matches, strict=True):
        unit_names = {row.name.casefold() for row in rows}
        if faction is None:
            renamed = (key for key, each in by_name.items() if _mostly_among(each, unit_names))
            faction = by_name.pop(next(renamed, ""), None)
        if faction is None:
            banner = looks.banner(name, next(fresh))
            faction = Faction(name, _free_id(name, "faction", taken), banner.colour, banner.emblem)
        yield replace(faction, name=name), rows


def _mostly_among(faction: Faction, names: set[str]) -> bool:
    return 2 * sum(unit.name.casefold() in names for unit in faction.units.values()) > len(faction.units)


def _unit_keys(rows: list[UnitRow], old: dict[str, Unit]) -> list[str]:
    """An old unit is recognised by its name, or else by being the only one with the same cost and stats."""

    def figures(unit: Unit | UnitRow) -> object:
        return unit.cost, frozenset(unit.stats.items())

    by_name = {unit.name.casefold(): key for key, unit in old.items()}
    keys = [by_name.pop(row.name.casefold(), "") for row in rows]
    unmatched: list[Unit | UnitRow] = [
        *(old[key] for key in by_name.values()),
        *(row for row, key in zip(rows, keys, strict=True) if not key),
    ]
    alike = Counter(figures(unit) for unit in unmatched)
    twins = Counter(figures(old[key]) for key in by_name.values())
    renamed = {figures(old[key]): key for key in by_name.values() if old[key].stats and twins[figures(old[key])] == 1}
    taken = set(old)
    return [
        key or (alike[figures(row)] == 2 and renamed.get(figures(row))) or _free_id(row.name, "unit", taken)
        for row, key in zip(rows, keys, strict=True)
    ]


def _stats(table: UnitTable) -> tuple[StatSpec, ...]:
    short = [
        label for label in table.labels if all(len(row.stats.get(label, "")) <= _LONGEST_LISTED for row in table.rows)
    ]
    return tuple(StatSpec(label, listed=label in short[:_MOST_LISTED]) for label in table.labels)


def _track(table: UnitTable, words: Vocabulary) -> TrackSpec | None:
    labels = {match_key(label): label for label in table.labels}
    for label in (labels[key] for key in map(match_key, words.tracks) if key in labels):
        totals = [total for row in table.rows if (total := whole_number(row.stats.get(label, ""))) and total > 0]
        if 2 * len(totals) > len(table.rows):
            steps = (step for step in (10, 5) if max(totals) > _MOST_BOXES and not any(n % step for n in totals))
            return TrackSpec(label, label, next(steps, 1))
    return None


def _limits(table: UnitTable) -> tuple[Decimal, ...]:
    typical = median([row.cost for row in table.rows if row.cost] or [Decimal(0)])
    return tuple(map(Decimal, _BATTLE_LIMITS if typical > _DEAREST_SKIRMISHER else _SKIRMISH_LIMITS))
