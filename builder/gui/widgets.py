"""Small builders that keep players' text as text, and give every control a name."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from builder.gui import theme

W = TypeVar("W", bound=QWidget)
STRETCH = None
"""Among the items of a row or column, takes up the spare room."""

_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
_WINDOW_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_W)


def literal(text: str) -> str:
    """For a button, tab or menu, where `&` would make a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For a tooltip, which would render markup."""
    return f"<p>{text.translate(_AS_MARKUP)}</p>" if text else ""


def named(widget: W, name: str) -> W:
    widget.setAccessibleName(name)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    """The roles are in style.qss."""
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


def button(text: str, clicked: Callable[[], object], icon: str = "", role: str = "") -> QPushButton:
    widget = named(QPushButton(literal(text)), text.rstrip("…"))
    widget.setAutoDefault(False)
    if icon:
        widget.setIcon(theme.icon(icon, theme.colours().on_accent) if role == "primary" else theme.icon(icon))
    set_role(widget, role)
    widget.clicked.connect(lambda: clicked())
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


def combo(name: str, items: dict[str, str] | None = None) -> QComboBox:
    """`items` maps each value to its text. The box never grows to fit a long one."""
    widget = named(QComboBox(), name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(8)
    widget.setMaxVisibleItems(16)
    for value, text in (items or {}).items():
        widget.addItem(text, value)
    return widget


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(box.findData(value), 0))


def row(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def column(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def holding(layout: QLayout, role: str = "") -> QFrame:
    """With the role `panel`, a rounded surface."""
    frame = QFrame()
    frame.setLayout(layout)
    set_role(frame, role)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def keep_room_for_bar(area: QScrollArea) -> None:
    """For content whose height follows its width, where a bar that came and went could do so for ever."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))


def in_document(widget: W) -> W:
    """For a field that edits an army: Undo and the like go to the window, and scrolling past changes nothing."""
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


def _fill(layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
