"""Push buttons."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyleOptionButton

from builder.gui.look import theme
from builder.gui.look.painting import slab, write
from builder.model.colours import WHITE, mix, text_on

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(QPushButton):
    """Enter presses it while it has the focus, and its icon follows its role and the scheme."""

    def __init__(self, text: str, clicked: Callable[[], object], icon: str = "") -> None:
        super().__init__()
        self.setAutoDefault(False)
        self.relabel(text, icon)
        self.clicked.connect(lambda: clicked())

    def relabel(self, text: str, icon: str = "") -> None:
        self._words, self._icon = text, icon
        gap = " " if icon else ""  # Qt leaves none after an icon
        self.setText(gap + text.replace("&", "&&"))
        self.setAccessibleName(text.rstrip("…"))
        if icon:
            self.setIcon(theme.icon(icon))

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        if self._icon and self.property("role") == "primary" and self.isEnabled():
            option.icon = theme.icon(self._icon, theme.colours().on_accent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class Link(Button):
    """A flat button that ends in an ellipsis where its text is too long."""

    def __init__(self, text: str, clicked: Callable[[], object], icon: str = "") -> None:
        super().__init__(text, clicked, icon)
        self.setProperty("role", "flat")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        room = self.width() - self.iconSize().width() - 20
        option.text = self.fontMetrics().elidedText(
            option.text, Qt.TextElideMode.ElideRight, room, Qt.TextFlag.TextShowMnemonic
        )


class FactionTile(Button):
    """A faction's name and emblem on its own colour."""

    def __init__(self, name: str, emblem: str, colour: str, clicked: Callable[[], object]) -> None:
        """Of a name such as `Empire - Navy`, the last part is set large and the rest above it."""
        family, _, own_name = name.rpartition(" - ")
        super().__init__(own_name, clicked)
        self._family = family.replace(" - ", " · ")
        self._emblem, self._colour = emblem, colour
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(48)
        self.setMaximumHeight(104)

    def sizeHint(self) -> QSize:
        return QSize(120, 48)

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = mix(self._colour, WHITE, 0.85) if self.underMouse() else self._colour
        box, ink = QRectF(self.rect()).adjusted(4, 4, -4, -4), text_on(self._colour)
        side = min(box.height() - 10, box.width() / 3.6)
        emblem = QRectF(box.left() + side / 5, box.center().y() - side / 2, side, side)
        words = box.adjusted(side * 1.4, 0, -4, 0)
        size = int(min(max(side * 0.42, 15), 26))
        font = theme.display_font(size, bold=True)
        wrapped = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            if self.hasFocus():
                slab(painter, QRectF(self.rect()), "", 11, theme.colours().text, 2)
            slab(painter, box, ground, 8)
            theme.draw_art(painter, emblem, "emblems", self._emblem, ink, ground)
            needed = QFontMetrics(font).boundingRect(words.toRect(), wrapped, self._words)
            if self._family:
                middle = words.center().y()
                write(
                    painter, QRectF(words.x(), middle - size, words.width(), size * 0.8), self._family, size * 0.75, ink
                )
                write(painter, QRectF(words.x(), middle - 2, words.width(), size * 1.2), self._words, size, ink, True)
            elif needed.width() <= words.width() and needed.height() <= words.height():
                painter.setFont(font)
                painter.setPen(QColor(ink))
                painter.drawText(words, wrapped, self._words)
            else:
                write(painter, words, self._words, size, ink, True)
