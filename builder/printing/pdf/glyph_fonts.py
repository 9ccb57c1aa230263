"""Puts shaped glyphs into a PDF as Type 3 fonts, which hold plain outlines and keep the text searchable.

reportlab embeds only TrueType fonts, and most systems' fonts for Chinese, Japanese and Korean are of another kind.
"""

from typing import Any

from reportlab.pdfbase import pdfdoc

from builder.printing.pdf.paths import path_operators
from builder.printing.typefaces.glyphs import Glyph, GlyphRun

_PER_FONT = 256
_MOST_IN_A_BLOCK = 100
_UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def
/CMapType 2 def 1 begincodespacerange <00> <FF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class GlyphFonts:
    def __init__(self) -> None:
        self._numbers: dict[Glyph, int] = {}

    def codes(self, run: GlyphRun) -> list[tuple[str, str]]:
        """For each glyph, the name of its font and its code in hexadecimal."""
        numbers = (self._numbers.setdefault(glyph, len(self._numbers)) for glyph in run.glyphs)
        return [(f"/G{number // _PER_FONT}", f"{number % _PER_FONT:02x}") for number in numbers]

    def add_to(self, document: Any) -> None:
        glyphs = list(self._numbers)
        for start in range(0, len(glyphs), _PER_FONT):
            font = _font(document, glyphs[start : start + _PER_FONT])
            document.idToObject[pdfdoc.BasicFonts].dict[f"G{start // _PER_FONT}"] = document.Reference(font)


def _font(document: Any, glyphs: list[Glyph]) -> pdfdoc.PDFDictionary:
    def stream(content: str) -> Any:
        return document.Reference(pdfdoc.PDFStream(content=content, filters=[pdfdoc.PDFZCompress]))

    drawings = {f"g{code}": stream(_drawing(glyph)) for code, glyph in enumerate(glyphs)}
    names = pdfdoc.PDFArray([0, *(f"/{name}" for name in drawings)])
    return pdfdoc.PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": f"[{_box(glyphs)}]",
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "CharProcs": pdfdoc.PDFDictionary(drawings),
            "Encoding": pdfdoc.PDFDictionary({"Differences": names}),
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": pdfdoc.PDFArray([round(glyph.advance, 1) for glyph in glyphs]),
            "ToUnicode": stream(_unicode_map(glyphs)),
        }
    )


def _drawing(glyph: Glyph) -> str:
    measures = f"{glyph.advance:.1f} 0 {_box([glyph])} d1"
    return f"{measures} {path_operators(glyph.outline, glyph.shift, -glyph.rise)} f" if glyph.outline else measures


def _box(glyphs: list[Glyph]) -> str:
    xs = [glyph.shift + x for glyph in glyphs for _, points in glyph.outline for x in points[::2]] or [0]
    ys = [glyph.rise - y for glyph in glyphs for _, points in glyph.outline for y in points[1::2]] or [0]
    return f"{min(xs) - 1:.0f} {min(ys) - 1:.0f} {max(xs) + 1:.0f} {max(ys) + 1:.0f}"


def _unicode_map(glyphs: list[Glyph]) -> str:
    pairs = [f"<{code:02x}> <{glyph.text.encode('utf-16-be').hex()}>" for code, glyph in enumerate(glyphs)]
    blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
    return _UNICODE_MAP.format("\n".join(f"{len(each)} beginbfchar {' '.join(each)} endbfchar" for each in blocks))
