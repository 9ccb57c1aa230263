"""Asks which game to export, and in which form."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QPushButton

from builder.engines.native.house_rules.files import SHARED_SUFFIX
from builder.gui.kit import prompts, widgets
from builder.gui.kit.dialogs import Dialog, make_default
from builder.gui.shell import Shell
from builder.workflows.games.native_games import native_game, native_games
from builder.workflows.games.own.exporting import export_game, has_something_to_send

_TO_SEND = "Your house rules, or your whole game, as one file to install."
_NOTHING_TO_SEND = "Nothing to send: this game comes with Sortie, and has no house rules."
_WORKBOOK_NOTE = "Units, weapons and army rules, to edit and bring back as a game."
_CSV_NOTE = "The units alone, for other programs."


class GameExport(Dialog):
    def __init__(self, shell: Shell, game_id: str) -> None:
        super().__init__(shell.widget, "Export a game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell = shell
        self.games = widgets.combo("Game", {game.id: game.name for game in native_games(shell.library).games()})
        widgets.select(self.games, game_id)
        self.games.currentIndexChanged.connect(self._refresh)
        self._send = self._button("For another player…", "share", SHARED_SUFFIX, "Games and house rules")
        self._send_note = widgets.label(role="muted", wrap=True)
        self._workbook = self._button("Units as a workbook…", "table", ".xlsx", "Workbooks")
        csv = self._button("Units as CSV…", "table", ".csv", "Comma-separated values")
        self.stack(
            widgets.label(self.windowTitle(), "title"),
            self.games,
            _beside(self._send, self._send_note),
            _beside(self._workbook, widgets.label(_WORKBOOK_NOTE, "muted", wrap=True)),
            _beside(csv, widgets.label(_CSV_NOTE, "muted", wrap=True)),
            widgets.row(widgets.STRETCH, widgets.button("Cancel", self.reject)),
        )
        self._refresh()

    def _button(self, text: str, icon: str, suffix: str, kind: str) -> QPushButton:
        button = widgets.button(text, partial(self._export, suffix, kind), icon)
        button.setFixedSize(210, 40)
        return button

    def _refresh(self) -> None:
        sendable = has_something_to_send(self.games.currentData())
        self._send.setEnabled(sendable)
        make_default(self._send if sendable else self._workbook, self._send, self._workbook)
        self._send_note.setText(_TO_SEND if sendable else _NOTHING_TO_SEND)

    def _export(self, suffix: str, kind: str) -> None:
        with prompts.reporting(self):
            game = native_game(self._shell.library, self.games.currentData())
            if path := prompts.file_to_save(self, self.windowTitle(), game.name, suffix, kind):
                left_out = export_game(game, path, self._shell.library)
                self._shell.say(" ".join([f"Exported {game.name} to {path}", *left_out]))
                self.accept()


def _beside(button: QPushButton, note: QLabel) -> QLayout:
    note.setFixedWidth(290)  # a known width lets the dialog fit its height to the wrapped text
    return widgets.row(button, note, spacing=14)
