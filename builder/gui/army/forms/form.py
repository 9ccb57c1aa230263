"""Draws an engine's controls. A new form is shown in the widgets of the last, so typing and focus carry on."""

from PySide6.QtWidgets import QWidget

from builder.gui.army.forms.control_editors import Changed, GroupEditor, chain
from builder.gui.kit.widgets import column
from builder.model.controls import Control, Group


class Form(QWidget):
    def __init__(self, changed: Changed, spacing: int = 11) -> None:
        super().__init__()
        self._root = GroupEditor(changed, (), spacing)
        self._stops: list[QWidget] = []
        self.setLayout(column(self._root))

    def show_controls(self, controls: list[Control]) -> None:
        focused, before = self.window().focusWidget(), self._stops
        self._root.show_control(Group(key="", controls=tuple(controls)))
        self._stops = list(self._root.stops())
        if self._stops == before:
            return
        chain(self._stops)
        if focused in before and focused not in self._stops and self._stops:
            self._stops[min(before.index(focused), len(self._stops) - 1)].setFocus()

    def widget_of(self, key: str) -> QWidget:
        """The widget of a control that is in no group."""
        return next(editor.widget for editor in self._root.editors.values() if editor.control.key == key)
