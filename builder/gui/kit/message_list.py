"""A list of problems or remarks."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.gui.kit.item_views import RowPainter
from builder.gui.kit.widgets import keep_room_for_bar
from builder.gui.look import theme
from builder.gui.look.painting import slab

_PAD, _ICON = 4, 18
_INDENT = _ICON + 3 * _PAD
_BUTTON = 28
BUTTON_ICON = Qt.ItemDataRole.UserRole + 1
"""The role of the icon of a button at the end of a message."""


class MessageList(QListWidget):
    """Sentences, each with an icon. Qt's own wrapping measures one width and paints another, and so cuts them short."""

    button_pressed = Signal(QListWidgetItem)

    def __init__(self, name: str, tallest: int = 0) -> None:
        """With `tallest`, it takes only the height that its messages need, up to that."""
        super().__init__()
        self._tallest = tallest
        self.setAccessibleName(name)
        RowPainter(self, self._paint_message, self._size_of)
        keep_room_for_bar(self)

    def add(self, icon: QIcon, message: str) -> QListWidgetItem:
        return QListWidgetItem(icon, message, self)

    def fit_messages(self) -> None:
        self.doItemsLayout()
        needed = self.visualItemRect(self.item(self.count() - 1)).bottom() + self.verticalOffset() + 1
        if self._tallest:
            self.setFixedHeight(min(needed + 2 * self.frameWidth(), self._tallest))
            self.updateGeometries()  # or the scroll bar would keep the range of the earlier height

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        item = self.itemAt(event.position().toPoint())
        if item and item.data(BUTTON_ICON) and event.position().x() > self.viewport().width() - _BUTTON:
            self.button_pressed.emit(item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_messages()

    def _size_of(self, row: int) -> QSize:
        item = self.item(row)
        room = QRect(0, 0, self.viewport().width() - _INDENT - _button_width(item), 0)
        text = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.text())
        return QSize(0, max(text.height(), _ICON) + 2 * _PAD)

    def _paint_message(self, painter: QPainter, cell: QRectF, row: int, selected: bool) -> None:
        item, box, colours = self.item(row), cell.toRect(), theme.colours()
        if selected:
            slab(painter, cell, colours.selection, 6)
        item.icon().paint(painter, box.x() + _PAD, box.y() + _PAD, _ICON, _ICON)
        painter.setPen(QColor(colours.text))
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(box.adjusted(_INDENT, 0, -_button_width(item), 0), flags, item.text())
        if icon := item.data(BUTTON_ICON):
            face = QRect(box.right() - _BUTTON + 2, box.y() + 1, _BUTTON - 2, _ICON + 6)
            slab(painter, face.toRectF(), colours.raised, 6, colours.border)
            icon.paint(painter, face.adjusted(5, 4, -5, -4))


def _button_width(item: QListWidgetItem) -> int:
    return _BUTTON + _PAD if item.data(BUTTON_ICON) else 0
