"""The real pages of a PDF, each drawn when it first scrolls into view."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget

from builder.gui.kit.card_preview import to_image
from builder.gui.kit.item_views import RowPainter
from builder.gui.kit.widgets import keep_room_for_bar
from builder.gui.look import theme
from builder.printing.pdf.raster import Pages

_BORDER, _CAPTION = 8, 20


class PageView(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Pages")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        keep_room_for_bar(self)
        self.setStyleSheet("QListWidget { background: transparent; }")
        RowPainter(self, self._paint_page, self._cell_size)
        self.pdf = b""
        self.sizes: list[tuple[float, float]] = []
        self.across = 2
        self.image = lru_cache(maxsize=24)(self._render)

    def show_pdf(self, pdf: bytes) -> None:
        scrolled = self.verticalScrollBar().value()
        self.pdf, self.sizes = pdf, []
        self.image.cache_clear()
        if pdf:
            with Pages(pdf) as pages:
                self.sizes = pages.sizes
        self.clear()
        self.addItems([f"Page {number}" for number in range(1, len(self.sizes) + 1)])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def show_across(self, across: int) -> None:
        self.across = across
        self.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(30)

    def _render(self, index: int, pixels: int) -> QImage:
        with Pages(self.pdf) as pages:
            return to_image(pages.raster(index, pixels / self.sizes[index][0]))

    def _cell_size(self, index: int) -> QSize:
        width = max((self.viewport().width() - 24) // self.across - 2 * _BORDER, 40)
        height = round(width * self.sizes[index][1] / self.sizes[index][0])
        return QSize(width + 2 * _BORDER, height + _BORDER + _CAPTION)

    def _paint_page(self, painter: QPainter, cell: QRectF, index: int, _selected: bool) -> None:
        colours, page = theme.colours(), cell.toRect().adjusted(_BORDER, _BORDER, -_BORDER, -_CAPTION)
        painter.fillRect(page.adjusted(-1, -1, 2, 2), QColor(colours.border))
        painter.drawImage(page, self.image(index, round(page.width() * self.devicePixelRatioF())))
        painter.setPen(QColor(colours.muted))
        caption = QRect(page.left(), page.bottom() + 2, page.width(), _CAPTION - 2)
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.item(index).text())
