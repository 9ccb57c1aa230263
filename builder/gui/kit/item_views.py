"""What the lists and tables have in common."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QListView,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QWidget,
)

from builder.gui.kit.widgets import named
from builder.gui.look import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
PaintRow = Callable[[QPainter, QRectF, int, bool], None]
"""Is given a row's box, its number, and whether it is selected."""

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class RowPainter(QStyledItemDelegate):
    """Paints and measures a list's rows, by their numbers. It installs itself."""

    def __init__(self, view: QListView, paint_row: PaintRow, size_of: Callable[[int], QSize]) -> None:
        super().__init__(view)
        self._view, self._paint_row, self._size_of = view, paint_row, size_of
        view.setItemDelegate(self)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = self._view.selectionModel().isSelected(index)  # `option.state` would load QStyle, which is slow
        painter.save()
        self._paint_row(painter, QRectF(option.rect), index.row(), selected)
        painter.restore()


def choice_list(name: str) -> QListWidget:
    """A list to pick from. A long row is cut short."""
    listed = named(QListWidget(), name)
    listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return listed


def read_only_table(name: str) -> QTableWidget:
    table = named(QTableWidget(), name)
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    return table


def steer_from(search: QWidget, view: QAbstractItemView) -> None:
    """Has the arrow keys move through a list while the player types in its search field."""
    search.installEventFilter(_Steering(view))


class _Steering(QObject):
    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self._view, event)
        return False


def explain_emptiness(view: QAbstractItemView, words: str) -> None:
    """Paints a hint across a view that has no rows. Call it from the paint event."""
    with QPainter(view.viewport()) as painter:
        painter.setPen(QColor(theme.colours().muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(view.viewport().rect().adjusted(24, 0, -24, 0), flags, words)


def select_only(view: QAbstractItemView, indexes: Sequence[QModelIndex]) -> None:
    """Selects these rows in one step. The first becomes the current one."""
    selection, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
    for index in indexes:
        selection.select(index, index)
    if indexes:
        view.selectionModel().setCurrentIndex(indexes[0], flag.NoUpdate)
    view.selectionModel().select(selection, flag.ClearAndSelect)
