"""True-size area templates: a disc with a ring for each inch of radius."""

from collections.abc import Iterator
from math import ceil

from builder.model.colours import INK
from builder.printing.art import circle
from builder.printing.counters.packing import Piece
from builder.printing.layout.flow import centred, shortened
from builder.printing.layout.palette import HAIRLINE, MUTED, Palette
from builder.printing.layout.shapes import INCH, MM, Box, Group, Line, Outline, Shape

GAP = 3 * MM


def area_pieces(inches: float, weapons: list[str], largest: float, whole: bool, colours: Palette) -> Iterator[Piece]:
    """One that is wider than `largest` is a quarter, unless it is wanted whole. Either may have to come in tiles."""
    radius = inches * INCH / 2
    disc: list[Shape] = [
        Outline(circle(radius, radius, radius), "", INK, 0.9),
        *(Outline(circle(radius, radius, ring * INCH), "", colours.edge, 0.4) for ring in range(1, ceil(inches / 2))),
        Line(radius - 8, radius, radius + 8, radius),
        Line(radius, radius - 8, radius, radius + 8),
    ]
    if 2 * radius <= largest:
        label = _label(f'{inches:g}" area', weapons, 2 * radius, radius + min(radius * 0.3, 34), colours)
        yield Piece(2 * radius, 2 * radius, [*disc, *label], GAP)
        return

    start = 0 if whole else radius
    across = ceil((2 * radius - start) / largest)
    side = (2 * radius - start) / across
    title = f'{inches:g}" area' if whole else f'{inches:g}" area, a quarter to turn about its corner'
    for number in range(across * across):
        row, column = divmod(number, across)
        window = Group(0, 0, [Group(-start - column * side, -start - row * side, disc)], clip=(side, side))
        tile_title = f"{title}, part {number + 1} of {across * across}" if across > 1 else title
        label = _label(tile_title, weapons, side, side * 0.42, colours)
        yield Piece(side, side, [window, Box(0, 0, side, side, "", HAIRLINE, line=0.3), *label], GAP)


def _label(title: str, weapons: list[str], side: float, top: float, colours: Palette) -> list[Shape]:
    names = shortened(", ".join(weapons), side * 0.55, 7, False, 3)
    lines = [centred(side / 2, top + 12 + 8.5 * number, line, 7, False, MUTED) for number, line in enumerate(names)]
    return [centred(side / 2, top, title, 12, True, colours.accent), *lines]
