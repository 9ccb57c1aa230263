"""Tries what a spreadsheet would give, as far as it can be read. Nothing is written."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import Answers, Spot
from builder.engines.native.spreadsheets.findings import Fault
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.layout.tables import Table, tables_of
from builder.engines.native.spreadsheets.making.games import Touches
from builder.engines.native.spreadsheets.reading.reader import read_tables
from builder.engines.native.spreadsheets.units import UnitSheet
from builder.model.errors import SortieError
from builder.workflows.games.library import Library
from builder.workflows.games.own import installing
from builder.workflows.games.own.spreadsheets import vocabulary


class Trial(NamedTuple):
    tables: Sequence[Table] = ()
    faults: Sequence[SortieError] = ()
    units: UnitSheet | None = None
    plan: installing.Plan | None = None
    """While there are faults, it is only for a preview."""

    @property
    def doubts(self) -> Sequence[Fault]:
        """The faults of single rows, and then the cells that stop nothing but may be rules."""
        return (*self.units.faults, *(hint.fault for hint in self.units.hints)) if self.units else ()


def try_sheet(layout: Layout, name: str, answers: Answers, touches: Touches, library: Library) -> Trial:
    """The answers come on top of those that were given when the game was last imported."""
    trial, given = Trial(tables_of(layout, answers)), dict[Spot, str]()
    try:
        given = {**installing.stored_answers(name, library), **answers}
        trial = Trial(tables_of(layout, given)) if given != answers else trial
        units = read_tables(trial.tables, vocabulary())
        trial = trial._replace(units=units, faults=units.faults)
        if not units.rows:
            return trial
        return trial._replace(plan=installing.plan_sheet(units, name, library, touches)._replace(answers=given))
    except SortieError as error:
        return trial._replace(faults=(*trial.faults, error))
