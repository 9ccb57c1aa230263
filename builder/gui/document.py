"""One open army, with its file and its undo history."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from builder.engines.native.drift import carry_over
from builder.engines.native.game import Game
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Roster
from builder.gui.kit.history import Edit
from builder.workflows.armies.opening import Opened, bring_up_to_date
from builder.workflows.armies.saving import SavedFile
from builder.workflows.games.library import Library


class Document(QObject):
    changed = Signal()

    def __init__(self, opened: Opened, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.opened = opened
        """The army as it arrived, before any edit."""
        self.army, self.game, self.notices = opened.army, opened.game, opened.notices
        self.file: SavedFile | None = None
        self.history = QUndoStack(self)
        self._earlier_armies = [self.army]

    @property
    def editable(self) -> bool:
        return self.game is not None and self.army.roster is not None

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    @property
    def roster(self) -> Roster:
        assert self.army.roster is not None
        return self.army.roster

    @property
    def rules(self) -> Game:
        """The game of an editable army."""
        assert self.game is not None
        return self.game

    def edit(self, label: str, roster: Roster, typing_in: str = "") -> None:
        """One undoable step. `typing_in` names the field, when the edit is one key of many."""
        if roster != self.roster:
            self.history.push(Edit(label, self._apply, self.roster, roster, typing_in))

    def save(self, path: Path) -> None:
        self.file = SavedFile.write(path, self.army)
        self.history.setClean()
        self.changed.emit()

    def follow_games(self, library: Library) -> None:
        """Carries the army over to freshly read game data. The window then reloads its views."""
        if self.army.roster is None:
            return
        self._earlier_armies.append(self.army)
        current = bring_up_to_date(self.army, library)
        self.army, self.game = current.army, current.game
        self.notices = current.notices or self.notices

    def _apply(self, roster: Roster) -> None:
        if self.game is None:
            return
        if len(self._earlier_armies) > 1:  # the history may hold entries from before the data changed
            for earlier in reversed(self._earlier_armies):
                roster = carry_over(roster, earlier, self.game)
        self.army = resolve(roster, self.game, self.army)
        self.changed.emit()
