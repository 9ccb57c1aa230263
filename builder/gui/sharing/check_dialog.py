"""A place to paste or drop an opponent's list, or to check the army that is open."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QPlainTextEdit

from builder.gui.files.importing import ARMIES, open_interactively
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.fields import tick
from builder.gui.kit.widgets import STRETCH, button, holding, label, named, row
from builder.gui.sharing.verdict_dialog import VerdictDialog
from builder.gui.shell import Shell
from builder.storage.files import read_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.sharing.report import kept_by_the_book, report_on


class _ListBox(QPlainTextEdit):
    file_given = Signal(Path)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if paths := prompts.files_in(source):
            self.file_given.emit(paths[0])
        else:
            self.insertPlainText(source.text())


class CheckDialog(Dialog):
    """Takes an opponent's list. It stays open behind the verdict, so that a list can be mended and checked again."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.widget, "Check a list")
        self._shell = shell
        self.setAcceptDrops(True)
        self._box = named(_ListBox(), "The list")
        self._box.setPlaceholderText("Paste a list here, or drop a file: text, .sortie, PDF, .ros or .rosz.")
        self._box.setTabChangesFocus(True)
        self._by_the_book = tick("Check by the book, without my house rules")
        self._check = button("Check", self._check_text, "check")
        self._check.setEnabled(False)
        sources = [button("Choose a file…", self._choose, "open")]
        if shell.documents():
            sources.append(button("Check the open army", self._check_open_army))
        buttons = footer(button("Cancel", self.reject), self._check, aside=holding(row(*sources, STRETCH)))
        title = label("Check a list", "title")
        self.stack(title, self._box, self._by_the_book, buttons, grow=1)
        self._by_the_book.setVisible(native_games(shell.library).has_house_rules())
        self.fit(620, 480)
        self._box.textChanged.connect(lambda: self._check.setEnabled(bool(self._box.toPlainText().strip())))
        # Queued, or a question about a dropped file would hold up the program that it was dragged from.
        self._box.file_given.connect(self._check_file, Qt.ConnectionType.QueuedConnection)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._box.canInsertFromMimeData(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._box.insertFromMimeData(event.mimeData())

    def _choose(self) -> None:
        if path := prompts.file_to_open(self, "Check a list", ARMIES):
            self._check_file(path)

    def _check_open_army(self) -> None:
        document = self._shell.documents()[0]
        with prompts.reporting(self):
            VerdictDialog(self, document.army, report_on(document.opened, document.army, self._shell.library)).run()
            self.accept()

    def _check_file(self, path: Path) -> None:
        with prompts.reporting(self):
            self._judge(read_bytes(path), str(path))

    def _check_text(self) -> None:
        with prompts.reporting(self):
            self._judge(self._box.toPlainText().encode(errors="replace"), "The pasted text")

    def _judge(self, contents: bytes, name: str) -> None:
        by_the_book = self._by_the_book.isChecked()
        library = self._shell.library
        if by_the_book:
            library = Library()
            native_games(library).ignore_house_rules()
        if (opened := open_interactively(self, contents, name, library)) is None:
            return
        dialog = VerdictDialog(self, opened.army, report_on(opened, opened.army, library), may_open=True)
        dialog.run()
        if dialog.open_wanted:
            self._shell.show_army(kept_by_the_book(opened, self._shell.library) if by_the_book else opened)
            self.accept()
