"""Draws a theme's decoration in one region of a card."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, pi, sin
from typing import NamedTuple

from builder.model.colours import mix
from builder.printing.art import GRID, Segment, circle, path_segments
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import Box, Group, Line, Outline, Shape, polygon
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import Layer

_RAYS = 16


class Region(NamedTuple):
    width: float
    height: float
    bleed: tuple[float, float, float, float]
    """How far colour runs on beyond the top, right, bottom and left, where that edge is a cut."""
    focus: float = 0
    """The size of the symbol or emblem that patterns surround."""
    focus_y: float = 0.5

    def area(self, inset: Sequence[float]) -> Box:
        top, right, bottom, left = (side or -bleed for side, bleed in zip(_four_sides(inset), self.bleed, strict=True))
        return Box(left, top, max(self.width - left - right, 0), max(self.height - top - bottom, 0))


def decoration(layers: Sequence[Layer], region: Region, colours: Colours) -> list[Shape]:
    """The shapes of a theme's layers. The ink saver keeps only the outlines."""
    shapes: list[Shape] = []
    for layer in layers:
        if not colours.saver:
            shapes += _drawn(layer, region, colours[layer.fill], colours[layer.stroke], colours["panel"])
        elif layer.stroke and layer.draw in ("box", "ornament"):
            shapes += _drawn(layer, region, "", MUTED, "")
    return shapes


def _four_sides(inset: Sequence[float]) -> tuple[float, ...]:
    """Top, right, bottom and left, from one, two or four lengths."""
    return (tuple(inset) * 4)[:4]


def _drawn(layer: Layer, region: Region, fill: str, stroke: str, ground: str) -> list[Shape]:
    area = region.area(layer.inset)
    if layer.draw == "box":
        return [_strip(layer, area)._replace(fill=fill, stroke=stroke, radius=layer.radius, line=layer.line)]
    if layer.draw == "ornament":
        return [Outline(path, fill, stroke, layer.line) for path in _ornaments(layer, area, region)]
    x, y = region.width / 2 - area.x, region.height * region.focus_y - area.y
    colour = fill or stroke
    pattern: Iterator[Shape]
    if layer.draw == "chevrons":
        pattern = _chevrons(x, area.height, region.focus, colour, ground)
    elif layer.draw == "rays":
        pattern = _rays(x, y, hypot(area.width, area.height), colour)
    elif layer.draw == "rings":
        radii = range(int(region.focus * 0.62), int(hypot(x, area.height)), int(max(layer.size, 4)))
        pattern = (Outline(circle(x, y, radius), "", colour, layer.line) for radius in radii)
    else:
        pattern = _lattice(x, y, area, max(layer.size, 4), colour, layer.line)
    return [Group(area.x, area.y, list(pattern), clip=(area.width, area.height))]


def _strip(layer: Layer, area: Box) -> Box:
    """Where a box lies on the card. At the top or bottom, a box is `size` tall, and any bleed is extra."""
    top, _, bottom, _ = _four_sides(layer.inset)
    if layer.at == "top":
        return area._replace(height=layer.size + top - area.y)
    if layer.at == "bottom":
        tall = layer.size + (0 if bottom else max(-area.x, 0))
        return area._replace(y=area.y + area.height - tall, height=tall)
    return area


def _ornaments(layer: Layer, area: Box, region: Region) -> Iterator[list[Segment]]:
    """The path starts from its place, and is mirrored for the right and the bottom."""
    left, top, right, bottom = area.x, area.y, area.x + area.width, area.y + area.height
    middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
    places = {
        "centre": [(region.width / 2, region.height * region.focus_y, 1, 1)],
        "top": [(middle_x, top, 1, 1)],
        "bottom": [(middle_x, bottom, 1, -1)],
        "sides": [(left, middle_y, 1, 1), (right, middle_y, -1, 1)],
        "corners": [(left, top, 1, 1), (right, top, -1, 1), (left, bottom, 1, -1), (right, bottom, -1, -1)],
    }
    natural = region.focus if layer.at == "centre" else area.height
    scale = (layer.size or natural) / GRID
    for x, y, across, down in places[layer.at]:
        yield [
            (command, _placed(numbers, x, y, across * scale, down * scale))
            for command, numbers in path_segments(layer.path)
        ]


def _placed(numbers: Sequence[float], x: float, y: float, across: float, down: float) -> tuple[float, ...]:
    return tuple(y + number * down if index % 2 else x + number * across for index, number in enumerate(numbers))


def _chevrons(middle: float, height: float, clear: float, colour: str, ground: str) -> Iterator[Shape]:
    """Chevrons that fade away from the symbol, on both sides."""
    lean = min(height * 0.22, 16)
    for number, share in enumerate((0.8, 0.55, 0.34, 0.18)):
        near, thick = clear / 2 + 5 + number * 13, 8 - number
        offsets = [(near, 0), (near + lean, height / 2), (near, height)]
        offsets += [(x + thick, y) for x, y in reversed(offsets)]
        for side in (1, -1):
            yield Outline(polygon(*((middle + side * x, y) for x, y in offsets)), mix(colour, ground, share))


def _rays(x: float, y: float, reach: float, colour: str) -> Iterator[Shape]:
    for number in range(_RAYS):
        angles = ((number + edge) * 2 * pi / _RAYS for edge in (-0.25, 0.25))
        yield Outline(polygon((x, y), *((x + reach * cos(each), y + reach * sin(each)) for each in angles)), colour)


def _lattice(x: float, y: float, area: Box, pitch: float, colour: str, line: float) -> Iterator[Shape]:
    count = int((area.width + area.height) / pitch)
    for number in range(-count, count + 1):
        start = x + number * pitch
        for slope in (1, -1):
            yield Line(start - slope * y, 0, start + slope * (area.height - y), area.height, colour, line)
