"""A list of problems or remarks."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from builder.gui.kit.item_views import Index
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
        self.setItemDelegate(_Message(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(self)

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


class _Message(QStyledItemDelegate):
    def __init__(self, view: MessageList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, self._view.viewport().width() - _INDENT - _button_width(index), 0)
        text = self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(0, max(text.height(), _ICON) + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, colours = option.rect, theme.colours()
        painter.save()
        if self._view.selectionModel().isSelected(index):
            slab(painter, box.toRectF(), colours.selection, 6)
        self._view.item(index.row()).icon().paint(painter, box.x() + _PAD, box.y() + _PAD, _ICON, _ICON)
        painter.setPen(QColor(colours.text))
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(box.adjusted(_INDENT, 0, -_button_width(index), 0), flags, index.data())
        if isinstance(icon := index.data(BUTTON_ICON), QIcon):
            face = QRect(box.right() - _BUTTON + 2, box.y() + 1, _BUTTON - 2, _ICON + 6)
            slab(painter, face.toRectF(), colours.raised, 6, colours.border)
            icon.paint(painter, face.adjusted(5, 4, -5, -4))
        painter.restore()


def _button_width(index: Index) -> int:
    return _BUTTON + _PAD if index.data(BUTTON_ICON) else 0
