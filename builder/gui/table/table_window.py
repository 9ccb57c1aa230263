"""Table mode: both armies side by side, large enough to read from across the table."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.gui.kit.widgets import button, column, label, on_keys, row, size_or_maximise
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.gui.table import keeping, roll_dialogs
from builder.gui.table.end_dialog import EndDialog
from builder.gui.table.log import Log, save_log_of
from builder.gui.table.piece_actions import Key, PieceActions, give_keys
from builder.gui.table.score_bar import KEYS
from builder.gui.table.side_panel import SidePanel
from builder.gui.table.turn_bar import TurnBar
from builder.model.errors import SortieError
from builder.play.table import moves, scores, status
from builder.play.table.battle import Battle, Step, Tally
from builder.workflows.table import battles, results

_FULL_SCREEN = Qt.WindowState.WindowFullScreen
_USUAL_SIZE = QSize(1280, 720)
_SIDE_KEYS = ("Left", "Right")


def resume(shell: Shell) -> None:
    slot = battles.Slot()
    _bring_up(_open_table(shell.widget) or TableWindow(shell, slot.load(), slot))


def begin(shell: Shell, battle: Battle) -> None:
    if (earlier := _open_table(shell.widget)) and not earlier.close():
        return
    slot = battles.Slot()
    battles.put_away()
    window = TableWindow(shell, battle, slot)
    window.carry_on(battle)
    _bring_up(window)


def _open_table(parent: QWidget) -> "TableWindow | None":
    return next((window for window in parent.findChildren(TableWindow) if window.isVisible()), None)


def _bring_up(window: QWidget) -> None:
    window.show()
    window.raise_()
    window.activateWindow()


class TableWindow(QWidget):
    def __init__(self, shell: Shell, battle: Battle, slot: battles.Slot) -> None:
        super().__init__(shell.widget, Qt.WindowType.Window)
        self._shell, self._slot = shell, slot
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Table mode")
        self.battle, self._side = battle, battle.turn
        self._turn, self._log = TurnBar(), Log()
        self._panels = [SidePanel(battle, side) for side in (0, 1)]
        self._actions = PieceActions(battle, self._panels[self._side].pieces.piece)
        self._unsaved = label("", "error", wrap=True)
        self._undo = button("Undo", lambda: self.carry_on(moves.undo(self.battle)), "undo")
        self._redo = button("Redo", lambda: self.carry_on(moves.redo(self.battle)), "redo")
        self._full_screen = button("Full screen", self._toggle_full_screen)
        self._end_game = button("End game", self._ask_to_end)
        self._end_turn = button("End turn", self._next_turn, "right", "primary")
        self._top_keys = (self._undo, self._redo, self._full_screen, self._end_game, self._end_turn)
        self._save_log = button(
            "Save the log…", lambda: save_log_of(self, self.battle, status.result(self.battle)), "save"
        )

        table = row(*self._panels, column(self._log, self._save_log, spacing=6), spacing=12)
        for place, share in enumerate((2, 2, 1)):
            table.setStretch(place, share)
        top = row(self._turn, *self._top_keys)
        self.setLayout(column(top, self._unsaved, table, self._actions, spacing=10, margin=12, grow=2))
        self._unsaved.hide()
        self._connect()
        size_or_maximise(self, shell.widget.size().expandedTo(_USUAL_SIZE))
        self._show()
        self._panels[self._side].pieces.setFocus()

    def carry_on(self, battle: Battle) -> None:
        """Shows the game as it now stands, and saves it. A failure to save never stops play."""
        earlier, self.battle = self.battle, battle
        try:
            if not keeping.keep(self, self._slot, battle):
                self._leave()
                resume(self._shell)
                return
            results.follow(earlier, battle)
        except SortieError as error:
            self._unsaved.setText(f"This game is not being saved. {error}")
        else:
            self._unsaved.clear()
        self._unsaved.setVisible(bool(self._unsaved.text()))
        self._show()
        if battle.turn != earlier.turn:
            self._go_to(battle.turn)

    def closeEvent(self, event: QCloseEvent) -> None:
        question = "This game could not be saved. If you close it, what was played since then is lost."
        if self._unsaved.text() and not prompts.confirm(self, question, "Close anyway"):
            event.ignore()
            return
        self._shell.refresh()  # the start page offers the game in progress

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixels = max(min(self.width() // 78, self.height() // 42), 13)
        self._turn.setFixedHeight(pixels * 3)
        self._log.setFont(theme.display_font(pixels))
        self._actions.set_type_size(pixels)
        for panel in self._panels:
            panel.scores.set_type_size(pixels)
        for key in (*self._top_keys, self._save_log):
            key.setFont(theme.display_font(pixels, bold=True))
            key.setMinimumHeight(int(pixels * 2.4))

    def _connect(self) -> None:
        self._actions.stepped.connect(self._take)
        for side, panel in enumerate(self._panels):
            pieces, keys = panel.pieces, self._actions.keys
            pieces.taken_up.connect(partial(self._select, side))
            pieces.currentRowChanged.connect(lambda: self._select(self._side))
            pieces.lose_clicked.connect(keys[Key.LOSE].click)
            pieces.restore_clicked.connect(keys[Key.RESTORE].click)
            pieces.acted_toggled.connect(keys[Key.ACTED].click)
            on_keys(self, partial(self._go_to, side), _SIDE_KEYS[side])
            panel.scores.scored.connect(partial(self._score, side))
            panel.scores.renamed.connect(self._name_counter)
            panel.scores.typed.connect(partial(self._go_to, side))
        for tally, letter in KEYS.items():
            on_keys(self, partial(self._add_to, tally, 1), letter)
            on_keys(self, partial(self._add_to, tally, -1), f"Shift+{letter}")
        give_keys(self._undo, "Ctrl+Z")
        give_keys(self._redo, "Ctrl+Shift+Z", "Ctrl+Y")
        give_keys(self._full_screen, "F11")
        give_keys(self._end_turn, "N")
        give_keys(self._end_game)
        give_keys(self._save_log)
        on_keys(self, self.close, "Ctrl+W")
        on_keys(self, lambda: self.setWindowState(self.windowState() & ~_FULL_SCREEN), "Esc")

    def _show(self) -> None:
        self._turn.show_battle(self.battle)
        self._log.show_battle(self.battle)
        for panel in self._panels:
            panel.show_battle(self.battle)
        self._undo.setEnabled(bool(self.battle.steps))
        self._redo.setEnabled(bool(self.battle.undone))
        self._end_turn.setEnabled(not status.result(self.battle))
        self._select(self._side)

    def _go_to(self, side: int) -> None:
        self._panels[side].pieces.setFocus()
        self._select(side)

    def _select(self, side: int) -> None:
        self._side = side
        for number, panel in enumerate(self._panels):
            panel.pieces.in_charge = number == side
            panel.pieces.viewport().update()
        self._actions.show_piece(self.battle, self._panels[side].pieces.piece, self._panels[1 - side].pieces.piece)

    def _take(self, step: Step) -> None:
        self.carry_on(moves.take(self.battle, step))

    def _score(self, side: int, tally: Tally, figure: int) -> None:
        self.carry_on(scores.with_score(self.battle, side, tally, figure))

    def _add_to(self, tally: Tally, change: int) -> None:
        self._score(self._side, tally, self.battle.score(self._side, tally) + change)

    def _name_counter(self, name: str) -> None:
        renamed = scores.with_counter_name(self.battle, name)
        if renamed is self.battle:
            self._show()
        else:
            self.carry_on(renamed)

    def _next_turn(self) -> None:
        due = status.awaiting_morale(self.battle)
        if due:
            names = ", ".join(status.name(self.battle, piece) for piece in due)
            answers = {True: "Roll morale", False: "End the turn anyway"}
            rolling = prompts.choose(self, f"Morale is due for {names}.", answers)
            if rolling is None:
                return
            if not rolling:
                due = []
        for piece in due:
            if (step := roll_dialogs.morale(self, self.battle, piece)) is None:
                return
            self._take(step)
            if not self.isVisible():  # it has given way to another window's game
                return
        self._take(moves.end_turn(self.battle))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ _FULL_SCREEN)

    def _ask_to_end(self) -> None:
        if EndDialog(self, self.battle).run():
            with prompts.reporting(self):
                self._slot.end(self.battle)
                self._leave()

    def _leave(self) -> None:
        """Closes with no further question."""
        self._unsaved.clear()
        self.close()
