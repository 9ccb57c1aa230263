"""Finds a theme's faults when it is read, so that none is left for the middle of a print job."""

from typing import get_args

from builder.model.card import Banner
from builder.model.errors import did_you_mean
from builder.printing.art import path_segments
from builder.printing.themes import assets
from builder.printing.themes.colours import Colours
from builder.printing.themes.theme import SAFE, BlockKind, Layer, Theme
from builder.storage.records import RecordError, within

MOST_LAYERS = 40
MOST_COLOURS = 60
LONGEST_PATH = 5000
BLOCK_SIZES = (50, 200)
RANGES: dict[str, tuple[float, float]] = {
    "zoom": (100, 200),
    "margin": (SAFE, 100),
    "background_strength": (0, 100),
    "header_height": (25, 200),
    "header_gap": (0, 50),
    "title_size": (9, 30),
    "corners": (0, 6),
    "picture_inset": (0, 50),
}
_LAYER_RANGES = {"size": (0, 500), "line": (0, 50), "radius": (0, 50)}


def check_theme(theme: Theme) -> None:
    """Raises RecordError for a theme that cannot be used."""
    if not 0 < len(theme.name.strip()) <= 60:
        raise RecordError("must have 1 to 60 characters", "name")
    for key, limits in RANGES.items():
        _check_range(getattr(theme, key), limits, key)
    for kind, size in theme.sizes.items():
        if kind not in get_args(BlockKind):
            raise RecordError(f"unknown block{did_you_mean(kind, get_args(BlockKind))}", "sizes", kind)
        _check_range(size, BLOCK_SIZES, "sizes", kind)
    colours = _checked_colours(theme)
    for region in ("card", "header", "picture", "back"):
        layers = getattr(theme, region)
        if len(layers) > MOST_LAYERS:
            raise RecordError(f"more than the limit of {MOST_LAYERS} layers", region)
        for index, layer in enumerate(layers):
            with within(region, index):
                _check_layer(layer, colours)
    for key in ("title_font", "text_font", "bold_font", "italic_font"):
        with within(key):
            assets.font(theme, getattr(theme, key))
    with within("logo"):
        assets.logo(theme)
    with within("background"):
        assets.background(theme, colours["paper"])


def _check_range(value: float, limits: tuple[float, float], *steps: str) -> None:
    if not limits[0] <= value <= limits[1]:
        raise RecordError(f"must be from {limits[0]:g} to {limits[1]:g}", *steps)


def _checked_colours(theme: Theme) -> Colours:
    if len(theme.colours) > MOST_COLOURS:
        raise RecordError(f"more than the limit of {MOST_COLOURS}", "colours")
    colours = Colours(theme, Banner().colour)
    for name, written in theme.colours.items():
        with within("colours", name):
            if not written:
                raise RecordError('expected a colour in quotes, such as "#2b5fa8"')
            colours[name]  # raises if it cannot be worked out
    return colours


def _check_layer(layer: Layer, colours: Colours) -> None:
    if len(layer.inset) not in (1, 2, 4):
        raise RecordError("expected one, two or four lengths", "inset")
    for length in layer.inset:
        _check_range(length, (0, 500), "inset")
    for key, limits in _LAYER_RANGES.items():
        _check_range(getattr(layer, key), limits, key)
    fill, stroke = colours[layer.fill], colours[layer.stroke]
    if not (fill or stroke):
        raise RecordError("a layer needs a fill or a stroke")
    if layer.draw == "ornament" and not _is_a_path(layer.path):
        raise RecordError(f"expected a path such as 'M 0 0 L 50 0 L 0 50 Z', of up to {LONGEST_PATH:,} signs", "path")


def _is_a_path(text: str) -> bool:
    try:
        segments = path_segments(text) if len(text) <= LONGEST_PATH else []
    except ValueError:
        return False
    in_reach = all(abs(number) < 10_000 for _, numbers in segments for number in numbers)
    return bool(segments) and segments[0][0] == "M" and in_reach
