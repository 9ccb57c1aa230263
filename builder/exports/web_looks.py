"""A card theme as the colours, fonts and pictures of a web page, which has to hold them all itself."""

import base64
from dataclasses import dataclass

from builder.model.army import Army
from builder.model.colours import BLACK, WHITE, mix, text_on
from builder.printing.layout.shapes import Bitmap
from builder.printing.themes import assets
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import PLAIN, Theme
from builder.printing.typefaces.fonts import contents

_COLOURS = ("paper", "ink", "muted", "band", "on_band", "emblem", "accent", "tint", "edge", "tag", "on_tag")


@dataclass(frozen=True)
class Look:
    theme: Theme
    colours: dict[str, dict[str, str]]
    """The theme's colours by name, for each faction's colour. The army's own comes first."""
    fonts: dict[str, str]
    """In base64, by the use that they have. A theme with the usual fonts has the phone's, to keep the page small."""
    background: str
    logo: str
    """Like the background, a data: address or empty."""

    @property
    def is_dark(self) -> bool:
        return text_on(self._own["paper"]) == WHITE

    @property
    def page_colour(self) -> str:
        """What the cards lie on."""
        return mix(BLACK, self._own["paper"], 0.4 if self.is_dark else 0.06)

    @property
    def _own(self) -> dict[str, str]:
        return next(iter(self.colours.values()))

    @property
    def has_own_paper(self) -> bool:
        """Whether the page keeps its colours on a phone that is set to dark."""
        return bool(self.background or self.theme.colours)


def look_of(army: Army, theme: Theme) -> Look:
    factions = dict.fromkeys((army.banner.colour, *(card.banner.colour for card in army.cards)))
    colours = {faction: _colours(Colours(theme, faction)) for faction in factions}
    uses = ("title_font", "text_font", "bold_font")
    fonts = {use: _font(theme, getattr(theme, use)) for use in uses if getattr(theme, use) != getattr(PLAIN, use)}
    background, logo = assets.background(theme, colours[army.banner.colour]["paper"]), assets.logo(theme)
    return Look(theme, colours, fonts, _address(background), _address(logo))


def _colours(colours: Colours) -> dict[str, str]:
    return {name: colours[name] for name in _COLOURS}


def _font(theme: Theme, name: str) -> str:
    return base64.b64encode(contents(assets.font(theme, name))).decode()


def _address(picture: Bitmap | None) -> str:
    if picture is None:
        return ""
    kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"
