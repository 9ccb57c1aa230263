"""What the names in a game's data mean to a list. The words are in unit_data/list_words.yaml."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import unit_data
from builder.storage.trees import read_yaml


@dataclass(frozen=True)
class _Words:
    switches: tuple[str, ...]
    characters: tuple[str, ...]
    commanders: tuple[str, ...]
    honours: dict[str, tuple[str, ...]]


def names_a_switch(name: str) -> bool:
    return _any_fits([name], _words().switches)


def mark_a_character(keywords: Iterable[str]) -> bool:
    return _any_fits(keywords, _words().characters)


def names_a_commander(option: str) -> bool:
    return _any_fits([option], _words().commanders)


def honour_label(groups: tuple[str, ...]) -> str:
    """What a tournament list's header calls an option from these groups; empty if it does not name it."""
    return next((label for label, patterns in _words().honours.items() if _any_fits(groups, patterns)), "")


def _any_fits(names: Iterable[str], patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name.strip().casefold(), pattern.casefold()) for name in names for pattern in patterns)


@cache
def _words() -> _Words:
    return read_yaml(Path(unit_data.__file__).parent / "list_words.yaml", _Words)
