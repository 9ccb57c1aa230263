"""Reads one sheet of units. Each guess is reported, and so is everything that cannot be guessed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mode

from builder.engines.native.reading.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.answers import UNCHECKED, without_notes
from builder.engines.native.spreadsheets.cells.price_basis import Basis
from builder.engines.native.spreadsheets.cells.values import clean, day_counts, decimal_mark, read_abilities, spoilt
from builder.engines.native.spreadsheets.findings import Doubt, Findings, shortened
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    NAMES,
    NO_FACTION,
    Layout,
    carried_down,
    factions_run_on,
    heading_at,
    lone_text,
)
from builder.engines.native.spreadsheets.layout.subheadings import title_parts
from builder.engines.native.spreadsheets.reading.army_rules import Remark
from builder.engines.native.spreadsheets.reading.asides import limit_among, name_and_limit, option_rows, remark_columns
from builder.engines.native.spreadsheets.reading.hints import Hints
from builder.engines.native.spreadsheets.reading.unit_costs import CostReader
from builder.engines.native.spreadsheets.reading.unit_rules import RuleReader
from builder.engines.native.spreadsheets.reading.unsaid_prices import with_unsaid_costs_noted, with_unsaid_prices_noted
from builder.engines.native.spreadsheets.units import Descriptions, UnitRow
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import LONGEST_NAME
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row

MOST_UNITS = 20_000
MOST_STATS = 60


class SheetReader:
    def __init__(
        self, layout: Layout, words: Vocabulary, descriptions: Descriptions, basis: Basis, findings: Findings
    ) -> None:
        self.layout, self.words, self.headings = layout, words, layout.headings
        self.stats = layout.columns("stat")
        self.labels = [self.headings[column] for column in self.stats]
        self.usual_length = mode(len(row.cells) for row in (layout.header, *layout.rows))
        self.descriptions, self.findings = descriptions, findings
        self.finds_asides = layout.finds_asides and not layout.exported
        self._remarks = remark_columns(layout, words)
        self.rules = RuleReader(layout, words, descriptions, self._remarks, basis.get("options"), findings)
        self.costs = CostReader(layout, self.rules, self._remarks, findings)
        self._basis = basis
        self._option_rows: dict[int, list[Row]] = {}
        self._others: list[tuple[Row, str]] = []
        self._notes: dict[int, list[str]] = {}

    def units(self, faction: str, category: str) -> list[UnitRow]:
        """The faction and the category are for rows that give none."""
        layout = self.layout
        self._check_header()
        rows = list(map(self._without_notes, self._unit_rows()))
        rows = self._without_idle_decimals(self._without_spoilt_cells(rows))
        rows = self._without_option_rows(rows) if self.finds_asides else rows
        costs = (layout.text(row, *COSTS) for row in rows)
        # A workbook's numbers reach us with a point, and so do those of a program that separates with commas.
        mark = decimal_mark(costs, layout.sheet.separator in ("", ","))
        headed = zip(rows, self._factions(rows), self._categories(rows), strict=True)
        units = [self._unit(row, own or faction, kind or category, mark) for row, own, kind in headed]
        if not self.finds_asides:
            return units
        units = with_unsaid_costs_noted(units, layout, self._basis, self.findings)
        units = with_unsaid_prices_noted(units, self.rules.unsaid, layout, self.findings)
        return Hints(layout, self._remarks, self.words, self.findings).noted(units, rows, self.rules.remarks_read)

    def remarks(self, units: Sequence[UnitRow]) -> list[Remark]:
        """The rows that may hold army rules. Each speaks for the units down to the next subheading, or else for all."""
        layout, remarks = self.layout, []
        for row in layout.above:
            text = shortened(" ".join(row.cells))
            self._others.append((row, "" if row.line in layout.titles else f"'{text}' above the header is left out"))
        everyone = tuple(dict.fromkeys(unit.faction for unit in units))
        for row, why in sorted(self._others, key=lambda other: other[0].line):
            if not layout.finds_asides:
                self.findings.note(row.line, why, left_out=True)
            if not layout.finds_asides or not (why or title_parts(lone_text(row))[1]):
                continue
            factions = () if row.line < layout.own_from else everyone
            if len(factions) > 1 and (not why or row.line > layout.header.line):
                end = min((line for line in layout.titles if line > row.line), default=units[-1].line + 1)
                below = [unit.faction for unit in units if row.line < unit.line < end]
                factions = tuple(dict.fromkeys(below[:1] if why else below)) or everyone
            remarks.append(Remark(layout, row, factions, why))
        return remarks

    def _without_option_rows(self, rows: list[Row]) -> list[Row]:
        self._option_rows = option_rows(self.layout, rows, self._remarks)
        lines = {row.line: (row, unit) for unit, below in self._option_rows.items() for row in below}
        for line, (row, unit) in lines.items():
            self.findings.note(line, "no stats, so it is an option of the unit above; write - as a stat for a unit")
            notes = [f"{self.layout.name_of(row)}, {note}" for note in self._notes.get(line, ())]
            if notes := notes or without_notes(lone_text(row))[1]:
                self._notes[line] = notes
                self._notes.setdefault(unit, []).extend(notes)
        self._others = [other for other in self._others if other[0].line not in lines]
        return [row for row in rows if row.line not in lines]

    def _without_notes(self, row: Row) -> Row:
        for column, text in enumerate(row.cells[: len(self.headings)]):
            if UNCHECKED in text and self.layout.roles[column] not in (*NAMES, "ignored"):
                rest, notes = without_notes(text)
                self._notes.setdefault(row.line, []).extend(notes)
                row = row.with_cell(column, rest)
        return row

    def _check_header(self) -> None:
        layout, line = self.layout, self.layout.header.line
        if not layout.complete:
            needed = {"Name": layout.columns("name"), "Cost": layout.columns(*COSTS)}
            missing = " and ".join(heading for heading, columns in needed.items() if not columns)
            found = ", ".join(filter(None, self.headings))[:120]
            advice = f"Sortie needs a row for each unit under those, and this has: {found}"
            raise SortieError(f"no column is headed {missing}; {advice}", layout.file, line)
        if len(self.stats) > MOST_STATS:
            raise SortieError(f"has more than the limit of {MOST_STATS} stats", layout.file, line)
        if layout.columns("more-name"):
            parts = " and ".join(f"'{self.headings[column]}'" for column in layout.columns("name", "more-name"))
            self.findings.note(line, f"each name is joined from {parts}")
        seen = {self.headings[column] for column in layout.columns("name", "faction", "abilities", *COSTS)}
        for column in self.stats:
            heading = self.headings[column]
            if not heading:
                self.findings.fault(line, f"column {column + 1} needs a heading to be a stat")
            elif heading in seen:
                self.findings.fault(line, f"two columns are headed '{heading}'; rename one")
            seen.add(heading)
            if is_among(heading, self.words.headings["cost"]):
                cost = self.headings[layout.columns(*COSTS)[0]]
                self.findings.note(line, f"'{cost}' is the price, so '{heading}' is a stat")

    def _unit_rows(self) -> list[Row]:
        rows, others = self.layout.sort_rows(self.words)
        for row, why in others:
            if lone_text(row):
                self._others.append((row, why))
            else:
                self.findings.note(row.line, why, left_out=True)
        if not 0 < len(rows) <= MOST_UNITS:
            cause = f"has {len(rows):,} units below its header; it needs 1 to {MOST_UNITS:,}"
            raise SortieError(cause, self.layout.file, self.layout.header.line)
        width = len(self.headings)
        return [row._replace(cells=row.cells + ("",) * (width - len(row.cells))) for row in rows if self._in_shape(row)]

    def _in_shape(self, row: Row) -> bool:
        width, separator = len(self.headings), self.layout.sheet.separator
        if separator and (any(row.cells[width:]) or len(row.cells) > max(width, self.usual_length)):
            cause = f"has {len(row.cells)} cells, but the header has {width}"
            self.findings.fault(row.line, f"{cause}; put quotes around text that holds {separator!r}")
            return False
        if separator and any(self.headings[len(row.cells) :]):
            self.findings.note(row.line, "fewer cells than the header, so the last columns are empty")
        if any(cell and not heading_at(self.headings, column) for column, cell in enumerate(row.cells)):
            self.findings.note(row.line, "cells under no heading are left out", left_out=True)
        if not self.layout.name_of(row):
            [column] = self.layout.columns("name")
            cause = f"this row has no name in the column '{self.headings[column]}'"
            advice = "; if it is a subheading, empty its other cells" * (not self.layout.text(row, *COSTS))
            self.findings.fault(row.line, cause + advice, Doubt((column,)))
            return False
        return True

    def _without_spoilt_cells(self, rows: list[Row]) -> list[Row]:
        """Each is a fault, and is emptied so that the rest of its row can be checked."""
        ranges = self.layout.columns("stat", "limit", "size")
        figures = {*ranges, *self.layout.columns("extra-model", *COSTS)}
        used = [column for column, role in enumerate(self.layout.roles) if role != "ignored"]
        dates = {column: day_counts(row.cells[column] for row in rows) for column in ranges}
        sound = []
        for row in rows:
            faults, emptied = dict(row.faults), row
            for column in used:
                text = row.cells[column]
                fault = faults.get(column) or (spoilt(text) if column in figures or text.startswith("#") else "")
                if fault or text in dates.get(column, ()):
                    self.costs.refuse_cell(row, column, fault or TURNED_INTO_A_DATE)
                    emptied = emptied.with_cell(column, "")
            sound.append(emptied)
        return sound

    def _without_idle_decimals(self, rows: list[Row]) -> list[Row]:
        """Data tools write a whole column of whole numbers as 4.0, 2.0."""
        for column in self.stats:
            texts = [row.cells[column] for row in rows if row.cells[column]]
            if texts and all(re.fullmatch(r"[+-]?\d+\.0", text) for text in texts):
                remark = f"'.0' is dropped from every value of {self.headings[column]}"
                self.findings.note(self.layout.header.line, remark)
                rows = [row.with_cell(column, row.cells[column].removesuffix(".0")) for row in rows]
        return rows

    def _factions(self, rows: list[Row]) -> list[str]:
        """A faction that is written only on its first row holds for the rows below."""
        written = [self.layout.text(row, "faction") for row in rows]
        if not any(written):
            return written
        runs_on = factions_run_on(written)
        remark = "no faction, so the one above applies" if runs_on else f"no faction, so {NO_FACTION}"
        for row, faction in zip(rows, written, strict=True):
            if not faction:
                self.findings.note(row.line, remark)
        return carried_down(written) if runs_on else [faction or NO_FACTION for faction in written]

    def _categories(self, rows: list[Row]) -> list[str]:
        """A category that is written only on its first row holds for the rows below."""
        written = [self.layout.text(row, "category") for row in rows]
        named = list(filter(None, written))
        if any(written[:1]) and 1 < len(named) < len(written) and all(a != b for a, b in pairwise(named)):
            for row, category in zip(rows, written, strict=True):
                if not category:
                    self.findings.note(row.line, "the category is empty, so the one above applies; write - for none")
            written = carried_down(written)
        return [category if category.strip("-–—") else "" for category in written]

    def _unit(self, row: Row, faction: str, category: str, mark: str) -> UnitRow:
        layout, cost = self.layout, self.costs.cost(row, mark)
        stats = {self.headings[column]: clean(row.cells[column]) for column in self.stats if row.cells[column]}
        abilities, values = self._abilities(row, faction)
        name, notes = layout.name_of(row), tuple(self._notes.get(row.line, ()))
        if max(map(len, (name, faction, category, *(rule.name for rule in abilities)))) > LONGEST_NAME:
            cause = f"the name of a unit, faction or ability is over the limit of {LONGEST_NAME:,} characters"
            self.findings.fault(row.line, cause)
        limit = ""
        if self.finds_asides:
            name, limit = name_and_limit(name)
            limit = limit or limit_among(abilities)
        unit = UnitRow(name, cost, faction, stats, abilities, row.line, category, limit, sheet=layout.sheet.name)
        if values or notes:
            unit = replace(unit, ability_values=values, unread=notes)
        if layout.finds_asides or layout.columns("limit", "size", "extra-model", "weapons", "options"):
            unit = self.costs.with_size(unit, row, mark)
            options = [each for each in self._option_rows.get(row.line, ()) if each.line not in self._notes]
            unit = self.rules.with_gear_and_limit(unit, row, options)
        return unit

    def _abilities(self, row: Row, faction: str) -> tuple[tuple[Rule, ...], dict[str, str]]:
        """With what X stands for in each, where `Caster (2)` is the glossary's `Caster (X)`."""
        lines = (line for column in self.layout.columns("abilities") for line in row.cells[column].splitlines())
        abilities, values = list(read_abilities("\n".join(map(clean, lines)))), dict[str, str]()
        if len(abilities) > MOST_LISTED:
            self.findings.fault(row.line, f"this unit has more than the limit of {MOST_LISTED} abilities")
        for place, rule in enumerate(abilities if self.descriptions else ()):
            described, value = self.descriptions.with_value(rule.name, faction)
            if rule.text or described is None:
                continue
            if value and described.name not in values:
                abilities[place], values[described.name] = Rule(described.name), value
            elif self.descriptions.find(rule.name, faction) is None:
                abilities[place] = Rule(rule.name, self.descriptions.rule_text(rule.name, faction))
        return tuple(abilities), values
