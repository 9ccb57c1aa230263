"""Tick boxes, radio buttons and spin boxes. They stand apart from `widgets` since the start page has none."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QRadioButton, QSpinBox

from builder.gui.kit.widgets import literal, named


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
