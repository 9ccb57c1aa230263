"""Emblems and unit symbols: layers of filled paths on a 100 x 100 grid, shared by the window and the PDF."""

from functools import cache
from itertools import islice
from pathlib import Path
from typing import Literal

import print_templates
from builder.storage.trees import read_yaml

ArtKind = Literal["emblems", "symbols"]
Segment = tuple[str, tuple[float, ...]]
"""M, L, C or Z, with its coordinates."""

GRID = 100
TONES = {"ink": 1.0, "shade": 0.55, "ground": 0.0}
"""How much of the ink colour each tone takes; the rest is the colour behind the drawing."""

_FALLBACK = {"emblems": "shield", "symbols": "figure"}
_OPERANDS = {"M": 2, "L": 2, "C": 6, "Z": 0, "O": 3}
_KAPPA = 0.5523


@cache
def drawings(kind: ArtKind) -> dict[str, tuple[str, ...]]:
    return read_yaml(Path(print_templates.__file__).parent / "art" / f"{kind}.yaml", dict[str, tuple[str, ...]])


def known_name(kind: ArtKind, name: str) -> str:
    return name if name in drawings(kind) else _FALLBACK[kind]


@cache
def layers(kind: ArtKind, name: str) -> list[tuple[float, list[Segment]]]:
    """Each layer's share of ink, and its path."""
    parts = [layer.partition(" ") for layer in drawings(kind)[known_name(kind, name)]]
    return [(TONES[tone], path_segments(path)) for tone, _, path in parts]


def circle(x: float, y: float, radius: float) -> list[Segment]:
    r, k = radius, radius * _KAPPA
    return [
        ("M", (x + r, y)),
        ("C", (x + r, y + k, x + k, y + r, x, y + r)),
        ("C", (x - k, y + r, x - r, y + k, x - r, y)),
        ("C", (x - r, y - k, x - k, y - r, x, y - r)),
        ("C", (x + k, y - r, x + r, y - k, x + r, y)),
        ("Z", ()),
    ]


def path_segments(path: str) -> list[Segment]:
    """Parses a path. Raises ValueError."""
    segments: list[Segment] = []
    tokens = iter(path.split())
    for command in tokens:
        numbers = tuple(map(float, islice(tokens, _OPERANDS.get(command, 0))))
        if len(numbers) != _OPERANDS.get(command):
            raise ValueError(command)
        segments += circle(*numbers) if command == "O" else [(command, numbers)]
    return segments
