"""The options of a selected heading, such as a force."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.gui.army.forms.control_editors import KeyPath
from builder.gui.army.forms.form import Form
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.widgets import STRETCH, column
from builder.model.controls import Field, Typed


class GroupEditor(QWidget):
    def __init__(self, document: Document, key: str) -> None:
        super().__init__()
        self._document, self.key = document, key
        self._form = Form(self._edit)
        self.setLayout(column(self._form, STRETCH, margin=10))

    def follow_army(self) -> None:
        self._form.show_controls(self._document.engine.group_form(self._document.roster, self.key))

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        typing_in = (self.key, *path) if isinstance(field, Typed) else ()
        with prompts.reporting(self):
            self._document.edit(field.step or "Change group", field.change(value), typing_in)
