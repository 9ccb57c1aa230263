"""Shaped text, and how to tell that a text needs shaping. Lengths are thousandths of the type's size."""

import re
import unicodedata
from typing import NamedTuple

from builder.printing.art import Segment

JOINERS = "\u200c\u200d"
WITHOUT_JOINERS = str.maketrans("", "", JOINERS)
RIGHT_TO_LEFT = (
    "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
"""Hebrew, Arabic and their kin, as a class of a pattern. Arabic digits run left to right, and are left out."""
_SOUTH_ASIAN = "\u0900-\u109f\u1780-\u1c4f\ua800-\uabff\U00011000-\U00011fff"
NEEDS_SHAPING = re.compile(f"[{RIGHT_TO_LEFT}{_SOUTH_ASIAN}{JOINERS}]")


class Glyph(NamedTuple):
    outline: tuple[Segment, ...]
    advance: float
    shift: float
    rise: float
    text: str
    """What it stands for when the PDF is searched."""


class GlyphRun(NamedTuple):
    glyphs: tuple[Glyph, ...]
    """From left to right."""

    @property
    def width(self) -> float:
        return sum(glyph.advance for glyph in self.glyphs)


def letters(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it."""
    found: list[str] = []
    for sign in text:
        if found and (sign in JOINERS or unicodedata.category(sign).startswith("M")):
            found[-1] += sign
        else:
            found.append(sign)
    return found


def reads_right_to_left(text: str) -> bool:
    """Whether the first letter of a text is of such a script."""
    directions = () if text.isascii() else map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
