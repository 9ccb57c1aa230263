"""Places a photo in the window that a card has for it."""

import io
from functools import lru_cache

from PIL import Image, ImageFilter

from builder.printing.layout.shapes import Bitmap, Box, Group, Picture, Shape
from builder.storage.photos import Framing, framing_of, photo_jpeg

_LEAST_OF_A_PORTRAIT = 0.6
_UPRIGHT = 1.15
"""A photo that is no wider than this, for its height, is taken for a portrait."""


def framed_photo(photo: str, owner: str, window: Box) -> Shape:
    """Where the photo does not fill the window, a blur of it does."""
    bitmap = _bitmap(photo, owner)
    place = placed(bitmap.aspect, window.width, window.height, framing_of(photo))
    shapes: list[Shape] = [Picture(place.x, place.y, place.width, place.height, bitmap)]
    if place.width < window.width - 0.01 or place.height < window.height - 0.01:
        shapes.insert(0, Picture(0, 0, window.width, window.height, _blurred(bitmap)))
    return Group(window.x, window.y, shapes, clip=(window.width, window.height))


def placed(aspect: float, width: float, height: float, framing: Framing | None) -> Box:
    """Where the whole photo lies, from the corner of a window. It leaves no gap that it could fill."""
    framing = framing or usual_framing(aspect, width, height)
    span = max(width, height * aspect) * max(framing.zoom, least_zoom(aspect, width, height))
    tall = span / aspect
    return Box(_start(width, span, framing.x), _start(height, tall, framing.y), span, tall)


def least_zoom(aspect: float, width: float, height: float) -> float:
    """That at which the whole photo shows."""
    return min(width, height * aspect) / max(width, height * aspect)


def usual_framing(aspect: float, width: float, height: float) -> Framing:
    """Heads are near the top. So a portrait shows from its top down, and a wide photo loses more below than above."""
    shown = min(height * aspect / width, 1)
    if aspect > _UPRIGHT:
        return Framing(0.5, shown / 2 + (1 - shown) * 0.2, 1)
    wanted = max(shown, _LEAST_OF_A_PORTRAIT)
    return Framing(0.5, wanted / 2, shown / wanted)


def _start(window: float, length: float, focus: float) -> float:
    if length <= window:
        return (window - length) / 2
    return min(max(window / 2 - focus * length, window - length), 0)


@lru_cache(maxsize=32)
def _bitmap(photo: str, owner: str) -> Bitmap:
    return Bitmap(*photo_jpeg(photo, owner))


@lru_cache(maxsize=32)
def _blurred(bitmap: Bitmap) -> Bitmap:
    with Image.open(io.BytesIO(bitmap.data)) as photo:
        photo.draft("RGB", (120, 120))
        small = photo.convert("RGB").resize((160, 80))
    jpeg = io.BytesIO()
    small.filter(ImageFilter.GaussianBlur(12)).point(lambda level: level * 0.8).save(jpeg, "JPEG", quality=90)
    return Bitmap(jpeg.getvalue(), 2)
