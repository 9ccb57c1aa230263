"""An army's problems, and the line that sums them up."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidgetItem

from builder.gui.army.roster.mending import may_have_remedy, mend_everything, offer_remedies
from builder.gui.document import Document
from builder.gui.kit.buttons import ENTER_KEYS
from builder.gui.kit.message_list import BUTTON_ICON, MessageList
from builder.gui.kit.widgets import button, label, set_role
from builder.gui.look import theme
from builder.model.army import Army, Problem
from builder.model.collection import collection_problems
from builder.model.wording import plural
from builder.workflows.collection import owned

_MOST_SHOWN = 200


class ProblemList(MessageList):
    chosen = Signal(object)
    """The Problem that was clicked."""

    def __init__(self, document: Document) -> None:
        super().__init__("Problems", tallest=110 if document.army.groups else 170)
        self._document = document
        self._owned = owned(document.army.game_id)
        self._listed: list[Problem] = []
        self.summary = label(wrap=True)
        """The line that counts them. It stands apart, since the list is hidden while it is empty."""
        self.mend_all = button("Mend all…", lambda: mend_everything(self, document), "wand")
        self.hide()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._choose)
        self.button_pressed.connect(self._offer_remedies)

    def follow_army(self, reload: bool = False) -> None:
        army = self._document.army
        if reload:
            self._owned = owned(army.game_id)
        problems = [*army.problems, *_unlisted_reasons(army), *collection_problems(army, self._owned)]
        self.mend_all.setVisible(self._document.editable and any(map(may_have_remedy, problems)))
        words, role = _summary(problems, self._document)
        self.summary.setText(words)
        set_role(self.summary, role)
        earlier, self._listed = self._listed, problems[:_MOST_SHOWN]
        if reload or self._listed != earlier:
            self.clear()
            for problem in self._listed:
                item = self.add(theme.severity_icon(problem.severity), problem.message)
                if self._document.editable and may_have_remedy(problem):
                    item.setData(BUTTON_ICON, theme.icon("wand"))
                    item.setToolTip("The wand, or Space, offers a remedy.")
            self.setVisible(bool(problems))
            self.fit_messages()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.currentItem()
        if item and event.key() in ENTER_KEYS:
            self._choose(item)
        elif item and event.key() == Qt.Key.Key_Space and item.data(BUTTON_ICON):
            self._offer_remedies(item)
        else:
            super().keyPressEvent(event)

    def _offer_remedies(self, item: QListWidgetItem) -> None:
        beside = self.viewport().mapToGlobal(self.visualItemRect(item).topRight())
        offer_remedies(self, self._document, self._listed[self.row(item)], beside)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._listed[self.row(item)])


def _unlisted_reasons(army: Army) -> list[Problem]:
    """The verdict's reasons that no engine gave as a problem. A notice has already said why an army is as saved."""
    told = {army.why_as_saved, *(problem.message for problem in army.problems)}
    return [Problem("warning", reason) for reason in army.verdict.reasons if reason not in told]


def _summary(problems: list[Problem], document: Document) -> tuple[str, str]:
    """The words, and the role that colours them."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = [plural(errors, "{n} error", "{n} errors")] if errors else []
    if warnings := len(problems) - errors:
        counts.append(plural(warnings, "{n} warning", "{n} warnings"))
    if problems:
        return ", ".join(counts), "error" if errors else "warning"
    if not document.editable:
        return "Open to read, print and play. Without its game, Sortie cannot edit or check it.", "muted"
    return "", "muted"
