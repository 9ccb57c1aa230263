"""The player's own pictures, as they are kept in a roster: an upright, scaled-down JPEG in base64."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from builder.model.errors import SortieError
from builder.storage.files import reason

LONGEST_SIDE = 900
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def import_photo(path: Path) -> str:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as original:
            original.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(original).convert("RGBA")
    except _UNREADABLE as error:
        cause = f"cannot be read: {reason(error)}" if isinstance(error, OSError) and error.errno else None
        raise SortieError(cause or "is not a whole JPEG, PNG, WebP, GIF, BMP or TIFF picture", str(path)) from error
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.new("RGB", picture.size, "white")  # a new picture also leaves the camera's location behind
    flat.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    flat.save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode()


def photo_jpeg(photo: str, owner: str) -> tuple[bytes, float]:
    """The checked JPEG, and its width over its height."""
    try:
        jpeg = base64.b64decode(photo, validate=True)
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as picture:
            if max(picture.size) > 4 * LONGEST_SIDE:
                raise ValueError("too large")
            picture.load()
            return jpeg, picture.width / picture.height
    except _UNREADABLE as error:
        raise SortieError(f"the photo of {owner} is damaged; remove it or choose another") from error
