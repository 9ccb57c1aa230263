"""What the lists and tables have in common."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QAbstractItemView

from builder.gui.look import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()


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
