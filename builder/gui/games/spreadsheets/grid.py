"""The sheets as they were read, with each column's role under its heading, and the cells in doubt marked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTabBar, QTableView

from builder.engines.native.spreadsheets.findings import Fault
from builder.engines.native.spreadsheets.layout.layouts import ROLE_NAMES, lone_text
from builder.engines.native.spreadsheets.layout.tables import Table
from builder.gui.kit import widgets
from builder.gui.kit.item_views import ROOT, Index, Role
from builder.gui.look import theme
from builder.storage.spreadsheets.rows import Row


class Cell(NamedTuple):
    table: Table
    line: int
    column: int


class _Cells(QAbstractTableModel):
    table: Table | None = None
    rows: Sequence[Row] = ()

    def show(self, table: Table | None, faults: Sequence[Fault]) -> None:
        self.beginResetModel()
        self.table = table
        self._faulty_lines = {fault.row for fault in faults}
        self.rows = (*table.read.above, *self._header_to_mend(table), *table.read.rows) if table else ()
        self._doubtful = {(fault.row, at): fault.doubt for fault in reversed(faults) for at in fault.doubt.columns}
        self.endResetModel()

    def _header_to_mend(self, table: Table) -> list[Row]:
        """The header is a row of the grid only while a heading is in doubt or has an answer."""
        header = table.read.header
        is_answered = any(table.is_answered(header.line, column) for column in range(len(header.cells)))
        return [header] if is_answered or header.line in self._faulty_lines else []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.read.roles) if self.table and not parent.isValid() else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if self.table is None:
            return None
        row, column, colours = self.rows[index.row()], index.column(), theme.colours()
        if role == Role.DisplayRole:
            return row.cell(column).replace("\n", " | ")
        if role not in (Role.ForegroundRole, Role.DecorationRole):
            return None
        if doubt := self._doubtful.get((row.line, column)):
            if role == Role.ForegroundRole:
                return QColor(colours.warning if doubt.is_a_hint else colours.error)
            return theme.severity_icon("warning" if doubt.is_a_hint else "error")
        if role == Role.DecorationRole:
            return theme.icon("edit") if self.table.is_answered(row.line, column) else None
        is_no_unit = self.table.use == "units" and (lone_text(row) or row.line <= self.table.read.header.line)
        return QColor(colours.muted) if is_no_unit or self.table.read.roles[column] == "ignored" else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if self.table is None or role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            line = self.rows[section].line
            return f"! {line}" if line in self._faulty_lines else str(line)
        if self.table.use != "units":
            return f"Column {section + 1}"
        return f"{self.table.read.headings[section]}\n→ {ROLE_NAMES[self.table.read.roles[section]]}"


class SheetGrid(QFrame):
    moved = Signal()
    opened = Signal()
    """The author wants to type in the chosen cell."""

    def __init__(self) -> None:
        super().__init__()
        self._tables: Sequence[Table] = ()
        self._faults: Sequence[Fault] = ()
        self._tabs = widgets.named(QTabBar(), "Sheets that are read")
        self._tabs.setExpanding(False)
        self._tabs.setDrawBase(False)
        self._tabs.currentChanged.connect(lambda: self._show_table(None, None))
        self._cells = _Cells(self)
        self._view = view = widgets.named(QTableView(), "The sheet")
        view.setModel(self._cells)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setTabKeyNavigation(False)
        view.setWordWrap(False)
        view.horizontalHeader().setHighlightSections(False)
        view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        view.verticalHeader().setDefaultSectionSize(26)
        view.horizontalHeader().setMaximumSectionSize(200)
        view.horizontalHeader().setResizeContentsPrecision(40)
        view.selectionModel().currentChanged.connect(lambda: self.moved.emit())
        view.doubleClicked.connect(lambda: self.opened.emit())
        self.setLayout(widgets.column(self._tabs, view, spacing=2))

    @property
    def cell(self) -> Cell | None:
        table, index = self._cells.table, self._view.currentIndex()
        return Cell(table, self._cells.rows[index.row()].line, index.column()) if table and index.isValid() else None

    def show_tables(self, tables: Sequence[Table], faults: Sequence[Fault]) -> None:
        """Keeps its place."""
        cell, names = self.cell, [table.name for table in tables]
        self._tables, self._faults = tables, faults
        faulty = {fault.sheet for fault in faults}
        self._tabs.blockSignals(True)
        while self._tabs.count():
            self._tabs.removeTab(0)
        for name in names:
            self._tabs.addTab(widgets.literal(f"! {name}" if name in faulty else name))
        self._tabs.blockSignals(False)
        self._tabs.setVisible(len(tables) > 1)
        if cell and cell.table.name in names:
            self.go_to(cell.table.name, cell.line, cell.column)
        else:
            self._show_table(None, None)

    def go_to(self, sheet: str, line: int, column: int | None) -> None:
        self._tabs.blockSignals(True)
        self._tabs.setCurrentIndex([table.name for table in self._tables].index(sheet))
        self._tabs.blockSignals(False)
        self._show_table(line, column)

    def _show_table(self, line: int | None, column: int | None) -> None:
        """With no line, or one that is gone, it goes to the first unit."""
        table = self._tables[self._tabs.currentIndex()] if self._tables else None
        self._cells.show(table, [fault for fault in self._faults if table and fault.sheet == table.name])
        self._view.clearSpans()
        if table is None:
            self.moved.emit()
            return
        rows, width = self._cells.rows, self._cells.columnCount()
        for place, row in enumerate(rows):
            if width > 1 and row.cell(0) and not any(row.cells[1:]):
                self._view.setSpan(place, 0, 1, width)
        self._view.horizontalHeader().setStretchLastSection(False)  # Qt stretches only when this changes
        self._view.resizeColumnsToContents()
        self._view.horizontalHeader().setStretchLastSection(True)
        units = (place for place, row in enumerate(rows) if row.line > table.read.header.line and not lone_text(row))
        place = next((place for place, row in enumerate(rows) if row.line == line), next(units, 0))
        self._view.setCurrentIndex(self._cells.index(place, min(column or 0, width - 1)))
