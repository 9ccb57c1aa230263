"""The round, and whose turn it is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, slab, text_width, write
from builder.model.colours import text_on
from builder.play.table import status
from builder.play.table.battle import Battle


class TurnBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._round = self._headline = self._colour = ""

    def show_battle(self, battle: Battle) -> None:
        winners = [side for side in (0, 1) if status.standing(battle, side)]
        self._colour = battle.armies[winners[0] if len(winners) == 1 else battle.turn].banner.colour
        self._round = f"Round {battle.round}"
        self._headline = status.result(battle) or f"{status.side_name(battle, battle.turn)} to play"
        self.setAccessibleName(f"{self._round}: {self._headline}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit = theme.colours(), self.height()
        with QPainter(self) as painter:
            taken = write(painter, QRectF(self.rect()), self._round.upper(), unit * 0.72, colours.text, True)
            left = taken + unit * 0.4
            width = min(text_width(self._headline, unit * 0.6, True) + unit, self.width() - left)
            pill = QRectF(left, 0, width, unit)
            slab(painter, pill, self._colour, unit / 2)
            inside = pill.adjusted(unit * 0.3, 0, -unit * 0.3, 0)
            write(painter, inside, self._headline, unit * 0.6, text_on(self._colour), True, CENTRE)
