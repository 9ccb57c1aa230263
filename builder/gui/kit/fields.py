"""Fields that show a value from the roster without fighting the player's typing."""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtCore import QRegularExpression, QSignalBlocker
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox

from builder.gui.kit.widgets import in_document, line_edit, named
from builder.model.values import amount_text, parse_amount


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


def count_field(name: str, least: int, most: int, changed: Callable[[int], object]) -> QSpinBox:
    field = in_document(named(QSpinBox(), name))
    field.setRange(least, most)
    field.setKeyboardTracking(False)
    field.setFixedWidth(66)
    field.valueChanged.connect(changed)
    return field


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
