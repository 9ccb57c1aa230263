"""Finds a font on this computer for text that Sortie's own fonts lack."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

_FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    Path(os.environ.get("LOCALAPPDATA", "C:/"), "Microsoft/Windows/Fonts"),
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path(os.path.expanduser("~/Library/Fonts")),  # noqa: PTH111 (Path.expanduser raises without a home)
)
"""Where Windows and macOS keep their fonts. Elsewhere fontconfig knows."""
_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_UNSUITED = re.compile(r"(?<!sans )serif|mono|italic|oblique|nastaliq|mincho|song|last ?resort|unifont", re.IGNORECASE)
_SANS = re.compile(r"sans|gothic|hei|\bUI\b", re.IGNORECASE)

# The same Han character is drawn differently in each language. A font names its languages by bits of its OS/2 table.
_LANGUAGE_BITS = {"ja": 1 << 17, "zh-Hans": 1 << 18, "ko": 1 << 19}
_LANGUAGE_LETTERS = {
    "ja": re.compile("[\u3040-\u30ff]"),
    "ko": re.compile("[\uac00-\ud7af]"),
    "zh-Hans": re.compile("[\u3000-\u9fff\uff00-\uffef]"),
}


class _Installed(NamedTuple):
    font: hb.Font
    name: str
    weight: float
    languages: int


def has_all(font: hb.Font, text: str) -> bool:
    return all(font.get_nominal_glyph(ord(sign)) for sign in text)


def font_with(text: str, bold: bool) -> hb.Font | None:
    """The most fitting font that has every character of a text."""
    return next((font for font in _best_first(language_of(text), bold) if has_all(font, text)), None)


def language_of(text: str) -> str:
    """The East Asian language that a text's letters suggest, if any."""
    return next((language for language, letters in _LANGUAGE_LETTERS.items() if letters.search(text)), "")


@cache
def _best_first(language: str, bold: bool) -> list[hb.Font]:
    def rank(each: _Installed) -> tuple[bool, bool, bool, float]:
        foreign = not each.languages & _LANGUAGE_BITS.get(language, 0)
        weight = abs(each.weight - (700 if bold else 400))
        return foreign, bool(_UNSUITED.search(each.name)), not _SANS.search(each.name), weight

    return [each.font for each in sorted(_installed(), key=rank)]


@cache
def _installed() -> list[_Installed]:
    found = []
    for path in sorted(_font_files()):
        try:
            blob = hb.Blob.from_file_path(path)
        except hb.HarfBuzzError:
            continue
        faces = (hb.Face(blob, place) for place in range(hb.Face(blob).count))
        found += [_described(face) for face in faces if _can_be_drawn(face)]
    return found


def _font_files() -> set[str]:
    try:
        listed = subprocess.run(["fc-list", "--format", "%{file}\n"], capture_output=True, timeout=10, check=False)
        paths = os.fsdecode(listed.stdout).splitlines()
    except (OSError, subprocess.TimeoutExpired):
        paths = [str(path) for folder in _FOLDERS for path in folder.rglob("*")]
    return {path for path in paths if path.lower().endswith(_ENDINGS)}


def _can_be_drawn(face: hb.Face) -> bool:
    """Whether it has plain outlines, and a licence that lets them into a PDF."""
    tables = set(face.table_tags)
    has_outlines = bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"COLR", "CBDT", "sbix"}
    return has_outlines and _os2(face, 8, 2) & 0xF != 2


def _described(face: hb.Face) -> _Installed:
    name = face.get_name(hb.OTNameIdPredefined.FULL_NAME) or ""
    return _Installed(hb.Font(face), name, _os2(face, 4, 2), _os2(face, 78, 4))


def _os2(face: hb.Face, offset: int, length: int) -> int:
    return int.from_bytes(face.reference_table("OS/2").data[offset : offset + length])
