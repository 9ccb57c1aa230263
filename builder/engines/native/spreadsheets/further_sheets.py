"""Reads a workbook's sheets of weapon profiles, of abilities and of army rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from builder.engines.native.army_rules.bounds import limit_in_words, limit_text, read_limit, read_unit_limit
from builder.engines.native.spreadsheets.cells.limits import stated, under_heading
from builder.engines.native.spreadsheets.cells.values import clean, day_counts, read_cost, spoilt
from builder.engines.native.spreadsheets.findings import Findings
from builder.engines.native.spreadsheets.layouts import FurtherSheet, heading_at
from builder.engines.native.spreadsheets.units import Description, UnitSheet, Vocabulary, is_among
from builder.model.errors import SortieError, near_matches
from builder.model.values import match_key
from builder.model.wording import plural_of
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row, Sheet

_RULE_ADVICE = "Write a category or a unit with its limit, such as Heroes: at most 25%."
_SOUNDS_LIKE_A_LIMIT = re.compile(r"(?i)\d ?%|\b(max|min|at most|at least|up to)\w*\.? \d|^\d+(-\d+|\+)?$|\b\d-\d\b")
_FILLER = re.compile(
    r"(?i)\b(an?|the|each|every|your) army\b"
    r"|\b(you|may|must|can|be|have|take|include|contain|spend|spent|on|as|are|is|in|from|make up)\b|[=]|\bof\s*$"
)
_LONGEST_SUBJECT = 6
"""In words."""


def with_further_sheets(
    units: UnitSheet, further: Sequence[FurtherSheet], words: Vocabulary, all_findings: Findings
) -> UnitSheet:
    for sheet, use in further:
        findings = all_findings.of_sheet(sheet.name)
        if sheet.error and use != "ignored":
            findings.fault(sheet.error.line or 1, sheet.error.cause)
        elif use == "rules":
            units = _ArmyRules(units, sheet, words, findings).applied()
        elif use in ("weapons", "abilities"):
            described = _descriptions(sheet, use == "weapons", words, findings)
            units = replace(units, descriptions=described | units.descriptions)
    return units


def _column(headings: Sequence[str], *names: Iterable[str]) -> int | None:
    keys = list(map(match_key, headings))
    return next((keys.index(key) for some in names for key in map(match_key, some) if key in keys), None)


def _sound(row: Row, headings: Sequence[str], findings: Findings, dates: Sequence[set[str]] = ()) -> bool:
    faults = {column: spoilt(text) for column, text in enumerate(row.cells)} | dict(row.faults)
    faults |= {column: TURNED_INTO_A_DATE for column, days in enumerate(dates) if row.cell(column) in days}
    for column, fault in faults.items():
        if fault:
            heading = heading_at(headings, column) or f"Column {column + 1}"
            findings.fault(row.line, f"{heading}: '{row.cells[column][:40]}' {fault}")
    return not any(faults.values())


def _descriptions(
    sheet: Sheet, weapons: bool, words: Vocabulary, findings: Findings
) -> dict[tuple[str, str], Description]:
    header = next((row for row in sheet.rows if sum(map(bool, row.cells)) > 1), sheet.rows[0])
    headings = list(map(clean, header.cells))
    faction = _column(headings, words.headings["faction"], words.doubtful_headings["faction"])
    cost = _column(headings, words.headings["cost"])
    name = _column(headings, words.weapon_headings, words.headings["name"][:1])
    if name is None:
        name = next((column for column, heading in enumerate(headings) if heading and column != faction), 0)
    others = [column for column, heading in enumerate(headings) if heading and column not in (name, faction, cost)]
    texts = [column for column in others if is_among(headings[column], words.text_headings)]
    stats = [column for column in others if column not in texts]
    rows = [row for row in sheet.rows if row.line > header.line and row.cells != header.cells]
    dates = [day_counts(row.cell(column) for row in rows) for column in range(len(headings))]

    found: dict[tuple[str, str], Description] = {}
    for row in (row for row in rows if _sound(row, headings, findings, dates)):
        title, owner = clean(row.cell(name)), clean(row.cell(faction))
        if not title:
            findings.fault(row.line, f"this row has no name in the column '{headings[name]}'")
            continue
        figures = {headings[column]: clean(row.cell(column)) for column in stats if row.cell(column)}
        text = " ".join(filter(None, (clean(row.cell(column)).strip("-–—") for column in texts)))
        try:
            price = Decimal(0) if cost in row.zeros else read_cost(clean(row.cell(cost)), ".")
        except SortieError as error:
            findings.fault(row.line, f"Cost of {title}: '{row.cell(cost)[:40]}' {error.cause}")
            continue
        description = Description(title, weapons, figures, text, price, owner)
        if found.setdefault((match_key(owner), match_key(title)), description) != description:
            cause = f"'{title}' is there twice; give each a name of its own, such as {title} heavy"
            findings.fault(row.line, cause)
    return found


class _ArmyRules:
    """A row names a category or a unit, in a cell or within a sentence, and the rest of the row is its limit."""

    def __init__(self, units: UnitSheet, sheet: Sheet, words: Vocabulary, findings: Findings) -> None:
        self._units, self._sheet, self._words, self._findings = units, sheet, words, findings
        self._categories = _by_key(row.category for row in units.rows if row.category)
        self._subjects = _by_key(row.name for row in units.rows) | self._categories
        self._factions = {match_key(row.faction): row.faction for row in units.rows if row.faction}
        self._headings: list[str] = []
        self._limits: dict[tuple[str, str], str] = {}
        self._army_sizes = units.army_sizes

    def applied(self) -> UnitSheet:
        for row in self._sheet.rows:
            if _sound(row, self._headings, self._findings):
                with self._findings.reading(row.line, "Army rule", " ".join(row.cells)):
                    self._read(row)
        of_categories = {key: limit for key, limit in self._limits.items() if key[1] in self._categories.values()}
        of_units = {key: limit for key, limit in self._limits.items() if key not in of_categories}
        rows = []
        for unit in self._units.rows:
            limit = of_units.get((unit.faction, unit.name)) or of_units.get(("", unit.name))
            if limit:
                findings = self._findings.of_sheet(unit.sheet)
                with findings.reading(unit.line, f"Limit of {unit.name}", f"{unit.limit}; {limit}"):
                    unit = replace(unit, limit=limit_in_words(stated([unit.limit, limit])))
            rows.append(unit)
        limits = self._units.category_limits | of_categories
        return replace(self._units, rows=tuple(rows), category_limits=limits, army_sizes=self._army_sizes)

    def _read(self, row: Row) -> None:
        cells = {column: clean(cell) for column, cell in enumerate(row.cells) if cell and not self._is_remark(column)}
        if self._read_army_sizes(" : ".join(cells.values())):
            return
        named = [column for column, cell in cells.items() if match_key(cell) in self._factions]
        is_subject = bool(named) and self._subject_in({key: cells[key] for key in cells if key != named[0]}) is None
        faction = self._factions[match_key(cells.pop(named[0]))] if named and not is_subject else ""
        cells = {column: cell for column, cell in cells.items() if not self._means_every_faction(column, cell)}
        found = self._subject_in(cells)
        if found is None:
            self._read_other(row, list(cells.values()))
            return
        subject, column, rest = found
        cells[column] = rest
        texts = [under_heading(cell, self._heading(column), self._words) for column, cell in cells.items()]
        limit = stated([self._limits.get((faction, subject), ""), *texts])
        read = read_limit if subject in self._categories.values() else read_unit_limit
        self._limits[faction, subject] = limit_text(read(limit))
        for number in filter(str.isdigit, texts):
            remark = f"'{number}' is read as at most {number}; for at least, write min {number}"
            self._findings.note(row.line, remark)

    def _heading(self, column: int) -> str:
        return heading_at(self._headings, column)

    def _is_remark(self, column: int) -> bool:
        heading = self._heading(column)
        return is_among(heading, self._words.text_headings) and "rule" not in heading.casefold()

    def _means_every_faction(self, column: int, cell: str) -> bool:
        return is_among(self._heading(column), self._words.headings["faction"]) and is_among(cell, ("all", "any", "*"))

    def _read_army_sizes(self, text: str) -> bool:
        label, _, sizes = text.partition(":")
        if not is_among(label, self._words.army_sizes):
            return False
        numbers = re.findall(r"[1-9]\d{0,2},000\b|[1-9],\d00\b|\d{1,9}(?:\.\d{1,4})?", sizes)
        self._army_sizes = tuple(Decimal(number.replace(",", "")) for number in numbers)
        if not self._army_sizes or not all(self._army_sizes):
            raise SortieError("Write the usual sizes of an army, such as 500, 1000.")
        return True

    def _subject_in(self, cells: dict[int, str]) -> tuple[str, int, str] | None:
        """The longest name that is known, with its column and what else that cell says."""
        for length in range(_LONGEST_SUBJECT, 0, -1):
            for column, cell in cells.items():
                spelt = cell.split()[:60]
                for start in range(len(spelt) - length + 1):
                    name = spelt[start : start + length]
                    starts_and_ends_with_words = name[0][0].isalnum() and match_key(name[-1]).isalnum()
                    if starts_and_ends_with_words and (subject := self._subjects.get(match_key(" ".join(name)))):
                        return subject, column, _without_filler(" ".join((*spelt[:start], *spelt[start + length :])))
        return None

    def _read_other(self, row: Row, cells: list[str]) -> None:
        """A title, a header, a remark, or a rule about something that the game does not have."""
        if any(map(_SOUNDS_LIKE_A_LIMIT.search, cells)):
            names = set(self._categories.values()) or set(self._subjects.values())
            near = [match for cell in cells[:3] for word in cell.split()[:12] for match in near_matches(word, names, 1)]
            if near:
                raise SortieError(f"Did you mean {near[0]}? {_RULE_ADVICE}")
            raise SortieError(f"No unit or category has that name. {_RULE_ADVICE}")
        if not self._limits:
            self._headings = list(map(clean, row.cells))
        elif cells:
            self._findings.note(row.line, "left out, since it is no limit on a unit or a category")


def _without_filler(text: str) -> str:
    """Twice over, since taking words away may leave an `of` at the end."""
    return " ".join(_FILLER.sub(" ", _FILLER.sub(" ", text)).split()).strip(" -–—:.")


def _by_key(names: Iterable[str]) -> dict[str, str]:
    """`Heroes` finds `Hero`, and `Hero` finds `Heroes`."""
    listed = list(dict.fromkeys(names))
    singulars = {match_key(name).removesuffix(ending): name for ending in ("es", "s") for name in listed}
    return (
        singulars | {match_key(plural_of(name)): name for name in listed} | {match_key(name): name for name in listed}
    )
