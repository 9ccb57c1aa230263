"""Chooses a font for every character and measures text. reportlab has no fallback: a missing glyph prints blank."""

import io
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from builder.printing.templates import SHIPPED
from builder.printing.typefaces.glyphs import JOINERS, NEEDS_SHAPING, WITHOUT_JOINERS, GlyphRun
from builder.storage.pdf_lock import PDF_LOCK

MISSING = "□"
_SYMBOLS = "DejaVuSansCondensed"


FontFile = str | bytes
"""The name of a shipped font, or the contents of another."""


class Run(NamedTuple):
    """Text that one embedded font draws letter by letter."""

    font: TTFont
    text: str

    @property
    def width(self) -> float:
        return float(self.font.stringWidth(self.text, 1000))


class Typeface:
    """A regular, a bold and an italic font, each loaded when first used. Bold stands for bold italic."""

    def __init__(self, regular: FontFile, bold: FontFile, italic: FontFile) -> None:
        self._regular, self._bold, self._italic = regular, bold, italic
        self.unit_width = lru_cache(maxsize=50_000)(self._unit_width)

    def font(self, bold: bool = False, italic: bool = False) -> TTFont:
        return _loaded(self._file(bold, italic))

    def runs(self, text: str, bold: bool, italic: bool = False) -> list[Run | GlyphRun]:
        """The text in pieces from left to right, each with a font that can draw it."""
        main = self.font(bold, italic)
        if is_plain(text, main):
            return [Run(main, text)]
        files, missing = self._files(bold, italic), self.missing(text, bold)
        line = "".join(MISSING if sign in missing else sign for sign in _drawable(text))
        if not any(_is_shaped(sign, files) for sign in line):
            return [*_embedded_runs(line, files)]
        from builder.printing.typefaces import shaping  # few armies need its libraries

        runs: list[Run | GlyphRun] = []
        for piece, right_to_left in shaping.from_left_to_right(line):
            for is_shaped, signs in groupby(piece, lambda sign: _is_shaped(sign, files)):
                if is_shaped:
                    runs += shaping.shaped("".join(signs), right_to_left, list(map(contents, files)), bold)
                else:
                    runs += _embedded_runs("".join(signs), files)
        return runs

    def missing(self, text: str, bold: bool) -> set[str]:
        """The characters that no font has."""
        return {sign for sign in _drawable(text) if _is_missing(sign, self._files(bold, False))}

    @cached_property
    def cap_height(self) -> float:
        """Some fonts state none, and reportlab then gives their whole ascent."""
        face: Any = self.font(True).face
        return float(min(max(face.capHeight / 1000, 0.6), 0.72))

    def _unit_width(self, text: str, bold: bool, italic: bool) -> float:
        return sum([run.width for run in self.runs(text, bold, italic)]) / 1000

    def _file(self, bold: bool, italic: bool) -> FontFile:
        if bold:
            return self._bold
        return self._italic if italic else self._regular

    def _files(self, bold: bool, italic: bool) -> tuple[FontFile, ...]:
        """The fonts that are asked for a character, in turn, before those of the computer."""
        return self._file(bold, italic), USUAL._file(bold, False), _SYMBOLS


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


@cache
def contents(file: FontFile) -> bytes:
    return (SHIPPED / "fonts" / f"{file}.ttf").read_bytes() if isinstance(file, str) else file


def fault_in(file: bytes) -> str:
    """Why a font cannot be used, to follow its name. Empty if it can."""
    if file.startswith((b"wOFF", b"wOF2")):
        return "is a font for web pages (WOFF); use the TrueType (.ttf) version of the font"
    if file.startswith(b"OTTO"):
        return "has PostScript outlines, which Sortie cannot embed; use the TrueType (.ttf) version of the font"
    try:
        with PDF_LOCK:
            face: Any = _loaded(file).face
            face.makeSubset(list(face.charToGlyph)[:3000])
    except Exception:  # reportlab's parser fails in many ways
        return "is not a whole TrueType font"
    return ""


def _embedded_runs(text: str, files: tuple[FontFile, ...]) -> list[Run]:
    by_font = groupby(text, lambda sign: _font_for(sign, files))
    return [Run(font, "".join(signs)) for font, signs in by_font if font]


@cache
def _is_shaped(sign: str, files: tuple[FontFile, ...]) -> bool:
    return bool(NEEDS_SHAPING.match(sign)) or _font_for(sign, files) is None


@cache
def _is_missing(sign: str, files: tuple[FontFile, ...]) -> bool:
    if unicodedata.category(sign) == "Cn":
        return True
    if sign in JOINERS or _font_for(sign, files):
        return False
    from builder.printing.typefaces import shaping

    return shaping.font_for(sign, (), bold=False) is None


def _drawable(text: str) -> Iterator[str]:
    joins = bool(NEEDS_SHAPING.search(text.translate(WITHOUT_JOINERS)))
    for sign in unicodedata.normalize("NFC", text):
        if sign.isspace():
            yield " "
        elif (joins and sign in JOINERS) or (
            unicodedata.category(sign) not in ("Cc", "Cf", "Cs") and not "\ufe00" <= sign <= "\ufe0f"
        ):
            yield sign


@cache
def _loaded(file: FontFile) -> TTFont:
    with PDF_LOCK:
        if isinstance(file, str):
            font = TTFont(file, io.BytesIO(contents(file)))
            pdfmetrics.registerFont(font)
        else:  # a PDF would take two fonts of one name for the same, so the player's get a name that is unique
            font = TTFont(f"Own{zlib.crc32(file):08x}", io.BytesIO(file))
            font.face.name = font.fontName.encode()
    return font


@cache
def _has_ascii(font: TTFont) -> bool:
    return all(font.face.charToGlyph.get(code) for code in range(32, 127))


@cache
def _font_for(sign: str, files: tuple[FontFile, ...]) -> TTFont | None:
    return next((font for font in map(_loaded, files) if font.face.charToGlyph.get(ord(sign))), None)
