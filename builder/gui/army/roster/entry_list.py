"""The army's entries under their groups, as a list that takes drops."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from builder.gui.army.roster.model import RosterModel, identity
from builder.gui.army.roster.outline import SETTINGS, folded_tags
from builder.gui.army.roster.rows import FOLD_WIDTH, height_of, paint_choice, paint_heading, paint_settings, paint_unit
from builder.gui.kit.item_views import RowPainter, explain_emptiness, select_only
from builder.gui.look import theme
from builder.gui.look.painting import slab
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import Budget, Heading


class RosterList(QListView):
    fold_toggled = Signal()

    def __init__(self, army: Army, budgets: Sequence[Budget]) -> None:
        super().__init__()
        self.setAccessibleName("Roster")
        self.entries = RosterModel(army, budgets, self)
        self.setModel(self.entries)
        RowPainter(self, self._paint_row, lambda row: QSize(0, height_of(self.entries.rows[row])))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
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
        if not indexes and not folded_tags(self.entries.army).isdisjoint(tags):
            self.select_group(SETTINGS)
            return
        select_only(self, indexes[::-1])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.position().x() < FOLD_WIDTH and self._is_settings(self.indexAt(event.position().toPoint())):
            self.fold_toggled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        toggling = Qt.Key.Key_Left if self.entries.unfolded else Qt.Key.Key_Right
        if event.key() == toggling and self._is_settings(self.currentIndex()):
            self.fold_toggled.emit()
        else:
            super().keyPressEvent(event)

    def _is_settings(self, index: QModelIndex) -> bool:
        return index.isValid() and identity(self.entries.rows[index.row()]) == (SETTINGS, "")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rows = self.entries.rows
        if any(isinstance(row, Card) for row in rows) or sum(map(height_of, rows)) > self.viewport().height() / 3:
            return
        how = "Double-click a unit on the left, or type a few letters of its name and press Enter."
        explain_emptiness(self, f"No one here yet.\n\n{how}" if self.acceptDrops() else "No one here yet.")

    def _size_rows(self) -> None:
        self.setUniformItemSizes(len(set(map(height_of, self.entries.rows))) < 2)

    def _paint_row(self, painter: QPainter, cell: QRectF, row: int, selected: bool) -> None:
        model, colours = self.entries, theme.colours()
        item, box = model.rows[row], cell.adjusted(1, 1, -1, -1)
        if selected:
            slab(painter, box, colours.selection, 6)
        elif isinstance(item, Card) and item.tag in model.marked:
            slab(painter, box, "", 6, colours.selection, 2)
        severity = model.severities.get(identity(item), "")
        if isinstance(item, Heading) and item.group.key == SETTINGS:
            paint_settings(painter, box, item, severity, model.unfolded)
        elif isinstance(item, Heading):
            paint_heading(painter, box, item, model.army, severity, model.quotas.get(item.group.key, ()))
        elif item.on_the_table:
            paint_unit(painter, box, item, model.army, severity)
        else:
            paint_choice(painter, box, item, model.army, severity)
