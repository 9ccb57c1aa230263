"""The bar on every sheet of cut pieces, which shows whether the printer scaled it."""

from builder.model.colours import INK
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import MM, Line, Shape, Text

BAR_LENGTH = 100 * MM


def measuring_bar() -> list[Shape]:
    """The bar and its label, about 2 mm high."""
    ticks = [Line(n * 10 * MM, 0 if n % 5 == 0 else 2, n * 10 * MM, 5, INK, 0.4) for n in range(11)]
    label = Text(BAR_LENGTH + 5, 5, "100 mm. If it measures less, print at actual size.", 6, False, MUTED)
    return [Line(0, 5, BAR_LENGTH, 5, INK, 0.6), *ticks, label]
