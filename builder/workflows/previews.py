"""One card on paper of its own size, for the window to show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.model.army import Army
from builder.model.card import Card
from builder.printing.cards.datasheets import Datasheets
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face
from builder.printing.layout.shapes import Group, Lettering, Picture, Shape
from builder.printing.options import PrintOptions
from builder.printing.themes.theme import Theme
from builder.workflows.printing import faces_pdf, job_for, stored_options


def preview_options() -> PrintOptions:
    """As much of the print dialog's settings as shows on one card."""
    return replace(stored_options(), bleed=0, backs="none")


def back_pdf(army: Army, card: Card, options: PrintOptions, theme: Theme) -> bytes:
    job = job_for(army, options, theme)
    design = job.design()
    return faces_pdf([job.back(card, design)], design).data


def front_pdf(army: Army, card: Card, options: PrintOptions, theme: Theme) -> bytes:
    """The first face alone."""
    design, face = _front(army, card, options, theme)
    return faces_pdf([face], design).data


def photo_window(army: Army, card: Card, options: PrintOptions) -> tuple[float, float] | None:
    """The width and height in which the card shows its photo. None if its theme hides pictures."""
    _, face = _front(army, card, options, None)
    return next(_windows(face), None)


def _front(army: Army, card: Card, options: PrintOptions, theme: Theme | None) -> tuple[CardDesign, Face]:
    job = job_for(army, options, theme)
    design = job.design()
    return design, Datasheets(army, design).faces(job.with_photo(replace(card, notes="")), [card.tag])[0]


def _windows(shapes: Sequence[Shape]) -> Iterator[tuple[float, float]]:
    for shape in shapes:
        if isinstance(shape, Group) and shape.clip and isinstance(shape.shapes[-1], Picture):
            yield shape.clip
        elif isinstance(shape, Group | Lettering):
            yield from _windows(shape.shapes)
