"""Finds a font on this computer for a character that Sortie's own fonts lack."""

import os
import re
import subprocess
from bisect import bisect_right
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

_WINDOWS_FONTS = ("msyh.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf", "Nirmala.ttf", "tahoma.ttf")
_MAC_FONT = Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf")
_in_use: list[TTFont] = []


class _Installed(NamedTuple):
    path: str
    place: int
    """In a file that holds several fonts."""
    edges: list[int]
    """The codes at which its runs of characters start and stop. Asking for each character is too slow."""

    def may_have(self, sign: str) -> bool:
        return bisect_right(self.edges, ord(sign)) % 2 == 1


def font_with(sign: str) -> TTFont | None:
    """One that is in use already, if it can, so that a text is not patched together from many."""
    for font in _in_use:
        if font.face.charToGlyph.get(ord(sign)):
            return font
    for installed in _installed():
        found = _loaded(installed.path, installed.place) if installed.may_have(sign) else None
        if found and found.face.charToGlyph.get(ord(sign)):
            _in_use.append(found)
            return found
    return None


@cache
def _installed() -> list[_Installed]:
    """Without fontconfig, a few broad fonts are tried for every character."""
    # reportlab embeds TrueType outlines only.
    query = ["fc-list", "--format", "%{file}|%{index}|%{charset}\n", ":fontformat=TrueType:color=false"]
    try:
        listed = subprocess.run(query, capture_output=True, text=True, timeout=10, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        paths = (*(windows / name for name in _WINDOWS_FONTS), _MAC_FONT)
        return [_Installed(str(path), 0, [0]) for path in paths if path.is_file()]
    rows = sorted(line.rsplit("|", 2) for line in listed.splitlines() if line.count("|") >= 2)
    return [
        _Installed(path, int(index), _edges(charset))
        for path, index, charset in rows
        if index.isdigit() and int(index) < 0x10000  # higher ones are the weights of a variable font
    ]


def _edges(charset: str) -> list[int]:
    """The edges of the ranges in fontconfig's `20-7e a0 a2-ff`."""
    spans = re.findall(r"([0-9a-f]+)(?:-([0-9a-f]+))?", charset)
    return [edge for first, last in spans for edge in (int(first, 16), int(last or first, 16) + 1)]


@cache
def _loaded(path: str, place: int) -> TTFont | None:
    try:
        return TTFont(f"{path}#{place}", path, subfontIndex=place)
    except Exception:  # reportlab's parser fails in many ways on fonts that it cannot embed
        return None
