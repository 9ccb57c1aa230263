"""One side's victory points, and the counter that the players name for themselves."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QToolButton

from builder.gui.kit.fields import show_count, spin
from builder.gui.kit.widgets import icon_button, label, line_edit, row, set_role, tip
from builder.gui.look import theme
from builder.play.table import status
from builder.play.table.battle import LARGEST_SCORE, UNNAMED_COUNTER, Battle, Tally
from builder.play.table.scores import LONGEST_COUNTER_NAME

KEYS = {Tally.VICTORY: "V", Tally.COUNTER: "K"}


class ScoreBar(QFrame):
    scored = Signal(Tally, int)
    """With the new figure."""
    renamed = Signal(str)
    typed = Signal()
    """Enter was pressed, so the keys should go back to the pieces."""

    def __init__(self, battle: Battle, side: int) -> None:
        super().__init__()
        set_role(self, "panel")
        self._side, self._title = side, label("Victory points")
        self._counter_name = line_edit(f"Name of the counter, beside {status.side_name(battle, side)}")
        self._counter_name.setMaxLength(LONGEST_COUNTER_NAME)
        self._counter_name.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._counter_name.setPlaceholderText(UNNAMED_COUNTER)
        self._counter_name.setToolTip(
            tip("Anything else that your game counts. Type its name, such as Command points.")
        )
        self._counter_name.editingFinished.connect(lambda: self.renamed.emit(self._counter_name.text()))
        self._counter_name.returnPressed.connect(self.typed)
        self._steppers = {tally: _Stepper(self, tally) for tally in Tally}
        victory, counter = self._steppers.values()
        layout = row(self._title, *victory.parts, self._counter_name, *counter.parts, spacing=2)
        layout.setContentsMargins(10, 3, 4, 3)
        layout.setStretchFactor(self._counter_name, 1)
        self.setLayout(layout)

    def show_battle(self, battle: Battle) -> None:
        army = status.side_name(battle, self._side)
        typed = "" if battle.counter_name == UNNAMED_COUNTER else battle.counter_name
        if self._counter_name.text() != typed:
            self._counter_name.setText(typed)
        for tally, name in ((Tally.VICTORY, "Victory points"), (Tally.COUNTER, battle.counter_name)):
            self._steppers[tally].show_figure(battle.score(self._side, tally), f"{name} of {army}")

    def set_type_size(self, pixels: int) -> None:
        words = f'font-family: "{theme.display_font(pixels).family()}"; font-size: {pixels}px; font-weight: bold;'
        unboxed = "background: transparent; border-color: transparent;"
        self.setStyleSheet(
            f"QLabel, QLineEdit {{ {words} }} QSpinBox {{ {words} font-size: {pixels * 7 // 4}px; padding: 0; }}"
            f"QLineEdit:!focus:!hover, QSpinBox:!focus:!hover {{ {unboxed} }}"
        )
        for stepper in self._steppers.values():
            stepper.set_type_size(pixels)


class _Stepper:
    def __init__(self, bar: ScoreBar, tally: Tally) -> None:
        self._figure = figure = spin("", 0, LARGEST_SCORE, 0)
        figure.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        figure.setKeyboardTracking(False)
        figure.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        figure.valueChanged.connect(lambda value: bar.scored.emit(tally, value))
        figure.lineEdit().returnPressed.connect(bar.typed, Qt.ConnectionType.QueuedConnection)
        self._less = icon_button(
            "minus", f"One less (Shift+{KEYS[tally]})", lambda: figure.setValue(figure.value() - 1)
        )
        self._more = icon_button("add", f"One more ({KEYS[tally]})", lambda: figure.setValue(figure.value() + 1))
        for key in (self._less, self._more):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys in the figure do the same
        self.parts: tuple[QToolButton | QAbstractSpinBox, ...] = (self._less, figure, self._more)

    def show_figure(self, figure: int, name: str) -> None:
        show_count(self._figure, figure)
        self._less.setEnabled(figure > 0)
        self._figure.setAccessibleName(name)
        self._less.setAccessibleName(f"{name}: one less")
        self._more.setAccessibleName(f"{name}: one more")

    def set_type_size(self, pixels: int) -> None:
        self._figure.setFixedSize(pixels * 7 // 2, pixels * 9 // 4)
        for key in (self._less, self._more):
            key.setFixedSize(pixels * 2, pixels * 9 // 4)
            key.setIconSize(key.size() * 0.55)
