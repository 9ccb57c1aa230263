"""My collection: how many of each unit the player can put on the table."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem, QWidget

from builder.engines.native.game import ANY_FACTION, Faction, Game, Unit
from builder.gui.kit import prompts, theme
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import (
    STRETCH,
    button,
    column,
    combo,
    holding,
    label,
    named,
    replace_content,
    row,
    scrolling,
    select,
    spin,
)
from builder.gui.shell import Shell
from builder.model.values import MOST_ENTRIES
from builder.model.wording import count_of, plural_of
from builder.workflows import collection


class CollectionDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        games = {game.id: game for game in shell.library.native.games()}
        recorded = {game_id: collection.recorded(game_id) for game_id in games}
        super().__init__(shell.widget, "My collection")
        self._shell, self._games, self._recorded = shell, games, recorded
        self._counts = {game_id: Counter(counts) for game_id, counts in recorded.items()}
        self._army = next((document.army for document in shell.documents()), None)

        self._game_box = combo("Game", {game.id: game.name for game in games.values()})
        self._factions = named(QListWidget(), "Faction")
        self._factions.setIconSize(QSize(28, 28))
        self._factions.setFont(theme.display_font(16))
        self._factions.setSpacing(2)
        self._shelf = scrolling(QWidget())
        self._hint = label("", "muted", wrap=True)
        self._own_army = button("I own the open army", self._take_army, "check")
        self._save = button("Save", self.accept)
        side = holding(column(self._game_box, self._factions))
        side.setFixedWidth(250)
        buttons = footer(button("Cancel", self.reject), self._save, aside=self._own_army)
        title = column(label("My collection", "title"), self._hint, spacing=0)
        layout = column(title, row(side, self._shelf, spacing=16), buttons, spacing=14, margin=18)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.fit(920, 580)

        select(self._game_box, self._army.game_id if self._army else "")
        self._game_box.currentIndexChanged.connect(self._show_game)
        self._factions.currentRowChanged.connect(self._show_faction)
        self._show_game()

    def accept(self) -> None:
        with prompts.reporting(self):
            for game_id, counts in self._counts.items():
                if +counts != Counter(self._recorded[game_id]):
                    collection.record(game_id, counts)
            self._shell.refresh()
            super().accept()

    @property
    def _game(self) -> Game:
        return self._games[self._game_box.currentData()]

    def _groups(self) -> list[Faction]:
        game = self._game
        own = [Faction("Your own", ANY_FACTION, units=game.write_ins)] if game.write_ins else []
        return [*game.factions.values(), *own]

    def _show_game(self) -> None:
        game, groups = self._game, self._groups()
        self._hint.setText(
            f"Count the {plural_of(game.entry_noun)} that you can put on the table. The catalogue shows them, "
            "an army warns when it needs more, and stand-ins can be printed for the rest."
        )
        self._own_army.setEnabled(bool(self._army and self._army.cards and self._army.game_id == game.id))
        self._factions.clear()
        for group in groups:
            QListWidgetItem(theme.badge_icon("emblems", group.emblem, group.colour), "", self._factions)
        self._count_factions()
        in_front = self._army.banner.name if self._army else ""
        self._factions.setCurrentRow(next((n for n, group in enumerate(groups) if group.name == in_front), 0))

    def _count_factions(self) -> None:
        counts = self._counts[self._game.id]
        for number, group in enumerate(self._groups()):
            held = sum(counts[unit.id] for unit in group.units.values())
            self._factions.item(number).setText(f"{group.name}  ·  {held}" if held else group.name)

    def _show_faction(self) -> None:
        if not 0 <= self._factions.currentRow() < len(self._groups()):
            return
        group, grid = self._groups()[self._factions.currentRow()], QGridLayout()
        tiles = [self._tile(unit, group) for unit in group.units.values()]
        for number, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(number, 2))
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        replace_content(self._shelf, holding(column(grid, STRETCH)), self._factions)

    def _tile(self, unit: Unit, group: Faction) -> QFrame:
        counts, symbol = self._counts[self._game.id], label()
        symbol.setPixmap(theme.badge("symbols", unit.symbol, group.colour, 44))
        box = spin(f"{unit.name} owned", 0, MOST_ENTRIES, counts[unit.id])
        box.valueChanged.connect(partial(self._set, unit))
        box.setFont(theme.display_font(18, bold=True))
        box.setFixedWidth(72)
        about = count_of(unit.size, self._game.model_noun) + " each" if unit.size > 1 else unit.section
        names = column(label(unit.name, "heading", True), *[label(about, "muted", True)] * bool(about), spacing=0)
        layout = row(symbol, names, box, spacing=10, margin=10)
        layout.setStretch(1, 1)
        return holding(layout, "panel")

    def _set(self, unit: Unit, count: int) -> None:
        self._counts[self._game.id][unit.id] = count
        self._count_factions()

    def _take_army(self) -> None:
        assert self._army
        self._counts[self._game.id] |= Counter(card.unit_id for card in self._army.cards)
        self._count_factions()
        self._show_faction()
