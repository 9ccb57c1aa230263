"""What Sortie has to say of a spreadsheet: its faults, what is left out, whether it is ready, and every guess."""

from pathlib import PurePath

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidgetItem

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.findings import Fault, Faults
from builder.gui.kit import prompts
from builder.gui.kit.message_list import MessageList
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.workflows.games.own.installing import Plan
from builder.workflows.games.own.sheet_trials import Trial

_MOST_UPDATES = 50


class SheetMessages(MessageList):
    fault_chosen = Signal(Fault)

    def __init__(self) -> None:
        super().__init__("Messages")
        self.setFixedHeight(160)
        self._faults: list[SortieError] = []
        self.currentRowChanged.connect(self._choose)

    def show_trial(self, trial: Trial, *, several_files: bool) -> None:
        self.clear()
        self._faults = Faults(trial.faults).faults if trial.faults else []
        left_out = trial.units.left_out if trial.units else ()
        messages = [(theme.severity_icon("error"), _fault_text(fault, several_files)) for fault in self._faults]
        messages += [(theme.icon("info"), notice) for notice in left_out]
        if trial.plan and not trial.faults:
            messages += _of_a_plan(trial.plan, left_out)
        for icon, text in messages:
            self.addItem(QListWidgetItem(icon, text))

    def _choose(self, place: int) -> None:
        if 0 <= place < len(self._faults) and isinstance(self._faults[place], Fault):
            self.fault_chosen.emit(self._faults[place])


def _of_a_plan(plan: Plan, told: tuple[str, ...]) -> list[tuple[QIcon, str]]:
    verdict = f"Ready: {plan.description}."
    if plan.replaces:
        verdict += f" This updates {plan.replaces}."
    messages = [(theme.icon("check", theme.colours().good), verdict)]
    messages += [(theme.severity_icon("warning"), notice) for notice in plan.notices if notice not in told]
    messages += [(theme.icon("info"), rule) for rule in army_rule_lines(plan.game)]
    messages += [(theme.icon("edit"), update) for update in plan.updates[:_MOST_UPDATES]]
    if untold := len(plan.updates[_MOST_UPDATES:]):
        more = plural(untold, "There is {n} more change.", "There are {n:,} more changes.")
        messages.append((theme.icon("edit"), more))
    return messages


def _fault_text(fault: SortieError, several_files: bool) -> str:
    file = PurePath(fault.file).name if several_files else ""
    if fault.line:
        return prompts.sentence(f"Line {fault.line}{f' of {file}' if file else ''}: {fault.cause}")
    about_the_file = fault.file and not isinstance(fault, Fault)
    return prompts.sentence(f"The file {file}".strip() + f" {fault.cause}" if about_the_file else fault.cause)
