"""What the players have agreed about an army: faction, kind of limit, leeway, allies."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from builder.engines.native.game import Game
from builder.engines.native.roster import Roster
from builder.gui.kit import fields
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import button, column, combo, line_edit, literal, named, select, tick
from builder.model.values import ZERO


class ArmySettingsDialog(Dialog):
    def __init__(self, parent: QWidget, roster: Roster, game: Game) -> None:
        super().__init__(parent, "Army settings")
        self.setMinimumWidth(420)
        self._roster = roster
        self._faction = combo(
            "Faction", {"": "That of its first unit"} | {key: each.name for key, each in game.factions.items()}
        )
        measures = dict.fromkeys([*game.measures, roster.measure])
        self._measure = combo("Limit counts", {each: game.measure_name(each).capitalize() for each in measures})
        self._limit = fields.take_amounts(line_edit("Limit", "None"))
        self._leeway = fields.take_amounts(line_edit("Leeway", "How far over the limit is allowed"))
        self._allies = named(tick("We agreed to allies: factions may mix"), "Allies")
        once = f"Pay a unit's cost once for each {game.entry_noun}, not for each {game.model_noun}"
        self._once = named(tick(once), f"Cost per {game.entry_noun}")
        self._notes = fields.notes_field("Private notes", lambda: None)

        select(self._faction, roster.faction)
        select(self._measure, roster.measure)
        fields.show_amount(self._limit, roster.limit)
        fields.show_amount(self._leeway, roster.leeway or None)
        fields.show_text(self._notes, roster.notes)
        self._allies.setChecked(roster.allies)
        self._once.setChecked(roster.cost_per_entry)

        form = QFormLayout()
        form.setSpacing(10)
        for widget in (self._faction, self._measure, self._limit, self._leeway, self._allies, self._once, self._notes):
            form.addRow("" if isinstance(widget, QCheckBox) else literal(widget.accessibleName()), widget)
        self.setLayout(
            column(form, footer(button("Cancel", self.reject), button("OK", self.accept)), spacing=16, margin=18)
        )
        form.setRowVisible(self._measure, len(measures) > 1)
        form.setRowVisible(self._once, game.cost_per_model)

    def roster(self) -> Roster:
        return replace(
            self._roster,
            faction=self._faction.currentData(),
            measure=self._measure.currentData(),
            limit=fields.amount_in(self._limit),
            leeway=fields.amount_in(self._leeway) or ZERO,
            allies=self._allies.isChecked(),
            cost_per_entry=self._once.isChecked(),
            notes=self._notes.toPlainText(),
        )
