"""Weighs every way to finish an army whose rules are about its units alone, and lists the best."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from string import digits

from builder.advice.exhaustive.allowances import GRAIN, allowances_of, limits_of, needed_offers
from builder.advice.exhaustive.bands import ANY, Item
from builder.advice.exhaustive.search import Aim, Limits, Search
from builder.advice.goals import Addition, Scoring
from builder.advice.kits import Kit, all_kits
from builder.advice.wishes import NOT_EXHAUSTIVE, Suggestion, Suggestions, Wishes, gap_of
from builder.model import edits
from builder.model.army import Army, Problem
from builder.model.collection import Owned, models_key, spare_units
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES, ZERO, amount_text

MOST_LISTED = 10_000
_MOST_FREE = 100
_MOST_REFUSED = 500
"""Armies that the search proposes and `resolve` finds at fault, before it gives up."""
_LISTING_WORK = 3_000_000
"""Bounds the number listed times the choices that each one weighs."""


class AllRefusedError(SortieError):
    """Each army that was proposed broke a rule that the tables do not hold."""


def weighed(
    engine: AnyEngine, roster: BaseRoster, start: BaseRoster, wishes: Wishes, may_stop: Callable[[], None]
) -> Suggestions:
    """The best additions to `start`. The prices that were typed into `roster` count even if it is replaced."""
    army = engine.resolve(start)
    gap, over = gap_of(army), ZERO if wishes.on_the_limit else army.terms.leeway
    allowances = allowances_of(engine, start)
    kits, notes = all_kits(engine, roster, wishes.equip, needed_offers(allowances), may_stop)
    if wishes.owned:  # models that are counted singly make up units of the usual size
        kits = [kit for kit in kits if not kit.size or models_key(kit.offer.unit) not in wishes.owned]
    supplies = _supplies(army, kits, wishes.owned)
    copies = [min(_fitting(kit, gap + over), supplies.get(kit.offer.id, MOST_ENTRIES + 1)) for kit in kits]
    _check_room(army, kits, copies, gap + over)

    scoring = wishes.scoring(engine, start)
    usable = [(kit, most) for kit, most in zip(kits, copies, strict=True) if most]
    limits, bands = limits_of(allowances, {kit.offer.id for kit, _ in usable})
    has_army_rules = limits != Limits()
    usable.sort(key=lambda each: bands.get(each[0].offer.id, ""))
    items = []
    for kit, most in usable:
        may_stop()
        items.append(_item(kit, most, supplies.get(kit.offer.id), bands.get(kit.offer.id, ""), limits, scoring))
    under = ZERO if wishes.on_the_limit else gap
    aim = Aim(*(int(amount * GRAIN) for amount in (gap, under, over, wishes.near)))
    search = Search(items, aim, limits, may_stop=may_stop)

    most = 1 if wishes.seed is not None else min(wishes.most, MOST_LISTED, max(_LISTING_WORK // sum(copies), 10))
    additions = (
        [(kit, count) for (kit, _), count in zip(usable, filling.counts, strict=True) if count]
        for filling in search.fillings()
    )
    legal, refusals = _vetted(additions, most + 1, engine, start, wishes)
    exact = search.exact and len(refusals) < _MOST_REFUSED
    if not legal and refusals:
        raise AllRefusedError(f"the search found no army that keeps every rule. {refusals[0].message}")
    if not legal:
        raise _none_found(f"{amount_text(army.total + gap)} {army.measure}", wishes.on_the_limit, has_army_rules, exact)
    found = [each._replace(why=scoring.why(each.addition)) for each in legal[:most]]
    return Suggestions(found, exact, len(legal) > most and wishes.seed is None, [*notes, *_caveats(army, exact)])


def _completed(roster: BaseRoster, addition: Addition) -> BaseRoster:
    for kit, copies in addition:
        roster = edits.append(roster, kit.entry, kit.entry.tag.rstrip(digits), copies)
    return roster


def _vetted(
    additions: Iterator[Addition], wanted: int, engine: AnyEngine, roster: BaseRoster, wishes: Wishes
) -> tuple[list[Suggestion], list[Problem]]:
    """The first additions that make a legal army; and an error of each of the others."""
    legal, refusals, army = [], list[Problem](), engine.resolve(roster)
    for addition in additions:
        finished = wishes.with_rolls(engine, roster, _completed(roster, addition))
        army = engine.resolve(finished, army)
        if errors := [each for each in army.problems if each.severity == "error"]:
            refusals.append(errors[0])
        else:
            legal.append(Suggestion(addition, army.total, "", finished))
        if len(legal) == wanted or len(refusals) == _MOST_REFUSED:
            break
    return legal, refusals


def _item(kit: Kit, most: int, supply: int | None, band: str, limits: Limits, scoring: Scoring) -> Item:
    """The kit as an item of the search. A supply that could run out is entered in the limits."""
    stock = limits.stocks.get(kit.offer.id, ANY)
    if most == supply and stock.has_room_for(most):
        limits.stocks[kit.offer.id] = stock._replace(most=most)
    gains = scoring.gains(kit, most if kit.weight else min(most, stock.fewest))
    return Item(int(kit.weight * GRAIN), gains, kit.offer.id, band)


def _caveats(army: Army, exact: bool) -> Iterator[str]:
    if not exact:
        yield NOT_EXHAUSTIVE
    if not army.total_known:
        yield "Some prices in the army are unknown, so every total is a minimum."


def _fitting(kit: Kit, room: Decimal) -> int:
    """How many copies fit. A free unit is on offer only as often as the army needs it."""
    return int(room // kit.weight) if kit.weight else _MOST_FREE


def _none_found(limit: str, on_the_limit: bool, has_army_rules: bool, exact: bool) -> SortieError:
    if not exact and on_the_limit:
        return SortieError(f"the search, which could not try every army, found none that makes exactly {limit}")
    if not exact:
        return SortieError(f"the search, which could not try every army, found none of {limit} that keeps the rules")
    if not on_the_limit:
        return SortieError(f"no army of up to {limit} keeps the limits of its units and categories")
    return SortieError(f"no legal army makes exactly {limit}" if has_army_rules else f"no army makes exactly {limit}")


def _supplies(army: Army, kits: list[Kit], owned: Owned | None) -> dict[str, int]:
    if owned is None:
        return {}
    usual = {kit.offer.id: kit for kit in reversed(kits)}
    supplies = {key: spare_units(kit.offer.unit, kit.card.size, army.cards, owned) for key, kit in usual.items()}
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
