"""One editor for each kind of slot. Each shows an entry's choices, and reports new ones."""

import random
from dataclasses import replace
from decimal import Decimal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from builder.engines.native import edits
from builder.engines.native.cards import choices_in_force, option_price
from builder.engines.native.game import Game, Slot, Unit
from builder.engines.native.house_rules.samples import choice_of
from builder.engines.native.roster import Choice, Entry
from builder.gui.kit import fields
from builder.gui.kit.widgets import STRETCH, button, column, combo, in_document, label, literal, named, row, select, tip
from builder.model.values import LARGEST_SIZE, UNKNOWN, amount_text
from builder.workflows import settings


class SlotEditor(QWidget):
    chosen = Signal(list, bool)
    """The slot's new choices, and whether they come from typing."""

    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__()
        self.game, self.unit, self.slot = game, unit, slot
        self.entry = Entry("", unit.id)
        self.priced = True

    def show_entry(self, entry: Entry, priced: bool) -> None:
        self.entry, self.priced = entry, priced
        self.show_choices(choices_in_force(entry, self.unit, self.slot))

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        raise NotImplementedError

    def option_text(self, option: str) -> str:
        gear = self.game.gear[option]
        return self.priced_text(gear.name, option_price(self.unit, self.slot, gear, self.entry.size or self.unit.size))

    def priced_text(self, name: str, price: Decimal | None) -> str:
        if not self.priced or price == 0:
            return name
        return f"{name} ({UNKNOWN if price is None else '+' * (price > 0) + amount_text(price)})"

    def option_tip(self, option: str) -> str:
        gear = self.game.gear[option]
        stats = " · ".join(f"{name} {text}" for name, text in (gear.stats | gear.sets).items())
        return tip("\n".join(filter(None, (stats, gear.text, gear.ruling and f"Our ruling: {gear.ruling}"))))

    def box(self, name: str) -> QComboBox:
        box = in_document(combo(name))
        box.activated.connect(self.picked)
        return box

    def picked(self) -> None:
        raise NotImplementedError


def slot_editor(game: Game, unit: Unit, slot: Slot) -> SlotEditor:
    if slot.kind == "one" and len(slot.options) == 1 and slot.id not in unit.defaults:
        return _Ticks(game, unit, slot)
    if slot.kind == "many":
        return _Counts(game, unit, slot) if slot.carried_by == "one" else _Ticks(game, unit, slot)
    return {"one": _OneOf, "roll": _Roll, "typed": _Typed}[slot.kind](game, unit, slot)


class _OneOf(SlotEditor):
    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__(game, unit, slot)
        self._box = self.box(slot.name)
        if slot.id not in unit.defaults:
            self._box.addItem("None", "")
        for option in slot.options:
            self._box.addItem("", option)
        self.setLayout(column(label(slot.name, "caption"), self._box, spacing=3))

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        for option in self.slot.options:
            self._box.setItemText(self._box.findData(option), self.option_text(option))
        select(self._box, choices[0].option if choices else "")
        self._box.setToolTip(self.option_tip(option) if (option := self._box.currentData()) else "")

    def picked(self) -> None:
        option = self._box.currentData()
        plain = option == self.unit.defaults.get(self.slot.id, "")
        self.chosen.emit([] if plain else [Choice(self.slot.id, option)], False)


class _Roll(SlotEditor):
    """Rolled here, rolled with a real die and entered, or chosen."""

    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__(game, unit, slot)
        faces = range(1, len(unit.rolls[slot.id]) + 1)
        rolls = [edits.rolled(unit, slot.id, face) for face in faces]
        self._outcomes = [*rolls, *(Choice(slot.id, option) for option in slot.options)]
        self._box = self.box(slot.name)
        self._box.addItem("Not rolled yet")
        for choice in self._outcomes:
            name = game.gear[choice.option].name
            self._box.addItem(f"Rolled {choice.roll}: {name}" if choice.roll else f"Chosen: {name}")
        roll = button("Roll", lambda: self.chosen.emit([random.choice(rolls)], False))
        line = row(self._box, named(roll, f"Roll {slot.name}"), spacing=4)
        line.setStretch(0, 1)
        self.setLayout(column(label(slot.name, "caption"), line, spacing=3))

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        known = choices and choices[0] in self._outcomes
        self._box.setCurrentIndex(self._outcomes.index(choices[0]) + 1 if known else 0)

    def picked(self) -> None:
        index = self._box.currentIndex()
        self.chosen.emit([self._outcomes[index - 1]] if index else [], False)


class _Ticks(SlotEditor):
    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__(game, unit, slot)
        self._ticks = {option: named(QCheckBox(), game.gear[option].name) for option in slot.options}
        for option, tick in self._ticks.items():
            tick.setToolTip(self.option_tip(option))
            tick.clicked.connect(self.picked)
        captioned = [game.gear[option].name for option in slot.options] != [slot.name]
        self.setLayout(column(*([label(slot.name, "caption")] if captioned else []), *self._ticks.values(), spacing=3))

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        for option, tick in self._ticks.items():
            tick.setText(literal(self.option_text(option)))
            tick.setChecked(any(choice.option == option for choice in choices))

    def picked(self) -> None:
        self.chosen.emit(
            [Choice(self.slot.id, option) for option, tick in self._ticks.items() if tick.isChecked()], False
        )


class _Counts(SlotEditor):
    """A row for each option taken, and a list to take another from."""

    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__(game, unit, slot)
        self._adder = self.box(f"Add to {slot.name}")
        self._adder.addItem("Add…", "")
        self._counts: dict[str, QSpinBox] = {}
        self._names = {option: label(wrap=True) for option in slot.options}
        layout = column(label(slot.name, "caption"), spacing=3)
        for option, name in self._names.items():
            self._adder.addItem("", option)
            self._counts[option] = fields.count_field(game.gear[option].name, 0, LARGEST_SIZE, lambda _: self._report())
            name.setToolTip(self.option_tip(option))
            line = row(self._counts[option], name)
            line.setStretch(1, 1)
            layout.addLayout(line)
        layout.addWidget(self._adder)
        self.setLayout(layout)

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        for option, count in self._counts.items():
            fields.show_count(count, sum(choice.count for choice in choices if choice.option == option))
            self._names[option].setText(self.option_text(option))
            self._adder.setItemText(self._adder.findData(option), self.option_text(option))
            for widget in (count, self._names[option]):
                if widget.hasFocus() and not count.value():
                    self._adder.setFocus()
                widget.setVisible(count.value() > 0)

    def picked(self) -> None:
        option = self._adder.currentData()
        self._adder.setCurrentIndex(0)
        if option:
            self._counts[option].stepUp()

    def _report(self) -> None:
        counts = {option: count.value() for option, count in self._counts.items()}
        self.chosen.emit([Choice(self.slot.id, option, count) for option, count in counts.items() if count], False)


class _Typed(SlotEditor):
    """The player supplies what the book lacks, and is offered it again next time."""

    def __init__(self, game: Game, unit: Unit, slot: Slot) -> None:
        super().__init__(game, unit, slot)
        self._tick = named(QCheckBox(literal(slot.name)), slot.name)
        self._tick.clicked.connect(self._ticked)
        self._offers: list[Choice] = []
        self._again = self.box(f"{slot.name} used before")
        self._name = fields.text_field(f"{slot.name} name", "Name", self._typed)
        self._price = fields.take_amounts(fields.text_field(f"{slot.name} price", "Price", self._typed))
        self._price.setFixedWidth(66)
        self._stats = fields.text_field(f"{slot.name} stats", "Stats, if you want them", self._typed)
        inputs: dict[str, QLineEdit] = {"name": self._name, "price": self._price, "stats": self._stats}
        self._details = QWidget()
        line = row(self._name, self._price, *([] if "name" in slot.asks else [STRETCH]), spacing=4)
        hint = [label(slot.hint, "muted", wrap=True)] if slot.hint else []
        self._details.setLayout(column(*hint, self._again, line, self._stats, spacing=3))
        self.setLayout(column(self._tick, self._details, spacing=3))
        for ask, field in inputs.items():
            field.setVisible(ask in slot.asks)
            field.editingFinished.connect(self._remember)
        self._list_offers()

    def show_choices(self, choices: tuple[Choice, ...]) -> None:
        taken, choice = bool(choices) or self.slot.required, choices[0] if choices else Choice(self.slot.id)
        self._tick.setChecked(taken)
        self._details.setVisible(taken)
        fields.show_text(self._name, choice.name)
        fields.show_amount(self._price, choice.price)
        fields.show_text(self._stats, choice.stats)

    def picked(self) -> None:
        index = self._again.currentIndex()
        self._again.setCurrentIndex(0)
        if index:
            self.chosen.emit([self._offers[index - 1]], False)

    def _list_offers(self) -> None:
        ready = [choice_of(self.slot, self.game.gear[option]) for option in self.slot.options]
        remembered = [
            replace(choice, slot=self.slot.id) for choice in settings.typed_choices(self.game.id, self.slot.id)
        ]
        self._offers = list(dict.fromkeys([*remembered, *ready]))
        self._again.clear()
        self._again.addItem("Choose…" if ready else "Used before…")
        self._again.addItems([self.priced_text(each.name or self.slot.name, each.price) for each in self._offers])
        self._again.setVisible(bool(self._offers) and "name" in self.slot.asks)

    def _ticked(self, on: bool) -> None:
        self._list_offers()
        self.chosen.emit((self._offers[:1] or [Choice(self.slot.id)]) if on else [], False)
        self._tick.setChecked(on or self.slot.required)

    def _choice(self) -> Choice:
        name, stats = self._name.text().strip(), self._stats.text().strip()
        return Choice(self.slot.id, name=name, price=fields.amount_in(self._price), stats=stats)

    def _typed(self) -> None:
        self.chosen.emit([self._choice()], True)

    def _remember(self) -> None:
        choice = self._choice()
        complete = choice.price is not None if "price" in self.slot.asks else bool(choice.stats)
        if complete and choice not in self._offers[:1]:
            settings.remember_choice(self.game.id, choice)
            self._list_offers()
