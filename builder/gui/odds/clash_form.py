"""The choices of one attack: the weapon, how many fire, and the situation."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from builder.gui.kit.fields import spin
from builder.gui.kit.widgets import combo
from builder.gui.odds.ticks import Ticks
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.play.combat.mechanic import Attack, Clash, Mechanic, strength


class ClashForm(QWidget):
    changed = Signal()

    def __init__(self, mechanic: Mechanic, noun: str, ticked: Collection[str] = (), also: Collection[str] = ()) -> None:
        """`noun` is the game's word for a model. `also` are situations to offer whatever the attack."""
        super().__init__()
        self._mechanic, self._also = mechanic, also
        self._attacks: list[Attack] = []
        self._why_none = ""
        self._attacker: Card | None = None
        self._target, self._target_lost, self._most_firers = Card("", ""), 0, 1
        self._weapon = combo("Attack with")
        self._firers = spin("Attacking", 1, 1, 1, self.changed.emit)
        self._caught = spin("In the area", 1, 1, 1, self.changed.emit)
        self._ticks = Ticks(mechanic.procedure.situations, 2, ticked)
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setVerticalSpacing(8)
        self.rows.addRow("Attack with", self._weapon)
        self.rows.addRow(f"{plural_of(noun).capitalize()} attacking", self._firers)
        self.rows.addRow(f"{plural_of(noun).capitalize()} in the area", self._caught)
        self.rows.addRow(self._ticks)
        self._weapon.currentIndexChanged.connect(self._follow_weapon)
        self._ticks.changed.connect(self.changed)

    def set_units(self, attacker: Card, most_firers: int, target: Card, target_lost: int = 0) -> None:
        self._target, self._target_lost, self._most_firers = target, target_lost, most_firers
        if attacker is self._attacker:
            self._fit_to_target()
            return
        self._attacker, self._why_none = attacker, f"{attacker.name} has nothing to attack with"
        try:
            self._attacks = self._mechanic.attacks(attacker)
        except SortieError as error:
            self._attacks, self._why_none = [], str(error)
        with QSignalBlocker(self._weapon):
            self._weapon.clear()
            self._weapon.addItems([attack.name for attack in self._attacks])
        self._follow_weapon()

    def clash(self) -> Clash:
        if self._attacker is None or not self._attacks:
            raise SortieError(self._why_none)
        attack = self._attacks[self._weapon.currentIndex()]
        firers, caught = self._firers.value(), self._caught.value()
        return Clash(self._attacker, self._target, attack, self._ticks.ticked, firers, caught, self._target_lost)

    def _follow_weapon(self) -> None:
        attack = self._attacks[self._weapon.currentIndex()] if self._attacks else Attack("")
        most = min(attack.carriers, self._most_firers)
        with QSignalBlocker(self):
            self._firers.setMaximum(most)
            self._firers.setValue(1 if attack.singly else most)
        self.rows.setRowVisible(self._firers, most > 1)
        self._ticks.offer({*self._mechanic.situations(attack), *self._also})
        self._fit_to_target()

    def _fit_to_target(self) -> None:
        area = bool(self._attacks) and self._attacks[self._weapon.currentIndex()].area
        with QSignalBlocker(self):
            self._caught.setMaximum(max(strength(self._target) - self._target_lost, 1) if area else 1)
        self.rows.setRowVisible(self._caught, area)
        self.changed.emit()
