"""The first page: games to start an army in, recent armies, and examples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QPushButton, QScrollArea, QWidget

from builder.gui.games.commands import new_game_from_spreadsheet
from builder.gui.kit import theme
from builder.gui.kit.buttons import FactionTile, Link
from builder.gui.kit.widgets import STRETCH, OneLine, button, column, holding, label, named, replace_content, row, tip
from builder.gui.shell import Shell
from builder.gui.table import commands as table_mode
from builder.model.engine import GameInfo
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import decode_text, read_bytes
from builder.workflows import settings
from builder.workflows.games.library import Library

_MOST_ACROSS = 6
_MOST_FACTIONS = 17
_NO_COLOUR = "#5d6877"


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
        self.reload()

    def reload(self) -> None:
        errors = [label(f"⚠ {error}", "error", wrap=True) for error in self._library.errors()]
        games = column(label("Choose a faction to start an army", "title"), *errors, spacing=10)
        for game in self._games():
            games.addWidget(self._game_panel(game), 100)
        games.addStretch(1)
        page = holding(row(games, self._side(), spacing=22, margin=18, grow=0))
        tiles = QButtonGroup(page, exclusive=False)  # the arrow keys move within a group as its buttons lie
        for tile in page.findChildren(FactionTile):
            tiles.addButton(tile)
        self.setFocusProxy(page.findChildren(QPushButton)[0])
        replace_content(self, page)

    def _games(self) -> list[GameInfo]:
        """The player's own come first, or a new one would be out of sight."""
        is_shipped = self._library.native.is_shipped
        return sorted(self._library.listed(), key=lambda game: (is_shipped(game.id), len(game.factions)))

    def _game_panel(self, game: GameInfo) -> QFrame:
        choices = [(each.id, each.name, each.emblem, each.colour) for each in game.factions]
        if len(choices) > _MOST_FACTIONS + 1:
            choices[_MOST_FACTIONS:] = [("", "Another faction", choices[0][2], _NO_COLOUR)]
        grid = QGridLayout()
        grid.setSpacing(0)
        across = min(max(len(choices), 3), _MOST_ACROSS)
        for number, (faction, name, emblem, colour) in enumerate(choices):
            tile = FactionTile(name, emblem, colour, partial(self.army_wanted.emit, game.id, faction))
            tile.setToolTip(tip(f"New {game.name} army: {name}"))
            grid.addWidget(named(tile, f"New {game.name} army: {name}"), *divmod(number, across))
        for place in range(across):
            grid.setColumnStretch(place, 1)
        title = label(game.name[:48], "title")
        blurb = OneLine(game.blurb or plural(game.unit_count, "{n} unit", "{n} units"), "muted")
        credits = label(game.credits, "muted", wrap=True)
        credits.setFont(theme.display_font(11))
        top = row(title, blurb, spacing=12, grow=1)
        top.setContentsMargins(4, 0, 0, 0)
        credits.setIndent(4)
        layout = column(top, grid, spacing=3, margin=10, grow=1)
        if game.credits:
            layout.addWidget(credits)
        return holding(layout, "panel")

    def _side(self) -> QWidget:
        resume = table_mode.game_in_progress()
        recent = [self._file_link(path, path.stem, "open") for path in settings.recent_files() if path.is_file()][:6]
        examples = [
            self._file_link(path, f"{_title(path)} · {game.name}", "copy")
            for game in self._games()
            for path in self._library.native.examples(game.id)
        ]
        side = holding(
            column(
                label("Sortie", "title"),
                button("Open an army…", partial(self.command_wanted.emit, self._open_dialog), "open", "primary"),
                button("Add a game from a spreadsheet…", partial(self.command_wanted.emit, new_game_from_spreadsheet)),
                *([self._resume_link(resume)] if resume else []),
                column(
                    label("Recent", "heading"),
                    *recent,
                    *([] if recent else [label("Armies that you save appear here.", "muted")]),
                    spacing=1,
                ),
                column(label("Examples", "heading"), *examples, spacing=1),
                STRETCH,
                spacing=12,
            )
        )
        side.setFixedWidth(270)
        return side

    def _resume_link(self, description: str) -> Link:
        link = Link(f"Resume {description}", partial(self.command_wanted.emit, table_mode.resume_game), "play")
        link.setToolTip(tip(description))
        return named(link, "Resume the game in progress")

    def _file_link(self, path: Path, text: str, icon: str) -> Link:
        link = Link(text, partial(self.file_wanted.emit, path), icon)
        link.setToolTip(tip(str(path) if icon == "open" else text))
        return link


def _title(example: Path) -> str:
    try:
        return decode_text(read_bytes(example)).partition("\n")[0]
    except SortieError:
        return example.stem
