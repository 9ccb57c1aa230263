"""The photos of a game's units, which show in every army. A change is kept at once."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidgetItem, QWidget

from builder.gui.jobs.waiting import wait_for
from builder.gui.kit import prompts
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, footer, heading
from builder.gui.kit.item_views import choice_list
from builder.gui.kit.widgets import STRETCH, TYPING_PAUSE_MS, button, column, row
from builder.gui.look import theme
from builder.gui.photos.entry_photo import ask_for_photo
from builder.gui.photos.framing import FramingEditor
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.card import Card
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.wording import first_few, plural
from builder.workflows.cards.photo_folders import Matches, UnitType, match_folder, take_photos, unit_types
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.previews import photo_window, preview_options

_ICON = 36
_MOST_NAMED = 6


def edit_unit_photos(shell: Shell) -> None:
    UnitPhotosDialog(shell.widget, shell.document.army, shell.document.engine).run()
    shell.refresh()


class UnitPhotosDialog(Dialog):
    def __init__(self, parent: QWidget, army: Army, engine: AnyEngine) -> None:
        super().__init__(parent, "Unit photos")
        self._army, self._engine, self._options = army, engine, preview_options()
        self._photos = UnitPhotos(army.game_id)
        self._units = unit_types(army, engine)
        self._cards = {card.unit_id: card for card in reversed(army.cards)}
        self._unsaved: tuple[UnitType, str] | None = None
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._list = choice_list("Units")
        self._list.setIconSize(QSize(_ICON, _ICON))
        self._list.setFixedWidth(250)
        self._items = {unit: QListWidgetItem(self._list) for unit in self._units}
        for unit in self._units:
            self._label(unit)
        self._editor, self._preview = FramingEditor(), CardPreview("Add a unit to the army first.")
        self._choose = button("Choose a photo…", self._choose_photo, "photo")
        self._remove = button("Remove", self._remove_photo, "remove")
        card_area = self._preview.in_area()
        card_area.setFixedWidth(290)
        middle = column(row(self._choose, self._remove, STRETCH), self._editor)
        folder = button("Take a folder of pictures…", self._take_folder, "open")
        folder.setEnabled(bool(self._units))
        title = heading(army.banner, "Unit photos", f"They show in every army of {army.game_name}.")
        buttons = footer(button("Close", self.accept), aside=folder)
        self.stack(title, row(self._list, middle, card_area, spacing=14), buttons)
        self.fit(1100, 640)
        self._list.setCurrentRow(0)
        self._list.currentRowChanged.connect(self._show_unit)
        self._editor.framed.connect(self._framed)
        self._pause.timeout.connect(self._save_framing)
        self.finished.connect(self._save_framing)
        self._show_unit()

    @property
    def _unit(self) -> UnitType:
        return self._units[self._list.currentRow()]

    def _card(self) -> Card:
        """The chosen unit's card, as it is in the army, or else as it comes."""
        unit = self._unit
        if unit.id not in self._cards:
            faction = next(each.id for each in self._engine.about.factions if each.name == unit.faction)
            self._cards = {card.unit_id: card for card in self._engine.one_of_each(faction).cards} | self._cards
        card = self._cards.get(unit.id) or Card("", unit.name, unit_id=unit.id, banner=self._army.banner)
        return replace(card, custom_name="", photo=self._photos.of(unit.id))

    def _label(self, unit: UnitType) -> None:
        item, photo = self._items[unit], self._photos.of(unit.id)
        item.setText(unit.name if unit.faction == self._army.banner.name else f"{unit.name} ({unit.faction})")
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, "Has a photo" if photo else "No photo")
        item.setIcon(_thumbnail(photo) if photo else theme.icon("photo", theme.colours().border))

    def _show_unit(self) -> None:
        self._save_framing()
        card = self._card() if self._units else None
        photo = card.photo if card else ""
        self._choose.setEnabled(card is not None)
        self._remove.setEnabled(bool(photo))
        self._preview.show_card(self._army, card, self._options)
        if card and photo and self._preview.pdf:
            self._editor.show_photo(photo, photo_window(self._army, card, self._options))
        else:
            self._editor.show_photo(photo, None)

    def _set_photo(self, photo: str) -> None:
        self._photos.set(self._unit.id, photo)
        self._label(self._unit)
        self._show_unit()

    def _choose_photo(self) -> None:
        with prompts.reporting(self):
            if photo := ask_for_photo(self):
                self._set_photo(photo)

    def _remove_photo(self) -> None:
        with prompts.reporting(self):
            if prompts.confirm(self, f"Remove the photo of {self._unit.name} from every army?", "Remove"):
                self._set_photo("")

    def _framed(self, photo: str) -> None:
        """Stores a framing once the wheel and the keys pause, since they make many small steps."""
        self._unsaved = self._unit, photo
        self._pause.start()

    def _save_framing(self) -> None:
        if self._unsaved:
            (unit, photo), self._unsaved = self._unsaved, None
            with prompts.reporting(self):
                self._photos.set(unit.id, photo)
                self._preview.show_card(self._army, self._card(), self._options)

    def _take_folder(self) -> None:
        if not (folder := prompts.folder_to_fill(self, "Choose a folder of pictures that are named after units")):
            return
        with prompts.reporting(self):
            matches = match_folder(folder, self._units, self._army)
            if (files := self._wanted(matches.files)) is None:
                return
            errors = wait_for(self, "Taking the photos…", partial(take_photos, files, self._army.game_id))
            self._photos = UnitPhotos(self._army.game_id)
            for unit in files:
                self._label(unit)
            self._show_unit()
            if errors is not None:
                report = "\n\n".join(_report(len(files) - len(errors), matches, errors))
                prompts.tell(self, report, problem=bool(errors))

    def _wanted(self, files: dict[UnitType, Path]) -> dict[UnitType, Path] | None:
        """The pictures to take, once the player has said whether they replace others. None on Cancel."""
        new = {unit: path for unit, path in files.items() if not self._photos.of(unit.id)}
        if len(new) == len(files):
            return files
        question = plural(
            len(files) - len(new), "{n} of these units has a photo already.", "{n} of these units have photos already."
        )
        replacing = prompts.choose(self, question, {False: "Add only the others", True: "Replace"})
        if replacing is None:
            return None
        return files if replacing else new


def _thumbnail(photo: str) -> QIcon:
    picture = QPixmap()
    picture.loadFromData(base64.b64decode(photo))
    side = min(picture.width(), picture.height())
    square = picture.copy((picture.width() - side) // 2, 0, side, side)
    return QIcon(square.scaledToWidth(2 * _ICON, Qt.TransformationMode.SmoothTransformation))


def _report(taken: int, matches: Matches, errors: Sequence[SortieError]) -> Iterator[str]:
    yield plural(taken, "{n} unit got a photo.", "{n} units got photos.")
    if matches.unmatched:
        yield f"No unit here has the name of: {_names(matches.unmatched)}."
    if matches.ambiguous:
        yield f"Several factions have such a unit, so put the faction's name first: {_names(matches.ambiguous)}."
    yield from map(prompts.sentence, errors[:_MOST_NAMED])


def _names(paths: Sequence[Path]) -> str:
    return first_few([path.name for path in paths], _MOST_NAMED)
