"""Frames one card's photo, beside that card."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import button, row
from builder.gui.photos.framing import FramingEditor
from builder.model.army import Army
from builder.model.card import Card
from builder.workflows.previews import photo_window, preview_options


class FramingDialog(Dialog):
    def __init__(self, parent: QWidget, army: Army, card: Card) -> None:
        super().__init__(parent, "Frame the photo")
        self._army, self._card, self._options = army, card, preview_options()
        self.photo = card.photo
        editor, self._preview = FramingEditor(), CardPreview()
        editor.show_photo(card.photo, photo_window(army, card, self._options))
        editor.framed.connect(self._show)
        card_area = self._preview.in_area()
        card_area.setFixedWidth(300)
        buttons = footer(button("Cancel", self.reject), button("Use this framing", self.accept))
        self.stack(row(editor, card_area, spacing=14), buttons)
        self.fit(900, 560)
        self._show(card.photo)

    def _show(self, photo: str) -> None:
        self.photo = photo
        self._preview.show_card(self._army, replace(self._card, photo=photo), self._options)
