"""Chooses the opposing army: another that is open, an example, or a file."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from builder.gui.files.importing import pick_army
from builder.gui.kit import prompts
from builder.gui.kit.widgets import button, combo, row
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.card import Banner
from builder.model.engine import AnyEngine, FactionInfo
from builder.model.errors import SortieError
from builder.play.combat.mechanics import check_same_game, same_game
from builder.workflows.armies.opening import open_path
from builder.workflows.games.folders import example_lists


class Opponent(NamedTuple):
    title: str
    banner: Banner
    army: Callable[[], Army]
    path: Path | None = None

    @classmethod
    def of(cls, army: Army, source: str, path: Path | None = None) -> "Opponent":
        """An opponent whose army is at hand. `source` is a word on what it is."""
        return cls(f"{army.title} ({source})", army.banner, lambda: army, path)

    @classmethod
    def whole_faction(cls, engine: AnyEngine, faction: FactionInfo) -> "Opponent":
        """One of each unit. They are worked out only if it is chosen, since a large game has thousands."""
        banner = Banner(faction.name, faction.colour, faction.emblem)
        return cls(f"{faction.name} (every unit)", banner, cache(partial(engine.one_of_each, faction.id)))


class OpponentPicker(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell, last_resorts: list[Opponent], any_game: bool = False) -> None:
        """`last_resorts` follow the open armies and the examples."""
        super().__init__()
        self._shell, self._any_game, self._ours = shell, any_game, shell.document.army
        self._opponents: list[Opponent] = []
        self._box = combo("Opposing army")
        self._box.setPlaceholderText("Open an army to play against")
        of_our_game, of_other_games = [], []
        for document in shell.documents():
            army, path = document.army, document.place
            if document is shell.document or not army.cards:
                continue
            if same_game(army, self._ours):
                of_our_game.append(Opponent.of(army, "open", path))
            elif any_game:
                of_other_games.append(Opponent.of(army, army.game_name, path))
        examples = [Opponent.of(army, "example") for army in self._examples() if army.cards]
        for opponent in (*of_our_game, *examples, *last_resorts, *of_other_games):
            self._offer(opponent)
        self._box.setCurrentIndex(0)
        self._box.currentIndexChanged.connect(lambda: self.changed.emit())
        self.setLayout(row(self._box, button("From a file…", self._open_file, "open"), grow=0))

    @property
    def army(self) -> Army | None:
        """The chosen army, or None for a faction that has no units."""
        army = self._opponents[self._box.currentIndex()].army() if self._opponents else None
        return army if army and army.cards else None

    @property
    def path(self) -> Path | None:
        """The place of the chosen army in the records, if it has one."""
        return self._opponents[self._box.currentIndex()].path if self._opponents else None

    def _offer(self, opponent: Opponent) -> None:
        self._opponents.append(opponent)
        emblem = theme.badge_icon("emblems", opponent.banner.emblem, opponent.banner.colour)
        self._box.addItem(emblem, opponent.title)

    def _examples(self) -> list[Army]:
        library, armies = self._shell.library, []
        for path in example_lists(self._ours.game_id):
            with suppress(SortieError):
                armies.append(open_path(path, library).army)
        return [army for army in armies if army.title != self._ours.title]

    def _open_file(self) -> None:
        with prompts.reporting(self):
            if picked := pick_army(self, "Open the opposing army", self._shell.library):
                army, path = picked
                if not self._any_game:
                    check_same_game(self._ours, army)
                self._offer(Opponent.of(army, path.name, path))
                self._box.setCurrentIndex(len(self._opponents) - 1)
