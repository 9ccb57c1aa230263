from PySide6.QtGui import QGuiApplication

from builder.gui.shell import Command, Shell
from builder.model.errors import SortieError


def share(shell: Shell) -> None:
    from builder.gui.sharing.share_dialog import ShareDialog

    document = shell.document
    dialog = ShareDialog(shell.widget, document.army, document.file.path if document.file else None)
    dialog.exec()
    dialog.deleteLater()


def copy_as_text(shell: Shell) -> None:
    from builder.workflows.sharing import export_text

    QGuiApplication.clipboard().setText(export_text(shell.document.army, "txt"))
    shell.say("The list is on the clipboard, without your notes.")


def paste_army(shell: Shell) -> None:
    """Takes a list that was copied as text, or files that were copied in a file manager."""
    from pathlib import Path

    from builder.formats.files import read_bytes
    from builder.gui.sharing.importing import open_interactively

    copied = QGuiApplication.clipboard().mimeData()
    paths = [Path(url.toLocalFile()) for url in copied.urls() if url.isLocalFile()] if copied else []
    text = copied.text() if copied else ""
    if not paths and not text.strip():
        raise SortieError("there is nothing to paste; copy a list or a roster file first")
    sources = [(read_bytes(path), str(path)) for path in paths] or [(text.encode(errors="replace"), "The pasted text")]
    for data, name in sources:
        if opened := open_interactively(shell.widget, data, name, shell.library):
            shell.show_army(opened)


def check_list(shell: Shell) -> None:
    from builder.gui.sharing.verdict_dialog import VerdictDialog
    from builder.workflows.verdict import verdict

    document = shell.document
    dialog = VerdictDialog(shell.widget, document.army, verdict(document.opened, document.army, shell.library))
    dialog.exec()
    dialog.deleteLater()


COMMANDS = (
    Command("Share…", share, "share", "Ctrl+E", "army"),
    Command("Copy as text", copy_as_text, "copy", "Ctrl+Shift+C", "army"),
    Command("Paste army", paste_army, shortcut="Ctrl+Shift+V"),
    Command("Check this list…", check_list, "check", needs="army"),
)
