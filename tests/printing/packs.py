"""Small armies, and one part of their pack read back."""

import base64
import io

from PIL import Image

from builder.engines.native.resolve import resolve
from builder.model.edits import change, set_count
from builder.printing.options import PrintOptions
from builder.workflows.printing import army_pdf
from tests.armies import roster_of, shipped
from tests.pdfs import read_pdf


def part(name, army, **options):
    return read_pdf(army_pdf(army, PrintOptions((name,), **{"paper": "a4"} | options)).data)


def equipped(game_id, unit, *choices, copies=0):
    game = shipped(game_id)
    roster = roster_of(game, unit)
    roster = change(roster, roster.entries[0].tag, choices=choices)
    return resolve(set_count(roster, roster.entries[0].tag, 1 + copies), game)


def counters(pages):
    """Found by their outlines."""
    return [
        page.area(shape["x0"], shape["top"], shape["x1"], shape["bottom"])
        for page in pages
        for shape in (*page.curves, *page.rects)
        if shape["stroke"] and shape["fill"] and abs(shape["linewidth"] - 0.4) < 0.01
    ]


def lopsided_photo():
    """Red on the left and white on the right, so that its mirror image differs."""
    picture, jpeg = Image.new("RGB", (400, 300), "white"), io.BytesIO()
    picture.paste("red", (0, 0, 150, 300))
    picture.save(jpeg, "JPEG")
    return base64.b64encode(jpeg.getvalue()).decode()
