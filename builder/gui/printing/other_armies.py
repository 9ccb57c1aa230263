"""Chooses the armies that are printed in one job with the one in front."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from builder.gui.files.importing import pick_army
from builder.gui.kit import prompts
from builder.gui.kit.fields import tick
from builder.gui.kit.widgets import button, column
from builder.model.army import Army
from builder.workflows.games.library import Library

_WIDEST = 250


class OtherArmies(QWidget):
    changed = Signal()

    def __init__(self, open_armies: Sequence[Army], library: Library) -> None:
        super().__init__()
        self._library = library
        self._offered: list[tuple[QCheckBox, Army]] = []
        self._add = button("Add another army…", self._open_file, "open")
        self._column = column(self._add, spacing=6)
        self.setLayout(self._column)
        for army in open_armies:
            if army.cards:
                self._offer(army, ticked=False)

    def chosen(self) -> list[Army]:
        return [army for box, army in self._offered if box.isChecked() and self.isEnabled()]

    def _offer(self, army: Army, ticked: bool) -> None:
        text = f"Also print {army.title}"
        box = tick(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST), self.changed.emit, ticked)
        box.setAccessibleName(text)
        self._column.insertWidget(len(self._offered), box)
        self._offered.append((box, army))

    def _open_file(self) -> None:
        with prompts.reporting(self):
            if picked := pick_army(self, "Add an army to the job", self._library):
                army, _ = picked
                self._offer(army, ticked=True)
                self.changed.emit()
