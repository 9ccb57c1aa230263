"""What a list says, a line or a row at a time."""

from typing import NamedTuple

from builder.engines.native.lists.doubts import Doubt
from builder.engines.native.lists.headers import Header
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase


class UnitRow(NamedTuple):
    line: Line
    phrase: Phrase
    options: list[Line]
    stats: str
    """Still masked."""
    house_rules: str
    notes: str
    group: str
    faults: list[Doubt]
    """Cells that cannot be used."""
    remarks: list[str]


Statement = Line | Header | UnitRow
"""A text list is all lines. A sheet has them only where someone typed outside its columns."""


def as_line(statement: Statement) -> Line:
    """For a look at its words."""
    if isinstance(statement, UnitRow):
        return statement.line._replace(text=statement.phrase.core)
    return statement.line if isinstance(statement, Header) else statement
