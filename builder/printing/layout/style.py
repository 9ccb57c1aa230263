"""The room, type size and colours that a stretch of a card or sheet is set in."""

from typing import Literal, NamedTuple

from builder.printing.layout.flow import SMALLEST_LABEL, Strip, wrap
from builder.printing.layout.palette import Palette
from builder.printing.layout.shapes import Line, Text
from builder.printing.typefaces.fonts import USUAL, Typeface, width

BoxLook = Literal["tinted", "capped", "open"]

_GUTTER = 9.0


class Style(NamedTuple):
    room: float
    size: float
    colours: Palette
    compact: bool = False
    """Smaller boxes, for sheets."""
    box_size: float = 0
    """The size that stat boxes are drawn for, where they must not shrink and grow with the text."""
    boxes: BoxLook = "tinted"
    cap: str = ""
    """The colour behind the label of a capped box."""
    corners: float = 2.5
    typeface: Typeface = USUAL
    """The one in use, so that what is kept for a style is never taken for another typeface's."""

    @property
    def row_fill(self) -> str:
        """The tint of a table's row. Even the ink saver needs something to lead the eye along a row."""
        return "#f0f0f0" if self.colours.saver else self.colours.tint

    def column(self, count: int) -> "Style":
        """The style for one of so many columns."""
        return self._replace(room=self.column_pitch(count) - _GUTTER)

    def column_pitch(self, count: int) -> float:
        return (self.room + _GUTTER) / count

    @property
    def label_size(self) -> float:
        return max(self.size * 0.72, SMALLEST_LABEL)


def heading(text: str, style: Style) -> list[Strip]:
    size = max(style.size * 0.82, 6.5)
    lines = wrap(text, style.room, size, True)
    strips = [Strip(size * 1.3, [Text(0, size * 0.95, line, size, True, style.colours.accent)], True) for line in lines]
    if lines and (start := width(lines[-1], size, True) + 3) < style.room:
        rule = Line(start, size * 0.65, style.room, size * 0.65, style.colours.edge)
        strips[-1] = strips[-1]._replace(shapes=[*strips[-1].shapes, rule])
    return strips
