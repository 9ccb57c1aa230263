"""Makes a Game of a sheet of units. Given the game that it replaces, it keeps the ids that armies refer to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import count
from statistics import median

from builder.engines.looks import Looks, looks_of
from builder.engines.native.game import Game, StatSpec, TrackSpec
from builder.engines.native.items import ANY_FACTION, Category, Faction, Unit
from builder.engines.native.spreadsheets.making.gear import GearMaker
from builder.engines.native.spreadsheets.making.ids import free_id
from builder.engines.native.spreadsheets.units import UnitRow, UnitSheet
from builder.engines.native.spreadsheets.vocabulary import Vocabulary
from builder.model.army import Procedure
from builder.model.values import match_key, whole_number

_MOST_LISTED = 8
_LONGEST_LISTED = 12
_MOST_BOXES = 20
_SKIRMISH_LIMITS = (50, 100, 200, 300)
_BATTLE_LIMITS = (500, 1000, 1500, 2000)
_DEAREST_SKIRMISHER = 50


@dataclass(frozen=True)
class Touches:
    """What an author adds that no sheet says. The game keeps it through later imports."""

    nouns: Mapping[str, str] = field(default_factory=dict)
    """By the game's keys, such as `model_plural`."""
    symbols: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By the names of the faction and the unit."""

    def noun(self, kind: str, old: Game) -> tuple[str, str]:
        """The word for one entry or model, and its plural. A new word does not inherit the old one's."""
        one, several = f"{kind}_noun", f"{kind}_plural"
        usual = "" if one in self.nouns else getattr(old, several)
        return self.nouns.get(one, getattr(old, one)), self.nouns.get(several, usual)


def game_from_sheet(
    sheet: UnitSheet, name: str, game_id: str, words: Vocabulary, previous: Game | None, touches: Touches | None = None
) -> Game:
    touches = touches or Touches()
    old = previous or Game(name, limits=_limits(sheet))
    gear, categories = GearMaker(sheet, old), _categories(sheet, old)
    by_faction: dict[str, list[UnitRow]] = {}
    for row in sheet.rows:
        by_faction.setdefault(row.faction.casefold(), []).append(row)
    looks = looks_of(name, (text for row in sheet.rows for text in (row.name, row.faction, *row.stats.values())))

    factions = {}
    for order, (faction, rows) in enumerate(_factions(list(by_faction.values()), name, old, looks), 1):
        units = {}
        keys = _unit_keys(rows, faction.units)
        ids = {row.name: f"{faction.id}/{key}" for row, key in zip(rows, keys, strict=True)}
        for row, key in zip(rows, keys, strict=True):
            former = faction.units.get(key) or Unit("", symbol=looks.symbol(row.name, [row.faction]))
            unit = gear.equipped(_unit(row, f"{faction.id}/{key}", categories), row, former)
            symbol = touches.symbols.get((row.faction, row.name), former.symbol)
            requires = tuple(ids[name] for name in row.requires)
            units[key] = replace(unit, requires=requires, symbol=symbol, section=former.section, tag=former.tag)
        own = sheet.category_limits.items() if rows[0].faction else ()
        limits = {categories[category].id: limit for (owner, category), limit in own if owner == rows[0].faction}
        unread = sheet.unread.get(rows[0].faction, ())
        factions[faction.id] = replace(faction, order=order, limits=limits, unread=unread, units=units)
    weapons, abilities, options = gear.finished()
    (entry, entries), (model, models) = touches.noun("entry", old), touches.noun("model", old)
    return Game(
        name,
        game_id,
        title=old.title,
        blurb=old.blurb,
        credits=old.credits,
        entry_noun=entry,
        entry_plural=entries,
        model_noun=model,
        model_plural=models,
        limits=sheet.army_sizes or old.limits,
        stats=_stats(sheet),
        track=_track(sheet, words),
        procedure=old.procedure if set(old.procedure.stats.values()) <= set(sheet.labels) else Procedure(),
        categories={category.id: category for category in categories.values()},
        slots=gear.slots,
        weapons=weapons,
        abilities=abilities,
        options=options,
        factions=factions,
        reference=tuple(replace(topic, weapons=()) for topic in old.reference),
    )


def _unit(row: UnitRow, unit_id: str, categories: dict[str, Category]) -> Unit:
    return Unit(
        row.name,
        unit_id,
        row.cost,
        size=row.size,
        max_size=row.max_size,
        sizes=row.sizes,
        extra_model_cost=row.extra_model_cost,
        category=categories[row.category].id if row.category else "",
        limit=row.limit,
        stats=row.stats,
        unread=row.unread,
    )


def _categories(sheet: UnitSheet, old: Game) -> dict[str, Category]:
    """The categories by name, in the order of the sheet of army rules, and then of the units."""
    kept, taken = {category.name: category.id for category in old.categories.values()}, set(old.categories)
    names = [name for _, name in sheet.category_limits] + [row.category for row in sheet.rows if row.category]
    return {
        name: Category(
            name, kept.get(name) or free_id(name, "category", taken), sheet.category_limits.get(("", name), "")
        )
        for name in dict.fromkeys(names)
    }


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
            faction = Faction(name, free_id(name, "faction", taken), banner.colour, banner.emblem)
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
        key or (alike[figures(row)] == 2 and renamed.get(figures(row))) or free_id(row.name, "unit", taken)
        for row, key in zip(rows, keys, strict=True)
    ]


def _stats(sheet: UnitSheet) -> tuple[StatSpec, ...]:
    lengthy = {label for row in sheet.rows for label, text in row.stats.items() if len(text) > _LONGEST_LISTED}
    short = [label for label in sheet.labels if label not in lengthy]
    return tuple(StatSpec(label, listed=label in short[:_MOST_LISTED]) for label in sheet.labels)


def _track(sheet: UnitSheet, words: Vocabulary) -> TrackSpec | None:
    has_squads = any(row.is_a_squad for row in sheet.rows)
    labels = {match_key(label): label for label in sheet.labels}
    for label in (labels[key] for key in map(match_key, words.tracks) if key in labels):
        totals = [total for row in sheet.rows if (total := whole_number(row.stats.get(label, ""))) and total > 0]
        if 2 * len(totals) > len(sheet.rows):
            steps = (step for step in (10, 5) if max(totals) > _MOST_BOXES and not any(n % step for n in totals))
            return TrackSpec(label, label, next(steps, 1), per_model=has_squads)
    return TrackSpec("Models") if has_squads else None


def _limits(sheet: UnitSheet) -> tuple[Decimal, ...]:
    typical = median([row.cost for row in sheet.rows if row.cost] or [Decimal(0)])
    return tuple(map(Decimal, _BATTLE_LIMITS if typical > _DEAREST_SKIRMISHER else _SKIRMISH_LIMITS))
