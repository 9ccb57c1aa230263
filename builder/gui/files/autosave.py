"""Keeps unsaved armies on disk as they change, and finds those that a crash left behind."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from builder.model.errors import SortieError
from builder.storage.files import make_folder
from builder.workflows.armies.unsaved import UnsavedWork, discard_unsaved, unsaved_folder, write_unsaved

if TYPE_CHECKING:
    from builder.gui.document import Document

_DELAY_MS = 300


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = unsaved_folder() / os.urandom(6).hex()
        self._locks: dict[Path, QLockFile] = {}
        self._paths: dict[Document, Path] = {}
        self._changed: set[Document] = set()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.flush)

    def note_change(self, document: "Document") -> None:
        """Sees that a save is due. The timer is not restarted, so steady typing is kept too."""
        self._changed.add(document)
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> bool:
        """Whether everything unsaved is now on disk."""
        try:
            for document in list(self._changed):
                if document.modified:
                    make_folder(unsaved_folder())
                    self._claim(self._folder)
                    path = self._paths.setdefault(document, self._folder / f"{os.urandom(6).hex()}.json")
                    write_unsaved(path, UnsavedWork(document.army, document.file, document.place))
                    self._changed.discard(document)
                else:
                    self.forget(document)
        except SortieError as error:
            self.failed.emit(f"Unsaved work cannot be kept safe from a crash: {error}")
        return not self._changed

    def forget(self, document: "Document") -> None:
        self._changed.discard(document)
        if path := self._paths.pop(document, None):
            discard_unsaved(path)

    def left_behind(self) -> list[Path]:
        """The unsaved work of windows that are no longer running. It is claimed, so no other window offers it."""
        files = sorted(unsaved_folder().glob("*/*.json"))
        return [path for path in files if path.parent != self._folder and self._claim(path.parent)]

    def close(self) -> None:
        self._timer.stop()
        for lock in self._locks.values():
            lock.unlock()

    def _claim(self, folder: Path) -> bool:
        if folder not in self._locks:
            lock = QLockFile(str(folder.with_suffix(".lock")))
            lock.setStaleLockTime(0)  # a lock goes stale when its process ends, never with age
            if not lock.tryLock(0):
                return False
            self._locks[folder] = lock
        return True
