"""What a feature may ask of the main window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

# This is imported before the window appears, so it brings in nothing more.
if TYPE_CHECKING:
    from builder.gui.army_summaries import ArmySummaries
    from builder.gui.document import Document
    from builder.workflows.armies.opened import Opened
    from builder.workflows.games.library import Library


class Shell(Protocol):
    library: Library
    my_armies: ArmySummaries

    @property
    def widget(self) -> QWidget:
        """The parent for dialogs."""

    @property
    def document(self) -> Document:
        """The army in front. Only for commands that need one."""

    def documents(self) -> list[Document]:
        """Every open army, the one in front first."""

    def run(self, command: Callable[..., object], *arguments: object) -> None:
        """Calls a feature with this shell and the arguments. A SortieError that it raises is shown to the player."""

    def show_army(self, opened: Opened) -> Document:
        """Opens an army in a new tab."""

    def bring_forward(self, document: Document) -> None:
        """Shows an open army's tab."""

    def close_army(self, document: Document) -> bool:
        """Closes an army's tab. False when the player keeps it open."""

    def show_start_page(self) -> None:
        """Where an army is started."""

    def reload_games(self) -> None:
        """Reads the games again, and carries every open army over to them."""

    def refresh(self) -> None:
        """Redraws the open armies, after a change to something that is not part of them."""

    def say(self, message: str) -> None:
        """Shows a passing message in the status bar."""
