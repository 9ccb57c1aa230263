"""The sheets that a game is read from, each with the answers that its author gave in place of its cells."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import Answers, Spot, as_note
from builder.engines.native.spreadsheets.findings import Fault
from builder.engines.native.spreadsheets.layouts import FurtherSheet, Layout, heading_at, lone_text
from builder.engines.native.spreadsheets.subheadings import filled_in, with_subheadings
from builder.engines.native.spreadsheets.units import Role, SheetUse
from builder.storage.spreadsheets.rows import Row


class Table(NamedTuple):
    use: SheetUse
    written: Layout
    """As the file has it."""
    read: Layout

    @property
    def name(self) -> str:
        return self.written.sheet.name


def tables_of(layout: Layout, answers: Answers) -> list[Table]:
    """The sheets of units come first."""
    used = sorted((each for each in layout.further if each.use != "ignored"), key=lambda each: each.use != "units")
    written: list[tuple[SheetUse, Layout]] = [("units", layout), *((each.use, _laid_out(each, layout)) for each in used)]
    return [Table(use, each, filled_in(_answered(each, answers))) for use, each in written]


def notes_for(faults: Iterable[Fault], tables: Sequence[Table]) -> dict[Spot, str]:
    """The answers that keep these doubtful cells as notes."""
    by_name, notes = {table.name: table for table in tables}, {}
    for fault in (fault for fault in faults if fault.doubt.may_be_a_note):
        table = by_name[fault.sheet]
        for column in fault.doubt.columns:
            notes[table.written.spot(fault.row, column)] = note_of(table, fault.row, column)
    return notes


def note_of(table: Table, line: int, column: int) -> str:
    """A unit's cell needs its heading to make sense on the card."""
    row = table.read.row_at(line)
    is_of_a_unit = table.use == "units" and line > table.read.header.line and not lone_text(row)
    heading = heading_at(table.read.headings, column) if is_of_a_unit else ""
    return as_note(f"{heading}: {row.cell(column)}" if heading else row.cell(column))


def _laid_out(further: FurtherSheet, first: Layout) -> Layout:
    if further.use == "units":
        layout = first.alike(further.proposed)
        return with_subheadings(layout, first.roles[-1] if first.titles else None) if layout.complete else layout
    width = max(len(row.cells) for row in further.sheet.rows)
    roles: list[Role] = ["stat"] * (width - 1)
    return Layout(first.file, further.sheet, Row(0, ("",) * width), further.sheet.rows, ("name", *roles))


def _answered(layout: Layout, answers: Answers) -> Layout:
    texts = {spot.text for spot in answers if spot.sheet == layout.sheet.name}
    if not texts:
        return layout

    def answered(row: Row) -> Row:
        for column in range(max(len(row.cells), len(layout.roles))):
            if row.cell(column) in texts and (spot := layout.spot(row.line, column)) in answers:
                faults = tuple(fault for fault in row.faults if fault[0] != column)
                zeros = tuple(zero for zero in row.zeros if zero != column)
                row = row.with_cell(column, answers[spot])._replace(faults=faults, zeros=zeros)
        return row

    sheet = layout.sheet._replace(rows=tuple(map(answered, layout.sheet.rows)))
    return replace(layout, sheet=sheet, rows=tuple(row for row in sheet.rows if row.line > layout.header.line))
