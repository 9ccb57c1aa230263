"""The commands that hand an army over, and take one in."""

from PySide6.QtGui import QGuiApplication

from builder.exports.lists.labels import verdict_text
from builder.gui.files import opening
from builder.gui.kit import prompts
from builder.gui.sharing.check_dialog import CheckDialog
from builder.gui.sharing.share_dialog import ShareDialog
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.workflows.sharing.exporting import export_text


def share(shell: Shell) -> None:
    ShareDialog(shell.widget, shell.document).run()


def copy_as_text(shell: Shell) -> None:
    army = shell.document.army
    QGuiApplication.clipboard().setText(export_text(army, "txt", engine=shell.document.engine))
    shell.say(f"The list is on the clipboard, without your notes. {verdict_text(army.verdict)}".rstrip())


def paste_army(shell: Shell) -> None:
    """Takes a list that was copied as text, or files that were copied in a file manager."""
    copied = QGuiApplication.clipboard().mimeData()
    paths = prompts.files_in(copied) if copied else []
    text = copied.text() if copied else ""
    if not paths and not text.strip():
        raise SortieError("there is nothing to paste; copy a list or a roster file first")
    opening.open_handed(shell, paths, text, "The pasted text")


def check_list(shell: Shell) -> None:
    CheckDialog(shell).run()
