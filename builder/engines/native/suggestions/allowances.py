"""What the limits of units and categories still ask of an army, and still allow it, in the terms of the search."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil, floor

from builder.engines.native.army_rules.bounds import has_fewest
from builder.engines.native.army_rules.quotas import Quota, army_quotas, category_quotas, needed_units, unit_quotas
from builder.engines.native.game import Game
from builder.engines.native.suggestions.bands import ANY, Span
from builder.engines.native.suggestions.kits import Kit
from builder.engines.native.suggestions.search import Limits
from builder.model.army import Army
from builder.model.errors import SortieError

GRAIN = 10_000
"""Prices have at most four decimal places."""


def check_mendable(army: Army, faction: str, game: Game) -> None:
    limits = [*(unit.limit for unit in game.limited_units), *(each.limit for each in game.categories.values())]
    if not faction and (any(map(has_fewest, limits)) or any(each.limits for each in game.factions.values())):
        raise SortieError("choose a faction first, since what an army needs depends on it")
    for quota in army_quotas(army, faction, game):
        if quota.exceeded:
            raise SortieError(f"no army fits until something is removed. {quota}")


def limits_of(kits: Sequence[Kit], army: Army, faction: str, game: Game) -> Limits:
    """Raises when the army needs something that none of the kits can give."""
    units = {kit.unit.id: kit.unit for kit in kits}
    categories = {unit.category for unit in units.values()}
    limits = Limits()
    for unit in (*units.values(), *needed_units(faction, game)):
        _enter(limits.stocks, unit.id, unit_quotas(unit, army, faction), 1, unit.id in units)
    for key in game.categories:
        quotas = category_quotas(key, army, faction, game)
        _enter(limits.band_copies, key, [each for each in quotas if not each.bound.share], 1, key in categories)
        _enter(limits.band_weights, key, [each for each in quotas if each.bound.share], GRAIN, key in categories)
    return limits


def _enter(spans: dict[str, Span], key: str, quotas: Sequence[Quota], scale: int, on_offer: bool) -> None:
    lacking = [quota for quota in quotas if quota.lacking]
    if lacking and not on_offer:
        raise SortieError(f"no army fits, since what it needs is too dear, has no price or is not owned. {lacking[0]}")
    fewest = max((ceil(quota.lacking * scale) for quota in lacking), default=0)
    span = Span(fewest, _least(quota.room * scale for quota in quotas if quota.room is not None))
    if on_offer and span != ANY:
        spans[key] = span


def _least(amounts: Iterable[Decimal]) -> int | None:
    return min(map(floor, amounts), default=None)
