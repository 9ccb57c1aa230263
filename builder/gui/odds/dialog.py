"""Odds: the army in front against another."""

from dataclasses import replace

from PySide6.QtWidgets import QAbstractItemView, QSpinBox, QTabWidget, QWidget

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import OneLine, button, column, holding, label, named, row
from builder.gui.odds.grid_view import CountsView, GridView
from builder.gui.odds.odds_view import OddsView
from builder.gui.odds.opponents import Opponent, OpponentPicker
from builder.gui.printing.printer import print_pdf
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.play.combat.mechanics import mechanic_of
from builder.printing.sheets.matchup import matchup_pdf
from builder.storage.files import write_bytes
from builder.workflows.printing import stored_options


def show_odds(shell: Shell) -> None:
    OddsDialog(shell).run()


class OddsDialog(Dialog):
    enter_stays_in = (QAbstractItemView, QSpinBox)

    def __init__(self, shell: Shell) -> None:
        army, engine = shell.document.army, shell.document.engine
        mechanic = mechanic_of(army.procedure)
        factions = [Opponent.whole_faction(engine, faction) for faction in engine.about.factions]
        # An army that is still empty is stood in for by its faction, which is when odds help most.
        ours = army if army.cards else next((each.army() for each in factions if each.banner == army.banner), army)
        if not ours.cards:
            raise SortieError(f"{army.title} has no {plural_of(army.entry_noun)} yet")
        super().__init__(shell.widget, "Odds")
        self._shell, self._ours, self._swapped = shell, ours, False
        self._opponent = OpponentPicker(shell, [*factions, Opponent.of(ours, "itself")])
        self._opponent.setFixedWidth(430)
        self._opponent.changed.connect(self._show)
        self._title = OneLine(role="title")
        self._views: list[OddsView | GridView | CountsView] = []
        close = button("Close", self.reject)
        if mechanic.has_odds:
            self._odds, self._grid = OddsView(mechanic, army.model_noun), GridView(mechanic)
            self._views += [self._odds, self._grid]
            body: QWidget = self._tabbed()
            swap, save = button("Swap sides", self._swap, "revert"), button("Save grid as PDF…", self._save, "save")
            buttons = footer(button("Print grid…", self._print, "print"), save, close, aside=swap)
        else:
            body = CountsView(mechanic)
            self._views.append(body)
            buttons = footer(close)
        top = row(self._title, label("Against", "muted"), self._opponent, grow=0)
        self.stack(top, body, buttons, grow=1)
        self.fit(1140, 660)
        self._show()

    def _tabbed(self) -> QTabWidget:
        self._tabs = named(QTabWidget(), "View")
        named(self._tabs.tabBar(), "View")
        for view, name in ((self._odds, "One attack"), (self._grid, "Matchup grid")):
            layout = column(view)
            layout.setContentsMargins(0, 10, 0, 0)
            self._tabs.addTab(holding(layout), name)
        self._grid.cell_chosen.connect(self._open_cell)
        return self._tabs

    def _open_cell(self, attacker: int, target: int) -> None:
        self._odds.choose(attacker, target)
        self._tabs.setCurrentIndex(0)

    def _swap(self) -> None:
        self._swapped = not self._swapped
        self._show()

    def _show(self) -> None:
        theirs = self._opponent.army or self._ours
        attacking, defending = (theirs, self._ours) if self._swapped else (self._ours, theirs)
        self._title.setText(f"{attacking.title} attacking {defending.title}")
        for view in self._views:
            view.set_armies(attacking, defending)

    def _save(self) -> None:
        with prompts.reporting(self):
            grids = self._grid.both_ways()
            if path := prompts.file_to_save(self, "Save the matchup grid", grids[0].title, ".pdf", "PDF"):
                write_bytes(path, matchup_pdf(grids, stored_options()).data)
                self._shell.say(f"Saved {path}.")

    def _print(self) -> None:
        """Prints on the paper that the player last printed on."""
        with prompts.reporting(self):
            grids, options = self._grid.both_ways(), stored_options()
            print_pdf(self, matchup_pdf(grids, options).data, replace(options, backs="none"), grids[0].title)
