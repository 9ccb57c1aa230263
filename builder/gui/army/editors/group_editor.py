"""The options of a selected heading, such as a force, or of words that were kept as written."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.gui.army.forms.control_editors import KeyPath
from builder.gui.army.forms.form import Form
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.widgets import STRETCH, column
from builder.model.controls import Action, Control, Field, Hint, Typed
from builder.model.groups import kept_under, without_kept
from builder.model.roster import BaseRoster
from builder.model.wording import plural

_WHY_KEPT = (
    "Sortie could not match these words of the list, so they have no card and are not checked. "
    "Add the unit or choose the option that was meant, and then remove them."
)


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
        roster = self._document.roster
        if kept_under(roster, self.key):
            return _about_kept(roster, self.key)
        options = self._document.engine.group_form(roster, self.key)
        return options or [Hint(key="empty", text="Add units to it from the list on the left.")]

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        typing_in = (self.key, *path) if isinstance(field, Typed) else ()
        with prompts.reporting(self):
            self._document.edit(field.step or self.step, field.change(value), typing_in)


def _about_kept(roster: BaseRoster, key: str) -> list[Control]:
    kept = kept_under(roster, key).values()
    remove = Action(
        key="remove",
        text=plural(len(kept), "Remove these words", "Remove all {n}"),
        icon="remove",
        step="Remove kept words",
        change=lambda _: without_kept(roster, key),
    )
    words = Hint(key="words", caption="Kept as written", text="\n".join(each.label for each in kept))
    return [words, Hint(key="why", text=_WHY_KEPT), remove]
