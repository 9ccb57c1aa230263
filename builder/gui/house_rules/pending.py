"""A game's house rules while they are being edited, with their undo history."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from builder.engines.native.game import Game
from builder.engines.native.house_rules import edits
from builder.engines.native.house_rules.amendments import HouseRules, Place
from builder.engines.native.house_rules.applying import HouseGame, apply
from builder.gui.kit.history import Edit
from builder.workflows.games import house_rules
from builder.workflows.games.own import authoring


class PendingRules(QObject):
    changed = Signal()
    replayed = Signal(Place)
    """After an undo or a redo, with the item that was in view when the edit was made."""

    house: HouseGame

    def __init__(self, book: Game, authored: bool) -> None:
        super().__init__()
        self.history = QUndoStack(self)
        self.load(book, authored)

    def load(self, book: Game, authored: bool) -> None:
        """Starts editing a game. With `authored`, the edits are to the book itself, and leave its house rules alone."""
        self.house = apply(book, HouseRules(book.id), authored) if authored else house_rules.load(book)
        self._saved_rules = self.house.rules
        self.in_view: Place | None = None
        self.history.clear()

    @property
    def modified(self) -> bool:
        return self.house.rules != self._saved_rules

    def save(self, overrule: bool = False) -> None:
        """Stores the edits, by `house_rules.save_changes`."""
        if self.house.authored:
            authoring.save_edits(self.house.rules)
        else:
            house_rules.save_changes(self.house.book, self._saved_rules, self.house.rules, overrule)
        self._saved_rules = self.house.rules

    def set_value(self, place: Place, text: str, typing: bool = False) -> None:
        """Changes one field. Raises SortieError. What is typed into one field is undone as a whole."""
        self.edit(edits.set_value(self.house, place, text), place if typing else None)

    def edit(self, rules: HouseRules, typing_in: Place | None = None, subject: Place | None = None) -> None:
        if rules != self.house.rules:
            self.history.push(_Edit(self, rules, typing_in, subject or self.in_view))

    def apply(self, rules: HouseRules) -> None:
        """Puts a step of the history into effect. Only the history calls this."""
        self.house = apply(self.house.book, rules, self.house.authored)
        self.changed.emit()


class _Edit(Edit[HouseRules]):
    """One undoable step. It also brings its subject back into view, and vanishes when typing ends where it began."""

    def __init__(
        self, pending: PendingRules, after: HouseRules, typing_in: Place | None, subject: Place | None
    ) -> None:
        super().__init__("", self._go_to, pending.house.rules, after, typing_in)
        self.pending, self.subject, self.undone = pending, subject, False

    def mergeWith(self, other: QUndoCommand) -> bool:
        if merged := super().mergeWith(other):
            self.setObsolete(self.after == self.before)
        return merged

    def undo(self) -> None:
        self.undone = True
        super().undo()

    def _go_to(self, rules: HouseRules) -> None:
        self.pending.apply(rules)
        if self.undone and self.subject:
            self.pending.replayed.emit(self.subject)
