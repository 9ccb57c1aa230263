"""The army's entries under their groups, as a list that takes drops."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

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
from builder.gui.army.roster_rows import height_of, paint_choice, paint_heading, paint_unit, summary
from builder.gui.kit import theme
from builder.gui.kit.item_views import ROOT, Index, Role, explain_emptiness
from builder.gui.kit.painting import slab
from builder.gui.kit.widgets import tip
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import Heading, outline

ENTRIES_MIME = "application/x-sortie-entries"


class Landing(NamedTuple):
    """Where something was dropped."""

    place: int
    """Among the army's cards."""
    heading: str = ""
    group: str = ""


class RosterModel(QAbstractListModel):
    unit_dropped = Signal(str, object)
    entries_dropped = Signal(list, object)
    """What was dropped, and its Landing."""

    def __init__(self, army: Army, parent: QListView) -> None:
        super().__init__(parent)
        self.army = army
        self.rows = outline(army)
        self.marked: Collection[str] = ()
        """Entries that are edited along with the selection."""
        self.severities: dict[tuple[str, str], str] = {}
        """Of each row's first problem, by the row's group key and tag."""

    def show(self, army: Army) -> bool:
        """Whether the rows changed, and not only what they say."""
        self.severities = {(each.group, each.tag): each.severity for each in reversed(army.problems)}
        rows = outline(army)
        if _shape(rows) == _shape(self.rows):
            self.army, self.rows = army, rows
            return False
        self.beginResetModel()
        self.army, self.rows = army, rows
        self.endResetModel()
        return True

    def tags(self) -> list[str]:
        return [item.tag for item in self.rows if isinstance(item, Card)]

    def tags_at(self, indexes: Sequence[QModelIndex]) -> list[str]:
        """One of the player's own headings stands for the entries under it."""
        tags: list[str] = []
        for row in sorted(index.row() for index in indexes):
            item = self.rows[row]
            if isinstance(item, Card):
                tags.append(item.tag)
            elif item.own:
                under = takewhile(lambda each: isinstance(each, Card), self.rows[row + 1 :])
                tags += [each.tag for each in under if isinstance(each, Card)]
        return list(dict.fromkeys(tags))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        item = self.rows[index.row()]
        if isinstance(item, Heading):
            text = ", ".join(filter(None, (item.group.title, item.group.remark, item.subtotal)))
            return tip(text) if role == Role.ToolTipRole else text
        if role == Role.ToolTipRole:
            problems = [problem.message for problem in self.army.problems if problem.tag == item.tag]
            return tip("\n".join(filter(None, (item.name, item.rank, summary(item, self.army), *problems))))
        cost = item.cost_text if self.army.priced else ""
        return ", ".join(filter(None, (f"{item.tag} {item.name}", item.rank, cost)))

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.ItemIsDropEnabled
        if isinstance(self.rows[index.row()], Heading):
            return flag.ItemIsEnabled | flag.ItemIsSelectable
        return flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [ENTRIES_MIME, UNIT_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(ENTRIES_MIME, "\n".join(self.tags_at(indexes)).encode())
        return data

    def dropMimeData(self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index) -> bool:
        if row < 0:
            row = parent.row() if parent.isValid() else len(self.rows)
        following = next((item for item in self.rows[row:] if isinstance(item, Card)), None)
        place = self.army.cards.index(following) if following else len(self.army.cards)
        above = next((item for item in reversed(self.rows[:row]) if isinstance(item, Heading)), None)
        landing = Landing(place)
        if above:
            landing = Landing(place, heading=above.group.title) if above.own else Landing(place, group=above.group.key)
        if data.hasFormat(UNIT_MIME):
            self.unit_dropped.emit(data.data(UNIT_MIME).toStdString(), landing)
        else:
            self.entries_dropped.emit(data.data(ENTRIES_MIME).toStdString().split("\n"), landing)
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
        if army.groups:  # its rows are of several heights
            self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._size_rows()
        self.entries.modelReset.connect(self._size_rows)

    def selected_tags(self) -> list[str]:
        return self.entries.tags_at(self.selectedIndexes())

    def mark(self, tags: Collection[str]) -> None:
        self.entries.marked = set(tags)
        self.viewport().update()

    def selected_group(self) -> str:
        """The key of one of the engine's groups, when nothing but its heading is selected."""
        items = [self.entries.rows[index.row()] for index in self.selectedIndexes()]
        only = items[0] if len(items) == 1 else None
        return only.group.key if isinstance(only, Heading) and not only.own else ""

    def selected_force(self) -> str:
        """The key of the force that holds the current row, unless that is a choice for the whole army."""
        index, army = self.currentIndex(), self.entries.army
        if not index.isValid():
            return ""
        item = self.entries.rows[index.row()]
        if isinstance(item, Heading):
            return army.force_of(item.group.key)
        return army.force_of(item.group) if item.on_the_table else ""

    def select_group(self, key: str) -> bool:
        for row, item in enumerate(self.entries.rows):
            if isinstance(item, Heading) and item.group.key == key:
                self.setCurrentIndex(self.entries.index(row))
                return True
        return False

    def current_place(self) -> int:
        """How many entries stand above the current row."""
        return sum(isinstance(item, Card) for item in self.entries.rows[: max(self.currentIndex().row(), 0)])

    def select_tags(self, tags: Collection[str]) -> None:
        rows = enumerate(self.entries.rows)
        indexes = [self.entries.index(row) for row, item in rows if isinstance(item, Card) and item.tag in tags]
        selection = QItemSelection()
        for index in indexes:
            selection.select(index, index)
        if indexes:
            self.selectionModel().setCurrentIndex(indexes[-1], QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.entries.rows:
            return
        how = "Double-click a unit on the left, or type a few letters of its name and press Enter."
        explain_emptiness(self, f"No one here yet.\n\n{how}" if self.acceptDrops() else "No one here yet.")

    def _size_rows(self) -> None:
        self.setUniformItemSizes(len(set(map(height_of, self.entries.rows))) < 2)


def _shape(rows: list[Card | Heading]) -> list[object]:
    return [(_identity(item), height_of(item)) for item in rows]


def _identity(item: Card | Heading) -> tuple[str, str]:
    return ("", item.tag) if isinstance(item, Card) else (item.group.key, "")


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, model: RosterModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, height_of(self._model.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        army, colours = self._model.army, theme.colours()
        item, box = self._model.rows[index.row()], option.rect.adjusted(1, 1, -1, -1).toRectF()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            slab(painter, box, colours.selection, 6)
        elif isinstance(item, Card) and item.tag in self._model.marked:
            slab(painter, box, "", 6, colours.selection, 2)
        severity = self._model.severities.get(_identity(item), "")
        if isinstance(item, Heading):
            paint_heading(painter, box, item, army, severity)
        elif item.on_the_table:
            paint_unit(painter, box, item, army, severity)
        else:
            paint_choice(painter, box, item, army, severity)
        painter.restore()
