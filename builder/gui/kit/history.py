"""The one undo command. Values are immutable, so a step is just the value before and the value after."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

from builder.gui.kit.widgets import literal

T = TypeVar("T")


class Edit(QUndoCommand, Generic[T]):
    """Successive edits with the same `typing_in` merge, so undo takes back a whole word."""

    def __init__(self, label: str, apply: Callable[[T], None], before: T, after: T, typing_in: object) -> None:
        super().__init__(literal(label))  # it is shown in a menu
        self._apply, self.before, self.after, self.typing_in = apply, before, after, typing_in

    def id(self) -> int:
        return 1 if self.typing_in else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Edit) or other.typing_in != self.typing_in:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self._apply(self.after)

    def undo(self) -> None:
        self._apply(self.before)
