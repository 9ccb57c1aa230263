"""Tells by their words what another builder's stats and profiles mean, since its data does not say."""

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
    weapon_order: tuple[str, ...]
    signs: dict[str, str]
    filler: tuple[str, ...]
    common_rules: tuple[str, ...]
    cards: tuple[str, ...]
    for_building: tuple[str, ...]
    switches: tuple[str, ...]
    notes: tuple[str, ...]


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


def wounds_of(model_name: str, rows: Sequence[tuple[str, int]]) -> int:
    """Those of the row that is named most like the model, or else of the first. A row is a name with its wounds."""
    key = match_key(model_name)
    return max(rows, key=lambda row: len(name) if (name := match_key(row[0])) in key else 0, default=("", 0))[1]


def cannot_be_wounded(stats: Stats) -> bool:
    """Whether the stats have a place for wounds with a dash or a bonus in it, as a mount's do."""
    return any(text.startswith(("-", "(+", "+")) for _, text in _stated(stats, tuple(_words().wounds)))


def size_in(stats: Stats) -> int | None:
    sizes = (whole_number(text) for _, text in _stated(stats, _words().size))
    return next((size for size in sizes if size and 0 < size <= MOST_ENTRIES), None)


def stated_number(stats: Stats, label: str) -> int:
    """The stat as a count of wounds or models; 0 if it is none."""
    number = whole_number(plain_value(stats.get(label, "")).rstrip("*"))
    return number if number and 0 < number <= MOST_ENTRIES else 0


def base_in(stats: Stats) -> tuple[float, ...]:
    found = next(filter(None, (_BASE.match(text) for _, text in _stated(stats, _words().base))), None)
    return tuple(float(side) for side in found.groups() if side) if found else ()


def describes_a_model(stats: Stats) -> bool:
    return bool(_stated(stats, _words().of_a_model))


def names_weapons(group: str) -> bool:
    return _holds_any(group, _words().weapons)


def names_a_leader(name: str) -> bool:
    return _holds_any(name, _words().leaders)


def weapon_place(group: str) -> int:
    """Where a table stands among the others: weapons first, in their usual order."""
    order = _words().weapon_order
    if not names_weapons(group):
        return len(order) + 1
    return next((place for place, word in enumerate(order) if _holds_any(group, (word,))), len(order))


def meaning_of_sign(sign: str) -> str | None:
    return _words().signs.get(sign)


@lru_cache(maxsize=1024)
def without_filler(kind: str) -> str:
    """What the name of a kind of profile says of its text: `Passive`, of `Ability (Passive)`."""
    parts = (part.strip() for part in re.split(r"[()]", kind))
    return ", ".join(part for part in parts if not all(_is_one_of(word, _words().filler) for word in part.split()))


def only_introduces(label: str) -> bool:
    """Whether a label, such as `Effect` or `Force ability`, only says that a text follows."""
    return _is_one_of(label.rpartition(" ")[2], _words().filler)


def holds_common_rules(group: str) -> bool:
    return _is_one_of(group, _words().common_rules)


def names_cards(group: str) -> bool:
    return _holds_any(group, _words().cards)


def serves_building(label: str) -> bool:
    return _is_one_of(label, _words().for_building)


def is_a_switch(name: str) -> bool:
    return _holds_any(name, _words().switches)


def is_a_note(label: str) -> bool:
    return _is_one_of(label, _words().notes)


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
def _is_one_of(name: str, words: tuple[str, ...]) -> bool:
    return match_key(name) in map(match_key, words)


@lru_cache(maxsize=4096)
def _holds_any(name: str, words: tuple[str, ...]) -> bool:
    return not set(re.findall(r"\w+", name.casefold())).isdisjoint(map(str.casefold, words))


@cache
def _words() -> _Words:
    return read_yaml(Path(unit_data.__file__).parent / "models.yaml", _Words)
