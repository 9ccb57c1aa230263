"""Finds things by the names that players type."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from builder.model.errors import SortieError, did_you_mean
from builder.model.values import match_key

_ASIDES = re.compile(r"^\d+\. | ?\([^()]*\)| ?\[[^\[\]]*\]")
_SHORT_FORMS = {"w": "with", "&": "and"}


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


@lru_cache(maxsize=20_000)
def name_words(name: str) -> tuple[str, ...]:
    """A name's words without case, accents, punctuation, articles or plurals, in all of which builders differ."""
    plain = re.sub(r"['’‘`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    words = (_SHORT_FORMS.get(word, word) for word in re.findall(r"[^\W_]+|&", plain) if word != "the")
    return tuple(word.removesuffix("s") for word in words)


def name_key(name: str) -> str:
    return "".join(name_words(name)) or name


def bare_name(name: str) -> str:
    """`2. Skirmish (500 points)` as `Skirmish`."""
    return _ASIDES.sub("", name).strip() or name
