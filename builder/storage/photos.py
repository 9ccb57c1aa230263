"""The player's own pictures, as they are kept in a roster: an upright, scaled-down JPEG in base64."""

import base64
import io
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, UnidentifiedImageError

from builder.model.errors import SortieError
from builder.storage.files import reason

LONGEST_SIDE = 900
MOST_JPEG_MEGAPIXELS = 500
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".heic")
PICTURE_KINDS = f"Pictures ({' '.join(f'*{suffix} *{suffix.upper()}' for suffix in PICTURE_SUFFIXES)})"
"""The filter of a file dialog."""
_FORMATS = ("PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
MOST_ZOOM = 5.0
_FRAMING = re.compile(rb"\xff\xd8\xff\xfe\x00\x1eframing (\d\.\d{4}) (\d\.\d{4}) (\d\.\d{4})")


class Framing(NamedTuple):
    """The point of a photo to keep in the middle, as shares of its width and height. At zoom 1 it just fills."""

    x: float
    y: float
    zoom: float


def import_photo(path: Path, longest_side: int = LONGEST_SIDE) -> str:
    picture = _read(path, longest_side)
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    flat.save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode()


def import_logo(path: Path) -> str:
    """A PNG, so that what is clear stays clear."""
    png = io.BytesIO()
    _read(path, LONGEST_SIDE).save(png, "PNG")
    return base64.b64encode(png.getvalue()).decode()


def _read(path: Path, longest_side: int) -> Image.Image:
    """Upright, scaled down, and in sRGB with transparency."""
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file, _opened(file, str(path)) as original:
            original.draft(None, (longest_side, longest_side))
            profile = original.info.get("icc_profile")
            picture = _in_eight_bits(ImageOps.exif_transpose(original))
    except Image.DecompressionBombError as error:
        raise SortieError("has too many pixels to open; save it smaller, or as a JPEG", str(path)) from error
    except _UNREADABLE as error:
        if isinstance(error, OSError) and error.errno:
            raise SortieError(f"cannot be read: {reason(error)}", str(path)) from error
        raise SortieError("is not a whole JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF picture", str(path)) from error
    picture.thumbnail((longest_side, longest_side))
    fresh = Image.new("RGBA", picture.size)  # a new picture also leaves the camera's location behind
    fresh.paste(_in_srgb(picture, profile))
    fresh.putalpha(picture.convert("RGBA").getchannel("A"))
    return fresh


def _opened(file: BinaryIO, name: str) -> Image.Image:
    start = file.read(12)
    file.seek(0)
    if start.startswith(b"\xff\xd8"):
        # Image.open refuses a camera's largest pictures, though a JPEG can be read at an eighth of its size.
        jpeg = JpegImagePlugin.JpegImageFile(file)
        if jpeg.width * jpeg.height > MOST_JPEG_MEGAPIXELS * 10**6:
            raise SortieError(f"has more than the limit of {MOST_JPEG_MEGAPIXELS} megapixels; save it smaller", name)
        return jpeg
    try:
        return Image.open(file, formats=_FORMATS)
    except UnidentifiedImageError:
        if start[8:] in _HEIC_BRANDS:
            raise SortieError("is a HEIC picture, which Sortie cannot read; export it as a JPEG", name) from None
        raise


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey to white. Grey and CMYK stay so, as their colour profiles expect."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.mode in ("L", "CMYK") and not picture.has_transparency_data:
        return picture
    return picture.convert("RGBA")


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A picture with no profile, or with a damaged one, is taken to be in sRGB already."""
    if profile:
        opaque = picture.convert("RGB") if picture.mode == "RGBA" else picture
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(opaque, io.BytesIO(profile), srgb, outputMode="RGB") or opaque
    return picture.convert("RGB")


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
    except _UNREADABLE:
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
