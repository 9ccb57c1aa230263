"""The first page: games to start an army in, recent armies, and examples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from builder.formats.files import decode_text, read_bytes
from builder.gui import theme
from builder.gui.editor import commands as editor
from builder.gui.play import commands as play
from builder.gui.shell import Shell
from builder.gui.widgets import STRETCH, button, column, holding, label, named, row, tip
from builder.model.errors import SortieError
from builder.model.game import Game
from builder.model.values import plural
from builder.workflows import settings
from builder.workflows.library import Library

_GAMES_ACROSS = 3
_MOST_FACTIONS = 14


class StartPage(QScrollArea):
    army_wanted = Signal(str, str)
    """The ids of a game and a faction."""
    file_wanted = Signal(Path)
    command_wanted = Signal(object)

    def __init__(self, library: Library, open_dialog: Callable[[Shell], object]) -> None:
        super().__init__()
        self._library, self._open_dialog = library, open_dialog
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._first: QWidget = self
        self.reload()

    def focus_first(self) -> None:
        self._first.setFocus()

    def reload(self) -> None:
        self._first = self
        games = QGridLayout()
        games.setSpacing(14)
        for number, game in enumerate(sorted(self._library.games(), key=self._order)):
            games.addWidget(self._game_card(game), *divmod(number, _GAMES_ACROSS))
            games.setColumnStretch(number % _GAMES_ACROSS, 1)
        errors = [label(f"⚠ {error}", "error", wrap=True) for error in self._library.errors()]
        invitation = label("Choose a faction to start an army", "title")
        body = row(column(invitation, *errors, games, STRETCH, spacing=12), self._side(), spacing=22, margin=22)
        body.setStretch(0, 1)
        if old := self.takeWidget():  # a button on it may be what led here
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self.setWidget(holding(body))

    def _order(self, game: Game) -> tuple[bool, int]:
        return not self._library.is_shipped(game.id), len(game.factions)

    def _game_card(self, game: Game) -> QFrame:
        factions = [
            self._link(
                faction.name,
                partial(self.army_wanted.emit, game.id, faction.id),
                QIcon(theme.badge("emblems", faction.emblem, faction.colour, size)),
                size,
                f"New {game.name} army: {faction.name}",
            )
            for size in [52 if len(game.factions) <= 4 else 36 if len(game.factions) <= 8 else 24]
            for faction in list(game.factions.values())[:_MOST_FACTIONS]
        ]
        if len(game.factions) > _MOST_FACTIONS:
            any_faction = partial(self.army_wanted.emit, game.id, "")
            factions.append(self._link("Another faction", any_faction, theme.icon("add"), 24, f"New {game.name} army"))
        for each in factions:
            each.setFont(theme.display_font(12 + each.iconSize().width() // 7, True))
        if self._first is self:
            self._first = factions[0]
        units = plural(len(game.units) - len(game.write_ins), "unit")
        credits = label(game.credits, "muted", wrap=True)
        credits.setFont(theme.display_font(11))
        about = column(label(game.name, "title", wrap=True), label(game.blurb or units, "muted", wrap=True), spacing=2)
        return holding(column(about, column(*factions, spacing=0), STRETCH, credits, spacing=10, margin=14), "panel")

    def _side(self) -> QWidget:
        resume = play.game_in_progress()
        recent: list[QWidget] = [
            self._file_link(path, path.stem, "open") for path in settings.recent_files() if path.is_file()
        ][:6]
        examples = [
            self._file_link(path, f"{_title(path)} · {game.name}", "copy")
            for game in sorted(self._library.games(), key=self._order)
            for path in self._library.examples(game.id)
        ]
        side = holding(
            column(
                label("Sortie", "title"),
                button("Open an army…", partial(self.command_wanted.emit, self._open_dialog), "open", "primary"),
                button("Add a game from a spreadsheet…", partial(self.command_wanted.emit, editor.new_game_from_table)),
                *([self._resume_link(resume)] if resume else []),
                column(
                    label("Recent", "heading"),
                    *recent or [label("Armies that you save appear here.", "muted")],
                    spacing=1,
                ),
                column(label("Examples", "heading"), *examples, spacing=1),
                STRETCH,
                spacing=12,
            )
        )
        side.setFixedWidth(270)
        return side

    def _resume_link(self, description: str) -> QPushButton:
        resume = partial(self.command_wanted.emit, play.resume_game)
        return self._link(f"Resume {description}", resume, theme.icon("play"), 18, "Resume the game in progress")

    def _file_link(self, path: Path, text: str, icon: str) -> QPushButton:
        link = self._link(text, partial(self.file_wanted.emit, path), theme.icon(icon), 18, text)
        link.setToolTip(tip(str(path) if icon == "open" else text))
        return link

    @staticmethod
    def _link(text: str, clicked: Callable[[], object], icon: QIcon, size: int, name: str) -> QPushButton:
        link = named(button(f" {text}", clicked, role="flat"), name)
        link.setIcon(icon)
        link.setIconSize(QSize(size, size))
        link.setAutoDefault(True)  # so that Enter presses it
        link.setCursor(Qt.CursorShape.PointingHandCursor)
        link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return link


def _title(example: Path) -> str:
    try:
        return decode_text(read_bytes(example)).partition("\n")[0]
    except SortieError:
        return example.stem
