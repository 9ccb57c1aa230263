"""Works the real window as a player does: controls are found by their accessible names, then clicked and typed in."""

import warnings

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QFileDialog, QLineEdit, QMessageBox, QWidget

from builder.model.card import Card

LEFT = Qt.MouseButton.LeftButton


def find(parent, name, kind=QWidget):
    shown = [each for each in parent.findChildren(kind) if each.isVisible()]
    found = [each for each in shown if each.accessibleName() == name]
    assert found, f"no '{name}' among {sorted({each.accessibleName() for each in shown})}"
    return found[0]


def texts(listed):
    return [listed.item(row).text() for row in range(listed.count())]


def click(widget):
    assert widget.isEnabled()
    spot = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else widget.rect().center()
    QTest.mouseClick(widget, LEFT, pos=spot)
    QApplication.processEvents()


def click_row(view, row, double=False):
    index = view.model().index(row, 0)
    view.scrollTo(index)
    spot = view.visualRect(index).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=spot)
    if double:
        QTest.mouseDClick(view.viewport(), LEFT, pos=spot)
    QApplication.processEvents()


def type_into(field, text):
    """Replaces what the field holds."""
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    for sign in text:
        if sign.isascii():
            QTest.keyClicks(field, sign)
        else:
            QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_unknown, sign, Qt.KeyboardModifier.NoModifier)


def choose(box, text):
    """Opens a combo box and clicks the item that starts with `text`."""
    row = next(row for row in range(box.count()) if box.itemText(row).startswith(text))
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    QApplication.processEvents()


def drop_on(widget, data, spot):
    rest = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    with warnings.catch_warnings(action="ignore"):  # newer Qt prefers a QPointF, which older Qt does not take
        QApplication.sendEvent(widget, QDragEnterEvent(spot, *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(spot), *rest))
    QApplication.processEvents()


def press_button(text):
    """An answer for a message box. It returns what the box said."""

    def answer(box):
        assert isinstance(box, QMessageBox), box
        said = box.text()
        next(each for each in box.buttons() if each.text().replace("&", "") == text).click()
        return said

    return answer


def pick_file(path):
    """An answer for a file dialog."""

    def answer(dialog):
        assert isinstance(dialog, QFileDialog), dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def view(self):
        return self.window.view

    @property
    def army(self):
        return self.window.document.army

    def find(self, name, kind=QWidget):
        return find(self.window, name, kind)

    def click(self, name):
        click(self.find(name, QAbstractButton))

    def press(self, keys):
        """Such as `Ctrl+Z`, sent to whatever has the focus."""
        self.activate()
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        QApplication.processEvents()

    def activate(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.qtbot.waitUntil(self.window.isActiveWindow)

    def menu(self, text):
        actions = self.window.findChildren(QAction)
        action = next(each for each in actions if each.text().replace("&", "").rstrip("…") == text.rstrip("…"))
        assert action.isEnabled()
        action.trigger()
        QApplication.processEvents()

    def check_open_army(self, answer):
        """What `answer` makes of the verdict's dialog."""

        def ask(dialog):
            return self.answering(lambda: click(find(dialog, "Check the open army")), answer)[0]

        return self.answering(lambda: self.menu("Check a list"), ask)[0]

    def new_army(self, game, faction):
        self.press("Ctrl+N")
        self.click(f"New {game} army: {faction}")

    def add(self, *names):
        for name in names:
            self.press("Ctrl+F")
            QTest.keyClicks(QApplication.focusWidget(), name)
            self.press("Return")

    def row_of(self, tag):
        rows = self.view.roster.list.entries.rows
        return next(row for row, item in enumerate(rows) if isinstance(item, Card) and item.tag == tag)

    def select(self, tag):
        click_row(self.view.roster.list, self.row_of(tag))

    def rows(self):
        """What a screen reader says of each row of the roster."""
        model = self.view.roster.list.model()
        return [model.index(row).data() for row in range(model.rowCount())]

    def problems(self):
        return texts(self.view.roster.problems)

    def answering(self, act, *answers):
        """Runs `act`, giving each modal dialog in turn to the next answer. Returns what the answers return.

        An answer that opens another dialog may itself call `answering`.
        """
        waiting, results, errors = list(answers), [], []
        outer = QApplication.activeModalWidget()
        seen = [outer]

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None or any(dialog is each for each in seen) or dialog.inherits("QProgressDialog"):
                return
            seen.append(dialog)
            timer.stop()
            try:
                assert waiting, f"an unexpected dialog: {dialog.text() if isinstance(dialog, QMessageBox) else dialog}"
                results.append(waiting.pop(0)(dialog))
            except BaseException as error:
                errors.append(error)
                dialog.reject()
            timer.start()

        timer = QTimer(interval=2)
        timer.timeout.connect(look)
        timer.start()
        try:
            act()
        finally:
            timer.stop()
        if errors:
            raise errors[0]
        assert not waiting, "a dialog that was expected did not open"
        return results

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        drop_on(self.window, data, QPoint(300, 300))

    def save_as(self, path):
        self.answering(lambda: self.press("Ctrl+Shift+S"), pick_file(path))

    def open(self, path, *answers):
        return self.answering(lambda: self.press("Ctrl+O"), pick_file(path), *answers)[1:]
