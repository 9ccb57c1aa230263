"""macOS hands over a double-clicked file as an event, not as an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from builder.gui.window.arrivals import Arrivals
from builder.gui.window.handover import Launch


class MacApplication(QApplication):
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            for window in self.topLevelWidgets():
                for arrivals in window.findChildren(Arrivals):
                    arrivals.open(Launch((Path(event.file()),)))
        return super().event(event)
