"""Reads wounds, sizes and bases from another builder's stats, whose data does not say what they mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import unit_data
from builder.model.card import Track
from builder.model.markup import plain_value
from builder.model.models import Model, model_count
from builder.model.values import MOST_ENTRIES, Stats, match_key, whole_number
from builder.storage.trees import read_yaml

MODELS_LABEL = "Models"
_MOST_WOUNDS = 10_000
_MILLIMETRES = r"([1-9]\d{1,2}(?:\.\d)?) ?(?:mm)?"
_BASE = re.compile(rf"(?i){_MILLIMETRES}(?: ?[x×] ?{_MILLIMETRES})?(?![\d.])")


@dataclass(frozen=True)
class _Words:
    """Mirrors unit_data/models.yaml."""

    wounds: dict[str, str]
    size: tuple[str, ...]
    base: tuple[str, ...]
    of_a_model: tuple[str, ...]
    weapons: tuple[str, ...]
    leaders: tuple[str, ...]


class Wounds(NamedTuple):
    """What one model can take, and what its game calls that."""

    label: str
    each: int


def wounds_in(stats: Stats) -> Wounds | None:
    names = _words().wounds
    for heading, text in _stated(stats, tuple(names)):
        if (each := whole_number(text.rstrip("*"))) and 0 < each <= _MOST_WOUNDS:
            return Wounds(names[heading], each)
    return None


def cannot_be_wounded(stats: Stats) -> bool:
    """Whether the stats have a place for wounds with a dash or a bonus in it, as a mount's do."""
    return any(text.startswith(("-", "(+", "+")) for _, text in _stated(stats, tuple(_words().wounds)))


def size_in(stats: Stats) -> int | None:
    sizes = (whole_number(text) for _, text in _stated(stats, _words().size))
    return next((size for size in sizes if size and 0 < size <= MOST_ENTRIES), None)


def base_in(stats: Stats) -> tuple[float, ...]:
    found = next(filter(None, (_BASE.match(text) for _, text in _stated(stats, _words().base))), None)
    return tuple(float(side) for side in found.groups() if side) if found else ()


def describes_a_model(stats: Stats) -> bool:
    return bool(_stated(stats, _words().of_a_model))


def names_weapons(group: str) -> bool:
    return _holds_any(group, _words().weapons)


def names_a_leader(name: str) -> bool:
    return _holds_any(name, _words().leaders)


def wounds_track(label: str, models: Sequence[Model]) -> Track | None:
    """The track of the models' wounds. Where they have one each, or none are known, it counts the models."""
    if any(not model.wounds for model in models) or all(model.wounds == 1 for model in models):
        return Track(MODELS_LABEL, model_count(models)) if models else None
    return Track(label, sum(model.total_wounds for model in models))


def _stated(stats: Stats, headings: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each of the headings that the stats have, in order, with its value."""
    return [(heading, plain_value(stats[label])) for heading, label in _matching(tuple(stats), headings)]


@lru_cache(maxsize=1024)
def _matching(labels: tuple[str, ...], headings: tuple[str, ...]) -> list[tuple[str, str]]:
    by_key = {match_key(label): label for label in labels}
    return [(heading, by_key[key]) for heading in headings if (key := match_key(heading)) in by_key]


@lru_cache(maxsize=4096)
def _holds_any(name: str, words: tuple[str, ...]) -> bool:
    return not set(re.findall(r"\w+", name.casefold())).isdisjoint(map(str.casefold, words))


@cache
def _words() -> _Words:
    return read_yaml(Path(unit_data.__file__).parent / "models.yaml", _Words)
