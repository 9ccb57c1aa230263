"""Finds things by the names that players type."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from builder.model.errors import SortieError, did_you_mean
from builder.model.values import match_key


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def matching(typed: str, items: Iterable[T]) -> list[T]:
    """Items with this name or id. Case, punctuation, a leading `the` and a plural `s` do not matter."""
    key, candidates = _key(typed), list(items)
    exact = [item for item in candidates if key in (_key(item.name), match_key(item.id))]
    return exact or [item for item in candidates if key.removesuffix("s") == _key(item.name).removesuffix("s")]


def find(typed: str, items: Iterable[T], kind: str) -> T:
    candidates = list(items)
    found = matching(typed, candidates)
    if not found:
        raise SortieError(f"no {kind} is called '{typed}'{did_you_mean(typed, (item.name for item in candidates))}")
    if len(found) > 1:
        raise SortieError(f"more than one {kind} is called '{typed}'; use {' or '.join(item.id for item in found)}")
    return found[0]


def _key(name: str) -> str:
    return match_key(name.strip().casefold().removeprefix("the "))
