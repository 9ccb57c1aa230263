"""Sorts out the lines of a list that Sortie wrote part by part. exports/lists/part_writer.py shows the form."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import GONE, LONGEST_TAG, TAG, amount
from builder.lists.doubts import Queries, brief
from builder.lists.headers import Header
from builder.lists.statements import Statement, UnitRow, as_line
from builder.model.errors import SortieError
from builder.model.parts import Part, PartedEntry, PartedForce, PartTie
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, ZERO

AMOUNT = r"-?\d{1,10}(?:\.\d{1,4})?"
_PRICE = rf"\(({AMOUNT}) (?:[^()]|\([^()]*\))*\)"
_SUBTOTAL = re.compile(rf" {_PRICE}(?<! each\))$")
_FORCE = re.compile(rf"{labels.FORCE}(?: (\d{{1,3}}(?:\.\d{{1,3}})*))?: (.+?)(?:, from (.+?))?")
_PART = re.compile(rf'(?:([1-9]\d{{0,5}})x )?(.+?)(?: "([^"]*)")?(?: \(({GONE})\))?(?: {_PRICE})?')
_TAGS = re.compile(rf" \[({TAG}(?: {TAG})*)\]$")
_TIE = re.compile(r"\[([^\]]+)\] (.+)")
_DEEPEST = 20
_ANYWHERE = {labels.ORDER, labels.TOTAL, labels.NOTES, labels.LEFT_OUT}
_HEADERS = _ANYWHERE | {
    *(labels.NAME, labels.GAME, labels.FACTION, labels.LIMIT, labels.OTHER_LIMIT, labels.BY_FACTION),
    *(labels.VERDICT, labels.SWITCHES, labels.FIXED_GEAR),
}


def names_forces(lines: Sequence[Line]) -> bool:
    return any(line.heading and _FORCE.fullmatch(line.text) for line in lines)


class _Open(NamedTuple):
    """A line that the lines below it may belong to."""

    line: Line
    part: Part


class PartLines:
    """The lines of such a list, sorted into its header and its forces."""

    def __init__(self, statements: Sequence[Statement], queries: Queries) -> None:
        self.stated: dict[str, list[Line]] = {}
        """The values of the header's lines, by label."""
        self._queries = queries
        self._forces: dict[tuple[int, ...], PartedForce] = {}
        self._force: PartedForce | None = None
        self._open: list[_Open] = []
        self._copies: list[PartedEntry] = []
        self._count = 0
        self._lost_its_indents = not any(as_line(each).indented for each in statements)
        for statement in statements:
            if isinstance(statement, UnitRow):
                self._read_row(statement)
            elif isinstance(statement, Header):
                self._state(statement.kind.capitalize(), statement.line, statement.value)
            else:
                self._read_line(statement, statement is statements[0])

    @property
    def forces(self) -> list[PartedForce]:
        return [self._forces[number] for number in sorted(self._forces)]

    def _state(self, label: str, line: Line, value: str) -> None:
        self.stated.setdefault(label, []).append(line._replace(text=value))

    def _read_line(self, line: Line, is_first: bool) -> None:
        label, _, value = line.text.partition(": ")
        if line.heading and (force := _FORCE.fullmatch(_SUBTOTAL.sub("", line.text))):
            self._read_force(line, force)
        elif label in (_ANYWHERE if self._force else _HEADERS) and not line.indented:
            self._state(label, line, value)
        elif is_first:
            self._state(labels.NAME, line, line.text)
        elif line.heading:
            self._open = []
        elif self._open and self._is_detail(line, label):
            self._read_detail(line)
        else:
            tags = found[1].split() if (found := _TAGS.search(label)) else []
            part, price = _part(_TAGS.sub("", label), line)
            copies, part.count, part.is_model = max(part.count, len(tags)), 1, False
            part.parts += _parts(value, line)
            self._add(line, PartedEntry("", part, price and price / copies), tags, copies)

    def _is_detail(self, line: Line, label: str) -> bool:
        if self._lost_its_indents and self._copies[0].tag:
            return not _TAGS.search(label) and _part(label, line)[1] is None
        return line.is_below(self._open[0].line) and not _TAGS.search(label)

    def _read_force(self, line: Line, force: re.Match[str]) -> None:
        number = tuple(map(int, (force[1] or "1").split(".")))
        if number not in self._forces:
            self._forces[number] = PartedForce(number, _part(force[2], line)[0], value_of(force[3] or ""))
        self._force, self._open = self._forces[number], []

    def _read_row(self, row: UnitRow) -> None:
        for fault in row.faults:
            self._queries.ask(fault)
        phrase = row.phrase
        part = Part(value_of(phrase.core), custom_name=phrase.name or "", notes=row.notes, line=row.line.number)
        part.gone_price = ZERO if phrase.gone else None
        self._add(row.line, PartedEntry("", part, phrase.price, row.group), phrase.tags or (), phrase.copies)
        for option in row.options if self._open else ():
            self._read_detail(option)

    def _add(self, line: Line, entry: PartedEntry, tags: Sequence[str], copies: int) -> None:
        if self._force is None:
            self._queries.ask_about(line, f"'{brief(unmask(line.text))}' stands in none of the list's forces")
            return
        self._count += copies
        if self._count > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self._queries.file, line.number)
        self._copies = [replace(entry, tag=tag) for tag in (*tags, *[""] * (copies - len(tags)))]
        self._force.entries += self._copies
        self._open = [_Open(line, entry.part)] if copies else []

    def _read_detail(self, line: Line) -> None:
        while len(self._open) > 1 and (not line.is_below(self._open[-1].line) or len(self._open) > _DEEPEST):
            self._open.pop()
        owner = self._open[-1].part
        label, _, value = line.text.partition(": ")
        if label == labels.WITH:
            owner.parts += _parts(value, line)
        elif label == labels.NOTE:
            owner.notes += ("\n" if owner.notes else "") + value_of(value)
        elif label == labels.NUMBER and re.fullmatch(r"[1-9]\d{0,5}", value):
            owner.count = int(value)
        elif label == labels.TEXT:
            for entry in self._copies:
                entry.text += ("\n" if entry.text else "") + value_of(value)
        elif label == labels.GROUP:
            for entry in self._copies:
                entry.heading = value_of(value)
        elif label == labels.TAG and 0 < len(value_of(value)) <= LONGEST_TAG:
            self._copies[0].tag = value_of(value)
        elif tie := _TIE.fullmatch(value):
            owner.ties.append(PartTie(value_of(label), value_of(tie[1]), value_of(tie[2]), line.number))
        else:
            part = _part(label, line)[0]
            part.parts += _parts(value, line)
            owner.parts.append(part)
            self._open.append(_Open(line, part))


def _parts(words: str, line: Line) -> list[Part]:
    return [_part(each.strip(), line)[0] for each in words.split(",") if each.strip() not in ("", labels.NONE)]


def _part(words: str, line: Line) -> tuple[Part, Decimal | None]:
    """The part that the words name, and the price that they give."""
    match = _PART.fullmatch(words or '""')
    assert match is not None
    count, name, custom_name, gone, figure = match.groups()
    price = amount(figure or "")
    part = Part(value_of(name), int(count or 1), unmask(custom_name or ""), is_model=bool(count), line=line.number)
    part.gone_price = (price or ZERO) if gone else None
    return part, price
