"""Reads one entry of a list that Sortie wrote part by part. exports/lists/part_writer.py shows the form."""

import re
from decimal import Decimal

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import GONE, Phrase, amount
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import UnitRow
from builder.lists.styles import PRICE, TAGS, tags_of
from builder.lists.written import Written, read_detail
from builder.model.lists.parts import Part, PartTie
from builder.model.values import ZERO

_PART = re.compile(rf'(?:([1-9]\d{{0,5}})x )?(.+?)(?: "([^"]*)")?(?: \(({GONE})\))?(?: {PRICE})?')
_TIE = re.compile(r"\[([^\]]+)\] (.+)")
_DEEPEST = 20


class OwnEntry(Written):
    def __init__(self, first: Line | UnitRow, headers: HeaderReader) -> None:
        if isinstance(first, UnitRow):
            first.report(headers.queries)
            notes = [first.notes] if first.notes else []
            super().__init__(first.line, first.phrase, value_of(first.phrase.core), first.group, first.models, notes)
            self.part = Part(self.name, line=self.line.number, gone_price=ZERO if self.phrase.gone else None)
        else:
            label, _, value = first.text.partition(": ")
            part, price = part_in(TAGS.sub("", label), first)
            tags = tuple(tags_of(first))
            phrase = Phrase(label, max(part.count, len(tags)), part.custom_name, price, tags=tags)
            super().__init__(first, phrase, part.name)
            self.part = Part(part.name, parts=_parts_in(value, first), gone_price=part.gone_price, line=first.number)
        self.price, self._headers = self.phrase.price, headers
        self._open = [(self.line, self.part)]
        """The lines that the next may belong to, the innermost last."""

    def read(self, line: Line) -> None:
        while len(self._open) > 1 and (not line.is_below(self._open[-1][0]) or len(self._open) > _DEEPEST):
            self._open.pop()
        owner = self._open[-1][1]
        label, _, value = line.text.partition(": ")
        if label == labels.WITH:
            owner.parts += _parts_in(value, line)
        elif label == labels.NOTE and owner is not self.part:
            owner.notes += ("\n" if owner.notes else "") + value_of(value)
        elif label in labels.OF_ANY_ENTRY and read_detail(self, line, self._headers.units, self._headers.queries):
            pass
        elif label == labels.NUMBER and re.fullmatch(r"[1-9]\d{0,5}", value):
            owner.count = int(value)
        elif label == labels.GROUP:
            self.heading = value_of(value)
        elif tie := _TIE.fullmatch(value):
            owner.ties.append(PartTie(value_of(label), value_of(tie[1]), value_of(tie[2]), line.number))
        else:
            part = part_in(label, line)[0]
            part.parts += _parts_in(value, line)
            owner.parts.append(part)
            self._open.append((line, part))


def part_in(words: str, line: Line) -> tuple[Part, Decimal | None]:
    """The part that the words name, and the price that they give."""
    match = _PART.fullmatch(words or '""')
    assert match is not None
    count, name, custom_name, gone, figure = match.groups()
    price = amount(figure or "")
    part = Part(value_of(name), int(count or 1), unmask(custom_name or ""), is_model=bool(count), line=line.number)
    part.gone_price = (price or ZERO) if gone else None
    return part, price


def _parts_in(words: str, line: Line) -> list[Part]:
    return [part_in(each.strip(), line)[0] for each in words.split(",") if each.strip() not in ("", labels.NONE)]
