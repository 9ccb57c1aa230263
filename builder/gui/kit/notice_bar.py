"""A message that stays in view until it is dismissed, and never gets in the way."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from builder.gui.kit import theme
from builder.gui.kit.prompts import tell
from builder.gui.kit.widgets import button, icon_button, label, row, set_role

_MOST_LINES = 3


class NoticeBar(QFrame):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        set_role(self, "notice")
        self.lines: Sequence[str] = ()
        sign = label()
        sign.setPixmap(theme.icon("info").pixmap(20, 20))
        self.text = label(wrap=True)
        self._all = button("Show all", lambda: tell(self, "\n".join(self.lines[:40]), problem=False))
        layout = row(sign, self.text, self._all, *buttons, icon_button("close", "Dismiss", self.hide), margin=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def show_lines(self, lines: Sequence[str]) -> None:
        """The same lines do not bring a dismissed bar back."""
        if lines != self.lines:
            self.lines = lines
            self.text.setText("\n".join(line[:300] for line in lines[:_MOST_LINES]))
            self._all.setVisible(len(lines) > _MOST_LINES)
            self.setVisible(bool(lines))
