"""Saving from the window, with the questions that keep work from being lost."""

from contextlib import suppress
from pathlib import Path

from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.workflows import settings
from builder.workflows.armies.army_file import SUFFIX
from builder.workflows.armies.opened import Opened
from builder.workflows.home import ChangedElsewhere, locked_home
from builder.workflows.my_armies import places
from builder.workflows.my_armies.summary import in_armies_folder
from builder.workflows.my_armies.survey import summarise


def save(shell: Shell) -> bool:
    """Whether the army in front is now on disk. One that has no file yet goes into the armies folder."""
    file = shell.document.file
    try:
        return _save_to(shell, None)
    except ChangedElsewhere as change:
        replacing = prompts.choose(shell.widget, str(change), {False: "Save as another file…", True: "Replace it"})
    if replacing is None or file is None:
        return False
    return _save_to(shell, file.path) if replacing else save_as(shell)


def save_as(shell: Shell) -> bool:
    path = prompts.file_to_save(shell.widget, "Save the army", shell.document.army.title, SUFFIX, "Sortie army")
    return path is not None and _save_to(shell, path)


def may_close(shell: Shell, document: Document) -> bool:
    if document.exists_elsewhere():
        return True
    shell.bring_forward(document)
    title, copy = document.army.title, document.file or document.source
    if document.modified:
        question = f"Save the changes to {title}?"
    elif copy:
        question = f"{copy.path.name} has been changed, moved or deleted since you opened it. Save {title}?"
    else:
        question = f"{title} is not in any file. Save it?"
    discard = "Discard changes" if document.modified else "Close without saving"
    wants_saving = prompts.choose(shell.widget, question, {True: "Save", False: discard})
    if wants_saving is None:
        return False
    return save(shell) if wants_saving else True


def _save_to(shell: Shell, path: Path | None) -> bool:
    document = shell.document
    is_new = path is None and document.file is None
    try:
        with locked_home():
            document.save(places.unused_path(document.army.title) if is_new else path)
    except ChangedElsewhere:
        raise
    except SortieError as error:
        comfort = "The army is still open, and the old file is as it was."
        if is_new:
            comfort = "The army is still open. Save as can put it in another folder."
        prompts.tell(shell.widget, f"{error}\n\n{comfort}")
        return False
    if document.file:
        _list_saved(shell, document, document.file.path)
    return True


def _list_saved(shell: Shell, document: Document, path: Path) -> None:
    settings.remember_file(path)
    with suppress(OSError):
        summary = summarise(path, path.stat(), Opened(document.army, document.engine), shell.library.stamps)
        shell.my_armies.change(add=[summary])
    shell.say(f"Saved {document.army.title} in My armies." if in_armies_folder(path) else f"Saved {path}")
