"""What can be done to the selected piece, as a row of keys along the foot of table mode."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from builder.gui.kit import prompts
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.fields import spin
from builder.gui.kit.widgets import STRETCH, button, combo, on_keys, row, tip
from builder.gui.look import theme
from builder.gui.table import roll_dialogs
from builder.model.errors import SortieError
from builder.play.combat.mechanic import strength
from builder.play.combat.morale import has_morale
from builder.play.table import moves, rolls, status, wounds
from builder.play.table.battle import Battle, Piece, Step


def give_keys(key: QPushButton, *shortcuts: str) -> None:
    """Has keys press a button. A click on it leaves the focus with the pieces."""
    key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    key.setToolTip(tip(f"Key: {shortcuts[0]}") if shortcuts else "")
    on_keys(key, key.click, *shortcuts)


class Key(Enum):
    LOSE = "Lose", "minus", "- Del"
    RESTORE = "Restore", "add", "+ ="
    LOSE_MODEL = "Lose a model", "", "R"
    HEAL = "Heal", "", "H"
    ACTED = "Acted", "", "X"
    LEADER_LOST = "Leader lost", "", "L"
    PINNED = "Pinned", "", "P"
    BROKEN = "Broken", "", "B"
    ATTACK = "Attack…", "odds", "A"
    SAVE = "Roll a save…", "", "S"
    MORALE = "Morale…", "", "M"
    SCATTER = "Scatter…", "", "G"
    DICE = "Dice…", "dice", "D"
    CARD = "Card", "", "C"

    def __init__(self, text: str, icon: str, shortcuts: str) -> None:
        self.text, self.icon, self.shortcuts = text, icon, shortcuts.split()


class _State(NamedTuple):
    """The state of a key. One that is not offered is hidden."""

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
        self._kind = combo("Model struck")
        self._kind.setMinimumContentsLength(16)
        self._kind.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._kind.setToolTip(tip("Which of the unit's models lose and regain wounds first. Key: W"))
        on_keys(self._kind, self._next_kind, "W")
        self._kinds_chosen: dict[Piece, int] = {}
        self.keys: dict[Key, QPushButton] = {}
        key = self._key
        layout = row(
            key(Key.LOSE, lambda b, piece: moves.lose(b, piece, self._amount.value(), self._struck)),
            self._amount,
            key(Key.RESTORE, lambda b, piece: moves.restore(b, piece, self._amount.value(), self._struck)),
            key(Key.LOSE_MODEL, lambda b, piece: moves.lose_model(b, piece, self._struck)),
            self._kind,
            key(Key.HEAL, moves.heal),
            key(Key.ACTED, lambda b, piece: moves.set_acted(b, piece, not b.condition(piece).acted)),
            key(Key.LEADER_LOST, lambda b, piece: moves.set_leader_lost(b, piece, not b.condition(piece).leader_lost)),
            key(Key.PINNED, lambda b, piece: moves.set_pinned(b, piece, not b.condition(piece).pinned)),
            key(Key.BROKEN, lambda b, piece: moves.set_broken(b, piece, not b.condition(piece).broken)),
            STRETCH,
            key(Key.ATTACK, lambda battle, piece: roll_dialogs.attack(self, battle, piece, self._target)),
            key(Key.SAVE, partial(roll_dialogs.save, self)),
            key(Key.MORALE, partial(roll_dialogs.morale, self)),
            key(Key.SCATTER, partial(roll_dialogs.scatter, self)),
            key(Key.DICE, lambda battle, piece: roll_dialogs.plain(self)),
            key(Key.CARD, self._show_card),
            spacing=6,
        )
        self.setLayout(layout)
        self._kind.setVisible(_most_kinds(battle) > 1)
        self._list_kinds()

    def show_piece(self, battle: Battle, piece: Piece, likely_target: Piece) -> None:
        another = piece != self._piece
        self._kinds_chosen[self._piece] = self._struck
        self._battle, self._piece, self._target = battle, piece, likely_target
        if another:
            self._amount.setValue(status.track_step(battle.card(piece)))
            self._list_kinds()
        for name, state in _states(battle, piece).items():
            key = self.keys[name]
            key.setVisible(state.offered)
            key.setEnabled(state.usable)
            key.setCheckable(state.down is not None)
            key.setChecked(bool(state.down))

    def set_type_size(self, pixels: int) -> None:
        for control in (*self.keys.values(), self._amount, self._kind):
            control.setFont(theme.display_font(pixels, bold=True))
            control.setMinimumHeight(int(pixels * 2.4))
        self._amount.setStyleSheet(f"font-size: {pixels}px")

    @property
    def _struck(self) -> int:
        return max(self._kind.currentIndex(), 0)

    def _list_kinds(self) -> None:
        kinds = self._battle.card(self._piece).tracked_models
        self._kind.clear()
        self._kind.addItems([kind.name for kind in kinds] if len(kinds) > 1 else ["Any model"])
        self._kind.setCurrentIndex(self._kinds_chosen.get(self._piece, 0))
        self._kind.setEnabled(len(kinds) > 1)

    def _next_kind(self) -> None:
        self._kind.setCurrentIndex((self._struck + 1) % self._kind.count())

    def _key(self, which: Key, move: Callable[[Battle, Piece], Step | None]) -> QPushButton:
        def run() -> None:
            with prompts.reporting(self):
                if step := move(self._battle, self._piece):
                    self.stepped.emit(step)

        key = self.keys[which] = button(which.text, run, which.icon)
        give_keys(key, *which.shortcuts)
        return key

    def _show_card(self, battle: Battle, piece: Piece) -> None:
        dialog, preview = Dialog(self, status.name(battle, piece)), CardPreview()
        preview.show_card(battle.armies[piece.side], battle.card(piece))
        dialog.stack(preview.in_area(), footer(button("Close", dialog.reject)))
        dialog.fit(460, 680)
        dialog.run()


def _most_kinds(battle: Battle) -> int:
    """The most kinds of model in any unit on the table, so that keys do not come and go with the selection."""
    return max(len(card.tracked_models) for army in battle.armies for card in army.cards)


def _states(battle: Battle, piece: Piece) -> dict[Key, _State]:
    left, condition, mechanic = status.left(battle, piece), battle.condition(piece), status.mechanic(battle, piece)
    alive, cards = left > 0, battle.armies[piece.side].cards
    try:
        threatened = bool(rolls.threats(battle, piece))
    except SortieError:
        threatened = False
    return {
        Key.LOSE: _State(usable=alive),
        Key.RESTORE: _State(usable=left < strength(battle.card(piece))),
        Key.LOSE_MODEL: _State(_most_kinds(battle) > 0, alive and wounds.falls_by_model(battle.card(piece))),
        Key.HEAL: _State(any(map(status.healing, cards)), not moves.why_no_healing(battle, piece)),
        Key.ACTED: _State(usable=alive, down=condition.acted),
        Key.LEADER_LOST: _State(status.has_leader(battle, piece), alive, condition.leader_lost),
        Key.PINNED: _State(status.can_be_pinned(battle, piece), alive, condition.pinned),
        Key.BROKEN: _State(has_morale(mechanic), alive, condition.broken),
        Key.ATTACK: _State(rolls.can_attack(battle, piece), alive and not status.result(battle)),
        Key.SAVE: _State(threatened, alive),
        Key.MORALE: _State(has_morale(mechanic), alive),
        Key.SCATTER: _State(rolls.scatters(mechanic)),
    }
