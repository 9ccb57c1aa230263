"""Opens what the player was sent, asking about each line that is unclear."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from builder.gui.files.doubts_dialog import DoubtsDialog
from builder.gui.files.encoding_dialog import EncodingDialog
from builder.gui.jobs.waiting import wait_for
from builder.gui.kit import prompts
from builder.lists.doubts import UnclearList
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.files import read_bytes
from builder.workflows.armies.opened import Opened
from builder.workflows.armies.opening import looks_misread, open_bytes
from builder.workflows.games.library import Library

ARMIES = "Armies (*.sortie *.txt *.md *.csv *.pdf *.ros *.rosz *.json)"


def made_ready(opened: Opened) -> Opened:
    """Has the engine work out its catalogue now, off the window's thread. In a large game that is slow at first."""
    if opened.army.roster:
        opened.engine.catalogue(opened.army.roster)
    return opened


def open_interactively(
    parent: QWidget | None,
    data: bytes,
    name: str,
    library: Library,
    encoding: str = "",
    is_an_army: Callable[[], bool] = lambda: True,
) -> Opened | None:
    """The army, or None when the player cancels. Raises SortieError for what no answer can mend.

    `is_an_army` is asked before the first unclear line is.
    """
    if not encoding and looks_misread(data):
        encoding = choose_encoding(parent, data, name)
        if not encoding:
            return None
    answers: dict[tuple[int, str], str] = {}

    def attempt(progress: Progress) -> Opened:
        opened = open_bytes(data, name, library, answers, encoding, progress)
        return made_ready(opened._replace(answered=bool(answers)))

    while True:  # an answer can raise new doubts, such as the options of a unit that was unknown
        try:
            return wait_for(parent, "Opening the army…", attempt)
        except UnclearList as unclear:
            doubts = unclear.doubts
        if not answers and not is_an_army():
            return None
        dialog = DoubtsDialog(parent, doubts, name)
        if not dialog.run():
            return None
        answers |= dialog.answers()


def pick_army(parent: QWidget, title: str, library: Library) -> tuple[Army, Path] | None:
    """An army that is not empty, from a file that the player chooses. It gets no tab."""
    path = prompts.file_to_open(parent, title, ARMIES)
    if path is None:
        return None
    opened = open_interactively(parent, read_bytes(path), str(path), library)
    if opened is None:
        return None
    if not opened.army.cards:
        raise SortieError("this army is empty", str(path))
    return opened.army, path


def choose_encoding(parent: QWidget | None, data: bytes, name: str) -> str:
    """The encoding that the player picks; empty when they cancel."""
    dialog = EncodingDialog(parent, data, name)
    return dialog.encoding if dialog.run() else ""
