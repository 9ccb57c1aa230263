"""The small questions of the roster: a heading for some entries, and a unit to take their place."""

from PySide6.QtWidgets import QWidget

from builder.gui.army.catalogue.panel import CataloguePanel
from builder.gui.document import Document
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import button, combo, label
from builder.model.engine import Offer
from builder.model.wording import plural

_LONGEST_HEADING = 60


class HeadingDialog(Dialog):
    def __init__(self, parent: QWidget, current: str, in_use: list[str]) -> None:
        super().__init__(parent, "Heading")
        self._box = combo("Heading", {each: each for each in in_use})
        self._box.setEditable(True)
        self._box.setCurrentText(current)
        if field := self._box.lineEdit():
            field.setMaxLength(_LONGEST_HEADING)
            field.setPlaceholderText("Such as First wave")
            field.selectAll()
        advice = label("Entries with the same heading stand together, with a subtotal.", "muted", wrap=True)
        none = button("No heading", self._clear)
        none.setEnabled(bool(current))
        buttons = footer(button("Cancel", self.reject), button("OK", self.accept), aside=none)
        self.stack(self._box, advice, buttons)
        self.fit(420)

    @property
    def heading(self) -> str:
        return " ".join(self._box.currentText().split())

    def _clear(self) -> None:
        self._box.setCurrentText("")
        self.accept()


class ReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, tags: list[str]) -> None:
        super().__init__(parent, "Replace")
        self.offer: Offer | None = None
        catalogue = CataloguePanel(document, replaced=tags)
        catalogue.chosen.connect(self._take)
        first = document.army.card(tags[0])
        title = plural(
            len(tags), "Replace {tag} {name} with", "Replace {n} entries with", tag=first.tag, name=first.name
        )
        self.stack(label(title, "heading", wrap=True), catalogue)
        self.fit(560, 560)
        catalogue.search.setFocus()

    def _take(self, offer: Offer) -> None:
        self.offer = offer
        self.accept()
