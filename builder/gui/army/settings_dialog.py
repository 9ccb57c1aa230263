"""What the players have agreed about an army, such as its faction, its leeway and its allies."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from builder.gui.army.forms.control_editors import KeyPath
from builder.gui.army.forms.form import Form
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, button, column
from builder.model.controls import Field, Notes
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster


class ArmySettingsDialog(Dialog):
    def __init__(self, parent: QWidget, roster: BaseRoster, engine: AnyEngine) -> None:
        super().__init__(parent, "Army settings")
        self.setMinimumWidth(420)
        self.roster, self._engine = roster, engine
        self._form = Form(self._edit, spacing=10)
        buttons = footer(button("Cancel", self.reject), button("OK", self.accept))
        self.setLayout(column(self._form, STRETCH, buttons, spacing=16, margin=18))
        self._show_roster()

    def _show_roster(self) -> None:
        roster = self.roster
        notes = Notes(
            key="notes", caption="Private notes", value=roster.notes, change=lambda text: replace(roster, notes=text)
        )
        self._form.show_controls([*self._engine.settings(roster), notes])

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        with prompts.reporting(self):
            self.roster = field.change(value)
        self._show_roster()
