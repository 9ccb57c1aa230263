"""Stand-up figures. Each is one strip: a flap, the back upside down, the front, and another flap.

Folded, it is a tent. The flaps' slits come from opposite sides and hook together, so its floor is the model's base.
"""

from functools import lru_cache
from typing import NamedTuple

from builder.model.colours import INK, WHITE
from builder.printing.counters.faces import SMALLEST_SYMBOL, CounterFace
from builder.printing.counters.needs import Counter
from builder.printing.counters.roles import Base
from builder.printing.layout.flow import SMALLEST_LABEL, centred, shortened, size_to_fit, wrap
from builder.printing.layout.palette import Palette
from builder.printing.layout.photos import framed_photo
from builder.printing.layout.shapes import MM, Art, Box, Group, Line, Shape, Stamp
from builder.printing.typefaces.fonts import width

_HOOK = 4.5 * MM
"""What is left of a flap beyond its slit."""
_LINE = 1.14
_GOLD = "#f2c230"


class Tent(NamedTuple):
    width: float
    depth: float
    """Of the floor."""
    face: float
    """From the foot to the ridge."""

    @property
    def flap(self) -> float:
        return self.depth / 2 + _HOOK

    @property
    def length(self) -> float:
        return 2 * (self.face + self.flap)


class _Look(NamedTuple):
    """What figures that differ only in their words have in common."""

    tent: Tent
    colours: Palette
    symbol: str
    photo: str
    special: bool
    leader: bool
    plate: float
    """The height of the band at the foot that holds the name."""


def tent_on(base: Base) -> Tent:
    """An oblong base has its long side to the front, since horses and vehicles are pictured from the side."""
    across, depth = max(base) * MM, min(base) * MM
    return Tent(across, depth, max(17.5 * MM + depth / 2, depth * 0.8))


def within(tent: Tent, short_side: float, long_side: float) -> Tent:
    """A tent that is too large for the paper keeps as much of its width as it can, and gives up depth."""
    across = min(tent.width, short_side)
    share = min((long_side - 2 * _HOOK) / (tent.length - 2 * _HOOK), 1)
    return tent if share == 1 and across == tent.width else Tent(across, tent.depth * share, tent.face * share)


def figure_face(counter: Counter, tent: Tent, colours: Palette) -> CounterFace:
    name, role = (*counter.lines, "", "")[:2]
    size, room = min(max(tent.width / 9, SMALLEST_LABEL), 12), tent.width - 5
    wanted = [(name, True), (role, False)]
    rows = [row for text, bold in wanted if text for row in _fitted(text, room, size, bold)]
    plate = round(sum(size for _, size, _ in rows) * _LINE + 4)
    look = _Look(tent, colours, counter.symbol, counter.photo, bool(counter.role.text), counter.role.leader, plate)
    ink = _plate_colours(look)[1]

    words: list[Shape] = []
    y = tent.face - plate + 1.7
    for text, row_size, bold in rows:
        words.append(centred(tent.width / 2, y + row_size * _LINE / 2, text, row_size, bold, ink))
        y += row_size * _LINE
    tag_size = max(size_to_fit(counter.tag, room - 6, size * 1.15, True), SMALLEST_LABEL)
    span = width(counter.tag, tag_size, True) + 4
    words.append(Box(2, 2.5, span, tag_size + 1.5, WHITE))
    words.append(centred(2 + span / 2, 3.25 + tag_size / 2, counter.tag, tag_size, True, colours.accent))

    ridge = tent.length / 2
    body = Stamp(0, 0, _body(look, counter.tag if counter.photo else ""))
    shapes: list[Shape] = [body, Group(0, ridge, words), Group(tent.width, ridge, words, turn=180)]
    whole = "".join(text for text, _, _ in rows).replace(" ", "") == "".join(f"{name}{role}".split())
    return CounterFace(tent.width, tent.length, shapes, whole)


def _fitted(text: str, room: float, largest: float, bold: bool) -> list[tuple[str, float, bool]]:
    """On one line if that is readable, or else on two. Each line comes with its size and weight."""
    if (size := size_to_fit(text, room, largest, bold)) >= max(largest * 0.8, SMALLEST_LABEL):
        return [(" ".join(text.split()), size, bold)]
    size = max(min(size_to_fit(word, room, largest * 0.85, bold) for word in text.split()), SMALLEST_LABEL)
    if len(wrap(text, room, size, bold)) > 2:
        size = SMALLEST_LABEL
    return [(line, size, bold) for line in shortened(text, room, size, bold, 2)]


def _plate_colours(look: _Look) -> tuple[str, str]:
    """The ground and the ink. A leader's is gold, and that of a special weapon is black."""
    if look.leader and not look.colours.saver:
        return _GOLD, INK
    return (INK, WHITE) if look.special else (look.colours.band, look.colours.on_band)


@lru_cache(maxsize=256)
def _body(look: _Look, owner: str) -> list[Shape]:
    """All but the words. The back is the front's mirror image, so the figure faces one way from both sides."""
    tent, ridge = look.tent, look.tent.length / 2
    side = _side(look, owner)
    slit = _HOOK, tent.length - _HOOK
    return [
        Group(0, ridge, side),
        Group(0, ridge, side, turn=180, mirrored=True),
        Box(0, 0, tent.width, tent.length, "", INK, line=0.4),
        *(Line(0, y, tent.width, y, INK, 0.4, dashed=True) for y in (tent.flap, ridge, ridge + tent.face)),
        Line(0, slit[0], tent.width / 2, slit[0], INK, 1),
        Line(tent.width / 2, slit[1], tent.width, slit[1], INK, 1),
    ]


def _side(look: _Look, owner: str) -> list[Shape]:
    colours, across, tall = look.colours, look.tent.width, look.tent.face - look.plate
    ground, ink = (colours.band, colours.on_band) if look.special else (colours.tint, colours.accent)
    shapes: list[Shape] = [Box(0, 0, across, tall, ground)]
    if look.photo:
        shapes.append(framed_photo(look.photo, owner, Box(0, 0, across, tall)))
    elif (size := min(across - 10, tall - 11)) >= SMALLEST_SYMBOL:
        shapes.append(Art((across - size) / 2, (tall - size + 7) / 2, size, "symbols", look.symbol, ink, ground))
    return [*shapes, Box(0, tall, across, look.plate, _plate_colours(look)[0])]
