"""Reads a list line by line. Every line is taken, remarked on or asked about; none is passed over in silence."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import is_prose, pieces
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.entries import finishing
from builder.lists.entries.details import DetailReader
from builder.lists.entries.figures import Figures
from builder.lists.entries.numbers import weight
from builder.lists.entries.options import OptionReader
from builder.lists.entries.outline import Outline
from builder.lists.entries.strays import Strays
from builder.lists.entries.written import Written
from builder.lists.entry_lines import (
    EntryLine,
    after_heading,
    first_entry,
    known_entry,
    several_entries,
    unknown_entry,
)
from builder.lists.headers import Header, HeaderReader, header_of
from builder.lists.lexicon import KnownUnit, Lexicon
from builder.lists.statements import Statement, UnitRow, as_line
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, ZERO, match_key

_NAME_BEFORE = re.compile(r"([^\d:(\[][^:(\[]*?)(?: [-–—] (.+)|: (.+)| \(([^()]+)\)( .+))")
_NAME_AFTER = re.compile(r"\(([^\d()]+)\)|([^\d()\[\]]+)")
_LINES_SAMPLED = 200


class EntriesReader:
    def __init__(self, units: Lexicon, queries: Queries, statements: Sequence[Statement]) -> None:
        self.game, self.units, self.queries, self.statements = units.game, units, queries, statements
        self.headers = HeaderReader(units, queries)
        self.strays = Strays(self.headers, queries)
        self.options = OptionReader(units, queries, self.strays)
        self.details = DetailReader(self.options, queries)
        self.outline = Outline(statements, self.options, self.headers)
        self.entries: list[Written] = []
        self._in_doubt: list[Written] = []

    def read(self, progress: Progress | None) -> tuple[Army, tuple[str, ...], bool]:
        """The army, where the list differs from it, and whether the list's total bears the reading out."""
        rest = self.statements[self.outline.read_title() :]
        for index, (statement, following) in enumerate(zip_longest(rest, rest[1:])):
            if progress:
                progress(index, len(self.statements))
            self._read(statement, following if isinstance(following, Line) else None)
        return self._finish()

    def _read(self, statement: Statement, following: Line | None) -> None:
        if isinstance(statement, Header):
            self.headers.read(statement, after_units=self.outline.has_entries)
        elif isinstance(statement, UnitRow):
            self._read_row(statement)
        else:
            self._read_line(statement, following)

    def _finish(self) -> tuple[Army, tuple[str, ...], bool]:
        headers, queries, engine = self.headers, self.queries, self.units.engine
        known = [written for written in self.entries if written.is_entry]
        readings = Figures(self.units, headers.roster(self._first_faction(known)), queries).decide(
            known, headers.claimed_total
        )
        self.strays.settle(readings, self.outline.preamble_end, self._in_doubt)
        queries.settle()
        for reading in readings:
            if not reading.copies:
                queries.remark(reading.written.line.number, f"a count of 0 adds no {reading.card.unit_name}")
        total = weight(readings)
        first_section = [each for each in readings if each.written.line.number < self.outline.first_section_end]
        headers.finish(total, sum((each.listed_cost for each in readings), ZERO), weight(first_section))
        entries = tuple(finishing.tagged_entries(readings, queries.file))
        finishing.check_bulk(readings, queries.file)
        ordered = finishing.in_order(entries, headers.order, queries)
        roster = replace(
            headers.roster(self._first_faction(each.written for each in readings if each.copies)), unread=queries.unread
        )
        army = engine.resolve(engine.adopt(roster, replace(roster, entries=ordered)))
        differences = finishing.differences(readings, [entry.tag for entry in entries], headers.total, army)
        return army, tuple(differences), headers.claimed_total == total

    def _first_faction(self, entries: Iterable[Written]) -> str:
        factions = (each.unit.faction_id for each in entries if each.unit)
        return next((faction for faction in factions if faction in self.units.factions), "")

    def _read_row(self, row: UnitRow) -> None:
        for fault in row.faults:
            self.queries.ask(fault)
        for remark in row.remarks:
            self.queries.remark(row.line.number, remark)
        found = None if row.phrase.gone else self.units.find(row.phrase.core)
        self.outline.group = row.group
        self._add(row.line, EntryLine(row.phrase, found.items if found else []))
        written = self.entries[-1]
        if written.is_entry:
            written.house_rules, written.notes = row.house_rules, [row.notes] if row.notes else []
            self.details.read_stats(written, row.line, row.stats)
        for line in row.options:
            if written.is_entry and self.details.read(written, line):
                continue
            if written.unit:
                self.options.read(written, line, line.text)
            else:
                self.queries.left_out(line.number, unmask(line.text))

    def _read_line(self, line: Line, following: Line | None) -> None:
        written = self.entries[-1] if self.entries else None
        header = header_of(line)
        about_army = header and not line.indented and not (written and match_key(line.labelled[0]) == "note")
        if written and not about_army and self._read_detail(written, line):
            return
        if header and header.kind == "army" and (first := first_entry(header.value, self.units)) and first.phrase.times:
            self._read_entries(line._replace(text=header.value), following)
        elif header and header.kind == "group":
            self.outline.read_group(header)
        elif header and not (line.labelled[0] == "" and self.units.find(line.text)):
            self.headers.read(header, after_units=self.outline.has_entries)
        elif self.outline.read_frame(line, following):
            pass
        elif written and self._is_part(written, line):
            self.options.read(written, line, line.text)
        elif not self._read_entries(line, following):
            self._read_other(line, written)
        self.outline.passed(line)

    def _read_detail(self, written: Written, line: Line) -> bool:
        """Takes a detail of the entry above. Where the player left that out, the detail is reported with it."""
        if not self.details.read(written, line):
            return False
        if not written.is_entry:
            self.queries.left_out(line.number, unmask(line.text))
        return True

    def _is_part(self, written: Written, line: Line) -> bool:
        if written.unit is None or not line.is_below(written.line):
            return False
        if not self.outline.has_heading_below(written.line) and self.options.counts_models(written, line):
            return True
        return self.options.knows(written.unit, line.text) and not self.units.find_as(line.text, written.unit)

    def _read_entries(self, line: Line, following: Line | None) -> bool:
        if several := several_entries(line.text, self.units):
            for part in several:
                self._add(line._replace(text=part), known_entry(part, self.units) or unknown_entry(part))
        elif not self.units.find(line.text) and (gone := unknown_entry(line.text)).phrase.gone:
            self._add(line, gone)
        elif entry := known_entry(line.text, self.units) or self._named_first(line):
            stands_alone = not entry.options and not (following and following.is_below(line))
            self._add(line, self._with_name(line, entry), stands_alone)
        else:
            return False
        return True

    def _read_other(self, line: Line, written: Written | None) -> None:
        """Takes options on a line of their own, lines that only divide or sum up the list, and unknown units."""
        unit = written.unit if written else None
        entry = unknown_entry(line.text)
        if written and unit and self.options.knows(unit, line.text):
            self.options.read(written, line, line.text)
        elif self.outline.read_divider(line):
            pass
        elif (
            written
            and unit
            and self._may_be_options(written, unit, line)
            and not self.units.resembles(entry.phrase.core)
        ):
            self.options.read(written, line, line.text)
        elif halves := after_heading(line, self.units):
            self.outline.read_label(line._replace(text=halves[0]))
            self._read_entries(line._replace(text=halves[1]), None)
        else:
            self._add(line, entry)

    def _may_be_options(self, written: Written, unit: KnownUnit, line: Line) -> bool:
        if line.is_below(written.line):
            return bool(unit.vocabulary.slots) or written.phrase.likely_price is not None
        if unknown_entry(line.text).phrase.likely_price is not None:
            return self.options.resembles(unit, line.text)
        later = pieces(line.text)[1:]
        return self.options.resembles(unit, line.text) or any(self.options.knows(unit, each) for each in later)

    def _named_first(self, line: Line) -> EntryLine[KnownUnit] | None:
        """The entry in `Red - Scout [20 pts]`, `Red (Scout) [20 pts]` or `Troops: Scout [20 pts]`."""
        parts = _NAME_BEFORE.fullmatch(line.text)
        entry = known_entry("".join(filter(None, parts.groups()[1:])), self.units) if parts else None
        if not parts or not entry or entry.phrase.price is None or self.units.resembles(parts[1]):
            return None
        if parts[3] or entry.phrase.name:
            self.queries.assume_heading(line.number, value_of(parts[1]))
            return entry
        self.queries.remark(line.number, f"'{brief(value_of(parts[1]))}' was taken as a name")
        return entry._replace(phrase=entry.phrase._replace(name=value_of(parts[1])))

    def _with_name(self, line: Line, entry: EntryLine[KnownUnit]) -> EntryLine[KnownUnit]:
        """The entry with the name in `Scout (Red)` or `Scout - Red`, if the unit has no options for that to be."""
        match = _NAME_AFTER.fullmatch(entry.options[0]) if entry.options and entry.phrase.name is None else None
        if not match or not (match[1] or re.search(rf"[-–—] {re.escape(match[0])}", line.text)):
            return entry
        name = match[1] or match[2]
        is_gear = any(unit.vocabulary.slots or self.options.knows(unit, name) for unit in entry.units)
        if is_gear or is_prose(name) or self.units.resembles(name) or self.headers.faction_named(name):
            return entry
        self.queries.remark(line.number, f"'{brief(unmask(name))}' was taken as a name")
        return EntryLine(entry.phrase._replace(name=unmask(name)), entry.units, entry.options[1:])

    def _add(self, line: Line, entry: EntryLine[KnownUnit], stands_alone: bool = False) -> None:
        if len(self.entries) >= MOST_ENTRIES or entry.phrase.copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file, line.number)
        units = self._narrowed(entry, stands_alone)
        phrase = entry.phrase if self.units.engine.add_gone else entry.phrase._replace(gone=None)
        written = Written(line, phrase, units[0] if len(units) == 1 else None, self.outline.group)
        if not written.is_entry:
            last = self.entries[-1] if self.entries else None
            below = last if last and not last.is_entry and line.is_below(last.line) else None
            self._ask(written, units, below)
            if written.unit is None and (below or line.labelled[0]) and not self._is_asked(written):
                return  # the lines that follow still belong to the entry above
        self.entries.append(written)
        if written.unit and not units:
            self.options.read_around_name(written, line, entry.phrase.core)
        if written.is_entry:
            self.outline.has_entries = True
        if written.unit:
            for options in entry.options:
                self.options.read(written, line, options)

    def _is_asked(self, written: Written) -> bool:
        return bool(self._in_doubt) and self._in_doubt[-1] is written

    def _ask(self, written: Written, namesakes: list[KnownUnit], below: Written | None) -> None:
        line, words = written.line, value_of(written.phrase.core)

        def doubt() -> Doubt:
            if namesakes:
                cause = f"more than one unit is called '{brief(words)}'"
            else:
                cause = f"{self.game.name} has no unit called '{brief(words)}'"
            likely = {unit.id: self.units.shortest_label(unit) for unit in namesakes or self.units.likely(words)}
            return Doubt(
                line.number, unmask(line.text), cause, likely, self.units.labels, price=written.phrase.likely_price
            )

        if namesakes or self.units.resembles(words) or not self.strays.put_off_line(written, doubt, below):
            written.unit = self.units.by_id.get(self.queries.ask(doubt()))
            if written.unit is None:
                self._in_doubt.append(written)

    def _narrowed(self, entry: EntryLine[KnownUnit], stands_alone: bool) -> list[KnownUnit]:
        """Of units that share a name, those of the faction at hand, or else those that the price fits."""
        units, phrase = entry.units, entry.phrase
        if len(units) < 2:
            return units
        under_heading = "" if phrase.tags else self.outline.faction  # Sortie names an ally's faction on its line
        for faction in (under_heading, self.headers.army.faction or self._evident_faction):
            if own := [unit for unit in units if faction and unit.faction_id == faction]:
                return own
        if stands_alone and (price := phrase.likely_price):
            costs = (price, price / max(phrase.copies, 1))
            return [unit for unit in units if unit.cost in costs] or units
        return units

    @cached_property
    def _evident_faction(self) -> str:
        """The faction of a list that names none, where every unit that is beyond doubt belongs to it."""
        factions = set()
        for line in map(as_line, self.statements[:_LINES_SAMPLED]):
            if not line.heading and (entry := known_entry(line.text, self.units)) and len(entry.units) == 1:
                factions.add(entry.units[0].faction_id)
        factions &= self.units.factions.keys()
        return factions.pop() if len(factions) == 1 else ""
