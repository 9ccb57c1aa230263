"""A QR code on screen, and as a picture to send."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

_QUIET_ZONE = 4
_PIXELS_A_MODULE = 8


def qr_image(matrix: list[list[bool]], scale: int = _PIXELS_A_MODULE) -> QImage:
    """The code, black on white whatever the theme, because many cameras cannot read a negative."""
    side = len(matrix) + 2 * _QUIET_ZONE
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    for y, modules in enumerate(matrix, _QUIET_ZONE):
        for x, dark in enumerate(modules, _QUIET_ZONE):
            if dark:
                image.setPixel(x, y, 0xFF000000)
    return image.scaled(side * scale, side * scale)


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stub asks for bytes, which Qt refuses
    return bytes(buffer.data().data())


class QrView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("QR code")
        self._image = QImage()

    def show_code(self, matrix: list[list[bool]]) -> None:
        self._image = qr_image(matrix, 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        ratio, modules = self.devicePixelRatioF(), self._image.width()
        side = max(int(min(self.width(), self.height()) * ratio) // modules, 1) * modules / ratio  # whole pixels
        with QPainter(self) as painter:
            painter.drawImage(QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side), self._image)
