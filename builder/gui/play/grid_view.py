"""The matchup grid, and the attack counts that stand in for it in a game without dice."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from builder.gui import theme
from builder.gui.play.controls import Ticks
from builder.gui.play.painting import CENTRE, slab, symbol_icon, write
from builder.gui.widgets import STRETCH, column, label, named, row, tip
from builder.model.army import Army
from builder.model.colours import dark_enough, mix, text_on
from builder.rules import attack_counts
from builder.rules.combat.matchup import BAND_INK, BAND_NAMES, Kind, Matchup, army_situations, kinds, matchup
from builder.rules.combat.mechanic import Mechanic
from builder.rules.dice import percent

_MOST_COLUMNS = 20


class GridView(QWidget):
    cell_chosen = Signal(int, int)

    def __init__(self, mechanic: Mechanic) -> None:
        super().__init__()
        self._armies: tuple[Army, ...] = ()
        self._ticks = Ticks(army_situations(mechanic), 8)
        self._ticks.changed.connect(self._show)
        self._table = _table("Matchup grid")
        self._cells = _Cells(self._table)
        self._table.setItemDelegate(self._cells)
        self._table.cellActivated.connect(self.cell_chosen)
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
        for number, target in enumerate(grid.targets):
            table.setHorizontalHeaderItem(number, _header(target))
        for number, (attacker, cells) in enumerate(zip(grid.attackers, grid.cells, strict=True)):
            table.setVerticalHeaderItem(number, _header(attacker))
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
        self._table = _table("Attack counts")
        self._table.verticalHeader().setMinimumSectionSize(44)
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
        for number, (kind, army) in enumerate(units):
            table.setVerticalHeaderItem(number, _header(kind))
            for left in range(min(kind.card.size, most), 0, -1):
                item = QTableWidgetItem("\n".join(attack_counts.in_words(kind.card, army.procedure, left)))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                table.setItem(number, most - left, item)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)


def _table(name: str) -> QTableWidget:
    table = named(QTableWidget(), name)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setCornerButtonEnabled(False)
    for header, least in ((table.horizontalHeader(), 136), (table.verticalHeader(), 46)):
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setMinimumSectionSize(least)
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setIconSize(QSize(24, 24))
    table.verticalHeader().setMaximumWidth(240)
    return table


def _header(kind: Kind) -> QTableWidgetItem:
    item = QTableWidgetItem(symbol_icon(kind.card), f"{kind.name}\n{kind.tags_text}".strip())
    item.setFont(theme.display_font(14, bold=True))
    item.setToolTip(tip(kind.name))
    return item


def _band_colour(colour: str, band: int) -> str:
    colours = theme.colours()
    return mix(colours.faction(colour) if colours.dark else dark_enough(colour), colours.panel, BAND_INK[band])


class _Cells(QStyledItemDelegate):
    grid: Matchup

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        cell, box = self.grid.cells[index.row()][index.column()], QRectF(option.rect).adjusted(2, 2, -2, -2)
        fill, size = _band_colour(self.grid.army.banner.colour, cell.band), min(box.height() * 0.48, 34)
        painter.save()
        slab(painter, box, fill, 6, theme.colours().text * bool(option.state & QStyle.StateFlag.State_Selected), 2)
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
