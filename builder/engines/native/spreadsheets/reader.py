"""Finds the table of units in a spreadsheet and reads it. Each guess is reported; what cannot be guessed is refused."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mode
from typing import NoReturn, cast

from builder.engines.native.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.cells import (
    day_counts,
    decimal_mark,
    read_abilities,
    read_cost,
    spoilt,
)
from builder.engines.native.spreadsheets.units import Role, UnitRow, UnitTable, Vocabulary
from builder.model.errors import SortieError
from builder.model.values import LONGEST_NAME, match_key
from builder.model.wording import plural
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row, Sheet

MOST_UNITS = 20_000
MOST_STATS = 60
NO_FACTION = "Unaligned"

_HEADER_WITHIN = 50
_INVISIBLE = re.compile("[\0-\x1f\x7f-\x9f\u200b\ufeff]")


@dataclass(frozen=True)
class Layout:
    """Where the table stands and what each column holds. The player may change the roles."""

    file: str
    sheet: Sheet
    header: Row
    rows: tuple[Row, ...]
    roles: tuple[Role, ...]

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(map(_clean, self.header.cells))

    @property
    def complete(self) -> bool:
        return "name" in self.roles and "cost" in self.roles

    def with_role(self, column: int, role: Role) -> "Layout":
        """A column that had the role before becomes a stat."""
        roles: list[Role] = ["stat" if each == role != "ignored" else each for each in self.roles]
        roles[column] = role
        return replace(self, roles=tuple(roles))

    def with_roles_of(self, other: "Layout") -> "Layout":
        return replace(self, roles=other.roles)


def find_layouts(sheets: Sequence[Sheet], file: str, words: Vocabulary) -> list[Layout]:
    """One for each sheet of a workbook, the likeliest first; just one for a text file."""
    layouts = [_layout(sheet, file, words) for sheet in sheets if sheet.rows]
    if not layouts:
        raise next((sheet.error for sheet in sheets if sheet.error), SortieError("is empty", file))
    if layouts[0].sheet.separator:
        return [max(layouts, key=lambda layout: (layout.complete, len(layout.roles)))]
    return sorted(layouts, key=lambda layout: not layout.complete)


def _layout(sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    candidates = [
        Layout(file, sheet, row, sheet.rows[index + 1 :], _roles(row.cells, words))
        for index, row in enumerate(sheet.rows[:_HEADER_WITHIN])
    ]
    complete = [layout for layout in candidates if layout.complete]
    return max(complete or candidates, key=lambda layout: sum(map(bool, layout.header.cells)))


def _roles(headings: Sequence[str], words: Vocabulary) -> tuple[Role, ...]:
    keys = [match_key(heading) for heading in headings]
    roles: list[Role] = ["stat" if heading else "ignored" for heading in headings]
    for role, names in words.headings.items():
        if found := [keys.index(key) for key in map(match_key, names) if key in keys]:
            roles[found[0]] = cast(Role, role)
    return tuple(roles)


def read_units(layout: Layout, words: Vocabulary) -> UnitTable:
    return _Reader(layout, words).table()


class _Reader:
    def __init__(self, layout: Layout, words: Vocabulary) -> None:
        self.layout, self.words, self.headings = layout, words, layout.headings
        self.stats = [column for column, role in enumerate(layout.roles) if role == "stat"]
        self.columns: dict[Role, int] = {
            role: column for column, role in enumerate(layout.roles) if role not in ("stat", "ignored")
        }
        self.usual_length = mode(len(row.cells) for row in (layout.header, *layout.rows))
        self.remarks: dict[str, list[int]] = {}

    def table(self) -> UnitTable:
        if self.layout.sheet.error:
            raise self.layout.sheet.error
        self._check_header()
        rows = list(self._unit_rows())
        if not 0 < len(rows) <= MOST_UNITS:
            self._refuse(self.layout.header, f"has {len(rows):,} units below its header; it needs 1 to {MOST_UNITS:,}")
        self._check_cells(rows)
        rows = self._without_idle_decimals(rows)
        # A workbook's numbers reach us with a point, and so do those of a program that separates with commas.
        mark = decimal_mark((self._text(row, "cost") for row in rows), self.layout.sheet.separator in ("", ","))
        units = [self._unit(row, faction, mark) for row, faction in zip(rows, self._factions(rows), strict=True)]
        self._check_names(rows, units)
        notices = (*self.layout.sheet.notices, *(_remark(text, lines) for text, lines in self.remarks.items()))
        return UnitTable(tuple(self.headings[column] for column in self.stats), tuple(units), notices)

    def _check_header(self) -> None:
        header = self.layout.header
        if not self.layout.complete:
            missing = " and ".join(role.capitalize() for role in ("name", "cost") if role not in self.columns)
            found = ", ".join(filter(None, self.headings))[:120]
            self._refuse(header, f"no column is headed {missing}; a table needs Name and Cost, and has: {found}")
        if len(self.stats) > MOST_STATS:
            self._refuse(header, f"has more than the limit of {MOST_STATS} stats")
        used = [self.headings[column] for column in (*self.columns.values(), *self.stats)]
        for column in self.stats:
            if not self.headings[column]:
                self._refuse(header, f"column {column + 1} needs a heading to be a stat")
            if used.count(self.headings[column]) > 1:
                self._refuse(header, f"two columns are headed '{self.headings[column]}'; rename one")
            if match_key(self.headings[column]) in map(match_key, self.words.headings["cost"]):
                cost = self.headings[self.columns["cost"]]
                self._note(header, f"'{cost}' is the price, so '{self.headings[column]}' is a stat")

    def _unit_rows(self) -> Iterator[Row]:
        header, width = self.layout.header, len(self.headings)
        totals = set(map(match_key, self.words.totals))
        for row in self.layout.rows:
            filled = [cell for cell in row.cells if cell]
            if row.cells[:width] == header.cells:
                continue  # repeated above each part of a long table
            if len(filled) == 1:
                self._note(row, "left out, since only one cell is filled")
            elif match_key(self._text(row, "name") or filled[0]) in totals and not self._text(row, "abilities"):
                self._note(row, "left out as a total")
            else:
                self._check_shape(row)
                yield row._replace(cells=row.cells + ("",) * (width - len(row.cells)))

    def _check_shape(self, row: Row) -> None:
        width, separator = len(self.headings), self.layout.sheet.separator
        if separator and (any(row.cells[width:]) or len(row.cells) > max(width, self.usual_length)):
            cause = f"has {len(row.cells)} cells, but the header has {width}"
            self._refuse(row, f"{cause}; put quotes around text that holds {separator!r}")
        if separator and any(self.headings[len(row.cells) :]):
            self._note(row, "fewer cells than the header, so the last columns are empty")
        if any(cell and not "".join(self.headings[column : column + 1]) for column, cell in enumerate(row.cells)):
            self._note(row, "cells under no heading are left out")
        if not self._text(row, "name"):
            self._refuse(row, f"this row has no name in the column '{self.headings[self.columns['name']]}'")

    def _check_cells(self, rows: list[Row]) -> None:
        figures = [self.columns["cost"], *self.stats]
        dates = {column: day_counts(row.cells[column] for row in rows) for column in self.stats}
        for row in rows:
            faults = dict(row.faults)
            for column in sorted({*self.columns.values(), *figures}):
                text = row.cells[column]
                fault = faults.get(column) or (spoilt(text) if column in figures or text.startswith("#") else "")
                if fault or text in dates.get(column, ()):
                    self._refuse_cell(row, column, fault or TURNED_INTO_A_DATE)

    def _without_idle_decimals(self, rows: list[Row]) -> list[Row]:
        """Data tools write a whole column of whole numbers as 4.0, 2.0."""
        for column in self.stats:
            texts = [row.cells[column] for row in rows if row.cells[column]]
            if texts and all(re.fullmatch(r"[+-]?\d+\.0", text) for text in texts):
                self._note(self.layout.header, f"'.0' is dropped from every value of {self.headings[column]}")
                rows = [row.with_cell(column, row.cells[column].removesuffix(".0")) for row in rows]
        return rows

    def _factions(self, rows: list[Row]) -> list[str]:
        """A faction that is written only on its first row holds for the rows below."""
        written = [self._text(row, "faction") for row in rows]
        named = list(filter(None, written))
        runs_on = bool(written[0]) and len(set(named)) == len(named)
        factions: list[str] = []
        for row, faction in zip(rows, written, strict=True):
            if named and not faction:
                faction = factions[-1] if runs_on else NO_FACTION
                self._note(row, "no faction, so the one above applies" if runs_on else f"no faction, so {NO_FACTION}")
            factions.append(faction)
        return factions

    def _unit(self, row: Row, faction: str, mark: str) -> UnitRow:
        try:
            cost = read_cost(self._text(row, "cost"), mark)
        except SortieError as error:
            self._refuse_cell(row, self.columns["cost"], error.cause)
        if cost is None:
            self._note(row, "no cost, so the price is unknown")
        stats = {self.headings[column]: _clean(row.cells[column]) for column in self.stats if row.cells[column]}
        abilities = row.cells[self.columns["abilities"]] if "abilities" in self.columns else ""
        rules = read_abilities("\n".join(map(_clean, abilities.splitlines())))
        if len(rules) > MOST_LISTED:
            self._refuse(row, f"this unit has more than the limit of {MOST_LISTED} abilities")
        name = self._text(row, "name")
        if max(map(len, (name, faction, *(rule.name for rule in rules)))) > LONGEST_NAME:
            self._refuse(
                row, f"the name of a unit, faction or ability is over the limit of {LONGEST_NAME:,} characters"
            )
        return UnitRow(name, cost, faction, stats, rules, row.line)

    def _check_names(self, rows: list[Row], units: list[UnitRow]) -> None:
        lines: dict[tuple[str, str], int] = {}
        for row, unit in zip(rows, units, strict=True):
            first = lines.setdefault((unit.faction.casefold(), unit.name.casefold()), row.line)
            if first != row.line:
                self._refuse(row, f"'{unit.name}' is also on line {first}; units of one faction need different names")

    def _text(self, row: Row, role: Role) -> str:
        column = self.columns.get(role, len(row.cells))
        return _clean(row.cells[column]) if column < len(row.cells) else ""

    def _note(self, row: Row, remark: str) -> None:
        self.remarks.setdefault(remark, []).append(row.line)

    def _refuse_cell(self, row: Row, column: int, fault: str) -> NoReturn:
        self._refuse(row, f"{self.headings[column]} of {self._text(row, 'name')}: '{row.cells[column][:40]}' {fault}")

    def _refuse(self, row: Row, cause: str) -> NoReturn:
        raise SortieError(cause, self.layout.file, row.line)


def _clean(text: str) -> str:
    """One line, without the invisible signs that pasting brings along."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", " ".join(text.split()))).strip()


def _remark(text: str, lines: list[int]) -> str:
    shown = ", ".join(map(str, lines[:5]))
    if len(lines) > 5:
        forms = "Lines {shown} and {n} other: {text}.", "Lines {shown} and {n} others: {text}."
        return plural(len(lines) - 5, *forms, shown=shown, text=text)
    return plural(len(lines), "Line {shown}: {text}.", "Lines {shown}: {text}.", shown=shown, text=text)
