"""The colours that text, boxes and tables are set in."""

from typing import NamedTuple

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
    saver: bool
