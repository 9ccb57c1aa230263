"""A check box whose words wrap. Qt's own would widen the panel that it stands in."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from builder.gui.kit.widgets import literal

_BOX = 24
"""The width of the box and the gap after it."""
_NARROWEST = 60


class WrappingCheckBox(QCheckBox):
    def __init__(self) -> None:
        super().__init__()
        self._words = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)  # as tall as a count beside it

    def show_words(self, words: str) -> None:
        if words != self._words:
            self._words = words
            self._wrap()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._words) + _BOX, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def showEvent(self, event: QShowEvent) -> None:
        self._wrap()

    def _wrap(self) -> None:
        """Breaks its words into lines that fit. Until it has been laid out, its width means nothing."""
        lines: list[str] = []
        for word in self._words.split(" "):
            if lines and (not self.isVisible() or self._fits(f"{lines[-1]} {word}")):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        self.setText(literal("\n".join(lines)))

    def _fits(self, line: str) -> bool:
        return self.fontMetrics().horizontalAdvance(line) <= self.width() - _BOX
