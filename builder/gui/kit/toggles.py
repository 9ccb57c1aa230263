"""Tick boxes, radio buttons, spin boxes and folds. They stand apart from `widgets` since the start page has none."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QRadioButton, QSpinBox, QToolButton

from builder.gui.kit import theme
from builder.gui.kit.widgets import icon_button, literal, named, set_role


def spin(name: str, least: int, most: int, value: int, changed: Callable[[], object] | None = None) -> QSpinBox:
    box = named(QSpinBox(), name)
    box.setRange(least, most)
    box.setValue(value)
    if changed:
        box.valueChanged.connect(lambda: changed())
    return box


def tick(text: str, changed: Callable[[], object] | None = None, ticked: bool = False) -> QCheckBox:
    box = named(QCheckBox(literal(text)), text)
    box.setChecked(ticked)
    if changed:
        box.toggled.connect(lambda: changed())
    return box


def radio(text: str) -> QRadioButton:
    return named(QRadioButton(literal(text)), text)


def fold(title: str, toggled: Callable[[], object]) -> QToolButton:
    """A title with an arrow, which is checked while what it holds is shown."""
    button = icon_button("right", title, toggled)
    button.setText(literal(title))
    button.setCheckable(True)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.toggled.connect(lambda is_open: button.setIcon(theme.icon("down" if is_open else "right")))
    set_role(button, "fold")
    return button
