"""What a theme's file holds. Lengths are points."""

from dataclasses import dataclass, field
from typing import Literal

from builder.printing.layout.style import BoxLook

BlockKind = Literal["stats", "picture", "line", "table", "picks", "rules", "track"]

SAFE = 9.0
"""Text stays at least 3.175 mm inside the cut."""


@dataclass(frozen=True)
class Layer:
    """One piece of decoration in a region of the card."""

    draw: Literal["box", "ornament", "chevrons", "rays", "rings", "lattice"]
    inset: tuple[float, ...] = (0,)
    """From the region's edges: one length for all, two for down and across, or top, right, bottom and left."""
    at: Literal["centre", "top", "bottom", "sides", "corners"] = "centre"
    size: float = 0
    fill: str = ""
    stroke: str = ""
    line: float = 0.5
    radius: float = 0
    path: str = ""
    over: bool = False
    """Drawn over a photo too, as its frame."""


@dataclass(frozen=True, eq=False)
class Theme:
    """Themes are cache keys, and may hold megabytes, so they are told apart by identity."""

    name: str
    description: str = ""
    card_sizes: dict[str, str] = field(default_factory=dict)
    """What to use in place of each size that Sortie would choose for an army."""
    zoom: int = 100
    margin: float = SAFE

    title_font: str = "RobotoCondensed-Bold"
    text_font: str = "RobotoCondensed-Regular"
    bold_font: str = "RobotoCondensed-Bold"
    italic_font: str = "RobotoCondensed-Italic"
    colours: dict[str, str] = field(default_factory=dict)
    background: str = ""
    background_strength: int = 100
    logo: str = ""

    header_height: float = 25.5
    header_gap: float = 3.5
    title_size: float = 14.5
    title_align: Literal["left", "centre"] = "left"
    tag: Literal["box", "round", "plain"] = "box"
    stat_boxes: BoxLook = "tinted"
    corners: float = 2.5
    picture_inset: float = 0

    order: tuple[BlockKind, ...] = ()
    hide: tuple[BlockKind, ...] = ()
    sizes: dict[str, int] = field(default_factory=dict)
    """Percentages, by kind of block."""

    card: tuple[Layer, ...] = ()
    header: tuple[Layer, ...] = ()
    picture: tuple[Layer, ...] = ()
    back: tuple[Layer, ...] = ()

    files: dict[str, str] = field(default_factory=dict)
    """The theme's own fonts and pictures in base64, by the names that it calls them."""

    def scale_of(self, kind: BlockKind) -> float:
        return self.sizes.get(kind, 100) / 100


PLAIN = Theme("Plain")
"""The usual type and colours, with no decoration."""
