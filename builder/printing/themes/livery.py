"""A theme's type and colours, for what is printed straight on white paper: counters, figures and sheets."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from builder.model.colours import WHITE
from builder.printing.layout.palette import Palette
from builder.printing.layout.style import Style
from builder.printing.themes import assets
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import PLAIN, Theme
from builder.printing.typefaces.fonts import Typeface


class Livery(NamedTuple):
    """Text is set `with fonts.using(livery.typeface)`, and drawn inside a Lettering of the same."""

    theme: Theme
    ink_saver: bool = False

    @property
    def typeface(self) -> Typeface:
        return assets.text_typeface(self.theme)

    @property
    def title_typeface(self) -> Typeface:
        return assets.title_typeface(self.theme)

    def palette(self, faction: str) -> Palette:
        return _on_white(self, faction)

    def style(self, room: float, size: float, faction: str, compact: bool = False) -> Style:
        return Style(room, size, self.palette(faction), compact, corners=self.theme.corners, typeface=self.typeface)


@lru_cache(maxsize=256)
def _on_white(livery: Livery, faction: str) -> Palette:
    """Bands are the cards' own. The accent is the one that the theme would have on a white card."""
    card = Colours(livery.theme, faction, livery.ink_saver).palette
    if livery.ink_saver:
        return card
    accent = Colours(replace(livery.theme, colours=livery.theme.colours | {"paper": "white"}), faction)["accent"]
    colours = Colours(PLAIN, accent).palette
    on_band = colours.accent if card.band == WHITE else card.on_band  # or no piece would show whose side it is on
    return colours._replace(band=card.band, on_band=on_band)
