"""The themes to start from, each shown on the player's own card."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.gui.kit.card_preview import to_image
from builder.gui.kit.widgets import tip
from builder.gui.look import theme as window_theme
from builder.model.army import Army
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.cards.themes import themes
from builder.workflows.previews import front_pdf

_THUMBNAIL = QSize(62, 86)


class Gallery(QListWidget):
    def __init__(self, army: Army, card: Card) -> None:
        super().__init__()
        self._army, self._card = army, card
        self.setAccessibleName("Themes")
        self.setIconSize(_THUMBNAIL)
        self.setFixedWidth(205)
        self.setWordWrap(True)
        self.setSpacing(4)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> str:
        return str(self.currentItem().data(Qt.ItemDataRole.UserRole))

    def list_themes(self, chosen: str) -> None:
        """Lists every theme. Choosing one that cannot be read gives the reason."""
        known = themes()
        with QSignalBlocker(self):
            self.clear()
            for name in known.names():
                item = QListWidgetItem(window_theme.severity_icon("warning"), name, self)
                item.setData(Qt.ItemDataRole.UserRole, name)
                with suppress(SortieError):
                    theme = known.named(name)
                    item.setText(theme.name)
                    item.setToolTip(tip(theme.description))
                    item.setIcon(self._thumbnail(front_pdf(self._army, self._card, PrintOptions(), theme)))
        self.choose(chosen)

    def choose(self, name: str) -> None:
        """Marks a theme, and emits no signal."""
        names = [self.item(row).data(Qt.ItemDataRole.UserRole) for row in range(self.count())]
        with QSignalBlocker(self):
            self.setCurrentRow(names.index(name) if name in names else 0)

    def _thumbnail(self, pdf: bytes) -> QIcon:
        with Pages(pdf) as pages:
            picture = QPixmap.fromImage(to_image(pages.raster(0, 3 * _THUMBNAIL.height() / pages.sizes[0][1])))
        with QPainter(picture) as painter:
            painter.setPen(QColor(window_theme.colours().muted))
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
        return icon
