"""The real pages of a PDF, each drawn when it first scrolls into view."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from builder.gui.kit.card_preview import to_image
from builder.gui.kit.item_views import Index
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
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        keep_room_for_bar(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { background: transparent; }")
        self.setItemDelegate(_PageDelegate(self))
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

    def page_size(self, index: int) -> QSize:
        width = max((self.viewport().width() - 24) // self.across - 2 * _BORDER, 40)
        return QSize(width, round(width * self.sizes[index][1] / self.sizes[index][0]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(30)

    def _render(self, index: int, pixels: int) -> QImage:
        with Pages(self.pdf) as pages:
            return to_image(pages.raster(index, pixels / self.sizes[index][0]))


class _PageDelegate(QStyledItemDelegate):
    def __init__(self, view: PageView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.page_size(index.row()) + QSize(2 * _BORDER, _BORDER + _CAPTION)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, page = theme.colours(), option.rect.adjusted(_BORDER, _BORDER, -_BORDER, -_CAPTION)
        painter.fillRect(page.adjusted(-1, -1, 2, 2), QColor(colours.border))
        painter.drawImage(page, self._view.image(index.row(), round(page.width() * self._view.devicePixelRatioF())))
        painter.setPen(QColor(colours.muted))
        caption = QRect(page.left(), page.bottom() + 2, page.width(), _CAPTION - 2)
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, index.data())
