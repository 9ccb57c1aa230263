"""Works out a theme's colours, which are written in terms of each other and of the faction's."""

import colorsys
import re
from collections.abc import Callable

from builder.model.colours import BLACK, COLOUR, INK, WHITE, channels, contrast, mix, text_on
from builder.model.errors import did_you_mean
from builder.printing.layout.palette import MUTED, Palette
from builder.printing.themes.theme import Theme
from builder.storage.records import RecordError

READABLE = 4.75
"""The contrast between text and its ground that small print needs."""

_USUAL = {
    "paper": "white",
    "plain": "on paper",
    "ink": "plain",
    "muted": f"readable {MUTED}",
    "band": "faction",
    "on_band": "on band",
    "emblem": "on_band",
    "accent": "readable faction",
    "tint": "accent 9% paper",
    "edge": "accent 45% paper",
    "cap": "accent",
    "tag": "white",
    "on_tag": "dark faction",
    "deep": "dark faction",
    "panel": "deep 48% black",
    "on_panel": "deep 16% white",
    "back": "panel",
    "on_back": "on_panel",
}
_INK_SAVER = {
    **dict.fromkeys(("paper", "band", "tint", "tag", "panel", "back"), WHITE),
    **dict.fromkeys(("ink", "on_band", "emblem", "accent", "on_tag", "on_back"), INK),
    "muted": MUTED,
    "edge": MUTED,
    "on_panel": "#8a8a8a",
}
_MIXTURE = re.compile(r"(\S+) (\d\d?)% (\S+)")


class Colours:
    """A theme's colours on one faction's cards. Raises RecordError for one that cannot be worked out."""

    def __init__(self, theme: Theme, faction: str, ink_saver: bool = False) -> None:
        self.saver = ink_saver
        self._written = {"white": WHITE, "black": BLACK, "faction": faction} | _USUAL | theme.colours
        self._known: dict[str, str] = dict(_INK_SAVER) if ink_saver else {}

    def __getitem__(self, text: str) -> str:
        """A name, `#rrggbb`, `A 40% B`, `on A`, `dark A` or `readable A`. Empty stays empty."""
        return self._known.get(text) or self._colour(text, ())

    @property
    def palette(self) -> Palette:
        band, on_band, accent, tint, edge = (self[name] for name in ("band", "on_band", "accent", "tint", "edge"))
        return Palette(band, on_band, accent, tint, edge, self.saver)

    def _colour(self, text: str, needed_by: tuple[str, ...]) -> str:
        if text in needed_by:
            raise RecordError(f"the colour '{text}' is made from itself")
        if text not in self._known:
            self._known[text] = self._worked_out(text, lambda part: self._colour(part, (*needed_by, text)))
        return self._known[text]

    def _worked_out(self, text: str, colour: Callable[[str], str]) -> str:
        if not text or COLOUR.fullmatch(text):
            return text.lower()
        if self._written.get(text):
            return colour(self._written[text])
        if mixture := _MIXTURE.fullmatch(text):
            return mix(colour(mixture[1]), colour(mixture[3]), int(mixture[2]) / 100)
        match text.split():
            case ["on", ground]:
                return text_on(colour(ground))
            case ["dark", name]:
                return _readable(colour(name), WHITE)
            case ["readable", name]:
                return _readable(colour(name), colour("paper"))
        hint = did_you_mean(text, self._written)
        raise RecordError(f"'{text[:40]}' is not a colour's name, or one in quotes such as \"#2b5fa8\"{hint}")


def _readable(colour: str, ground: str) -> str:
    """Darkened, or lightened, until it reads as text on the ground."""
    darken = contrast(BLACK, ground) > contrast(WHITE, ground)
    for _ in range(30):
        if contrast(colour, ground) >= READABLE:
            break
        colour = mix(colour, BLACK, 0.85) if darken else _lighter(colour)
    return colour


def _lighter(colour: str) -> str:
    """The colour, made lighter. Mixing in white would wash it out."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    lighter = colorsys.hls_to_rgb(hue, min(lightness + 0.04, 1), saturation)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in lighter)
