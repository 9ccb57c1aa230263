"""The editor's right side: the live card, every house rule in words, and our rulings on the book."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from builder.engines.native.house_rules import edits, samples
from builder.engines.native.house_rules.amendments import Place
from builder.engines.native.house_rules.summary import Line, summary
from builder.engines.native.rulings import all_rulings
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import widgets
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.fields import text_view
from builder.gui.kit.message_list import MessageList
from builder.gui.kit.widgets import at_the_top
from builder.gui.look import theme

_CARD, _RULES, _RULINGS = range(3)


class SidePanel(QTabWidget):
    item_asked = Signal(Place)

    def __init__(self, pending: PendingRules) -> None:
        super().__init__()
        self._pending = pending
        self._lines: list[Line] = []
        self.preview = CardPreview("No card shows this.\n\nIt is hidden, or no unit has it yet.")
        self.rules = MessageList("House rules")
        self.rules.itemActivated.connect(self._show_item)
        self.rules.itemClicked.connect(self._show_item)
        self.rulings = text_view("Rulings")
        self._empty = widgets.label("None yet. Change any value, and it is listed here.", "muted", wrap=True)
        self._revert = widgets.button("Revert", self._revert_current, "revert")
        rules = widgets.column(self._empty, self.rules, widgets.row(widgets.STRETCH, self._revert))
        for title, layout in (
            ("Card", widgets.column(at_the_top(self.preview))),
            ("House rules", rules),
            ("Rulings", widgets.column(self.rulings)),
        ):
            layout.setContentsMargins(0, 8, 0, 0)
            self.addTab(widgets.holding(layout), title)
        self.tabBar().setAccessibleName("Card, house rules or rulings")

    def show_game(self) -> None:
        rulings = [f"{names}: {text}" if names else text for names, text in all_rulings(self._pending.house.book)]
        self.rulings.setPlainText("\n\n".join(rulings))
        self.setTabText(_RULINGS, f"Rulings ({len(rulings)})")
        self.setTabVisible(_RULINGS, bool(rulings))
        self.setCurrentIndex(_RULES if self._pending.house.misfits else _CARD)

    def refresh(self, item: Place | None) -> None:
        army = samples.sample_army(self._pending.house, item)
        self.preview.show_card(army, next(iter(army.cards), None))
        lines = summary(self._pending.house)
        if lines != self._lines:
            self._lines, row = lines, self.rules.currentRow()
            self.rules.clear()
            for line in lines:
                icon = theme.severity_icon("warning") if line.misfit else theme.icon("edit")
                self.rules.add(icon, str(line))
            self.rules.setCurrentRow(min(max(row, 0), len(lines) - 1))
        title = "Changes" if self._pending.house.authored else "House rules"
        self.setTabText(_RULES, f"{title} ({len(lines)})")
        self._empty.setVisible(not lines)
        self._revert.setEnabled(bool(lines))

    def _show_item(self) -> None:
        self.item_asked.emit(self._lines[self.rules.currentRow()].place.at())

    def _revert_current(self) -> None:
        place = self._lines[self.rules.currentRow()].place
        self._pending.edit(edits.revert(self._pending.house, place), subject=place.at())
