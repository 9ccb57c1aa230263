"""Removing a game that the player added."""

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import button, captioned, combo, label
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.workflows.games.removing import removable_games, remove_game


def remove_a_game(shell: Shell) -> None:
    games = removable_games(shell.library)
    if not games:
        prompts.tell(shell.widget, "You have added no game. Those that come with Sortie stay.", problem=False)
        return
    dialog = _RemoveDialog(shell, games)
    if dialog.run():
        game_id = dialog.games.currentData()
        try:
            remove_game(game_id, shell.library)
        finally:
            shell.reload_games()
        shell.say(f"Removed {games[game_id]}.")


class _RemoveDialog(Dialog):
    def __init__(self, shell: Shell, games: dict[str, str]) -> None:
        super().__init__(shell.widget, "Remove a game")
        self._shell = shell
        self.games = combo("Game", games)
        self._outcome = label(wrap=True)
        self._outcome.setMinimumHeight(3 * self._outcome.fontMetrics().lineSpacing())
        buttons = footer(button("Cancel", self.reject), button("Remove", self.accept))
        self.stack(captioned(self.games), self._outcome, buttons)
        self.games.currentIndexChanged.connect(self._explain)
        self._explain()
        self.fit(500)

    def _explain(self) -> None:
        game_id = self.games.currentData()
        lines = ["Its files go to the folder 'replaced', in your Sortie folder."]
        if armies := sum(army.game_id == game_id for army in self._shell.my_armies.by_path.values()):
            one = "Your army of this game will still open and print, but cannot be edited."
            many = "Your {n} armies of this game will still open and print, but cannot be edited."
            lines.append(plural(armies, one, many))
        self._outcome.setText("\n".join(lines))
