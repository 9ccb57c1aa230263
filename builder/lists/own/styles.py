"""Takes off what a style adds to a list, and leaves the plain one."""

import re
from collections.abc import Sequence

from builder.exports.lists import labels
from builder.exports.lists.lines import Line
from builder.lists.own.part_lines import names_forces
from builder.lists.statements import Statement

_PLAIN_LABELS = {styled: plain for plain, styled in labels.IN_TOURNAMENTS.items()}
_DATA_LINE = re.compile(rf"{labels.DATA.upper()}: .*\bSortie \d")
_MODELS = re.compile(r"^\d+(?:x| with) ")


def unstyled(statements: Sequence[Statement]) -> Sequence[Statement]:
    lines = [each for each in statements if isinstance(each, Line)]
    if len(lines) < len(statements):  # a spreadsheet has no style
        return statements
    stats = (at for at, line in enumerate(lines) if line.heading and line.text == labels.STATS_AND_RULES)
    lines = lines[: next(stats, None)]
    header_end = next((at for at, line in enumerate(lines) if line.listed and _DATA_LINE.match(line.text)), None)
    if header_end is None:
        return lines
    body = lines[header_end + 1 :]
    if not names_forces(body):  # so its models only describe the entry above
        body = [line for line in body if not (line.indented and _MODELS.match(line.text))]
    entries = (line if line.indented else line._replace(text=_MODELS.sub("", line.text)) for line in body)
    return [*filter(None, map(_plain_header, lines[:header_end])), *entries]


def _plain_header(line: Line) -> Line | None:
    if not line.listed:
        return line
    label, _, value = line.text.partition(": ")
    return Line(line.number, f"{_PLAIN_LABELS[label]}: {value}") if label in _PLAIN_LABELS else None
