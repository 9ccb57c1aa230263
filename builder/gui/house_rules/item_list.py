"""A searchable list of a game's items. Rows are drawn on demand, so thousands of units cost nothing."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from builder.engines.native.house_rules import descriptions
from builder.engines.native.house_rules.amendments import Kind, Place, items_of
from builder.engines.native.items import Faction, Unit
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import widgets
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.item_views import ROOT, Index, Role, steer_from
from builder.gui.kit.widgets import TYPING_PAUSE_MS
from builder.gui.look import theme
from builder.model.values import match_key

_Row = tuple[Kind, str]
_ANSWERED = frozenset((Role.DisplayRole, Role.DecorationRole, Role.ForegroundRole, Role.AccessibleTextRole))
_NAME, _DETAIL, _STATE = range(3)
_STATE_ICONS = {"hidden": "hide", "added": "add", "changed": "edit"}

_search_key = lru_cache(maxsize=50_000)(match_key)


class _Searchable(NamedTuple):
    """A row, with its words as they are matched."""

    name: str
    faction: str
    row: _Row


class _Items(QAbstractTableModel):
    def __init__(self, pending: PendingRules, parent: QObject) -> None:
        super().__init__(parent)
        self.pending = pending
        self.rows: list[_Row] = []

    def show(self, rows: list[_Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ANSWERED:
            return None
        house, place, column = self.pending.house, Place(*self.rows[index.row()]), index.column()
        if not house.has(place):
            return None
        item, state = house.item(place), descriptions.state(house, place)
        if role == Role.ForegroundRole:
            in_play = place.id in items_of(house.game, place.kind)
            return None if in_play and column != _DETAIL else QColor(theme.colours().muted)
        if role != Role.DecorationRole:
            state_text = state if role == Role.AccessibleTextRole else ""  # on screen, an icon tells it
            return {_NAME: item.name, _DETAIL: descriptions.detail(house, place), _STATE: state_text}[column]
        if column == _STATE:
            return theme.icon(_STATE_ICONS[state], theme.colours().accent) if state else None
        if column == _NAME and isinstance(item, Unit):
            return theme.badge_icon("symbols", item.symbol, descriptions.faction_of(house, place).colour, 22)
        if column == _NAME and isinstance(item, Faction):
            return theme.badge_icon("emblems", item.emblem, item.colour, 22)
        return None


class ItemList(QWidget):
    chosen = Signal()
    """Another row, or none, is current."""
    activated = Signal()

    def __init__(self, pending: PendingRules) -> None:
        super().__init__()
        self._pending, self._model = pending, _Items(pending, self)
        self._all: list[_Row] = []
        self._index: list[_Searchable] = []
        self.search = widgets.search_field("Search", "Search")
        self.search.textEdited.connect(self._search)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.chosen)
        self.activated.connect(self._pause.stop)  # or a late refresh would wipe what is being typed in the form
        self.search.returnPressed.connect(self.activated)
        self.view = widgets.named(QTreeView(), "Items")
        steer_from(self.search, self.view)
        self.view.setModel(self._model)
        self.view.setUniformRowHeights(True)
        self.view.setRootIsDecorated(False)
        self.view.setHeaderHidden(True)
        self.view.setIconSize(QSize(18, 18))
        self.view.setStyleSheet("QTreeView::item { height: 28px; }")
        header = self.view.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(20)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(_DETAIL, 104)
        header.resizeSection(_STATE, 26)
        self.view.activated.connect(self.activated)
        self.view.selectionModel().currentRowChanged.connect(self.chosen)
        self.setLayout(widgets.column(self.search, self.view))

    @property
    def current(self) -> Place | None:
        index = self.view.currentIndex()
        return Place(*self._model.rows[index.row()]) if index.isValid() else None

    def offer(self, rows: Iterable[_Row], current: Place | None = None) -> None:
        """Keeps the current row, or its position if it has gone, unless another is asked for."""
        before, self._all, self._index = self._all, list(rows), []
        if current and (current.kind, current.id) not in self._matching():
            self.search.clear()
        if current or before != self._all:
            self._filter(current or self.current, self.view.currentIndex().row())
        self.view.viewport().update()

    def _search(self) -> None:
        """The list follows each key; the form and the card wait for a pause."""
        with QSignalBlocker(self):
            self._filter(None)
        self._pause.start()

    def _matching(self) -> list[_Row]:
        """The items that the search finds. An exact name comes first. A unit is also found by its faction."""
        typed, items = self.search.text(), self._pending.house.items
        if not typed.strip():
            return self._all
        if not self._index:
            factions = {key: match_key(faction.name) for key, faction in items["factions"].items()}
            self._index = [
                _Searchable(_search_key(items[kind][key].name), factions.get(key.partition("/")[0], ""), (kind, key))
                for kind, key in self._all
            ]
        found, whole = self._index, match_key(typed)
        for word in map(match_key, typed.split()):
            found = [each for each in found if word in each.name or word in each.faction]
        exact_first = sorted(found, key=lambda each: (each.name != whole, whole not in each.name))
        return [each.row for each in exact_first]

    def _filter(self, wanted: Place | None, otherwise: int = 0) -> None:
        rows = self._matching()
        self._model.show(rows)
        if not rows:
            self.chosen.emit()
            return
        key = wanted and (wanted.kind, wanted.id)
        position = rows.index(key) if key and key in rows else min(max(otherwise, 0), len(rows) - 1)
        self.view.setCurrentIndex(self._model.index(position, _NAME))


class Picker(Dialog):
    """Asks for one item, which is current in `items` when the dialog is accepted."""

    def __init__(self, parent: QWidget, title: str, pending: PendingRules, rows: Iterable[_Row]) -> None:
        super().__init__(parent, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.items = ItemList(pending)
        self.items.offer(rows)
        self.items.activated.connect(self.accept)
        buttons = footer(widgets.button("Cancel", self.reject), widgets.button("Add", self.accept))
        self.stack(widgets.label(title, "heading"), self.items, buttons)
        self.fit(400, 440)
        self.items.search.setFocus()
