"""Shows each kind of export as its reader will see it."""

import csv
import io
import re

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QStackedWidget, QTableWidgetItem, QTextEdit

from builder.gui.kit.fields import text_view
from builder.gui.kit.item_views import read_only_table
from builder.gui.kit.widgets import named, placeholder
from builder.gui.look import theme
from builder.gui.sharing.qr_view import QrView

_MOST_ROWS = 200
_MOST_CHARACTERS = 200_000
_WIDEST_COLUMN = 260

# Qt knows only old CSS, so the page's own style sheet is swapped for a plain likeness of it.
_PAGE_STYLE = """<style>
h1, h2 {{ margin-bottom: 0; }} h2 {{ color: {accent}; margin-top: 18px; }} p {{ margin: 3px 0; }}
th, td {{ padding: 2px 7px; text-align: left; }} th, small {{ color: {muted}; }}
a {{ color: {text}; text-decoration: none; }}
</style>"""


class Preview(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self._text = text_view("Preview")
        self._text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._table = read_only_table("Table preview")
        self._table.setShowGrid(True)
        self._table.setWordWrap(False)
        self._table.verticalHeader().hide()
        self._page = named(QTextEdit(readOnly=True, tabChangesFocus=True), "Page preview")
        self._code = QrView()
        self._message = placeholder()
        for view in (self._text, self._page, self._table, self._code, self._message):
            self.addWidget(view)

    def show_text(self, text: str) -> None:
        self._text.setPlainText(text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}\n…")
        self.setCurrentWidget(self._text)

    def show_page(self, html: str) -> None:
        style = _PAGE_STYLE.format(**theme.colours()._asdict())
        plain = re.sub(r"(?s)<style>.*?</style>", style, re.sub("<img [^>]*>", "", html), count=1)
        self._page.setHtml(plain[:_MOST_CHARACTERS])
        self.setCurrentWidget(self._page)

    def show_table(self, text: str) -> None:
        titles, *rows = csv.reader(io.StringIO(text[:_MOST_CHARACTERS]))
        self._table.setColumnCount(len(titles))
        self._table.setRowCount(min(len(rows), _MOST_ROWS))
        self._table.setHorizontalHeaderLabels(titles)
        for y, cells in enumerate(rows[:_MOST_ROWS]):
            for x, cell in enumerate(cells):
                self._table.setItem(y, x, QTableWidgetItem(cell))
        self._table.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self._table.resizeColumnsToContents()
        self.setCurrentWidget(self._table)

    def show_code(self, matrix: list[list[bool]]) -> None:
        self._code.show_code(matrix)
        self.setCurrentWidget(self._code)

    def show_message(self, text: str) -> None:
        self._message.setText(text)
        self.setCurrentWidget(self._message)
