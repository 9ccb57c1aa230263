"""The theme that is being designed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.printing.themes.theme import Theme
from builder.storage.records import encode


class PendingTheme(QObject):
    """Changes to each theme are held until the designer closes, so trying another theme loses nothing."""

    changed = Signal()

    def __init__(self, parent: QWidget, name: str, original: Theme) -> None:
        super().__init__(parent)
        self._widget = parent
        self.name, self.original = name, original
        """The stored theme that it started from."""
        self._histories: dict[str, list[Theme]] = {}

    @property
    def theme(self) -> Theme:
        return self._history[-1] if self._history else self.original

    @property
    def modified(self) -> bool:
        return bool(encode(self.theme) != encode(self.original))

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def anything_modified(self) -> bool:
        return any(self._histories.values())

    def start_from(self, name: str, original: Theme) -> None:
        self.name, self.original = name, original
        self.changed.emit()

    def edit(self, change: Callable[[Theme], Theme]) -> None:
        """A change that is refused is explained, and the controls go back to what the theme has."""
        with prompts.reporting(self._widget):
            if encode(theme := change(self.theme)) != encode(self.theme):
                self._history.append(theme)
        self.changed.emit()

    def undo(self) -> None:
        del self._history[-1:]
        self.changed.emit()

    def forget_changes(self) -> None:
        self._history.clear()

    @property
    def _history(self) -> list[Theme]:
        return self._histories.setdefault(self.name, [])
