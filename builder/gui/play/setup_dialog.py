"""Starts a game: who is the opponent, and who goes first."""

from PySide6.QtWidgets import QDialog

from builder.gui import prompts
from builder.gui.play import table_window
from builder.gui.play.controls import heading, tick
from builder.gui.play.opponents import OpponentPicker
from builder.gui.shell import Shell
from builder.gui.widgets import STRETCH, button, column, label, row
from builder.model.errors import SortieError
from builder.rules.play import moves
from builder.workflows import battles


class SetupDialog(QDialog):
    def __init__(self, shell: Shell) -> None:
        army = shell.document.army
        if not army.cards:
            raise SortieError(f"{army.title} has no {army.entry_noun}s to put on the table")
        super().__init__(shell.widget)
        self.setWindowTitle("Table mode")
        self._shell, self._army = shell, army
        self._opponent = OpponentPicker(shell, [(army, "a copy")], any_game=True)
        self._about = label("", "muted", wrap=True)
        self._opponent.changed.connect(self._describe)
        self._they_start = tick("They take the first turn", lambda: None)
        earlier = battles.description()
        warning = [label(f"This ends the game in progress: {earlier}.", "warning", wrap=True)] if earlier else []
        start = button("Start the game", self.accept, "play", "primary")
        start.setDefault(True)
        self.setLayout(
            column(
                heading(army.banner, army.title, f"{army.game_name} · {army.total_text}"),
                column(label("AGAINST", "caption"), self._opponent, self._about, spacing=4),
                self._they_start,
                *warning,
                STRETCH,
                row(label("Playing never changes an army.", "muted"), STRETCH, start, button("Cancel", self.reject)),
                spacing=14,
                margin=18,
            )
        )
        self.resize(600, 280)
        self._describe()

    def accept(self) -> None:
        armies = [self._army, self._opponent.army or self._army]
        with prompts.reporting(self):
            battle = moves.begin(*(reversed(armies) if self._they_start.isChecked() else armies))
            super().accept()
            table_window.begin(self._shell, battle)

    def _describe(self) -> None:
        army = self._opponent.army or self._army
        self._about.setText(" · ".join(filter(None, (army.banner.name, army.total_text))))
