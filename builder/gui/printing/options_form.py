"""A control for every print option. At first it shows only what to print, the size, the paper and the look."""

from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from builder.gui.kit.fields import add_row, fold, tick
from builder.gui.kit.item_views import choice_list
from builder.gui.kit.widgets import combo, in_document, label, line_edit, named, row, select
from builder.gui.printing.other_armies import OtherArmies
from builder.model.army import Army
from builder.printing.options import PARTS, USUAL_BLEED, PrintOptions, dimensions, local_paper
from builder.printing.templates import sheets
from builder.workflows.cards.themes import themes
from builder.workflows.printing import templates

_ROWS_IN_VIEW = 6
_CUSTOM = "custom"
_PART_NAMES = {"cards": "Cards", "counters": "Counters", "roster": "Roster sheet", "reference": "Quick reference"}
_AREAS = {"quarter": "Large ones as a quarter", "whole": "All whole", "none": "No area templates"}
_BACKS = {
    "none": "None",
    "long-edge": "Two-sided, flip on long edge",
    "short-edge": "Two-sided, flip on short edge",
    "fold": "Fold-over",
}


class _Row(NamedTuple):
    number: int
    needs: set[str]
    """The topics that it bears on, all of which must be in the job."""
    at_first: bool
    """Whether it shows while the rarer options are folded away."""


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, army: Army, options: PrintOptions, others: OtherArmies) -> None:
        super().__init__()
        self._others = others
        self._controls: dict[str, QComboBox | QCheckBox | QDoubleSpinBox] = {}
        self._rows: list[_Row] = []
        self._subject: set[str] | None = None
        self._options = replace(options, paper=options.paper or local_paper())
        self._form = QFormLayout(self)
        self._form.setContentsMargins(12, 4, 12, 12)
        self._form.setVerticalSpacing(6)
        self._add_first_options(army)
        self._rows = [each._replace(at_first=True) for each in self._rows]
        self._more = fold("More options", self._show_relevant)
        self._form.addRow(self._more)
        self._add_job_options(army)
        self._add_card_options()
        self._add_counter_options()
        self._show_relevant()

    def show_only(self, topics: set[str] | None) -> None:
        """Keeps to the options of these topics, such as `cards`. None is for an army, where the ticks decide."""
        self._subject = topics
        self._show_relevant()

    def _add_first_options(self, army: Army) -> None:
        self._parts = {part: tick(_PART_NAMES[part], self._announce, part in self._options.parts) for part in PARTS}
        boxes = [box for part, box in self._parts.items() if part != "reference" or army.reference]
        self._row("", row(*boxes[:2]), "army")
        self._row("", row(*boxes[2:]), "army")
        self._figures = tick("Stand-up figures, to cut and fold", self._figures_ticked, self._options.figures)
        self._row("", self._figures, "army")
        sizes = {name: _size_text(name, size) for name, size in sheets().card_sizes.items()}
        size = self._choice("size", "Size", {"": "Automatic", **sizes, _CUSTOM: "Custom…"}, "cards")
        self._custom = line_edit("Custom size", "width x height, in mm")
        self._custom.setText(self._options.size if dimensions(self._options.size) else "70x100")
        self._custom.textEdited.connect(self._announce)
        self._row(" ", self._custom, "cards custom")
        if dimensions(self._options.size):
            select(size, _CUSTOM)
        self._choice("paper", "Paper", {name: name.capitalize() for name in sheets().papers})
        self._choice("theme", "Theme", {"": "The army's own"} | {name: _titled(name) for name in themes().names()})

    def _add_job_options(self, army: Army) -> None:
        self._some = tick("Only the entries that I tick", self._announce, bool(self._options.only))
        self._row("", self._some, "army", "only")
        self._entries = self._entry_list(army)
        self._row("", self._entries, "army some", "only")
        self._tick("ink_saver", "Ink saver, for black and white")
        self._tick("notes", "Include my private notes", "army")
        self._tick("summary", "The roster as one summary page", "roster")
        self._tick("separate_sheets", "Start each part on a new sheet", "army")
        self._row("Margin", self._length("margin", "Margin", 0, 50), "", "margin")
        self._row("", self._others, "army")
        self._others.changed.connect(self._announce)

    def _add_card_options(self) -> None:
        self._row("", label("Cards", "heading"), "cards")
        layouts = {name: _titled(name) for name in templates().names("cards")}
        self._choice("template", "Layout", {"": "The game's own", **layouts}, "cards")
        self._choice("backs", "Backs", _BACKS, "sides")
        self._tick("plain_backs", "Empty, unless the text continues", "army cards backs")
        offset = row(self._length("offset_x", "Offset X", -20, 20), self._length("offset_y", "Offset Y", -20, 20))
        self._row("Offset X, Y", offset, "sides duplex", "backs")
        bleed = self._length("bleed", "Bleed", 0, 10)
        bleed.setDecimals(3)
        bleed.setValue(self._options.bleed)
        bleed.setSingleStep(USUAL_BLEED)
        bleed.setSpecialValueText("None: cards touch")
        self._row("Bleed", bleed, "cards", "bleed")
        self._tick("landscape", "Landscape cards", "cards")
        self._tick("merge", "One card for identical entries", "army cards")
        self._tick("full_text", "Every rule in full, with no glossary", "army cards")

    def _add_counter_options(self) -> None:
        self._row("", label("Counters", "heading"), "counters")
        shapes = {"": "The game's own", "square": "Square", "round": "Round", "hex": "Hexagon"}
        self._choice("counter_shape", "Shape", shapes, "counters flat").setAccessibleName("Counter shape")
        sizes = {size: size.replace("in", " inch").replace("mm", " mm") for size in sheets().counter_sizes}
        self._choice("counter_size", "Size", {"": "The game's own", **sizes}, "counters").setAccessibleName(
            "Counter size"
        )
        self._choice("areas", "Areas", _AREAS, "counters").setAccessibleName("Area templates")
        self._tick("fold_counters", "Two-sided, to fold over", "counters flat")
        self._tick("missing_only", "Stand-ins only for what I do not own", "counters")

    def options(self) -> PrintOptions:
        values: dict[str, Any] = {name: _value(control) for name, control in self._controls.items()}
        if values["size"] == _CUSTOM:
            values["size"] = self._custom.text()
        if self._figures.isChecked():
            values["counter_shape"] = "standee"
        only = self._ticked_tags() if self._some.isChecked() else ()
        return PrintOptions(tuple(part for part, box in self._parts.items() if box.isChecked()), only=only, **values)

    @property
    def lacks_entries(self) -> bool:
        """Whether only ticked entries are wanted, and none is. The options would take that for all of them."""
        return self._some.isChecked() and not self._ticked_tags()

    def _ticked_tags(self) -> tuple[str, ...]:
        items = (self._entries.item(index) for index in range(self._entries.count()))
        return tuple(
            item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked
        )

    def _figures_ticked(self) -> None:
        if self._figures.isChecked():  # they are printed with the counters
            self._parts["counters"].setChecked(True)
        self._announce()

    def _announce(self) -> None:
        self._show_relevant()
        self.changed.emit()

    def _show_relevant(self) -> None:
        topics = self._topics()
        for each in self._rows:
            self._form.setRowVisible(each.number, each.needs <= topics and (each.at_first or self._more.isChecked()))
        self._others.setEnabled(not self._some.isChecked())

    def _topics(self) -> set[str]:
        options = self.options()
        in_force = {
            "sides": self._subject is None and "cards" in options.parts,
            "backs": options.backs != "none",
            "duplex": options.duplex,
            "custom": _value(self._controls["size"]) == _CUSTOM,
            "flat": not options.figures,
            "some": self._some.isChecked(),
        }
        subject = {"army", *options.parts} if self._subject is None else self._subject
        return subject | {topic for topic, holds in in_force.items() if holds}

    def _row(self, text: str, content: QWidget | QLayout, needs: str = "", option: str = "") -> None:
        """Adds a row. An option that differs from the usual is never folded out of sight."""
        unusual = bool(option) and getattr(self._options, option) != getattr(PrintOptions(), option)
        self._rows.append(_Row(self._form.rowCount(), set(needs.split()), unusual))
        if text:
            add_row(self._form, text, content)
        else:
            self._form.addRow(content)

    def _choice(self, option: str, name: str, items: dict[str, str], needs: str = "") -> QComboBox:
        box = self._controls[option] = in_document(combo(name, items))
        select(box, getattr(self._options, option))
        box.activated.connect(self._announce)
        self._row(name, box, needs, option)
        return box

    def _tick(self, option: str, text: str, needs: str = "") -> None:
        self._controls[option] = tick(text, self._announce, getattr(self._options, option))
        self._row("", self._controls[option], needs, option)

    def _length(self, option: str, name: str, least: float, most: float) -> QDoubleSpinBox:
        box = self._controls[option] = in_document(named(QDoubleSpinBox(), name))
        box.setRange(least, most)
        box.setDecimals(1)
        box.setSingleStep(0.5)
        box.setSuffix(" mm")
        box.setValue(getattr(self._options, option))
        box.textChanged.connect(lambda: self._announce() if self.isVisible() else None)
        return box

    def _entry_list(self, army: Army) -> QListWidget:
        entries = choice_list("Entries to print")
        # By itself, a row is lower than the style sheet's tick box.
        row_size = QSize(0, max(self.fontMetrics().height(), 18) + 6)
        entries.setFixedHeight(min(len(army.cards), _ROWS_IN_VIEW) * row_size.height() + 6)
        ticked = self._options.only or [card.tag for card in army.cards[:1]]
        for card in army.cards:
            item = QListWidgetItem(f"{card.tag} {card.name}", entries)
            item.setSizeHint(row_size)
            item.setData(Qt.ItemDataRole.UserRole, card.tag)
            item.setCheckState(Qt.CheckState.Checked if card.tag in ticked else Qt.CheckState.Unchecked)
        entries.itemChanged.connect(self._announce)
        return entries


def _titled(name: str) -> str:
    return name[:1].upper() + name[1:].replace("-", " ")


def _size_text(name: str, size: str) -> str:
    shown = size.replace("x", " × ")
    if dimensions(size):
        return f"{name.capitalize()}, {shown} mm"
    return f"{name.capitalize()}, {shown} to a page"


def _value(control: QComboBox | QCheckBox | QDoubleSpinBox) -> object:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.isChecked() if isinstance(control, QCheckBox) else control.value()
