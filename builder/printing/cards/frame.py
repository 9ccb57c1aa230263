"""What surrounds a card's text, as its theme has it: the background, header, picture and foot, and the back."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from builder.model.card import Card
from builder.model.colours import INK, WHITE
from builder.model.errors import SortieError
from builder.printing.cards.header import Header, Headers
from builder.printing.layout.flow import Strip, centred, flush_right, height_of, shortened, stack
from builder.printing.layout.palette import MUTED
from builder.printing.layout.photos import framed_photo
from builder.printing.layout.shapes import MM, Art, Box, Group, Lettering, Line, Picture, Shape, Stamp, Text
from builder.printing.layout.style import Style
from builder.printing.themes import assets
from builder.printing.themes.colours import Colours
from builder.printing.themes.layers import Region, decoration
from builder.printing.themes.theme import Theme
from builder.printing.typefaces import fonts
from builder.printing.typefaces.fonts import width

Face = list[Shape]

PADDING = 5.0
_SMALLEST_ZOOMED = (44 * MM, 62 * MM)
_LEAST_ROOM = (80.0, 55.0)
_TWO_COLUMNS = 280.0
_MODEST = 0.2
"""The share of the width that the plain figure takes, which says nothing of its unit."""
_MARK_MIDDLE = 0.42
"""How far down a back its emblem or logo stands."""


class Blank(NamedTuple):
    """The piece of card that a face is drawn on. Colour runs out into the bleed."""

    width: float
    height: float
    bleed: float = 0


class Frame:
    """A theme on one size of card, in one faction's colour. Text is set `with fonts.using(frame.typeface)`.

    A theme that zooms is set on a smaller card and enlarged, so every length here is of that smaller card.
    """

    def __init__(self, blank: Blank, theme: Theme, colour: str, ink_saver: bool) -> None:
        sides = zip(sorted((blank.width, blank.height)), _SMALLEST_ZOOMED, strict=True)
        self._zoom = max(min(theme.zoom / 100, *(side / least for side, least in sides)), 1)
        self.width, self.height, self._bleed = (length / self._zoom for length in blank)
        self.theme, self.colours = theme, Colours(theme, colour, ink_saver)
        self.palette, self.typeface = self.colours.palette, assets.text_typeface(theme)
        self.headers = Headers(self.width, theme, self.colours)
        self.margin, self.room = theme.margin, self.width - 2 * theme.margin
        self.top, self.bottom = self.headers.height + PADDING, self.height - theme.margin
        """Between these lie the text and the foot."""
        if self.room < _LEAST_ROOM[0] or self.bottom - self.top < _LEAST_ROOM[1]:
            raise SortieError(
                f"the theme {theme.name} leaves no room for text on a card of {blank.width / MM:.0f} x "
                f"{blank.height / MM:.0f} mm; choose a larger card, or give the theme less margin or a lower header"
            )
        # Every card of the faction asks for the same few.
        self.style = lru_cache(maxsize=64)(self._style)
        self.foot = lru_cache(maxsize=256)(self._foot)
        self._panel = lru_cache(maxsize=64)(self._draw_panel)
        self._ground = Stamp(0, 0, self._background() + self._decoration())

    @property
    def columns(self) -> int:
        """The columns for rules, whose lines would be too long to follow on a wide card."""
        return 2 if self.room >= _TWO_COLUMNS else 1

    def _style(self, size: float, compact: bool = False, box_size: float = 0) -> Style:
        boxes = "tinted" if self.colours.saver else self.theme.stat_boxes
        cap = self.colours["cap"]
        return Style(self.room, size, self.palette, compact, box_size, boxes, cap, self.theme.corners, self.typeface)

    def face(self, header: Header, body: Sequence[Shape], foot: Sequence[Strip]) -> Face:
        inside = [*header.shapes, *body, *stack(foot, self.margin, self.bottom - height_of(foot))]
        lettering = Lettering(inside, self.typeface, self.colours["ink"], self.colours["muted"])
        return self._zoomed([self._ground, lettering])

    def _foot(self, army_name: str, price: str) -> list[Strip]:
        size, accent = 6.0, self.palette.accent
        price_width = width(price, size + 0.5, True)
        beside = price_width < self.room * 0.62
        name_room = self.room - (price_width + 5) if beside else self.room
        names = shortened(army_name, name_room, size, False, 2)
        rows: list[list[Shape]] = [[Text(0, size, line, size, False, MUTED)] for line in names]
        if price and beside and rows:
            rows[-1].append(flush_right(self.room, size, price, size + 0.5, True, accent))
        else:
            rows += [[Text(0, size, line, size, True, accent)] for line in shortened(price, self.room, size, True, 3)]
        return [Strip(size * 1.2, row) for row in rows]

    def picture(self, card: Card, top: float, height: int) -> list[Shape]:
        inset = min(self.theme.picture_inset, self.margin)
        bleed = 0 if inset else self._bleed
        span, size = self.width - 2 * inset, min(height - 7, self.width * (0.6 if card.symbol else _MODEST))
        below, above = self._panel(Region(span, height, (0, bleed, 0, bleed), size), bool(card.photo))
        subject: Shape
        if card.photo:
            window = Box(inset - bleed, top, span + 2 * bleed, height)
            subject = framed_photo(card.photo, f"{card.tag} {card.name}", window)
        else:
            x, y = (self.width - size) / 2, top + (height - size) / 2
            subject = Art(x, y, size, "symbols", card.symbol, self.colours["on_panel"], self.colours["panel"])
        return [Stamp(inset, top, below), subject, Stamp(inset, top, above)]

    def _draw_panel(self, region: Region, has_photo: bool) -> tuple[list[Shape], list[Shape]]:
        """What is drawn under a picture, and over it. Each is kept, so that a PDF holds it once."""
        layers = self.theme.picture
        under = [layer for layer in layers if not layer.over and (layer.draw == "box" or not has_photo)]
        over = [layer for layer in layers if layer.over]
        return decoration(under, region, self.colours), decoration(over, region, self.colours)

    def back(self, emblem: str, army_name: str, tag: str) -> Face:
        """Nothing should run near the edge, since a printer's two sides never quite agree."""
        size, ink = self._mark_size, self.colours["on_back"]
        middle, top = self.width / 2, self.height * _MARK_MIDDLE - size / 2
        mark: Shape
        if logo := assets.logo(self.theme):
            span = size * min(logo.aspect, 1.3)
            mark = Picture(middle - span / 2, top + (size - span / logo.aspect) / 2, span, span / logo.aspect, logo)
        else:
            shade = self.colours["on_panel"] if self.colours.saver else ink
            mark = Art(middle - size / 2, top, size, "emblems", emblem, shade, self.colours["back"])
        typeface = assets.title_typeface(self.theme)
        with fonts.using(typeface):
            lines = shortened(army_name, self.width - 44, 11, True, 2 if self.height > 170 else 1)
            texts = [
                centred(middle, top + size * 1.2 + 9 + 13 * row, line, 11, True, ink) for row, line in enumerate(lines)
            ]
            texts.insert(0, centred(middle, self.height - 24, tag, 9, True, ink))
        return self._zoomed([self._back_ground, mark, Lettering(texts, typeface)])

    @property
    def _mark_size(self) -> float:
        return min(self.width * 0.5, self.height * 0.36)

    @cached_property
    def _back_ground(self) -> Stamp:
        region = Region(self.width, self.height, (self._bleed,) * 4, self._mark_size, _MARK_MIDDLE)
        return Stamp(0, 0, self._background() + decoration(self.theme.back, region, self.colours))

    def _zoomed(self, shapes: list[Shape]) -> Face:
        return shapes if self._zoom == 1 else [Group(0, 0, shapes, scale=self._zoom)]

    def _background(self) -> list[Shape]:
        paper, bleed = self.colours["paper"], self._bleed
        card = Box(-bleed, -bleed, self.width + 2 * bleed, self.height + 2 * bleed, paper)
        picture = None if self.colours.saver else assets.background(self.theme, paper)
        if picture is None:
            return [] if paper == WHITE else [card]
        if self.theme.background not in self.theme.files:  # a texture is stretched, so that its edges are the card's
            return [Picture(card.x, card.y, card.width, card.height, picture)]
        span = max(card.width, card.height * picture.aspect)
        tall = span / picture.aspect
        cropped = Picture((card.width - span) / 2, (card.height - tall) / 2, span, tall, picture)
        return [Group(card.x, card.y, [cropped], clip=(card.width, card.height))]

    def _decoration(self) -> list[Shape]:
        bleed, height = self._bleed, self.headers.height
        card = decoration(self.theme.card, Region(self.width, self.height, (bleed,) * 4), self.colours)
        header = decoration(self.theme.header, Region(self.width, height, (bleed, bleed, 0, bleed)), self.colours)
        if self.colours.saver and not header:
            header = [Line(self.margin, height - 0.6, self.width - self.margin, height - 0.6, INK, 1.2)]
        return header + card


frame_for = lru_cache(maxsize=64)(Frame)
