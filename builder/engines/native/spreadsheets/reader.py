"""Reads the units of a spreadsheet. Each guess is reported, and so is everything that cannot be guessed."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from statistics import mode

from builder.engines.native.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.cells.values import (
    clean,
    day_counts,
    decimal_mark,
    read_abilities,
    read_cost,
    split_cost,
    spoilt,
)
from builder.engines.native.spreadsheets.findings import Findings
from builder.engines.native.spreadsheets.further_sheets import with_further_sheets
from builder.engines.native.spreadsheets.layouts import (
    COSTS,
    NO_FACTION,
    Layout,
    carried_down,
    factions_run_on,
    heading_at,
)
from builder.engines.native.spreadsheets.namesakes import told_apart
from builder.engines.native.spreadsheets.unit_rules import RuleReader, check_gear
from builder.engines.native.spreadsheets.units import UnitRow, UnitSheet, Vocabulary, is_among
from builder.model.errors import SortieError
from builder.model.values import LONGEST_NAME, ZERO, match_key
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row

MOST_UNITS = 20_000
MOST_STATS = 60


def read_units(layout: Layout, words: Vocabulary) -> UnitSheet:
    """The units of a layout. Raises Faults, which holds everything that is wrong."""
    if layout.sheet.error:
        raise layout.sheet.error
    findings = Findings(layout.file)
    labels, units = _Reader(layout, words, findings).read()
    more = [each.sheet for each in layout.further if each.use == "units" and not each.sheet.error]
    notices = list(layout.sheet.notices)
    if more and not layout.columns("faction"):
        units = [replace(unit, faction=layout.sheet.name) for unit in units]
        notices.append("No column gives a faction, so each sheet of units is a faction with the sheet's name.")
    for sheet in more:
        try:
            other_labels, others = _Reader(layout.on_sheet(sheet), words, findings.of_sheet(sheet.name)).read()
        except SortieError as error:
            findings.of_sheet(sheet.name).fault(error.line or 1, error.cause)
            continue
        labels += [label for label in other_labels if label not in labels]
        units += [replace(unit, faction=unit.faction or sheet.name, sheet=sheet.name) for unit in others]
    if len(units) > MOST_UNITS or len(labels) > MOST_STATS:
        raise SortieError(f"has more than the limit of {MOST_UNITS:,} units or of {MOST_STATS} stats", layout.file)
    whole = UnitSheet(tuple(labels), tuple(told_apart(units, labels, findings)))
    whole = with_further_sheets(whole, layout.further, words, findings)
    check_gear(whole, findings)
    findings.raise_faults()
    return replace(whole, notices=(*notices, *findings.notices))


class _Reader:
    def __init__(self, layout: Layout, words: Vocabulary, findings: Findings) -> None:
        self.layout, self.words, self.headings = layout, words, layout.headings
        self.stats = layout.columns("stat")
        self.usual_length = mode(len(row.cells) for row in (layout.header, *layout.rows))
        self.findings = findings
        has_rules = layout.columns("limit", "size", "extra-model", "weapons", "options")
        self.rules = RuleReader(layout, words, self.findings) if has_rules else None

    def read(self) -> tuple[list[str], list[UnitRow]]:
        """The labels of the stats, and the units."""
        layout = self.layout
        self._check_header()
        rows = self._without_idle_decimals(self._without_spoilt_cells(self._unit_rows()))
        costs = (layout.text(row, *COSTS) for row in rows)
        # A workbook's numbers reach us with a point, and so do those of a program that separates with commas.
        mark = decimal_mark(costs, layout.sheet.separator in ("", ","))
        headed = zip(rows, self._factions(rows), self._categories(rows), strict=True)
        return [self.headings[column] for column in self.stats], [self._unit(*each, mark) for each in headed]

    def _check_header(self) -> None:
        layout, line = self.layout, self.layout.header.line
        if not layout.complete:
            needed = {"Name": layout.columns("name"), "Cost": layout.columns(*COSTS)}
            missing = " and ".join(heading for heading, columns in needed.items() if not columns)
            found = ", ".join(filter(None, self.headings))[:120]
            cause = f"no column is headed {missing}; a sheet of units needs Name and Cost, and this has: {found}"
            raise SortieError(cause, layout.file, line)
        if len(self.stats) > MOST_STATS:
            raise SortieError(f"has more than the limit of {MOST_STATS} stats", layout.file, line)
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
            self.findings.note(row.line, why)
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
            self.findings.note(row.line, "cells under no heading are left out")
        if not self.layout.name_of(row):
            heading = self.headings[self.layout.columns("name")[0]]
            self.findings.fault(row.line, f"this row has no name in the column '{heading}'")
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
                    self._refuse_cell(row, column, fault or TURNED_INTO_A_DATE)
                    emptied = emptied.with_cell(column, "")
            sound.append(emptied)
        return sound

    def _without_idle_decimals(self, rows: list[Row]) -> list[Row]:
        """Data tools write a whole column of whole numbers as 4.0, 2.0."""
        for column in self.stats:
            texts = [row.cells[column] for row in rows if row.cells[column]]
            if texts and all(re.fullmatch(r"[+-]?\d+\.0", text) for text in texts):
                self.findings.note(
                    self.layout.header.line, f"'.0' is dropped from every value of {self.headings[column]}"
                )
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
        """A category that is written only on its first row holds for the rows below. Each is spelt as it first was."""
        written = [self.layout.text(row, "category") for row in rows]
        named = list(filter(None, written))
        if any(written[:1]) and 1 < len(named) < len(written) and all(a != b for a, b in pairwise(named)):
            for row, category in zip(rows, written, strict=True):
                if not category:
                    self.findings.note(row.line, "the category is empty, so the one above applies; write - for none")
            written = carried_down(written)
        spellings = {match_key(category): category for category in reversed(named) if category.strip("-–—")}
        return [spellings.get(match_key(category), "") for category in written]

    def _unit(self, row: Row, faction: str, category: str, mark: str) -> UnitRow:
        layout, [cost_column] = self.layout, self.layout.columns(*COSTS)
        whole, per_model, extra_text = split_cost(clean(row.cells[cost_column]))
        cost = self._cost(row, cost_column, whole, mark)
        if cost is None:
            self.findings.note(row.line, "no cost, so the price is unknown")
        stats = {self.headings[column]: clean(row.cells[column]) for column in self.stats if row.cells[column]}
        lines = (line for column in layout.columns("abilities") for line in row.cells[column].splitlines())
        abilities = read_abilities("\n".join(map(clean, lines)))
        if len(abilities) > MOST_LISTED:
            self.findings.fault(row.line, f"this unit has more than the limit of {MOST_LISTED} abilities")
        name = layout.name_of(row)
        if max(map(len, (name, faction, category, *(rule.name for rule in abilities)))) > LONGEST_NAME:
            cause = f"the name of a unit, faction or ability is over the limit of {LONGEST_NAME:,} characters"
            self.findings.fault(row.line, cause)
        unit = UnitRow(name, cost, faction, stats, abilities, row.line, category)
        if self.rules is None:
            if extra_text:
                self.findings.note(row.line, "no column gives a size, so the cost of an extra model is not used")
            return unit
        extra = self._cost(row, cost_column, extra_text, mark) if extra_text else None
        for column in layout.columns("extra-model"):
            if row.cells[column]:
                extra = self._cost(row, column, split_cost(clean(row.cells[column]))[0], mark)
        return self.rules.with_rules(unit, row, extra, per_model or layout.roles[cost_column] == "cost-per-model")

    def _cost(self, row: Row, column: int, text: str, mark: str) -> Decimal | None:
        try:
            return ZERO if column in row.zeros else read_cost(text, mark)
        except SortieError as error:
            self._refuse_cell(row, column, error.cause)
            return None

    def _refuse_cell(self, row: Row, column: int, fault: str) -> None:
        subject = f"{self.headings[column]} of {self.layout.name_of(row)}"
        self.findings.fault(row.line, f"{subject}: '{row.cells[column][:40]}' {fault}")
