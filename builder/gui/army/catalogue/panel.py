"""The catalogue: search, sort, and add by double-click, Enter or drag."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from builder.gui.army import clipboard
from builder.gui.army.catalogue.model import CatalogueModel
from builder.gui.document import Document
from builder.gui.kit.buttons import ENTER_KEYS, Link
from builder.gui.kit.item_views import explain_emptiness, steer_from
from builder.gui.kit.widgets import (
    button,
    column,
    combo,
    fill,
    icon_button,
    label,
    literal,
    named,
    passing_menu,
    row,
    search_field,
    select,
    set_role,
)
from builder.gui.look import theme
from builder.model.engine import Offer
from builder.model.quotas import Quota

_ROWS_MEASURED = 80
_FEW_COLUMNS = 6
_NARROWEST_COLUMN, _WIDEST_COLUMN = 20, 130
_NARROWEST_NAME = 100
_ROOMY_NAME = 190
"""Where there are forces, names are long. Stats show only if this much is left for them."""


class _Table(QTableView):
    why_empty = ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Tab marks the unit that Enter would add. Qt would leave it unmarked, or stop on a section's title."""
        QFrame.focusInEvent(self, event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            model, flag = self.model(), QItemSelectionModel.SelectionFlag
            rows = [self.currentIndex(), model.index(0, 0), model.index(1, 0)]
            if units := [index for index in rows if index.flags() & Qt.ItemFlag.ItemIsSelectable]:
                self.selectionModel().setCurrentIndex(units[0], flag.ClearAndSelect | flag.Rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            explain_emptiness(self, self.why_empty)


class CataloguePanel(QFrame):
    chosen = Signal(object)
    """An Offer is to be added."""
    looked_at = Signal(object)
    edit_wanted = Signal(object)

    def __init__(self, document: Document, replaced: Collection[str] = ()) -> None:
        super().__init__()
        set_role(self, "panel")
        self._document = document
        self._terms: tuple[object, ...] = ()
        self._replacing = replacing = bool(replaced)
        self._wanted: Quota | None = None
        """What the list is narrowed to meet."""
        self._house_rules = document.engine.book is not None and not self._replacing
        self._widths: dict[int, int] = {}
        """Of each column after the name."""
        self.model = CatalogueModel(document, self, replaced)
        self.search = search_field("Search units", "Search units (Ctrl+F)")
        self.faction = combo("Faction shown")
        self.table = self._make_table()
        self._add = button("Replace", self._add_current) if replacing else button("Add", self._add_current, "add")
        self._edit = icon_button("edit", "House-rule this unit", self._edit_current)
        top = row(self.search, self.faction)
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        advice = "The name, notes and place are kept." if replacing else "Double-click, Enter or drag to add."
        self._advice = label(advice, "muted", True)
        self._widen = Link("", lambda: self.narrow(None), "close")
        set_role(self._widen, "filter")
        self._widen.hide()
        foot = row(self._advice, self._widen, self._edit, self._add, grow=0)
        foot.setStretch(1, 1)
        self.setLayout(column(top, self.table, foot, margin=10))

        self._edit.setVisible(self._house_rules)

        self.search.textChanged.connect(self._filter)
        self.faction.activated.connect(lambda: self.narrow(None))
        self.faction.activated.connect(self._filter)
        steer_from(self.search, self.table)
        for widget in (self.search, self.table):
            widget.installEventFilter(self)
        self.table.doubleClicked.connect(self._add_current)
        self.table.clicked.connect(self._look)
        self.table.selectionModel().currentRowChanged.connect(self._look)
        self.model.modelReset.connect(self._lay_out_rows)
        self.follow_army()

    def current_offer(self) -> Offer | None:
        return self.model.offer_at(self.table.currentIndex())

    def follow_army(self, reload: bool = False) -> None:
        """Brings the catalogue up to date. After most edits, only what fits has changed."""
        catalogue = self._document.engine.catalogue(self._document.roster)
        terms = (catalogue.sources, catalogue.usual_source)
        if reload or terms != self._terms or catalogue.offers != self.model.catalogue.offers:
            shown = self.faction.currentData() if terms == self._terms else catalogue.usual_source
            self._terms = terms
            fill(self.faction, {"": "All forces" if catalogue.of_forces else "All factions", **catalogue.sources})
            select(self.faction, shown)
            self.faction.setToolTip("The force that units are added to" if catalogue.of_forces else "")
            self.faction.setVisible(len(catalogue.sources) > 1)
            self._reload_in_place()
        if wanted := self._wanted:
            unmet = (each.quota for each in self._document.army.problems if each.quota and each.quota.lacking)
            self.narrow(next((each for each in unmet if each.subject == wanted.subject), None))
        self._repaint_what_changed()

    def _repaint_what_changed(self) -> None:
        """After most edits, the units in view fit or do not as they did before."""
        first, last = max(self.table.rowAt(0), 0), self.table.rowAt(self.table.viewport().height())
        if self.model.looks_stale(self.model.rows[first : last + 1 if last >= 0 else None]):
            self.table.viewport().update()

    def narrow(self, quota: Quota | None) -> None:
        """Lists only what would meet a quota, until it is met. With None, or if nothing would, it lists all."""
        counted = self._document.engine.counted(self._document.roster, quota) if quota else None
        only = (counted.offers or counted.bearers or None) if counted else None
        self._wanted = quota if only else None
        self._advice.setVisible(only is None)
        self._widen.setVisible(only is not None)
        if self._wanted:
            self._widen.relabel(f"Only for {self._wanted.name}", "close")
            self._widen.setToolTip("Show all units again (Escape)")
        if only != self.model.only:
            self.model.only = only
            sources = [offer.source for offer in self.model.catalogue.offers if only and offer.id in only]
            if sources and self.faction.currentData() not in sources:
                select(self.faction, sources[0])
            self._reload_in_place()

    def show_source(self, source: str, section: str = "") -> None:
        if source in self.model.catalogue.sources and source != self.faction.currentData():
            self.narrow(None)
            select(self.faction, source)
            self._filter()
        if section in self.model.rows:
            self.table.scrollTo(self.model.index(self.model.rows.index(section), 0), _Table.ScrollHint.PositionAtTop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:  # copied entries are for the roster, wherever the focus is
            return event.matches(QKeySequence.StandardKey.Paste) and clipboard.has_entries()
        if event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in ENTER_KEYS:
            self._add_current()
            self.search.selectAll()  # Enter adds another, and typing starts afresh
        elif event.key() == Qt.Key.Key_Escape and not self._replacing:
            self.search.clear()
            self.narrow(None)
        else:
            return False
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stretch_names()

    def _make_table(self) -> _Table:
        table = named(_Table(), "Catalogue")
        table.setIconSize(QSize(22, 22))
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._show_menu)
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setDragDropMode(QTableView.DragDropMode.DragOnly)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(30)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(_NARROWEST_COLUMN)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        table.setSortingEnabled(True)
        return table

    def _reload_in_place(self) -> None:
        current, scrolled = self.current_offer(), self.table.verticalScrollBar().value()
        self.model.reload()
        self._filter()
        if current:
            ids = [item.id if isinstance(item, Offer) else None for item in self.model.rows]
            if current.id in ids:
                self.table.setCurrentIndex(self.model.index(ids.index(current.id), 0))
                self.table.verticalScrollBar().setValue(scrolled)

    def _filter(self) -> None:
        query = self.search.text().strip()
        self.model.show(self.faction.currentData() or "", query)
        if query and self.model.rows:
            self.table.setCurrentIndex(self.model.index(0, 0))
        if self.model.rows or not self.model.found_elsewhere():
            self.table.why_empty = "No unit matches."
        elif self.model.catalogue.of_forces:
            self.table.why_empty = "Not in this force. Choose All forces to see where it can go."
        else:
            self.table.why_empty = "Not in this faction. Choose All factions to see it."

    def _show_menu(self, at: QPoint) -> None:
        """Gives the keyboard, through the menu key, what the column titles give the mouse."""
        menu = passing_menu(self)
        if self.current_offer():
            menu.addAction(theme.icon("add"), self._add.accessibleName(), self._add_current)
        if self.current_offer() and self._house_rules:
            menu.addAction(theme.icon("edit"), "House-rule this unit…", self._edit_current)
        menu.addSeparator()
        for number in range(self.model.columnCount()):
            title = self.model.headerData(number, Qt.Orientation.Horizontal) if number else "name"
            menu.addAction(f"Sort by {literal(title)}", partial(self._sort_by, number))
        menu.addAction("Sort into sections", partial(self._sort_by, -1))
        menu.popup(self.table.viewport().mapToGlobal(at))

    def _sort_by(self, number: int) -> None:
        header, order = self.table.horizontalHeader(), Qt.SortOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (number, order.AscendingOrder)
        self.table.sortByColumn(number, order.DescendingOrder if again else order.AscendingOrder)

    def _lay_out_rows(self) -> None:
        self.table.clearSpans()
        columns = self.model.columnCount()
        for number, item in enumerate(self.model.rows):
            if isinstance(item, str) and columns > 1:
                self.table.setSpan(number, 0, 1, columns)
        if not self.model.query:  # columns that moved with every letter typed would be hard to read
            self._widths = {number: self._width_needed(number) for number in range(1, columns)}
            self._stretch_names()
        for widget in (self._add, self._edit):
            widget.setEnabled(False)

    def _width_needed(self, number: int) -> int:
        cells, titles = QFontMetrics(theme.display_font(14, True)), QFontMetrics(theme.display_font(12))
        measured = range(min(len(self.model.rows), _ROWS_MEASURED))
        texts = {self.model.index(each, number).data() or "" for each in measured}
        title = titles.horizontalAdvance(self.model.headerData(number, Qt.Orientation.Horizontal))
        width = min(max([title, *map(cells.horizontalAdvance, texts)]) + 8, _WIDEST_COLUMN)
        air = 8 if self.model.columnCount() <= _FEW_COLUMNS else 0
        return max(width + air, _NARROWEST_COLUMN)

    def _stretch_names(self) -> None:
        room, shown = self.width() - 34, self._widths
        if self.model.catalogue.of_forces and room - sum(shown.values()) < _ROOMY_NAME:
            shown = {number: width for number, width in shown.items() if not self.model.is_stat(number)}
        for number, width in self._widths.items():
            self.table.setColumnHidden(number, number not in shown)
            self.table.setColumnWidth(number, width)
        self.table.setColumnWidth(0, max(room - sum(shown.values()), _NARROWEST_NAME))

    def _look(self, index: QModelIndex) -> None:
        offer = self.model.offer_at(index)
        for widget in (self._add, self._edit):
            widget.setEnabled(offer is not None)
        if offer:
            self.looked_at.emit(offer)

    def _add_current(self) -> None:
        if offer := self.current_offer():
            self.chosen.emit(offer)

    def _edit_current(self) -> None:
        if offer := self.current_offer():
            self.edit_wanted.emit(offer)
