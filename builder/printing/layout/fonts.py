"""Chooses a font for every character and measures text. reportlab has no fallback: a missing glyph prints blank."""

import os
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from builder.printing.templates import SHIPPED
from builder.storage.pdf_lock import PDF_LOCK

MISSING = "□"
CAP_HEIGHT = 0.71

_BROAD_FONTS = ("msyh.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf", "Nirmala.ttf", "tahoma.ttf")
_SHAPED_SCRIPTS = (
    *("DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA"),
    *("THAI", "LAO ", "TIBETAN", "MYANMAR", "KHMER", "MONGOLIAN", "BALINESE", "JAVANESE", "SUNDANESE", "BUGINESE"),
    *("TAI THAM", "TAI VIET", "CHAM ", "CHAKMA", "LEPCHA", "LIMBU", "MEETEI", "NEWA ", "SYLOTI", "BATAK", "BRAHMI"),
)
_MAC_FONT = Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf")
_system_fonts: list[TTFont] = []


@cache
def main_font(bold: bool, italic: bool = False) -> TTFont:
    """There is no bold italic: bold stands for it."""
    if bold:
        return _shipped("RobotoCondensed-Bold")
    return _shipped("RobotoCondensed-Italic" if italic else "RobotoCondensed-Regular")


def width(text: str, size: float, bold: bool = False, italic: bool = False) -> float:
    return unit_width(text, bold, italic) * size


@lru_cache(maxsize=50_000)
def unit_width(text: str, bold: bool, italic: bool = False) -> float:
    return sum(sum(map(_advances(font).__getitem__, run)) for font, run in runs(text, bold, italic)) / 1000


def runs(text: str, bold: bool, italic: bool = False) -> list[tuple[TTFont, str]]:
    """The text in pieces, each with a font that can draw it."""
    main = main_font(bold, italic)
    if text.isascii() and text.isprintable():
        return [(main, text)]
    pairs = [
        (font, sign) if (font := _font_for(sign, main)) else (_shipped("DejaVuSansCondensed"), MISSING)
        for sign in _drawable(text)
    ]
    return [(font, "".join(sign for _, sign in group)) for font, group in groupby(pairs, lambda pair: pair[0])]


def missing(text: str) -> set[str]:
    """The characters that no font has."""
    return {sign for sign in _drawable(text) if _font_for(sign, main_font(False)) is None}


def unshaped(text: str) -> set[str]:
    """The words whose letters should be joined, stacked or put in another order. Each is drawn alone, left to right."""
    return {word for word in text.split() if any(map(_needs_shaping, word))}


def _needs_shaping(sign: str) -> bool:
    right_to_left = unicodedata.bidirectional(sign) in ("R", "AL")
    return right_to_left or unicodedata.name(sign, "").startswith(_SHAPED_SCRIPTS)


def _drawable(text: str) -> Iterator[str]:
    for sign in unicodedata.normalize("NFC", text):
        if sign.isspace():
            yield " "
        elif unicodedata.category(sign) not in ("Cc", "Cf", "Cs") and not "\ufe00" <= sign <= "\ufe0f":
            yield sign


@cache
def _advances(font: TTFont) -> dict[str, float]:
    return _Advances(font)


class _Advances(dict[str, float]):
    def __init__(self, font: TTFont) -> None:
        self._face: Any = font.face

    def __missing__(self, sign: str) -> float:
        self[sign] = self._face.getCharWidth(ord(sign))
        return self[sign]


@cache
def _shipped(name: str) -> TTFont:
    with PDF_LOCK:
        font = TTFont(name, str(SHIPPED / "fonts" / f"{name}.ttf"))
        pdfmetrics.registerFont(font)
    return font


@cache
def _font_for(sign: str, main: TTFont) -> TTFont | None:
    def has_it(font: TTFont) -> bool:
        return bool(font.face.charToGlyph.get(ord(sign)))

    if has_it(main):
        return main
    for font in (_shipped("DejaVuSansCondensed"), *_system_fonts):
        if has_it(font):
            return font
    for path, index in _system_candidates(sign):
        if (found := _system_font(path, index)) and has_it(found):
            _system_fonts.append(found)
            return found
    return None


def _system_candidates(sign: str) -> list[tuple[str, int]]:
    return [(path, index) for path, index, edges in _installed_fonts() if bisect_right(edges, ord(sign)) % 2]


@cache
def _installed_fonts() -> list[tuple[str, int, list[int]]]:
    """Each with the codes at which its runs of characters start and stop. Asking for each character is too slow."""
    import subprocess

    # reportlab embeds TrueType outlines only.
    query = ["fc-list", "--format", "%{file}|%{index}|%{charset}\n", ":fontformat=TrueType:color=false"]
    try:
        listed = subprocess.run(query, capture_output=True, text=True, timeout=10, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        paths = (*(windows / name for name in _BROAD_FONTS), _MAC_FONT)
        return [(str(path), 0, [0]) for path in paths if path.is_file()]
    rows = sorted(line.rsplit("|", 2) for line in listed.splitlines() if line.count("|") >= 2)
    return [(path, int(index), _edges(held)) for path, index, held in rows if index.isdigit() and int(index) < 0x10000]


def _edges(charset: str) -> list[int]:
    """From fontconfig's `20-7e a0 a2-ff`."""
    spans = re.findall(r"([0-9a-f]+)(?:-([0-9a-f]+))?", charset)
    return [edge for first, last in spans for edge in (int(first, 16), int(last or first, 16) + 1)]


@cache
def _system_font(path: str, index: int) -> TTFont | None:
    try:
        return TTFont(f"{path}#{index}", path, subfontIndex=index)
    except Exception:  # reportlab's parser fails in many ways on fonts that it cannot embed
        return None
