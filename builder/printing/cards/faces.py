"""Sets a card: the largest type that fits, a picture in the space left, and more cards when even 7 pt overflows."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from builder.model.army import POINTS, Army
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.values import amount_text
from builder.printing.cards import frame
from builder.printing.cards.frame import SAFE, Blank
from builder.printing.layout import blocks
from builder.printing.layout.flow import SMALLEST_BODY, Strip, height_of, paragraph, share_out, spaced, stack
from builder.printing.layout.palette import Palette, palette
from builder.printing.layout.shapes import Shape
from builder.printing.layout.style import Style
from builder.printing.layout.tracks import track_rows
from builder.printing.templates import CardTemplate

Face = list[Shape]

PADDING = 5.0
_USUAL_SIZE = 9.0
_SMALLER_SIZES = (8.5, 8.0, 7.5, SMALLEST_BODY)
_SMALLEST_PICTURE = 26.0
_PHOTO_SHARE, _LEAST_PHOTO_SHARE = 0.27, 0.12
_NARROW, _TWO_COLUMNS = 120.0, 280.0


class CardDesign(NamedTuple):
    blank: Blank
    template: CardTemplate
    ink_saver: bool = False

    @property
    def columns(self) -> int:
        """For rules, whose lines would be too long to follow on a wide card."""
        return 2 if self.blank.room >= _TWO_COLUMNS else 1


class _Text(NamedTuple):
    stats: list[Strip]
    """Right under the header, so that they stand in the same place on every card."""
    rest: list[Strip]
    gap: float

    @property
    def strips(self) -> list[Strip]:
        return spaced([self.stats, self.rest], self.gap)

    @property
    def height(self) -> float:
        return height_of(self.strips)


def card_faces(contents: blocks.Contents, tags: Sequence[str], army: Army, design: CardDesign) -> list[Face]:
    card, blank = contents.card, design.blank
    colours = palette(card.banner.colour, design.ink_saver)
    tag = tags[0] if len(tags) == 1 else f"×{len(tags)}"
    subtitle = _subtitle(card)
    head = frame.header(blank, card.banner, card.name, subtitle, tag, colours)
    foot = frame.foot(blank, army.title, _price(card, army), colours)

    tracks = _tracks(card, tags, Style(blank.room, SMALLEST_BODY, colours))
    tracks_at_foot = height_of(tracks) < blank.height * 0.3
    first_foot = spaced([tracks, foot], 1) if tracks_at_foot else foot
    inside = blank.height - SAFE - 3 - head.height - PADDING
    reserved = blank.height * _PHOTO_SHARE if card.photo else 0
    room = inside - height_of(first_foot) - reserved
    all_blocks = blocks.completed(design.template.blocks)
    stat_blocks = tuple(takewhile(lambda block: block.show == "stats", all_blocks))

    def set_at(size: float, columns: int = design.columns) -> _Text:
        narrow = blank.room < _NARROW
        style = Style(blank.room, size, colours, compact=narrow, box_size=SMALLEST_BODY if narrow else _USUAL_SIZE)
        title = [] if head.whole else paragraph(card.name, subtitle, blank.room, size)
        sections = contents.sections(all_blocks[len(stat_blocks) :], style, columns)
        rest = [title, *sections, *blocks.remarks(card, style), [] if tracks_at_foot else tracks]
        return _Text(spaced(contents.sections(stat_blocks, style), 3), spaced(rest, size * 0.45), size * 0.45)

    text = _best_fit(set_at, room, blank)
    if text.height <= room + reserved * (1 - _LEAST_PHOTO_SHARE / _PHOTO_SHARE):
        return [_first_face(card, design, head, text, first_foot, colours)]

    later_room = inside - height_of(foot)
    if design.columns > 1:  # a pair of columns cannot run on to another card
        text = set_at(SMALLEST_BODY, 1)
    if max(strip.height for strip in text.strips) > later_room:
        raise SortieError(f"{card.name} cannot be set on a card this small; choose a larger size")
    first, *rest = share_out(text.strips, [room], later_room)
    if len(rest) == 1 and height_of(rest[0]) < later_room / 2:  # a second card is needed anyway, so use it
        larger = set_at(8.5, 1)
        if len(shared := share_out(larger.strips, [room], later_room)) == 2 and height_of(shared[1]) <= later_room:
            text, (first, *rest) = larger, shared
    on_the_first = _Text(first[: len(text.stats)], first[len(text.stats) + 1 :] if text.stats else first, text.gap)
    faces = [_first_face(card, design, head, on_the_first, first_foot, colours)]
    for number, part in enumerate(rest, 2):
        later_head = frame.header(
            blank, card.banner, card.name, f"continued, {number} of {len(rest) + 1}", tag, colours
        )
        faces.append([*later_head.shapes, *stack(part, SAFE, head.height + PADDING), *_foot(blank, foot, colours)])
    return faces


def _best_fit(set_at: Callable[[float], _Text], room: float, blank: Blank) -> _Text:
    text = set_at(_USUAL_SIZE)
    fixed, height = height_of(text.stats), height_of(text.rest)
    for size in (12.0, 10.5):
        growth = (size / _USUAL_SIZE) ** 1.5
        roomy = room - blank.width * (0.55 if size > 11 else 0.36)
        if fixed + height * growth <= roomy and (larger := set_at(size)).height <= roomy:
            return larger
    for size in _SMALLER_SIZES:
        if text.height <= room:
            break
        if size == SMALLEST_BODY or (fixed + height) * (size / _USUAL_SIZE) ** 2.2 <= room:  # or it has no chance
            text = set_at(size)
    return text


def _first_face(
    card: Card, design: CardDesign, head: frame.Header, text: _Text, foot: list[Strip], colours: Palette
) -> Face:
    """The picture takes the space that the text leaves, between the stats and the rest."""
    blank, top = design.blank, head.height + PADDING
    spare = blank.height - SAFE - height_of(foot) - 3 - top - text.height
    picture_top = top + height_of(text.stats) + PADDING if text.stats else head.height
    picture_room = spare - (2 * PADDING - text.gap) if text.stats else spare
    wanted = picture_room >= 1 if card.photo else design.template.picture and picture_room >= _SMALLEST_PICTURE
    tall = int(min(picture_room, blank.width * 0.85)) if wanted else 0
    if tall:
        rest_top, spare = picture_top + tall + PADDING, picture_room - tall
    else:
        rest_top = top + text.height - height_of(text.rest)
    gaps = sum(1 for strip in text.rest if not strip.shapes)
    stretch = min(max(spare, 0) / (gaps + 1), 6)
    return [
        *head.shapes,
        *stack(text.stats, SAFE, top),
        *(frame.picture(blank, card, picture_top, tall, colours) if tall else ()),
        *stack(text.rest, SAFE, rest_top, stretch),
        *_foot(blank, foot, colours),
    ]


def _foot(blank: Blank, foot: list[Strip], colours: Palette) -> list[Shape]:
    return [*stack(foot, SAFE, blank.height - SAFE - height_of(foot)), *frame.foot_band(blank, colours)]


def _subtitle(card: Card) -> str:
    parts = (card.unit_name, card.banner.name, card.section)
    return " · ".join(part for part in dict.fromkeys(parts) if part and part != card.name)


def _price(card: Card, army: Army) -> str:
    if not army.priced:
        return army.game_name
    others = (f"{amount_text(cost)} {name}" for name, cost in card.other_costs.items() if cost)
    measure = army.measure_text
    if card.cost == 1 and card.cost_known:
        measure = measure.replace(POINTS, "point")
    return " · ".join([f"{card.cost_text} {measure}", *others])


def _tracks(card: Card, tags: Sequence[str], style: Style) -> list[Strip]:
    if card.track is None or card.track.boxes == 1:
        return paragraph("For:", ", ".join(tags), style.room, style.size) if len(tags) > 1 else []
    labels = [f"{tag} {card.track.label}" for tag in tags] if len(tags) > 1 else [card.track.label]
    return [strip for label in labels for strip in track_rows(card.track, label, style)]
