"""The first page: factions to start an army with, and beside them the player's armies, or examples until then."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from builder.gui import features
from builder.gui.kit.buttons import Link
from builder.gui.kit.widgets import (
    STRETCH,
    TYPING_PAUSE_MS,
    OneLine,
    button,
    column,
    holding,
    label,
    menu_button,
    named,
    row,
    scrolling,
    search_field,
    start_typing,
    tip,
)
from builder.gui.shell import Shell
from builder.gui.start.games import GamePanels, is_crowded
from builder.workflows import settings
from builder.workflows.games.folders import has_battlescribe_games_to_offer
from builder.workflows.games.overview import Overview, overview
from builder.workflows.table import battles

if TYPE_CHECKING:
    from builder.gui.my_armies.panel import ArmiesPanel

_WAYS_TO_ADD = {
    "From BattleScribe or New Recruit data…": features.add_battlescribe_game,
    "From a spreadsheet…": features.new_game_from_spreadsheet,
    "From another player's file…": features.install_file,
}


class _Extras(NamedTuple):
    examples: dict[str, str]
    game_in_progress: str
    battlescribe_found: bool


class StartPage(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.armies: ArmiesPanel | None = None
        self.search = search_field("Find a game or faction", "Find a game or faction")
        self.search.setFixedWidth(210)
        self.games = GamePanels()
        self._side: QWidget = QWidget()
        self._side_shows: object = None
        top = row(OneLine("Choose a faction to start an army", "title"), self.search, grow=0)
        self._layout = row(column(top, self.games, spacing=10), self._side, spacing=20, margin=18)
        self._layout.setContentsMargins(18, 14, 18, 2)
        self._layout.setStretch(0, 5)
        self.setLayout(self._layout)
        self.games.army_wanted.connect(lambda game, faction: shell.run(features.new_army, game, faction))
        pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        pause.timeout.connect(self._search)
        self.search.textChanged.connect(lambda: pause.start())
        self.search.returnPressed.connect(self._search)
        self.search.returnPressed.connect(self.take_focus)
        shell.my_armies.changed.connect(self._follow_armies)
        self._fill(list_armies=False)  # the window appears first, and the list follows its first paint

    def reload(self) -> None:
        self._fill(list_armies=True)

    def _fill(self, list_armies: bool) -> None:
        """Lays out the page. Once My armies is on the page it stays, so that deleting the last army can be undone."""
        shown = overview(self._shell.library)
        has_armies = bool(self.armies or self._shell.my_armies.by_path)
        if has_armies and list_armies and not self.armies:
            from builder.gui.my_armies.panel import ArmiesPanel

            self.armies = ArmiesPanel(self._shell)
        self.search.setVisible(is_crowded(shown))
        if not is_crowded(shown):
            self.search.clear()
        self.games.show_games(shown, 4 if has_armies or is_crowded(shown) else 6, settings.latest_factions())
        extras = _Extras(_examples(shown), battles.description(), has_battlescribe_games_to_offer())
        if self._side_shows != (has_armies, self.armies, extras):
            self._side_shows = (has_armies, self.armies, extras)
            self._set_side(self._with_armies(extras) if has_armies else self._welcome(extras))
        self._layout.setStretch(1, 3 if has_armies else 0)
        if self.isVisible():
            self._shell.my_armies.look_again()

    def take_focus(self) -> None:
        first = self.games.tiles[0] if self.games.tiles else self.search
        first.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._shell.my_armies.look_again()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self._shell.my_armies.look_again()  # files may have changed in another program, or a game may have ended
        elif event.type() == QEvent.Type.Paint and not self.armies and self._shell.my_armies.by_path:
            QTimer.singleShot(0, self, self._follow_armies)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._shell.run(features.paste_army)
        elif not event.matches(QKeySequence.StandardKey.Find):
            super().keyPressEvent(event)
        elif self.armies and not (self.armies.search.hasFocus() and self.search.isVisible()):
            start_typing(self.armies.search)
        elif self.search.isVisible():
            self.search.setFocus()

    def _search(self) -> None:
        self.games.search(self.search.text())

    def _follow_armies(self) -> None:
        if not self.armies and self.isVisible():
            self.reload()

    def _set_side(self, side: QWidget) -> None:
        self._layout.replaceWidget(self._side, side)
        self._side.hide()
        self._side.deleteLater()
        self._side = side

    def _welcome(self, extras: _Extras) -> QWidget:
        links = [self._link(title, command, "copy") for title, command in _opening(extras.examples).items()]
        armies = column(label("My armies", "heading"), label("Armies that you save appear here.", "muted"), spacing=1)
        parts = column(
            label("Sortie", "title"),
            button("Open an army…", partial(self._shell.run, features.open_dialog), "open", "primary"),
            self._menu_button("Add a game", _WAYS_TO_ADD),
            column(*self._offers(extras), self._check_link(), spacing=1),
            armies,
            column(label("Examples", "heading"), *links, spacing=1),
            STRETCH,
            spacing=12,
        )
        side = scrolling(holding(parts))
        side.setFixedWidth(270)
        return side

    def _with_armies(self, extras: _Extras) -> QWidget:
        examples = self._menu_button("Examples", _opening(extras.examples))
        foot = row(self._check_link(), examples, self._menu_button("Add a game", _WAYS_TO_ADD), grow=0)
        armies = self.armies or holding(column(), "panel")
        side = holding(column(label("My armies", "title"), armies, *self._offers(extras), foot, spacing=10, grow=1))
        side.setMinimumWidth(440)
        side.setMaximumWidth(660)
        return side

    def _menu_button(self, text: str, choices: Mapping[str, Callable[[Shell], object]]) -> QPushButton:
        return menu_button(text, {words: partial(self._shell.run, command) for words, command in choices.items()})

    def _check_link(self) -> Link:
        return self._link("Check a list…", features.check_list, "check")

    def _offers(self, extras: _Extras) -> list[Link]:
        links = []
        if extras.game_in_progress:
            resume = self._link(f"Resume {extras.game_in_progress}", features.resume, "play")
            links.append(named(resume, "Resume the game in progress"))
        if extras.battlescribe_found:
            links.append(self._link("Add your BattleScribe games…", features.add_battlescribe_game, "add"))
        return links

    def _link(self, text: str, command: Callable[[Shell], object], icon: str) -> Link:
        link = Link(text, partial(self._shell.run, command), icon)
        link.setToolTip(tip(text))
        return link


def _examples(shown: Overview) -> dict[str, str]:
    """The examples' titles, by path."""
    by_size = sorted(shown.games, key=lambda game: len(game.factions))
    return {path: f"{title} · {game.name}" for game in by_size for path, title in game.examples.items()}


def _opening(examples: dict[str, str]) -> dict[str, Callable[[Shell], object]]:
    return {title: partial(features.open_files, paths=[Path(path)]) for path, title in examples.items()}
