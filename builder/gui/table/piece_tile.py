"""Paints one piece of table mode. Everything scales with the tile's height, so a larger screen reads from farther."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, RIGHT, draw_symbol, slab, text_width, vivid, write
from builder.model.colours import mix, text_on
from builder.model.errors import SortieError
from builder.model.models import Model
from builder.play.combat.mechanic import strength
from builder.play.table import status, wounds
from builder.play.table.battle import Battle, Piece
from builder.printing.layout.photos import placed
from builder.storage.photos import Framing, framing_of, photo_jpeg

_MOST_PIPS = 30
_NARROWEST_CAPTION = 76
_BADGE_TYPE = 0.76
_GREY = "#7d8794"


class TileLayout:
    def __init__(self, cell: QRectF) -> None:
        self.box = box = cell.adjusted(0, 0, 0, -6)
        self.unit = unit = min(box.height(), box.width() / 4.6)
        """The measure of everything on the tile: its height, unless it is too narrow for that."""
        pad, top = unit * 0.1, box.center().y() - unit / 2
        self.symbol = QRectF(box.left() + pad, top + pad, unit * 0.8, unit * 0.8)
        key = QRectF(box.right() - pad - unit * 0.42, top + pad, unit * 0.42, unit * 0.38)
        self.restore, self.lose = key, key.translated(0, unit * 0.42)
        caption = max(unit * 0.92, min(_NARROWEST_CAPTION, box.width() / 6))
        self.count = QRectF(key.left() - unit * 0.06 - caption, top, caption, unit)
        left = self.symbol.right() + pad * 1.2
        self.text = QRectF(left, top, self.count.left() - left - 2, unit)

    def line(self, top: float, height: float) -> QRectF:
        return QRectF(self.text.left(), self.text.top() + top * self.unit, self.text.width(), height * self.unit)


def paint_tile(painter: QPainter, cell: QRectF, battle: Battle, piece: Piece, selected: bool) -> None:
    at, colours, card = TileLayout(cell), theme.colours(), battle.card(piece)
    left, acted = status.left(battle, piece), battle.condition(piece).acted
    ground = colours.panel if left and not acted else colours.window
    slab(painter, at.box, ground, 10, colours.text if selected else colours.border, 3 if selected else 1)
    if card.photo and left and not _image(card.photo).isNull():
        _paint_photo(painter, at.symbol, card.photo)
    else:
        draw_symbol(painter, at.symbol.left(), at.symbol.top(), at.symbol.width(), card, "" if left else _GREY)
    if acted and left:
        mark = at.symbol.adjusted(0, at.unit * 0.54, 0, 0)
        slab(painter, mark, colours.text, at.unit * 0.08)
        write(painter, mark, "ACTED", at.unit * 0.2, colours.panel, True, CENTRE)
    _paint_words(painter, at, battle, piece)
    bars, accent = at.line(0.76, 0.13), vivid(card.banner.colour)
    if card.tracked_models and card.size <= _MOST_PIPS:
        _paint_models(painter, bars, card.tracked_models, wounds.left_by_kind(card, battle.condition(piece)), accent)
    else:
        _paint_track(painter, bars, left, strength(card), status.track_step(card), accent)
    _paint_count(painter, at, battle, piece)


@lru_cache(maxsize=128)
def _image(photo: str) -> QImage:
    """The photo as an image, which is null if it is damaged."""
    try:
        return QImage.fromData(photo_jpeg(photo, "")[0])
    except SortieError:
        return QImage()


def _paint_photo(painter: QPainter, square: QRectF, photo: str) -> None:
    """Fills the square with a photo, around the point that the player has framed."""
    image, framing = _image(photo), framing_of(photo) or Framing(0.5, 0.35, 1)
    filling = framing._replace(zoom=max(framing.zoom, 1))
    place = placed(image.width() / image.height(), square.width(), square.height(), filling)
    corners = QPainterPath()
    corners.addRoundedRect(square, square.width() * 0.16, square.width() * 0.16)
    painter.save()
    painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(square.left() + place.x, square.top() + place.y, place.width, place.height), image)
    painter.restore()


def _paint_words(painter: QPainter, at: TileLayout, battle: Battle, piece: Piece) -> None:
    """Badges that do not fit beside the name take the place of the details below it."""
    colours, card, unit = theme.colours(), battle.card(piece), at.unit
    alive = status.left(battle, piece) > 0
    title, below = at.line(0.06, 0.38), at.line(0.45, 0.25)
    tag_ink, name_ink = (vivid(card.banner.colour), colours.text) if alive else (colours.muted, colours.muted)
    tag_width = write(painter, title, card.tag, unit * 0.3, tag_ink, True) + unit * 0.08
    name_width = write(painter, title.adjusted(tag_width, 0, 0, 0), card.name, unit * 0.3, name_ink, True)
    badges = status.badges(battle, piece)
    beside_name = at.line(0.125, 0.25).adjusted(tag_width + name_width + unit * 0.1, 0, 0, 0)
    if badges and _badges_width(badges, below.height()) > beside_name.width() * 1.15:
        _paint_badges(painter, below, badges)
        return
    _paint_badges(painter, beside_name, badges)
    if alive:
        detail = " · ".join(filter(None, (status.models_text(battle, piece), status.detail(battle, piece))))
        write(painter, below, detail, max(unit * 0.185, 13), colours.muted)


def _paint_count(painter: QPainter, at: TileLayout, battle: Battle, piece: Piece) -> None:
    """What is left, and the keys that change it."""
    colours, unit = theme.colours(), at.unit
    left, whole = status.left(battle, piece), strength(battle.card(piece))
    ink = colours.error if left * 2 < whole else colours.text
    number = at.count.adjusted(0, 0, 0, -unit * 0.26)
    write(painter, number, str(left), unit * 0.6, ink if left else colours.muted, True, RIGHT)
    caption = f"of {status.track_amount(battle, piece, whole)}"
    write(painter, at.count.adjusted(0, unit * 0.62, 0, 0), caption, max(unit * 0.16, 12), colours.muted, False, RIGHT)
    for key, sign, usable in ((at.restore, "+", left < whole), (at.lose, "−", left > 0)):
        slab(painter, key, colours.raised, 6, colours.border)
        write(painter, key, sign, unit * 0.32, colours.text if usable else colours.border, True, CENTRE)


def _badges_width(badges: list[status.Badge], height: float) -> float:
    size = height * _BADGE_TYPE
    return sum(text_width(badge.text, size, True) + size * 1.1 for badge in badges)


def _paint_badges(painter: QPainter, line: QRectF, badges: list[status.Badge]) -> None:
    colours, x = theme.colours(), line.left()
    size = line.height() * _BADGE_TYPE * min(line.width() / (_badges_width(badges, line.height()) or 1), 1)
    for badge in badges:
        fill = {"plain": colours.muted, "warning": colours.warning, "danger": colours.error}[badge.tone]
        pill = QRectF(x, line.top(), text_width(badge.text, size, True) + size * 0.8, line.height())
        slab(painter, pill, fill, line.height() * 0.3)
        write(painter, pill, badge.text, size, text_on(fill), True, CENTRE)
        x = pill.right() + size * 0.3


def _paint_models(painter: QPainter, line: QRectF, kinds: Sequence[Model], left: list[int], colour: str) -> None:
    """A bar for each model, as long as it is tough, and notched at each wound. The first to fall is on the right."""
    empty = mix(colour, theme.colours().panel, 0.18)
    models, total = sum(kind.count for kind in kinds), sum(kind.total_wounds for kind in kinds)
    gap = min(line.height() * 0.7, line.width() / models / 4)
    pitch, x = min((line.width() - gap * models) / total, line.height() * 2), line.left()
    for kind, remaining in reversed(list(zip(kinds, left, strict=True))):
        for model in range(kind.count):
            bar = QRectF(x, line.top(), pitch * kind.wounds, line.height())
            slab(painter, bar, empty, 3)
            if (has := min(remaining - model * kind.wounds, kind.wounds)) > 0:
                slab(painter, QRectF(x, line.top(), pitch * has, line.height()), colour, 3)
            if pitch >= 5:
                for wound in range(1, kind.wounds):
                    slab(painter, QRectF(x + wound * pitch - 0.5, bar.top(), 1, bar.height()), theme.colours().panel, 0)
            x = bar.right() + gap


def _paint_track(painter: QPainter, line: QRectF, left: int, whole: int, step: int, colour: str) -> None:
    """A pip for each box of the card's track, or one bar where they would be too many."""
    empty, boxes = mix(colour, theme.colours().panel, 0.18), ceil(whole / step)
    pitch = min(line.width() / boxes, line.height() * 4)
    if boxes > _MOST_PIPS:
        boxes, step, pitch = 1, whole, line.width()
    for number in range(boxes):
        pip = QRectF(line.left() + number * pitch, line.top(), pitch - 3, line.height())
        slab(painter, pip, empty, 3)
        if (share := min((left - number * step) / min(step, whole - number * step), 1)) > 0:
            pip.setWidth(pip.width() * share)
            slab(painter, pip, colour, 3)
