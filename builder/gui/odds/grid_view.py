"""The matchup grid, and the attack counts that stand in for it in a game without dice."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from builder.gui.kit.item_views import Index, read_only_table
from builder.gui.kit.widgets import STRETCH, column, label, row, tip
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, LEFT, draw_symbol, slab, vivid, write
from builder.gui.odds.ticks import Ticks
from builder.model.army import Army
from builder.model.colours import mix, text_on
from builder.play.combat.matchup import BAND_INK, BAND_NAMES, Kind, Matchup, army_situations, kinds, matchup
from builder.play.combat.mechanic import Mechanic
from builder.play.combat.mechanics import mechanic_of
from builder.play.dice import percent

_MOST_COLUMNS = 20


class GridView(QWidget):
    cell_chosen = Signal(int, int)

    def __init__(self, mechanic: Mechanic) -> None:
        super().__init__()
        self._armies: tuple[Army, ...] = ()
        self._ticks = Ticks(army_situations(mechanic), 8)
        self._ticks.changed.connect(self._show)
        self._table = _table("Matchup grid", 46)
        self._cells = _Cells(self._table)
        self._table.setItemDelegate(self._cells)
        # Queued, so that the Enter which chose the cell is spent before the focus moves on.
        self._table.cellActivated.connect(self.cell_chosen, Qt.ConnectionType.QueuedConnection)
        self._caption, self._key = label("", "muted", wrap=True), _Key()
        self.setLayout(column(row(self._ticks, STRETCH), self._table, self._key, self._caption))

    def set_armies(self, attacking: Army, defending: Army) -> None:
        self._armies = (attacking, defending)
        self._show()

    def both_ways(self) -> list[Matchup]:
        ours, theirs = self._armies
        return [matchup(ours, theirs, self._ticks.ticked), matchup(theirs, ours, self._ticks.ticked)]

    def _show(self) -> None:
        grid, table = matchup(self._armies[0], self._armies[1], self._ticks.ticked), self._table
        self._cells.grid = grid
        table.setRowCount(len(grid.attackers))
        table.setColumnCount(len(grid.targets))
        _head(table, Qt.Orientation.Horizontal, grid.targets)
        _head(table, Qt.Orientation.Vertical, grid.attackers)
        for number, (attacker, cells) in enumerate(zip(grid.attackers, grid.cells, strict=True)):
            for across, (target, cell) in enumerate(zip(grid.targets, cells, strict=True)):
                figures = cell.unknown or f"{cell.headline}, {percent(cell.share, 0)} of it; {cell.detail or 'no kill'}"
                item = QTableWidgetItem(f"{attacker.name} on {target.name}: {figures}")
                item.setToolTip(tip(item.text()))
                table.setItem(number, across, item)
        self._caption.setText(f"Rows attack columns. {grid.caption}")
        self._key.colour = grid.army.banner.colour
        self._key.update()


class CountsView(QWidget):
    def __init__(self, mechanic: Mechanic) -> None:
        super().__init__()
        self._table = _table("Attack counts", 62)
        self._table.setShowGrid(True)
        self._table.setFont(theme.display_font(15))
        self.setLayout(column(label(mechanic.why_no_odds, "heading", wrap=True), self._table))

    def set_armies(self, *armies: Army) -> None:
        units = [(kind, army) for army in armies for kind in kinds(army.cards) if not kind.card.write_in]
        most, table = min(max((kind.card.size for kind, _ in units), default=0), _MOST_COLUMNS), self._table
        table.clear()
        table.setRowCount(len(units))
        table.setColumnCount(most)
        table.setHorizontalHeaderLabels([f"{left} left" for left in range(most, 0, -1)])
        _head(table, Qt.Orientation.Vertical, [kind for kind, _ in units])
        for number, (kind, army) in enumerate(units):
            for left in range(min(kind.card.size, most), 0, -1):
                attacks = mechanic_of(army.procedure).attacks_left(kind.card, left)
                item = QTableWidgetItem("\n".join(attack.text for attack in attacks))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                table.setItem(number, most - left, item)


def _table(name: str, shortest_row: int) -> QTableWidget:
    table = read_only_table(name)
    table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    table.setCornerButtonEnabled(False)
    table.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, table, 108))
    table.setVerticalHeader(_Header(Qt.Orientation.Vertical, table, shortest_row))
    return table


def _head(table: QTableWidget, orientation: Qt.Orientation, units: list[Kind]) -> None:
    place = table.setHorizontalHeaderItem if orientation == Qt.Orientation.Horizontal else table.setVerticalHeaderItem
    for number, kind in enumerate(units):
        item = QTableWidgetItem(kind.name)
        item.setData(Qt.ItemDataRole.UserRole, _Heading(kind))
        item.setToolTip(tip(kind.name))
        place(number, item)


def _band_colour(colour: str, band: int) -> str:
    return mix(vivid(colour), theme.colours().panel, BAND_INK[band])


@dataclass(frozen=True)
class _Heading:
    """A row's or column's heading. Qt would turn a bare Kind, being a tuple, into a list."""

    kind: Kind


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, table: QTableWidget, least: int) -> None:
        super().__init__(orientation, table)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setMinimumSectionSize(least)

    def sizeHint(self) -> QSize:
        return QSize(210, 74 if self._heading(0) else 34)

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        colours, box, heading = theme.colours(), QRectF(rect).adjusted(6, 0, -6, 0), self._heading(index)
        if heading is None:
            write(painter, box, self.model().headerData(index, self.orientation()), 17, colours.text, True, CENTRE)
            return
        kind, across = heading.kind, self.orientation() == Qt.Orientation.Horizontal
        if across:
            draw_symbol(painter, box.center().x() - 15, box.top() + 6, 30, kind.card)
            line = QRectF(box.left(), box.top() + 38, box.width(), 19)
        else:
            draw_symbol(painter, box.left() + 2, box.center().y() - 17, 34, kind.card)
            top = box.center().y() - (17 if kind.tags_text.strip() else 9)
            line = QRectF(box.left() + 44, top, box.width() - 44, 19)
        align = CENTRE if across else LEFT
        write(painter, line, kind.name, 16, colours.text, True, align)
        write(painter, line.translated(0, 16), kind.tags_text, 12, colours.muted, False, align)

    def _heading(self, index: int) -> _Heading | None:
        found = self.model().headerData(index, self.orientation(), Qt.ItemDataRole.UserRole) if self.model() else None
        return found if isinstance(found, _Heading) else None


class _Cells(QStyledItemDelegate):
    grid: Matchup

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self.grid.cells[index.row()][index.column()], QRectF(option.rect).adjusted(2, 2, -2, -2)
        fill, size = _band_colour(self.grid.army.banner.colour, cell.band), min(box.height() * 0.48, 34)
        painter.save()
        outline = theme.colours().text if option.state & QStyle.StateFlag.State_Selected else ""
        slab(painter, box, fill, 6, outline, 2)
        lift = size * 0.36 if cell.detail else 0
        write(painter, box.translated(0, -lift), cell.headline, size, text_on(fill), True, CENTRE)
        write(painter, box.translated(0, size * 0.56), cell.detail, max(size * 0.5, 12), text_on(fill), False, CENTRE)
        painter.restore()


class _Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(20)
        self.colour = theme.colours().accent

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            x = write(painter, QRectF(0, 0, 200, 20), "Share of the target:", 14, colours.muted, True) + 12
            for band, name in enumerate(BAND_NAMES):
                slab(painter, QRectF(x, 3, 24, 14), _band_colour(self.colour, band), 3, colours.border)
                x += write(painter, QRectF(x + 29, 0, 200, 20), name, 14, colours.muted) + 46
