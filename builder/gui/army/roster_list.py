"""The army's entries, as a list that takes drops."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QMimeData,
    QModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from builder.gui.army.catalogue_model import UNIT_MIME
from builder.gui.kit import theme
from builder.gui.kit.item_views import ROOT, Index, Role, explain_emptiness
from builder.gui.kit.painting import RIGHT, draw_symbol, slab, write
from builder.gui.kit.widgets import tip
from builder.model.army import Army
from builder.model.card import Card

ENTRIES_MIME = "application/x-sortie-entries"


class RosterModel(QAbstractListModel):
    unit_dropped = Signal(str, int)
    entries_dropped = Signal(list, int)

    def __init__(self, army: Army, parent: QListView) -> None:
        super().__init__(parent)
        self.army = army
        self.severities: dict[str, str] = {}

    def show(self, army: Army) -> bool:
        """Whether the rows changed, and not only what they say."""
        self.severities = {problem.tag: problem.severity for problem in reversed(army.problems)}
        if [card.tag for card in army.cards] == [card.tag for card in self.army.cards]:
            self.army = army
            return False
        self.beginResetModel()
        self.army = army
        self.endResetModel()
        return True

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.army.cards)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        card = self.army.cards[index.row()]
        if role == Role.ToolTipRole:
            problems = [problem.message for problem in self.army.problems if problem.tag == card.tag]
            return tip("\n".join(filter(None, (card.name, summary(card), *problems))))
        return f"{card.tag} {card.name}" + (f", {card.cost_text}" if self.army.priced else "")

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.ItemIsDropEnabled
        return flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [ENTRIES_MIME, UNIT_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(ENTRIES_MIME, "\n".join(self.army.cards[index.row()].tag for index in indexes).encode())
        return data

    def dropMimeData(self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index) -> bool:
        row = row if row >= 0 else parent.row() if parent.isValid() else len(self.army.cards)
        if data.hasFormat(UNIT_MIME):
            self.unit_dropped.emit(data.data(UNIT_MIME).toStdString(), row)
        else:
            self.entries_dropped.emit(data.data(ENTRIES_MIME).toStdString().split("\n"), row)
        return True


class RosterList(QListView):
    def __init__(self, army: Army) -> None:
        super().__init__()
        self.setAccessibleName("Roster")
        self.entries = RosterModel(army, self)
        self.setModel(self.entries)
        self.setItemDelegate(_EntryDelegate(self.entries))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)

    def selected_tags(self) -> list[str]:
        rows = sorted(index.row() for index in self.selectedIndexes())
        return [self.entries.army.cards[row].tag for row in rows]

    def select_tags(self, tags: Collection[str]) -> None:
        indexes = [self.entries.index(row) for row, card in enumerate(self.entries.army.cards) if card.tag in tags]
        selection = QItemSelection()
        for index in indexes:
            selection.select(index, index)
        if indexes:
            self.selectionModel().setCurrentIndex(indexes[-1], QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries.army.cards:
            how = "\n\nDouble-click a unit on the left, or type a few letters of its name and press Enter."
            explain_emptiness(self, "No one here yet." + how * self.acceptDrops())


def summary(card: Card) -> str:
    parts = [card.unit_name] if card.custom_name else []
    parts += [pick.label for pick in card.picks]
    return " · ".join(parts or [row.name for row in card.profiles] or [card.section])


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, model: RosterModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 46)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        army, colours = self._model.army, theme.colours()
        card, box = army.cards[index.row()], option.rect.adjusted(1, 1, -1, -1).toRectF()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            slab(painter, box, colours.selection, 6)
        draw_symbol(painter, box.x() + 5, box.y() + 6, 32, card)
        text = box.adjusted(45, 0, -8, 0)
        if army.priced:
            text.adjust(0, 0, -write(painter, text, card.cost_text, 17, colours.text, True, RIGHT) - 8, 0)
        if severity := self._model.severities.get(card.tag):
            theme.severity_icon(severity).paint(painter, int(text.right()) - 18, int(box.center().y()) - 9, 18, 18)
            text.adjust(0, 0, -22, 0)
        first = text.adjusted(0, 3, 0, -20)
        first.adjust(write(painter, first, card.tag, 15, colours.faction(card.banner.colour), True) + 6, 0, 0, 0)
        write(painter, first, card.name, 15, colours.text, True, smallest=1)
        write(painter, text.adjusted(0, 23, 0, -3), summary(card), 12, colours.muted, smallest=1)
        painter.restore()
