"""A new game from a spreadsheet: the sheet as it was read, what each column is, and the cards that it will give."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QListWidgetItem, QWidget

from builder.engines.native.army_rules.wording import army_rule_lines, unit_rule_lines
from builder.engines.native.house_rules import samples
from builder.engines.native.spreadsheets.findings import FurtherSheetFault, faults_in
from builder.engines.native.spreadsheets.layouts import Layout
from builder.engines.native.spreadsheets.reader import read_units
from builder.engines.native.spreadsheets.units import UnitSheet
from builder.gui.games.column_roles import ColumnRoles
from builder.gui.games.sheet_grid import SheetGrid
from builder.gui.kit import prompts, theme, widgets
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.encodings import ENCODINGS
from builder.gui.kit.message_list import MessageList
from builder.gui.kit.waiting import wait_out
from builder.gui.kit.widgets import TYPING_PAUSE_MS, at_the_top, captioned
from builder.gui.kit.worker import Worker
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import read_bytes
from builder.workflows.games import installing, spreadsheets
from builder.workflows.games.library import Library

T = TypeVar("T")
_MOST_UPDATES = 50
_ENCODINGS = {"": "Automatic", **ENCODINGS}


class _Trial(NamedTuple):
    """The game that a sheet would give, or else its faults."""

    layout: Layout | None = None
    faults: Sequence[SortieError] = ()
    units: UnitSheet | None = None
    plan: installing.Plan | None = None


def _try_sheet(layout: Layout, name: str, library: Library) -> _Trial:
    try:
        units = read_units(layout, spreadsheets.vocabulary())
        return _Trial(layout, units=units, plan=installing.plan_sheet(units, name, library))
    except SortieError as error:
        return _Trial(layout, faults_in(error))


class SpreadsheetImport(Dialog):
    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell.widget, "New game from a spreadsheet")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell, self._path = shell, path
        self._library = Library()  # as the folders are now, not as the window last read them
        self._layouts: list[Layout] = []
        self._trial = _Trial()
        self._lay_out()
        self._worker = Worker(self)
        self._worker.finished.connect(self._show_trial)
        self._worker.failed.connect(self._check)  # which raises it on this thread, where it is reported
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._check_in_background)
        self.name.textEdited.connect(lambda: self._pause.start())
        self.sheets.activated.connect(self._show_sheet)
        self.encodings.activated.connect(self._read)
        self.grid.selectionModel().currentRowChanged.connect(self._show_card)
        self._show_file(path)
        self.fit(1260, 700)
        self.name.setFocus()
        self.name.selectAll()

    def accept(self) -> None:
        self._check()
        if (plan := self._trial.plan) is None:
            return
        if plan.replaces and not prompts.confirm(self, plan.caution, "Replace"):
            return
        with prompts.reporting(self):
            self._wait("Adding the game…", lambda: installing.install(plan, self._library))
            self._shell.reload_games()
            self._shell.say(f"Installed {plan.description}.")
            super().accept()
            self._shell.show_start_page()

    def done(self, result: int) -> None:
        self._stop_checking()
        super().done(result)

    def _lay_out(self) -> None:
        self.name = widgets.line_edit("Name of the game")
        self.sheets, self.encodings = widgets.combo("Sheet"), widgets.combo("Encoding", _ENCODINGS)
        self._sheet_part, self._encoding_part = captioned(self.sheets), captioned(self.encodings)
        self._columns = widgets.scrolling(QWidget())
        settings = captioned(self.name), self._sheet_part, self._encoding_part
        left = widgets.holding(widgets.column(*settings, self._columns, margin=12), "panel")
        left.setFixedWidth(350)

        self.grid = SheetGrid()
        self.messages = MessageList("Messages", tallest=170)
        self.preview = CardPreview("The card of the chosen row appears here.")
        self.rules = widgets.named(widgets.label(wrap=True), "Rules of the chosen unit")
        card = at_the_top(widgets.holding(widgets.column(self.preview, self.rules)))
        card.setFixedWidth(270)
        body = widgets.row(left, widgets.column(self.grid, self.messages), card, spacing=10)

        self.install = widgets.button("Add game", self.accept)
        again = widgets.button("Read the file again", self._read, "revert")
        buttons = footer(widgets.button("Cancel", self.reject), self.install, aside=again)
        title = widgets.label(self.windowTitle(), "title")
        self._file_name = widgets.label(role="muted")
        sample = widgets.button("Start from a sample workbook…", self._save_sample, "table", "flat")
        header = widgets.row(title, self._file_name, widgets.STRETCH, sample, spacing=12)
        self.setLayout(widgets.column(header, body, buttons, margin=12))

    def _wait(self, text: str, work: Callable[[], T]) -> T:
        """Runs work off the window's thread. A sheet of thousands of rows takes seconds."""
        self._stop_checking()
        return wait_out(self if self.isVisible() else self._shell.widget, text, lambda _: work())

    def _read(self) -> None:
        path, encoding = self._path, self.encodings.currentData()
        try:
            layouts = self._wait(
                "Reading the spreadsheet…",
                lambda: spreadsheets.layouts_in(read_bytes(path), str(path), encoding),
            )
        except SortieError as error:
            layouts = []
            self._show_trial(_Trial(faults=faults_in(error)))
        sheet = self.sheets.currentText()
        earlier = {(each.sheet.name, each.headings): each for each in self._layouts}
        self._layouts = [each.with_choices_of(earlier.get((each.sheet.name, each.headings), each)) for each in layouts]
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
        content = QWidget()
        if self._layout:
            content = ColumnRoles(self._layout)
            content.changed.connect(self._follow_roles)
        widgets.replace_content(self._columns, content, self.encodings)
        self._check()

    def _follow_roles(self, layout: Layout) -> None:
        self._layouts[self.sheets.currentIndex()] = layout
        self._check()

    def _check(self) -> None:
        if layout := self._layout:
            name = self.name.text()
            self._show_trial(self._wait("Checking the units…", lambda: _try_sheet(layout, name, self._library)))

    def _check_in_background(self) -> None:
        """Checks with no progress dialog, which would take the keys while the name is being typed."""
        if layout := self._layout:
            name = self.name.text()
            self._worker.start(lambda _: _try_sheet(layout, name, self._library))

    def _stop_checking(self) -> None:
        self._pause.stop()
        self._worker.cancel()

    def _show_trial(self, trial: _Trial) -> None:
        self._trial = trial
        self._report(trial.faults, trial.plan)
        self.grid.show_sheet(trial.layout, {fault.line for fault in trial.faults if fault.line})
        self._show_card()

    def _report(self, faults: Sequence[SortieError], plan: installing.Plan | None) -> None:
        messages = [(theme.severity_icon("error"), _fault_text(fault)) for fault in faults]
        if plan:
            verdict = f"Ready: {plan.description}."
            if plan.replaces:
                verdict += f" This updates {plan.replaces}."
            messages.append((theme.icon("check", theme.colours().good), verdict))
            messages += [(theme.severity_icon("warning"), notice) for notice in plan.notices]
            messages += [(theme.icon("info"), rule) for rule in army_rule_lines(plan.game)]
            messages += [(theme.icon("edit"), update) for update in plan.updates[:_MOST_UPDATES]]
            if untold := len(plan.updates[_MOST_UPDATES:]):
                more = plural(untold, "There is {n} more change.", "There are {n:,} more changes.")
                messages.append((theme.icon("edit"), more))
        self.messages.clear()
        for icon, text in messages:
            self.messages.addItem(QListWidgetItem(icon, text))
        self.messages.fit_messages()
        self.install.relabel("Update game" if plan and plan.replaces else "Add game")
        self.install.setEnabled(plan is not None)

    def _show_card(self) -> None:
        units, plan, line = self._trial.units, self._trial.plan, self.grid.current_line()
        row = next((row for row in units.rows if row.line == line), None) if units else None
        army, rules = Army("", ""), []
        if plan and row:
            game = plan.game
            army = samples.unit_army(game, row.faction, row.name)
            rules = [text for card in army.cards for text in unit_rule_lines(game.units[card.unit_id], game)]
        self.preview.show_card(army, next(iter(army.cards), None))
        self.rules.setText("\n".join(rules))

    def _save_sample(self) -> None:
        with prompts.reporting(self):
            if path := save_sample(self):
                self._shell.say(f"The sample workbook is in {path}")
                self._show_file(path)

    def _show_file(self, path: Path) -> None:
        self._path, self._layouts = path, []
        self._file_name.setText(path.name[:60])
        self.name.setText(path.stem.replace("_", " ").replace("-", " ").title())
        self.sheets.clear()
        self._read()


def save_sample(parent: QWidget) -> Path | None:
    path = prompts.file_to_save(parent, "Save the sample workbook", "My club game", ".xlsx", "Workbooks")
    if path:
        spreadsheets.write_sample(path)
    return path


def _fault_text(fault: SortieError) -> str:
    if fault.line:
        return prompts.sentence(f"Line {fault.line}: {fault.cause}")
    about_the_file = fault.file and not isinstance(fault, FurtherSheetFault)
    return prompts.sentence(f"The file {fault.cause}" if about_the_file else fault.cause)
