"""The units of one faction, each with its count. Only the tiles in view have a spin box, so thousands stay quick."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QSpinBox, QStyleOptionViewItem, QWidget

from builder.gui.kit.fields import spin
from builder.gui.kit.item_views import ROOT, Index, Role, RowPainter, explain_emptiness
from builder.gui.kit.widgets import in_document, keep_room_for_bar, tip
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, slab, write
from builder.model.collection import Collectable
from builder.model.values import MOST_ENTRIES

_TILE_HEIGHT, _NARROWEST_TILE, _BOX_WIDTH = 68, 290, 72


class CollectionModel(QAbstractListModel):
    counted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.units: Sequence[Collectable] = ()
        self.counts = Counter[str]()
        self.colour = ""

    def show(self, units: Sequence[Collectable], counts: Counter[str], colour: str) -> None:
        """Lists the units. The player's changes go straight into `counts`."""
        self.beginResetModel()
        self.units, self.counts, self.colour = units, counts, colour
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.units)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        return flag.ItemIsEnabled | flag.ItemIsEditable if index.isValid() else flag.NoItemFlags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        unit = self.units[index.row()]
        if role == Role.EditRole:
            return self.counts[unit.key]
        if role == Role.ToolTipRole:
            return tip(unit.name)
        return unit.name if role == Role.DisplayRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole:
            return False
        self.counts[self.units[index.row()].key] = value
        self.dataChanged.emit(index, index)
        self.counted.emit()
        return True


class CollectionList(QListView):
    left = Signal(int)
    """Tab has gone past the last unit (1), or back past the first (-1)."""

    def __init__(self) -> None:
        super().__init__()
        self.units = CollectionModel(self)
        self.why_empty = ""
        self._rows_with_boxes: set[int] = set()
        self.setAccessibleName("Units")
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setModel(self.units)
        _Tile(self)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_room_for_bar(self)
        self.verticalScrollBar().valueChanged.connect(self._give_boxes)
        self.units.modelReset.connect(self._start_afresh)

    @property
    def columns(self) -> int:
        return max(self.viewport().width() // _NARROWEST_TILE, 1)

    @property
    def tile_size(self) -> QSize:
        return QSize((self.viewport().width() - 1) // self.columns, _TILE_HEIGHT)

    def focus_unit(self, row: int) -> bool:
        """Puts the cursor in a row's box. False if there is no such row."""
        index = self.units.index(row)
        if index.isValid():
            self.scrollTo(index)
            self._give_boxes()
            box = self._box(row)
            box.setFocus()
            box.selectAll()
        return index.isValid()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._give_boxes()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.units.rowCount():
            explain_emptiness(self, self.why_empty)

    def _box(self, row: int) -> QSpinBox:
        box = self.indexWidget(self.units.index(row))
        assert isinstance(box, QSpinBox)
        return box

    def _start_afresh(self) -> None:
        self._rows_with_boxes.clear()  # Qt has closed them
        self.doItemsLayout()
        self.scrollToTop()
        self._give_boxes()

    def _give_boxes(self) -> None:
        """Gives a spin box to each tile in view, and closes the others, unless one has the focus."""
        top = self.verticalOffset() // _TILE_HEIGHT
        bottom = (self.verticalOffset() + self.viewport().height()) // _TILE_HEIGHT
        wanted = set(range(top * self.columns, min((bottom + 1) * self.columns, self.units.rowCount())))
        for row in self._rows_with_boxes - wanted:
            if self._box(row).hasFocus():
                wanted.add(row)
            else:
                self.closePersistentEditor(self.units.index(row))
        for row in sorted(wanted - self._rows_with_boxes):
            self.openPersistentEditor(self.units.index(row))
            self._box(row).lineEdit().deselect()  # Qt selects the text of every new editor
        self._rows_with_boxes = wanted


class _Tile(RowPainter):
    def __init__(self, view: CollectionList) -> None:
        super().__init__(view, self._paint_unit, lambda _: view.tile_size)
        self._list = view

    def _paint_unit(self, painter: QPainter, cell: QRectF, row: int, _selected: bool) -> None:
        model, colours = self._list.units, theme.colours()
        unit, box = model.units[row], cell.adjusted(0, 0, -6, -6)
        slab(painter, box, colours.panel, 8, colours.accent if model.counts[unit.key] else colours.border)
        symbol = theme.badge("symbols", unit.symbol, model.colour, 44)
        painter.drawPixmap(int(box.left()) + 9, int(box.top()) + 9, symbol)
        words = box.adjusted(62, 0, -_BOX_WIDTH - 16, 0)
        write(painter, words.translated(0, -9 if unit.about else 0), unit.name, 16, colours.text, True)
        write(painter, words.translated(0, 11), unit.about, 14, colours.muted)
        below_box = QRectF(box.right() - _BOX_WIDTH - 10, box.top() + 42, _BOX_WIDTH, 18)
        write(painter, below_box, "models" if unit.by_model else "units", 12, colours.muted, align=CENTRE)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model, row = self._list.units, index.row()
        box = in_document(spin(f"{index.data()} owned", 0, MOST_ENTRIES, index.data(Role.EditRole)))
        box.setParent(parent)
        box.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Qt would put it last for Tab; `eventFilter` leads Tab here
        box.setFont(theme.display_font(18, bold=True))
        box.setProperty("row", row)
        box.valueChanged.connect(lambda count: model.setData(model.index(row), count))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """A box begins with its count, and nothing else changes that while it is shown."""

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        """A box reports each change as it is made."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        tile = option.rect
        editor.setGeometry(QRect(tile.right() - _BOX_WIDTH - 15, tile.top() + 7, _BOX_WIDTH, 34))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab goes from unit to unit, scrolling as it must. Enter and Escape are left to the dialog."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            step = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}.get(Qt.Key(event.key()))
            if step:
                if not self._list.focus_unit(watched.property("row") + step):
                    self._list.left.emit(step)
                return True
        return False
