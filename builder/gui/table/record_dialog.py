"""The games that have been played, each with its log."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.fields import text_view
from builder.gui.kit.item_views import RowPainter, explain_emptiness
from builder.gui.kit.widgets import OneLine, button, column, combo, row
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, RIGHT, slab, write
from builder.gui.shell import Shell
from builder.gui.table.log import save_log
from builder.model.colours import text_on
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.workflows.table import records
from builder.workflows.table.records import FinishedGame, Outcome


def show_games_played(shell: Shell) -> None:
    RecordDialog(shell).run()


class RecordDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        self._records = records.read()
        super().__init__(shell.widget, "Games played")
        self._shell, self._documents = shell, shell.documents()
        self._whose = combo("Whose games")
        self._whose.addItems([*(document.army.title for document in self._documents), "All armies"])
        self._whose.setFixedWidth(280)
        self._summary = OneLine(role="muted")
        self._games = _GameList()
        self._log = text_view("Log")
        self._log.setFont(theme.display_font(15))
        self._save = button("Save the log…", self._save_log, "save")
        self._delete = button("Delete this game…", self._delete_game, "remove")
        top = row(column(OneLine("Games played", "title"), self._summary, spacing=0), self._whose, grow=0)
        buttons = footer(self._save, button("Close", self.reject), aside=self._delete)
        self.stack(top, row(self._games, self._log, spacing=14), buttons, grow=1)
        self.fit(980, 580)

        self._whose.currentIndexChanged.connect(self._show_games)
        self._games.currentRowChanged.connect(self._show_log)
        self._show_games()
        self._games.setFocus()

    @property
    def _game(self) -> FinishedGame | None:
        return self._games.played[self._games.currentRow()][0] if self._games.currentRow() >= 0 else None

    def _show_games(self) -> None:
        if self._whose.currentIndex() < len(self._documents):
            document = self._documents[self._whose.currentIndex()]
            army = (document.place, document.army.game_id, document.army.title)
            played, summary = self._records.played_by(*army), self._records.of(*army).text
        else:  # each game is told from its winner's side
            played = [(game, game.winner or 0) for game in self._records.games]
            summary = plural(len(played), "{n} game", "{n} games")
        self._summary.setText(summary if played else "No games yet")
        self._games.show_games(played[::-1])
        self._show_log()

    def _show_log(self) -> None:
        game, log = self._game, ""
        self._log.setPlaceholderText("")
        try:
            log = records.log_of(game) if game else ""
        except SortieError as error:
            self._log.setPlaceholderText(prompts.sentence(error))
        self._log.setPlainText(log)
        self._save.setEnabled(bool(log))
        self._delete.setEnabled(game is not None)

    def _save_log(self) -> None:
        assert self._game
        save_log(self, " against ".join(side.title for side in self._game.sides), self._log.toPlainText())

    def _delete_game(self) -> None:
        assert self._game
        if prompts.confirm(self, "Delete this game from both armies' records, and its log, for good?", "Delete"):
            with prompts.reporting(self):
                records.forget(self._game.began)
                self._records = records.read()
                self._show_games()
                self._shell.refresh()


class _GameList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.played: list[tuple[FinishedGame, int]] = []
        self.setAccessibleName("Games")
        self.setFixedWidth(420)
        self.setUniformItemSizes(True)
        RowPainter(self, self._paint_game, lambda _: QSize(0, 60))

    def show_games(self, played: list[tuple[FinishedGame, int]]) -> None:
        self.setCurrentRow(-1)
        self.clear()
        self.played = played
        self.addItems([", ".join((game.outcome(side).value, *_words(game, side))) for game, side in played])
        self.setCurrentRow(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            explain_emptiness(self, "Play in table mode, and End game puts the result here.")

    def _paint_game(self, painter: QPainter, cell: QRectF, row: int, selected: bool) -> None:
        (game, side), colours = self.played[row], theme.colours()
        outcome, words = game.outcome(side), _words(game, side)
        box = cell.adjusted(4, 4, -4, 0)
        fill = {Outcome.WIN: colours.good, Outcome.DRAW: colours.muted, Outcome.LOSS: colours.error}[outcome]
        if selected:
            slab(painter, box, colours.selection, 8, colours.accent, 2)
        pill = QRectF(box.left() + 10, box.center().y() - 13, 58, 26)
        slab(painter, pill, fill, 7)
        write(painter, pill, outcome.value, 15, text_on(fill), True, CENTRE)
        line = box.adjusted(80, 0, -12, 0)
        line.setRight(line.right() - write(painter, line, words.score, 22, colours.text, True, RIGHT) - 10)
        write(painter, line.translated(0, -10), words.armies, 16, colours.text, True, smallest=0.9)
        write(painter, line.translated(0, 11), words.when, 14, colours.muted)


class _Words(NamedTuple):
    armies: str
    score: str
    when: str


def _words(game: FinishedGame, side: int) -> _Words:
    ours, theirs = game.sides[side], game.sides[1 - side]
    score = f"{ours.victory_points}–{theirs.victory_points}" if ours.victory_points or theirs.victory_points else ""
    when = plural(game.rounds, "{date} · {n} round", "{date} · {n} rounds", date=game.began[:10])
    return _Words(f"{ours.title} against {theirs.title}", score, when)
