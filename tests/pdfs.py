"""Reads text and geometry back from a PDF."""

import io
import re
from itertools import combinations
from typing import NamedTuple

import pdfplumber

MM = 72 / 25.4
_CUT_LINE = 0.25


class Area(NamedTuple):
    """Part of a page, and the characters that start in it, in the order that they were drawn."""

    left: float
    top: float
    right: float
    bottom: float
    chars: list

    @property
    def size_mm(self):
        return (self.right - self.left) / MM, (self.bottom - self.top) / MM

    @property
    def text(self):
        """With a space wherever the pen jumps."""
        out, last = [], None
        for char in self.chars:
            if last and char["upright"] and (abs(char["x0"] - last["x1"]) > 0.8 or abs(char["top"] - last["top"]) > 3):
                out.append(" ")
            out.append(char["text"])
            last = char
        return re.sub(" +", " ", "".join(out))

    def under(self, label):
        """The value in the stat box with this label: the text drawn next."""
        return re.search(rf"(?<!\S){re.escape(label)} (\S+)", self.text)[1]


class Sheet(NamedTuple):
    width: float
    height: float
    chars: list
    rects: list
    lines: list
    curves: list
    images: list

    def area(self, left, top, right, bottom):
        inside = [
            char
            for char in self.chars
            if left <= (char["x0"] + char["x1"]) / 2 <= right and top <= (char["top"] + char["bottom"]) / 2 <= bottom
        ]
        return Area(left, top, right, bottom, inside)

    @property
    def text(self):
        return Area(0, 0, self.width, self.height, self.chars).text

    @property
    def cards(self):
        """Found by their thin outlines."""
        outlines = [rect for rect in self.rects if rect["stroke"] and abs(rect["linewidth"] - _CUT_LINE) < 0.01]
        return [self.area(rect["x0"], rect["top"], rect["x1"], rect["bottom"]) for rect in outlines]


def read_pdf(source):
    with pdfplumber.open(io.BytesIO(source) if isinstance(source, bytes) else source) as pdf:
        return [
            Sheet(page.width, page.height, page.chars, page.rects, page.lines, page.curves, page.images)
            for page in pdf.pages
        ]


def cards_in(source):
    return [card for page in read_pdf(source) for card in page.cards]


def squeezed(text):
    return "".join(text.split())


def overprinted(chars):
    """Pairs of characters whose capital-high boxes overlap."""
    cells = {}
    for char in chars:
        if char["text"].strip() and char["upright"]:
            baseline = char["matrix"][5]
            box = (char["x0"] + 0.15, baseline, char["x1"] - 0.15, baseline + char["size"] * 0.72, char["text"])
            for cell in {(int(x // 16), int(y // 16)) for x in (box[0], box[2]) for y in (box[1], box[3])}:
                cells.setdefault(cell, []).append(box)
    return [
        (one[4], two[4])
        for boxes in cells.values()
        for one, two in combinations(boxes, 2)
        if one[0] < two[2] and two[0] < one[2] and one[1] < two[3] and two[1] < one[3]
    ]
