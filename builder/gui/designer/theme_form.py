"""What the designer's pages share."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from builder.gui.designer.pending import PendingTheme
from builder.gui.kit.fields import add_row, count_field, show_count
from builder.gui.kit.widgets import combo, in_document, select
from builder.printing.themes.checks import RANGES
from builder.workflows.cards import designing


class ThemeForm(QWidget):
    """Rows of controls that each show, and change, one field of the theme."""

    def __init__(self, pending: PendingTheme) -> None:
        super().__init__()
        self._pending = pending
        self._form = QFormLayout(self)
        self._form.setContentsMargins(12, 10, 12, 10)
        self._form.setVerticalSpacing(6)
        self._numbers: dict[str, QSpinBox] = {}
        self._choices: dict[str, QComboBox] = {}

    def show_theme(self) -> None:
        for key, number in self._numbers.items():
            show_count(number, round(getattr(self._pending.theme, key)))
        for key, choice in self._choices.items():
            select(choice, getattr(self._pending.theme, key))

    def _set(self, key: str, value: object) -> None:
        self._pending.edit(lambda theme: designing.changed(theme, **{key: value}))

    def _number(self, key: str, name: str, unit: str, step: int = 1) -> None:
        least, most = map(int, RANGES[key])
        box = self._numbers[key] = count_field(name, least, most, partial(self._set, key))
        box.setSuffix(unit)
        box.setSingleStep(step)
        add_row(self._form, name, box)

    def _choice(self, key: str, name: str, items: dict[str, str]) -> None:
        box = self._choices[key] = in_document(combo(name, items))
        box.activated.connect(lambda: self._set(key, box.currentData()))
        add_row(self._form, name, box)
