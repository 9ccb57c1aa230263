"""The options of a selected heading, such as a force."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.gui.army.forms.control_editors import KeyPath
from builder.gui.army.forms.form import Form
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.widgets import STRETCH, column
from builder.model.controls import Control, Field, Hint, Typed


class GroupEditor(QWidget):
    step = "Change group"
    """What Undo calls a change that has no name of its own."""

    def __init__(self, document: Document, key: str) -> None:
        super().__init__()
        self._document, self.key = document, key
        self._form = Form(self._edit)
        self.setLayout(column(self._form, STRETCH, margin=10))

    def follow_army(self) -> None:
        self._form.show_controls(self._controls())

    def _controls(self) -> list[Control]:
        options = self._document.engine.group_form(self._document.roster, self.key)
        return options or [Hint(key="empty", text="Add units to it from the list on the left.")]

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        typing_in = (self.key, *path) if isinstance(field, Typed) else ()
        with prompts.reporting(self):
            self._document.edit(field.step or self.step, field.change(value), typing_in)
