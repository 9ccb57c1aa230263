"""What a list says, a line or a row at a time."""

from typing import NamedTuple

from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.lists.doubts import Doubt, Queries
from builder.lists.headers import Header, header_of


class UnitRow(NamedTuple):
    line: Line
    phrase: Phrase
    options: list[Line]
    models: int | None
    stats: str
    """The cell, masked as a line's text is."""
    house_rules: str
    notes: str
    group: str
    faults: list[Doubt]
    """Cells that cannot be used."""
    remarks: list[str]

    def report(self, queries: Queries) -> None:
        for fault in self.faults:
            queries.ask(fault)
        for remark in self.remarks:
            queries.remark(self.line.number, remark)


Statement = Line | Header | UnitRow
"""A text list is all lines. A sheet has them only where someone typed outside its columns."""


def as_header(statement: Statement) -> Header | None:
    if isinstance(statement, Line):
        return header_of(statement)
    return statement if isinstance(statement, Header) else None


def as_line(statement: Statement) -> Line:
    """The statement as a line of text, for when only its words matter."""
    if isinstance(statement, UnitRow):
        return statement.line._replace(text=statement.phrase.core)
    return statement.line if isinstance(statement, Header) else statement
