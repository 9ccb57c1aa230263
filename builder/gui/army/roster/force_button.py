"""Adds a force in two clicks. The catalogue has the same offers, but below all the units."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from builder.gui.document import Document
from builder.gui.kit.widgets import literal, passing_menu
from builder.gui.look import theme
from builder.model.engine import Offer


class ForceButton(QToolButton):
    def __init__(self, document: Document, add: Callable[[Offer], None]) -> None:
        super().__init__()
        self._document, self._add = document, add
        self.setAccessibleName("Add a force")
        self.setToolTip("Add a force")
        self.setText("Force")
        self.setIcon(theme.icon("add"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.clicked.connect(self._show_menu)

    def _show_menu(self) -> None:
        document, menu = self._document, passing_menu(self)
        sections: dict[str, dict[str, Offer]] = {}
        for offer in document.engine.catalogue(document.roster).offers:
            if offer.is_force:
                sections.setdefault(offer.section, {})[offer.id] = offer
        for title, offers in sections.items():
            menu.addSeparator()
            menu.addAction(literal(title)).setEnabled(False)
            for offer in offers.values():
                menu.addAction(theme.icon("add"), literal(offer.name), partial(self._add, offer))
        if not sections:
            menu.addAction("This army can have no other force").setEnabled(False)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
