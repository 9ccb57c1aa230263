"""A widget for each kind of control, other than a group of them."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from builder.gui.army.forms.check_box import WrappingCheckBox
from builder.gui.kit import fields
from builder.gui.kit.widgets import button, column, combo, fill, in_document, label, row, select, set_role, tip
from builder.model.controls import Action, Amount, Control, Count, Field, Hint, Menu, Notes, OneOf, Text, Tick

C = TypeVar("C", bound=Control)
F = TypeVar("F", bound=Field[Any])

KeyPath = tuple[str, ...]
"""The keys that lead to a control."""
Changed = Callable[[Field[Any], Any, KeyPath], None]
"""Is given a control, its new value, and where it stands."""

_NARROW = 66
_MIXED = "Various"
_PRESET = "chosen for you"
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Pointed(NamedTuple):
    """An option that the player has reached with the pointer or the keyboard."""

    field: Field[Any]
    path: KeyPath
    option: str = ""
    """Which one, in a list of them."""


class Editor(QWidget, Generic[C]):
    """One control, under its caption."""

    pointed = Signal(object)
    """What is Pointed at, or None when it is left."""

    control: C
    stretches = True
    """Whether it takes the spare width of a row."""

    def __init__(self, changed: Changed, path: KeyPath, widget: QWidget, *beside: QWidget | None) -> None:
        super().__init__()
        self._changed, self._path, self.widget = changed, path, widget
        self._caption = label(role="caption", wrap=True)
        self._layout = column(self._caption, row(widget, *beside, grow=len(beside)), spacing=3, grow=1)
        self.setLayout(self._layout)

    def show_control(self, control: C) -> None:
        self.control = control
        self._caption.setText(control.caption)
        self._caption.setVisible(bool(control.caption))
        self.setToolTip(tip(control.tip))
        self.show_value(control)
        if name := control.name or control.caption:
            self.show_name(name)

    def show_value(self, control: C) -> None:
        raise NotImplementedError

    def show_name(self, name: str) -> None:
        self.widget.setAccessibleName(name)

    def stops(self) -> Iterator[QWidget]:
        """Where Tab stops, in order."""
        yield self.widget

    def report(self, value: object) -> None:
        """Passes a new value on.

        The value is shown again afterwards, as the engine may not have taken it as it was given.
        """
        assert isinstance(self.control, Field)
        self._changed(self.control, value, self._path)
        self.show_control(self.control)


class _OptionEditor(Editor[F]):
    """An editor that says when the player reaches it."""

    def __init__(self, changed: Changed, path: KeyPath, widget: QWidget, *beside: QWidget | None) -> None:
        super().__init__(changed, path, widget, *beside)
        self._just_chosen = False
        """The card then shows the choice, and is not covered again when a list closes under the pointer."""
        widget.installEventFilter(self)

    def report(self, value: object) -> None:
        self._just_chosen = True
        super().report(value)

    def enterEvent(self, event: QEvent) -> None:
        if not self._just_chosen:
            self._point(str(self.control.value))

    def leaveEvent(self, event: QEvent) -> None:
        if not QApplication.activePopupWidget():
            self._just_chosen = False
            self.pointed.emit(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.reason() in _BY_TAB:
            if event.gotFocus():
                self._point(str(self.control.value))
            else:
                self.pointed.emit(None)
        elif event.type() == QEvent.Type.Hide:
            self.pointed.emit(None)
        return False

    def _point(self, option: str) -> None:
        self.pointed.emit(Pointed(self.control, self._path, option))


class _ListEditor(_OptionEditor[F]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._box = in_document(combo(""))
        super().__init__(changed, path, self._box)
        self._box.highlighted.connect(self._highlight)

    def _highlight(self, index: int) -> None:
        if self._box.view().isVisible():
            self._box.view().installEventFilter(self)  # only now, as asking for the list builds it
            self._point(self._box.itemData(index))


class _OneOfEditor(_ListEditor[OneOf]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        super().__init__(changed, path)
        self._box.activated.connect(lambda: self.report(self._box.currentData()))

    def show_value(self, control: OneOf) -> None:
        fill(self._box, control.options)
        self._box.setEnabled(len(control.options) > 1)
        self._box.setAccessibleDescription(_PRESET if control.preset else "")
        set_role(self._box, "preset" if control.preset else "")
        if control.preset and control.caption:
            self._caption.setText(f"{control.caption} · {_PRESET}")
        if control.mixed:
            self._box.setPlaceholderText(_MIXED)
            self._box.setCurrentIndex(-1)
        else:
            select(self._box, control.value)


class _MenuEditor(_ListEditor[Menu]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        super().__init__(changed, path)
        self._box.activated.connect(self._picked)

    def show_value(self, control: Menu) -> None:
        fill(self._box, {"": control.prompt} | control.options)
        self._box.setCurrentIndex(0)
        self._box.setEnabled(bool(control.options))

    def _picked(self, index: int) -> None:
        if index:
            self.report(self._box.itemData(index))


class _TickEditor(_OptionEditor[Tick]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._box = WrappingCheckBox()
        super().__init__(changed, path, self._box)
        self._box.clicked.connect(lambda: self.report(self._box.isChecked()))

    def show_value(self, control: Tick) -> None:
        self._box.show_words(control.text)
        self._box.setAccessibleName(control.text)
        if control.mixed:
            self._box.setCheckState(Qt.CheckState.PartiallyChecked)
        else:
            self._box.setTristate(False)
            self._box.setChecked(control.value)


class _CountEditor(_OptionEditor[Count]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._box, self._text = fields.count_field("", 0, 0, self.report), label(wrap=True)
        self._box.setFixedWidth(_NARROW)
        self._text.setContentsMargins(0, 3, 0, 3)  # or wrapped texts run into each other
        super().__init__(changed, path, self._box, self._text)

    def show_value(self, control: Count) -> None:
        with QSignalBlocker(self._box):
            self._box.setRange(control.least, control.most)
        fields.show_count(self._box, control.value)
        self._text.setText(control.text)
        self._text.setVisible(bool(control.text))
        self.stretches = bool(control.text)


class _TextEditor(Editor[Text]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._field = fields.text_field("", "", lambda: self.report(self._field.text().strip()))
        super().__init__(changed, path, self._field)
        self._field.editingFinished.connect(lambda: _finish(self.control))

    def show_value(self, control: Text) -> None:
        self._field.setPlaceholderText(_MIXED if control.mixed else control.placeholder)
        fields.show_text(self._field, "" if control.mixed else control.value)


class _AmountEditor(Editor[Amount]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._field = fields.take_amounts(fields.text_field("", "", lambda: self.report(self._amount())))
        super().__init__(changed, path, self._field)
        self._field.editingFinished.connect(lambda: _finish(self.control))

    def show_value(self, control: Amount) -> None:
        self._field.setPlaceholderText(_MIXED if control.mixed else control.placeholder)
        if control.narrow:
            self._field.setFixedWidth(_NARROW)
            self.stretches = False
        typing_zero = self._field.hasFocus() and self._amount() == 0  # an engine may keep no 0, but 0.5 starts so
        if control.value is not None or not typing_zero:
            fields.show_amount(self._field, None if control.mixed else control.value)

    def _amount(self) -> Decimal | None:
        return fields.amount_in(self._field)


class _NotesEditor(Editor[Notes]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._field = fields.notes_field("", lambda: self.report(self._field.toPlainText()))
        super().__init__(changed, path, self._field)

    def show_value(self, control: Notes) -> None:
        if control.placeholder:
            self._field.setPlaceholderText(control.placeholder)
        fields.show_text(self._field, control.value)


class _ActionEditor(Editor[Action]):
    stretches = False

    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._button = button("", lambda: self.report(None))
        super().__init__(changed, path, self._button)

    def show_value(self, control: Action) -> None:
        self._button.relabel(control.text, control.icon)


class _HintEditor(Editor[Hint]):
    def __init__(self, changed: Changed, path: KeyPath) -> None:
        self._label = label(role="muted", wrap=True)
        super().__init__(changed, path, self._label)

    def show_value(self, control: Hint) -> None:
        self._label.setText(control.text)

    def stops(self) -> Iterator[QWidget]:
        yield from ()


EDITORS: dict[type[Control], Callable[[Changed, KeyPath], Editor[Any]]] = {
    OneOf: _OneOfEditor,
    Menu: _MenuEditor,
    Tick: _TickEditor,
    Count: _CountEditor,
    Text: _TextEditor,
    Amount: _AmountEditor,
    Notes: _NotesEditor,
    Action: _ActionEditor,
    Hint: _HintEditor,
}


def _finish(control: Text | Amount) -> None:
    if control.done:
        control.done()
