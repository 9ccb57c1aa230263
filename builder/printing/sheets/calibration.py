"""The sheet that measures how far a printer's two sides drift apart."""

from builder.model.colours import INK
from builder.printing.layout.flow import centred, paragraph, stack
from builder.printing.layout.measuring_bar import measuring_bar
from builder.printing.layout.shapes import MM, Group, Line, Page, Shape
from builder.printing.options import PrintOptions

_TICKS = (5, 2, 3, 2)
"""Their lengths in millimetres, over and over along a scale."""


def calibration_pages(options: PrintOptions) -> list[Page]:
    width, height = options.paper_size
    x, y, reach = width / 2, height / 2, 40 * MM
    advice = (
        "Print this sheet on both sides at actual size, flipped on the same edge as your cards. Look at the side with "
        "the scales against a light. Where the lines from the other side cross the scales, read X and Y, and enter "
        "them as the offset of the backs."
    )
    words = stack(paragraph("Two-sided calibration.", advice, width - 50 * MM, 11), 25 * MM, 30 * MM)
    front = [Line(x - reach, y, x + reach, y, INK, 0.8), Line(x, y - reach, x, y + reach, INK, 0.8)]
    scales: list[Shape] = [centred(x, y - 36 * MM, "X (mm)", 9, True), centred(x - 40 * MM, y, "Y (mm)", 9, True)]
    for step in range(-8, 9):
        at, tick = step * MM, _TICKS[step % 4] * MM
        scales += (
            Line(x + at, y - 25 * MM, x + at, y - 25 * MM - tick, INK, 0.3),
            Line(x - 25 * MM, y + at, x - 25 * MM - tick, y + at, INK, 0.3),
        )
        if step % 4 == 0:
            scales += (centred(x + at, y - 32 * MM, str(step), 7), centred(x - 32.5 * MM, y + at, str(step), 7))
    bar = Group(25 * MM, height - 25 * MM, measuring_bar())
    return [Page(width, height, [*words, *front, bar]), Page(width, height, scales)]
