"""Paints the roster's rows: units, the army's other choices, and headings."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.gui.army.roster.outline import SETTINGS
from builder.gui.look import theme
from builder.gui.look.painting import RIGHT, draw_symbol, slab, text_width, write
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import Heading
from builder.model.quotas import Quota
from builder.model.values import amount_text
from builder.model.wording import count_of

_STEP = 8
"""How far a row is set in from the heading above it."""
FOLD_WIDTH = 26
"""Of the arrow that unfolds the army's settings."""


def height_of(item: Card | Heading) -> int:
    if isinstance(item, Heading):
        return 40 if item.group.key == SETTINGS else 26 if _is_major(item) else 22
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


def paint_settings(painter: QPainter, box: QRectF, heading: Heading, severity: str, unfolded: bool) -> None:
    colours = theme.colours()
    theme.icon("down" if unfolded else "right").paint(painter, int(box.x()) + 5, int(box.center().y()) - 8, 16, 16)
    text = _beside_icon(painter, box.adjusted(FOLD_WIDTH, 0, -8, 0), severity, 18)
    first = QRectF(text.x(), text.center().y() - 18, text.width(), 19)
    write(painter, first, heading.group.title, 14, colours.text, True)
    ink = colours.error if severity == "error" else colours.muted
    write(painter, first.translated(0, 17), heading.group.remark, 12, ink, smallest=1)


def budget_text(heading: Heading, quotas: Sequence[Quota]) -> str:
    """Such as `266 of at least 250 pts`. What is counted is named where the heading does not name it."""
    names = ("" if quota.kind == "contents" or quota.name == heading.group.title else quota.name for quota in quotas)
    tallies = (f"{name} {quota.tally} {quota.cost}".strip() for name, quota in zip(names, quotas, strict=True))
    return ", ".join(dict.fromkeys(tallies))


def paint_heading(
    painter: QPainter, box: QRectF, heading: Heading, army: Army, severity: str, quotas: Sequence[Quota]
) -> None:
    colours, major = theme.colours(), _is_major(heading)
    size, ink = (14, colours.faction(army.banner.colour)) if major else (12, colours.muted)
    text = box.adjusted(5 if major else 5 + _STEP, 0, -8, 0)
    line = QRectF(text.left(), box.bottom() - 1, text.width(), 1)
    if quotas and not heading.group.is_force:
        _paint_meter(painter, line.adjusted(0, -1, 0, 0), quotas, colours.faction(army.banner.colour))
    elif major:
        slab(painter, line, colours.border, 0)
    if heading.subtotal != "0" and not any(quota.cost == army.measure and not quota.percent for quota in quotas):
        text.adjust(0, 0, -write(painter, text, heading.subtotal, size, ink, True, RIGHT) - 8, 0)
    text = _beside_icon(painter, text, severity, 16)
    budget = budget_text(heading, quotas)
    title = text.adjusted(0, 0, -min(text_width(budget, 12) + 8, text.width() * 0.6) if budget else 0, 0)
    text.adjust(write(painter, title, heading.group.title, size, ink, True, smallest=1) + 8, 0, 0, 0)
    remark = " · ".join(filter(None, (budget, heading.group.remark))) if heading.group.is_force else budget
    broken = any(quota.broken for quota in quotas)
    write(painter, text, remark or heading.group.remark, 12, colours.error if broken else colours.muted, smallest=1)


def _paint_meter(painter: QPainter, line: QRectF, quotas: Sequence[Quota], colour: str) -> None:
    """A line that fills towards the most that is allowed, or else the fewest."""
    colours, quota = theme.colours(), max(quotas, key=lambda each: each.broken)
    share = min(max(float(quota.found / (quota.most or quota.fewest or 1)), 0), 1)
    slab(painter, line, colours.border, 1)
    line.setWidth(line.width() * share)
    slab(painter, line, colours.error if quota.broken else colour, 1)


def _is_major(heading: Heading) -> bool:
    return heading.depth == 0 or heading.group.is_force


def _beside_icon(painter: QPainter, box: QRectF, severity: str, side: int) -> QRectF:
    """Draws a problem's icon at the right, and returns the room that is left."""
    if not severity:
        return box
    theme.severity_icon(severity).paint(painter, int(box.right()) - side, int(box.center().y() - side / 2), side, side)
    return box.adjusted(0, 0, -side - 4, 0)
