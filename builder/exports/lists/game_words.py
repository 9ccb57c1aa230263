"""What words mean in a list, where no game's data says so. They are in unit_data/list_words.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import unit_data
from builder.model.names import name_key, name_words
from builder.storage.trees import read_yaml


@dataclass(frozen=True)
class _Words:
    switches: tuple[str, ...]
    characters: tuple[str, ...]
    commanders: tuple[str, ...]
    honours: dict[str, tuple[str, ...]]
    summaries: tuple[str, ...]
    headings: tuple[str, ...]
    labels: tuple[str, ...]
    ties: tuple[str, ...]
    roles: tuple[str, ...]
    unit_nouns: tuple[str, ...]
    descriptions: tuple[str, ...]
    rule_labels: tuple[str, ...]


def names_a_switch(name: str) -> bool:
    return _any_fits([name], _words().switches)


def mark_a_character(keywords: Iterable[str]) -> bool:
    return _any_fits(keywords, _words().characters)


def names_a_commander(option: str) -> bool:
    return _any_fits([option], _words().commanders)


def honour_label(groups: tuple[str, ...]) -> str:
    """What a tournament list's header calls an option from these groups; empty if it does not name it."""
    return next((label for label, patterns in _words().honours.items() if _any_fits(groups, patterns)), "")


def is_summary(text: str) -> bool:
    """Whether it is like `Models: 30` or `30 models`, and so follows from the army."""
    words = name_words(re.sub(r"^\d+ (?=\w+$)", "", text))
    starts = (start for start in map(name_words, _words().summaries) if words[: len(start)] == start)
    return any(len(start) > 1 or len(words) == 1 or ":" in text for start in starts)


def is_usual_heading(text: str) -> bool:
    return is_label(text) or name_key(text) in map(name_key, _words().headings)


def is_label(text: str) -> bool:
    return name_key(text.rstrip("0123456789")) in map(name_key, _words().labels)


def is_tie(label: str) -> bool:
    return name_key(label) in map(name_key, _words().ties)


def tie_pointer(text: str) -> str:
    """`Scouts`, of `attached to Scouts`. It is empty for other words."""
    starts = (label for label in _words().ties if text.casefold().startswith(f"{label.casefold()} "))
    return next((text[len(label) :].strip().removeprefix("the ") for label in starts), "")


def is_role(label: str) -> bool:
    return name_key(label) in map(name_key, _words().roles)


def is_description(label: str) -> bool:
    return name_key(label) in map(name_key, _words().descriptions)


def is_rule_label(label: str) -> bool:
    return name_key(label) in map(name_key, _words().rule_labels)


def without_unit_noun(name: str) -> str:
    """`Scout`, of `Scout Squad`."""
    start, _, last = name.rpartition(" ")
    return start if start and last.capitalize() in _words().unit_nouns else name


def _any_fits(names: Iterable[str], patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name.strip().casefold(), pattern.casefold()) for name in names for pattern in patterns)


@cache
def _words() -> _Words:
    return read_yaml(Path(unit_data.__file__).parent / "list_words.yaml", _Words)
