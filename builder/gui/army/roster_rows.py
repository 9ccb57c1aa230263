"""Paints the roster's rows: units, the army's other choices, and headings."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.gui.kit import theme
from builder.gui.kit.painting import RIGHT, draw_symbol, slab, write
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import Heading
from builder.model.values import amount_text
from builder.model.wording import count_of

_STEP = 8
"""How far a row is set in from the heading above it."""


def height_of(item: Card | Heading) -> int:
    if isinstance(item, Heading):
        return 26 if _is_major(item) else 20
    if not item.on_the_table:
        return 22
    return 38 if item.group else 46  # an army in groups is a long one


def summary(card: Card, army: Army) -> str:
    parts = [card.unit_name] if card.custom_name else []
    parts += [pick.label for pick in card.picks if pick.name != card.rank]
    if not card.on_the_table:
        return " · ".join([*parts, *(f"{amount_text(cost)} {name}" for name, cost in card.other_costs.items())])
    size = [count_of(card.size, army.model_noun)] if card.group and card.size > 1 else []
    return " · ".join([*size, *card.ties, *(parts or [row.name for row in card.profiles] or [card.section])])


def paint_unit(painter: QPainter, box: QRectF, card: Card, army: Army, severity: str) -> None:
    colours = theme.colours()
    ink = colours.faction(card.banner.colour)
    draw_symbol(painter, box.x() + 5, box.center().y() - 16, 32, card)
    text = box.adjusted(45, 0, -8, 0)
    if army.priced:
        text.adjust(0, 0, -write(painter, text, card.cost_text, 17, colours.text, True, RIGHT) - 8, 0)
    text = _beside_icon(painter, text, severity, 18)
    first = QRectF(text.x(), text.center().y() - 19, text.width(), 21)
    first.adjust(write(painter, first, card.tag, 15, ink, True) + 6, 0, 0, 0)
    write(painter, first, card.name, 15, colours.text, True, smallest=1)
    second = QRectF(text.x(), text.center().y() + 1, text.width(), 18)
    if card.rank:
        second.adjust(write(painter, second, f"★ {card.rank}", 12, ink, True, smallest=1) + 6, 0, 0, 0)
    write(painter, second, summary(card, army), 12, colours.muted, smallest=1)


def paint_choice(painter: QPainter, box: QRectF, card: Card, army: Army, severity: str) -> None:
    """What is not on the table, such as the size of the battle, takes one line."""
    colours, text = theme.colours(), box.adjusted(5 + 2 * _STEP, 0, -8, 0)
    if army.priced and card.cost:
        text.adjust(0, 0, -write(painter, text, card.cost_text, 13, colours.text, True, RIGHT) - 8, 0)
    text = _beside_icon(painter, text, severity, 16)
    text.adjust(write(painter, text, card.name, 13, colours.text, True, smallest=1) + 8, 0, 0, 0)
    write(painter, text, summary(card, army), 12, colours.muted, smallest=1)


def paint_heading(painter: QPainter, box: QRectF, heading: Heading, army: Army, severity: str) -> None:
    colours, major = theme.colours(), _is_major(heading)
    if major:
        slab(painter, QRectF(box.left() + 4, box.bottom() - 1, box.width() - 8, 1), colours.border, 0)
    size, ink = (14, colours.faction(army.banner.colour)) if major else (12, colours.muted)
    text = box.adjusted(5 if major else 5 + _STEP, 2, -8, 0)
    if heading.subtotal != "0":
        text.adjust(0, 0, -write(painter, text, heading.subtotal, size, ink, True, RIGHT) - 8, 0)
    text = _beside_icon(painter, text, severity, 16)
    text.adjust(write(painter, text, heading.group.title, size, ink, True, smallest=1) + 8, 0, 0, 0)
    write(painter, text, heading.group.remark, 12, colours.muted, smallest=1)


def _is_major(heading: Heading) -> bool:
    return heading.depth == 0 or heading.group.is_force


def _beside_icon(painter: QPainter, box: QRectF, severity: str, side: int) -> QRectF:
    """Draws a problem's icon at the right, and returns the room that is left."""
    if not severity:
        return box
    theme.severity_icon(severity).paint(painter, int(box.right()) - side, int(box.center().y() - side / 2), side, side)
    return box.adjusted(0, 0, -side - 4, 0)
