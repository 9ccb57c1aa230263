"""What the tests of the Game menu do again and again."""

import io

import pdfplumber
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QLabel

from tests.gui.driver import Driver, pick_file


def front_dialog(app):
    """A driver for the dialog that has just opened."""
    driver = Driver(app.qtbot, QApplication.activeModalWidget())
    driver.activate()
    return driver


def open_editor(app, search=""):
    app.menu("House rules and units…")
    editor = front_dialog(app)
    if search:
        editor.add(search)  # Ctrl+F, the letters, Enter
    return editor


def labels(driver):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    return [label.text() for label in driver.window.findChildren(QLabel) if label.isVisible()]


def pdf_text(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return " ".join(" ".join(page.extract_text(use_text_flow=True) for page in pdf.pages).split())


def printed(app, path):
    app.answering(lambda: app.menu("Export PDF…"), pick_file(path))
    app.qtbot.waitUntil(path.exists)
    return pdf_text(path.read_bytes())
