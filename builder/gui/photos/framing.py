"""Framing a photo by dragging and zooming."""

import base64

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from builder.gui.kit.widgets import button, column, label, named, row
from builder.gui.look import theme
from builder.printing.layout.photos import least_zoom, placed, usual_framing
from builder.storage.photos import MOST_ZOOM, Framing, framing_of, with_framing

_USUAL_WINDOW = (180.0, 68.0)
_KEY_STEP = 10
_ZOOM_STEP = 1.1
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class FramingView(QWidget):
    """The whole photo, dimmed outside the window that the card has for it."""

    moved = Signal()
    settled = Signal()
    """A drag has ended, or a key or the wheel has made a step."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Photo framing")
        self.setAccessibleDescription("Drag the photo, or move it with the arrow keys. Plus and minus zoom.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(300, 240)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.image, self.window_size = QImage(), _USUAL_WINDOW
        self.chosen: Framing | None = None
        """None until the player frames it."""
        self._grip: QPointF | None = None

    @property
    def aspect(self) -> float:
        return self.image.width() / self.image.height() if not self.image.isNull() else 1

    @property
    def framing(self) -> Framing:
        return self.chosen or usual_framing(self.aspect, *self.window_size)

    def zoom_to(self, zoom: float) -> None:
        least = least_zoom(self.aspect, *self.window_size)
        self.chosen = self.framing._replace(zoom=min(max(zoom, least), MOST_ZOOM))
        self._move_by(QPointF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._move_by(event.position() - self._grip)
            self._grip = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self.settled.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_to(self.framing.zoom * _ZOOM_STEP ** (event.angleDelta().y() / 120))
        self.settled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._move_by(QPointF(*_ARROWS[event.key()]) * _KEY_STEP)
        elif event.key() in _ZOOM_KEYS:
            self.zoom_to(self.framing.zoom * _ZOOM_STEP ** _ZOOM_KEYS[event.key()])
        else:
            super().keyPressEvent(event)
            return
        self.settled.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor("#20242b"))
            if self.image.isNull():
                painter.setPen(QColor("#c9ced6"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "No photo yet")
                return
            window, photo = self._window(), self._photo()
            painter.setOpacity(0.35)
            painter.drawImage(photo, self.image)
            painter.setOpacity(1)
            painter.setClipRect(window)
            painter.drawImage(photo, self.image)
            painter.setClipping(False)
            painter.setPen(QPen(QColor("white"), 1.5))
            painter.drawRect(window)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.colours().accent), 4))
                painter.drawRect(self.rect())

    def _window(self) -> QRectF:
        width, height = self.window_size
        scale = min(self.width() * 0.8 / width, self.height() * 0.6 / height)
        window = QRectF(0, 0, width * scale, height * scale)
        window.moveCenter(QRectF(self.rect()).center())
        return window

    def _photo(self) -> QRectF:
        window = self._window()
        box = placed(self.aspect, window.width(), window.height(), self.framing)
        return QRectF(window.x() + box.x, window.y() + box.y, box.width, box.height)

    def _move_by(self, step: QPointF) -> None:
        """Shifts the photo from where it really lies, so a drag past an edge need not be dragged back."""
        photo = self._photo()
        focus = self._window().center() - photo.topLeft() - step
        x, y = focus.x() / photo.width(), focus.y() / photo.height()
        self.chosen = Framing(min(max(x, 0), 1), min(max(y, 0), 1), self.framing.zoom)
        self.update()
        self.moved.emit()


class FramingEditor(QWidget):
    framed = Signal(str)
    """The photo, with its new framing."""

    def __init__(self) -> None:
        super().__init__()
        self._photo = ""
        self._view = FramingView()
        self._zoom = named(QSlider(Qt.Orientation.Horizontal), "Zoom")
        self._zoom.setSingleStep(5)
        self._zoom.setPageStep(25)
        hint = label("Drag the photo to move it. The wheel zooms.", "muted")
        controls = row(label("Zoom"), self._zoom, button("Reset", self._reset, "revert"), grow=1)
        self.setLayout(column(self._view, controls, hint, grow=0))
        self._view.moved.connect(self._show_zoom)
        self._view.settled.connect(self._announce)
        self._zoom.valueChanged.connect(self._slide)
        self._zoom.sliderReleased.connect(self._announce)

    def show_photo(self, photo: str, window: tuple[float, float] | None) -> None:
        self._photo, view = photo, self._view
        view.image, view.chosen = QImage.fromData(base64.b64decode(photo)), framing_of(photo)
        view.window_size = window or _USUAL_WINDOW
        view.update()
        self._show_zoom()
        self.setEnabled(bool(photo))

    def _show_zoom(self) -> None:
        least = least_zoom(self._view.aspect, *self._view.window_size)
        with QSignalBlocker(self._zoom):
            self._zoom.setRange(int(100 * least), int(100 * MOST_ZOOM))
            self._zoom.setValue(round(100 * self._view.framing.zoom))

    def _slide(self, percent: int) -> None:
        self._view.zoom_to(percent / 100)
        if not self._zoom.isSliderDown():
            self._announce()

    def _reset(self) -> None:
        self._view.chosen = None
        self._view.update()
        self._show_zoom()
        self._announce()

    def _announce(self) -> None:
        self.framed.emit(with_framing(self._photo, self._view.chosen))
