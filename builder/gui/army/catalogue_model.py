"""The units on offer, as a table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from builder.engines.native.cards import listed_stats, plain_cost
from builder.engines.native.game import Unit
from builder.engines.native.resolve import fits, main_faction
from builder.engines.native.rulings import unit_rulings
from builder.gui.document import Document
from builder.gui.kit import theme
from builder.gui.kit.item_views import ROOT, Index, Role
from builder.gui.kit.widgets import tip
from builder.model import search
from builder.model.colours import mix
from builder.model.values import UNKNOWN, amount_text
from builder.workflows.collection import owned

UNIT_MIME = "application/x-sortie-unit"


class CatalogueModel(QAbstractTableModel):
    """A row is a unit, or the title of the section that follows."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.rows: list[Unit | str] = []
        self.faction = self.query = ""
        self._order: tuple[int, bool] | None = None
        self._columns: list[tuple[str, str]] = []
        self.reload()

    def reload(self) -> None:
        game, army = self._document.rules, self._document.army
        self.beginResetModel()
        self._game = game
        self._listings = search.listings(game)
        self._owned = owned(game.id)
        self._columns = [
            ("name", game.entry_noun.capitalize()),
            *([("cost", "Points")] if army.priced else []),
            *([("owned", "Own")] if self._owned else []),
            *(("stat", label) for label in army.listed_stats),
        ]
        self.rows = self._arranged()
        self.endResetModel()

    def show(self, faction: str, query: str) -> None:
        self.beginResetModel()
        self.faction, self.query = faction, query.strip()
        self.rows = self._arranged()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.show(self.faction, self.query)

    def found_elsewhere(self) -> bool:
        return bool(self.query and self.faction and search.search(self._listings, self.query))

    def unit_at(self, index: Index) -> Unit | None:
        item = self.rows[index.row()] if index.isValid() else None
        return item if isinstance(item, Unit) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self._columns):
            return None
        label = self._columns[section][1]
        if role == Role.ToolTipRole:
            return tip(next((spec.name for spec in self._game.stats if spec.label == label), ""))
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        if role == Role.FontRole:
            return theme.display_font(12)
        return label if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        return flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled if self.unit_at(index) else flag(0)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        item, column = self.rows[index.row()], index.column()
        if isinstance(item, str):
            return self._title_data(item, role) if column == 0 else None
        if role == Role.DisplayRole:
            return self._text(item, column)
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.FontRole:
            fitting = self._fits(item)
            font = theme.display_font(14, fitting and self._columns[column][0] in ("name", "cost"))
            font.setItalic(not fitting)
            return font
        if role == Role.ForegroundRole and not self._fits(item):
            return QColor(mix(theme.colours().muted, theme.colours().panel, 0.8))
        if role == Role.DecorationRole and column == 0:
            faction = self._game.factions.get(item.faction_id)
            colour = faction.colour if faction else self._document.army.banner.colour
            return theme.badge_icon("symbols", item.symbol, colour if self._fits(item) else "#7d8590", 22)
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            over = [] if self._fits(item) else ["Would take the army over its limit."]
            rulings = [f"Our ruling: {ruling}" for ruling in unit_rulings(self._game, item)]
            text = "\n".join([item.name, *over, *rulings])
            return tip(text) if role == Role.ToolTipRole else text
        return None

    def mimeTypes(self) -> list[str]:
        return [UNIT_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        if indexes and (unit := self.unit_at(indexes[0])):
            data.setData(UNIT_MIME, unit.id.encode())
        return data

    def _title_data(self, title: str, role: int) -> Any:
        if role == Role.FontRole:
            return theme.display_font(13, True)
        if role == Role.ForegroundRole:
            return QColor(theme.colours().faction(self._document.army.banner.colour))
        return title if role == Role.DisplayRole else None

    def _fits(self, unit: Unit) -> bool:
        return fits(self._document.army, self._document.roster, self._game, unit)

    def _text(self, unit: Unit, column: int) -> str:
        kind, label = self._columns[column]
        if kind == "name":
            return unit.name + " *" * bool(unit.house_rules)
        if kind == "cost":
            cost = plain_cost(self._game, unit, self._document.roster.cost_per_entry)
            return UNKNOWN if cost is None else amount_text(cost)
        if kind == "owned":
            return str(self._owned.get(unit.id, "–"))
        return unit.stats.get(label) or ("" if unit.write_in else listed_stats(self._game, unit).get(label, ""))

    def _arranged(self) -> list[Unit | str]:
        offered = [each for each in self._listings if self.faction in ("", each.unit.faction_id) or each.unit.write_in]
        units = search.search(offered, self.query) if self.query else [each.unit for each in offered]
        if self.query and not self.faction:  # of two units with one name, Enter should add the army's own
            own = main_faction(self._document.roster, self._game)
            same = [unit for unit in units if unit.name == units[0].name]
            units[: len(same)] = sorted(units[: len(same)], key=lambda unit: unit.faction_id != own)
        if self._order and not self.query:
            column, backwards = min(self._order[0], len(self._columns) - 1), self._order[1]
            key = search.sort_key if column else str.casefold
            units.sort(key=lambda unit: key(self._text(unit, column)), reverse=backwards)
        return list(units) if self.query or self._order else self._in_sections(units)

    def _in_sections(self, units: list[Unit]) -> list[Unit | str]:
        sections: dict[str, list[Unit]] = {}
        for unit in units:
            faction = "" if self.faction or unit.write_in else self._game.factions[unit.faction_id].name
            sections.setdefault(" · ".join(filter(None, (faction, unit.section))), []).append(unit)
        rows: list[Unit | str] = []
        for title, group in sections.items():
            rows += [title] if title else []
            rows += group
        return rows


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignCenter if column else Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
