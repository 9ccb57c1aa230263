"""The changes that the designer makes to a theme. Each gives a new, checked theme."""

import base64
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from builder.model.colours import contrast
from builder.model.errors import SortieError
from builder.printing.themes.assets import shipped_fonts
from builder.printing.themes.checks import check_theme
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import Theme
from builder.printing.typefaces.fonts import fault_in
from builder.storage.files import read_bytes
from builder.storage.picture_files import import_logo, import_photo
from builder.storage.records import RecordError

FontRole = Literal["title_font", "text_font", "bold_font"]
PictureRole = Literal["background", "logo"]

LARGEST_FONT = 4_000_000
_BACKGROUND_SIDE = 1600
_FADED = 30
_FAINT = 3.0
_ON_TOP = {
    "band": {"on_band": "on band", "emblem": "on_band"},
    "panel": {"on_panel": "on panel"},
    "back": {"on_back": "on back"},
}
"""What is drawn on a colour follows it, so that it can still be read."""


def changed(theme: Theme, **fields: Any) -> Theme:
    """The theme with these fields, and without the files that it no longer uses."""
    theme = replace(theme, **fields)
    used = {theme.title_font, theme.text_font, theme.bold_font, theme.italic_font, theme.background, theme.logo}
    theme = replace(theme, files={name: data for name, data in theme.files.items() if name in used})
    try:
        check_theme(theme)
    except RecordError as error:
        raise SortieError(str(error)) from None
    return theme


def with_colour(theme: Theme, role: str, colour: str) -> Theme:
    return changed(theme, colours=theme.colours | {role: colour} | _ON_TOP.get(role, {}))


def with_colour_of(theme: Theme, role: str, original: Theme) -> Theme:
    roles = {role, *_ON_TOP.get(role, ())}
    colours = {name: colour for name, colour in theme.colours.items() if name not in roles}
    return changed(theme, colours=colours | {name: original.colours[name] for name in roles & set(original.colours)})


def with_font(theme: Theme, role: FontRole, name: str) -> Theme:
    """A shipped text font brings its bold and italic."""
    fonts: dict[str, str] = {role: name}
    if role == "text_font":
        for key, weight in (("bold_font", "Bold"), ("italic_font", "Italic")):
            sibling = f"{name.partition('-')[0]}-{weight}"
            fonts[key] = sibling if name in shipped_fonts() and sibling in shipped_fonts() else name
    return changed(theme, **fonts)


def with_font_file(theme: Theme, role: FontRole, path: Path) -> Theme:
    data = read_bytes(path)
    if len(data) > LARGEST_FONT:
        raise SortieError(f"is over the limit of {LARGEST_FONT // 10**6} MB for a theme's font", str(path))
    if fault := fault_in(data):
        raise SortieError(fault, str(path))
    theme, name = _holding(theme, path, base64.b64encode(data).decode())
    return changed(theme, **{role: name}, italic_font=name if role == "text_font" else theme.italic_font)


def with_picture_file(theme: Theme, role: PictureRole, path: Path) -> Theme:
    """The theme with a logo or a background. A background starts faded, since text must be read over it."""
    if role == "logo":
        theme, name = _holding(theme, path, import_logo(path))
        return changed(theme, logo=name)
    theme, name = _holding(theme, path, import_photo(path, _BACKGROUND_SIDE))
    return changed(theme, background=name, background_strength=_FADED)


def hard_to_read(theme: Theme, faction_colour: str) -> bool:
    colours = Colours(theme, faction_colour)
    pairs = (("ink", "paper"), ("ink", "tint"), ("accent", "paper"), ("on_band", "band"))
    return any(contrast(colours[text], colours[ground]) < _FAINT for text, ground in pairs)


def _holding(theme: Theme, path: Path, data: str) -> tuple[Theme, str]:
    """The theme with one more file, and its name there."""
    name = "".join(filter(str.isprintable, path.name))
    while theme.files.get(name, data) != data or name in shipped_fonts():
        name = f"new {name}"
    return replace(theme, files=theme.files | {name: data}), name
