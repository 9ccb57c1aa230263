"""The armies as a list: two lines for each."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, QSize, QStringListModel, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from builder.gui.kit.buttons import ENTER_KEYS
from builder.gui.kit.item_views import Index, Role, RowPainter, explain_emptiness, select_only
from builder.gui.kit.widgets import tip
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, RIGHT, slab, text_width, write
from builder.workflows.my_armies.summary import DATA_CHANGED, Summary

_ROW_HEIGHT = 54


class _Armies(QStringListModel):
    """The list's model. Qt's own list counts the rows, which a view asks for twice for every one of them."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.rows: list[Summary] = []

    def show(self, armies: list[Summary]) -> None:
        self.rows = armies
        self.setStringList([""] * len(armies))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        army = self.rows[index.row()]
        if role == Role.ToolTipRole:
            return tip(
                "\n".join(filter(None, (army.title, army.game, army.record, army.remark, army.moved, army.path)))
            )
        particulars = _each_once(army.game, army.faction, _day(army.saved_at), army.record)
        return ", ".join(filter(None, (army.title, army.total_text, *army.marks, *particulars)))


class ArmyList(QListView):
    open_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("My armies")
        self.armies = _Armies(self)
        self.when_empty = ""
        self.setModel(self.armies)
        RowPainter(self, self._paint_army, lambda _: QSize(0, _ROW_HEIGHT))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.doubleClicked.connect(self.open_wanted)

    def show_armies(self, armies: list[Summary]) -> None:
        """Replaces the rows. Those that were selected stay so, and the list stays where it was scrolled to."""
        selected, scrolled = {army.path for army in self.selected()}, self.verticalScrollBar().value()
        self.armies.show(armies)
        self.select(selected)
        if scrolled:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)

    def selected(self) -> list[Summary]:
        return [self.armies.rows[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def select(self, paths: Collection[str]) -> None:
        indexes = [self.armies.index(row) for row, army in enumerate(self.armies.rows) if army.path in paths]
        select_only(self, indexes)

    def select_row(self, row: int) -> None:
        """Selects a row, or the nearest that there is."""
        if rows := self.armies.rows:
            self.select([rows[min(max(row, 0), len(rows) - 1)].path])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not self.selectedIndexes():
                self.select_row(self.currentIndex().row())
            self.open_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.armies.rows:
            explain_emptiness(self, self.when_empty)

    def _paint_army(self, painter: QPainter, cell: QRectF, row: int, selected: bool) -> None:
        army, box, colours = self.armies.rows[row], cell.adjusted(1, 1, -1, -1), theme.colours()
        if selected:
            slab(painter, box, colours.selection, 6)
        if self.hasFocus() and row == self.currentIndex().row():
            slab(painter, box, "", 6, colours.accent)
        emblem = theme.badge("emblems", army.emblem, army.colour if army.readable else colours.faint, 40)
        painter.drawPixmap(box.topLeft() + QPointF(6, 6), emblem)
        _paint_first_line(painter, box.adjusted(55, 5, -8, -25), army)
        _paint_second_line(painter, box.adjusted(55, 27, -8, -6), army)


def _paint_first_line(painter: QPainter, line: QRectF, army: Summary) -> None:
    colours = theme.colours()
    ink = colours.text if army.readable else colours.muted
    line.adjust(0, 0, -write(painter, line, army.total_text, 15, ink, False, RIGHT) - 10, 0)
    if army.moved:
        width = text_width(DATA_CHANGED, 12, True) + 14
        pill = QRectF(line.right() - width, line.top() + 2, width, line.height() - 4)
        slab(painter, pill, "", pill.height() / 2, colours.warning)
        write(painter, pill, DATA_CHANGED, 12, colours.warning, True, CENTRE)
        line.adjust(0, 0, -width - 8, 0)
    write(painter, line, army.title, 17, ink, True, smallest=1)


def _paint_second_line(painter: QPainter, line: QRectF, army: Summary) -> None:
    colours = theme.colours()
    if army.state != "unread":
        icon, role = theme.verdict_sign(army.legality) if army.readable else (theme.severity_icon("warning"), "warning")
        line.adjust(0, 0, -write(painter, line, army.mark, 13, getattr(colours, role), True, RIGHT) - 19, 0)
        icon.paint(painter, int(line.right()), int(line.center().y()) - 8, 16, 16)
    line.adjust(0, 0, -8, 0)
    origin = " · ".join(_each_once(army.game, army.short_faction))
    history = " · ".join(_each_once(_day(army.saved_at), army.record))
    if origin and history:
        history = f"· {history}"
    room = line.adjusted(0, 0, -text_width(history, 13) - 6, 0)  # a long name gives way to the date and the record
    if origin:
        line.adjust(write(painter, room, origin, 13, colours.muted, smallest=1) + 3, 0, 0, 0)
    write(painter, line, history, 13, colours.muted, smallest=1)


def _each_once(*words: str) -> list[str]:
    return list(filter(None, dict.fromkeys(words)))


def _day(moment: float) -> str:
    if not moment:
        return ""
    day, today = QDateTime.fromSecsSinceEpoch(int(moment)).date(), QDateTime.currentDateTime().date()
    written = QLocale(QLocale.Language.English).toString(day, "d MMM" if day.year() == today.year() else "d MMM yyyy")
    return {0: "Today", 1: "Yesterday"}.get(day.daysTo(today), written)
