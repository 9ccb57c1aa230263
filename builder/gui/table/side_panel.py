"""One army on the table: its banner, and a tile for each piece."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QWidget

from builder.gui.kit.item_views import RowPainter
from builder.gui.kit.widgets import column
from builder.gui.look import theme
from builder.gui.look.painting import RIGHT, slab, write
from builder.gui.table.piece_tile import TileLayout, paint_tile
from builder.gui.table.score_bar import ScoreBar
from builder.model.colours import mix, text_on
from builder.model.values import amount_text
from builder.play.table import status
from builder.play.table.battle import Battle, Piece

_SHORTEST_TILE = 66


class SidePanel(QWidget):
    def __init__(self, battle: Battle, side: int) -> None:
        super().__init__()
        self.banner, self.pieces = _Banner(battle, side), PieceList(battle, side)
        self.scores = ScoreBar(battle, side)
        self.setLayout(column(self.banner, self.scores, self.pieces, spacing=6))

    def show_battle(self, battle: Battle) -> None:
        self.banner.show_battle(battle)
        self.scores.show_battle(battle)
        self.pieces.show_battle(battle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banner.setFixedHeight(max(self.width() // 6, 78))


class PieceList(QListWidget):
    taken_up = Signal()
    lose_clicked = Signal()
    restore_clicked = Signal()
    acted_toggled = Signal()

    def __init__(self, battle: Battle, side: int) -> None:
        super().__init__()
        self.battle, self.pieces, self.in_charge = battle, battle.pieces(side), False
        self.setAccessibleName(status.side_name(battle, side))
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setUniformItemSizes(True)
        RowPainter(self, self._paint_piece, lambda _: QSize(0, self.tile_height))
        self.addItems([""] * len(self.pieces))
        self.setCurrentRow(0)

    @property
    def piece(self) -> Piece:
        return self.pieces[max(self.currentRow(), 0)]

    @property
    def tile_height(self) -> int:
        """The same on both sides, and such that the larger army fits if it can."""
        most = max(len(army.cards) for army in self.battle.armies)
        return max(min(self.height() // most, self.width() // 4), _SHORTEST_TILE, self.width() // 9)

    def show_battle(self, battle: Battle) -> None:
        self.battle = battle
        for number, piece in enumerate(self.pieces):
            self.item(number).setText(status.spoken(battle, piece))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.taken_up.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.acted_toggled.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here. One that does not apply just now must not move the selection."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.taken_up.emit()
        at = TileLayout(QRectF(self.visualRect(self.currentIndex())))
        zones = ((at.lose, self.lose_clicked), (at.restore, self.restore_clicked), (at.symbol, self.acted_toggled))
        for zone, signal in zones:
            if event.button() == Qt.MouseButton.LeftButton and zone.contains(event.position()):
                signal.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick taps on a key are two losses."""
        self.mousePressEvent(event)

    def _paint_piece(self, painter: QPainter, cell: QRectF, row: int, _selected: bool) -> None:
        paint_tile(painter, cell, self.battle, self.pieces[row], self.in_charge and row == self.currentRow())


class _Banner(QWidget):
    def __init__(self, battle: Battle, side: int) -> None:
        super().__init__()
        self._battle, self._side = battle, side

    def show_battle(self, battle: Battle) -> None:
        self._battle = battle
        self.setAccessibleName(f"{status.side_name(battle, self._side)}: {status.standing_text(battle, self._side)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        battle, side, unit = self._battle, self._side, self.height()
        army, (now, whole) = battle.armies[side], status.worth_standing(battle, side)
        ground, ink, pad = army.banner.colour, text_on(army.banner.colour), unit * 0.14
        emblem = QRectF(0, 0, unit, unit).adjusted(pad, pad, -pad, -pad)
        figure = amount_text(now) if army.total_known or not now else f"≥{amount_text(now)}"
        with QPainter(self) as painter:
            slab(painter, QRectF(self.rect()), ground, 10)
            theme.draw_art(painter, emblem, "emblems", army.banner.emblem, ink, ground)
            line = QRectF(unit, unit * 0.08, self.width() - unit - pad, unit * 0.44)
            taken = write(painter, line, figure, unit * 0.48, ink, True, RIGHT)
            write(painter, line.adjusted(0, 0, -taken - pad, 0), status.side_name(battle, side), unit * 0.34, ink, True)
            line = QRectF(line.left(), unit * 0.52, line.width(), unit * 0.22)
            taken = write(painter, line, f"of {amount_text(whole)} {army.measure_text}", unit * 0.19, ink, False, RIGHT)
            write(painter, line.adjusted(0, 0, -taken - pad, 0), _pieces_text(battle, side), unit * 0.19, ink)
            bar = QRectF(line.left(), unit * 0.79, line.width(), unit * 0.08)
            slab(painter, bar, mix(ink, ground, 0.25), 3)
            if whole > 0 and now > 0:
                bar.setWidth(bar.width() * min(float(now / whole), 1))
                slab(painter, bar, ink, 3)


def _pieces_text(battle: Battle, side: int) -> str:
    pieces = status.standing(battle, side)
    if battle.turn == side and pieces:
        acted = sum(battle.condition(piece).acted for piece in pieces)
        return f"{acted} of {len(pieces)} acted"
    return f"{len(pieces)} of {len(battle.armies[side].cards)} on the table"
