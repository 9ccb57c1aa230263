"""The controls for a theme's fonts, colours, background and logo."""

import re
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QComboBox, QGridLayout, QPushButton, QToolButton

from builder.gui.designer.pending import PendingTheme
from builder.gui.designer.theme_form import ThemeForm
from builder.gui.kit import prompts
from builder.gui.kit.fields import add_row
from builder.gui.kit.widgets import button, combo, fill, icon_button, in_document, label, row, select
from builder.gui.look import theme as window_theme
from builder.printing.themes.assets import shipped_fonts, shipped_textures
from builder.printing.themes.colours import Colours
from builder.storage.picture_files import PICTURE_KINDS
from builder.workflows.cards import designing
from builder.workflows.cards.designing import FontRole, PictureRole

_FROM_A_FILE = "/file"
_FONT_KINDS = "TrueType fonts (*.ttf *.TTF *.ttc *.otf)"
_FONTS: dict[FontRole, str] = {"title_font": "Name font", "text_font": "Text font", "bold_font": "Bold font"}
_PICTURES: dict[PictureRole, str] = {"background": "Background", "logo": "Logo"}
_COLOURS = {
    "faction": "Faction",
    "band": "Header",
    "paper": "Card",
    "ink": "Text",
    "accent": "Headings",
    "tint": "Stat boxes",
    "panel": "Picture",
    "back": "Back",
}


class LookForm(ThemeForm):
    def __init__(self, pending: PendingTheme, faction_colour: str) -> None:
        super().__init__(pending)
        self._faction_colour = faction_colour
        self._files: dict[str, QComboBox] = {}
        self._swatches: dict[str, tuple[QPushButton, QToolButton]] = {}
        self._form.addRow(label("Fonts", "heading"))
        for font, name in _FONTS.items():
            self._file_row(font, name).activated.connect(partial(self._choose_font, font))
        self._form.addRow(label("Colours", "heading"))
        swatches = QGridLayout()
        swatches.setSpacing(4)
        for place, (role, name) in enumerate(_COLOURS.items()):
            swatch = button(name, partial(self._choose_colour, role))
            swatch.setAccessibleName(f"{name} colour")
            swatch.setStyleSheet("text-align: left; padding-left: 8px")
            revert = icon_button("revert", f"{name} colour as it was", partial(self._revert_colour, role))
            self._swatches[role] = swatch, revert
            swatches.addLayout(row(swatch, revert, spacing=0, grow=0), *divmod(place, 2))
        self._form.addRow(swatches)
        self._form.addRow(label("Pictures", "heading"))
        for picture, name in _PICTURES.items():
            self._file_row(picture, name).activated.connect(partial(self._choose_picture, picture))
            if picture == "background":
                self._number("background_strength", "Its strength", "%", 5)

    def show_theme(self) -> None:
        super().show_theme()
        theme = self._pending.theme
        for key, box in self._files.items():
            fill(box, self._offered(key))
            select(box, getattr(theme, key))
        self._numbers["background_strength"].setEnabled(bool(theme.background))
        colours = Colours(theme, self._faction_colour)
        for role, (swatch, revert) in self._swatches.items():
            swatch.setIcon(window_theme.swatch(colours[role]))
            swatch.setAccessibleDescription(colours[role])
            revert.setEnabled(theme.colours.get(role) != self._pending.original.colours.get(role))

    def _file_row(self, key: str, name: str) -> QComboBox:
        box = self._files[key] = in_document(combo(name))
        add_row(self._form, name, box)
        return box

    def _offered(self, key: str) -> dict[str, str]:
        theme = self._pending.theme
        if key == "logo":
            offered = {"": "The faction's emblem"}
        elif key == "background":
            offered = {"": "None"} | {name: name.capitalize() for name in shipped_textures()}
        else:
            weight = "-Regular" if key == "text_font" else "-Bold"
            offered = {name: _family(name) for name in shipped_fonts() if name.endswith(weight)}
            own = (getattr(theme, font) for font in _FONTS)
            offered |= {name: name for name in own if name in theme.files}
        offered.setdefault(getattr(theme, key), getattr(theme, key))
        return offered | {_FROM_A_FILE: "From a file…"}

    def _choose_font(self, role: FontRole, _row: int) -> None:
        name = self._files[role].currentData()
        if name != _FROM_A_FILE:
            self._pending.edit(lambda theme: designing.with_font(theme, role, name))
        elif path := prompts.file_to_open(self, "Choose a font", _FONT_KINDS):
            self._pending.edit(lambda theme: designing.with_font_file(theme, role, path))
        self.show_theme()

    def _choose_picture(self, role: PictureRole, _row: int) -> None:
        name = self._files[role].currentData()
        if name == _FROM_A_FILE:
            if path := prompts.file_to_open(self, "Choose a picture", PICTURE_KINDS):
                self._pending.edit(lambda theme: designing.with_picture_file(theme, role, path))
        elif role == "logo":
            self._set(role, name)
        elif name != self._pending.theme.background:
            self._pending.edit(lambda theme: designing.changed(theme, background=name, background_strength=100))
        self.show_theme()

    def _choose_colour(self, role: str) -> None:
        dialog = QColorDialog(QColor(Colours(self._pending.theme, self._faction_colour)[role]), self)
        dialog.setWindowTitle(f"{_COLOURS[role]} colour")
        if dialog.exec():
            self._pending.edit(lambda theme: designing.with_colour(theme, role, dialog.selectedColor().name()))
        dialog.deleteLater()

    def _revert_colour(self, role: str) -> None:
        self._pending.edit(lambda theme: designing.with_colour_of(theme, role, self._pending.original))


def _family(font: str) -> str:
    """A font's family name. `ClearSans-Bold` gives `Clear Sans`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", font.partition("-")[0])
