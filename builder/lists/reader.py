"""Reads a list line by line, whatever its game. Every line is taken, remarked on or asked about."""

import re
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Generic

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, is_prose, readings
from builder.lists.assembly import Assembly, W
from builder.lists.doubts import Doubt, brief
from builder.lists.headers import Header, header_of, is_signature
from builder.lists.names.entry_lines import (
    EntryLine,
    after_heading,
    first_entry,
    known_entry,
    named_first,
    price_of,
    several_entries,
    unknown_entry,
)
from builder.lists.names.lexicon import Lexicon, U
from builder.lists.statements import UnitRow
from builder.lists.written import drop_running_numbers, read_detail
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, match_key

_ONE_EACH = re.compile(r"^(?:an? |one )?(\D+) each$")
_NAME_AFTER = re.compile(r"\(([^\d()]+)\)|([^\d()\[\]]+)")


@dataclass
class _Unknown:
    """A line that names no unit. What stands under it shares its fate."""

    line: Line
    is_put_off: bool
    """Whether it may yet turn out to be a heading."""
    parts: list[Line] = field(default_factory=list)


class ListReader(Generic[U, W]):
    def __init__(self, assembly: Assembly[U, W]) -> None:
        self.assembly, self.outline = assembly, assembly.outline
        self.headers, self.queries = assembly.headers, assembly.queries
        self.entries: list[W] = []
        self._unknowns: list[_Unknown] = []
        self._written: W | None = None
        self._unknown: _Unknown | None = None
        """The next lines may belong to one of these two."""

    @property
    def units(self) -> Lexicon[U]:
        return self.outline.units

    def read(self, progress: Progress | None) -> BaseRoster:
        """Raises UnclearList while anything is in doubt."""
        statements = self.outline.statements
        for place, (statement, following) in enumerate(zip_longest(statements, statements[1:])):
            if progress:
                progress(place, len(statements))
            if isinstance(statement, Header):
                self.headers.read(statement, after_units=self.outline.has_entries)
            elif isinstance(statement, UnitRow):
                self._read_row(statement)
            else:
                self._read_line(statement, following if isinstance(following, Line) else None)
                self.outline.passed(statement)
        drop_running_numbers(self.entries, self.queries)
        self.assembly.settle(self.entries)
        for unknown in self._unknowns:
            for part in unknown.parts:
                if not self.queries.keep_with(unknown.line.number, unmask(part.text)):
                    self.queries.ask(self._doubt(part, unknown_entry(part.text).phrase, []))
        self.queries.settle()
        return self.assembly.roster(self.entries)

    def _read_row(self, row: UnitRow) -> None:
        row.report(self.queries)
        found = None if row.phrase.gone else self.units.find(row.phrase.core)
        self.outline.group, self._written, self._unknown = row.group, None, None
        self._add(row.line, EntryLine(row.phrase, found.items if found else []))
        if written := self._written:
            if row.notes:
                written.notes.append(row.notes)
            self.assembly.read_cells(written, row)
            for line in row.options:
                if not self._read_detail(written, line):
                    self.assembly.read_options(written, line, line.text)
        elif self._unknown:
            self._unknown.parts += row.options

    def _read_line(self, line: Line, following: Line | None) -> None:
        header = header_of(line)
        about_army = header and not line.indented and match_key(line.labelled[0]) != "note"
        if self.outline.is_title(line, following):
            self.assembly.read_title(line, following)
            self.outline.titled(line)
        elif self.queries.answer_about(line) in self.units.by_id:  # whatever the other answers have made of its place
            if not self._read_entries(line, following):
                self._add(line, unknown_entry(line.text))
        elif is_signature(line.text) and not self.units.find(line.text):
            self._close()
        elif not line.heading and not about_army and self._read_part(line, following):
            pass
        elif self.assembly.read_frame(line, following):
            self.outline.read_heading(line)
            self._close()
        elif header and (line.labelled[0] or not self.units.find(line.text)):
            self._read_header(header, following)
        elif self.outline.read_frame(line, following):
            self._close()
        elif not self._read_entries(line, following):
            self._read_other(line, following)

    def _close(self) -> None:
        self._unknown = None
        if self._written:
            self._written.is_closed = True

    def _read_header(self, header: Header, following: Line | None) -> None:
        if header.kind == "army" and (first := first_entry(header.value, self.units)) and first.phrase.times:
            self._read_entries(header.line._replace(text=header.value), following)
        elif header.kind == "group":
            self.outline.read_group(header)
            self._close()
        else:
            self.headers.read(header, after_units=self.outline.has_entries)

    def _read_part(self, line: Line, following: Line | None) -> bool:
        """Takes a line that plainly belongs to the entry above."""
        if self._unknown and self._is_part_of(self._unknown, line):
            self._unknown.parts.append(line)
        elif self._written and self._read_detail(self._written, line):
            pass
        elif self._written and self.assembly.is_part(self._written, line):
            self.assembly.read_options(self._written, line, line.text, following)
        else:
            return False
        return True

    def _read_detail(self, written: W, line: Line) -> bool:
        return bool(line.labelled[0]) and (
            self.assembly.read_detail(written, line) or read_detail(written, line, self.units, self.queries)
        )

    def _is_part_of(self, unknown: _Unknown, line: Line) -> bool:
        if self.assembly.ends_an_entry(line):
            return False
        is_priced = price_of(unknown.line) is not None and self.outline.is_priced and not unknown.is_put_off
        if entry := first_entry(line.text, self.units):  # a unit's models may be called as another unit is
            return is_priced and self._may_be_models(line, entry.phrase, line.is_below(unknown.line))
        if self.units.resembles(unknown_entry(line.text).phrase.core) and not is_priced:
            return False
        # In a list that has lost its indents, prices tell the units from their parts.
        is_a_detail = bool(line.labelled[0]) and not unknown.line.labelled[0]
        is_unpriced_part = (is_priced or is_a_detail) and not unknown.is_put_off and price_of(line) is None
        return line.is_below(unknown.line) or (self.outline.follows_on and is_unpriced_part)

    def _may_be_models(self, line: Line, phrase: Phrase, is_below: bool) -> bool:
        has_a_price = phrase._replace(times=None).has_figures or price_of(line) is not None
        return not has_a_price and (is_below or (self.outline.follows_on and phrase.times is not None))

    def _read_entries(self, line: Line, following: Line | None) -> bool:
        if several := several_entries(line.text, self.units):
            for part in several:
                self._add(line._replace(text=part), known_entry(part, self.units) or unknown_entry(part))
        elif not self.units.find(line.text) and (gone := unknown_entry(line.text)).phrase.gone:
            self._add(line, gone)
        elif entry := known_entry(line.text, self.units):
            stands_alone = not entry.options and not (following and following.is_below(line))
            self._add(line, self._with_name(line, entry), stands_alone)
        elif entry := named_first(line.text, self.units):
            self.queries.remark(line.number, f"'{brief(entry.phrase.name or '')}' was taken as a name")
            self._add(line, entry)
        else:
            return False
        return True

    def _with_name(self, line: Line, entry: EntryLine[U]) -> EntryLine[U]:
        """The entry with the name in `Scout (Red)` or `Scout - Red`, if the unit has no options for that to be."""
        match = _NAME_AFTER.fullmatch(entry.options[0]) if entry.options and entry.phrase.name is None else None
        if not match or not (match[1] or re.search(rf"[-–—] {re.escape(match[0])}", line.text)):
            return entry
        name = match[1] or match[2]
        is_gear = any(unit.options.items or self.units.is_about(unit, name) for unit in entry.units)
        if is_gear or is_prose(name) or self.units.resembles(name) or self.headers.faction_named(name):
            return entry
        self.queries.remark(line.number, f"'{brief(unmask(name))}' was taken as a name")
        return EntryLine(entry.phrase._replace(name=unmask(name)), entry.units, entry.options[1:])

    def _read_other(self, line: Line, following: Line | None) -> None:
        """Takes lines that only divide or sum up the list, unknown options and unknown units."""
        written, entry = self._written, unknown_entry(line.text)
        if self.outline.read_divider(line):
            self._close()
        elif written and self.assembly.may_be_part(written, line) and not self.units.resembles(entry.phrase.core):
            self.assembly.read_options(written, line, line.text, following)
        elif halves := after_heading(line, self.units):
            self.outline.read_label(line._replace(text=halves[0]))
            self._read_entries(line._replace(text=halves[1]), None)
        else:
            self._add(line, entry)

    def _add(self, line: Line, entry: EntryLine[U], stands_alone: bool = False) -> None:
        if len(self.entries) + len(self._unknowns) >= MOST_ENTRIES or entry.phrase.copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file, line.number)
        written = self._start(line, entry, stands_alone)
        if written is None:
            return
        written.heading, written.size = self.outline.group, entry.phrase.size or written.size
        self.outline.has_entries = True
        self.entries.append(written)
        self._written, self._unknown = written, None
        for options in filter(None, entry.options):
            self.assembly.read_options(written, line, _ONE_EACH.sub(r"\1", options))

    def _start(self, line: Line, entry: EntryLine[U], stands_alone: bool) -> W | None:
        units = self.assembly.narrowed(line, entry, stands_alone) if len(entry.units) > 1 else entry.units
        if entry.phrase.gone and not units and (gone := self.assembly.start_gone(line, entry.phrase)):
            return gone
        unit = units[0] if len(units) == 1 else self._asked(line, entry.phrase, units)
        return self.assembly.start(line, entry, unit) if unit else None

    def _asked(self, line: Line, phrase: Phrase, namesakes: list[U]) -> U | None:
        """The unit that the player says is meant."""
        doubt = partial(self._doubt, line, phrase, namesakes)
        is_like_a_unit = namesakes or self.units.resembles(value_of(phrase.core))
        is_put_off = not is_like_a_unit and self.assembly.put_off(line, phrase, doubt)
        if not is_put_off and (unit := self.units.by_id.get(self.queries.ask(doubt()))):
            return unit
        self._unknown = _Unknown(line, is_put_off)
        self._unknowns.append(self._unknown)
        if not (is_put_off and line.labelled[0]):  # after `Player: Sam`, more of the entry above may follow
            self._written = None
        return None

    def _doubt(self, line: Line, phrase: Phrase, namesakes: list[U]) -> Doubt:
        words = value_of(phrase.core)
        if namesakes:
            cause = f"more than one unit is called '{brief(words)}'"
        else:
            cause = f"{self.units.owner} has no unit called '{brief(words)}'"
        whole = value_of(barest(readings(line.text)).core)  # what follows `with` may be a part of a unit's name
        guesses = namesakes or self.units.guesses(whole if self.units.resembles(whole) else words)
        likely = {unit.id: self.units.shortest_label(unit) for unit in guesses}
        price = phrase.likely_price if phrase.each is None else phrase.each * phrase.copies
        return Doubt(line.number, unmask(line.text), cause, likely, self.units.labels, price=price, is_a_unit=True)
