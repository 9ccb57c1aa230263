"""Where a roll is made: the player enters real dice, or has the program roll the rest."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.gui.kit.fields import text_view
from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import button, column, label, line_edit, named, row, set_role
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.play.dice import Dice, DieNeeded, faces_text, parse_faces
from builder.play.table.battle import Step

_MOST_FACE_BUTTONS = 20
_BUTTONS_IN_A_ROW = 10


class DiceTray(QWidget):
    """The dice of one roll. The typed faces are the only state. The whole roll is tried again after every change."""

    changed = Signal()

    def __init__(self, roll: Callable[[Dice], Step]) -> None:
        super().__init__()
        self._roll = roll
        self.step: Step | None = None
        """The finished roll."""
        self.sides_wanted = 0
        self._typed = ""
        self._prompt = named(label("", "title", wrap=True), "Next die")
        self.faces = line_edit("Dice", "Type or click your own dice")
        self.faces.setFont(theme.display_font(22, bold=True))
        self.faces.textEdited.connect(self._space_after_digit)
        self.faces.textChanged.connect(self.evaluate)
        self._buttons, pad = [], QGridLayout()
        pad.setSpacing(4)
        for face in range(1, _MOST_FACE_BUTTONS + 1):
            key = button(str(face), partial(self._add, face))
            key.setFont(theme.display_font(20, bold=True))
            key.setStyleSheet("padding: 8px 0")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            pad.addWidget(key, *divmod(face - 1, _BUTTONS_IN_A_ROW))
            self._buttons.append(key)
        self._result = text_view("Working")
        self._result.setFont(theme.display_font(18))
        self.show_meanwhile("The working appears here once every die is rolled.")
        self.setLayout(column(self._prompt, pad, row(self.faces, button("Clear", self._clear)), self._result))

    def show_meanwhile(self, text: str) -> None:
        """Shown in place of the working until the roll is finished."""
        self._result.setPlaceholderText(text)

    def roll_the_rest(self) -> None:
        dice = Dice(parse_faces(self.faces.text()), Random())
        self._roll(dice)
        self.faces.setText(f"{faces_text(dice.used)} ")

    def evaluate(self) -> None:
        self.step, self.sides_wanted = None, 0
        self._typed, role = self.faces.text(), ""
        try:
            given = parse_faces(self._typed)
            dice = Dice(given)
            self.step = self._roll(dice)
        except DieNeeded as die:
            self.sides_wanted, prompt, lines = die.sides, die.purpose, []
        except SortieError as error:
            prompt, lines, role = "This cannot be rolled", [sentence(error)], "error"
        else:
            prompt, lines = self.step.title, list(self.step.working)
            if spare := given[len(dice.used) :]:
                lines.append(f"Not needed: {faces_text(spare)}.")
        self._prompt.setText(prompt)
        self._result.setPlainText("\n".join(lines))
        set_role(self.faces, role)
        for face, key in enumerate(self._buttons, 1):
            key.setEnabled(bool(self.sides_wanted))
            if self.sides_wanted or not self._typed:
                key.setVisible(face <= self.sides_wanted <= _MOST_FACE_BUTTONS)
        self.changed.emit()

    def _space_after_digit(self, text: str) -> None:
        """Small dice need no spaces, so that a handful is quick to type."""
        if 0 < self.sides_wanted < 10 and text[:-1] == self._typed and text[-1:].isdigit():
            self.faces.setText(f"{text} ")

    def _add(self, face: int) -> None:
        self.faces.setText(f"{self.faces.text().strip()} {face} ".lstrip())

    def _clear(self) -> None:
        self.faces.clear()
        self.faces.setFocus()
