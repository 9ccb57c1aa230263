"""What Sortie has to say of a spreadsheet: its faults, what is left out, every guess, and whether it is ready."""

from pathlib import PurePath

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QListWidgetItem

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.findings import Fault, Faults
from builder.gui.kit import prompts, widgets
from builder.gui.kit.message_list import MessageList
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.workflows.games.own.installing import Plan
from builder.workflows.games.own.sheet_trials import Trial

_MOST_UPDATES = 50


class SheetMessages(QFrame):
    """The verdict stands below the list, so that what qualifies it is read first."""

    fault_chosen = Signal(Fault)

    def __init__(self) -> None:
        super().__init__()
        self._faults: list[SortieError | None] = []
        """For each of the first messages, what it is about."""
        self._list = MessageList("Messages")
        self._list.setFixedHeight(150)
        self._list.currentRowChanged.connect(self._choose)
        self._verdict = widgets.named(widgets.OneLine(), "Verdict")
        self.setLayout(widgets.column(self._list, self._verdict, spacing=4))

    def show_trial(self, trial: Trial, *, several_files: bool) -> None:
        self._list.clear()
        faults = Faults(trial.faults).faults if trial.faults else []
        hints = {hint.notice: hint.fault for hint in reversed(trial.units.hints)} if trial.units else {}
        left_out = trial.units.left_out if trial.units else ()
        self._faults = [*faults, *map(hints.get, left_out)]
        messages = [(theme.severity_icon("error"), _fault_text(fault, several_files)) for fault in faults]
        messages += [
            (theme.severity_icon("warning") if each in hints else theme.icon("info"), each) for each in left_out
        ]
        if trial.plan and not trial.faults:
            messages += _of_a_plan(trial.plan, left_out)
        for icon, text in messages:
            self._list.addItem(QListWidgetItem(icon, text))
        self._verdict.setText(_verdict(trial, len(hints)))

    def _choose(self, place: int) -> None:
        if 0 <= place < len(self._faults) and isinstance(self._faults[place], Fault):
            self.fault_chosen.emit(self._faults[place])


def _verdict(trial: Trial, unsettled: int) -> str:
    if trial.faults or not trial.plan:
        return plural(len(trial.faults), "Not ready: {n} thing to settle.", "Not ready: {n:,} things to settle.")
    game = trial.plan.description
    verdict = f"Ready, but for what is noted above: {game}." if trial.plan.notices else f"Ready: {game}."
    if unsettled:
        forms = "Can be added, with {n} question open: {game}.", "Can be added, with {n:,} questions open: {game}."
        verdict = plural(unsettled, *forms, game=game)
    return f"{verdict} This updates {trial.plan.replaces}." if trial.plan.replaces else verdict


def _of_a_plan(plan: Plan, told: tuple[str, ...]) -> list[tuple[QIcon, str]]:
    messages = [(theme.icon("info"), notice) for notice in plan.notices if notice not in told]
    messages += [(theme.icon("check", theme.colours().good), rule) for rule in army_rule_lines(plan.game)]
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
