"""Starts a game: who is the opponent, and who goes first."""

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer, heading
from builder.gui.kit.fields import tick
from builder.gui.kit.widgets import STRETCH, button, column, label
from builder.gui.odds.opponents import Opponent, OpponentPicker
from builder.gui.shell import Shell
from builder.gui.table import table_window
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.workflows.table import battles, results


def start_game(shell: Shell) -> None:
    SetupDialog(shell).run()


class SetupDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        army = shell.document.army
        if not army.cards:
            raise SortieError(f"{army.title} has no {plural_of(army.entry_noun)} to put on the table")
        super().__init__(shell.widget, "Table mode")
        self._shell, self._army = shell, army
        self._opponent = OpponentPicker(shell, [Opponent.of(army, "a copy")], any_game=True)
        self._about = label("", "muted", wrap=True)
        self._opponent.changed.connect(self._describe)
        self._they_start = tick("They take the first turn")
        earlier = battles.description()
        warning = [label(f"This ends the game in progress: {earlier}.", "warning", wrap=True)] if earlier else []
        start = button("Start the game", self.accept, "play")
        self.stack(
            heading(army.banner, army.title, f"{army.game_name} · {army.total_text}"),
            column(label("Against", "caption"), self._opponent, self._about, spacing=4),
            self._they_start,
            *warning,
            STRETCH,
            footer(button("Cancel", self.reject), start, aside=label("Playing never changes an army.", "muted")),
        )
        self._describe()
        self.fit(600)

    def accept(self) -> None:
        opponent = self._opponent.army or self._army
        ours = results.Entrant(self._army, self._shell.document.place)
        theirs = results.Entrant(opponent, self._opponent.path, copy=opponent is self._army)
        with prompts.reporting(self):
            battle = results.begin(theirs, ours) if self._they_start.isChecked() else results.begin(ours, theirs)
            super().accept()
            table_window.begin(self._shell, battle)

    def _describe(self) -> None:
        army = self._opponent.army or self._army
        self._about.setText(" · ".join(filter(None, (army.banner.name, army.total_text))))
