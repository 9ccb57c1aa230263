"""Opens what the player was sent, asking about each line that is unclear."""

from PySide6.QtWidgets import QWidget

from builder.engines.native.lists.doubts import UnclearList
from builder.gui.kit.waiting import wait_for
from builder.gui.kit.worker import Progress
from builder.workflows.armies.encodings import looks_misread
from builder.workflows.armies.opening import Opened, open_bytes
from builder.workflows.games.library import Library


def made_ready(opened: Opened) -> Opened:
    """Has the engine work out its catalogue now, off the window's thread. In a large game that is slow at first."""
    if opened.army.roster:
        opened.engine.catalogue(opened.army.roster)
    return opened


def open_interactively(
    parent: QWidget | None, data: bytes, name: str, library: Library, encoding: str = ""
) -> Opened | None:
    """None when the player cancels. Raises SortieError for what no answer can mend."""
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
            from builder.gui.files.doubts_dialog import DoubtsDialog

            dialog = DoubtsDialog(parent, unclear.doubts, name)
        if not dialog.run():
            return None
        answers |= dialog.answers()


def choose_encoding(parent: QWidget | None, data: bytes, name: str) -> str:
    """Empty when the player cancels."""
    from builder.gui.files.encoding_dialog import EncodingDialog

    dialog = EncodingDialog(parent, data, name)
    return dialog.encoding if dialog.run() else ""
