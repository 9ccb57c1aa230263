"""Ends a game: how the sides stand, and the result that goes into their records."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer, heading
from builder.gui.kit.fields import radio
from builder.gui.kit.widgets import button, column, holding, label, named, row
from builder.gui.look import theme
from builder.gui.table.log import save_log_of
from builder.model.wording import plural
from builder.play.table import scores, status
from builder.play.table.battle import Battle, Tally
from builder.workflows.table import results

_DRAW, _UNRECORDED = 2, 3
"""Among the choices, after the two sides."""
_HINT = "The result goes into each army's record, with the log. To go on later, cancel and close the window."


class EndDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent, "End game")
        self._battle, self._choices = battle, QButtonGroup(self)
        wordings = {
            0: scores.verdict(battle, 0),
            1: scores.verdict(battle, 1),
            _DRAW: scores.verdict(battle, None),
            _UNRECORDED: "No result",
        }
        for choice, wording in wordings.items():
            self._choices.addButton(radio(wording), choice)
        likely = self._choices.button(_likely_choice(battle))
        likely.setChecked(True)
        keep_log = button("Save the log…", self._save_log, "save")
        self.stack(
            label(f"The game ends in round {battle.round}", "title"),
            row(*(_standing(battle, side) for side in (0, 1)), spacing=12),
            column(label("Result", "caption"), *self._choices.buttons(), spacing=6),
            label(_HINT, "muted", wrap=True),
            footer(button("Cancel", self.reject), button("End game", self.accept), aside=keep_log),
        )
        self.fit(680)
        likely.setFocus()

    def accept(self) -> None:
        with prompts.reporting(self):
            if self._choices.checkedId() == _UNRECORDED:
                results.leave_unrecorded(self._battle)
            else:
                results.record(self._battle, self._winner)
            super().accept()

    @property
    def _winner(self) -> int | None:
        return self._choices.checkedId() if self._choices.checkedId() in (0, 1) else None

    def _save_log(self) -> None:
        unrecorded = self._choices.checkedId() == _UNRECORDED
        verdict = "Ended with no result" if unrecorded else scores.verdict(self._battle, self._winner)
        save_log_of(self, self._battle, verdict)


def _likely_choice(battle: Battle) -> int:
    """Nothing is recorded unasked of a game in which nobody has scored or fallen."""
    if (leader := scores.leader(battle)) is not None:
        return leader
    return _DRAW if status.result(battle) or any(scores.victory_points(battle)) else _UNRECORDED


def _standing(battle: Battle, side: int) -> QFrame:
    army, points = battle.armies[side], battle.score(side, Tally.VICTORY)
    figure = label(plural(points, "{n} victory point", "{n} victory points"))
    figure.setFont(theme.display_font(26, bold=True))
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    left = label(status.standing_text(battle, side), "muted", wrap=True)
    left.setAlignment(Qt.AlignmentFlag.AlignCenter)
    name = status.side_name(battle, side)
    top = heading(army.banner, name, army.banner.name or army.game_name)
    return named(holding(column(top, figure, left, spacing=6, margin=12), "panel"), name)
