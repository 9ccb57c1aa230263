"""The controls of the form. Each shows one value, the book's beside it when they differ, and its own error."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from builder.engines.native.house_rules import descriptions, edits
from builder.engines.native.house_rules.amendments import Place
from builder.engines.native.house_rules.questions import Question
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import widgets
from builder.gui.kit.fields import show_text
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.printing import art


class Field(QWidget):
    def __init__(self, pending: PendingRules, place: Place, title: str, control: QWidget, *beside: QWidget) -> None:
        super().__init__()
        self.pending, self.place, self.control = pending, place, widgets.in_document(control)
        self._typing = False
        self._before_typing: str | None = None
        self._book = widgets.label(role="warning", wrap=True)
        self._revert = widgets.icon_button("revert", f"Revert {title} to the book", self._go_back)
        self._revert.setIconSize(QSize(14, 14))
        self.error = widgets.label(role="error", wrap=True)
        self.error.hide()
        caption = widgets.label(title, "caption")
        caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        book = widgets.row(self._revert, self._book, spacing=2, grow=1)
        controls = widgets.row(control, *beside, spacing=4)
        self.setLayout(widgets.column(caption, controls, self.error, book, widgets.STRETCH, spacing=2))

    def refresh(self) -> None:
        value, book = self.pending.house.value(self.place), self.pending.house.book_value(self.place)
        if not self._typing:
            self._before_typing = None
            self._complain("")
            with QSignalBlocker(self.control):
                self.show_value(value)
        differs = book not in (None, value)
        self._book.setText(self._book_text(book or "") if differs else "")
        self._book.setVisible(differs)
        self._revert.setVisible(differs)

    def shown(self, value: str) -> str:
        return value

    def show_value(self, value: str) -> None:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        """Bad text puts back the value from before the typing, so that `2x` does not leave a cost of 2."""
        if self._before_typing is None:
            self._before_typing = self.pending.house.value(self.place)
        self._typing = True
        try:
            self.pending.set_value(self.place, text, typing=True)
            self._complain("")
        except SortieError as error:
            self.pending.set_value(self.place, self._before_typing, typing=True)
            self._complain(error.cause)
        finally:
            self._typing = False

    def _book_text(self, value: str) -> str:
        shown = self.shown(value) or "none"
        return f"Was: {shown}" if self.pending.house.authored else f"Book: {shown}"

    def _complain(self, message: str) -> None:
        self.error.setText(message)
        self.error.setVisible(bool(message))
        self.control.setAccessibleDescription(message)
        widgets.set_role(self.control, "error" if message else "")

    def _go_back(self) -> None:
        self.control.setFocus()
        self.pending.edit(edits.revert(self.pending.house, self.place))


class LineField(Field):
    def __init__(
        self, pending: PendingRules, place: Place, title: str, placeholder: str = "", *beside: QWidget
    ) -> None:
        self.line: QLineEdit = widgets.line_edit(title, placeholder)
        super().__init__(pending, place, title, self.line, *beside)
        self.line.textEdited.connect(self.typed)

    def show_value(self, value: str) -> None:
        show_text(self.line, value)


class TextField(Field):
    def __init__(self, pending: PendingRules, place: Place, title: str, placeholder: str = "") -> None:
        self.text = widgets.named(QPlainTextEdit(), title)
        self.text.setPlaceholderText(placeholder)
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(52 if placeholder else 72)
        super().__init__(pending, place, title, self.text)
        self.text.textChanged.connect(lambda: self.typed(self.text.toPlainText()))

    def show_value(self, value: str) -> None:
        show_text(self.text, value)


class ChoiceField(Field):
    def __init__(self, pending: PendingRules, place: Place, title: str, choices: dict[str, str]) -> None:
        self.box = widgets.combo(title, choices)
        super().__init__(pending, place, title, self.box)
        self.box.activated.connect(lambda: self.typed(self.box.currentData()))

    def shown(self, value: str) -> str:
        return self.box.itemText(self.box.findData(value)) or value

    def show_value(self, value: str) -> None:
        widgets.select(self.box, value)


class ArtField(ChoiceField):
    def __init__(self, pending: PendingRules, place: Place, title: str, kind: art.ArtKind) -> None:
        choices = {name: name.replace("-", " ").capitalize() for name in art.drawings(kind)}
        super().__init__(pending, place, title, choices)
        self._kind, self._colour = kind, ""
        self.box.setIconSize(QSize(20, 20))

    def show_value(self, value: str) -> None:
        colour = descriptions.faction_of(self.pending.house, self.place).colour
        if colour != self._colour:
            self._colour = colour
            for index, name in enumerate(art.drawings(self._kind)):
                self.box.setItemIcon(index, theme.badge_icon(self._kind, name, colour, 22))
        super().show_value(art.known_name(self._kind, value))


class ColourField(LineField):
    def __init__(self, pending: PendingRules, place: Place, title: str) -> None:
        self._swatch = widgets.button("Choose…", self._choose)
        super().__init__(pending, place, title, "", self._swatch)

    def refresh(self) -> None:
        super().refresh()
        self._swatch.setIcon(theme.swatch(self.pending.house.value(self.place)))

    def _choose(self) -> None:
        dialog = QColorDialog(QColor(self.pending.house.value(self.place)), self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self.pending.set_value(self.place, colour.name()))
        dialog.open()


def field_for(pending: PendingRules, question: Question) -> Field:
    field: Field
    if question.choices:
        field = ChoiceField(pending, question.place, question.title, question.choices)
    else:
        field = (TextField if question.lines else LineField)(pending, question.place, question.title, question.key.hint)
    field.control.setToolTip(question.key.meaning.replace("`true`", "Yes").replace("`", ""))
    return field
