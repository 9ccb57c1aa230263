"""Says which BattleScribe and New Recruit files Sortie takes, and lets the player point to them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, button, holding, label, row

_KINDS = "Game data (*.zip *.bsr *.gst *.cat *.gstz *.catz *.json)"
_ABOUT = "Players keep data for many games, in the form that BattleScribe and New Recruit read."
_DOWNLOADING = (
    "A game's community publishes its data. Sortie opens no connection, so search with your browser "
    "for the game's name and “BattleScribe data”. Take the whole of it, as a .zip or a .bsr."
)
_HANDING_OVER = (
    "Drop the download here or anywhere on Sortie's window; there is no need to unpack it. A folder, or "
    "loose .gst, .cat and .json files, will do too. To update a game, add its newer data in the same way."
)


class BattleScribeDialog(Dialog):
    def __init__(self, parent: QWidget, existing: Path | None) -> None:
        """Offers the games in `existing` too, which is BattleScribe's own data folder."""
        super().__init__(parent, "Add a game from BattleScribe data")
        self.paths: list[Path] = []
        self.setAcceptDrops(True)
        choose_files = button("Choose files…", self._choose_files)
        parts: list[QWidget] = [
            label("Build armies for other games", "title"),
            label(_ABOUT, wrap=True),
            label("1. Download a game", "heading"),
            label(_DOWNLOADING, wrap=True),
            label("2. Hand it to Sortie", "heading"),
            label(_HANDING_OVER, wrap=True),
        ]
        if existing:
            found = label(f"BattleScribe already keeps games on this computer, in {existing}", wrap=True)
            use = button("Add those games", lambda: self._take([existing]))
            parts.append(holding(row(found, use, margin=10, grow=0), "notice"))
        buttons = footer(button("Cancel", self.reject), button("Choose a folder…", self._choose_folder), choose_files)
        self.stack(*parts, STRETCH, buttons)
        choose_files.setFocus()
        self.fit(600)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._take(prompts.files_in(event.mimeData()))

    def _choose_files(self) -> None:
        self._take(prompts.files_to_open(self, "Choose a game's data", _KINDS))

    def _choose_folder(self) -> None:
        if folder := prompts.folder_to_fill(self, "Choose the folder with a game's data"):
            self._take([folder])

    def _take(self, paths: Sequence[Path]) -> None:
        if paths:
            self.paths = list(paths)
            self.accept()
