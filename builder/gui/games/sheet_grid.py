"""A sheet of units as it was read, with each column's role under its heading."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from builder.engines.native.spreadsheets.layouts import ROLE_NAMES, Layout
from builder.gui.kit import theme
from builder.gui.kit.item_views import ROOT, Index, Role


class _Cells(QAbstractTableModel):
    layout: Layout | None = None
    faulty_lines: Collection[int] = ()

    def show(self, layout: Layout | None, faulty_lines: Collection[int]) -> None:
        self.beginResetModel()
        self.layout, self.faulty_lines = layout, faulty_lines
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.layout.rows) if self.layout and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.layout.roles) if self.layout and not parent.isValid() else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if self.layout is None:
            return None
        row, column = self.layout.rows[index.row()], index.column()
        if role == Role.DisplayRole:
            return row.cell(column).replace("\n", " | ")
        if role == Role.ForegroundRole and self.layout.roles[column] == "ignored":
            return QColor(theme.colours().muted)
        if role == Role.ForegroundRole and row.line in self.faulty_lines:
            return QColor(theme.colours().error)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if self.layout is None or role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            line = self.layout.rows[section].line
            return f"! {line}" if line in self.faulty_lines else str(line)
        return f"{self.layout.headings[section]}\n→ {ROLE_NAMES[self.layout.roles[section]]}"


class SheetGrid(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The sheet")
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalHeader().setDefaultSectionSize(26)
        self.horizontalHeader().setMaximumSectionSize(200)
        self.horizontalHeader().setResizeContentsPrecision(40)
        self.horizontalHeader().setStretchLastSection(True)

    def show_sheet(self, layout: Layout | None, faulty_lines: Collection[int]) -> None:
        """Goes to the first fault, or else keeps its place."""
        row = max(self.currentIndex().row(), 0)
        self._cells.show(layout, faulty_lines)
        rows = enumerate(layout.rows if layout else ())
        self.selectRow(next((place for place, each in rows if each.line in faulty_lines), row))
        self.resizeColumnsToContents()

    def current_line(self) -> int | None:
        layout, index = self._cells.layout, self.currentIndex()
        return layout.rows[index.row()].line if layout and index.isValid() else None
