"""A theme's fonts and pictures. Each is either in the theme's own file, or one of Sortie's, by name."""

import base64
import io
from functools import cache, lru_cache

from PIL import Image, ImageChops

from builder.model.errors import did_you_mean
from builder.printing.layout.shapes import Bitmap
from builder.printing.templates import SHIPPED
from builder.printing.themes.theme import Theme
from builder.printing.typefaces import fonts
from builder.storage.photos import picture_aspect
from builder.storage.records import RecordError

LONGEST_SIDE = 3000


@cache
def shipped_fonts() -> list[str]:
    return sorted(path.stem for path in (SHIPPED / "fonts").glob("*.ttf"))


@cache
def shipped_textures() -> list[str]:
    return sorted(path.stem for path in (SHIPPED / "themes").glob("*.jpg"))


def text_typeface(theme: Theme) -> fonts.Typeface:
    return fonts.typeface(*(font(theme, name) for name in (theme.text_font, theme.bold_font, theme.italic_font)))


def title_typeface(theme: Theme) -> fonts.Typeface:
    return fonts.typeface(*(font(theme, name) for name in (theme.text_font, theme.title_font, theme.italic_font)))


def font(theme: Theme, name: str) -> fonts.FontFile:
    if name in theme.files:
        return _own_font(name, theme.files[name])
    if name not in shipped_fonts():
        raise _not_here(name, shipped_fonts())
    return name


def logo(theme: Theme) -> Bitmap | None:
    if not theme.logo:
        return None
    if theme.logo not in theme.files:
        raise _not_here(theme.logo, list(theme.files))
    return _own_picture(theme.logo, theme.files[theme.logo])


def background(theme: Theme, paper: str) -> Bitmap | None:
    """A card's background. A shipped texture takes the paper's colour. The theme's own picture fades towards it."""
    name = theme.background
    if name in theme.files:
        return _faded(_own_picture(name, theme.files[name]), paper, theme.background_strength)
    if name in shipped_textures():
        return _texture(name, paper, theme.background_strength)
    if name:
        raise _not_here(name, shipped_textures())
    return None


def _not_here(name: str, known: list[str]) -> RecordError:
    hint = did_you_mean(name, known)
    return RecordError(f"'{name[:80]}' is neither Sortie's nor in this theme, and a theme cannot use other files{hint}")


def _decoded(name: str, encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded)
    except ValueError:
        raise RecordError(f"'{name}' is damaged") from None


@lru_cache(maxsize=16)
def _own_font(name: str, encoded: str) -> bytes:
    data = _decoded(name, encoded)
    if fault := fonts.fault_in(data):
        raise RecordError(f"'{name}' {fault}")
    return data


@lru_cache(maxsize=8)
def _own_picture(name: str, encoded: str) -> Bitmap:
    data = _decoded(name, encoded)
    if (aspect := picture_aspect(data, ("JPEG", "PNG"), LONGEST_SIDE)) is None:
        raise RecordError(f"'{name}' is not a whole JPEG or PNG picture of at most {LONGEST_SIDE:,} pixels a side")
    return Bitmap(data, aspect)


@lru_cache(maxsize=16)
def _faded(picture: Bitmap, paper: str, strength: int) -> Bitmap:
    with Image.open(io.BytesIO(picture.data)) as original:
        colours = original.convert("RGBA")
    faded = Image.new("RGB", colours.size, paper)
    faded.paste(colours, mask=colours.getchannel("A").point(lambda alpha: alpha * strength // 100))
    return _as_jpeg(faded)


@lru_cache(maxsize=16)
def _texture(name: str, paper: str, strength: int) -> Bitmap:
    with Image.open(SHIPPED / "themes" / f"{name}.jpg") as texture:
        plain = Image.new("RGB", texture.size, paper)
        tinted = Image.blend(plain, ImageChops.multiply(plain, texture), strength / 100)
    return _as_jpeg(tinted)


def _as_jpeg(picture: Image.Image) -> Bitmap:
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=88)
    return Bitmap(jpeg.getvalue(), picture.width / picture.height)
