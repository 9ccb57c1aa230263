"""The chosen cell of a spreadsheet, where its author can reword it, pick a reading or keep it as a note."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QListWidgetItem, QPlainTextEdit

from builder.engines.native.spreadsheets.findings import Reading
from builder.gui.kit import widgets
from builder.gui.kit.message_list import MessageList
from builder.gui.look import theme

_HEIGHT = 84


class CellMender(QFrame):
    edited = Signal(str)
    picked = Signal(str)
    noted = Signal()
    reverted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offered: Sequence[Reading] = ()
        self._title = widgets.OneLine(role="caption")
        self._text = widgets.named(QPlainTextEdit(), "Read this cell as")
        self._text.setTabChangesFocus(True)
        self._text.textChanged.connect(lambda: self.edited.emit(self._text.toPlainText()))
        self._readings = MessageList("Readings")
        self._readings.itemClicked.connect(self._pick)
        self._readings.itemActivated.connect(self._pick)
        for each in (self._text, self._readings):
            each.setFixedHeight(_HEIGHT)
        self._note = widgets.button("Keep as a note", self.noted.emit, role="flat")
        self._note.setToolTip(widgets.tip("The card shows its words, and an army that it bears on is unconfirmed."))
        self._revert = widgets.button("As in the file", self.reverted.emit, "revert", "flat")
        top = widgets.row(self._title, self._note, self._revert, grow=0)
        self.setLayout(widgets.column(top, widgets.row(self._text, self._readings), spacing=3))
        self.show_nothing()

    def show_nothing(self) -> None:
        self.show_cell("Choose a cell to reword it. Your file is never changed.", "")
        self.offer((), may_be_a_note=False, is_answered=False)
        self._text.setEnabled(False)

    def show_cell(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._text.setEnabled(True)
        if text != self._text.toPlainText():  # or the cursor would jump while the author types
            self._text.blockSignals(True)
            self._text.setPlainText(text)
            self._text.blockSignals(False)

    def offer(self, readings: Sequence[Reading], *, may_be_a_note: bool, is_answered: bool) -> None:
        self._offered = readings
        self._readings.clear()
        for reading in readings:
            self._readings.addItem(QListWidgetItem(theme.icon("check"), reading.meaning))
        self._readings.setVisible(bool(readings))
        self._note.setEnabled(may_be_a_note)
        self._revert.setEnabled(is_answered)

    def start_typing(self) -> None:
        self._text.setFocus()
        self._text.selectAll()

    def _pick(self, item: QListWidgetItem) -> None:
        self.picked.emit(self._offered[self._readings.row(item)].text)
