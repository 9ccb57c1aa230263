"""Shows what the option under the pointer, or with the keyboard's focus, would do. It lies over the card."""

from collections.abc import Iterator
from contextlib import suppress
from html import escape

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from builder.gui.army.forms.control_editors import Pointed
from builder.gui.document import Document
from builder.gui.kit.widgets import at_the_top, column, label, named, on_keys, set_role
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.model.markup import plain_value
from builder.workflows.choosing.option_effects import Effect, effect_of

_REST_MS = 120
"""An option that the pointer only passes over is not worked out."""
_LINGER_MS = 400
"""Time enough to move the pointer onto a long text, and scroll it."""
_MARGIN = 10
_LONGEST_INLINE = 24


class OptionReader(QFrame):
    def __init__(self, document: Document, over: QWidget) -> None:
        super().__init__(over)
        set_role(self, "reader")
        self._document, self._over = document, over
        self._wanted: tuple[str, Pointed] | None = None
        self.text = named(label(wrap=True), "About this option")
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self._area = at_the_top(self.text, sideways=False)
        self.setLayout(column(self._area, margin=_MARGIN))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._read)
        bar = self._area.verticalScrollBar()  # the focus stays on the option, so these keys are the window's
        on_keys(self, lambda: bar.setValue(bar.value() + bar.pageStep()), "Shift+PgDown")
        on_keys(self, lambda: bar.setValue(bar.value() - bar.pageStep()), "Shift+PgUp")
        self.hide()

    def point_at(self, tag: str, option: Pointed | None) -> None:
        """Is told of an option of an entry, or that the player has left it."""
        self._wanted = (tag, option) if option else None
        self._timer.start(_REST_MS if option else _LINGER_MS)

    def put_away(self) -> None:
        self._wanted = None
        self._timer.stop()
        self.hide()

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at("", None)

    def _read(self) -> None:
        if self._wanted is None:
            self.setVisible(self.underMouse())
            return
        (tag, pointed), effect = self._wanted, None
        with suppress(SortieError):  # choosing it will say why it cannot be had
            effect = effect_of(self._document.engine, self._document.army, tag, pointed.field, pointed.option)
        paragraphs = list(_paragraphs(effect)) if effect else []
        if effect and paragraphs:
            self.text.setText("".join([f"<h3>{escape(effect.name)}</h3>", *paragraphs]))
            self._fit()
        self.setVisible(bool(paragraphs))

    def _fit(self) -> None:
        room, edges = self._over.rect(), 2 * (_MARGIN + 4)
        height = min(self.text.heightForWidth(room.width() - edges) + edges, room.height())
        self.setGeometry(0, 0, room.width(), height)
        self._area.verticalScrollBar().setValue(0)
        self.raise_()


def _paragraphs(effect: Effect) -> Iterator[str]:
    """The effect as markup, with all of the data's and the player's text escaped."""
    colours = theme.colours()

    def paragraph(*lines: str, colour: str = colours.text) -> str:
        return f'<p style="margin: 7px 0 0 0; color: {colour}">{"<br>".join(filter(None, lines))}</p>'

    def stat(name: str, value: str) -> str:
        return f'<span style="color: {colours.muted}">{escape(name)}</span>&nbsp;{_as_markup(value)}'

    if effect.price:
        yield paragraph(f"<b>{escape(effect.price)}</b>", colour=colours.accent)
    for error in effect.errors[:2]:
        yield paragraph(f"Not legal with it: {escape(error)}", colour=colours.error)
    if effect.replaces:
        yield paragraph(escape(f"Replaces {', '.join(effect.replaces)}."), colour=colours.muted)
    if effect.stats:
        yield paragraph(" · ".join(stat(name, f"{old} → {new}") for name, (old, new) in effect.stats.items()))
    for profile in effect.profiles:
        values = {name: plain_value(value) for name, value in profile.stats.items() if value.strip(" -")}
        short = [stat(name, value) for name, value in values.items() if len(value) <= _LONGEST_INLINE]
        long = [stat(name, value) for name, value in values.items() if len(value) > _LONGEST_INLINE]
        yield paragraph(f"<b>{escape(profile.name)}</b>", " · ".join(short), *long)
    for rule in effect.rules:
        yield paragraph(f"<b>{escape(rule.name)}</b>", _as_markup(rule.text))


def _as_markup(text: str) -> str:
    return escape(text).replace("\n", "<br>")
