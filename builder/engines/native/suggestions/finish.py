"""Finish my army: turns a roster and the player's wishes into a search, and its results into rosters."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

from builder.engines.native import edits
from builder.engines.native.game import Game
from builder.engines.native.resolve import main_faction, resolve
from builder.engines.native.roster import Choice, Roster
from builder.engines.native.suggestions.allowances import GRAIN, check_mendable, limits_of
from builder.engines.native.suggestions.bands import ANY, Item
from builder.engines.native.suggestions.goals import (
    Addition,
    Goal,
    Scoring,
    StatGoal,
    goals_of,
    random_scoring,
    scoring_of,
)
from builder.engines.native.suggestions.kits import Kit, kits_of, units_on_offer, why_left_out
from builder.engines.native.suggestions.search import Aim, Limits, Search, never_stop
from builder.model.army import Army
from builder.model.collection import Owned, models_key, spare_units
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, ZERO, amount_text

MOST_LISTED = 10_000
_MOST_FREE = 100
_LISTING_WORK = 3_000_000
"""Bounds the number listed times the choices that each one weighs."""


@dataclass(frozen=True)
class Wishes:
    goal: Goal | StatGoal | None = None
    """None for the game's first."""
    opponent: Army | None = None
    seed: int | None = None
    """Asks for one random army, in place of a goal."""
    on_the_limit: bool = False
    near: Decimal = ZERO
    """Armies this close to the limit count as on it, and are ranked by the goal alone."""
    equip: bool = False
    owned: Owned | None = None
    most: int = 10
    typed: tuple[Choice, ...] = ()
    """The prices that the player has supplied, where the book has none."""


class Suggestion(NamedTuple):
    addition: Addition
    total: Decimal
    """Of the whole army."""
    why: str

    @property
    def summary(self) -> str:
        return ", ".join(_one_unit(list(kits)) for _, kits in groupby(self.addition, lambda each: each[0].unit.id))


class Suggestions(NamedTuple):
    found: list[Suggestion]
    exact: bool
    """Whether every army was weighed, so that none is better than these."""
    more: bool
    notes: list[str]


def suggest(roster: Roster, game: Game, wishes: Wishes, may_stop: Callable[[], None] = never_stop) -> Suggestions:
    """Raises when nothing fits. `may_stop` is called often, and raises to end the work."""
    faction = main_faction(roster, game) or ("" if roster.allies else next(iter(game.factions)))
    army = resolve(roster, game)
    gap = _gap(army)
    check_mendable(army, faction, game)
    over = ZERO if wishes.on_the_limit else roster.leeway
    kits, notes = _kits(roster, game, wishes, may_stop)
    if wishes.owned:  # models that are counted singly make up units of the usual size
        kits = [kit for kit in kits if not kit.size or models_key(kit.unit.id) not in wishes.owned]
    supplies = _supplies(army, kits, wishes.owned)
    copies = [min(_fitting(kit, gap + over), supplies.get(kit.unit.id, MOST_ENTRIES + 1)) for kit in kits]
    _check_room(army, kits, copies, gap + over)

    if wishes.seed is None:
        scoring = scoring_of(wishes.goal or goals_of(game)[0], game, army, wishes.opponent)
    else:
        scoring = random_scoring(wishes.seed)
    usable = [(kit, most) for kit, most in zip(kits, copies, strict=True) if most]
    limits = limits_of([kit for kit, _ in usable], army, faction, game)
    has_army_rules = limits != Limits()
    usable.sort(key=lambda each: _band_of(each[0], limits))
    items = []
    for kit, most in usable:
        may_stop()
        items.append(_item(kit, most, supplies.get(kit.unit.id), limits, scoring))
    under = ZERO if wishes.on_the_limit else gap
    aim = Aim(*(int(amount * GRAIN) for amount in (gap, under, over, wishes.near)))
    search = Search(items, aim, limits, may_stop=may_stop)

    most = 1 if wishes.seed is not None else min(wishes.most, MOST_LISTED, max(_LISTING_WORK // sum(copies), 10))
    fillings = list(islice(search.fillings(), most + 1))
    if not fillings:
        raise _none_found(
            f"{amount_text(army.total + gap)} {army.measure}", wishes.on_the_limit, has_army_rules, search.exact
        )
    suggestions = []
    for filling in fillings[:most]:
        addition = [(kit, count) for (kit, _), count in zip(usable, filling.counts, strict=True) if count]
        suggestions.append(Suggestion(addition, army.total + Decimal(filling.weight) / GRAIN, scoring.why(addition)))
    notes += _caveats(army, search.exact)
    return Suggestions(suggestions, search.exact, len(fillings) > most and wishes.seed is None, notes)


def completed(roster: Roster, game: Game, suggestion: Suggestion, seed: int | None = None) -> Roster:
    """With a seed, the rolls that the new entries need are made as well."""
    chance = Random(seed)
    for kit, copies in suggestion.addition:
        roster = edits.add(roster, kit.unit, copies)
        to_roll = [slot for slot in kit.unit.rolls if game.slots[slot].kind == "roll" and seed is not None]
        added = []
        for entry in roster.entries[-copies:]:
            rolls = [edits.rolled(kit.unit, slot, chance.randint(1, len(kit.unit.rolls[slot]))) for slot in to_roll]
            added.append(replace(entry, size=kit.size, choices=edits.sorted_choices([*kit.choices, *rolls])))
        roster = replace(roster, entries=(*roster.entries[:-copies], *added))
    return roster


def _band_of(kit: Kit, limits: Limits) -> str:
    """Its category, if that has a limit."""
    category = kit.unit.category
    return category if category in limits.band_copies or category in limits.band_weights else ""


def _item(kit: Kit, most: int, supply: int | None, limits: Limits, scoring: Scoring) -> Item:
    """Enters the player's supply in the limits, unless it outlasts the room and would only make the search larger."""
    stock = limits.stocks.get(kit.unit.id, ANY)
    if most == supply and stock.has_room_for(most):
        limits.stocks[kit.unit.id] = stock._replace(most=most)
    gains = scoring.gains(kit, most if kit.weight else min(most, stock.fewest))
    return Item(int(kit.weight * GRAIN), gains, kit.unit.id, _band_of(kit, limits))


def _caveats(army: Army, exact: bool) -> Iterator[str]:
    if not exact:
        yield "There are too many armies to try them all: these are good, but a better one may exist."
    if fault := next((each for each in army.problems if each.severity == "error" and each.tag), None):
        yield f"Adding cannot mend an error that the army already has. {fault.message}"
    if not army.total_known:
        yield "Some prices in the army are unknown, so every total is a minimum."


def _fitting(kit: Kit, room: Decimal) -> int:
    """A free unit is on offer only as often as the army needs it, and no army needs more than this."""
    return int(room // kit.weight) if kit.weight else _MOST_FREE


def _none_found(limit: str, on_the_limit: bool, has_army_rules: bool, exact: bool) -> SortieError:
    if not exact and on_the_limit:
        return SortieError(f"the search, which could not try every army, found none that makes exactly {limit}")
    if not exact:
        return SortieError(f"the search, which could not try every army, found none of {limit} that keeps the rules")
    if not on_the_limit:
        return SortieError(f"no army of up to {limit} keeps the limits of its units and categories")
    return SortieError(f"no legal army makes exactly {limit}" if has_army_rules else f"no army makes exactly {limit}")


def _one_unit(kits: Addition) -> str:
    kit, copies = kits[0][0], sum(copies for _, copies in kits)
    if len(kits) == 1:
        return f"{copies}× {kit.name}" if copies > 1 else kit.name
    parts = [f"{count} with {each.options}" if each.options else f"{count} plain" for each, count in kits]
    return f"{copies}× {kit.unit.name} ({', '.join(parts)})"


def _gap(army: Army) -> Decimal:
    if army.limit is None:
        raise SortieError("this army has no limit to reach; set one first")
    if army.total >= army.limit:
        raise SortieError(f"no army fits: there is nothing left to spend, at {army.total_text}")
    return army.limit - army.total


def _kits(roster: Roster, game: Game, wishes: Wishes, may_stop: Callable[[], None]) -> tuple[list[Kit], list[str]]:
    kits: list[Kit] = []
    left_out: dict[str, list[str]] = {}
    for unit in units_on_offer(roster, game):
        may_stop()
        found = kits_of(unit, roster, game, wishes.equip, wishes.typed)
        found = found or kits_of(unit, roster, game, not wishes.equip, wishes.typed)[:1]
        kits += found
        if not found:
            left_out.setdefault(why_left_out(unit, roster, game), []).append(unit.name)
    if not kits:
        raise SortieError(f"no army fits: {'; '.join(left_out) or 'the faction has no units'}")
    return kits, [f"Left out: {_first_few(names)} ({why})." for why, names in left_out.items()]


def _first_few(names: list[str]) -> str:
    shown = ", ".join(names[:6])
    return f"{shown}…" if len(names) > 6 else shown


def _supplies(army: Army, kits: list[Kit], owned: Owned | None) -> dict[str, int]:
    if owned is None:
        return {}
    sizes = {kit.unit.id: kit.unit.size for kit in kits}
    supplies = {unit_id: spare_units(unit_id, size, army.cards, owned) for unit_id, size in sizes.items()}
    if not any(supplies.values()):
        raise SortieError("no army fits: your collection has nothing more for this faction")
    return supplies


def _check_room(army: Army, kits: list[Kit], copies: list[int], room: Decimal) -> None:
    if not any(copies):
        cheapest, space = min(kits, key=lambda kit: kit.weight), f"{amount_text(room)} {army.measure}"
        if cheapest.weight <= room:
            raise SortieError(f"no army fits in {space}: what fits is not in your collection")
        price = amount_text(cheapest.weight)
        raise SortieError(f"no army fits in {space}: the cheapest, {cheapest.name}, takes {price}")
    lightest = min((kit.weight for kit, most in zip(kits, copies, strict=True) if most and kit.weight), default=room)
    if len(army.cards) + min(sum(copies), int(room // lightest)) > MOST_ENTRIES:
        raise SortieError(f"this limit leaves room for more than the {MOST_ENTRIES:,} entries that an army can hold")
