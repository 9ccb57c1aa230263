"""Chooses the opposing army: another that is open, an example, or a file."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from builder.gui.files.army_files import ARMIES
from builder.gui.files.importing import open_interactively
from builder.gui.kit import prompts, theme
from builder.gui.kit.widgets import button, combo, row
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.play.combat.mechanics import check_same_game, same_game
from builder.storage.files import read_bytes
from builder.workflows.armies.opening import open_path


class OpponentPicker(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell, last_resorts: list[tuple[Army, str]], any_game: bool = False) -> None:
        """`last_resorts` follow the open armies and the examples, each with a word on what it is."""
        super().__init__()
        self._shell, self._any_game, self._ours = shell, any_game, shell.document.army
        self._armies: list[Army] = []
        self._files = {id(each.army): each.file.path for each in shell.documents() if each.file}
        self._box = combo("Opposing army")
        self._box.setPlaceholderText("Open an army to play against")
        others = [each.army for each in shell.documents() if each is not shell.document]
        candidates = [(army, "open") for army in others if same_game(army, self._ours)]
        candidates += [(army, "example") for army in self._examples()] + last_resorts
        candidates += [(army, army.game_name) for army in others if any_game and not same_game(army, self._ours)]
        for army, source in candidates:
            if army.cards:
                self._offer(army, source)
        self._box.setCurrentIndex(0)
        self._box.currentIndexChanged.connect(lambda: self.changed.emit())
        layout = row(self._box, button("From a file…", self._open_file, "open"))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    @property
    def army(self) -> Army | None:
        return self._armies[self._box.currentIndex()] if self._armies else None

    @property
    def path(self) -> Path | None:
        """The file of the chosen army, if it has one."""
        return self._files.get(id(self.army))

    def _offer(self, army: Army, source: str) -> None:
        self._armies.append(army)
        emblem = theme.badge_icon("emblems", army.banner.emblem, army.banner.colour)
        self._box.addItem(emblem, f"{army.title} ({source})")

    def _examples(self) -> list[Army]:
        library, armies = self._shell.library, []
        if self._ours.game_id not in library.native.folders:
            return []
        for path in library.native.examples(self._ours.game_id):
            with suppress(SortieError):
                armies.append(open_path(path, library).army)
        return [army for army in armies if army.title != self._ours.title]

    def _open_file(self) -> None:
        path = prompts.file_to_open(self, "Open the opposing army", ARMIES)
        with prompts.reporting(self):
            if path and (opened := open_interactively(self, read_bytes(path), str(path), self._shell.library)):
                if not self._any_game:
                    check_same_game(self._ours, opened.army)
                if not opened.army.cards:
                    raise SortieError("this army is empty", str(path))
                self._files[id(opened.army)] = path
                self._offer(opened.army, path.name)
                self._box.setCurrentIndex(len(self._armies) - 1)
