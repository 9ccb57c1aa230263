"""Colours, emblems and symbols for games whose data names none."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import unit_data
from builder.storage.trees import read_yaml


@dataclass(frozen=True)
class Looks:
    """Mirrors unit_data/looks.yaml."""

    colours: tuple[str, ...]
    emblems: tuple[str, ...]
    symbols: dict[str, tuple[str, ...]]


@cache
def looks() -> Looks:
    return read_yaml(Path(unit_data.__file__).parent / "looks.yaml", Looks)
