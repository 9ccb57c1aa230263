"""The log of a game: on screen, and as a file."""

import html

from PySide6.QtWidgets import QTextEdit, QWidget

from builder.gui.kit import prompts
from builder.gui.look import theme
from builder.play.table import status
from builder.play.table.battle import Battle, Step
from builder.play.table.log import log_text
from builder.storage.files import write_bytes

_MOST_LOGGED = 300
_OPENING = Step("The game begins", ("Every loss and every roll is written here, with its working.",))


class Log(QTextEdit):
    """The game's steps. The latest step comes first, where it can be read without scrolling."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setAccessibleName("Log")

    def show_battle(self, battle: Battle) -> None:
        latest = battle.steps[: -_MOST_LOGGED - 1 : -1] or (_OPENING,)
        self.setHtml("".join(_entry(step, number == 0) for number, step in enumerate(latest)))


def _entry(step: Step, latest: bool) -> str:
    colours = theme.colours()
    title = f'<b style="color: {colours.accent if step.ends_turn else colours.text}">{html.escape(step.title)}</b>'
    working = "".join(f"<br>{html.escape(line)}" for line in step.working)
    return f'<p style="margin: 4px 2px 8px; color: {colours.text if latest else colours.muted}">{title}{working}</p>'


def save_log(parent: QWidget, title: str, log: str) -> None:
    with prompts.reporting(parent):
        if path := prompts.file_to_save(parent, "Save the log", title, ".txt", "Text"):
            write_bytes(path, log.encode())


def save_log_of(parent: QWidget, battle: Battle, verdict: str) -> None:
    save_log(parent, " against ".join(status.side_name(battle, side) for side in (0, 1)), log_text(battle, verdict))
