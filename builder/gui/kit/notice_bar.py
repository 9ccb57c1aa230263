"""A message that stays in view until it is dismissed, and never gets in the way."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from builder.gui.kit.prompts import tell
from builder.gui.kit.widgets import button, icon_button, label, picture, row, set_role
from builder.gui.look import theme
from builder.model.wording import plural

_MOST_LINES, _LONGEST_LINE = 3, 300
_MOST_IN_A_BOX = 40


class NoticeBar(QFrame):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        set_role(self, "notice")
        self.lines: Sequence[str] = ()
        sign = picture(theme.icon("info").pixmap(20, 20))
        self.text = label(wrap=True)
        self._all = button("Show all", self._show_all)
        dismiss = icon_button("close", "Dismiss", self.hide)
        self.setLayout(row(sign, self.text, self._all, *buttons, dismiss, margin=6, grow=1))
        self.hide()

    def show_lines(self, lines: Sequence[str]) -> None:
        """Shows these lines, unless they are the ones that were dismissed."""
        if lines != self.lines:
            self.lines = lines
            shown = [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]]
            self.text.setText("\n".join(shown))
            self._all.setVisible(shown != list(lines))
            self.setVisible(bool(lines))

    def _show_all(self) -> None:
        shown = list(self.lines[:_MOST_IN_A_BOX])
        if more := len(self.lines) - len(shown):
            shown.append(plural(more, "{n} more is not shown.", "{n} more are not shown."))
        tell(self, "\n".join(shown), problem=False)
