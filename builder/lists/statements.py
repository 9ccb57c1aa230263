"""What a list says, a line or a row at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.exports.lists.escapes import mask
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.lists.doubts import Doubt
from builder.lists.headers import Header


class UnitRow(NamedTuple):
    line: Line
    phrase: Phrase
    options: list[Line]
    stats: str
    """The cell, masked as a line's text is."""
    house_rules: str
    notes: str
    group: str
    faults: list[Doubt]
    """Cells that cannot be used."""
    remarks: list[str]


Statement = Line | Header | UnitRow
"""A text list is all lines. A sheet has them only where someone typed outside its columns."""


def as_line(statement: Statement) -> Line:
    """The statement as a line of text, for when only its words matter."""
    if isinstance(statement, UnitRow):
        return statement.line._replace(text=statement.phrase.core)
    return statement.line if isinstance(statement, Header) else statement


def as_lines(statements: Sequence[Statement]) -> list[Line]:
    """The statements as a text list would have them."""
    lines = []
    for each in statements:
        if isinstance(each, UnitRow):
            count = f"{each.phrase.times}x " if each.phrase.times else ""
            name = f' "{mask(each.phrase.name)}"' if each.phrase.name else ""
            price = "" if each.phrase.price is None else f" ({each.phrase.price} pts)"
            lines += [Line(each.line.number, f"{count}{each.phrase.core}{name}{price}"), *each.options]
        else:
            lines.append(as_line(each))
    return lines
