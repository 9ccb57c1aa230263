"""One open army, with its file and its undo history."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from builder.gui.kit.history import Edit
from builder.model.controls import Action
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster
from builder.play.combat.mechanics import mechanic_of
from builder.workflows import last_prints
from builder.workflows.armies.opened import Opened
from builder.workflows.armies.saving import SavedFile
from builder.workflows.home import file_key
from builder.workflows.table import records


class Document(QObject):
    changed = Signal()
    look_changed = Signal()
    """Says that something has changed which its cards share with other armies', such as a unit's photo."""

    def __init__(self, opened: Opened, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.opened = opened
        """The army as it arrived, before any edit."""
        self.army, self.engine, self.notices = opened.army, opened.engine, opened.notices
        self.file: SavedFile | None = None
        """Where Save writes."""
        self.source: SavedFile | None = None
        """The list, PDF or other file that it was read from, which Save leaves alone."""
        self.unsaved_place = records.unsaved_place()
        self.history = QUndoStack(self)
        self._earlier_armies = [self.army]
        self._spare_engine: AnyEngine | None = None

    @property
    def editable(self) -> bool:
        return self.engine.editable

    @property
    def has_odds(self) -> bool:
        """Whether its game has a way of fighting of which Sortie can reckon anything."""
        mechanic = mechanic_of(self.army.procedure)
        return mechanic.has_odds or mechanic.counts_attacks

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    @property
    def roster(self) -> BaseRoster:
        return self.army.roster or self.engine.new("")

    @property
    def place(self) -> Path:
        """What the records of games know it by."""
        file = self.file or self.source
        return file.path if file else self.unsaved_place

    @property
    def spare_engine(self) -> AnyEngine:
        """The engine of waiting jobs, while the window paints with its own. It is kept, as it must read the game."""
        self._spare_engine = self._spare_engine or self.engine.apart()
        return self._spare_engine

    def rolls(self) -> list[Action]:
        return self.engine.dice.actions(self.roster) if self.engine.dice else []

    def edit(self, label: str, roster: BaseRoster, typing_in: object = None) -> None:
        """Makes one undoable step. `typing_in` identifies the field, when the edit is one key of many."""
        if roster != self.roster:
            self.history.push(Edit(label, self._apply, self.roster, roster, typing_in))

    def mark_unsaved(self) -> None:
        """Has the army kept safe like an edited one, where it arrived with something that no file holds."""
        self.history.resetClean()
        self.changed.emit()

    def exists_elsewhere(self) -> bool:
        """Whether it can be closed with nothing lost. It looks at the disk."""
        if self.modified:
            return False
        copy = self.file or self.source
        return copy.is_intact() if copy else not self.army.cards

    def save(self, path: Path | None = None) -> None:
        """Saves over whatever is at `path`. With no path it goes to its own file, and may raise ChangedElsewhere."""
        if path:
            place, had_file = self.place, self.file is not None
            self.file = SavedFile.write(path, self.army)
            if file_key(path) != file_key(place):
                records.moved(path, None)  # that was another army's record
                if not had_file:
                    records.moved(place, path)
                    last_prints.moved(place, path)
        elif self.file:
            self.file = self.file.write_again(self.army)
        self.history.setClean()
        self.changed.emit()

    def follow_games(self, current: Opened) -> None:
        """Takes on its army as freshly read game data has it. The window then reloads its views."""
        self._earlier_armies.append(self.army)
        if current.game and not self.editable:
            self.notices = ()  # they said that its game was missing
        self.army, self.engine, self._spare_engine = current.army, current.engine, None
        self.notices = current.notices or self.notices

    def _apply(self, roster: BaseRoster) -> None:
        if len(self._earlier_armies) > 1:  # the history may hold entries from before the data changed
            for earlier in reversed(self._earlier_armies):
                roster = self.engine.carry_over(roster, earlier)
        self.army = self.engine.resolve(roster, self.army)
        self.changed.emit()
