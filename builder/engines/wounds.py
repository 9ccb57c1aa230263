"""Finds the wounds of a unit from another builder's data, which has stats but does not say what they mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import unit_data
from builder.model.army import Army
from builder.model.card import Card, ModelKind, Profile, Track
from builder.model.values import MOST_ENTRIES, Stats, match_key, whole_number
from builder.storage.trees import read_yaml

_MODELS = "Models"
_MOST_WOUNDS = 10_000


@dataclass(frozen=True)
class _Words:
    """Mirrors unit_data/wounds.yaml."""

    stats: dict[str, str]


def wounds_track(size: int, stats: Stats, profiles: Sequence[Profile]) -> Track:
    """From a card's stat boxes, or else from its table of models. With no wounds to count, it counts models."""
    if found := _wounds(stats):
        label, each = found
        kinds = [ModelKind("", size, each)]
    else:
        label, kinds = _kinds_in_table(size, profiles)
    models = sum(kind.count for kind in kinds)
    if not 0 < models <= MOST_ENTRIES:
        return Track(_MODELS, size)
    if all(kind.each == 1 for kind in kinds):
        return Track(_MODELS, models)
    return Track.of_models(label, kinds)


def with_wounds(army: Army) -> Army:
    """For an imported army that was saved by a Sortie which counted only its models."""

    def tracked(card: Card) -> Card:
        if card.track != Track(_MODELS, card.size):
            return card
        return replace(card, track=wounds_track(card.size, card.stats, card.profiles))

    return army if army.roster else replace(army, cards=tuple(map(tracked, army.cards)))


def _kinds_in_table(size: int, profiles: Sequence[Profile]) -> tuple[str, list[ModelKind]]:
    """The weakest first, as they usually fall. Models that have the same wounds are one kind."""
    rows = [(row, found) for row in profiles if (found := _wounds(row.stats))]
    if not rows:
        return "", []
    kinds = [ModelKind(row.name, row.count, each) for row, (_, each) in rows]
    if all(kind.count == 1 for kind in kinds):
        kinds = kinds[:size]  # any more are other forms of the same models, such as a vehicle once it is damaged
    kinds.sort(key=lambda kind: (kind.each, -kind.count))
    # Data often gives the rank and file's profile once, on the unit, and not on each of them.
    uncounted = max(size - sum(kind.count for kind in kinds), 0)
    merged = [replace(kinds[0], count=kinds[0].count + uncounted)]
    for kind in kinds[1:]:
        if kind.each == merged[-1].each:
            merged[-1] = replace(merged[-1], count=merged[-1].count + kind.count)
        else:
            merged.append(kind)
    label, _ = rows[0][1]
    return label, merged


def _wounds(stats: Stats) -> tuple[str, int] | None:
    """The name of the track, and what one model can take."""
    texts = {match_key(label): text for label, text in stats.items()}
    for key, name in _track_names().items():
        if key in texts and (each := whole_number(texts[key].rstrip("*"))) and 0 < each <= _MOST_WOUNDS:
            return name, each
    return None


@cache
def _track_names() -> dict[str, str]:
    words = read_yaml(Path(unit_data.__file__).parent / "wounds.yaml", _Words)
    return {match_key(label): name for label, name in words.stats.items()}
