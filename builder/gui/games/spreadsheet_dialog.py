"""A new game from a spreadsheet: the sheet as it was read, what each column is, and the cards that it will give."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QGridLayout, QListWidgetItem, QTableView, QWidget

from builder.engines.native.house_rules import samples
from builder.engines.native.spreadsheets.reader import Layout, read_units
from builder.engines.native.spreadsheets.units import UnitTable
from builder.gui.kit import prompts, theme, widgets
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.item_views import ROOT, Index, MessageList, Role
from builder.gui.kit.widgets import TYPING_PAUSE_MS, at_the_top, captioned
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.files import read_bytes
from builder.workflows.games import installing
from builder.workflows.games.library import Library

_MOST_COLUMNS = 100
_ROLES = {
    "name": "Name",
    "cost": "Cost",
    "faction": "Faction",
    "abilities": "Abilities",
    "stat": "Stat",
    "ignored": "Leave out",
}
_ENCODINGS = {
    "": "Automatic",
    "cp1252": "Western (Windows)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}


class _Cells(QAbstractTableModel):
    layout: Layout | None = None
    faulty_line: int | None = None

    def show(self, layout: Layout | None, faulty_line: int | None) -> None:
        self.beginResetModel()
        self.layout, self.faulty_line = layout, faulty_line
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
            return "".join(row.cells[column : column + 1]).replace("\n", " | ")
        if role == Role.ForegroundRole and self.layout.roles[column] == "ignored":
            return QColor(theme.colours().muted)
        return QColor(theme.colours().error) if role == Role.ForegroundRole and row.line == self.faulty_line else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if self.layout is None or role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.layout.rows[section].line)
        return self.layout.headings[section]


class SpreadsheetImport(Dialog):
    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell.widget, "New game from a spreadsheet")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell, self._path = shell, path
        self._library = Library()  # as the folders are now, not as the window last read them
        self._layouts: list[Layout] = []
        self._unreadable: SortieError | None = None
        self._units: UnitTable | None = None
        self._plan: installing.Plan | None = None
        self._roles: list[QComboBox] = []
        self._lay_out()
        pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        pause.timeout.connect(self._check)
        self.name.textEdited.connect(lambda: pause.start())
        self.sheets.activated.connect(self._show_sheet)
        self.encodings.activated.connect(self._read)
        self.grid.selectionModel().currentRowChanged.connect(self._show_card)
        self._read()
        self.fit(1220, 700)
        self.name.setFocus()
        self.name.selectAll()

    def accept(self) -> None:
        self._check()
        if (plan := self._plan) is None:
            return
        if plan.replaces and not prompts.confirm(self, plan.caution, "Replace"):
            return
        with prompts.reporting(self):
            installing.install(plan, self._library)
            self._shell.reload_games()
            self._shell.say(f"Installed {plan.description}.")
            super().accept()
            self._shell.show_start_page()

    def _lay_out(self) -> None:
        self.name = widgets.line_edit("Name of the game")
        self.name.setText(self._path.stem.replace("_", " ").replace("-", " ").title())
        self.sheets, self.encodings = widgets.combo("Sheet"), widgets.combo("Encoding", _ENCODINGS)
        self._sheet_part, self._encoding_part = captioned(self.sheets), captioned(self.encodings)
        self._columns = widgets.scrolling(QWidget())
        settings = captioned(self.name), self._sheet_part, self._encoding_part
        left = widgets.holding(
            widgets.column(*settings, widgets.label("Columns", "caption"), self._columns, margin=12), "panel"
        )
        left.setFixedWidth(250)

        self.grid, self._cells = widgets.named(QTableView(), "The table"), _Cells(self)
        self.grid.setModel(self._cells)
        self.grid.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.grid.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.grid.setTabKeyNavigation(False)
        self.grid.setWordWrap(False)
        self.grid.horizontalHeader().setHighlightSections(False)
        self.grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.grid.verticalHeader().setDefaultSectionSize(26)
        self.grid.horizontalHeader().setMaximumSectionSize(200)
        self.grid.horizontalHeader().setResizeContentsPrecision(40)
        self.grid.horizontalHeader().setStretchLastSection(True)
        self.messages = MessageList("Messages", tallest=140)
        self.preview = CardPreview("The card of the chosen row appears here.")
        card = at_the_top(self.preview)
        card.setFixedWidth(270)
        body = widgets.row(left, widgets.column(self.grid, self.messages), card, spacing=10)

        self.install = widgets.button("Add game", self.accept)
        again = widgets.button("Read the file again", self._read, "revert")
        buttons = footer(widgets.button("Cancel", self.reject), self.install, aside=again)
        title = widgets.label(self.windowTitle(), "title")
        header = widgets.row(title, widgets.label(self._path.name[:60], "muted"), widgets.STRETCH, spacing=12)
        self.setLayout(widgets.column(header, body, buttons, margin=12))

    def _read(self) -> None:
        sheet, earlier = self.sheets.currentText(), {(each.sheet.name, each.headings): each for each in self._layouts}
        try:
            layouts = installing.table_layouts(read_bytes(self._path), str(self._path), self.encodings.currentData())
            self._unreadable = None
        except SortieError as error:
            layouts, self._unreadable = [], error
        self._layouts = [each.with_roles_of(earlier.get((each.sheet.name, each.headings), each)) for each in layouts]
        self.sheets.clear()
        self.sheets.addItems([each.sheet.name for each in layouts])
        self.sheets.setCurrentText(sheet)
        self._sheet_part.setVisible(len(layouts) > 1)
        self._encoding_part.setVisible(not any(each.sheet.name for each in layouts))
        self._show_sheet()

    @property
    def _layout(self) -> Layout | None:
        return self._layouts[self.sheets.currentIndex()] if self._layouts else None

    def _show_sheet(self) -> None:
        form = QGridLayout()
        form.setContentsMargins(0, 0, 0, 0)
        self._roles = []
        headings = self._layout.headings[:_MOST_COLUMNS] if self._layout else []
        for column, heading in enumerate(headings):
            title = heading or f"Column {column + 1}"
            box = widgets.in_document(widgets.combo(f"What {title} holds", _ROLES))
            box.activated.connect(partial(self._change_role, column))
            shortened = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 95)
            form.addWidget(widgets.label(shortened), column, 0)
            form.addWidget(box, column, 1)
            self._roles.append(box)
        form.setColumnStretch(1, 1)
        widgets.replace_content(self._columns, widgets.holding(widgets.column(form, widgets.STRETCH)), self.encodings)
        self._check()
        self.grid.resizeColumnsToContents()

    def _change_role(self, column: int, _index: int) -> None:
        if self._layout:
            self._layouts[self.sheets.currentIndex()] = self._layout.with_role(
                column, self._roles[column].currentData()
            )
            self._check()

    def _check(self) -> None:
        layout, error, self._plan = self._layout, self._unreadable, None
        if layout:
            for box, role in zip(self._roles, layout.roles, strict=False):
                widgets.select(box, role)
            try:
                self._units = read_units(layout, installing.vocabulary())
                self._plan = installing.plan_table(self._units, self.name.text(), self._library)
            except SortieError as found:
                error = found
        self._report(error)
        row, faulty_line = max(self.grid.currentIndex().row(), 0), error.line if error else None
        self._cells.show(layout, faulty_line)
        lines = [each.line for each in layout.rows] if layout else []
        self.grid.selectRow(lines.index(faulty_line) if faulty_line in lines else row)
        self._show_card()

    def _report(self, error: SortieError | None) -> None:
        self.messages.clear()
        if error:
            place = f"Line {error.line}: " if error.line else "The file " if error.file else ""
            self.messages.addItem(QListWidgetItem(theme.severity_icon("error"), prompts.sentence(place + error.cause)))
        elif plan := self._plan:
            verdict = f"Ready: {plan.description}." + (f" This updates {plan.replaces}." if plan.replaces else "")
            self.messages.addItem(QListWidgetItem(theme.icon("check", theme.colours().good), verdict))
            for notice in plan.notices:
                self.messages.addItem(QListWidgetItem(theme.severity_icon("warning"), notice))
        self.messages.fit_messages()
        self.install.relabel("Update game" if self._plan and self._plan.replaces else "Add game")
        self.install.setEnabled(self._plan is not None)

    def _show_card(self) -> None:
        army, index = Army("", ""), self.grid.currentIndex()
        if self._plan and self._units and self._layout and index.isValid():
            line = self._layout.rows[index.row()].line
            if row := next((row for row in self._units.rows if row.line == line), None):
                army = samples.row_army(self._plan.game, row)
        self.preview.show_card(army, next(iter(army.cards), None))
