"""What the limits of units and categories still ask of an army, and still allow it, in the terms of the search."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil, floor

from builder.engines.native.army_rules.bounds import has_fewest
from builder.engines.native.army_rules.quotas import army_quotas
from builder.engines.native.game import Game
from builder.engines.native.roster import Roster
from builder.engines.native.suggestions.bands import ANY, Span
from builder.engines.native.suggestions.kits import Kit
from builder.engines.native.suggestions.search import Limits
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.quotas import Quota

GRAIN = 10_000
"""Prices have at most four decimal places."""


def check_mendable(army: Army, faction: str, game: Game) -> None:
    limits = [*(unit.limit for unit in game.units.values()), *(each.limit for each in game.categories.values())]
    if not faction and (any(map(has_fewest, limits)) or any(each.limits for each in game.factions.values())):
        raise SortieError("choose a faction first, since what an army needs depends on it")
    for quota in army_quotas(army, _roster(army), faction, game):
        if quota.exceeded and quota.kind != "option":
            raise SortieError(f"no army fits until something is removed. {quota.fault}")


def limits_of(kits: Sequence[Kit], army: Army, faction: str, game: Game) -> Limits:
    """Raises when the army needs something that none of the kits can give."""
    units = {kit.unit.id: kit.unit for kit in kits}
    categories = {unit.category for unit in units.values()}
    limits = Limits()
    subjects: dict[tuple[str, bool], list[Quota]] = {}
    for quota in army_quotas(army, _roster(army), faction, game, units.values()):
        subjects.setdefault((quota.subject, bool(quota.cost)), []).append(quota)
    for (subject, of_cost), quotas in subjects.items():
        kind, _, key = subject.partition(" ")
        if kind == "unit":
            _enter(limits.stocks, key, quotas, 1, key in units)
        elif kind == "category":
            spans = limits.band_weights if of_cost else limits.band_copies
            _enter(spans, key, quotas, GRAIN if of_cost else 1, key in categories)
    return limits


def _roster(army: Army) -> Roster:
    assert isinstance(army.roster, Roster)
    return army.roster


def _enter(spans: dict[str, Span], key: str, quotas: Sequence[Quota], scale: int, on_offer: bool) -> None:
    lacking = [quota for quota in quotas if quota.lacking]
    if lacking and not on_offer:
        fault = lacking[0].fault
        raise SortieError(f"no army fits, since what it needs is too dear, has no price or is not owned. {fault}")
    fewest = max((ceil(quota.lacking * scale) for quota in lacking), default=0)
    span = Span(fewest, _least(quota.room * scale for quota in quotas if quota.room is not None))
    if on_offer and span != ANY:
        spans[key] = span


def _least(amounts: Iterable[Decimal]) -> int | None:
    return min(map(floor, amounts), default=None)
