"""Draws an engine's controls. A new form is shown in the widgets of the last, so typing and focus carry on."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QToolButton, QWidget

from builder.gui.army.forms.control_editors import EDITORS, Changed, Editor, KeyPath
from builder.gui.kit.fields import fold
from builder.gui.kit.widgets import chain_for_tab, column, literal, set_role
from builder.model.controls import Aside, Control, Group

_GRID_COLUMNS = 3
_INDENT = 7


class Form(QWidget):
    def __init__(self, changed: Changed) -> None:
        super().__init__()
        self._root = _GroupEditor(changed, (), spacing=11)
        self.pointed = self._root.pointed
        self._stops: list[QWidget] = []
        self.setLayout(column(self._root))

    def show_controls(self, controls: list[Control]) -> None:
        focused, before = self.window().focusWidget(), self._stops
        self._root.show_control(Group(key="", controls=tuple(controls)))
        self._stops = list(self._root.stops())
        if self._stops == before:
            return
        chain_for_tab(self._stops)
        if focused in before and focused not in self._stops and self._stops:
            self._stops[min(before.index(focused), len(self._stops) - 1)].setFocus()

    def widget_of(self, key: str) -> QWidget:
        """The widget of a control that is in no group."""
        return next(editor.widget for editor in self._root.editors.values() if editor.control.key == key)


class _GroupEditor(Editor[Group | Aside]):
    def __init__(self, changed: Changed, path: KeyPath, spacing: int = 3) -> None:
        super().__init__(changed, path, QFrame())
        self.editors: dict[tuple[type[Control], str], Editor[Any]] = {}
        self._grid = QGridLayout(self.widget)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(6)
        self._grid.setVerticalSpacing(spacing)
        self._fold: QToolButton | None = None

    def show_value(self, control: Group | Aside) -> None:
        if (isinstance(control, Aside) or control.folded) and not self._show_fold(control.caption):
            return
        if isinstance(control, Aside):
            control = Group(key=control.key, controls=tuple(control.hints()))
        set_role(self.widget, "nested" if control.nested else "")
        self._grid.setContentsMargins(_INDENT if control.nested else 0, 0, 0, 0)
        earlier, self.editors = self.editors, {}
        for each in control.controls:
            identity = (type(each), each.key)
            editor = earlier.get(identity) or self._new_editor(each)
            editor.show_control(each)
            self.editors[identity] = editor
        if list(self.editors) == list(earlier):
            return
        for identity, editor in earlier.items():
            self._grid.removeWidget(editor)
            if identity not in self.editors:
                editor.hide()
                editor.deleteLater()  # one of its own signals may have led here
        self._arrange(control)

    def show_name(self, name: str) -> None:
        """A group is not a control that can be reached, so it has no name."""

    def stops(self) -> Iterator[QWidget]:
        if self._fold:
            yield self._fold
        for editor in self.editors.values():
            yield from editor.stops()

    def _new_editor(self, control: Control) -> Editor[Any]:
        kind = _GroupEditor if isinstance(control, Group | Aside) else EDITORS[type(control)]
        editor = kind(self._changed, (*self._path, control.key))
        editor.pointed.connect(self.pointed)
        return editor

    def _show_fold(self, title: str) -> bool:
        """Whether it is open. What is folded away is not built, as it may be long."""
        if self._fold is None:
            self._fold = fold(title, self._toggle)
            self._fold.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._layout.insertWidget(0, self._fold)
        is_open = self._fold.isChecked()
        self._caption.hide()
        self._fold.setText(literal(title))
        self._fold.setAccessibleName(title)
        self.widget.setVisible(is_open)
        return is_open

    def _toggle(self) -> None:
        self.show_control(self.control)
        chain_for_tab(list(self.stops()))

    def _arrange(self, group: Group) -> None:
        editors = list(self.editors.values())
        across = {"column": 1, "row": max(len(editors), 1), "grid": _GRID_COLUMNS}[group.arrangement]
        for place, editor in enumerate(editors):
            self._grid.addWidget(editor, *divmod(place, across))
            editor.show()
        if group.arrangement == "row":
            stretches = [editor.stretches for editor in editors]
            for place, stretching in enumerate([*stretches, not any(stretches)]):
                self._grid.setColumnStretch(place, int(stretching))
