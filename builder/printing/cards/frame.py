"""What surrounds a card's text: the header band, the picture, the foot, and the back."""

from functools import lru_cache
from typing import NamedTuple

from builder.model.card import Banner, Card
from builder.model.colours import INK, WHITE, mix
from builder.printing.layout.flow import (
    SMALLEST_BODY,
    SMALLEST_LABEL,
    Strip,
    centred,
    flush_right,
    shortened,
    size_to_fit,
)
from builder.printing.layout.fonts import width
from builder.printing.layout.palette import MUTED, Palette
from builder.printing.layout.shapes import Art, Box, Group, Line, Outline, Photo, Shape, Text, polygon

SAFE = 9.0
"""Text stays 3.175 mm inside the cut."""


class Blank(NamedTuple):
    """The piece of card that a face is drawn on. Colour runs out into the bleed."""

    width: float
    height: float
    bleed: float = 0

    @property
    def room(self) -> float:
        return self.width - 2 * SAFE

    def across(self, top: float, bottom: float, fill: str) -> Box:
        if top == 0:
            top = -self.bleed
        if bottom == self.height:
            bottom += self.bleed
        return Box(-self.bleed, top, self.width + 2 * self.bleed, bottom - top, fill)


class Header(NamedTuple):
    height: float
    shapes: list[Shape]
    whole: bool
    """Whether the name and the subtitle fitted in full."""


def header(blank: Blank, banner: Banner, name: str, subtitle: str, tag: str, colours: Palette) -> Header:
    """Its height depends on the card's size alone, so that the stats below it never move."""
    scale = min(max(blank.width / 180, 0.75), 1.15)
    emblem, top = 22 * scale, SAFE - 1
    left = SAFE + emblem + 5 * scale
    tag_size = size_to_fit(tag, 28, 10.5 * scale, True) if len(tag) < 5 else 6
    tag_width = max(width(tag, tag_size, True) + 7, 19 * scale) if tag else 0
    room = blank.width - SAFE - left - (tag_width + 4 if tag else 0)

    text_room = max(25.5 * scale, 24.5)
    small = max(size_to_fit(subtitle, room, 7 * scale), SMALLEST_LABEL)
    size = size_to_fit(name, room, 14.5 * scale, True)
    if size < 8.5:
        small = SMALLEST_LABEL
        for_names = text_room - 1 - small * 1.25 if subtitle else text_room - 1
        longest = max(name.split() or [""], key=lambda word: width(word, 1, True))
        size = max(size_to_fit(longest, room, for_names / 2.16, True), SMALLEST_BODY)
    names, subtitles = _cut_to(name, room, size, True, 2), _cut_to(subtitle, room, small, False, 1)

    text_height = len(names) * size * 1.08 + len(subtitles) * small * 1.25
    y = top + 0.5 + (text_room - 1 - text_height) / 2
    height = top + text_room + 3.5
    top += (text_room - emblem) / 2 - 0.5
    shapes: list[Shape] = [
        blank.across(0, height, colours.band),
        Art(SAFE, top, emblem, "emblems", banner.emblem, colours.on_band, colours.band),
    ]
    for line in names:
        shapes.append(Text(left, y + size * 0.8, line, size, True, colours.on_band))
        y += size * 1.08
    for line in subtitles:
        shapes.append(Text(left, y + small * 0.95, line, small, False, colours.on_band))
        y += small * 1.25
    if tag:
        x, tall = blank.width - SAFE - tag_width, 16 * scale
        shapes += (
            Box(x, top + (emblem - tall) / 2, tag_width, tall, WHITE, INK if colours.saver else "", 3.5, 0.8),
            centred(x + tag_width / 2, top + emblem / 2, tag, tag_size, True, colours.accent),
        )
    if colours.saver:
        shapes.append(Line(SAFE, height - 0.6, blank.width - SAFE, height - 0.6, INK, 1.2))
    whole = " ".join(names + subtitles).split() == f"{name} {subtitle}".split()
    return Header(height, shapes, whole)


def _cut_to(text: str, room: float, size: float, bold: bool, most_lines: int) -> list[str]:
    """A word that is too long ends in an ellipsis, since the card's text can give it whole."""
    if any(width(word, size, bold) > room + 0.01 for word in text.split()):
        most_lines = 1
    return shortened(text, room, size, bold, most_lines)


def picture(blank: Blank, card: Card, top: float, height: float, colours: Palette) -> list[Shape]:
    band = blank.across(top, top + height, colours.panel)
    if card.photo:
        return [Photo(band.x, top, band.width, height, card.photo, f"{card.tag} {card.name}")]
    size = min(height - 7, blank.width * 0.6)
    x, y = (blank.width - size) / 2, top + (height - size) / 2
    symbol = Art(x, y, size, "symbols", card.symbol, colours.on_panel, colours.panel)
    if colours.saver:
        return [symbol]
    return [band, Group(band.x, top, _wings(band.width, height, size, colours), clip=(band.width, height)), symbol]


@lru_cache(maxsize=128)
def _wings(span: float, height: float, clear: float, colours: Palette) -> list[Shape]:
    """Chevrons that fade away from the symbol, on both sides."""
    shapes: list[Shape] = []
    lean = min(height * 0.22, 16)
    for number, share in enumerate((0.8, 0.55, 0.34, 0.18)):
        near, thick = clear / 2 + 5 + number * 13, 8 - number
        offsets = [(near, 0), (near + lean, height / 2), (near, height)]
        offsets += [(x + thick, y) for x, y in reversed(offsets)]
        fill = mix(colours.band, colours.panel, share)
        shapes += [Outline(polygon(*((span / 2 + side * x, y) for x, y in offsets)), fill) for side in (1, -1)]
    return shapes


def foot(blank: Blank, army_name: str, price: str, colours: Palette) -> list[Strip]:
    size = 6.0
    price_width = width(price, size + 0.5, True)
    beside = price_width < blank.room * 0.62
    name_room = blank.room - (price_width + 5) if beside else blank.room
    names = shortened(army_name, name_room, size, False, 2)
    rows: list[list[Shape]] = [[Text(0, size, line, size, False, MUTED)] for line in names]
    if price and beside and rows:
        rows[-1].append(flush_right(blank.room, size, price, size + 0.5, True, colours.accent))
    else:
        rows += [
            [Text(0, size, line, size, True, colours.accent)] for line in shortened(price, blank.room, size, True, 3)
        ]
    return [Strip(size * 1.2, row) for row in rows]


def foot_band(blank: Blank, colours: Palette) -> list[Shape]:
    return [] if colours.saver else [blank.across(blank.height - 5, blank.height, colours.band)]


def back(blank: Blank, banner: Banner, army_name: str, tag: str, colours: Palette) -> list[Shape]:
    """Nothing runs near the edge, since a printer's two sides never quite agree."""
    size = min(blank.width * 0.5, blank.height * 0.36)
    middle, top = blank.width / 2, blank.height * 0.42 - size / 2
    ink = colours.on_band if colours.saver else colours.on_panel
    shapes: list[Shape] = [
        blank.across(0, blank.height, colours.panel),
        Box(12, 12, blank.width - 24, blank.height - 24, "", colours.edge, 7, 1),
        Art(middle - size / 2, top, size, "emblems", banner.emblem, colours.on_panel, colours.panel),
        centred(middle, blank.height - 24, tag, 9, True, ink),
    ]
    for row, line in enumerate(shortened(army_name, blank.width - 40, 11, True, 2)):
        shapes.append(centred(middle, top + size + 13 + row * 13, line, 11, True, ink))
    return shapes
