"""The photo of the selected entry: its own, or the one that every unit of its type shows."""

from PySide6.QtWidgets import QWidget

from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.fields import tick
from builder.gui.kit.widgets import STRETCH, button, column, icon_button, row, tip
from builder.gui.photos.framing_dialog import FramingDialog
from builder.model import edits
from builder.model.card import Card
from builder.storage.picture_files import PICTURE_KINDS, import_photo
from builder.workflows.cards.unit_photos import UnitPhotos


def ask_for_photo(parent: QWidget) -> str:
    """Asks for a photo. Empty if the player cancels."""
    path = prompts.file_to_open(parent, "Choose a photo", PICTURE_KINDS)
    return import_photo(path) if path else ""


class EntryPhoto(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._tag = document, ""
        self._photos = UnitPhotos(document.army.game_id)
        self._choose = button("Add a photo…", self._choose_photo, "photo")
        self._remove = icon_button("remove", "Remove the photo", self._remove_photo)
        self._frame = button("Frame it…", self._frame_photo, "edit")
        self._for_all = tick("For this unit in every army")
        self._for_all.clicked.connect(self._share)
        rows = row(self._choose, self._remove, STRETCH, spacing=4), row(self._frame, STRETCH)
        self.setLayout(column(*rows, self._for_all, spacing=6))

    def show_entry(self, tag: str) -> None:
        self._tag = tag
        card = self._card
        shown = bool(self._photos.on(card).photo)
        self._choose.relabel("Change the photo…" if shown else "Add a photo…", "photo")
        for control in (self._remove, self._frame, self._for_all):
            control.setVisible(shown)
        self._for_all.setChecked(self._is_the_units)
        self._for_all.setToolTip(tip(f"Every {card.unit_name} with no photo of its own shows this one."))

    @property
    def _card(self) -> Card:
        return self._document.army.card(self._tag)

    @property
    def _is_the_units(self) -> bool:
        return not self._card.photo and bool(self._photos.of(self._card.unit_id))

    def _choose_photo(self) -> None:
        with prompts.reporting(self):
            if not (photo := ask_for_photo(self)):
                return
            for_all: bool | None = False
            if self._is_the_units:
                answers = {False: f"For {self._tag} alone", True: f"For every {self._card.unit_name}"}
                for_all = prompts.choose(self, "Whose photo is this?", answers)
            if for_all:
                self._set_the_units(photo)
            elif for_all is not None:
                self._set_own("Change photo", photo)

    def _frame_photo(self) -> None:
        with prompts.reporting(self):
            dialog = FramingDialog(self, self._document.army, self._photos.on(self._card))
            if not dialog.run():
                return
            if self._is_the_units:
                self._set_the_units(dialog.photo)
            else:
                self._set_own("Frame photo", dialog.photo)

    def _remove_photo(self) -> None:
        with prompts.reporting(self):
            if not self._is_the_units:
                self._set_own("Remove photo", "")
            elif prompts.confirm(self, f"Remove the photo of {self._card.unit_name} from every army?", "Remove"):
                self._set_the_units("")

    def _share(self, for_all: bool) -> None:
        """The photo moves between the entry and its unit, so neither way loses it."""
        own, the_units = self._card.photo, self._photos.of(self._card.unit_id)
        question = f"Replace the photo that every {self._card.unit_name} has now?"
        with prompts.reporting(self):
            if not for_all:
                self._set_own("Change photo", the_units)
                self._set_the_units("")
            elif the_units in ("", own) or prompts.confirm(self, question, "Replace"):
                self._photos.set(self._card.unit_id, own)
                self._set_own("Change photo", "")
                self._document.look_changed.emit()
        self.show_entry(self._tag)

    def _set_own(self, step: str, photo: str) -> None:
        self._document.edit(step, edits.change(self._document.roster, self._tag, photo=photo))

    def _set_the_units(self, photo: str) -> None:
        self._photos.set(self._card.unit_id, photo)
        self._document.look_changed.emit()
