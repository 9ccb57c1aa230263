"""Installs or updates games from BattleScribe data, once the player has seen what that will do."""

from collections.abc import Sequence
from pathlib import Path

from builder.gui.jobs.waiting import wait_for
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.fields import tick
from builder.gui.kit.message_list import MessageList
from builder.gui.kit.widgets import at_the_top, button, column, label
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.workflows.games.battlescribe import battlescribe_data
from builder.workflows.games.battlescribe.battlescribe_data import Prepared
from builder.workflows.games.battlescribe.updates import consequences

_MOST_WARNINGS = 100
_FEW_GAMES = 3


def install_data(shell: Shell, paths: Sequence[Path]) -> None:
    games = wait_for(shell.widget, "Reading the game data…", lambda told: battlescribe_data.plan(paths, told))
    if games is None:
        return
    dialog = _InstallDialog(shell, games)
    if not dialog.run():
        return
    chosen = dialog.chosen()
    try:
        battlescribe_data.install(chosen, may_replace=any(game.replaces for game in chosen))
    finally:
        shell.reload_games()
    if not any(game.earlier for game in chosen):
        shell.show_start_page()
    shell.say(plural(len(chosen), "Installed {name}.", "Installed {n} games.", name=chosen[0].index.name))


class _InstallDialog(Dialog):
    enter_stays_in = (MessageList,)

    def __init__(self, shell: Shell, games: list[Prepared]) -> None:
        super().__init__(shell.widget, "Install game data")
        self._games = games
        self._confirm = button("", self.accept)
        self._ticks = [tick(battlescribe_data.description(game), self._follow_ticks, True) for game in games]
        listing = column(spacing=8)
        for game, box in zip(games, self._ticks, strict=True):
            armies = sum(army.game_id == game.index.id for army in shell.my_armies.by_path.values())
            listing.addWidget(box if len(games) > 1 else label(box.accessibleName(), "heading", wrap=True))
            for line in consequences(game, armies):
                listing.addWidget(label(line, wrap=True))
        layout = column(label(plural(len(games), "Found a game", "Found {n} games"), "title"), spacing=10, margin=18)
        if len(games) > _FEW_GAMES:
            layout.addWidget(at_the_top(listing), 1)
        else:
            layout.addLayout(listing)
        if warnings := [warning for game in games for warning in game.warnings]:
            count = plural(len(warnings), "{n} thing to know about this data", "{n} things to know about this data")
            layout.addWidget(label(count, "caption"))
            layout.addWidget(_warning_list(warnings))
        layout.addLayout(footer(button("Cancel", self.reject), self._confirm))
        self.setLayout(layout)
        self._follow_ticks()
        self._confirm.setFocus()
        self.fit(620, min(layout.sizeHint().height() + 80, 600) if len(games) > _FEW_GAMES else 0)

    def chosen(self) -> list[Prepared]:
        return [game for game, box in zip(self._games, self._ticks, strict=True) if box.isChecked()]

    def _follow_ticks(self) -> None:
        self._confirm.relabel("Replace" if any(game.replaces for game in self.chosen()) else "Install")
        self._confirm.setEnabled(bool(self.chosen()))


def _warning_list(warnings: list[str]) -> MessageList:
    messages = MessageList("Warnings")
    messages.setFixedHeight(min(52 * len(warnings), 170))
    for warning in warnings[:_MOST_WARNINGS]:
        messages.add(theme.severity_icon("warning"), warning)
    return messages
