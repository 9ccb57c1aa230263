"""The live card. It is the real PDF, rasterised, so what is seen is what prints."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import at_the_top, keep_room_for_bar
from builder.gui.look import theme
from builder.model.army import Army
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages, Raster
from builder.workflows.printing import card_pdf

WIDEST = 440
_GAP = 10


def to_image(raster: Raster) -> QImage:
    return QImage(raster.rgb, raster.width, raster.height, raster.stride, QImage.Format.Format_RGB888).copy()


class CardPreview(QWidget):
    """A card's faces, as tall as they need."""

    def __init__(self, empty_text: str = "") -> None:
        super().__init__()
        self.setAccessibleName("Card preview")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.pdf = b""
        self._empty_text = self._message = empty_text
        self._sizes = [(180.0, 252.0)]
        self._images: dict[int, QImage] = {}

    def in_area(self, *below: QWidget) -> QScrollArea:
        """An area that holds it, and scrolls where a card continues."""
        area = at_the_top(self, *below, name="Card", sideways=False)
        keep_room_for_bar(area)
        return area

    def show_card(self, army: Army, card: Card | None, options: PrintOptions | None = None) -> None:
        if card is None:
            self.show_pdf(lambda: b"", "")
        else:
            self.show_pdf(lambda: card_pdf(army, card, options or PrintOptions()).data, f"{card.tag} {card.name}")

    def show_pdf(self, draw: Callable[[], bytes], description: str) -> None:
        """Shows a card's PDF. If it cannot be drawn, the reason shows in its place."""
        pdf, self._message = b"", self._empty_text
        try:
            pdf = draw()
        except SortieError as error:
            self._message = sentence(error)
        self.setAccessibleDescription(description if pdf else self._message)
        if pdf != self.pdf:
            self.pdf, self._images, self._sizes = pdf, {}, self._sizes[:1]
            if pdf:
                with Pages(pdf) as pages:
                    self._sizes = pages.sizes
            self._fit_height()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(280, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._images = {}
            self._fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(len(self._sizes)):
                box = self._box(index)
                if not box.intersects(event.rect()):
                    continue
                outline = QPainterPath()
                outline.addRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
                if self.pdf:
                    painter.setClipPath(outline)
                    painter.drawImage(box.topLeft(), self._image(index))
                    painter.setClipping(False)
                else:
                    painter.setPen(QColor(colours.muted))
                    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                    painter.drawText(box.adjusted(24, 24, -24, -24), flags, self._message)
                style = Qt.PenStyle.SolidLine if self.pdf else Qt.PenStyle.DashLine
                painter.strokePath(outline, QPen(QColor(colours.border), 1.5, style))

    def _box(self, index: int) -> QRectF:
        width = max(min(self.width(), WIDEST), 1)
        height = round(width * self._sizes[0][1] / self._sizes[0][0])
        return QRectF((self.width() - width) // 2, index * (height + _GAP), width, height)

    def _fit_height(self) -> None:
        self.setFixedHeight(int(self._box(len(self._sizes) - 1).bottom()))

    def _image(self, index: int) -> QImage:
        ratio = self.devicePixelRatioF()
        if index not in self._images or self._images[index].devicePixelRatio() != ratio:
            with Pages(self.pdf) as pages:
                image = to_image(pages.raster(index, self._box(index).width() * ratio / self._sizes[index][0]))
            image.setDevicePixelRatio(ratio)
            self._images[index] = image
        return self._images[index]
