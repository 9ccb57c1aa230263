"""The words of other builders' lists that choose nothing."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import unit_data
from builder.model.musters import name_key, name_words
from builder.storage.trees import read_yaml


@dataclass(frozen=True)
class _Asides:
    """Mirrors unit_data/list_asides.yaml."""

    summaries: tuple[str, ...]
    labels: tuple[str, ...]
    ties: tuple[str, ...]
    roles: tuple[str, ...]


def is_summary(text: str) -> bool:
    """Whether it is like `Models: 30` or `30 models`, and so follows from the army."""
    words = name_words(re.sub(r"^\d+ (?=\w+$)", "", text))
    starts = (start for start in map(name_words, _asides().summaries) if words[: len(start)] == start)
    return any(len(start) > 1 or len(words) == 1 or ":" in text for start in starts)


def is_label(text: str) -> bool:
    return name_key(text.rstrip("0123456789")) in map(name_key, _asides().labels)


def is_tie(label: str) -> bool:
    return name_key(label) in map(name_key, _asides().ties)


def is_role(label: str) -> bool:
    return name_key(label) in map(name_key, _asides().roles)


@cache
def _asides() -> _Asides:
    return read_yaml(Path(unit_data.__file__).parent / "list_asides.yaml", _Asides)
