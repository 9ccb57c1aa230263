"""Puts pieces in rows: across a page, or in the spaces that cards leave free."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.printing.layout.flow import Strip, height_of, stack
from builder.printing.layout.shapes import Group, Shape, Space
from builder.printing.layout.style import Style, heading

_TOLERANCE = 0.01


class Piece(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    gap: float
    title: str = ""
    """The heading that it stands under."""


class Row(NamedTuple):
    strip: Strip
    width: float


def rows(pieces: Iterable[Piece], room: float) -> list[Row]:
    waiting = deque(pieces)
    filled = []
    while waiting:
        row = _next_row(waiting, room, float("inf"), one_title=False)
        if not row.width:
            raise SortieError("the counters do not fit between these margins")
        filled.append(row)
    return filled


def fill(spaces: Sequence[Space], pieces: Sequence[Piece], titled: Style | None) -> tuple[list[Shape], Sequence[Piece]]:
    """What the spaces hold, in order, and the pieces that are left. With a style, each kind starts under its title."""
    waiting = deque(pieces)
    shapes: list[Shape] = []
    title = ""
    for space in spaces:
        strips: list[Strip] = []
        while waiting:
            new_title, above = waiting[0].title, []
            if titled and new_title != title and space.width >= waiting[0].width:
                above = [Strip(3 if strips else 0), *heading(new_title, titled._replace(room=space.width))]
            row = _next_row(waiting, space.width, space.height - height_of(strips + above), titled is not None)
            if not row.width:
                break
            strips += [*above, row.strip]
            title = new_title
        shapes += stack(strips, space.x, space.y)
    return shapes, waiting


def _next_row(waiting: deque[Piece], room: float, depth: float, one_title: bool) -> Row:
    """Takes as many pieces as fit."""
    title = waiting[0].title
    shapes: list[Shape] = []
    x = height = gap = 0.0
    while waiting and not (one_title and waiting[0].title != title):
        piece = waiting[0]
        left = x + max(gap, piece.gap) if shapes else 0
        if left + piece.width > room + _TOLERANCE or piece.height > depth + _TOLERANCE:
            break
        shapes.append(Group(left, 0, waiting.popleft().shapes))
        x, gap, height = left + piece.width, piece.gap, max(height, piece.height + piece.gap)
    return Row(Strip(height, shapes), x)
