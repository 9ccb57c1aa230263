"""My collection: how many of each unit the player can put on the table."""

from collections import Counter
from functools import lru_cache

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidgetItem

from builder.gui.choosing.collection_list import CollectionList
from builder.gui.jobs.worker import Worker
from builder.gui.kit import prompts
from builder.gui.kit.buttons import ENTER_KEYS
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.item_views import choice_list
from builder.gui.kit.widgets import button, column, combo, holding, label, row, search_field, select
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.collection import Collectable, counts_needed
from builder.model.engine import FactionInfo
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.workflows import collection
from builder.workflows.collectables import Range, games_to_collect, range_of

_HINT = (
    "Count what you can put on the table. The catalogue shows it, an army warns when it needs more, "
    "and stand-ins can be printed for the rest."
)


def edit_collection(shell: Shell) -> None:
    CollectionDialog(shell).run()


class CollectionDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        armies = [document.army for document in shell.documents()]
        games = games_to_collect(shell.library, armies)
        recorded = {game_id: collection.recorded(game_id) for game_id in games}
        super().__init__(shell.widget, "My collection")
        self._shell, self._armies, self._games, self._recorded = shell, armies, games, recorded
        self._counts = {game_id: Counter(counts) for game_id, counts in recorded.items()}
        self._ranges: dict[str, Range] = {}
        self.worker = Worker(self)

        self._game_box = combo("Game", {game.id: game.name for game in games.values()})
        self._factions = choice_list("Faction")
        self._factions.setIconSize(QSize(28, 28))
        self._factions.setFont(theme.display_font(16))
        self._factions.setSpacing(2)
        self._factions.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._search = search_field("Search units", "Search this faction")
        self._list = CollectionList()
        self._own_army = button("I own the open army", self._take_army, "check")
        self._cancel = button("Cancel", self.reject)
        self._lay_out()

        select(self._game_box, armies[0].game_id if armies else "")
        self._game_box.currentIndexChanged.connect(self._show_game)
        self._factions.currentRowChanged.connect(self._show_faction)
        self._search.textChanged.connect(self._show_units)
        self._search.installEventFilter(self)
        self._list.left.connect(self._leave_list)
        self._list.units.counted.connect(self._count_factions)
        self.worker.finished.connect(self._take_units)
        self.worker.failed.connect(self._show_failure)
        self.finished.connect(self.worker.cancel)
        self._show_game()

    def accept(self) -> None:
        with prompts.reporting(self):
            for game_id, counts in self._counts.items():
                if +counts != Counter(self._recorded[game_id]) and not self._record(game_id):
                    return
            self._shell.refresh()
            super().accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From the search, Tab, Down and Enter lead to the first unit found."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Down, Qt.Key.Key_Tab):
            if not self._list.focus_unit(0):
                self._leave_list(1)
            return True
        return False

    @property
    def _game_id(self) -> str:
        return str(self._game_box.currentData())

    @property
    def _range(self) -> Range:
        if self._game_id not in self._ranges:
            found = range_of(self._games[self._game_id], self._shell.library, self._armies)
            units = {faction: self._as_counted(each) for faction, each in found.units.items()}
            self._ranges[self._game_id] = found._replace(units=units)
        return self._ranges[self._game_id]

    @property
    def _faction(self) -> FactionInfo | None:
        position = self._factions.currentRow()
        return self._range.factions[position] if 0 <= position < len(self._range.factions) else None

    def _as_counted(self, units: list[Collectable]) -> list[Collectable]:
        return [unit.as_counted_in(self._recorded[self._game_id]) for unit in units]

    def _record(self, game_id: str) -> bool:
        """Stores a game's counts. False if the player cancels the question about those that another window changed."""
        ours = self._counts[game_id]
        while theirs := collection.record(game_id, ours, self._recorded[game_id]):
            names = {unit.key: unit.name for units in self._ranges[game_id].units.values() for unit in units}
            lines = [f"{names.get(unit, unit)}: {count} there, {ours[unit]} here" for unit, count in theirs.items()]
            question = "\n".join(["Another window has changed the same counts meanwhile.\n", *lines[:10]])
            use_ours = prompts.choose(self, question, {True: "Use these counts", False: "Keep the other window's"})
            if use_ours is None:
                return False
            if not use_ours:
                break
            self._recorded[game_id] |= theirs
        return True

    def _lay_out(self) -> None:
        side = holding(column(self._game_box, self._factions))
        side.setFixedWidth(250)
        buttons = footer(self._cancel, button("Save", self.accept), aside=self._own_army)
        title = column(label("My collection", "title"), label(_HINT, "muted", wrap=True), spacing=0)
        body = row(side, column(self._search, self._list), spacing=16)
        self.stack(title, body, buttons, grow=1)
        self.fit(920, 580)

    def _show_game(self) -> None:
        front = self._armies[0] if self._armies and self._armies[0].game_id == self._game_id else None
        self._own_army.setEnabled(bool(front and front.cards))
        self._factions.clear()
        for faction in self._range.factions:
            QListWidgetItem(theme.badge_icon("emblems", faction.emblem, faction.colour), "", self._factions)
        self._count_factions()
        names = [faction.name for faction in self._range.factions]
        self._factions.setCurrentRow(names.index(front.banner.name) if front and front.banner.name in names else 0)

    def _count_factions(self) -> None:
        counts = self._counts[self._game_id]
        for position, faction in enumerate(self._range.factions):
            held = sum(counts.get(unit.key, 0) for unit in self._range.units.get(faction.id, ())) if counts else 0
            self._factions.item(position).setText(f"{faction.name}  ·  {held}" if held else faction.name)

    def _show_faction(self) -> None:
        self.worker.cancel()
        faction, game_id, library = self._faction, self._game_id, self._shell.library
        if faction and faction.id not in self._range.units:
            self.worker.start(lambda _: library.engine(game_id).collectables(faction.id))
        self._show_units()

    def _take_units(self, units: list[Collectable]) -> None:
        assert self._faction
        self._range.units[self._faction.id] = self._as_counted(units)
        self._count_factions()
        self._show_units()

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, SortieError):
            raise error
        self._list.why_empty = prompts.sentence(error)
        self._list.viewport().update()

    def _show_units(self) -> None:
        faction = self._faction
        units = self._range.units.get(faction.id, []) if faction else []
        if faction and self.worker.busy:
            self._list.why_empty = f"Reading {faction.name}…"
        else:
            self._list.why_empty = "No unit matches." if units else "There are no units here."
        if words := [match_key(word) for word in self._search.text().split()]:
            units = [unit for unit in units if all(word in _searched(unit) for word in words)]
        self._list.units.show(units, self._counts[self._game_id], faction.colour if faction else "")

    def _leave_list(self, step: int) -> None:
        if step < 0:
            self._search.setFocus()
        elif self._own_army.isEnabled():
            self._own_army.setFocus()
        else:
            self._cancel.setFocus()

    def _take_army(self) -> None:
        units = (unit for each in self._range.units.values() for unit in each)
        self._counts[self._game_id] |= counts_needed(self._armies[0], units, self._recorded[self._game_id])
        self._count_factions()
        self._show_units()


@lru_cache(maxsize=8192)
def _searched(unit: Collectable) -> str:
    return match_key(f"{unit.name} {unit.about}")
