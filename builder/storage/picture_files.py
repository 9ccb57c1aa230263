"""Reads the player's picture files, however a camera or an editor saved them."""

import base64
import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, UnidentifiedImageError

from builder.model.errors import SortieError
from builder.storage.files import reason
from builder.storage.photos import LONGEST_SIDE, UNREADABLE

MOST_JPEG_MEGAPIXELS = 500
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".heic")
PICTURE_KINDS = f"Pictures ({' '.join(f'*{suffix} *{suffix.upper()}' for suffix in PICTURE_SUFFIXES)})"
"""The filter of a file dialog."""
_FORMATS = ("PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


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
    except UNREADABLE as error:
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
