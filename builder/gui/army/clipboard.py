"""Entries on the clipboard: a whole army file for Sortie, and the list as text for any other program."""

from collections.abc import Collection

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from builder.gui.document import Document
from builder.model import edits
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.sharing.exporting import export_text

_MIME = "application/x-sortie-copied-entries"


def has_entries() -> bool:
    copied = QGuiApplication.clipboard().mimeData()
    return copied is not None and copied.hasFormat(_MIME)


def copy_entries(document: Document, tags: Collection[str]) -> None:
    others = {entry.tag for entry in document.roster.entries} - set(tags)
    army = document.engine.resolve(edits.remove(document.roster, others))
    data = QMimeData()
    data.setData(_MIME, roster_bytes(army, indent=None))
    data.setText(export_text(army, "txt", engine=document.engine))
    QGuiApplication.clipboard().setMimeData(data)


def with_pasted_entries(document: Document) -> BaseRoster:
    if not has_entries():
        raise SortieError("There are no entries to paste. A copied list opens with File > Paste army.")
    copied = read_roster(QGuiApplication.clipboard().mimeData().data(_MIME).toStdString(), "The copied entries")
    ours = document.army
    if copied.roster is None or (copied.game_id, copied.roster.engine) != (ours.game_id, document.roster.engine):
        raise SortieError(f"The copied entries are of {copied.game_name}, and this army is of {ours.game_name}.")
    pasted: BaseRoster = document.engine.adopt(document.roster, document.engine.carry_over(copied.roster, copied))
    return pasted
