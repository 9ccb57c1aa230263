"""Controls that take a value, and show one without fighting the player's typing.

They stand apart from `widgets` since the start page has none.
"""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QSpinBox,
    QToolButton,
    QWidget,
)

from builder.gui.kit.widgets import icon_button, in_document, label, line_edit, literal, named, set_role
from builder.gui.look import theme
from builder.model.values import amount_text, parse_amount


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


def text_field(name: str, placeholder: str, edited: Callable[[], object]) -> QLineEdit:
    field = in_document(line_edit(name, placeholder))
    field.setMaxLength(200)
    field.textEdited.connect(lambda: edited())
    return field


def notes_field(name: str, edited: Callable[[], object]) -> QPlainTextEdit:
    field = in_document(named(QPlainTextEdit(), name))
    field.setPlaceholderText("Printed or shared only if you ask")
    field.setTabChangesFocus(True)
    field.setFixedHeight(66)
    field.textChanged.connect(lambda: edited())
    return field


def text_view(name: str) -> QPlainTextEdit:
    """Text to read, scroll and copy."""
    return named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), name)


def count_field(name: str, least: int, most: int, changed: Callable[[int], object]) -> QSpinBox:
    """A spin box that reports a typed number only once it is whole."""
    field = in_document(spin(name, least, most, least))
    field.setKeyboardTracking(False)
    field.valueChanged.connect(changed)
    return field


def add_row(form: QFormLayout, caption: str, control: QWidget | QLayout) -> None:
    """Adds a control, with its caption level with it."""
    words = label(caption)
    words.setMinimumHeight(control.sizeHint().height())
    form.addRow(words, control)


def take_amounts(field: QLineEdit) -> QLineEdit:
    field.setValidator(QRegularExpressionValidator(QRegularExpression(r"[0-9]{0,8}([.,][0-9]{0,2})?"), field))
    return field


def amount_in(field: QLineEdit) -> Decimal | None:
    return parse_amount(field.text().replace(",", "."))


def show_amount(field: QLineEdit, amount: Decimal | None) -> None:
    if amount_in(field) != amount:
        field.setText("" if amount is None else amount_text(amount))


def show_text(field: QLineEdit | QPlainTextEdit, text: str) -> None:
    if isinstance(field, QLineEdit):
        if field.text().strip() != text:
            field.setText(text)
            field.setCursorPosition(0)
    elif field.toPlainText() != text:
        with QSignalBlocker(field):
            field.setPlainText(text)


def show_count(field: QSpinBox, count: int) -> None:
    if field.value() != count:
        with QSignalBlocker(field):
            field.setValue(count)
