"""The units on offer, as a table."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from builder.gui.document import Document
from builder.gui.kit.item_views import ROOT, Index, Role
from builder.gui.kit.widgets import tip
from builder.gui.look import theme
from builder.model import edits
from builder.model.collection import count_owned
from builder.model.colours import mix
from builder.model.engine import Offer
from builder.model.values import cost_text
from builder.workflows.choosing import search
from builder.workflows.collection import owned

UNIT_MIME = "application/x-sortie-unit"


class _Column(NamedTuple):
    kind: Literal["name", "cost", "owned", "stat"]
    title: str


class _Order(NamedTuple):
    column: int
    backwards: bool


class CatalogueModel(QAbstractTableModel):
    """The catalogue's rows. A row is an offer, or the title of the section that follows."""

    def __init__(self, document: Document, parent: QObject, replaced: Collection[str] = ()) -> None:
        """`replaced` are the tags of the entries that the chosen unit will stand in for, each with one of its own."""
        super().__init__(parent)
        self._document, self._wanted = document, max(len(replaced), 1)
        self._remaining = document.engine.resolve(edits.remove(document.roster, replaced)) if replaced else None
        self.only: Collection[str] | None = None
        """The ids of the offers that it is narrowed to. A search looks beyond them."""
        self._namesakes: set[str] = set()
        self._fitted: dict[str, bool] = {}
        """Whether each offer fitted when it was last shown."""
        self.rows: list[Offer | str] = []
        self.source = self.query = ""
        self._order: _Order | None = None
        self._columns: list[_Column] = []
        self.reload()

    def reload(self) -> None:
        army = self._document.army
        self.beginResetModel()
        self.catalogue = self._document.engine.catalogue(self._document.roster)
        self._listings = search.listings(self.catalogue.offers)
        self._owned = owned(army.game_id)
        self._columns = [_Column("name", army.entry_noun.capitalize())]
        if army.priced:
            self._columns.append(_Column("cost", army.measure.capitalize()))
        if self._owned:
            self._columns.append(_Column("owned", "Own"))
        self._columns += [_Column("stat", label) for label in army.listed_stats]
        self.rows = self._arranged()
        self.endResetModel()

    def show(self, source: str, query: str) -> None:
        self.beginResetModel()
        self.source, self.query = source, query.strip()
        self.rows = self._arranged()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = _Order(column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.show(self.source, self.query)

    def found_elsewhere(self) -> bool:
        return bool(self.query and self.source and search.search(self._listings, self.query))

    def looks_stale(self, rows: Sequence[Offer | str]) -> bool:
        return any(self._fitted.get(row.id) != self._fits(row) for row in rows if isinstance(row, Offer))

    def is_stat(self, column: int) -> bool:
        return column < len(self._columns) and self._columns[column].kind == "stat"

    def offer_at(self, index: Index) -> Offer | None:
        item = self.rows[index.row()] if index.isValid() else None
        return item if isinstance(item, Offer) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self._columns):
            return None
        label = self._columns[section].title
        if role == Role.ToolTipRole:
            return tip((self.catalogue.stat_names or {}).get(label, ""))
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        if role == Role.FontRole:
            return theme.display_font(12)
        return label if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        return flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled if self.offer_at(index) else flag(0)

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
            font = theme.display_font(14, fitting and self._columns[column].kind in ("name", "cost"))
            font.setItalic(not fitting)
            return font
        if role == Role.ForegroundRole and not self._fits(item):
            return QColor(mix(theme.colours().muted, theme.colours().panel, 0.8))
        if role == Role.DecorationRole and column == 0:
            colour = item.colour or self._document.army.banner.colour
            return theme.badge_icon("symbols", item.symbol, colour if self._fits(item) else "#7d8590", 22)
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            engine = self._document.engine
            rulings = [f"Our ruling: {ruling}" for ruling in engine.book.rulings(item.unit)] if engine.book else []
            text = "\n".join(filter(None, (item.name, self._objection(item), *rulings)))
            return tip(text) if role == Role.ToolTipRole else text
        return None

    def mimeTypes(self) -> list[str]:
        return [UNIT_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        if indexes and (offer := self.offer_at(indexes[0])):
            data.setData(UNIT_MIME, offer.id.encode())
        return data

    def _title_data(self, title: str, role: int) -> Any:
        if role == Role.FontRole:
            return theme.display_font(13, True)
        if role == Role.ForegroundRole:
            return QColor(theme.colours().faction(self._document.army.banner.colour))
        return title if role == Role.DisplayRole else None

    def _fits(self, offer: Offer) -> bool:
        self._fitted[offer.id] = not self._objection(offer)
        return self._fitted[offer.id]

    def _objection(self, offer: Offer) -> str:
        if self._remaining:
            return self._document.engine.objection(self._remaining, offer._replace(weight=offer.weight * self._wanted))
        return self._document.engine.objection(self._document.army, offer)

    def _text(self, offer: Offer, column: int) -> str:
        kind, label = self._columns[column]
        if kind == "name":
            name = f"{offer.name} *" if offer.house_ruled else offer.name
            return f"{self._place(offer)}: {name}" if offer.id in self._namesakes else name
        if kind == "cost":
            return cost_text(offer.cost)
        if kind == "owned":
            return str(count_owned(offer.unit, self._owned) or "–")
        return offer.stats.get(label, "")

    def _place(self, offer: Offer) -> str:
        source = "" if self.source else self.catalogue.sources.get(offer.source, "")
        return " · ".join(filter(None, (source, offer.section)))

    def _arranged(self) -> list[Offer | str]:
        listed = [each for each in self._listings if not self.source or each.offer.source in ("", self.source)]
        self._namesakes = set()
        if self.query:
            return self._told_apart(self._own_first(search.search(listed, self.query)))
        offers = [each.offer for each in listed if self.only is None or each.offer.id in self.only]
        if self._order is None:
            return self._in_sections(offers)
        column = min(self._order.column, len(self._columns) - 1)
        key = search.sort_key if column else str.casefold
        offers.sort(key=lambda offer: key(self._text(offer, column)), reverse=self._order.backwards)
        return self._told_apart(offers)

    def _told_apart(self, offers: list[Offer]) -> list[Offer | str]:
        """Rows that have no section above them. Those of one name then say where they belong."""
        names = Counter(offer.name for offer in offers)
        self._namesakes = {offer.id for offer in offers if names[offer.name] > 1 and self._place(offer)}
        return list(offers)

    def _own_first(self, found: list[Offer]) -> list[Offer]:
        """Puts the army's own faction first. Of two units with one name, Enter should add the army's own."""
        own = self._document.engine.about.faction_of(self._document.army)
        return sorted(found, key=lambda offer: (offer.name, offer.source) != (found[0].name, own))

    def _in_sections(self, offers: list[Offer]) -> list[Offer | str]:
        sections: dict[str, list[Offer]] = {}
        for offer in offers:
            sections.setdefault(self._place(offer), []).append(offer)
        has_open_units = any(offer.unit and not offer.locked for offer in offers)
        rows: list[Offer | str] = []
        for title, group in sorted(sections.items(), key=lambda section: _rank(section[1], has_open_units)):
            if title:
                rows.append(title)
            rows += group
        return rows


def _rank(section: list[Offer], has_open_units: bool) -> int:
    """Units, forces, what is still locked, and switches. Where all units are locked, a switch must be the key."""
    if all(offer.locked for offer in section):
        return 2 if has_open_units else 4
    if any(offer.unit for offer in section):
        return 0
    return 1 if has_open_units and any(offer.is_force for offer in section) else 3


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignCenter if column else Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
