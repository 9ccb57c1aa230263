"""Merges two windows' changes to the same house rules."""

from dataclasses import replace
from typing import Any

from builder.engines.native.house_rules.amendments import NOUNS, Amendment, HouseRules, Place, items_of
from builder.storage.merging import merge


def merge_rules(before: HouseRules, ours: HouseRules, theirs: HouseRules) -> tuple[HouseRules, bool]:
    """The rules with the changes of both, and whether some clashed. Where they do, ours stand."""
    values, clashes = merge(_values(before), _values(ours), _values(theirs))
    added: dict[str, Any] = {}
    for kind in NOUNS:
        added[kind], ids = merge(items_of(before, kind), items_of(ours, kind), items_of(theirs, kind))
        clashes += [Place(kind, each) for each in ids]
    amendments = tuple(Amendment(place, value) for place, value in values.items())
    return replace(ours, amendments=amendments, **added), bool(clashes)


def _values(rules: HouseRules) -> dict[Place, str]:
    return {each.place: each.value for each in rules.amendments}
