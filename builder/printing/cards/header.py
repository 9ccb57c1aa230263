"""The words and emblem at the top of a card. Their room depends on the card's size and theme alone."""

from typing import NamedTuple

from builder.model.colours import INK
from builder.printing.art import circle
from builder.printing.layout.flow import SMALLEST_BODY, SMALLEST_LABEL, centred, shortened, size_to_fit
from builder.printing.layout.shapes import Art, Box, Lettering, Outline, Picture, Shape, Text
from builder.printing.themes import assets
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import Theme
from builder.printing.typefaces import fonts
from builder.printing.typefaces.fonts import width

_WIDEST_LOGO = 2.0


class Header(NamedTuple):
    shapes: list[Shape]
    whole: bool
    """Whether the name and the subtitle fitted in full."""


class Headers:
    def __init__(self, card_width: float, theme: Theme, colours: Colours) -> None:
        self._theme, self._colours = theme, colours
        self._typeface, self._logo = assets.title_typeface(theme), assets.logo(theme)
        self._scale = scale = min(max(card_width / 180, 0.75), 1.15)
        self._top, self._text_room = theme.margin - 1, max(theme.header_height * scale, 24.5)
        self._middle = self._top + self._text_room / 2 - 0.5
        self._right = card_width - theme.margin
        self._emblem_size = 22 * scale
        self._emblem_width = self._emblem_size * (min(self._logo.aspect, _WIDEST_LOGO) if self._logo else 1)
        self.left = theme.margin + self._emblem_width + 5 * scale
        """Where the words start."""
        self.height = self._top + self._text_room + theme.header_gap

    def header(self, emblem: str, name: str, subtitle: str, tag: str, symbol: str = "") -> Header:
        """A unit's `symbol` takes the place of the emblem. A theme's logo takes that of both."""
        tag_width, tag_shapes = self._tag(tag) if tag else (0, [])
        room = self._right - self.left - (tag_width + 4 if tag else 0)
        if self._theme.title_align == "centre":
            room = min(room, self._right + self._theme.margin - 2 * self.left)
        with fonts.using(self._typeface):
            texts = self._words(name, subtitle, max(room, 12))
        whole = " ".join(text.text for text in texts).split() == f"{name} {subtitle}".split()
        return Header([self._mark(emblem, symbol), Lettering(texts, self._typeface), *tag_shapes], whole)

    def _mark(self, emblem: str, symbol: str) -> Shape:
        margin, size = self._theme.margin, self._emblem_size
        if self._logo:
            height = self._emblem_width / self._logo.aspect
            return Picture(margin, self._middle - height / 2, self._emblem_width, height, self._logo)
        top, ink, ground = self._middle - size / 2, self._colours["emblem"], self._colours["band"]
        return Art(margin, top, size, "symbols" if symbol else "emblems", symbol or emblem, ink, ground)

    def _words(self, name: str, subtitle: str, room: float) -> list[Text]:
        small = max(size_to_fit(subtitle, room, 7 * self._scale), SMALLEST_LABEL)
        tallest = (self._text_room - 1 - small * 1.25) / 1.08
        size = size_to_fit(name, room, min(self._theme.title_size * self._scale, tallest), True)
        if size < 8.5:
            small = SMALLEST_LABEL
            for_names = self._text_room - 1 - (small * 1.25 if subtitle else 0)
            longest = max(name.split() or [""], key=lambda word: width(word, 1, True))
            size = max(size_to_fit(longest, room, min(for_names / 2.16, 11.5), True), SMALLEST_BODY)
        names, subtitles = _cut_to(name, room, size, True, 2), _cut_to(subtitle, room, small, False, 1)
        y = self._middle + 0.5 - (len(names) * size * 1.08 + len(subtitles) * small * 1.25) / 2
        texts = []
        for line in names:
            texts.append(self._line(line, y + size * 0.8, size, True, room))
            y += size * 1.08
        return texts + [self._line(line, y + small * 0.95, small, False, room) for line in subtitles]

    def _line(self, text: str, baseline: float, size: float, bold: bool, room: float) -> Text:
        indent = (room - width(text, size, bold)) / 2 if self._theme.title_align == "centre" else 0
        return Text(self.left + indent, baseline, text, size, bold, self._colours["on_band"])

    def _tag(self, tag: str) -> tuple[float, list[Shape]]:
        """Its width, and its shapes."""
        scale, colours, look = self._scale, self._colours, self._theme.tag
        size = size_to_fit(tag, 28, 10.5 * scale, True) if len(tag) < 5 else 6
        span, tall = max(width(tag, size, True) + 7, 19 * scale), 16 * scale
        outline = INK if colours.saver else ""
        shapes: list[Shape] = []
        if look == "round" and (smaller := size_to_fit(tag, 15.5 * scale, size, True)) >= SMALLEST_BODY:
            size, span = smaller, 21 * scale
            x = self._right - span / 2
            shapes.append(Outline(circle(x, self._middle, span / 2), colours["tag"], outline, 0.8))
            shapes.append(Outline(circle(x, self._middle, span / 2 - 1.3), "", colours["on_tag"], 0.35))
        elif look != "plain":
            radius = min(self._theme.corners * 1.4, tall / 2)
            box = Box(self._right - span, self._middle - tall / 2, span, tall, colours["tag"], outline, radius, 0.8)
            shapes.append(box)
        text = centred(self._right - span / 2, self._middle, tag, size, True, colours["on_tag"])
        return span, [*shapes, Lettering([text], fonts.current())]


def _cut_to(text: str, room: float, size: float, bold: bool, most_lines: int) -> list[str]:
    """A word that is too long ends in an ellipsis, since the card's text can give it whole."""
    if width(text, size, bold) <= room + 0.001 and text.isprintable():
        return [text] if text else []
    if any(width(word, size, bold) > room + 0.01 for word in text.split()):
        most_lines = 1
    return shortened(text, room, size, bold, most_lines)
