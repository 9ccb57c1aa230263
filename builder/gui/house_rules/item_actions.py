"""Adding, copying and hiding items: the buttons under the editor's list."""

import secrets

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from builder.engines.native.house_rules import descriptions, edits
from builder.engines.native.house_rules.amendments import NOUNS, HouseRules, Kind, Place
from builder.gui.house_rules.item_list import ItemList
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import prompts, widgets


class ItemActions(QWidget):
    made = Signal(Place)
    """With the item that has been added."""

    def __init__(self, pending: PendingRules, items: ItemList) -> None:
        super().__init__()
        self._pending, self._items = pending, items
        self.kind: Kind = "units"
        """Of the items that are listed."""
        add = widgets.button("Add", self.add, "add")
        self._copy = widgets.button("Copy", self.copy, "duplicate")
        self.hide_button = widgets.button("Hide", self.hide_or_restore, "hide")
        self.setLayout(widgets.row(add, self._copy, self.hide_button, spacing=6))

    def refresh(self) -> None:
        house, item = self._pending.house, self._items.current
        state = descriptions.state(house, item) if item else ""
        if state == "hidden":
            self.hide_button.relabel("Restore" if house.authored else "Show", "revert")
        elif state == "added" or house.authored:
            self.hide_button.relabel("Delete", "remove")
        else:
            self.hide_button.relabel("Hide", "hide")
        self.hide_button.setEnabled(item is not None)
        self._copy.setEnabled(item is not None)

    def add(self) -> None:
        if self.kind not in NOUNS:
            return
        house, current = self._pending.house, self._items.current
        faction = descriptions.faction_of(house, current).id if current else ""
        self._make(*edits.add(house, self.kind, _new_id(), faction or next(iter(house.game.factions))))

    def copy(self) -> None:
        if self.kind in NOUNS and (current := self._items.current):
            self._make(*edits.copy(self._pending.house, current, _new_id()))

    def move_unit(self, faction: str) -> None:
        house, current = self._pending.house, self._items.current
        if current and faction != descriptions.faction_of(house, current).id:
            self._make(*edits.move_unit(house, current, faction, _new_id()))

    def hide_or_restore(self) -> None:
        """Hides an item of the book, or shows it again. One that the player added is deleted."""
        house, current = self._pending.house, self._items.current
        with prompts.reporting(self):
            if current and house.is_added(current):
                self._pending.edit(edits.revert(house, current))
            elif current and self.kind in NOUNS:
                self._pending.edit(edits.set_hidden(house, current, current not in house.hidden))

    def _make(self, rules: HouseRules, item: Place) -> None:
        self._pending.edit(rules, subject=item)
        self.made.emit(item)


def _new_id() -> str:
    """A random id, so that no saved army mistakes another player's addition, or a later one, for its own."""
    return f"house-{secrets.token_hex(3)}"
