"""Small builders that keep players' text as text, and give every control a name."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPixmap, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from builder.gui.kit.buttons import Button
from builder.gui.look import theme

W = TypeVar("W", bound=QWidget)
STRETCH = None
"""Among the items of a row or column, takes up the spare room. `grow` gives it to one item, by its place."""
TYPING_PAUSE_MS = 150

_WINDOW_FRAME = QSize(20, 50)
_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
_WINDOW_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_W)


def literal(text: str) -> str:
    """Text made safe for a button, tab or menu, where `&` would make a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """Text made safe for a tooltip, which would render markup."""
    return f"<p>{text.translate(_AS_MARKUP)}</p>" if text else ""


def named(widget: W, name: str) -> W:
    widget.setAccessibleName(name)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    """Gives a widget one of the roles in style.qss."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    if wrap:
        widget.setMinimumWidth(40)  # or one long word would widen the window
    set_role(widget, role)
    return widget


def placeholder(text: str = "", role: str = "muted") -> QLabel:
    """Words in the middle of a place that has nothing else to show."""
    widget = label(text, role, wrap=True)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setMargin(24)
    return widget


def picture(pixmap: QPixmap) -> QLabel:
    widget = QLabel()
    widget.setPixmap(pixmap)
    return widget


class OneLine(QLabel):
    """A label that ends in an ellipsis rather than wrap or widen its window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(" ".join(text.split()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        set_role(self, role)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), shown)


def button(text: str, clicked: Callable[[], object], icon: str = "", role: str = "") -> Button:
    widget = Button(text, clicked, icon)
    set_role(widget, role)
    return widget


def menu_button(text: str, choices: Mapping[str, Callable[[], object]], icon: str = "") -> Button:
    widget = button(text, lambda: None, icon, "menu")
    menu = QMenu(widget)
    for words, chosen in choices.items():
        menu.addAction(literal(words), chosen)
    widget.setMenu(menu)
    return widget


def icon_button(icon: str, name: str, clicked: Callable[[], object]) -> QToolButton:
    widget = named(QToolButton(), name)
    widget.setIcon(theme.icon(icon))
    widget.setToolTip(tip(name))
    widget.clicked.connect(lambda: clicked())
    return widget


def line_edit(name: str, placeholder: str = "") -> QLineEdit:
    widget = named(QLineEdit(), name)
    widget.setPlaceholderText(placeholder)
    return widget


def search_field(name: str, placeholder: str) -> QLineEdit:
    widget = in_document(line_edit(name, placeholder))
    widget.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    widget.textChanged.connect(lambda: widget.setClearButtonEnabled(True))  # its icon is slow to load
    return widget


def start_typing(field: QLineEdit | QAbstractSpinBox) -> None:
    """Puts the cursor in a field, so that typing replaces what it holds."""
    field.setFocus()
    field.selectAll()


def combo(name: str, items: dict[str, str] | None = None) -> QComboBox:
    """A drop-down list. `items` maps each value to its text. The box never grows to fit a long one."""
    widget = named(QComboBox(), name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(8)
    widget.setMaxVisibleItems(16)
    fill(widget, items or {})
    return widget


def fill(box: QComboBox, items: Mapping[str, str]) -> None:
    """Gives a box these items, unless it has just these."""
    if [(box.itemData(index), box.itemText(index)) for index in range(box.count())] != list(items.items()):
        box.clear()
        for value, text in items.items():
            box.addItem(text, value)


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(box.findData(value), 0))


def passing_menu(parent: QWidget) -> QMenu:
    """A menu that pops up once, and is then deleted."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def row(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0, grow: int = -1) -> QHBoxLayout:
    layout = QHBoxLayout()
    _arrange(layout, items, spacing, margin, grow)
    return layout


def column(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0, grow: int = -1) -> QVBoxLayout:
    layout = QVBoxLayout()
    _arrange(layout, items, spacing, margin, grow)
    return layout


def holding(layout: QLayout, role: str = "") -> QFrame:
    """A frame around a layout. With the role `panel`, it is a rounded surface."""
    frame = QFrame()
    frame.setLayout(layout)
    set_role(frame, role)
    return frame


def captioned(control: QWidget) -> QFrame:
    """A control with its accessible name above it."""
    return holding(column(label(control.accessibleName(), "caption"), control, spacing=3))


def scrolling(content: QWidget, name: str = "", sideways: bool = True) -> QScrollArea:
    """A scrolling area. Name one that holds no controls: it then takes the focus, for the keyboard to scroll it."""
    area = named(QScrollArea(), name)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
    set_role(area, "reading" if name else "")
    area.setWidget(content)
    return area


def at_the_top(*items: QWidget | QLayout, name: str = "", sideways: bool = True) -> QScrollArea:
    return scrolling(holding(column(*items, STRETCH)), name, sideways)


def replace_content(area: QScrollArea, content: QWidget, after: QWidget | None = None) -> None:
    """Swaps what is shown.

    The focus stays on the control of the same name, and Tab reaches the new controls `after` the one given.
    """
    focused, old = area.window().focusWidget(), area.widget()
    had_focus = focused.accessibleName() if focused and old and old.isAncestorOf(focused) else None
    if old := area.takeWidget():  # one of its own signals may have led here, so it must outlive this call
        old.setParent(area)
        old.hide()
        old.deleteLater()
    area.setWidget(content)
    controls = [each for each in content.findChildren(QWidget) if _takes_tab(each)]
    if after:
        chain_for_tab([after, *controls])
    if had_focus is not None:
        usable = [each for each in controls if each.isEnabled() and each.isVisibleTo(content)]
        namesakes = [each for each in usable if each.accessibleName() == had_focus]
        next(iter(namesakes or usable), after or area).setFocus()


def on_keys(widget: QWidget, act: Callable[[], object], *keys: str) -> None:
    """Acts on keys, such as `Ctrl+Z`, anywhere in the widget's window, while it is shown and enabled."""
    for key in keys:
        QShortcut(QKeySequence(key), widget, act)


def chain_for_tab(stops: list[QWidget]) -> None:
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _takes_tab(widget: QWidget) -> bool:
    in_popup = widget.window().windowType() == Qt.WindowType.Popup
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy() and not in_popup


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - _WINDOW_FRAME


def size_or_maximise(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(room_on_screen(window)))
    if window.size() != wanted:
        window.setWindowState(Qt.WindowState.WindowMaximized)


def keep_room_for_bar(area: QAbstractScrollArea) -> None:
    """Reserves the scroll bar's width. Where height follows width, a bar could else come and go for ever."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))


def in_document(widget: W) -> W:
    """Makes a field one that edits an army: Undo and the like go to the window, and scrolling changes nothing."""
    widget.installEventFilter(_Deference(widget))
    if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return widget


class _Deference(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and event.key() in _WINDOW_KEYS
        if isinstance(event, QWheelEvent) and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


def _arrange(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int, grow: int
) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    layout.setStretch(grow, 1)
