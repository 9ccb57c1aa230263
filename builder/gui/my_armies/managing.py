"""Opens, renames, copies and finds the armies in the list."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from builder.gui.document import Document
from builder.gui.files import opening
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import button, captioned, line_edit
from builder.gui.shell import Shell
from builder.workflows.armies.army_file import SUFFIX
from builder.workflows.armies.saving import SavedFile
from builder.workflows.my_armies import managing, places
from builder.workflows.my_armies.summary import Summary
from builder.workflows.my_armies.survey import read_saved

_MANY_TABS = 12


def open_armies(shell: Shell, *armies: Summary) -> None:
    if len(armies) == 1 and not Path(armies[0].path).exists():
        if prompts.confirm(shell.widget, f"{armies[0].title} is no longer at {armies[0].path}.", "Find the file…"):
            locate_army(shell, armies[0])
    elif len(armies) <= _MANY_TABS or prompts.confirm(shell.widget, f"Open all {len(armies)} armies?", "Open"):
        opening.open_files(shell, [Path(army.path) for army in armies])


def lend_army(shell: Shell, army: Summary, to: Callable[[Shell], object]) -> None:
    """Hands an army to a feature that works on the one in front, and comes back to the list.

    An army that is open already is used as it stands there.
    """
    path, before = Path(army.path), shell.documents()
    document = next((each for each in before if each.file and each.file.path == path), None)
    if document:
        shell.bring_forward(document)
    else:
        opening.open_files(shell, [path])
        document = next((each for each in shell.documents() if each not in before), None)
    if document is None:
        return
    try:
        to(shell)
    finally:
        if document not in before and not document.modified:
            shell.close_army(document)
        shell.show_start_page()


def locate_army(shell: Shell, army: Summary) -> None:
    if path := prompts.file_to_open(shell.widget, f"Find {army.title}", f"Sortie armies (*{SUFFIX})"):
        path = path.absolute()
        read_saved(path)  # the wrong kind of file must not take its place
        places.follow_move(Path(army.path), path)
        shell.my_armies.change(add=[Summary.unread(path)], remove={army.path} - {str(path)})


def rename_army(shell: Shell, army: Summary) -> None:
    dialog = _RenameDialog(shell, army.title)
    if not dialog.run() or dialog.name() == army.title:
        return
    path, name = Path(army.path), dialog.name()
    holders = [each for each in shell.documents() if each.file and each.file.path == path and each.file.is_intact()]
    file = managing.rename(path, name)
    for document in holders:
        _follow_rename(document, file, name)
    renamed = army._replace(path=str(file.path), title=name, saved_at=time.time())
    shell.my_armies.change(add=[renamed], remove={army.path} - {renamed.path})


def duplicate_armies(shell: Shell, *armies: Summary) -> None:
    for army in armies:
        path, name = managing.duplicate(Path(army.path), {each.title for each in shell.my_armies.by_path.values()})
        shell.my_armies.change(add=[army._replace(path=str(path), title=name, record="", saved_at=time.time())])


def _follow_rename(document: Document, file: SavedFile, name: str) -> None:
    """Renames an open army as its file was. Its other unsaved changes stay unsaved."""
    was_saved, document.file = not document.modified, file
    if document.editable:
        document.edit("Rename army", replace(document.roster, name=name))
    else:
        document.army = managing.with_name(document.army, name)
    if was_saved:
        document.history.setClean()
    document.changed.emit()


class _RenameDialog(Dialog):
    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell.widget, "Rename the army")
        self._field = line_edit("New name")
        self._field.setMaxLength(200)
        self._field.setText(title)
        self._field.selectAll()
        confirm = button("Rename", self.accept)
        self._field.textChanged.connect(lambda: confirm.setEnabled(bool(self.name())))
        self.stack(captioned(self._field), footer(button("Cancel", self.reject), confirm))
        self.fit(420, self.sizeHint().height())

    def name(self) -> str:
        return " ".join(self._field.text().split())
