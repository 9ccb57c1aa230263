"""Places a photo in the window that a card has for it."""

import io
from functools import lru_cache

from PIL import Image, ImageFilter

from builder.printing.layout.shapes import Bitmap, Box, Group, Picture, Shape, Stamp
from builder.storage.photos import Framing, framing_of, photo_jpeg

_LEAST_OF_A_PORTRAIT = 0.6
_STRIPES = 64
_UPRIGHT = 1.15
"""A photo that is no wider than this, for its height, is taken for a portrait."""


def framed_photo(photo: str, owner: str, window: Box) -> Shape:
    """The photo in its window. Where it does not fill that, the colours of its edges run on."""
    bitmap = _bitmap(photo, owner)
    place = placed(bitmap.aspect, window.width, window.height, framing_of(photo))
    shapes: list[Shape] = [Picture(place.x, place.y, place.width, place.height, bitmap)]
    if place.width < window.width - 0.01 or place.height < window.height - 0.01:
        shapes.insert(0, Stamp(0, 0, _edges_run_on(bitmap, place, window.width, window.height)))
    return Group(window.x, window.y, shapes, clip=(window.width, window.height))


def placed(aspect: float, width: float, height: float, framing: Framing | None) -> Box:
    """Where the whole photo lies, from the corner of a window. It leaves no gap that it could fill."""
    framing = framing or usual_framing(aspect, width, height)
    span = max(width, height * aspect) * max(framing.zoom, least_zoom(aspect, width, height))
    tall = span / aspect
    return Box(_start(width, span, framing.x), _start(height, tall, framing.y), span, tall)


def least_zoom(aspect: float, width: float, height: float) -> float:
    """The zoom at which the whole photo shows."""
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
def _edges_run_on(bitmap: Bitmap, place: Box, width: float, height: float) -> list[Shape]:
    """Stripes that carry a photo's edges on.

    Each stripe runs to the foot of the window, under the next, so that no hairline shows between them.
    """
    with Image.open(io.BytesIO(bitmap.data)) as photo:
        photo.draft("RGB", (120, 120))
        small = photo.convert("RGB").resize((_STRIPES, _STRIPES))
    if place.width >= width - 0.01:
        top, bottom = (small.crop((0, y, _STRIPES, y + 2)).resize((1, 1)) for y in (0, _STRIPES - 2))
        return [Box(0, 0, width, height, _colours(top)[0]), Box(0, height / 2, width, height / 2, _colours(bottom)[0])]
    stripes: list[Shape] = []
    for x, column in ((0, 0), (width / 2, _STRIPES - 2)):
        edge = small.crop((column, 0, column + 2, _STRIPES)).resize((1, _STRIPES)).filter(ImageFilter.GaussianBlur(4))
        for number, colour in enumerate(_colours(edge)):
            y = place.y + number * place.height / _STRIPES
            if y < height:
                stripes.append(Box(x, y, width / 2, height - y, colour))
    return stripes


def _colours(picture: Image.Image) -> list[str]:
    return [f"#{digits}" for digits in picture.tobytes().hex(" ", 3).split()]
