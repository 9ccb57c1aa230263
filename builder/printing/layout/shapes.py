"""What a page is made of. Lengths are points, from the top left corner; colours are `#rrggbb`, or empty for none."""

from collections.abc import Sequence
from typing import NamedTuple, Union

from builder.model.colours import INK
from builder.printing.art import ArtKind, Segment

MM = 72 / 25.4
INCH = 72.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    stroke: str = ""
    radius: float = 0
    line: float = 0.5


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    stroke: str = INK
    line: float = 0.5
    dashed: bool = False


class Outline(NamedTuple):
    segments: Sequence[Segment]
    fill: str = ""
    stroke: str = ""
    line: float = 0.5


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    bold: bool = False
    colour: str = INK
    italic: bool = False


class Art(NamedTuple):
    x: float
    y: float
    size: float
    kind: ArtKind
    name: str
    ink: str
    ground: str


class Photo(NamedTuple):
    """Cropped to fill its box."""

    x: float
    y: float
    width: float
    height: float
    photo: str
    owner: str


class Field(NamedTuple):
    """A PDF form field. It must not be inside a turned group."""

    x: float
    y: float
    width: float
    height: float
    name: str
    size: float
    multiline: bool = False


class Group(NamedTuple):
    """Shapes moved to x, y, and then turned clockwise about that point."""

    x: float
    y: float
    shapes: Sequence["Shape"]
    turn: int = 0
    clip: tuple[float, float] | None = None


Shape = Union[Box, Line, Outline, Text, Art, Photo, Field, Group]  # noqa: UP007 - Group refers to it by name


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


def polygon(*points: tuple[float, float]) -> list[Segment]:
    return [("M", points[0]), *(("L", point) for point in points[1:]), ("Z", ())]
