"""Chooses a font for every character and measures text. reportlab has no fallback: a missing glyph prints blank."""

import io
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from builder.printing.layout.system_fonts import font_with
from builder.printing.templates import SHIPPED
from builder.storage.pdf_lock import PDF_LOCK

MISSING = "□"
_SYMBOLS = "DejaVuSansCondensed"

_SHAPED_SCRIPTS = (
    *("DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA"),
    *("THAI", "LAO ", "TIBETAN", "MYANMAR", "KHMER", "MONGOLIAN", "BALINESE", "JAVANESE", "SUNDANESE", "BUGINESE"),
    *("TAI THAM", "TAI VIET", "CHAM ", "CHAKMA", "LEPCHA", "LIMBU", "MEETEI", "NEWA ", "SYLOTI", "BATAK", "BRAHMI"),
)


FontFile = str | bytes
"""The name of a shipped font, or the contents of another."""


class Typeface:
    """A regular, a bold and an italic font, each loaded when first used. Bold stands for bold italic."""

    def __init__(self, regular: FontFile, bold: FontFile, italic: FontFile) -> None:
        self._regular, self._bold, self._italic = regular, bold, italic
        self.unit_width = lru_cache(maxsize=50_000)(self._unit_width)

    def font(self, bold: bool = False, italic: bool = False) -> TTFont:
        file = self._italic if italic else self._regular
        if bold:
            file = self._bold
        return _shipped(file) if isinstance(file, str) else _own(file)

    def runs(self, text: str, bold: bool, italic: bool = False) -> list[tuple[TTFont, str]]:
        """The text in pieces, each with a font that can draw it."""
        main = self.font(bold, italic)
        if is_plain(text, main):
            return [(main, text)]
        pairs = [
            (font, sign) if (font := _font_for(sign, main, bold)) else (_shipped(_SYMBOLS), MISSING)
            for sign in _drawable(text)
        ]
        return [(font, "".join(sign for _, sign in group)) for font, group in groupby(pairs, lambda pair: pair[0])]

    def missing(self, text: str, bold: bool) -> set[str]:
        """The characters that no font has."""
        return {sign for sign in _drawable(text) if _font_for(sign, self.font(bold), bold) is None}

    @cached_property
    def cap_height(self) -> float:
        """Some fonts state none, and reportlab then gives their whole ascent."""
        face: Any = self.font(True).face
        return float(min(max(face.capHeight / 1000, 0.6), 0.72))

    def _unit_width(self, text: str, bold: bool, italic: bool) -> float:
        return sum(sum(map(_advances(font).__getitem__, run)) for font, run in self.runs(text, bold, italic)) / 1000


typeface = lru_cache(maxsize=32)(Typeface)
USUAL = typeface("RobotoCondensed-Regular", "RobotoCondensed-Bold", "RobotoCondensed-Italic")
_current = ContextVar("typeface", default=USUAL)
current = _current.get


@contextmanager
def using(chosen: Typeface) -> Iterator[None]:
    """Text is measured in this typeface meanwhile, on this thread. A Lettering then has it drawn in the same."""
    before = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(before)


def width(text: str, size: float, bold: bool = False, italic: bool = False) -> float:
    return current().unit_width(text, bold, italic) * size


def is_plain(text: str, font: TTFont) -> bool:
    """Whether the font can draw it as it is, each character at its ASCII code."""
    return text.isascii() and text.isprintable() and _has_ascii(font)


def fault_in(file: bytes) -> str:
    """Why a font cannot be used, to follow its name. Empty if it can."""
    if file.startswith(b"OTTO"):
        return "has PostScript outlines, which Sortie cannot embed; use the TrueType (.ttf) version of the font"
    try:
        with PDF_LOCK:
            face: Any = _own(file).face
            face.makeSubset(list(face.charToGlyph)[:3000])
    except Exception as error:  # reportlab's parser fails in many ways
        if "subsetting/embedding" in str(error):
            return "may not be embedded in a PDF, by its licence"
        return "is not a whole TrueType font"
    return ""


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
def _own(file: bytes) -> TTFont:
    """Its name is made unique, since a PDF would take two fonts of one name for the same."""
    name = f"Own{zlib.crc32(file):08x}"
    with PDF_LOCK:
        font = TTFont(name, io.BytesIO(file))
    face: Any = font.face
    face.name = name.encode()
    return font


@cache
def _has_ascii(font: TTFont) -> bool:
    return all(font.face.charToGlyph.get(code) for code in range(32, 127))


@cache
def _font_for(sign: str, main: TTFont, bold: bool) -> TTFont | None:
    def has_it(font: TTFont) -> bool:
        return bool(font.face.charToGlyph.get(ord(sign)))

    if has_it(main):
        return main
    if has_it(USUAL.font(bold)):
        return USUAL.font(bold)
    if has_it(_shipped(_SYMBOLS)):
        return _shipped(_SYMBOLS)
    return font_with(sign)
