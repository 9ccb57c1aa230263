"""Knows Sortie's own lists, and takes off what a style adds to the plain one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from builder.exports.lists import labels
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import TAG
from builder.lists.statements import Statement

_PLAIN_LABELS = {styled: plain for plain, styled in labels.IN_TOURNAMENTS.items()}
_DATA_LINE = re.compile(rf"{labels.DATA.upper()}: .*\bSortie \d")
_MODELS = re.compile(r"^(\d+)(?:x| with) ")
TAGS = re.compile(rf" \[({TAG}(?: {TAG})*)\]$")
PRICE = r"\((-?\d{1,10}(?:\.\d{1,4})?) (?:[^()]|\([^()]*\))*\)"
_SUBTOTAL = re.compile(rf" {PRICE}(?<! each\))$")
_FORCE = re.compile(rf"{labels.FORCE}(?: (\d{{1,3}}(?:\.\d{{1,3}})*))?: (.+?)(?:, from (.+?))?")


def force_heading(line: Line) -> re.Match[str] | None:
    """The number, the name and the faction in Sortie's heading of a force."""
    return _FORCE.fullmatch(_SUBTOTAL.sub("", line.text)) if line.heading else None


def names_forces(lines: Iterable[Line]) -> bool:
    return any(map(force_heading, lines))


def tags_of(line: Line) -> list[str]:
    """Those of an entry's line as Sortie writes it."""
    return found[1].split() if (found := TAGS.search(line.text.partition(": ")[0])) else []


def unstyled(statements: Sequence[Statement]) -> Sequence[Statement]:
    lines = [each for each in statements if isinstance(each, Line)]
    if len(lines) < len(statements):  # a spreadsheet has no style
        return statements
    stats = (at for at, line in enumerate(lines) if line.heading and line.text == labels.STATS_AND_RULES)
    lines = lines[: next(stats, None)]
    header_end = next((at for at, line in enumerate(lines) if line.listed and _DATA_LINE.match(line.text)), None)
    if header_end is None:
        return lines
    return [*filter(None, map(_plain_header, lines[:header_end])), *_plain_entries(lines[header_end + 1 :])]


def _plain_entries(body: list[Line]) -> Iterator[Line]:
    """In a tournament list the number before an entry counts its models. A line that was added by hand has no tag."""
    has_forces, has_indents = names_forces(body), any(line.indented for line in body)
    has_odd_tags = any(line.labelled[0] == labels.TAG for line in body)
    for line in body:
        models = _MODELS.match(line.text)
        if models and (tags_of(line) or (has_odd_tags and not line.indented)):
            yield line._replace(text=line.text[models.end() :])
            if has_forces:
                yield Line(line.number, f"{labels.SIZE}: {models[1]}", indent=line.indent + has_indents)
        elif has_forces or not (models and (line.indented or not has_indents)):  # these only describe the entry above
            yield line


def _plain_header(line: Line) -> Line | None:
    if not line.listed:
        return line
    label, _, value = line.text.partition(": ")
    return Line(line.number, f"{_PLAIN_LABELS[label]}: {value}") if label in _PLAIN_LABELS else None
