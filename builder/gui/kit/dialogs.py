"""What every dialog shares: its margins, a size that fits the screen, a heading, and one order of buttons."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QPushButton, QWidget

from builder.gui.kit.buttons import ENTER_KEYS
from builder.gui.kit.widgets import STRETCH, OneLine, column, picture, room_on_screen, row, set_role
from builder.gui.look import theme
from builder.model.card import Banner


class Dialog(QDialog):
    enter_stays_in: tuple[type[QWidget], ...] = ()
    """Kinds of control where Enter has its own meaning, and must not press the default button as well."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    def stack(self, *items: QWidget | QLayout | None, grow: int = -1) -> None:
        """Sets its parts one below the other."""
        self.setLayout(column(*items, spacing=12, margin=16, grow=grow))

    def fit(self, width: int, height: int = 0) -> None:
        """Takes this size, but no larger than the screen, and no lower than its wrapped text needs."""
        self.ensurePolished()
        self.resize(QSize(width, height or self.heightForWidth(width)).boundedTo(room_on_screen(self)))

    def run(self) -> bool:
        """Whether it was accepted. Its controls can be read until the event loop next turns."""
        accepted = self.exec()
        self.deleteLater()
        return bool(accepted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() in ENTER_KEYS and isinstance(self.focusWidget(), self.enter_stays_in)):
            super().keyPressEvent(event)


def heading(banner: Banner, title: str, subtitle: str) -> QHBoxLayout:
    emblem = picture(theme.badge("emblems", banner.emblem, banner.colour, 46))
    return row(emblem, column(OneLine(title, "title"), OneLine(subtitle, "muted"), spacing=0), spacing=12, grow=1)


def footer(*buttons: QPushButton, aside: QWidget | None = STRETCH) -> QHBoxLayout:
    """Buttons on the right: the way out comes first, and the one that Enter presses last."""
    make_default(buttons[-1])
    if isinstance(aside, QPushButton):
        return row(aside, STRETCH, *buttons)
    return row(aside, *buttons, grow=0)


def make_default(button: QPushButton, *instead_of: QPushButton) -> None:
    for each in (*instead_of, button):
        each.setDefault(each is button)
        set_role(each, "primary" if each is button else "")
