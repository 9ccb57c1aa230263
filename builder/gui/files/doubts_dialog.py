"""Lets the player say what each unclear line of a list means."""

from pathlib import PurePath

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import at_the_top, button, column, holding, label, named, row
from builder.gui.look import theme
from builder.lists.doubts import KEEP, LEAVE_OUT, Doubt, brief
from builder.model.wording import plural

_FILLED_AT_ONCE = 200
"""A box that would hold more is filled when it is first used."""


class DoubtsDialog(Dialog):
    def __init__(self, parent: QWidget | None, doubts: list[Doubt], name: str) -> None:
        super().__init__(parent, "Unclear lines")
        alike: dict[object, list[Doubt]] = {}
        for doubt in {doubt.key: doubt for doubt in doubts}.values():
            alike.setdefault(doubt.cause if doubt.others else (doubt.cause, doubt.words, *doubt.likely), []).append(
                doubt
            )
        self._boxes = {_Meanings(group[0]): group for group in alike.values()}
        """Lines with the same unclear words share one question."""
        self._keep = button("Keep the rest as written", self._keep_the_rest)
        self._open = button("Open army", self.accept)
        self._waiting = label(role="muted")
        for box in self._boxes:
            box.currentIndexChanged.connect(self._count_unanswered)

        panels = [_panel(group, box) for box, group in self._boxes.items()]
        title = plural(len(panels), "One thing is unclear", "{n} things are unclear")
        if all(doubt.optional for doubt in doubts):
            advice = f"{PurePath(name).name} is nearly read. Say what was meant, or keep it as written."
        else:
            advice = f"{PurePath(name).name} cannot be read until you say what was meant."
        buttons = footer(self._keep, button("Cancel", self.reject), self._open, aside=self._waiting)
        self.stack(label(title, "title"), label(advice, "muted", True), at_the_top(*panels), buttons)
        self.fit(720, min(180 + 84 * len(panels), 600))
        self._count_unanswered()
        next(iter(self._boxes)).setFocus()

    def answers(self) -> dict[tuple[int, str], str]:
        return {doubt.key: box.currentData() for box, group in self._boxes.items() for doubt in group}

    def _unanswered(self) -> list["_Meanings"]:
        return [box for box in self._boxes if box.currentIndex() < 0]

    def _keep_the_rest(self) -> None:
        for box in self._unanswered():
            box.setCurrentIndex(box.findData(KEEP))

    def _count_unanswered(self) -> None:
        left = len(self._unanswered())
        self._keep.setVisible(any(box.findData(KEEP) >= 0 for box in self._unanswered()))
        self._open.setEnabled(not left)
        self._waiting.setText(f"{left} still to choose" if left else "")


class _Meanings(QComboBox):
    """What a doubt may mean. A lone guess is offered ready-picked. Between several, the player must choose."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__()
        self._doubt, self._complete = doubt, False
        named(self, f"Meaning of line {doubt.line}")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(16)
        self.setFixedWidth(270)
        self.setPlaceholderText("Choose…")
        for key, text in doubt.likely.items():
            self.addItem(text, key)
        if doubt.optional:
            self.addItem("Keep as written", KEEP)
        if doubt.optional and doubt.price:
            self.addItem(theme.icon("remove"), "Leave out its price", LEAVE_OUT)
        if len(doubt.others) <= _FILLED_AT_ONCE:
            self._add_others()
        self.setCurrentIndex(0 if len(doubt.likely) == 1 or (doubt.optional and not doubt.likely) else -1)

    def showPopup(self) -> None:
        self._add_others()
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._add_others()
        super().keyPressEvent(event)

    def _add_others(self) -> None:
        if self._complete:
            return
        self._complete = True
        others = {key: text for key, text in self._doubt.others.items() if key not in self._doubt.likely}
        if others and self.count():
            self.insertSeparator(self.count())
        for key in sorted(others, key=others.__getitem__):
            self.addItem(others[key], key)


def _panel(alike: list[Doubt], box: QComboBox) -> QFrame:
    doubt, *others = alike
    number = label(f"Line {doubt.line}\nand {len(others)} more" if others else f"Line {doubt.line}", "caption")
    number.setMinimumWidth(66)
    cause = label(sentence(doubt.cause), "muted", wrap=True)
    words = column(label(brief(doubt.words), "heading", wrap=True), cause, spacing=2)
    return holding(row(number, words, box, margin=12, grow=1), "panel")
