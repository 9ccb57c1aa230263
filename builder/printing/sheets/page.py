"""A whole page set in columns, with a banner and a footer."""

from collections.abc import Sequence
from math import ceil

from builder.model.army import Army
from builder.model.colours import WHITE
from builder.printing.layout.flow import Strip, flush_right, height_of, one_line, share_out, shortened, stack
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import MM, Art, Box, Lettering, Page, Shape, Text
from builder.printing.layout.style import Style
from builder.printing.options import PrintOptions, length
from builder.printing.templates import sheets
from builder.printing.themes.livery import Livery
from builder.printing.themes.theme import PLAIN, Theme
from builder.printing.typefaces import fonts
from builder.printing.typefaces.fonts import width

_GUTTER = 16.0


class Sheet:
    """The paper, its margins and its columns. Its text is set `with fonts.using(sheet.livery.typeface)`."""

    def __init__(self, army: Army, options: PrintOptions, theme: Theme = PLAIN) -> None:
        self.army, self.options = army, options
        self.width, self.height = options.paper_size
        self.margin = max(length(sheets().margin), options.margin * MM)
        self.room = self.width - 2 * self.margin
        self.depth = self.height - 2 * self.margin - 16
        self.columns = sheets().columns
        self.column = (self.room - _GUTTER * (self.columns - 1)) / self.columns
        self.column_pitch = self.column + _GUTTER
        self.livery = Livery(theme, options.ink_saver)
        self.colours = self.livery.palette(army.banner.colour)

    def style(self, room: float, size: float, compact: bool = False) -> Style:
        return self.livery.style(room, size, self.army.banner.colour, compact)

    def banner(self, title: str, subtitle: str, room: float) -> Strip:
        with fonts.using(typeface := self.livery.title_typeface):
            banner = self._banner(title, subtitle, room)
        return Strip(banner.height, [Lettering(banner.shapes, typeface)])

    def _banner(self, title: str, subtitle: str, room: float) -> Strip:
        colours, corners = self.colours, 2 * self.livery.theme.corners
        size = 20 if width(title, 20, True) < room - 66 else 13
        titles, subtitles = shortened(title, room - 66, size, True, 5), shortened(subtitle, room - 66, 10, False, 3)
        height = max(len(titles) * size * 1.15 + len(subtitles) * 12 + 16, 52)
        shapes: list[Shape] = [
            Box(0, 0, room, height, colours.band, colours.accent if colours.band == WHITE else "", corners, 1),
            Art(10, height / 2 - 18, 36, "emblems", self.army.banner.emblem, colours.on_band, colours.band),
        ]
        shapes += [
            Text(56, 7 + size * (0.95 + 1.15 * n), line, size, True, colours.on_band) for n, line in enumerate(titles)
        ]
        top = 18 + len(titles) * size * 1.15
        shapes += [Text(56, top + 12 * n, line, 10, False, colours.on_band) for n, line in enumerate(subtitles)]
        return Strip(height + 9, shapes)

    def pages(self, top: Strip, strips: Sequence[Strip], below: Sequence[Strip] = (), corner: float = 0) -> list[Page]:
        """Strips flow through the columns, between `top` and `below` on the first page.

        `corner` is the height of something at the top right, which only the last column must clear.
        """
        tops = [top.height] * (self.columns - 1) + [max(top.height, corner)]
        floor = self.depth - height_of(below)
        frames = share_out(strips, [floor - start for start in tops], self.depth)
        if len(frames) <= self.columns:
            frames = self._balanced(strips, tops, floor)
        count = ceil(len(frames) / self.columns)
        first = stack([top], self.margin, self.margin) + self._in_columns(frames[: self.columns], tops, below)
        later = [
            self._in_columns(frames[start : start + self.columns], [0] * self.columns)
            for start in range(self.columns, len(frames), self.columns)
        ]
        return [
            Page(self.width, self.height, [Lettering([*shapes, *self.footer(number, count)], self.livery.typeface)])
            for number, shapes in enumerate([first, *later], 1)
        ]

    def _in_columns(
        self, frames: Sequence[Sequence[Strip]], tops: Sequence[float], below: Sequence[Strip] = ()
    ) -> list[Shape]:
        shapes: list[Shape] = []
        bottom = 0.0
        for number, frame in enumerate(frames):
            y = self.margin + tops[number]
            shapes += stack(frame, self.margin + number * self.column_pitch, y)
            bottom = max(bottom, y + height_of(frame))
        return shapes + stack(below, self.margin, bottom)

    def _balanced(self, strips: Sequence[Strip], tops: Sequence[float], floor: float) -> list[list[Strip]]:
        level = (height_of(strips) + sum(tops)) / self.columns
        while True:
            frames = share_out(strips, [min(level, floor) - start for start in tops], self.depth)
            if len(frames) <= self.columns and (frames[0] or level >= floor):
                return frames
            level += 8

    def footer(self, number: int, count: int) -> list[Shape]:
        y = self.height - self.margin - 2
        credits = one_line(self.army.credits, self.room - 50, 6)
        page = flush_right(self.margin + self.room, y, f"Page {number} of {count}", 6, False, MUTED)
        return [Text(self.margin, y, credits, 6, False, MUTED), page]
