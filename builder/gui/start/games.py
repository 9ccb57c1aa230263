"""The games on the start page, each with a tile for every faction."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QScrollArea

from builder.gui.kit import theme
from builder.gui.kit.buttons import FactionTile
from builder.gui.kit.widgets import OneLine, button, column, holding, label, named, replace_content, row, tip
from builder.model.values import match_key
from builder.workflows.games.overview import ListedFaction, ListedGame, Overview

_FEW_FACTIONS = 12
"""A game with more is folded to one row, unless it leads the page."""
_MOST_FACTIONS = 120
_MOST_ERRORS = 5


class GamePanels(QScrollArea):
    army_wanted = Signal(str, str)
    """The ids of a game and a faction."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tiles: list[FactionTile] = []
        self._overview, self._most_across, self._query = Overview([], []), 0, ""
        self._unfolded: dict[str, bool] = {}

    def show_games(self, overview: Overview, most_across: int) -> None:
        if (overview, most_across) != (self._overview, self._most_across):
            self._overview, self._most_across = overview, most_across
            self._build()

    def search(self, query: str) -> None:
        self._query = query.strip()
        self._build()

    def _build(self) -> None:
        self.tiles = []
        errors = [label(f"⚠ {error}", "error", wrap=True) for error in self._overview.errors[:_MOST_ERRORS]]
        layout = column(*errors, spacing=10)
        for game in self._overview.games:
            if factions := _matching(game, self._query):
                layout.addWidget(self._panel(game, factions), 100)
        if not self.tiles:
            layout.addWidget(label("No game or faction matches.", "muted"))
        layout.addStretch(1)
        page = holding(layout)
        group = QButtonGroup(page, exclusive=False)  # the arrow keys move within a group as its buttons lie
        for tile in self.tiles:
            group.addButton(tile)
        scrolled = self.verticalScrollBar().value()
        replace_content(self, page, after=self)
        self.verticalScrollBar().setValue(scrolled)

    def _panel(self, game: ListedGame, factions: list[ListedFaction]) -> QFrame:
        top = row(label(game.name[:48], "title"), OneLine(game.blurb, "muted"), spacing=12, grow=1)
        top.setContentsMargins(4, 0, 0, 0)
        across = _across(len(factions), self._most_across)
        if len(factions) > _FEW_FACTIONS:
            unfolded = self._unfolded.get(game.id, bool(self._query) or not self.tiles)
            words, icon = ("Show fewer", "up") if unfolded else (f"All {len(factions)} factions", "down")
            fold = button(words, partial(self._fold, game.id, not unfolded), icon, "flat")
            top.addWidget(named(fold, f"Factions of {game.name}"))
            fold.setAccessibleDescription(words)
            factions = sorted(factions, key=_by_name)[:_MOST_FACTIONS] if unfolded else factions[:across]
        grid = QGridLayout()
        grid.setSpacing(0)
        for number, faction in enumerate(factions):
            grid.addWidget(self._tile(game, faction), *divmod(number, across))
        for place in range(across):
            grid.setColumnStretch(place, 1)
        layout = column(top, grid, spacing=3, margin=10, grow=1)
        if game.credits:
            credits = label(game.credits, "muted", wrap=True)
            credits.setFont(theme.display_font(11))
            credits.setIndent(4)
            layout.addWidget(credits)
        panel = holding(layout, "panel")
        panel.setMaximumHeight(100 + 104 * grid.rowCount())
        return panel

    def _tile(self, game: ListedGame, faction: ListedFaction) -> FactionTile:
        start = partial(self.army_wanted.emit, game.id, faction.id)
        tile = FactionTile(faction.name, faction.emblem, faction.colour, start)
        tile.setToolTip(tip(f"New {game.name} army: {faction.name}"))
        self.tiles.append(tile)
        return named(tile, f"New {game.name} army: {faction.name}")

    def _fold(self, game_id: str, unfolded: bool) -> None:
        self._unfolded[game_id] = unfolded
        self._build()


def is_crowded(overview: Overview) -> bool:
    """Whether there is so much that the page needs a search, and the games last used should lead it."""
    return len(overview.games) > 5 or any(len(game.factions) > _FEW_FACTIONS for game in overview.games)


def arranged(overview: Overview, latest: list[tuple[str, str]]) -> Overview:
    """The player's own games come first, or a new one would be out of sight. `latest` has ids of games and factions."""
    games = sorted(overview.games, key=lambda game: (game.shipped, len(game.factions)))
    if is_crowded(overview):
        for game_id, faction_id in reversed(latest):
            games.sort(key=lambda game: game.id != game_id)
            if games and games[0].id == game_id and len(games[0].factions) > _FEW_FACTIONS:
                games[0] = games[0]._replace(factions=sorted(games[0].factions, key=lambda each: each.id != faction_id))
    return overview._replace(games=games)


def _across(count: int, most: int) -> int:
    """Rows as even as they can be."""
    if count > _FEW_FACTIONS:
        return most
    rows = -(-count // most)
    return max(-(-count // rows), 3)


def _by_name(faction: ListedFaction) -> str:
    return faction.name.casefold()


def _matching(game: ListedGame, query: str) -> list[ListedFaction]:
    if not query:
        return game.factions
    words = [word for word in map(match_key, query.split()) if word not in match_key(game.name)]
    return [faction for faction in game.factions if all(word in match_key(faction.name) for word in words)]
