"""Widgets that the editor and the import of a spreadsheet have in common."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QScrollArea, QWidget

from builder.gui import widgets

TYPING_PAUSE_MS = 150


def at_the_top(widget: QWidget) -> QScrollArea:
    return widgets.scrolling(widgets.holding(widgets.column(widget, widgets.STRETCH)))


def captioned(control: QWidget) -> QWidget:
    return widgets.holding(widgets.column(widgets.label(control.accessibleName(), "caption"), control, spacing=2))


def wrapping_list(name: str) -> QListWidget:
    view = widgets.named(QListWidget(), name)
    view.setWordWrap(True)
    view.setSpacing(4)
    view.setIconSize(QSize(16, 16))
    view.setResizeMode(QListWidget.ResizeMode.Adjust)
    view.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view
