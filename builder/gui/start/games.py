"""The games on the start page, each with a tile for every faction."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QScrollArea

from builder.gui.kit.buttons import FactionTile
from builder.gui.kit.widgets import OneLine, button, column, holding, label, named, replace_content, row, tip
from builder.gui.look import theme
from builder.model.values import match_key
from builder.workflows.games.overview import ListedFaction, ListedGame, Overview

_FEW_FACTIONS = 12
"""A game with more is folded to one row, unless it leads the page."""
_FEW_FOUND = 48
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
        self._latest: list[tuple[str, str]] = []
        self._unfolded: dict[str, bool] = {}

    def show_games(self, overview: Overview, most_across: int, latest: list[tuple[str, str]]) -> None:
        """Lists the games.

        `latest` has the ids of the games and factions that were last used, which lead a crowded page.
        """
        latest = latest if is_crowded(overview) else []
        overview = overview._replace(games=_in_order(overview, latest))
        if (overview, most_across, latest) != (self._overview, self._most_across, self._latest):
            self._overview, self._most_across, self._latest = overview, most_across, latest
            self._build()
            self.verticalScrollBar().setValue(0)

    def search(self, query: str) -> None:
        if query.strip() != self._query:
            self._query = query.strip()
            self._build()

    def _build(self) -> None:
        self.tiles = []
        errors = [label(f"⚠ {error}", "error", wrap=True) for error in self._overview.errors[:_MOST_ERRORS]]
        layout = column(*errors, spacing=10)
        found = [(game, factions) for game in self._overview.games if (factions := _matching(game, self._query))]
        few_found = sum(len(factions) for _, factions in found) <= _FEW_FOUND
        for game, factions in found:
            unfolded = self._unfolded.get(game.id, True if self._query and few_found else None)
            layout.addWidget(self._panel(game, factions, unfolded), 0 if is_crowded(self._overview) else 100)
        if not found:
            layout.addWidget(label("No game or faction matches.", "muted"))
        layout.addStretch(1)
        page = holding(layout)
        group = QButtonGroup(page, exclusive=False)  # the arrow keys move within a group as its buttons lie
        for tile in self.tiles:
            group.addButton(tile)
        scrolled = self.verticalScrollBar().value()
        replace_content(self, page, after=self)
        self.verticalScrollBar().setValue(scrolled)

    def _shown(self, game_id: str, factions: list[ListedFaction], unfolded: bool | None) -> list[ListedFaction]:
        """The factions that are in view.

        Until the player folds or unfolds it, the game that leads the page shows its main factions.
        """
        if unfolded:
            return sorted(factions, key=_by_name)[:_MOST_FACTIONS]
        latest = [faction_id for game, faction_id in self._latest if game == game_id]
        names = {faction.name for faction in factions}
        main = [each for each in factions if each.id in latest or each.name.rpartition(" - ")[0] not in names]
        leads_the_page = not self.tiles
        if unfolded is None and leads_the_page:
            return sorted(main, key=_by_name)[:_MOST_FACTIONS]
        return sorted(main, key=lambda each: _rank(each.id, latest))[: self._most_across]

    def _panel(self, game: ListedGame, factions: list[ListedFaction], unfolded: bool | None) -> QFrame:
        top = row(label(game.name[:48], "title"), OneLine(game.blurb, "muted"), spacing=12, grow=1)
        top.setContentsMargins(4, 0, 0, 0)
        across = self._most_across if is_crowded(self._overview) else _across(len(factions), self._most_across)
        if len(factions) > _FEW_FACTIONS:
            factions, every = self._shown(game.id, factions, unfolded), len(factions)
            has_more = not unfolded and len(factions) < every
            words, icon = (f"Show all {every}", "down") if has_more else ("Show fewer", "up")
            fold = button(words, partial(self._fold, game.id, has_more), icon, "flat")
            top.addWidget(named(fold, f"Factions of {game.name}"))
            fold.setAccessibleDescription(words)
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


def _in_order(overview: Overview, latest: list[tuple[str, str]]) -> list[ListedGame]:
    """Added games come first, or a new one would be out of sight. A crowd of them does not bury the shipped ones."""
    games = sorted(overview.games, key=lambda game: (game.shipped, len(game.factions) if game.shipped else 0))
    if is_crowded(overview):
        used = [game_id for game_id, _ in latest]
        games.sort(key=lambda game: (_rank(game.id, used), game.shelf))
    return games


def _rank(wanted: str, latest: list[str]) -> int:
    """What has never been used comes last."""
    return latest.index(wanted) if wanted in latest else len(latest)


def _across(count: int, most: int) -> int:
    """Rows as even as they can be."""
    rows = ceil(count / most)
    return max(ceil(count / rows), 3)


def _by_name(faction: ListedFaction) -> str:
    return faction.name.casefold()


def _matching(game: ListedGame, query: str) -> list[ListedFaction]:
    if not query:
        return game.factions
    words = [word for word in map(match_key, query.split()) if word not in match_key(game.name)]
    return [faction for faction in game.factions if all(word in match_key(faction.name) for word in words)]
