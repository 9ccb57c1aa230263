"""Takes armies out of the list and their files to the trash, as a step that can be undone."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFile
from PySide6.QtGui import QUndoCommand

from builder.gui.kit import prompts
from builder.gui.kit.widgets import literal
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import failing_as, make_folder, reason
from builder.workflows.games.folders import replaced_place
from builder.workflows.my_armies import places
from builder.workflows.my_armies.summary import Summary
from builder.workflows.table import records


def remove_armies(shell: Shell, *armies: Summary, to_trash: bool) -> None:
    shell.my_armies.history.push(_Removal(shell, list(armies), to_trash))


class _Removal(QUndoCommand):
    def __init__(self, shell: Shell, armies: list[Summary], to_trash: bool) -> None:
        forms = ("Delete {title}", "Delete {n} armies") if to_trash else ("Remove {title}", "Remove {n} armies")
        super().__init__(plural(len(armies), *forms, title=literal(armies[0].title)))
        self._shell, self._armies, self._to_trash = shell, armies, to_trash
        self._trashed: dict[str, Path] = {}

    def redo(self) -> None:
        """Takes the armies away. It stops at a file that cannot be moved."""
        removed = []
        with prompts.reporting(self._shell.widget):
            for army in self._armies:
                if self._to_trash and Path(army.path).is_file():
                    self._trashed[army.path] = _move_to_trash(Path(army.path))
                if not os.path.lexists(army.path):
                    records.moved(Path(army.path), records.deleted_place(army.title, army.file_stamp))
                removed.append(army)
        self._armies = removed
        self.setObsolete(not removed)
        if removed:
            self._shell.my_armies.change(remove={army.path for army in removed})
            self._shell.say(self._outcome())

    def undo(self) -> None:
        restored = []
        for army in self._armies:
            with prompts.reporting(self._shell.widget):
                trashed = self._trashed.pop(army.path, None)
                restored.append(army._replace(path=str(_bring_back(trashed, Path(army.path)))) if trashed else army)
                records.moved(records.deleted_place(army.title, army.file_stamp), Path(restored[-1].path))
        self._armies = restored
        self._shell.my_armies.change(add=restored)

    def _outcome(self) -> str:
        count, title = len(self._armies), self._armies[0].title
        if self._trashed:
            return plural(count, "Moved {title} to the trash.", "Moved {n} armies to the trash.", title=title)
        return plural(count, "Took {title} off the list.", "Took {n} armies off the list.", title=title)


def _move_to_trash(path: Path) -> Path:
    """Where it went. A memory stick or a network folder may have no trash; the Sortie folder then keeps it."""
    file = QFile(str(path))
    if file.moveToTrash():
        return Path(file.fileName())
    shelved = replaced_place(path)
    try:
        return Path(shutil.move(path, shelved))
    except OSError as error:
        with suppress(OSError):
            shelved.unlink()
        raise SortieError(f"cannot be deleted: {reason(error)}", str(path)) from error


def _bring_back(trashed: Path, path: Path) -> Path:
    """Moves a file out of the trash, beside any that has taken its name meanwhile."""
    if not trashed.is_file():
        raise SortieError(f"{path.name} is no longer in the trash")
    make_folder(path.parent)
    if os.path.lexists(path):
        path = places.unused_path(path.stem, path.parent)
    with failing_as("cannot be brought back from the trash", path):
        shutil.move(trashed, path)
    with suppress(OSError):  # a Linux desktop's note of where the file came from
        (trashed.parent.parent / "info" / f"{trashed.name}.trashinfo").unlink()
    return path
