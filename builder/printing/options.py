"""Everything that the player can ask of a print job. The dialog and `sortie print` both fill one of these in."""

import locale
import os
import re
from dataclasses import dataclass
from typing import Literal

from builder.model.errors import SortieError, did_you_mean
from builder.printing.layout.shapes import INCH, MM
from builder.printing.templates import sheets

Part = Literal["cards", "counters", "roster", "reference"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Areas = Literal["quarter", "whole", "none"]
PARTS: tuple[Part, ...] = ("cards", "counters", "roster", "reference")
USUAL_BLEED = 3.175

_LETTER_COUNTRIES = r"_(US|CA|MX|PH|CL|CO|CR|GT|NI|PA|PR|SV|VE|United States|Canada|Mexico)\b"
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH}
_NUMBER = r"(\d{1,4}(?:[.,]\d{1,4})?)(?:/([1-9]\d?))?"


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are millimetres. An empty text means whatever suits the army."""

    parts: tuple[Part, ...] = PARTS
    paper: str = ""
    size: str = ""
    template: str = ""
    theme: str = ""
    ink_saver: bool = False
    backs: Backs = "none"
    plain_backs: bool = False
    """Leaves a back empty unless the card's text continues on it."""
    offset_x: float = 0
    offset_y: float = 0
    bleed: float = 0
    margin: float = 6
    merge: bool = False
    only: tuple[str, ...] = ()
    """Tags of the entries to make cards and counters for; empty for all."""
    notes: bool = False
    counter_shape: Literal["", "square", "round", "hex", "standee"] = ""
    counter_size: str = ""
    fold_counters: bool = False
    missing_only: bool = False
    """Stand-ins only for what the player's collection lacks."""
    full_text: bool = False
    """Every rule in full on every card, with no glossary."""
    landscape: bool = False
    areas: Areas = "quarter"
    """How an area template that is larger than the page is printed; `none` leaves out those of every size."""
    separate_sheets: bool = False
    """Keeps counters off the cards' sheet, and the reference off the roster's."""
    summary: bool = False
    """The roster as one page, without the text of its rules."""

    def check(self) -> None:
        for name, value, least, most in (
            ("the margin", self.margin, 0, 50),
            ("the bleed", self.bleed, 0, 10),
            ("the offset", self.offset_x, -20, 20),
            ("the offset", self.offset_y, -20, 20),
        ):
            if not least <= value <= most:
                raise SortieError(f"{name} must be from {least} to {most} mm, not {value:g}")

    @property
    def figures(self) -> bool:
        """Whether stand-up figures take the place of flat stand-ins."""
        return self.counter_shape == "standee"

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def paper_size(self) -> tuple[float, float]:
        name, papers = self.paper.lower() or local_paper(), sheets().papers
        if name not in papers or (size := dimensions(papers[name])) is None:
            raise SortieError(f"unknown paper '{self.paper}'{did_you_mean(name, papers)}")
        return size


def local_paper() -> str:
    names = (*(os.environ.get(key) for key in ("LC_ALL", "LC_PAPER", "LANG")), locale.setlocale(locale.LC_CTYPE))
    return "letter" if re.search(_LETTER_COUNTRIES, next(filter(None, names), "")) else "a4"


def dimensions(text: str) -> tuple[float, float] | None:
    """`70x120`, `70 x 120 mm` or `2.5x3.5in`, in points."""
    match = re.fullmatch(rf'{_NUMBER}\s*(?:mm|cm|in|")?\s*[x×]\s*{_NUMBER}\s*(mm|cm|in|")?', text.strip().lower())
    if match is None:
        return None
    unit = _UNITS[match[5] or "mm"]
    return _value(match[1], match[2]) * unit, _value(match[3], match[4]) * unit


def length(text: str) -> float:
    """`25`, `25mm` or `3/4in`, in points."""
    if (match := re.fullmatch(rf'{_NUMBER}\s*(mm|cm|in|")?', text.strip().lower())) is None:
        raise SortieError(f"'{text}' is not a length such as 25mm or 3/4in")
    return _value(match[1], match[2]) * _UNITS[match[3] or ("in" if match[2] else "mm")]


def _value(number: str, denominator: str | None) -> float:
    return float(number.replace(",", ".")) / int(denominator or 1)
