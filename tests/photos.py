"""Armies of Marines with photos."""

import base64
import io
from dataclasses import replace
from random import Random

from PIL import Image

from builder.engines.native.resolve import resolve
from tests.armies import roster_of, shipped


def noise(seed, side=360):
    """A photo that cannot be packed any smaller: about 120 KB at the usual size."""
    jpeg = io.BytesIO()
    Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side)).save(jpeg, "JPEG", quality=90)
    return base64.b64encode(jpeg.getvalue()).decode()


def marines_with(photos):
    game = shipped("starcraft")
    roster = roster_of(game, *["terran/marine"] * len(photos))
    entries = tuple(replace(entry, photo=photo) for entry, photo in zip(roster.entries, photos, strict=True))
    return resolve(replace(roster, entries=entries), game)
