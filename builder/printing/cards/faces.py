"""Sets a card: the largest type that fits, a picture in the space left, and more cards when even 7 pt overflows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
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
from builder.printing.layout.stats import Style, track_rows
from builder.printing.templates import CardTemplate

Face = list[Shape]

_USUAL_SIZE = 9.0
_SMALLER_SIZES = (8.5, 8.0, 7.5, SMALLEST_BODY)
_SMALLEST_PICTURE = 26.0
_PHOTO_SHARE = 0.27
_PADDING = 5.0
_NARROW = 120.0


class CardDesign(NamedTuple):
    blank: Blank
    template: CardTemplate
    ink_saver: bool = False


def card_faces(card: Card, tags: Sequence[str], army: Army, design: CardDesign) -> list[Face]:
    blank, colours = design.blank, palette(card.banner.colour, design.ink_saver)
    tag = tags[0] if len(tags) == 1 else f"×{len(tags)}"
    subtitle = _subtitle(card)
    head = frame.header(blank, card.banner, card.name, subtitle, tag, colours)
    foot = frame.foot(blank, army.title, _price(card, army), colours)

    tracks = _tracks(card, tags, Style(blank.room, SMALLEST_BODY, colours))
    tracks_at_foot = height_of(tracks) < blank.height * 0.3
    first_foot = spaced([tracks, foot], 1) if tracks_at_foot else foot
    floor = blank.height - SAFE - 3
    reserved = blank.height * _PHOTO_SHARE if card.photo else 0
    room = floor - height_of(first_foot) - head.height - _PADDING - reserved

    def set_at(size: float) -> list[Strip]:
        style = Style(blank.room, size, colours, compact=blank.room < _NARROW)
        title = [] if head.whole else paragraph(card.name, subtitle, blank.room, size)
        sections = blocks.body(card, blocks.completed(design.template.blocks), design.template.omit, style, army.priced)
        return spaced([title, *sections, [] if tracks_at_foot else tracks], size * 0.45)

    strips = _best_fit(set_at, room, blank)
    if height_of(strips) <= room:
        return [_face(card, design, head, strips, first_foot, colours)]

    def later_head(part: str) -> frame.Header:
        return frame.header(blank, card.banner, card.name, f"continued, {part}", tag, colours)

    later_room = floor - height_of(foot) - later_head("999 of 999").height - _PADDING
    if max(strip.height for strip in strips) > later_room:
        raise SortieError(f"{card.name} cannot be set on a card this small; choose a larger size")
    first, *rest = share_out(strips, [room], later_room)
    if len(rest) == 1 and height_of(rest[0]) < later_room / 2:  # a second card is needed anyway, so use it
        larger = share_out(set_at(8.5), [room], later_room)
        if len(larger) == 2 and height_of(larger[1]) <= later_room:
            first, *rest = larger
    return [
        _face(card, design, head, first, first_foot, colours),
        *(
            _face(card, design, later_head(f"{number} of {len(rest) + 1}"), part, foot, colours, continued=True)
            for number, part in enumerate(rest, 2)
        ),
    ]


def _best_fit(set_at: Callable[[float], list[Strip]], room: float, blank: Blank) -> list[Strip]:
    strips = set_at(_USUAL_SIZE)
    height = height_of(strips)
    for size in (12.0, 10.5):
        growth = (size / _USUAL_SIZE) ** 1.5
        roomy = room - blank.width * (0.55 if size > 11 else 0.36)
        if height * growth <= roomy and height_of(larger := set_at(size)) <= roomy:
            return larger
    for size in _SMALLER_SIZES:
        if height_of(strips) <= room:
            break
        if size == SMALLEST_BODY or height * (size / _USUAL_SIZE) ** 2.5 <= room:  # or it has no chance
            strips = set_at(size)
    return strips


def _face(
    card: Card,
    design: CardDesign,
    head: frame.Header,
    strips: list[Strip],
    foot: list[Strip],
    colours: Palette,
    continued: bool = False,
) -> Face:
    """The picture takes the space that the text leaves: above it, or below it where the text runs on from before."""
    blank = design.blank
    card = replace(card, photo="") if continued and card.photo else card
    foot_top = blank.height - SAFE - height_of(foot)
    spare = foot_top - 3 - head.height - _PADDING - height_of(strips)
    if continued:
        spare -= _PADDING
    wanted = card.photo or (design.template.picture and spare >= _SMALLEST_PICTURE * (2 if continued else 1))
    tall = int(min(spare, blank.width * 0.85)) if wanted and spare >= 1 else 0
    gaps = sum(1 for strip in strips if not strip.shapes)
    stretch = min(max(spare - tall, 0) / (gaps + 1), 6)
    picture_top, text_top = (foot_top - 3 - tall, head.height) if continued else (head.height, head.height + tall)
    return [
        *head.shapes,
        *(frame.picture(blank, card, picture_top, tall, colours) if tall else ()),
        *stack(strips, SAFE, text_top + _PADDING, stretch),
        *stack(foot, SAFE, foot_top),
        *frame.foot_band(blank, colours),
    ]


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
