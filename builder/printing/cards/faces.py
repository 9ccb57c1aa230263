"""Sets a card: the largest type that fits beside its picture, and more cards when even 7 pt overflows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from builder.model.army import POINTS, Army
from builder.model.card import Banner, Card, Track
from builder.model.errors import SortieError
from builder.model.models import Model
from builder.model.values import amount_text
from builder.printing.cards.frame import PADDING, Blank, Face, Frame, frame_for
from builder.printing.cards.header import Header
from builder.printing.contents import blocks
from builder.printing.contents.tracks import track_rows
from builder.printing.layout.flow import (
    SMALLEST_BODY,
    Strip,
    height_of,
    paragraph,
    share_out,
    size_to_fit,
    spaced,
    stack,
)
from builder.printing.layout.shapes import Shape
from builder.printing.layout.style import Style
from builder.printing.templates import Block, CardTemplate
from builder.printing.themes.arranging import around_the_picture
from builder.printing.themes.theme import Theme
from builder.printing.typefaces import fonts

_USUAL_SIZE, _COMFORTABLE_SIZE = 9.0, 8.5
_LEAST_GAP = 3.0
_LARGER_SIZES = (12.0, 10.5)
_SMALLER_SIZES = (8.5, 8.0, 7.5, SMALLEST_BODY)
SMALLEST_PICTURE = 22.0
_PHOTO_SHARE, _LEAST_PHOTO_SHARE = 0.27, 0.12
_NARROW = 120.0
_ABOVE_THE_FOOT = 3.0


class CardDesign(NamedTuple):
    blank: Blank
    template: CardTemplate
    theme: Theme
    ink_saver: bool = False
    picture: int = 0
    """The height of every symbol's picture, so that they are even through a pack."""

    def frame(self, banner: Banner) -> Frame:
        return frame_for(self.blank, self.theme, banner.colour, self.ink_saver)


class _Text(NamedTuple):
    above: list[Strip]
    """What comes before the picture. As a rule that is the stats, which so stand in the same place on every card."""
    below: list[Strip]
    gap: float

    @property
    def strips(self) -> list[Strip]:
        return spaced([self.above, self.below], self.gap)

    @property
    def height(self) -> float:
        return height_of(self.strips)


class _PictureRoom(NamedTuple):
    wanted: float
    """Kept free of text, if the text can still be set on the card."""
    least: float
    most: float
    gives_way: bool = False
    """Whether it goes altogether when the text needs its room."""


_NO_PICTURE = _PictureRoom(0, 0, 0)


def card_faces(contents: blocks.Contents, tags: Sequence[str], army: Army, design: CardDesign) -> list[Face]:
    frame = design.frame(contents.card.banner)
    with fonts.using(frame.typeface):
        return _Setter(contents, tags, army, frame, design.picture).faces()


def room_for_a_picture(contents: blocks.Contents, army: Army, design: CardDesign) -> float:
    """The height that the card's text leaves, in comfortable type."""
    frame = design.frame(contents.card.banner)
    with fonts.using(frame.typeface):
        return _Setter(contents, [contents.card.tag], army, frame, 0).spare()


class _Setter:
    """What stays the same on one unit's cards, at whatever size its text is tried."""

    def __init__(self, contents: blocks.Contents, tags: Sequence[str], army: Army, frame: Frame, picture: int) -> None:
        card, theme = contents.card, frame.theme
        self._contents, self._card, self._frame = contents, card, frame
        self._tag = tags[0] if len(tags) == 1 else f"×{len(tags)}"
        self._subtitle = _subtitle(card)
        self._head = self._header(self._subtitle)
        self._foot = frame.foot(army.title, _price(card, army, contents.template))
        self._inside = frame.bottom - _ABOVE_THE_FOOT - frame.top

        tracks = _tracks(
            None if "track" in theme.hide else card.track, card.tracked_models, tags, frame.style(SMALLEST_BODY)
        )
        if height_of(tracks) < frame.height * 0.3:
            self._first_foot, self._tracks_in_text = spaced([tracks, self._foot], 1), []
        else:
            self._first_foot, self._tracks_in_text = self._foot, tracks

        self._above, self._below = around_the_picture(blocks.completed(contents.template.blocks), theme)
        self._for_both = self._inside - height_of(self._first_foot)
        """What the text and the picture share on the first card."""
        self._picture, self._symbol = _NO_PICTURE, ""
        if "picture" not in theme.hide and (card.photo or contents.template.picture):
            self._picture = _picture_room(card, frame, self._for_both, picture, leading=not self._above)
            self._symbol = card.symbol

    @property
    def _text_room(self) -> float:
        return self._for_both - self._picture.wanted

    @property
    def _largest_type(self) -> float:
        """The size at which the longest word in a table's names fills a line."""
        longest = max((word for row in self._card.profiles for word in row.name.split()), key=len, default="")
        return size_to_fit(longest, self._frame.room - 2 * PADDING, _LARGER_SIZES[0], True)

    def spare(self) -> float:
        text = self._set_at(_COMFORTABLE_SIZE, self._frame.columns)
        return self._for_both - text.height - 2 * PADDING + text.gap

    def faces(self) -> list[Face]:
        frame, picture = self._frame, self._picture
        text = _best_fit(lambda size: self._set_at(size, frame.columns), self._text_room, self._largest_type)
        if text.height > self._text_room and picture.gives_way:
            self._picture = _NO_PICTURE
            return self.faces()
        if self._symbol and not picture.most:
            self._place_symbol(self._for_both - text.height)
        if text.height <= self._for_both - picture.least:
            return [self._first_face(text)]
        if frame.columns > 1:  # a pair of columns cannot run on to another card
            text = self._set_at(SMALLEST_BODY, 1)
        return self._continued(text)

    def _place_symbol(self, spare: float) -> None:
        """With no room kept for it, a symbol fills a card that would look empty, or else goes in the header."""
        tall = int(self._frame.height * _PHOTO_SHARE)
        if spare >= tall + 2 * PADDING:
            self._picture = _PictureRoom(0, 0, tall)
        else:
            self._head = self._header(self._subtitle, self._symbol)

    def _continued(self, text: _Text) -> list[Face]:
        frame, later_room = self._frame, self._inside - height_of(self._foot)
        if any(strip.height > later_room for strip in text.strips):
            raise SortieError(f"{self._card.name} cannot be set on a card this small; choose a larger size")
        parts = share_out(text.strips, [self._text_room], later_room)
        if len(parts) == 2 and height_of(parts[1]) < later_room / 2:  # a second card is needed anyway, so use it
            larger = self._set_at(_COMFORTABLE_SIZE, 1)
            larger_parts = share_out(larger.strips, [self._text_room], later_room)
            if len(larger_parts) == 2 and height_of(larger_parts[1]) <= later_room:
                text, parts = larger, larger_parts

        first, split = parts[0], len(text.above)
        below = first[split + 1 :] if split else first  # without the gap that parts them
        faces = [self._first_face(_Text(first[:split], below, text.gap))]
        for number, part in enumerate(parts[1:], 2):
            head = self._header(f"continued, {number} of {len(parts)}", "" if self._picture.most else self._symbol)
            faces.append(frame.face(head, stack(part, frame.margin, frame.top), self._foot))
        return faces

    def _header(self, subtitle: str, symbol: str = "") -> Header:
        return self._frame.headers.header(self._card.banner.emblem, self._card.name, subtitle, self._tag, symbol)

    def _first_face(self, text: _Text) -> Face:
        body = _with_picture(self._card, self._frame, text, self._for_both - text.height, self._picture)
        return self._frame.face(self._head, body, self._first_foot)

    def _set_at(self, size: float, columns: int) -> _Text:
        card, frame, gap = self._card, self._frame, size * 0.45
        title = [] if self._head.whole else paragraph(card.name, self._subtitle, frame.room, size)
        above = [self._section(block, size, columns) for block in self._above]
        below = [self._section(block, size, columns) for block in self._below]
        remarks = blocks.remarks(card, frame.style(size))
        return _Text(spaced(above, 3), spaced([title, *below, *remarks, self._tracks_in_text], gap), gap)

    def _section(self, block: Block, size: float, columns: int) -> list[Strip]:
        frame = self._frame
        narrow, scale = frame.room < _NARROW, frame.theme.scale_of(block.show)
        box_size = SMALLEST_BODY if narrow else _USUAL_SIZE
        style = frame.style(max(size * scale, SMALLEST_BODY), narrow, max(box_size * scale, 6.5))
        return self._contents.section(block, style, columns)


def _picture_room(card: Card, frame: Frame, room: float, even: int, leading: bool) -> _PictureRoom:
    """A photo, or a picture that the theme sizes or puts first, shrinks rather than take a second card."""
    theme = frame.theme
    usual = frame.height * _PHOTO_SHARE
    least = frame.height * _LEAST_PHOTO_SHARE if card.photo else 0
    if "picture" in theme.sizes or (leading and theme.order):
        fixed = int(min(usual * theme.scale_of("picture"), room - 2 * PADDING))
        wanted = fixed + (PADDING if leading else 2 * PADDING)
        return _PictureRoom(wanted, min(least, wanted), fixed)
    if card.photo:
        even = max(even, int(usual))
    wanted = even + 2 * PADDING - _LEAST_GAP
    return _PictureRoom(wanted, least, even, gives_way=not card.photo) if even else _NO_PICTURE


def _best_fit(set_at: Callable[[float], _Text], room: float, largest: float) -> _Text:
    text = set_at(_USUAL_SIZE)
    fixed, height = height_of(text.above), height_of(text.below)
    for size in (each for each in _LARGER_SIZES if each <= largest):
        growth = (size / _USUAL_SIZE) ** 1.5
        if fixed + height * growth <= room and (larger := set_at(size)).height <= room:
            return larger
    for size in _SMALLER_SIZES:
        if text.height <= room:
            break
        if size == SMALLEST_BODY or (fixed + height) * (size / _USUAL_SIZE) ** 2.2 <= room:  # or it has no chance
            text = set_at(size)
    return text


def _with_picture(card: Card, frame: Frame, text: _Text, spare: float, picture: _PictureRoom) -> list[Shape]:
    if text.above:
        picture_top = frame.top + height_of(text.above) + PADDING
        picture_room = spare - 2 * PADDING + (text.gap if text.below else _LEAST_GAP)
    elif frame.theme.picture_inset:
        picture_top, picture_room = frame.top, spare - PADDING
    else:
        picture_top, picture_room = frame.headers.height, spare
    tall = int(min(picture_room, picture.most))
    if tall < (12 if picture.least else SMALLEST_PICTURE):
        tall = 0
    if tall:
        below_top, spare = picture_top + tall + PADDING, picture_room - tall
    else:
        below_top = frame.top + text.height - height_of(text.below)
    gaps = sum(1 for strip in text.below if not strip.shapes)
    stretch = min(max(spare, 0) / (gaps + 1), 6)
    shapes = stack(text.above, frame.margin, frame.top)
    if tall:
        shapes += frame.picture(card, picture_top, tall)
    return shapes + stack(text.below, frame.margin, below_top, stretch)


def _subtitle(card: Card) -> str:
    parts = (card.rank, card.unit_name, card.banner.short_name, card.section)
    return " · ".join(part for part in dict.fromkeys(parts) if part and part != card.name)


def _price(card: Card, army: Army, template: CardTemplate) -> str:
    if not army.priced:
        return army.game_name
    others = (f"{amount_text(cost)} {name}" for name, cost in card.other_costs.items() if cost)
    measure = army.measure_text
    if card.cost == 1 and card.cost_known:
        measure = measure.replace(POINTS, "point")
    in_a_box = card.stats.get(template.cost_stat) == card.cost_text
    own = [f"{card.cost_text} {measure}"] if (card.cost or not card.cost_known) and not in_a_box else []
    return " · ".join([*own, *others])


def _tracks(track: Track | None, kinds: tuple[Model, ...], tags: Sequence[str], style: Style) -> list[Strip]:
    if track is None or track.boxes == 1:
        return paragraph("For:", ", ".join(tags), style.room, style.size) if len(tags) > 1 else []
    labels = [f"{tag} {track.label}" for tag in tags] if len(tags) > 1 else [track.label]
    return [strip for label in labels for strip in track_rows(track, label, style, kinds)]
