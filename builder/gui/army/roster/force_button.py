"""Adds a force in two clicks. The catalogue has the same offers, but below all the units."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from builder.gui.document import Document
from builder.gui.kit.widgets import icon_button, literal, passing_menu
from builder.gui.look import theme
from builder.model.engine import Offer


def force_button(document: Document, add: Callable[[Offer], None]) -> QToolButton:
    def show_menu() -> None:
        menu = passing_menu(opener)
        sections: dict[str, dict[str, Offer]] = {}
        for offer in document.engine.catalogue(document.roster).offers:
            if offer.is_force:
                sections.setdefault(offer.section, {})[offer.id] = offer
        for title, offers in sections.items():
            menu.addSeparator()
            menu.addAction(literal(title)).setEnabled(False)
            for offer in offers.values():
                menu.addAction(theme.icon("add"), literal(offer.name), partial(add, offer))
        if not sections:
            menu.addAction("This army can have no other force").setEnabled(False)
        menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))

    opener = icon_button("add", "Add a force", show_menu)
    opener.setText("Force")
    opener.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return opener
