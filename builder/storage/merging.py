"""Merges what two processes have each made of the same stored values."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Merged(NamedTuple, Generic[K, V]):
    values: dict[K, V]
    clashes: list[K]
    """The keys that both changed, to different values. `values` has ours."""


def merge(before: Mapping[K, V], ours: Mapping[K, V], theirs: Mapping[K, V]) -> Merged[K, V]:
    """Theirs, with each change that we made to `before`. Removing a key is a change too."""
    values, clashes = dict(theirs), []
    for key in {**before, **ours}:
        if ours.get(key) == before.get(key):
            continue
        if theirs.get(key) not in (before.get(key), ours.get(key)):
            clashes.append(key)
        if key in ours:
            values[key] = ours[key]
        else:
            values.pop(key, None)
    return Merged(values, clashes)
