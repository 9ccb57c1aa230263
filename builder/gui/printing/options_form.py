"""A control for every print option."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QListWidget, QListWidgetItem, QWidget

from builder.gui.kit import theme
from builder.gui.kit.toggles import tick
from builder.gui.kit.widgets import combo, icon_button, in_document, label, line_edit, named, row, select, set_role
from builder.gui.printing.other_armies import OtherArmies
from builder.model.army import Army
from builder.printing.options import PARTS, USUAL_BLEED, PrintOptions, dimensions, local_paper
from builder.printing.templates import sheets
from builder.workflows.cards.themes import themes
from builder.workflows.printing import templates

_ROWS_IN_VIEW = 6
_CUSTOM = "custom"
_MORE = "More options"
_PART_NAMES = {"cards": "Cards", "counters": "Counters", "roster": "Roster sheet", "reference": "Quick reference"}
_AREAS = {"quarter": "Large ones as a quarter", "whole": "All whole", "none": "No area templates"}
_BACKS = {
    "none": "None",
    "long-edge": "Two-sided, flip on long edge",
    "short-edge": "Two-sided, flip on short edge",
    "fold": "Fold-over",
}


class OptionsForm(QWidget):
    changed = Signal()
    unfolded = Signal()

    def __init__(self, army: Army, options: PrintOptions, others: OtherArmies | None = None) -> None:
        super().__init__()
        self._others = others
        self._controls: dict[str, QComboBox | QCheckBox | QDoubleSpinBox] = {}
        self._options = options = replace(options, paper=options.paper or local_paper())
        self._form = form = QFormLayout(self)
        form.setContentsMargins(12, 4, 12, 12)
        form.setVerticalSpacing(6)

        self._parts = {part: tick(_PART_NAMES[part], self._announce, part in options.parts) for part in PARTS}
        self._parts["reference"].setEnabled(bool(army.reference))
        boxes = list(self._parts.values())
        form.addRow(row(*boxes[:2]))
        form.addRow(row(*boxes[2:]))
        self._some = tick("Only the entries that I tick", self._announce, bool(options.only))
        form.addRow(self._some)
        self._entries = self._entry_list(army)
        form.addRow(self._entries)

        form.addRow(label("Paper", "heading"))
        self._choice("paper", "Paper", {name: name.capitalize() for name in sheets().papers})
        self._row("Margin", self._length("margin", "Margin", 0, 50))
        self._tick("ink_saver", "Ink saver, for black and white")
        self._tick("notes", "Include my private notes")

        form.addRow(label("Cards", "heading"))
        sizes = {name: _size_text(name, size) for name, size in sheets().card_sizes.items()}
        self._size = self._choice("size", "Size", {"": "Automatic", **sizes, _CUSTOM: "Custom…"})
        self._custom = line_edit("Custom size", "width x height, in mm")
        self._custom.setText(options.size if dimensions(options.size) else "70x100")
        self._custom.textEdited.connect(self._announce)
        self._row("", self._custom)
        if dimensions(options.size):
            select(self._size, _CUSTOM)
        self._choice("template", "Layout", {"": "The game's own"} | {name: name for name in templates().names("cards")})
        self._choice("backs", "Backs", _BACKS)
        self._plain = self._tick("plain_backs", "Empty, unless the text continues")
        self._offset = row(self._length("offset_x", "Offset X", -20, 20), self._length("offset_y", "Offset Y", -20, 20))
        form.addRow("Offset X, Y", self._offset)
        bleed = self._length("bleed", "Bleed", 0, 10)
        bleed.setDecimals(3)
        bleed.setValue(options.bleed)
        bleed.setSingleStep(USUAL_BLEED)
        bleed.setSpecialValueText("None: cards touch")
        self._row("Bleed", bleed)
        self._tick("merge", "One card for identical entries")

        form.addRow(label("Counters", "heading"))
        shapes = {"": "The game's own", "square": "Square", "round": "Round", "hex": "Hexagon"}
        self._choice("counter_shape", "Shape", shapes).setAccessibleName("Counter shape")
        counter_sizes = {"": "The game's own"} | {
            size: size.replace("in", " inch").replace("mm", " mm") for size in sheets().counter_sizes
        }
        self._choice("counter_size", "Size", counter_sizes).setAccessibleName("Counter size")
        self._tick("fold_counters", "Two-sided, to fold over")
        self._tick("missing_only", "Stand-ins only for what I do not own")
        self._add_more_options()
        self._show_relevant()

    def _add_more_options(self) -> None:
        """Adds the rarer options. They start folded away, unless one of them is in force."""
        self._more = icon_button("right", _MORE, self._fold_or_unfold)
        self._more.setText(_MORE)
        self._more.setCheckable(True)
        self._more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        set_role(self._more, "fold")
        self._form.addRow(self._more)
        first_row, shown = self._form.rowCount(), set(self._controls)
        self._choice("theme", "Theme", {"": "The army's own"} | {name: _theme_text(name) for name in themes().names()})
        self._choice("areas", "Areas", _AREAS).setAccessibleName("Area templates")
        self._tick("landscape", "Landscape cards")
        self._tick("full_text", "Every rule in full, with no glossary")
        self._tick("summary", "The roster as one summary page")
        self._tick("separate_sheets", "Start each part on a new sheet")
        if self._others:
            self._form.addRow(self._others)
            self._others.changed.connect(self._announce)
        self._more_rows = range(first_row, self._form.rowCount())
        usual, folded = PrintOptions(), self._controls.keys() - shown
        self._more.setChecked(any(getattr(self._options, name) != getattr(usual, name) for name in folded))

    def _fold_or_unfold(self) -> None:
        self._show_relevant()
        if self._more.isChecked():
            self.unfolded.emit()

    def options(self) -> PrintOptions:
        values: dict[str, Any] = {name: _value(control) for name, control in self._controls.items()}
        if values["size"] == _CUSTOM:
            values["size"] = self._custom.text()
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

    def _announce(self) -> None:
        self._show_relevant()
        self.changed.emit()

    def _show_relevant(self) -> None:
        options = self.options()
        self._form.setRowVisible(self._custom, self._size.currentData() == _CUSTOM)
        self._form.setRowVisible(self._plain, options.backs != "none")
        self._form.setRowVisible(self._offset, options.duplex)
        self._form.setRowVisible(self._entries, self._some.isChecked())
        self._more.setIcon(theme.icon("down" if self._more.isChecked() else "right"))
        for place in self._more_rows:
            self._form.setRowVisible(place, self._more.isChecked())
        if self._others:
            self._others.setEnabled(not self._some.isChecked())

    def _row(self, text: str, widget: QWidget) -> None:
        caption = label(text)
        caption.setMinimumHeight(widget.sizeHint().height())
        self._form.addRow(caption, widget)

    def _choice(self, option: str, name: str, items: dict[str, str]) -> QComboBox:
        box = self._controls[option] = in_document(combo(name, items))
        select(box, getattr(self._options, option))
        box.activated.connect(self._announce)
        self._row(name, box)
        return box

    def _tick(self, option: str, text: str) -> QCheckBox:
        box = self._controls[option] = tick(text, self._announce, getattr(self._options, option))
        self._form.addRow(box)
        return box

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
        entries = named(QListWidget(), "Entries to print")
        # By itself, a row is lower than the style sheet's tick box.
        row_size = QSize(0, max(self.fontMetrics().height(), 18) + 6)
        entries.setFixedHeight(min(len(army.cards), _ROWS_IN_VIEW) * row_size.height() + 6)
        entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        ticked = self._options.only or [card.tag for card in army.cards[:1]]
        for card in army.cards:
            item = QListWidgetItem(f"{card.tag} {card.name}", entries)
            item.setSizeHint(row_size)
            item.setData(Qt.ItemDataRole.UserRole, card.tag)
            item.setCheckState(Qt.CheckState.Checked if card.tag in ticked else Qt.CheckState.Unchecked)
        entries.itemChanged.connect(self._announce)
        return entries


def _theme_text(name: str) -> str:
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
