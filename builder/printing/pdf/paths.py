"""Outlines as the operators of a PDF, whose y runs upwards."""

from collections.abc import Sequence
from functools import lru_cache

from builder.printing.art import Segment

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def path_operators(segments: Sequence[Segment], x: float = 0, y: float = 0) -> str:
    return " ".join(
        "".join(f"{x + at[n]:.2f} {-y - at[n + 1]:.2f} " for n in range(0, len(at), 2)) + _OPERATORS[command]
        for command, at in segments
    )


@lru_cache(maxsize=512)
def rounded_box(width: float, height: float, radius: float) -> str:
    w, h, r, k = width, height, radius, radius * 0.448
    return path_operators(
        [
            ("M", (r, 0)),
            *(("L", (w - r, 0)), ("C", (w - k, 0, w, k, w, r))),
            *(("L", (w, h - r)), ("C", (w, h - k, w - k, h, w - r, h))),
            *(("L", (r, h)), ("C", (k, h, 0, h - k, 0, h - r))),
            *(("L", (0, r)), ("C", (0, k, k, 0, r, 0))),
            ("Z", ()),
        ]
    )
