"""Draws one counter, fitting its words inside a square, a circle or a hexagon."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from builder.model.colours import INK, WHITE, mix
from builder.printing.art import Segment, circle
from builder.printing.counters.needs import Counter
from builder.printing.layout.flow import SMALLEST_LABEL, centred, shortened, size_to_fit, wrap
from builder.printing.layout.photos import framed_photo
from builder.printing.layout.shapes import Art, Box, Group, Outline, Shape, polygon
from builder.printing.templates import CounterShape
from builder.printing.themes.livery import Livery
from builder.printing.themes.theme import PLAIN
from builder.printing.typefaces.fonts import width

_HEX_HEIGHT = 2 / sqrt(3)
_LINE = 1.12
SMALLEST_SYMBOL = 9.0
_EASY_TO_READ = 6.8


class CounterFace(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    whole: bool
    """Whether all its words fitted."""


class _Row(NamedTuple):
    text: str
    size: float
    bold: bool


def counter_face(counter: Counter, shape: CounterShape, size: tuple[float, float], livery: Livery) -> CounterFace:
    """Draws one counter. `size` is its sides, its diameter twice, or twice the distance across a hexagon's flats."""
    spec, (across, least) = counter.spec, size
    if spec.colour:  # it means something, so no theme may change it
        livery = livery._replace(theme=PLAIN)
    colours = livery.palette(spec.colour or counter.banner.colour)
    special = bool(counter.role.text)
    pale = (spec.pale or special) and not livery.ink_saver
    fill, ink = (mix(colours.accent, WHITE, 0.14), colours.accent) if pale else (colours.band, colours.on_band)
    height = least * _HEX_HEIGHT if shape == "hex" else least
    radius = least / 2 - (1.8 if least < 50 else 2.6)

    def chord(y: float) -> float:
        """The width for text, at this distance from the middle."""
        if abs(y) > radius + 1e-6:
            return 0
        return 2 * radius + across - least if shape == "square" else 2 * sqrt(max(radius**2 - y**2, 0))

    rows, symbol, whole = _arrange(counter, least, radius, chord)
    edge = _edge(shape, across, height)
    shapes: list[Shape] = [Outline(edge, fill, INK, 0.4)]
    y = (height - symbol - sum(row.size * _LINE for row in rows)) / 2
    if symbol and counter.photo:  # it takes the top of the counter, and the tag stands below it
        y += symbol
        photo = framed_photo(counter.photo, counter.tag, Box(0, 0, across, y - 0.5))
        shapes.append(Group(0, 0, [photo], mask=edge))
        symbol = 0
    elif symbol and not counter.tag:
        rows = [_Row("", 0, False), *rows]  # the symbol follows the first row, which is the tag's
    if special and shape == "round":
        shapes.append(Outline(circle(across / 2, height / 2, across / 2 - 1.2), "", ink, 1.4))
    elif pale and spec.stand_in:  # its side must show from across the table
        shapes.append(Group(0, 0, [Outline(edge, "", colours.accent, 3.6)], mask=edge))
    for number, row in enumerate(rows):
        colour = INK if pale and not row.bold else ink
        shapes.append(centred(across / 2, y + row.size * _LINE / 2, row.text, row.size, row.bold, colour))
        y += row.size * _LINE
        if symbol and number == 0:
            shapes.append(Art((across - symbol) / 2 + 0.5, y + 0.5, symbol - 1, "symbols", counter.symbol, ink, fill))
            y += symbol
    return CounterFace(across, height, shapes, whole)


def _arrange(
    counter: Counter, size: float, radius: float, chord: Callable[[float], float]
) -> tuple[list[_Row], float, bool]:
    """The rows and the symbol's size. Type shrinks first, then the symbol goes, and only then are words cut."""

    def fits(rows: list[_Row], symbol: float) -> bool:
        y = -(symbol + sum(row.size * _LINE for row in rows)) / 2
        for number, row in enumerate(rows):
            furthest = max(abs(y + row.size * 0.15), abs(y + row.size * _LINE))
            if width(row.text, row.size, row.bold) > chord(furthest):
                return False
            y += row.size * _LINE + (symbol if number == 0 else 0)
        return True

    def rows_at(text_size: float, room: float, large_share: float, most_lines: int = 9) -> list[_Row]:
        rows = [_Row(counter.tag, max(size_to_fit(counter.tag, radius, text_size * 1.25, True), SMALLEST_LABEL), True)]
        large = max(size_to_fit(counter.large, radius * 1.5, size * large_share, True), SMALLEST_LABEL)
        rows.append(_Row(counter.large, large, True))
        for number, line in enumerate(counter.lines):
            pieces = shortened(line, room, text_size, number == 0, most_lines)
            rows += [_Row(piece, text_size, number == 0) for piece in pieces]
        return [row for row in rows if row.text]

    def unbroken(room: float, text_size: float) -> bool:
        words = [word for line in counter.lines for word in line.split()]
        short = all(len(wrap(line, room, text_size, True)) <= 9 for line in counter.lines)
        return short and all(width(word, text_size, True) <= room for word in words)

    text_sizes = [each for each in (10, 8.5, 7.5, 6.8, 6.2) if each <= size / 6.5] + [SMALLEST_LABEL]
    rooms = (4 * radius, 2 * radius, 1.65 * radius, 1.3 * radius)  # the first keeps each line whole
    symbols = [each for each in (size * 0.44, size * 0.34, size * 0.25, size * 0.18) if each >= SMALLEST_SYMBOL]
    pictured = symbols if counter.spec.symbol else []
    attempts = [(symbol, 0.3, _EASY_TO_READ) for symbol in pictured[:3]]
    attempts += [(symbol, 0.3, 0) for symbol in pictured] + [(0, 0.4, 0), (0, 0.3, 0), (0, 0.2, 0)]
    for symbol, large_share, least_size in attempts:
        for room in rooms:
            for text_size in (each for each in text_sizes if each >= least_size):
                if unbroken(room, text_size) and fits(rows := rows_at(text_size, room, large_share), symbol):
                    return rows, symbol, True
    rows = rows_at(SMALLEST_LABEL, 1.5 * radius, 0.2, 1 if len(counter.lines) > 1 else 2)
    while rows and not fits(rows, 0):
        rows.pop()
    return rows, 0, False


def _edge(shape: CounterShape, across: float, height: float) -> list[Segment]:
    if shape == "square":
        return polygon((0, 0), (across, 0), (across, height), (0, height))
    if shape == "round":
        return circle(across / 2, height / 2, across / 2)
    middle, quarter = across / 2, height / 4
    right = (middle, 0), (across, quarter), (across, 3 * quarter)
    return polygon(*right, (middle, height), (0, 3 * quarter), (0, quarter))
