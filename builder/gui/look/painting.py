"""Strokes that the painted views share."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QIcon, QPainter, QPen

from builder.gui.look import theme
from builder.model.colours import dark_enough

if TYPE_CHECKING:
    from builder.model.card import Card

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


def slab(painter: QPainter, box: QRectF, fill: str, radius: float, edge: str = "", line: float = 1) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), line) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else QColor(Qt.GlobalColor.transparent))
    inset = line / 2 if edge else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    smallest: float = 0.75,
) -> float:
    """One line, which shrinks to the share `smallest` of its size before it is cut short. Returns its width."""
    text = " ".join(text.split())
    size *= min(max((box.width() - 2) / (text_width(text, size, bold) or 1), smallest), 1)
    font = theme.display_font(max(int(size), 1), bold)
    metrics = QFontMetricsF(font)
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return metrics.horizontalAdvance(shown)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(theme.display_font(max(int(size), 1), bold)).horizontalAdvance(text)


def draw_symbol(painter: QPainter, left: float, top: float, side: float, card: "Card", colour: str = "") -> None:
    painter.drawPixmap(
        int(left), int(top), theme.badge("symbols", card.symbol, colour or card.banner.colour, int(side))
    )


def vivid(colour: str) -> str:
    """A faction's colour for large areas on a panel: it keeps its saturation in the dark scheme too."""
    if not theme.colours().dark:
        return dark_enough(colour)
    shade = QColor(colour)
    return QColor.fromHslF(shade.hslHueF(), min(shade.hslSaturationF() * 1.15, 1), 0.62).name()


def symbol_icon(card: "Card") -> QIcon:
    return theme.badge_icon("symbols", card.symbol, card.banner.colour)
