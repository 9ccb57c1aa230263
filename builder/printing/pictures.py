"""Cards as PNG: one picture each, or a Tabletop Simulator deck."""

import io
from collections.abc import Iterator
from math import ceil

from PIL import Image

from builder.model.card import Card
from builder.printing.cards.frame import Blank, Face
from builder.printing.layout.shapes import INCH, Group, Page
from builder.printing.pack import Job
from builder.printing.pdf.raster import Pages
from builder.printing.pdf.writer import write_pdf
from builder.storage.files import safe_file_name

DPI = 300
DECK_COLUMNS, DECK_ROWS, DECK_PIXELS = 10, 7, 4096


def card_pngs(job: Job) -> Iterator[tuple[str, bytes]]:
    """A file name and a picture for each face."""
    design = job.design()
    for number, (card, faces) in enumerate(job.faces(design), 1):
        for part, picture in enumerate(_pictures(job, faces, design.blank, DPI / INCH), 1):
            name = f"{number:02} {card.tag} {card.name[:60]}" + (f" ({part})" if part > 1 else "")
            yield f"{safe_file_name(name)}.png", _png(picture)


def deck_pngs(job: Job) -> Iterator[tuple[str, bytes]]:
    """The ending of a file name and a picture, for each sheet and the back. A sheet's last slot is the hidden face."""
    design = job.design()
    design = design._replace(blank=design.blank._replace(bleed=0))
    faces = [face for _, card_faces in job.faces(design) for face in card_faces]
    back = job.back(Card("", "", banner=job.army.banner), design)
    per_sheet = DECK_COLUMNS * DECK_ROWS - 1
    for number, start in enumerate(range(0, len(faces), per_sheet), 1):
        batch = faces[start : start + per_sheet]
        columns, rows = _deck_shape(len(batch) + 1)
        scale = min(DECK_PIXELS // columns / design.blank.width, DECK_PIXELS // rows / design.blank.height, DPI / INCH)
        cell = int(design.blank.width * scale), int(design.blank.height * scale)
        sheet = Image.new("RGB", (cell[0] * columns, cell[1] * rows), "white")
        slots = [*range(len(batch)), columns * rows - 1]
        for slot, picture in zip(slots, _pictures(job, [*batch, back], design.blank, scale), strict=True):
            sheet.paste(picture.resize(cell), (slot % columns * cell[0], slot // columns * cell[1]))
        job.warnings.append(f"Import deck sheet {number} with width {columns}, height {rows} and number {len(batch)}.")
        yield "" if number == 1 else f"-{number}", _png(sheet)
    yield "-back", _png(next(_pictures(job, [back], design.blank, DPI / INCH)))


def _deck_shape(slots: int) -> tuple[int, int]:
    """Columns and rows. Tabletop Simulator wants at least two of each."""
    columns = min(max(ceil(slots / 2), 2), DECK_COLUMNS)
    return columns, max(ceil(slots / columns), 2)


def _pictures(job: Job, faces: list[Face], blank: Blank, scale: float) -> Iterator[Image.Image]:
    size = blank.width + 2 * blank.bleed, blank.height + 2 * blank.bleed
    pdf = write_pdf(Page(*size, [Group(blank.bleed, blank.bleed, face)]) for face in faces)
    job.warnings += pdf.warnings
    with Pages(pdf.data) as pages:
        for index in range(len(faces)):
            yield pages.raster(index, scale - 1e-6).image()


def _png(picture: Image.Image) -> bytes:
    output = io.BytesIO()
    picture.save(output, "PNG", dpi=(DPI, DPI))
    return output.getvalue()
