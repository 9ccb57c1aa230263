"""The player's own pictures, as they are kept in a roster: an upright, scaled-down JPEG in base64."""

import base64
import io
import re
import warnings
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from builder.model.errors import SortieError

LONGEST_SIDE = 900
UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
MOST_ZOOM = 5.0
_FRAMING = re.compile(rb"\xff\xd8\xff\xfe\x00\x1eframing (\d\.\d{4}) (\d\.\d{4}) (\d\.\d{4})")


class Framing(NamedTuple):
    """The point of a photo to keep in the middle, as shares of its width and height. At zoom 1 it just fills."""

    x: float
    y: float
    zoom: float


def photo_jpeg(photo: str, owner: str) -> tuple[bytes, float]:
    """The checked JPEG, and its width over its height."""
    with suppress(ValueError):
        jpeg = base64.b64decode(photo, validate=True)
        if aspect := picture_aspect(jpeg, ("JPEG",), 4 * LONGEST_SIDE):
            return jpeg, aspect
    raise SortieError(f"the photo of {owner} is damaged; remove it or choose another")


def thumbnail(photo: str, side: int) -> str:
    """A small copy, framed as the photo is. Empty for a damaged photo."""
    try:
        jpeg, _ = photo_jpeg(photo, "")
    except SortieError:
        return ""
    small = io.BytesIO()
    with Image.open(io.BytesIO(jpeg)) as picture:
        picture.thumbnail((side, side))
        picture.save(small, "JPEG", quality=75, comment=b"")
    return with_framing(base64.b64encode(small.getvalue()).decode(), framing_of(photo))


def picture_aspect(data: bytes, formats: tuple[str, ...], longest_side: int) -> float | None:
    """Its width over its height. None if it is damaged, too large, or in another format."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as picture:
            if max(picture.size) > longest_side:
                return None
            picture.load()
            return picture.width / picture.height
    except UNREADABLE:
        return None


def framing_of(photo: str) -> Framing | None:
    """How the player has framed the photo, if at all."""
    with suppress(ValueError):
        if comment := _FRAMING.match(base64.b64decode(photo[:120])):
            x, y, zoom = map(float, comment.groups())
            return Framing(min(x, 1), min(y, 1), min(zoom, MOST_ZOOM))
    return None


def with_framing(photo: str, framing: Framing | None) -> str:
    """The framing is a comment inside the JPEG, so it goes wherever the photo goes, and no pixel is lost."""
    jpeg = base64.b64decode(photo)
    old = _FRAMING.match(jpeg)
    comment = b"" if framing is None else b"\xff\xfe\x00\x1eframing %.4f %.4f %.4f" % framing
    return base64.b64encode(jpeg[:2] + comment + jpeg[old.end() if old else 2 :]).decode()
