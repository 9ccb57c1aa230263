"""The colours of a piece, from its faction's one colour."""

from functools import lru_cache
from typing import NamedTuple

from builder.model.colours import BLACK, INK, WHITE, dark_enough, mix, text_on

MUTED = "#555c66"
ON_WHITE = "#545b65"
"""Muted text in a box to write in, which is white in any theme."""
HAIRLINE = "#9aa0a8"


class Palette(NamedTuple):
    band: str
    on_band: str
    accent: str
    """For headings on white."""
    tint: str
    """Behind stat boxes and alternate rows."""
    edge: str
    panel: str
    """Behind the unit symbol."""
    on_panel: str
    saver: bool


@lru_cache(maxsize=256)
def palette(colour: str, ink_saver: bool = False) -> Palette:
    if ink_saver:
        return Palette(WHITE, INK, INK, WHITE, MUTED, WHITE, "#8a8a8a", True)
    accent = dark_enough(colour)
    tint, edge = mix(accent, WHITE, 0.09), mix(accent, WHITE, 0.45)
    return Palette(
        colour, text_on(colour), accent, tint, edge, mix(accent, BLACK, 0.48), mix(accent, WHITE, 0.16), False
    )
