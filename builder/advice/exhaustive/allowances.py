"""What the quotas of units and categories still ask of an army, and still allow it, in the terms of the search.

The search keeps one category for each unit. Any other quota is left to `resolve`, which has the last word.
"""

from collections.abc import Collection
from dataclasses import replace
from math import ceil, floor

from builder.advice.exhaustive.bands import ANY, Span
from builder.advice.exhaustive.search import Limits
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.quotas import Quota
from builder.model.roster import BaseRoster

GRAIN = 10_000
"""Prices have at most four decimal places."""

Allowances = dict[Quota, frozenset[str]]
"""Each quota, with the offers that count towards it."""


def allowances_of(engine: AnyEngine, roster: BaseRoster) -> Allowances:
    """The quotas of the army's units and categories. Raises when adding units cannot make it keep them."""
    quotas = engine.quotas(roster)
    in_a_faction = (engine.quotas(replace(roster, faction=each.id)) for each in engine.about.factions)
    if not roster.faction and any(each != quotas for each in in_a_faction):
        raise SortieError("choose a faction first, since what an army needs depends on it")
    kept = [quota for quota in quotas if quota.kind in ("unit", "category") and not quota.percent]
    if exceeded := next((quota for quota in kept if quota.exceeded), None):
        raise SortieError(f"no army fits until something is removed. {exceeded.fault}")
    return {quota: engine.counted(roster, quota).offers for quota in kept}


def needed_offers(allowances: Allowances) -> set[str]:
    return {key for quota, offers in allowances.items() if quota.kind == "unit" and quota.fewest for key in offers}


def limits_of(allowances: Allowances, usable: Collection[str]) -> tuple[Limits, dict[str, str]]:
    """The limits, and the band of each offer that has one. Raises when the army needs what no usable offer gives."""
    limits, bands = Limits(), dict[str, str]()
    for quota, offers in sorted(allowances.items(), key=lambda each: each[0].kind != "unit"):
        members = [key for key in offers if key in usable]
        if quota.lacking and not members:
            raise SortieError(
                f"no army fits, since what it needs is too dear, has no price or is not owned. {quota.fault}"
            )
        if not members or (not quota.lacking and quota.most is None):
            continue
        if quota.kind == "unit" and len(members) == 1 and not quota.cost:
            _tighten(limits.stocks, members[0], quota)
        elif all(bands.get(key, quota.subject) == quota.subject for key in members):
            bands |= dict.fromkeys(members, quota.subject)
            _tighten(limits.band_weights if quota.cost else limits.band_copies, quota.subject, quota)
    return limits, bands


def _tighten(spans: dict[str, Span], key: str, quota: Quota) -> None:
    earlier, scale = spans.get(key, ANY), GRAIN if quota.cost else 1
    mosts = (earlier.most, None if quota.room is None else floor(quota.room * scale))
    most = min((each for each in mosts if each is not None), default=None)
    spans[key] = Span(max(earlier.fewest, ceil(quota.lacking * scale)), most)
