"""Lays counters and true-size area templates out on paper."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from builder.model.army import Army
from builder.model.colours import INK
from builder.model.errors import SortieError
from builder.printing.art import circle
from builder.printing.counters.faces import counter_face
from builder.printing.counters.needs import Counter
from builder.printing.layout.flow import Strip, centred, share_out, shortened, spaced, stack
from builder.printing.layout.measuring_bar import measuring_bar
from builder.printing.layout.palette import HAIRLINE, MUTED, Palette, palette
from builder.printing.layout.shapes import INCH, MM, Box, Group, Line, Outline, Page, Shape
from builder.printing.layout.style import Style, heading
from builder.printing.options import PrintOptions, length

SMALLEST_COUNTER, LARGEST_COUNTER = 12 * MM, 60 * MM
_face = lru_cache(maxsize=256)(counter_face)


class _Piece(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    gap: float


def counter_pages(
    army: Army, counters: Iterable[Counter], areas: dict[float, list[str]], options: PrintOptions, warnings: list[str]
) -> Iterator[Page]:
    width, height = options.paper_size
    margin = max(options.margin, 10) * MM
    room, depth = width - 2 * margin, height - 2 * margin - 16
    colours = palette(army.banner.colour, options.ink_saver)
    style = Style(room, 10, colours)

    cut_short: dict[str, None] = {}
    sections = [
        heading(title, style) + _rows((_piece(counter, options, cut_short) for counter in group), room)
        for title, group in groupby(counters, lambda counter: counter.spec.title)
    ]
    if areas:
        tiles = (tile for each in areas.items() for tile in _area_tiles(*each, room, depth - 14, colours))
        sections.append(heading("Area templates, true size", style) + _rows(tiles, room))
    if cut_short:
        warnings.append(f"Words were shortened on the counters of {', '.join(cut_short)}. A larger size holds more.")
    if not sections:
        return
    for frame in share_out(spaced(sections, 8), [], depth):
        yield Page(width, height, [*stack(frame, margin, margin), Group(margin, height - margin - 6, measuring_bar())])


def _piece(counter: Counter, options: PrintOptions, cut_short: dict[str, None]) -> _Piece:
    shape, size = options.counter_shape or counter.spec.shape, length(options.counter_size or counter.spec.size)
    if not SMALLEST_COUNTER <= size <= LARGEST_COUNTER:
        raise SortieError(f"a counter must be from 12 to 60 mm across, not {size / MM:g}")
    face = _face(counter, shape, size, options.ink_saver)
    if not face.whole:
        cut_short[counter.tag or counter.spec.title] = None
    gap = 0 if shape == "square" else 1.2 * MM  # squares touch, so that one cut serves two
    if not options.fold_counters:
        return _Piece(size, face.height, face.shapes, gap)
    fold = Line(size, -1, size, face.height + 1, HAIRLINE, 0.7, dashed=True)
    return _Piece(2 * size, face.height, [*face.shapes, Group(size, 0, face.shapes), fold], 1.5 * MM)


def _rows(pieces: Iterable[_Piece], room: float) -> list[Strip]:
    strips: list[Strip] = []
    row: list[Shape] = []
    x = height = 0.0
    for piece in pieces:
        if piece.width > room + 0.01:
            raise SortieError("the counters do not fit between these margins")
        if x + piece.width > room + 0.01:
            strips.append(Strip(height, row))
            row, x, height = [], 0, 0
        row.append(Group(x, 0, piece.shapes))
        x, height = x + piece.width + piece.gap, max(height, piece.height + piece.gap)
    return [*strips, Strip(height, row)]


def _area_tiles(inches: float, weapons: list[str], room: float, depth: float, colours: Palette) -> Iterator[_Piece]:
    """A disc with a ring for each inch of radius, cut into equal tiles when it is larger than the page."""
    diameter, radius = inches * INCH, inches * INCH / 2
    gap = 3 * MM
    across, down = ceil(diameter / room), ceil(diameter / (depth - gap))
    across = down = max(across, down)
    side = diameter / across
    disc: list[Shape] = [
        Outline(circle(radius, radius, radius), "", INK, 0.9),
        *(Outline(circle(radius, radius, ring * INCH), "", colours.edge, 0.4) for ring in range(1, ceil(inches / 2))),
        Line(radius - 8, radius, radius + 8, radius),
        Line(radius, radius - 8, radius, radius + 8),
    ]
    for number in range(across * down):
        row, column = divmod(number, across)
        shapes: list[Shape] = disc
        title = f'{inches:g}" area'
        if across > 1:
            window = Group(0, 0, [Group(-column * side, -row * side, disc)], clip=(side, side))
            shapes = [window, Box(0, 0, side, side, "", HAIRLINE, line=0.3)]
            title += f", part {number + 1} of {across * down}"
        middle = side / 2 if across > 1 else radius + min(radius * 0.3, 34)
        names = shortened(", ".join(weapons), side * 0.55, 7, False, 3)
        label = [centred(side / 2, middle + 12 + 8.5 * n, line, 7, False, MUTED) for n, line in enumerate(names)]
        yield _Piece(side, side, [*shapes, centred(side / 2, middle, title, 12, True, colours.accent), *label], gap)
