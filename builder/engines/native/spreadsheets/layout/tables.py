"""The sheets that a game is read from, each with the answers that its author gave in place of its cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import ONLY_WORDS, Answers, Spot, as_note, sentences_in, without_notes
from builder.engines.native.spreadsheets.findings import Fault
from builder.engines.native.spreadsheets.layout.layouts import FurtherSheet, Layout, heading_at, lone_text
from builder.engines.native.spreadsheets.layout.subheadings import filled_in, with_subheadings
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

    def can_answer(self, column: int) -> bool:
        """The column of subheadings is not in the file."""
        return not (self.written.titles and column == len(self.written.roles) - 1)

    def is_answered(self, line: int, column: int) -> bool:
        if self.read.sheet is self.written.sheet or not self.can_answer(column):
            return False
        if (line, column) in self.read.only_words:
            return True
        return self.read.row_at(line).cell(column) != self.written.row_at(line).cell(column)

    def heading_of(self, line: int, column: int) -> str:
        """Empty unless the cell is a unit's."""
        is_of_a_unit = line > self.read.header.line and not lone_text(self.read.row_at(line))
        return heading_at(self.read.headings, column) if is_of_a_unit else ""

    def title_of(self, line: int, column: int) -> str:
        heading, name = self.heading_of(line, column), self.read.name_of(self.read.row_at(line))
        if line == self.read.header.line:
            return "The heading"
        if not (heading and name):
            return f"Line {line}"
        return name if column in self.read.columns("name") else f"{heading} of {name}"


def tables_of(layout: Layout, answers: Answers) -> list[Table]:
    """The sheets of units come first."""
    used = sorted((each for each in layout.further if each.use != "ignored"), key=lambda each: each.use != "units")
    written: list[tuple[SheetUse, Layout]] = [("units", layout)]
    written += [(each.use, _laid_out(each, layout)) for each in used]
    return [Table(use, each, filled_in(_answered(each, answers))) for use, each in written]


def alike(fault: Fault, faults: Iterable[Fault], tables: Sequence[Table]) -> list[Fault]:
    """The faults of the cells that say just the same as this one's, under the same heading."""
    by_name = {table.name: table for table in tables}

    def wording(each: Fault) -> list[tuple[str, str]]:
        table = by_name[each.sheet]
        return [(table.heading_of(each.row, at), table.read.row_at(each.row).cell(at)) for at in each.doubt.columns]

    chosen = wording(fault)
    return [each for each in faults if wording(each) == chosen]


def notes_for(faults: Iterable[Fault], tables: Sequence[Table]) -> dict[Spot, str]:
    """The answers that keep these doubtful cells as notes. On a card, a cell needs its heading."""
    notes, unread = {}, dict[tuple[str, int, tuple[int, ...]], list[str]]()
    faults = [fault for fault in faults if fault.doubt.may_be_a_note]
    for fault in faults:
        unread.setdefault((fault.sheet, fault.row, fault.doubt.columns), []).extend(fault.doubt.unread())
    for table, line, column in _cells_of(faults, tables):
        heading, text = table.heading_of(line, column), table.read.row_at(line).cell(column)
        parts = unread.get((table.name, line, (column,)), [])
        notes[table.written.spot(line, column)] = _noted(text, parts, f"{heading}: " if heading else "")
    return notes


def _noted(text: str, parts: list[str], prefix: str) -> str:
    """The sentences that hold these parts become notes, or else the whole text does."""
    rest, earlier = without_notes(text)
    sentences = sentences_in(rest)
    noted = [each for each in sentences if any(part in each for part in parts)]
    if not 0 < len(noted) < len(sentences):
        return as_note(prefix + text)
    kept = (each for each in sentences if each not in noted)
    return "\n".join((*kept, *map(as_note, (*earlier, *(prefix + each for each in noted)))))


def rewordings_for(faults: Sequence[Fault], tables: Sequence[Table], text: str) -> dict[Spot, str]:
    """The answers that give these faults one reading. It stands for all of a fault's cells, so it goes in the first."""
    firsts = {(fault.sheet, fault.row, *fault.doubt.columns[:1]) for fault in faults}
    return {
        table.written.spot(line, column): text if (table.name, line, column) in firsts else ""
        for table, line, column in _cells_of(faults, tables)
    }


def _cells_of(faults: Iterable[Fault], tables: Sequence[Table]) -> Iterator[tuple[Table, int, int]]:
    by_name = {table.name: table for table in tables}
    return ((by_name[fault.sheet], fault.row, column) for fault in faults for column in fault.doubt.columns)


def _laid_out(further: FurtherSheet, first: Layout) -> Layout:
    if further.use == "units":
        layout = first.alike(further.proposed)
        return with_subheadings(layout, first.roles[-1] if first.titles else None) if layout.complete else layout
    width = max(len(row.cells) for row in further.sheet.rows)
    roles: list[Role] = ["stat"] * (width - 1)
    header = Row(0, ("",) * width)
    return Layout(first.file, further.sheet, header, further.sheet.rows, ("name", *roles), exported=first.exported)


def _answered(layout: Layout, answers: Answers) -> Layout:
    texts = {spot.text for spot in answers if spot.sheet == layout.sheet.name}
    if not texts:
        return layout

    only_words = set(layout.only_words)

    def answered(row: Row) -> Row:
        for column in range(max(len(row.cells), len(layout.roles))):
            if row.cell(column) in texts and (spot := layout.spot(row.line, column)) in answers:
                faults = tuple(fault for fault in row.faults if fault[0] != column)
                zeros = tuple(zero for zero in row.zeros if zero != column)
                text = answers[spot].removeprefix(ONLY_WORDS)
                if text != answers[spot]:
                    only_words.add((row.line, column))
                row = row.with_cell(column, text.strip())._replace(faults=faults, zeros=zeros)
        return row

    return replace(layout.with_each_row(answered), only_words=frozenset(only_words))
