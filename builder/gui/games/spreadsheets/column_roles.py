"""A drop-down for what each column of a spreadsheet holds, and for each further sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from builder.engines.native.spreadsheets.layout.layouts import ROLE_NAMES, USE_NAMES, Layout
from builder.gui.kit import widgets

_MOST_SHOWN = 100
_HEADING_WIDTH = 118
_USES = {str(use): text for use, text in USE_NAMES.items()}
_ROLES = {str(role): text for role, text in ROLE_NAMES.items()}


class ColumnRoles(QWidget):
    changed = Signal(Layout)

    def __init__(self, chosen: Layout) -> None:
        super().__init__()
        self._chosen = chosen
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._uses: list[QComboBox] = []
        if chosen.further:
            self._caption("Further sheets")
        for place, further in enumerate(chosen.further[:_MOST_SHOWN]):
            name = further.sheet.name
            self._uses.append(self._row(name, f"What the sheet {name} holds", _USES, partial(self._set_use, place)))
        self._caption("Columns")
        self._roles: list[QComboBox] = []
        for column, heading in enumerate(chosen.headings[:_MOST_SHOWN]):
            title = heading or f"Column {column + 1}"
            self._roles.append(self._row(title, f"What {title} holds", _ROLES, partial(self._set_role, column)))
        self.setLayout(widgets.column(self._grid, widgets.STRETCH))
        self._select()

    def _caption(self, text: str) -> None:
        self._grid.addWidget(widgets.label(text, "caption"), self._grid.rowCount(), 0, 1, 2)

    def _row(self, title: str, name: str, choices: dict[str, str], change: Callable[[], None]) -> QComboBox:
        box = widgets.in_document(widgets.combo(name, choices))
        box.setMaxVisibleItems(len(choices))
        box.activated.connect(lambda: change())
        heading = widgets.label(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _HEADING_WIDTH))
        heading.setToolTip(widgets.tip(title))
        row = self._grid.rowCount()
        self._grid.addWidget(heading, row, 0)
        self._grid.addWidget(box, row, 1)
        return box

    def _set_role(self, column: int) -> None:
        self._change(self._chosen.with_role(column, self._roles[column].currentData()))

    def _set_use(self, place: int) -> None:
        self._change(self._chosen.with_use(place, self._uses[place].currentData()))

    def _change(self, chosen: Layout) -> None:
        self._chosen = chosen
        self._select()
        self.changed.emit(chosen)

    def _select(self) -> None:
        for box, role in zip(self._roles, self._chosen.roles, strict=False):
            widgets.select(box, role)
        for box, further in zip(self._uses, self._chosen.further, strict=False):
            widgets.select(box, further.use)
