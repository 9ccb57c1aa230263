"""Puts pieces in rows, in whatever space a page has free."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.printing.layout.flow import height_of, stack
from builder.printing.layout.shapes import Group, Shape, Space
from builder.printing.layout.style import Style, heading

_TOLERANCE = 0.01
_ABOVE_A_TITLE = 3.0


class Piece(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    gap: float
    title: str = ""
    """The heading that it stands under."""

    def turned(self) -> "Piece":
        return self._replace(width=self.height, height=self.width, shapes=[Group(self.height, 0, self.shapes, turn=90)])


class _Row(NamedTuple):
    top: float = 0
    width: float = 0
    height: float = 0
    gap: float = 0
    title: str = ""

    @property
    def bottom(self) -> float:
        return self.top + self.height + self.gap


class Shelves:
    """One space, filled from the left and from the top. With a style, each kind of piece starts under its title."""

    def __init__(self, space: Space, titled: Style | None) -> None:
        self._space = space
        self._titled = titled and titled._replace(room=space.width)
        self._rows = [_Row()]
        self.shapes: list[Shape] = []

    def take(self, pieces: Sequence[Piece], as_a_block: bool = False) -> bool:
        """Places all of them, one after another, or else none. A block that must wrap starts on a row of its own."""
        space, rows = self._space, self._rows[-1:]
        shapes: list[Shape] = []
        if as_a_block and rows[0].width + sum(piece.gap + piece.width for piece in pieces) > space.width + _TOLERANCE:
            rows[0] = rows[0]._replace(width=rows[0].width and space.width)
        for piece in pieces:
            row = rows[-1]
            if piece.width > space.width + _TOLERANCE:
                return False
            left = row.width + max(row.gap, piece.gap) if row.width else 0
            if self._titled and piece.title != row.title:
                top, title = row.bottom + (_ABOVE_A_TITLE if row.width else 0), heading(piece.title, self._titled)
                shapes += stack(title, space.x, space.y + top)
                row, left = _Row(top + height_of(title)), 0
            elif left + piece.width > space.width + _TOLERANCE:
                row, left = _Row(row.bottom), 0
            else:
                rows.pop()
            if row.top + piece.height > space.height + _TOLERANCE:
                return False
            rows.append(_Row(row.top, left + piece.width, max(row.height, piece.height), piece.gap, piece.title))
            shapes.append(Group(space.x + left, space.y + row.top, piece.shapes))
        self._rows[-1:] = rows
        self.shapes += shapes
        return True

    def left_over(self) -> Iterator[Space]:
        """What is free below the rows, and beside each. Beside a short last row, that runs to the foot."""
        x, y, room, depth = self._space
        *upper, last = (row for row in self._rows if row.width)
        used = last.width + last.gap
        if used < room / 2:
            yield Space(x + used, y + last.top, room - used, depth - last.top)
            yield Space(x, y + last.bottom, last.width, depth - last.bottom)
        else:
            yield Space(x, y + last.bottom, room, depth - last.bottom)
            upper.append(last)
        yield from (
            Space(x + row.width + row.gap, y + row.top, room - row.width - row.gap, row.height) for row in upper
        )
