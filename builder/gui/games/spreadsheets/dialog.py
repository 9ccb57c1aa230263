"""A new game from a spreadsheet: the sheets as they were read, the means to mend them, and the cards that they give."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QListWidget, QWidget

from builder.engines.native.spreadsheets.answers import Answers, Spot
from builder.engines.native.spreadsheets.findings import Fault
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.layout.tables import alike, notes_for, rewordings_for
from builder.engines.native.spreadsheets.making.games import Touches
from builder.engines.native.spreadsheets.units import UnitRow
from builder.gui.games.spreadsheets.cell_mender import CellMender
from builder.gui.games.spreadsheets.column_roles import ColumnRoles
from builder.gui.games.spreadsheets.grid import Cell, SheetGrid
from builder.gui.games.spreadsheets.messages import SheetMessages
from builder.gui.games.spreadsheets.noun_fields import NounFields
from builder.gui.games.spreadsheets.preview import SheetPreview
from builder.gui.jobs.waiting import wait_out
from builder.gui.jobs.worker import Worker
from builder.gui.kit import prompts, widgets
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.encodings import ENCODINGS
from builder.gui.kit.widgets import TYPING_PAUSE_MS, at_the_top, captioned
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.storage.files import read_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.own import installing, spreadsheets
from builder.workflows.games.own.sheet_trials import Trial, try_sheet

T = TypeVar("T")
_ENCODINGS = {"": "Automatic", **ENCODINGS}


class SpreadsheetImport(Dialog):
    enter_stays_in = (QListWidget,)

    def __init__(self, shell: Shell, paths: Sequence[Path]) -> None:
        super().__init__(shell.widget, "New game from a spreadsheet")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell, self._paths = shell, paths
        self._library = Library()  # as the folders are now, not as the window last read them
        self._layouts: list[Layout] = []
        self._answers: dict[Spot, str] = {}
        self._symbols: dict[tuple[str, str], str] = {}
        self._trial = Trial()
        self._lay_out()
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._connect()
        self._show_files(paths)
        self.fit(1260, 700)
        self.name.setFocus()
        self.name.selectAll()

    def accept(self) -> None:
        self._check()
        if (plan := self._trial.plan) is None or self._trial.faults:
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
        self._columns, self._nouns = widgets.scrolling(QWidget()), NounFields()
        settings = captioned(self.name), self._sheet_part, self._encoding_part
        left = widgets.holding(widgets.column(*settings, self._columns, self._nouns, margin=12), "panel")
        left.setFixedWidth(350)

        self._grid, self._mender, self._messages = SheetGrid(), CellMender(), SheetMessages()
        self._unit = SheetPreview()
        self.preview = self._unit.card
        card = at_the_top(self._unit)
        card.setFixedWidth(270)
        body = widgets.row(left, widgets.column(self._grid, self._mender, self._messages, grow=0), card, spacing=10)

        self.install = widgets.button("Add game", self.accept)
        self._note_all = widgets.button("Keep all doubts as notes", lambda: self._keep_as_notes(self._trial.doubts))
        again = widgets.button("Read the file again", self._read, "revert")
        buttons = footer(self._note_all, widgets.button("Cancel", self.reject), self.install, aside=again)
        title = widgets.label(self.windowTitle(), "title")
        self._file_name = widgets.label(role="muted")
        sample = widgets.button("Start from a sample workbook…", self._save_sample, "table", "flat")
        header = widgets.row(title, self._file_name, widgets.STRETCH, sample, spacing=12)
        self.setLayout(widgets.column(header, body, buttons, margin=12))

    def _connect(self) -> None:
        self._worker.finished.connect(self._show_trial)
        self._worker.failed.connect(self._check)  # which raises it on this thread, where it is reported
        self._pause.timeout.connect(self._check_in_background)
        self.name.textEdited.connect(self._check_soon)
        self._nouns.edited.connect(self._check_soon)
        self.sheets.activated.connect(self._show_sheet)
        self.encodings.activated.connect(self._read)
        self._grid.moved.connect(self._show_cell)
        self._grid.opened.connect(self._mender.start_typing)
        self._messages.fault_chosen.connect(self._go_to)
        self._unit.symbol_picked.connect(self._set_symbol)
        self._mender.edited.connect(self._reword)
        self._mender.picked.connect(self._pick_reading)
        self._mender.noted.connect(lambda: self._keep_as_notes(self._doubts_alike()))
        self._mender.reverted.connect(self._revert)

    def _wait(self, text: str, work: Callable[[], T]) -> T:
        """Runs work off the window's thread. A sheet of thousands of rows takes seconds."""
        self._stop_checking()
        return wait_out(self if self.isVisible() else self._shell.widget, text, lambda _: work())

    def _show_files(self, paths: Sequence[Path]) -> None:
        self._paths, self._layouts, self._answers = paths, [], {}
        self._file_name.setText(", ".join(path.name for path in paths)[:60])
        stem = paths[0].stem if len(paths) == 1 else paths[0].resolve().parent.name
        self.name.setText(stem.replace("_", " ").replace("-", " ").title())
        self.sheets.clear()
        self._read()

    def _read(self) -> None:
        paths, encoding = self._paths, self.encodings.currentData()
        try:
            layouts = self._wait(
                "Reading the spreadsheet…",
                lambda: spreadsheets.layouts_of({str(path): read_bytes(path) for path in paths}, encoding),
            )
        except SortieError as error:
            layouts = []
            self._show_trial(Trial(faults=[error]))
        sheet = self.sheets.currentText()
        earlier = {(each.sheet.name, each.headings): each for each in self._layouts}
        self._layouts = [each.with_choices_of(earlier.get((each.sheet.name, each.headings), each)) for each in layouts]
        self.sheets.clear()
        self.sheets.addItems([each.sheet.name for each in layouts])
        self.sheets.setCurrentText(sheet)
        self._sheet_part.setVisible(len(layouts) > 1)
        self._encoding_part.setVisible(not layouts or any(each.sheet.separator for each in layouts))
        self._show_sheet()

    def _show_sheet(self) -> None:
        content = QWidget()
        if self._layouts:
            content = ColumnRoles(self._layouts[self.sheets.currentIndex()])
            content.changed.connect(self._follow_roles)
        widgets.replace_content(self._columns, content, self.encodings)
        self._settle({})

    def _follow_roles(self, layout: Layout) -> None:
        self._layouts[self.sheets.currentIndex()] = layout
        self._check()

    def _trying(self) -> Callable[[], Trial]:
        """The work of a check, with copies of what the author may go on to change."""
        layout, touches = self._layouts[self.sheets.currentIndex()], Touches(self._nouns.typed, dict(self._symbols))
        return partial(try_sheet, layout, self.name.text(), dict(self._answers), touches, self._library)

    def _check(self) -> None:
        if self._layouts:
            self._show_trial(self._wait("Checking the units…", self._trying()))

    def _check_soon(self) -> None:
        self._worker.cancel()
        self._pause.start()

    def _check_in_background(self) -> None:
        """Checks with no progress dialog, which would take the keys from the author."""
        if self._layouts:
            trying = self._trying()
            self._worker.start(lambda _: trying())

    def _stop_checking(self) -> None:
        self._pause.stop()
        self._worker.cancel()

    def _show_trial(self, trial: Trial) -> None:
        self._trial = trial
        self._messages.show_trial(trial, several_files=len(self._paths) > 1)
        self._grid.show_tables(trial.tables, trial.doubts)
        self._nouns.show_game(trial.plan.game if trial.plan else None)
        self._note_all.setVisible(any(fault.doubt.may_be_a_note for fault in trial.doubts))
        self.install.relabel("Update game" if trial.plan and trial.plan.replaces else "Add game")
        self.install.setEnabled(trial.plan is not None and not trial.faults)

    def _go_to(self, fault: Fault) -> None:
        self._grid.go_to(fault.sheet, fault.row, next(iter(fault.doubt.columns), None))

    def _show_cell(self) -> None:
        cell, plan = self._grid.cell, self._trial.plan
        self._unit.show_unit(plan.game if plan else None, self._unit_at(cell))
        if cell is None or not cell.table.can_answer(cell.column):
            self._mender.show_nothing()
            return
        table, line, column = cell
        text = self._answers.get(table.written.spot(line, column), table.read.row_at(line).cell(column))
        doubt = next((fault.doubt for fault in self._doubts_at(cell)), None)
        readings = doubt.readings() if doubt else ()
        advice = "reword it, or pick a reading" if readings else "reword it here, not in your file"
        self._mender.show_cell(f"{table.title_of(line, column)}: {advice}", text)
        self._mender.offer(
            readings,
            may_be_a_note=bool(doubt and doubt.may_be_a_note),
            is_answered=table.is_answered(line, column),
        )

    def _unit_at(self, cell: Cell | None) -> UnitRow | None:
        """On a sheet with no units it is the first, so that the preview is not empty."""
        rows = self._trial.units.rows if self._trial.units and cell else ()
        if cell and cell.table.use != "units":
            return next(iter(rows), None)
        return next((row for row in rows if cell and (row.sheet, row.line) == (cell.table.name, cell.line)), None)

    def _doubts_at(self, cell: Cell) -> list[Fault]:
        in_its_row = (each for each in self._trial.doubts if (each.sheet, each.row) == (cell.table.name, cell.line))
        return [fault for fault in in_its_row if cell.column in fault.doubt.columns]

    def _doubts_alike(self) -> list[Fault]:
        """The chosen doubt, and those of every other row that says the same."""
        chosen = self._doubts_at(self._grid.cell) if self._grid.cell else []
        return alike(chosen[0], self._trial.doubts, self._trial.tables) if chosen else []

    def _reword(self, text: str) -> None:
        if cell := self._grid.cell:
            self._answers[cell.table.written.spot(cell.line, cell.column)] = text
            self._check_soon()

    def _pick_reading(self, text: str) -> None:
        self._settle(rewordings_for(self._doubts_alike(), self._trial.tables, text))

    def _keep_as_notes(self, faults: Sequence[Fault]) -> None:
        self._settle(notes_for(faults, self._trial.tables))

    def _revert(self) -> None:
        if cell := self._grid.cell:
            spot = cell.table.written.spot(cell.line, cell.column)
            self._answers[spot] = spot.text
            self._check()

    def _settle(self, answers: Answers) -> None:
        """Takes these answers, and goes on to the first doubt that is left."""
        self._answers.update(answers)
        self._check()
        for fault in self._trial.doubts[:1]:
            self._go_to(fault)

    def _set_symbol(self, symbol: str) -> None:
        if row := self._unit_at(self._grid.cell):
            self._symbols[row.faction, row.name] = symbol
            self._check()

    def _save_sample(self) -> None:
        with prompts.reporting(self):
            if path := save_sample(self):
                self._shell.say(f"The sample workbook is in {path}")
                self._show_files([path])


def save_sample(parent: QWidget) -> Path | None:
    path = prompts.file_to_save(parent, "Save the sample workbook", "My club game", ".xlsx", "Workbooks")
    if path:
        spreadsheets.write_sample(path)
    return path
