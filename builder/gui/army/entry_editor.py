"""The name, count, options, notes and photo of the selected entry."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from builder.engines.native import edits
from builder.engines.native.cards import offers
from builder.engines.native.game import Unit
from builder.engines.native.roster import Choice, Entry
from builder.gui.army.slot_editors import SlotEditor, slot_editor
from builder.gui.document import Document
from builder.gui.kit import fields, prompts
from builder.gui.kit.widgets import STRETCH, button, captioned, column, combo, icon_button, in_document, label, row
from builder.model.values import LARGEST_SIZE, MOST_ENTRIES, UNKNOWN, ZERO, amount_text
from builder.model.wording import plural_of
from builder.workflows import settings


class EntryEditor(QWidget):
    """Built for one unit, and shown whichever of its entries is selected."""

    def __init__(self, document: Document, entry: Entry) -> None:
        super().__init__()
        self._document, self._entry = document, entry
        game = document.rules
        self.unit_id, self._unit = entry.unit, game.units.get(entry.unit)
        self._name = fields.text_field("Name", "", lambda: self._type("name", self._name.text().strip()))
        self._count = fields.count_field("How many", 1, MOST_ENTRIES, self._set_count)
        self._size = fields.count_field(plural_of(game.model_noun).capitalize(), 1, LARGEST_SIZE, self._resize)
        self._notes = fields.notes_field("Private notes", lambda: self._type("notes", self._notes.toPlainText()))
        self._photo = button("Add a photo…", self._choose_photo, "photo")
        self._no_photo = icon_button("remove", "Remove the photo", lambda: self._change("Remove photo", photo=""))
        self._strays = button("Drop lost options", self._drop_strays, "remove")
        self._write_in = _WriteIn(document, self._unit) if self._unit and self._unit.cost is None else None
        self._slots: list[SlotEditor] = []
        for slot in (game.slots[slot_id] for slot_id in (self._unit.slots if self._unit else ())):
            assert self._unit is not None
            self._slots.append(slot_editor(game, self._unit, slot))
            self._slots[-1].chosen.connect(partial(self._choose, slot.id))

        counts = [captioned(self._count)]
        if game.resizable and self._unit and not self._unit.write_in:
            counts.append(captioned(self._size))
        self.setLayout(
            column(
                captioned(self._name),
                row(*counts, STRETCH, spacing=14),
                *filter(None, [self._write_in]),
                *self._slots,
                self._strays,
                captioned(self._notes),
                row(self._photo, self._no_photo, STRETCH, spacing=4),
                STRETCH,
                spacing=11,
                margin=10,
            )
        )

    def show_entry(self, entry: Entry) -> None:
        self._entry = entry
        card = self._document.army.card(entry.tag)
        self._name.setPlaceholderText(card.unit_name)
        fields.show_text(self._name, entry.name)
        fields.show_text(self._notes, entry.notes)
        fields.show_count(self._count, len(edits.twins(self._document.roster, entry.tag)))
        fields.show_count(self._size, card.size)
        self._photo.relabel("Change the photo…" if entry.photo else "Add a photo…", "photo")
        self._no_photo.setVisible(bool(entry.photo))
        self._strays.setVisible(self._offered_choices() != entry.choices)
        if self._write_in:
            self._write_in.show_entry(entry)
        for editor in self._slots:
            editor.show_entry(entry, self._document.army.priced)

    def focus_name(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _change(self, what: str, typing_in: str = "", **values: Any) -> None:
        tag = self._entry.tag
        self._document.edit(what, edits.change(self._document.roster, tag, **values), typing_in and tag + typing_in)

    def _type(self, field: str, text: str) -> None:
        self._change(f"Change {field} of {self._entry.tag}", field, **{field: text})

    def _choose(self, slot: str, choices: list[Choice], typing: bool) -> None:
        tag, name = self._entry.tag, self._document.rules.slots[slot].name.lower()
        roster = edits.choose(self._document.roster, tag, slot, choices)
        self._document.edit(f"Change {name} of {tag}", roster, tag + slot if typing else "")

    def _set_count(self, wanted: int) -> None:
        with prompts.reporting(self):
            self._document.edit("Change how many", edits.set_count(self._document.roster, self._entry.tag, wanted))

    def _resize(self, size: int) -> None:
        self._change("Change size", size=None if self._unit and size == self._unit.size else size)

    def _choose_photo(self) -> None:
        from builder.storage.photos import import_photo

        kinds = "Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.tif *.tiff *.JPG *.JPEG *.PNG)"
        if path := prompts.file_to_open(self, "Choose a photo", kinds):
            with prompts.reporting(self):
                self._change("Change photo", photo=import_photo(path))

    def _offered_choices(self) -> tuple[Choice, ...]:
        if self._unit is None:
            return self._entry.choices
        return tuple(choice for choice in self._entry.choices if offers(self._document.rules, self._unit, choice))

    def _drop_strays(self) -> None:
        self._change("Drop lost options", choices=self._offered_choices())


class _WriteIn(QWidget):
    """The price, and for a write-in unit the stats, that the game leaves to the player."""

    def __init__(self, document: Document, unit: Unit) -> None:
        super().__init__()
        self._document, self._entry = document, Entry("", unit.id)
        self._offers = settings.typed_entries(document.rules.id, unit.id)
        self._again = in_document(combo("Used before", {"": "Used before…"}))
        self._again.addItems([f"{each.name or unit.name} ({amount_text(each.price or ZERO)})" for each in self._offers])
        self._again.activated.connect(self._use_again)
        self._price = fields.take_amounts(fields.text_field("Price", UNKNOWN, self._typed))
        labels = [spec.label for spec in document.rules.stats if spec.listed and not spec.shows and unit.write_in]
        self._stats = {each: fields.text_field(each, unit.stats.get(each, UNKNOWN), self._typed) for each in labels}
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for number, (name, field) in enumerate([("Price", self._price), *self._stats.items()]):
            grid.addWidget(label(name, "caption"), number // 3 * 2, number % 3)
            grid.addWidget(field, number // 3 * 2 + 1, number % 3)
            field.editingFinished.connect(self._remember)
        self.setLayout(column(self._again, grid, spacing=4))
        self._again.setVisible(bool(self._offers))

    def show_entry(self, entry: Entry) -> None:
        self._entry = entry
        fields.show_amount(self._price, entry.price)
        for name, field in self._stats.items():
            fields.show_text(field, entry.stats.get(name, ""))

    def _typed(self) -> None:
        typed = self._entry.stats | {name: field.text().strip() for name, field in self._stats.items()}
        stats = {name: text for name, text in typed.items() if text}
        self._apply(
            replace(self._entry, price=fields.amount_in(self._price), stats=stats), f"{self._entry.tag}write-in"
        )

    def _use_again(self, index: int) -> None:
        self._again.setCurrentIndex(0)
        if index:
            self._apply(self._offers[index - 1])

    def _apply(self, values: Entry, typing_in: str = "") -> None:
        tag = self._entry.tag
        roster = edits.change(self._document.roster, tag, name=values.name, price=values.price, stats=values.stats)
        self._document.edit(f"Change price and stats of {tag}", roster, typing_in)

    def _remember(self) -> None:
        if self._entry.price is not None:
            settings.remember_entry(self._document.rules.id, self._entry)
