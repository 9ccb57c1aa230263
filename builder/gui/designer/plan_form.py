"""The controls of a game's card plan: where each kind of profile goes, and which stats count wounds and models."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from builder.gui.kit import prompts
from builder.gui.kit.widgets import button, combo, label, row, select
from builder.model.army import Army
from builder.workflows.cards import plans
from builder.workflows.cards.planning import countable_stats, kinds_in

_AUTOMATIC = "Automatic"
_PLACES: dict[plans.Place, str] = {
    "boxes": "Stat boxes",
    "table": "Table",
    "text": "Text",
    "glossary": "Glossary",
    "card": "Own card",
    "hidden": "Hidden",
}
_COUNTS = {"wounds": "Wounds", "models": "Models"}


class PlanForm(QWidget):
    """It lists the kinds of profile in this army. What the plan says of other kinds is kept."""

    changed = Signal()

    def __init__(self, army: Army) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.plan = self._kept = plans.plan_for(army, self.warnings)
        self._earlier: list[plans.CardPlan] = []
        self._places: dict[str, QComboBox] = {}
        self._counts: dict[str, QComboBox] = {}
        form = QFormLayout(self)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        form.addRow(label(f"For every army of {army.game_name}.", wrap=True))
        form.addRow(label("Where each kind goes", "heading"))
        for kind, usual in kinds_in(army.cards).items():
            options = {"": f"{_AUTOMATIC} ({_PLACES[usual].lower()})"} | {
                str(key): text for key, text in _PLACES.items()
            }
            self._places[kind] = combo(f"Place of {kind}", options)
            self._places[kind].activated.connect(partial(self._place, kind))
            form.addRow(label(kind, wrap=True), self._places[kind])
        form.addRow(label("The stat that counts", "heading"))
        stats = {each: each for each in (*countable_stats(army.cards), self.plan.wounds, self.plan.models) if each}
        for role, name in _COUNTS.items():
            self._counts[role] = combo(f"Stat that counts {role}", {"": _AUTOMATIC} | stats)
            self._counts[role].activated.connect(partial(self._count, role))
            form.addRow(label(name), self._counts[role])
        form.addRow(row(button("Save as a file…", self._pass_on), button("Use a file…", self._take_from_file)))
        self._show_plan()

    @property
    def modified(self) -> bool:
        return self.plan != self._kept

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self.plan = self._earlier.pop()
            self._show_plan()

    def _change(self, plan: plans.CardPlan) -> None:
        if plan != self.plan:
            self._earlier.append(self.plan)
            self.plan = plan
            self._show_plan()

    def _show_plan(self) -> None:
        for kind, box in self._places.items():
            select(box, self.plan.kinds.get(kind, ""))
        for role, box in self._counts.items():
            if box.findData(stat := getattr(self.plan, role)) < 0:
                box.addItem(stat, stat)
            select(box, stat)
        self.changed.emit()

    def _place(self, kind: str, _index: int) -> None:
        kinds = self.plan.kinds | {kind: self._places[kind].currentData()}
        self._change(replace(self.plan, kinds={each: place for each, place in kinds.items() if place}))

    def _count(self, role: str, _index: int) -> None:
        self._change(replace(self.plan, **{role: self._counts[role].currentData()}))

    def _pass_on(self) -> None:
        if path := prompts.file_to_save(self, "Save the card plan", self.plan.game, plans.SUFFIX, "Sortie card plan"):
            with prompts.reporting(self):
                plans.write_plan(self.plan, path)

    def _take_from_file(self) -> None:
        if path := prompts.file_to_open(self, "Use a card plan", f"Sortie card plans (*{plans.SUFFIX})"):
            with prompts.reporting(self):
                self._change(plans.read_plan(path, self.plan.game))
