"""The name, count, options, notes and photo of the selected entry."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.form import Form
from builder.gui.kit.widgets import STRETCH, button, column, icon_button, row
from builder.model import edits
from builder.model.controls import SIZE, Control, Count, Field, Group, Notes, Text, Typed
from builder.model.values import MOST_ENTRIES

_NAME = "name"


class EntryEditor(QWidget):
    """Built for one unit, and shown whichever of its entries is selected."""

    def __init__(self, document: Document, unit_id: str) -> None:
        super().__init__()
        self._document, self.unit_id, self._tag = document, unit_id, ""
        self._form = Form(self._edit)
        self._photo = button("Add a photo…", self._choose_photo, "photo")
        self._no_photo = icon_button("remove", "Remove the photo", lambda: self._set_photo("Remove photo", ""))
        photo = row(self._photo, self._no_photo, STRETCH, spacing=4)
        self.setLayout(column(self._form, photo, STRETCH, spacing=11, margin=10))

    def show_entry(self, tag: str) -> None:
        self._tag = tag
        self._form.show_controls(self._controls())
        photo = self._document.roster.entry(tag).photo
        self._photo.relabel("Change the photo…" if photo else "Add a photo…", "photo")
        self._no_photo.setVisible(bool(photo))

    def focus_name(self) -> None:
        field = self._form.widget_of(_NAME)
        assert isinstance(field, QLineEdit)
        field.setFocus()
        field.selectAll()

    def _controls(self) -> list[Control]:
        """What every entry has, around what its engine offers."""
        roster, tag = self._document.roster, self._tag
        entry, options = roster.entry(tag), self._document.engine.form(roster, tag)
        name = Text(
            key=_NAME,
            caption="Name",
            placeholder=self._document.army.card(tag).unit_name,
            value=entry.name,
            step=f"Change name of {tag}",
            change=lambda text: edits.change(roster, tag, name=text),
        )
        copies = Count(
            key="copies",
            caption="How many",
            least=1,
            most=MOST_ENTRIES,
            value=len(edits.twins(roster, tag)),
            step="Change how many",
            change=lambda wanted: edits.set_count(roster, tag, wanted),
        )
        notes = Notes(
            key="notes",
            caption="Private notes",
            value=entry.notes,
            step=f"Change notes of {tag}",
            change=lambda text: edits.change(roster, tag, notes=text),
        )
        sizes = [control for control in options if control.key == SIZE]
        counts = Group(key="counts", controls=(copies, *sizes), arrangement="row")
        return [name, counts, *(control for control in options if control.key != SIZE), notes]

    def _edit(self, field: Field[Any], value: object, path: tuple[str, ...]) -> None:
        typing_in = (self._tag, *path) if isinstance(field, Typed) else ()
        with prompts.reporting(self):
            self._document.edit(field.step or f"Change {self._tag}", field.change(value), typing_in)

    def _set_photo(self, step: str, photo: str) -> None:
        self._document.edit(step, edits.change(self._document.roster, self._tag, photo=photo))

    def _choose_photo(self) -> None:
        from builder.storage.photos import import_photo

        kinds = "Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.tif *.tiff *.JPG *.JPEG *.PNG)"
        if path := prompts.file_to_open(self, "Choose a photo", kinds):
            with prompts.reporting(self):
                self._set_photo("Change photo", import_photo(path))
