"""What a page is made of. Lengths are points, from the top left corner; colours are `#rrggbb`, or empty for none."""

from collections.abc import Sequence
from typing import NamedTuple, Union

from builder.model.colours import INK
from builder.printing.art import ArtKind, Segment
from builder.printing.layout.palette import MUTED
from builder.printing.typefaces.fonts import Typeface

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


class Bitmap(NamedTuple):
    data: bytes
    """A JPEG or PNG that has been checked."""
    aspect: float
    """Its width over its height."""


class Picture(NamedTuple):
    """Stretched to fill its box."""

    x: float
    y: float
    width: float
    height: float
    bitmap: Bitmap


class Field(NamedTuple):
    """A PDF form field. It must not be inside a turned or scaled group."""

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
    scale: float = 1
    mirrored: bool = False
    """Left for right, about x."""
    mask: Sequence[Segment] = ()
    """An outline, outside which nothing shows."""


class Stamp(NamedTuple):
    """Shapes that recur. A PDF holds them once for all the stamps that share the very same sequence."""

    x: float
    y: float
    shapes: Sequence["Shape"]


class Lettering(NamedTuple):
    """Shapes whose text is in a typeface, with these colours in place of INK and MUTED."""

    shapes: Sequence["Shape"]
    typeface: Typeface
    ink: str = INK
    muted: str = MUTED


Shape = Union[Box, Line, Outline, Text, Art, Picture, Field, Group, Stamp, Lettering]  # noqa: UP007 - named above


class Space(NamedTuple):
    """An empty part of a page."""

    x: float
    y: float
    width: float
    height: float


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


def polygon(*points: tuple[float, float]) -> list[Segment]:
    return [("M", points[0]), *(("L", point) for point in points[1:]), ("Z", ())]
