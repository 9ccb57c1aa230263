"""The rolls of table mode. Each has its own few choices beside the same dice tray."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from builder.gui.kit.dialogs import Dialog, footer, make_default
from builder.gui.kit.fields import spin
from builder.gui.kit.widgets import STRETCH, button, captioned, column, combo, holding, label, row
from builder.gui.look import theme
from builder.gui.look.painting import symbol_icon
from builder.gui.odds.clash_form import ClashForm
from builder.gui.odds.ticks import Ticks
from builder.gui.table.dice_tray import DiceTray
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE
from builder.play.combat.mechanic import LARGEST_DIE, Clash
from builder.play.combat.morale import situations as morale_situations
from builder.play.dice import NEVER, Dice, mean, percent, short_number
from builder.play.table import rolls, status
from builder.play.table.battle import Battle, Piece, Step


class RollDialog(Dialog):
    """Enter rolls what is still to roll, and Enter again applies the result."""

    def __init__(self, parent: QWidget, title: str, roll: Callable[[Dice], Step]) -> None:
        super().__init__(parent, title)
        self.tray = DiceTray(roll)
        self._title = title
        self._rest = button("Roll for me", self.tray.roll_the_rest, "dice")
        self._apply = button("Apply", self.accept)
        self.tray.changed.connect(self._follow_tray)

    def ask(self, *choices: QWidget, side_width: int = 250) -> Step | None:
        side = holding(column(label(self._title, "title", True), *choices, STRETCH, margin=14), "panel")
        side.setFixedWidth(side_width)
        buttons = footer(button("Cancel", self.reject), self._rest, self._apply)
        self.setLayout(row(side, column(self.tray, buttons), spacing=16, margin=16))
        self.fit(side_width + 570, 420)
        self.tray.evaluate()
        self.tray.faces.setFocus()
        return self.tray.step if self.run() else None

    def _follow_tray(self) -> None:
        leaving = self.focusWidget() in (None, self._rest, self._apply)
        self._rest.setEnabled(bool(self.tray.sides_wanted))
        self._apply.setEnabled(self.tray.step is not None)
        make_default(self._apply if self.tray.step else self._rest, self._apply, self._rest)
        if leaving:  # Qt would pass the focus of a disabled button on, perhaps to Cancel
            self.tray.faces.setFocus()


def attack(parent: QWidget, battle: Battle, piece: Piece, likely_target: Piece) -> Step | None:
    mechanic, firers = status.mechanic(battle, piece), rolls.most_firers(battle, piece)
    targets, box = status.standing(battle, 1 - piece.side), combo("Target")
    box.setIconSize(QSize(28, 28))
    box.setFont(theme.display_font(18, bold=True))
    for target in targets:
        card = battle.card(target)
        box.addItem(symbol_icon(card), f"{card.tag} {card.name} · {status.left(battle, target)} left")
    box.setCurrentIndex(targets.index(likely_target) if likely_target in targets else 0)
    form = ClashForm(mechanic, battle.armies[piece.side].model_noun, status.known_situations(battle, piece))
    forecast = label("", "muted", wrap=True)

    def roll(dice: Dice) -> Step:
        return rolls.attack(battle, piece, targets[box.currentIndex()], form.clash(), dice)

    def aim() -> None:
        target = targets[box.currentIndex()]
        form.set_units(battle.card(piece), firers, battle.card(target), battle.condition(target).lost)

    def foretell() -> None:
        try:
            clash = form.clash()
            odds = mechanic.odds(clash)
        except SortieError:
            forecast.clear()
        else:
            dialog.tray.show_meanwhile("\n".join(odds.working))
            removal = percent(odds.losses.get(clash.target_left, NEVER), 0)
            loss = short_number(mean(odds.losses), 1)
            forecast.setText(f"{percent(odds.hit, 0)} to hit · it loses {loss} on average · {removal} to remove it")

    dialog = RollDialog(parent, f"{status.name(battle, piece)} attacks", roll)
    box.currentIndexChanged.connect(aim)
    form.changed.connect(foretell)
    form.changed.connect(dialog.tray.evaluate)
    aim()
    return dialog.ask(box, form, forecast, side_width=370)


def save(parent: QWidget, battle: Battle, piece: Piece) -> Step | None:
    threats, card = rolls.threats(battle, piece), battle.card(piece)

    def roll(dice: Dice) -> Step:
        attacker, weapon = threats[box.currentIndex()]
        clash = Clash(attacker, card, weapon, caught=hits.value(), target_lost=battle.condition(piece).lost)
        return rolls.save(battle, piece, clash, dice)

    dialog = RollDialog(parent, f"{status.name(battle, piece)} saves", roll)
    box = combo("Against", {weapon.name: weapon.name for _, weapon in threats})
    box.currentIndexChanged.connect(dialog.tray.evaluate)
    hits = spin("Hits", 1, LARGEST_SIZE, 1, dialog.tray.evaluate)
    return dialog.ask(captioned(box), captioned(hits))


def morale(parent: QWidget, battle: Battle, piece: Piece) -> Step | None:
    known = status.known_situations(battle, piece)
    ticks = Ticks(morale_situations(status.mechanic(battle, piece)), 1, known)
    title = f"{status.name(battle, piece)} tests morale"
    dialog = RollDialog(parent, title, lambda dice: rolls.morale_roll(battle, piece, ticks.ticked, dice))
    ticks.changed.connect(dialog.tray.evaluate)
    return dialog.ask(ticks)


def scatter(parent: QWidget, battle: Battle, piece: Piece) -> Step | None:
    mechanic = status.mechanic(battle, piece)
    dialog = RollDialog(parent, "Scatter", lambda dice: rolls.scatter(mechanic, flight.value(), dice))
    flight = spin("Flight in inches", 1, rolls.LONGEST_FLIGHT, 12, dialog.tray.evaluate)
    return dialog.ask(captioned(flight))


def plain(parent: QWidget) -> Step | None:
    dialog = RollDialog(parent, "Roll dice", lambda dice: rolls.plain_roll(count.value(), sides.value(), dice))
    count = spin("How many", 1, LARGEST_SIZE, 1, dialog.tray.evaluate)
    sides = spin("Sides", 2, LARGEST_DIE, 6, dialog.tray.evaluate)
    return dialog.ask(captioned(count), captioned(sides))
