"""Works table mode as the players do."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from builder.gui.table.piece_tile import TileLayout
from builder.gui.table.table_window import TableWindow
from tests.gui.driver import LEFT, click, find, texts, type_into


class Table:
    def __init__(self, app):
        self.app = app
        self.window = next(each for each in app.window.findChildren(TableWindow) if each.isVisible())

    @classmethod
    def start(cls, app):
        app.answering(lambda: app.menu("Table mode"), lambda dialog: click(find(dialog, "Start the game")))
        return cls(app)

    def press(self, *keys):
        for key in keys:
            self.window.activateWindow()
            self.app.qtbot.waitUntil(self.window.isActiveWindow)
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))

    def roll(self, key, faces, prepare=lambda dialog: None):
        """Types real dice; with none, the program rolls."""

        def answer(dialog):
            prepare(dialog)
            type_into(find(dialog, "Dice"), faces)
            for _ in range(1 if faces else 2):
                QTest.keySequence(find(dialog, "Dice"), QKeySequence("Return"))
            assert not dialog.isVisible(), find(dialog, "Next die").text()

        self.app.answering(lambda: self.press(key), answer)

    def side(self, name):
        return texts(find(self.window, name, QListWidget))

    def tap(self, name, row, zone):
        pieces = find(self.window, name, QListWidget)
        tile = TileLayout(QRectF(pieces.visualRect(pieces.model().index(row, 0))))
        QTest.mouseClick(pieces.viewport(), LEFT, pos=getattr(tile, zone).center().toPoint())

    @property
    def log(self):
        return find(self.window, "Log").toPlainText()
