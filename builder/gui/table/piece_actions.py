"""What can be done to the selected piece, as a row of keys along the foot of table mode."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from builder.gui.kit import prompts, theme
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, at_the_top, button, column, row, spin, tip
from builder.gui.table import roll_dialogs
from builder.model.battle import Battle, Piece, Step
from builder.model.errors import SortieError
from builder.play.combat.mechanic import strength
from builder.play.combat.morale import has_morale
from builder.play.table import moves, rolls, status


class _State(NamedTuple):
    offered: bool = True
    usable: bool = True
    down: bool | None = None
    """For a key that stays down."""


class PieceActions(QWidget):
    stepped = Signal(Step)

    def __init__(self, battle: Battle, piece: Piece) -> None:
        super().__init__()
        self._battle, self._piece, self._target = battle, piece, piece
        self._amount = spin("Amount", 1, 10**6, status.track_step(battle.card(piece)))
        self._amount.setMaximumWidth(84)
        self.keys: dict[str, QPushButton] = {}
        key = self._key
        layout = row(
            key("Lose", "minus", "- Del", lambda battle, piece: moves.lose(battle, piece, self._amount.value())),
            self._amount,
            key("Restore", "add", "+ =", lambda battle, piece: moves.restore(battle, piece, self._amount.value())),
            key("Heal", "", "H", moves.heal),
            key("Acted", "", "X", lambda b, piece: moves.set_acted(b, piece, not b.condition(piece).acted)),
            key("Leader lost", "", "L", lambda b, p: moves.set_leader_lost(b, p, not b.condition(p).leader_lost)),
            key("Pinned", "", "P", lambda b, piece: moves.set_pinned(b, piece, not b.condition(piece).pinned)),
            key("Broken", "", "B", lambda b, piece: moves.set_broken(b, piece, not b.condition(piece).broken)),
            STRETCH,
            key("Attack…", "odds", "A", lambda battle, piece: roll_dialogs.attack(self, battle, piece, self._target)),
            key("Roll a save…", "", "S", partial(roll_dialogs.save, self)),
            key("Morale…", "", "M", partial(roll_dialogs.morale, self)),
            key("Scatter…", "", "G", partial(roll_dialogs.scatter, self)),
            key("Dice…", "dice", "D", lambda battle, piece: roll_dialogs.plain(self)),
            key("Card", "", "C", self._show_card),
            spacing=6,
        )
        self.setLayout(layout)

    def show_piece(self, battle: Battle, piece: Piece, likely_target: Piece) -> None:
        if piece != self._piece:
            self._amount.setValue(status.track_step(battle.card(piece)))
        self._battle, self._piece, self._target = battle, piece, likely_target
        for name, state in _states(battle, piece).items():
            key = self.keys[name]
            key.setVisible(state.offered)
            key.setEnabled(state.usable)
            key.setCheckable(state.down is not None)
            key.setChecked(bool(state.down))

    def set_type_size(self, pixels: int) -> None:
        for control in (*self.keys.values(), self._amount):
            control.setFont(theme.display_font(pixels, bold=True))
            control.setMinimumHeight(int(pixels * 2.4))
        self._amount.setStyleSheet(f"font-size: {pixels}px")

    def _key(self, text: str, icon: str, shortcuts: str, move: Callable[[Battle, Piece], Step | None]) -> QPushButton:
        def run() -> None:
            with prompts.reporting(self):
                if step := move(self._battle, self._piece):
                    self.stepped.emit(step)

        key = self.keys[text.rstrip("…")] = button(text, run, icon)
        key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        key.setToolTip(tip(f"Key: {shortcuts.split()[0]}"))
        for shortcut in shortcuts.split():
            QShortcut(QKeySequence(shortcut), key, key.click)
        return key

    def _show_card(self, battle: Battle, piece: Piece) -> None:
        from builder.gui.kit.card_preview import CardPreview

        dialog, preview = Dialog(self, status.name(battle, piece)), CardPreview()
        preview.show_card(battle.armies[piece.side], battle.card(piece))
        dialog.setLayout(column(at_the_top(preview, "Card"), footer(button("Close", dialog.reject)), margin=10))
        dialog.fit(450, 670)
        dialog.run()


def _states(battle: Battle, piece: Piece) -> dict[str, _State]:
    left, condition, mechanic = status.left(battle, piece), battle.condition(piece), status.mechanic(battle, piece)
    alive, cards = left > 0, battle.armies[piece.side].cards
    try:
        threatened = bool(rolls.threats(battle, piece))
    except SortieError:
        threatened = False
    return {
        "Lose": _State(usable=alive),
        "Restore": _State(usable=left < strength(battle.card(piece))),
        "Heal": _State(any(map(status.healing, cards)), not moves.why_no_healing(battle, piece)),
        "Acted": _State(usable=alive, down=condition.acted),
        "Leader lost": _State(status.has_leader(battle, piece), alive, condition.leader_lost),
        "Pinned": _State(status.can_be_pinned(battle, piece), alive, condition.pinned),
        "Broken": _State(has_morale(mechanic), alive, condition.broken),
        "Attack": _State(rolls.can_attack(battle, piece), alive and not status.result(battle)),
        "Roll a save": _State(threatened, alive),
        "Morale": _State(has_morale(mechanic), alive),
        "Scatter": _State(rolls.scatters(mechanic)),
    }
