"""Arithmetic on `#rrggbb` colours."""

import re
from functools import lru_cache

COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
WHITE, BLACK, INK = "#ffffff", "#000000", "#16191f"


def channels(colour: str) -> tuple[float, ...]:
    return tuple(int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`share` of the first colour, the rest of the other."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round((one * share + two * (1 - share)) * 255):02x}" for one, two in pairs)


def luminance(colour: str) -> float:
    red, green, blue = (float(channel**2.2) for channel in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    """The ratio of their brightness: from 1 for the same colour, to 21 for black and white."""
    darker, lighter = sorted((luminance(colour), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_on(colour: str) -> str:
    return INK if luminance(colour) > 0.28 else WHITE


def dark_enough(colour: str) -> str:
    """The colour, darkened until it reads as text on white."""
    while luminance(colour) > 0.17:
        colour = mix(colour, BLACK, 0.85)
    return colour
