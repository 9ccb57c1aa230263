"""Opening and saving from the window, with the questions that keep work from being lost."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from builder.gui.document import Document
from builder.gui.games.commands import install_file, new_game_from_spreadsheet
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.storage.files import read_bytes
from builder.workflows import settings
from builder.workflows.armies.army_file import SUFFIX
from builder.workflows.armies.drafts import read_draft
from builder.workflows.armies.opening import bring_up_to_date, open_bytes
from builder.workflows.armies.saving import SavedFile
from builder.workflows.home import ChangedElsewhere

ARMIES = "Armies (*.sortie *.txt *.md *.csv *.pdf *.ros *.rosz *.json)"


class _Use(Enum):
    ARMY = auto()
    GAME = auto()


def open_dialog(shell: Shell) -> None:
    if path := prompts.file_to_open(shell.widget, "Open an army", ARMIES):
        open_file(shell, path)


def open_file(shell: Shell, path: Path) -> None:
    """An army opens in a tab. A game, or a table of units, is offered for installing."""
    suffix = path.suffix.lower()
    if suffix == ".sortie-game":
        install_file(shell, path)
        return
    answer = _use_of_spreadsheet(shell, path) if suffix in (".csv", ".tsv", ".xlsx") else _Use.ARMY
    if answer is _Use.GAME:
        new_game_from_spreadsheet(shell, path)
    elif answer is _Use.ARMY:
        _open_army(shell, path)


def open_handed(shell: Shell, paths: list[Path], text: str, how: str) -> None:
    """What was dropped or pasted: files, or else a list as text. One bad file does not stop the rest."""
    for path in paths:
        with prompts.reporting(shell.widget):
            open_file(shell, path)
    if not paths:
        open_contents(shell, text.encode(errors="replace"), f"The {how} text")


def _use_of_spreadsheet(shell: Shell, path: Path) -> _Use | None:
    """A table may be an army or a game's units. The player is asked only when it could be either."""
    from builder.engines.native.lists.doubts import UnclearList
    from builder.workflows.games.installing import table_layouts

    contents = read_bytes(path)
    try:
        open_bytes(contents, str(path), shell.library)
    except UnclearList:
        question = f"Sortie knows only some of the units in {path.name}. Is it an army, or the units of a new game?"
        return prompts.choose(shell.widget, question, {_Use.ARMY: "Open as an army", _Use.GAME: "Make a new game"})
    except SortieError:
        with suppress(SortieError):
            if any({"name", "cost"} <= set(each.roles) for each in table_layouts(contents, str(path), "")):
                return _Use.GAME
    return _Use.ARMY


def _open_army(shell: Shell, path: Path) -> None:
    contents = read_bytes(path)
    file = SavedFile.holding(path, contents)
    if already := next((each for each in shell.documents() if file == (each.file or each.source)), None):
        shell.bring_forward(already)
    elif document := open_contents(shell, contents, str(path), file):
        if document.file:
            settings.remember_file(path)
        shell.bring_forward(document)


def open_contents(shell: Shell, contents: bytes, name: str, file: SavedFile | None = None) -> Document | None:
    from builder.gui.files.importing import open_interactively

    opened = open_interactively(shell.widget, contents, name, shell.library)
    if opened is None:
        return None
    document = shell.show_army(opened)
    if opened.from_army_file:
        document.file = file
    else:
        document.source = file
    if file is None or opened.answered:
        document.mark_unsaved()
    return document


def restore(shell: Shell, draft_path: Path) -> None:
    draft = read_draft(draft_path)
    document = shell.show_army(bring_up_to_date(draft.army, shell.library))
    document.file = draft.file
    document.mark_unsaved()


def save(shell: Shell) -> bool:
    """Whether the army in front is now on disk."""
    file = shell.document.file
    if file is None:
        return save_as(shell)
    try:
        return _save_to(shell, None)
    except ChangedElsewhere as change:
        replacing = prompts.choose(shell.widget, str(change), {False: "Save as another file…", True: "Replace it"})
    if replacing is None:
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
    try:
        document.save(path)
    except ChangedElsewhere:
        raise
    except SortieError as error:
        prompts.tell(shell.widget, f"{error}\n\nThe army is still open, and the old file is as it was.")
        return False
    if document.file:
        settings.remember_file(document.file.path)
        shell.say(f"Saved {document.file.path}")
    return True
