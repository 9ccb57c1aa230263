"""The card of a spreadsheet's unit, with its symbol and its rules in words."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame

from builder.engines.native.army_rules.wording import unit_rule_lines
from builder.engines.native.game import Game
from builder.engines.native.house_rules import samples
from builder.engines.native.spreadsheets.units import UnitRow
from builder.gui.kit import widgets
from builder.gui.kit.card_preview import CardPreview
from builder.gui.look import theme
from builder.model.army import Army
from builder.printing import art


class SheetPreview(QFrame):
    symbol_picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.card = CardPreview("The card of the chosen row appears here.")
        self._colour = ""
        self._symbol = widgets.combo(
            "Symbol", {name: name.replace("-", " ").capitalize() for name in art.drawings("symbols")}
        )
        self._symbol.setIconSize(QSize(20, 20))
        self._symbol.activated.connect(lambda: self.symbol_picked.emit(self._symbol.currentData()))
        self._symbol_part = widgets.captioned(self._symbol)
        self._rules = widgets.named(widgets.label(wrap=True), "Rules of the chosen unit")
        self.setLayout(widgets.column(self.card, self._symbol_part, self._rules))

    def show_unit(self, game: Game | None, row: UnitRow | None) -> None:
        army = samples.unit_army(game, row.faction, row.name) if game and row else Army("", "")
        card = next(iter(army.cards), None)
        self.card.show_card(army, card)
        self._symbol_part.setVisible(card is not None)
        self._rules.setText("\n".join(unit_rule_lines(game.units[card.unit_id], game)) if game and card else "")
        if card is None:
            return
        widgets.select(self._symbol, art.known_name("symbols", card.symbol))
        if card.banner.colour != self._colour:
            self._colour = card.banner.colour
            for index, name in enumerate(art.drawings("symbols")):
                self._symbol.setItemIcon(index, theme.badge_icon("symbols", name, self._colour, 22))
