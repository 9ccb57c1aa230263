"""Joins, stacks and orders the letters of the scripts that need it, with HarfBuzz and the bidirectional algorithm."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import uharfbuzz as hb
from bidi.algorithm import get_display

from builder.printing.art import Segment
from builder.printing.typefaces.glyphs import JOINERS, RIGHT_TO_LEFT, WITHOUT_JOINERS, Glyph, GlyphRun, letters
from builder.printing.typefaces.system_fonts import font_with, has_all, language_of

# The algorithm drops joiners, which Persian needs, but keeps these marks where they stand.
_KEPT_MARKS = "\ufe00\ufe01"
_HIDE_JOINERS, _SHOW_JOINERS = str.maketrans(JOINERS, _KEPT_MARKS), str.maketrans(_KEPT_MARKS, JOINERS)
_REVERSED_WORD = re.compile(f"([{RIGHT_TO_LEFT}][{RIGHT_TO_LEFT}{JOINERS}]*)")
_NO_LETTER = "\u2060"


def from_left_to_right(line: str) -> Iterator[tuple[str, bool]]:
    """A line's pieces as they stand on the page, each spelt as it is read, and whether it runs right to left."""
    if _REVERSED_WORD.search(line):
        line = get_display(line.translate(_HIDE_JOINERS)).translate(_SHOW_JOINERS)
    for place, piece in enumerate(_REVERSED_WORD.split(line)):
        yield ("".join(letters(piece)[::-1]), True) if place % 2 else (piece, False)


def font_for(word: str, own_fonts: Sequence[bytes], bold: bool) -> hb.Font | None:
    """One font for the whole word, since letters join only within a font."""
    signs = word.translate(WITHOUT_JOINERS)
    return next((font for font in map(_own, own_fonts) if has_all(font, signs)), None) or font_with(signs, bold)


def shaped(word: str, right_to_left: bool, own_fonts: Sequence[bytes], bold: bool) -> list[GlyphRun]:
    """A word whose every letter is in some font. If no one font has them all, each letter takes its own."""
    if font := font_for(word, own_fonts, bold):
        return [_run(word, font)]
    by_font = groupby(word, lambda sign: font_for(sign, own_fonts, bold))
    runs = [_run("".join(signs), font) for font, signs in by_font]
    return runs[::-1] if right_to_left else runs


@cache
def _own(contents: bytes) -> hb.Font:
    return hb.Font(hb.Face(contents))


def _run(word: str, font: hb.Font) -> GlyphRun:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(sign) for sign in word])
    buffer.language = language_of(word) or "und"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    em, glyphs = font.face.upem / 1000, []
    texts = _texts(word, [info.cluster for info in buffer.glyph_infos], buffer.direction == "rtl")
    for info, place, text in zip(buffer.glyph_infos, buffer.glyph_positions, texts, strict=True):
        outline = _outline(font, info.codepoint)
        glyphs.append(Glyph(outline, place.x_advance / em, place.x_offset / em, place.y_offset / em, text))
    return GlyphRun(tuple(glyphs))


def _texts(word: str, clusters: list[int], right_to_left: bool) -> list[str]:
    """What each glyph stands for when the PDF is searched. A cluster's letters are dealt out among its glyphs."""
    in_reading_order = clusters[::-1] if right_to_left else clusters
    counts = {start: len(list(glyphs)) for start, glyphs in groupby(in_reading_order)}
    texts: list[str] = []
    for (start, count), end in zip(counts.items(), [*list(counts)[1:], len(word)], strict=True):
        signs = word[start:end].ljust(count, _NO_LETTER)
        texts += [*signs[: count - 1], signs[count - 1 :]]
    return texts[::-1] if right_to_left else texts


@cache
def _outline(font: hb.Font, glyph: int) -> tuple[Segment, ...]:
    pen = _Pen(1000 / font.face.upem)
    font.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.segments)


class _Pen:
    """Takes a glyph's outline from HarfBuzz, which chooses the methods' names."""

    def __init__(self, scale: float) -> None:
        self.segments: list[Segment] = []
        self._scale, self._at = scale, (0.0, 0.0)

    def moveTo(self, point: Any) -> None:
        self._add("M", point)

    def lineTo(self, point: Any) -> None:
        self._add("L", point)

    def curveTo(self, *points: Any) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: Any, end: Any) -> None:
        """PDF has only cubic curves."""
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._add("C", first, second, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def _add(self, command: str, *points: Any) -> None:
        self._at = points[-1]
        self.segments.append((command, tuple(each * self._scale for x, y in points for each in (x, -y))))
