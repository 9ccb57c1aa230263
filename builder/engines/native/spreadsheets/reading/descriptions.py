"""Reads a workbook's sheets of weapon profiles, and of abilities and options."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from builder.engines.native.spreadsheets.cells.signs import part_on_the_list
from builder.engines.native.spreadsheets.cells.values import clean, day_counts, read_cost, split, split_cost, spoilt
from builder.engines.native.spreadsheets.findings import Doubt, Findings, shortened
from builder.engines.native.spreadsheets.layout.layouts import Layout, heading_at, lone_text
from builder.engines.native.spreadsheets.layout.tables import Table
from builder.engines.native.spreadsheets.reading.asides import limit_among
from builder.engines.native.spreadsheets.reading.hints import hint
from builder.engines.native.spreadsheets.reading.offers import Offer
from builder.engines.native.spreadsheets.units import Description, Descriptions, UnitRow, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.model.wording import first_few
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row

_A_TITLE = re.compile(r"[A-Z &-]{5,}|.*(?i:weapons|:)")


def read_descriptions(
    tables: Sequence[Table], currency: str, words: Vocabulary, all_findings: Findings
) -> tuple[Descriptions, list[Offer]]:
    """With the rows that also say who may take what they describe."""
    found, offers = Descriptions(), list[Offer]()
    for table in (table for use in ("weapons", "abilities") for table in tables if table.use == use):
        findings = all_findings.of_sheet(table.name)
        for place, rows in enumerate(_stacked(table.read.rows, words)):
            is_a_glossary = place > 0 and len(rows[0].cells) == 2
            header, below = _header_and_rows(rows, weapons := table.use == "weapons" and not is_a_glossary)
            reader = _TableReader(table.read, header, below, currency, words, findings)
            for key, each in reader.descriptions(weapons).items():
                found[key] = _joined(found[key], each) if key in found else each
            offers += reader.offers
    return Descriptions({key: _with_rules_spelt_out(each, found) for key, each in found.items()}), offers


def with_described_notes(units: list[UnitRow], descriptions: Descriptions) -> list[UnitRow]:
    """Each unit with the notes of all that it has or may take."""

    def noted(unit: UnitRow) -> UnitRow:
        options = (option.name for group in unit.choices for option in group.options)
        names = (*(each.name for each in unit.abilities), *(each.name for each in unit.weapons), *options)
        described = (descriptions.with_value(name, unit.faction)[0] for name in names)
        notes = dict.fromkeys(note for each in described if each for note in each.unread)
        return replace(unit, unread=(*unit.unread, *notes))

    return list(map(noted, units)) if any(each.unread for each in descriptions.values()) else units


def mismatches(units: Sequence[UnitRow], descriptions: Descriptions) -> Iterator[str]:
    """Notices of the weapons that lack a profile, and of the priced things that nobody can take."""
    if not descriptions:
        return
    carried = dict.fromkeys((each.name, unit.faction) for unit in units for each in unit.weapons if not each.text)
    bare = list(dict.fromkeys(name for name, faction in carried if not descriptions.find(name, faction)))
    if bare and any(each.weapon for each in descriptions.values()):
        yield f"No sheet has a profile for {first_few(bare, 12)}."
    offered = {name_key(each.name) for unit in units for group in unit.choices for each in group.options}
    offered |= {name_key(each.name) for unit in units for some in (unit.weapons, unit.abilities) for each in some}
    if idle := [each.name for each in descriptions.values() if each.cost and name_key(each.name) not in offered]:
        yield f"No unit can take {first_few(idle, 12)}, since none has it among its options."


def is_sound(row: Row, headings: Sequence[str], findings: Findings, dates: Sequence[set[str]] = ()) -> bool:
    faults = {column: spoilt(text) for column, text in enumerate(row.cells)} | dict(row.faults)
    faults |= {column: TURNED_INTO_A_DATE for column, days in enumerate(dates) if row.cell(column) in days}
    for column, fault in faults.items():
        if fault:
            heading = heading_at(headings, column) or f"Column {column + 1}"
            findings.fault(row.line, f"{heading}: '{row.cells[column][:40]}' {fault}", Doubt((column,)))
    return not any(faults.values())


def _joined(first: Description, later: Description) -> Description:
    """A weapon may have its profile on one sheet and its price on another."""
    priced = later if first.cost is None else first
    unread = (*first.unread, *later.unread)
    return first._replace(text=first.text or later.text, cost=priced.cost, per_model=priced.per_model, unread=unread)


def _with_rules_spelt_out(weapon: Description, found: Descriptions) -> Description:
    """A weapon whose text only names rules, as in `Reload, Slow`, gets their words."""
    names = split(weapon.text, "[,;]") if weapon.weapon else []
    texts = [found.rule_text(name, weapon.faction) for name in names]
    if not any(texts):
        return weapon
    spelt = (f"{name}: {text.rstrip('.')}." if text else f"{name}." for name, text in zip(names, texts, strict=True))
    return weapon._replace(text=" ".join(spelt))


def _column(headings: Sequence[str], *names: Iterable[str]) -> int | None:
    keys = list(map(match_key, headings))
    return next((keys.index(key) for some in names for key in map(match_key, some) if key in keys), None)


def _is_prose(text: str) -> bool:
    return len(text.split()) > 3 or bool(re.search(r" \w{4,}\.$", text))


def _header_and_rows(rows: Sequence[Row], weapons: bool) -> tuple[Row, Sequence[Row]]:
    """A glossary may have no header, and each rule in one cell, as in `Scout: Moves first.`"""
    if not weapons and all(map(lone_text, rows)):
        rows = [row._replace(cells=tuple(map(str.strip, lone_text(row).split(":", 1)))) for row in rows]
    header = next((row for row in rows if not lone_text(row)), rows[0])
    if (
        not weapons
        and sum(map(bool, header.cells)) == 2
        and (header.cells[-1].endswith(".") or header.cells[-1].count(" ") > 4)
    ):
        header = Row(header.line - 1, (*[""] * (len(header.cells) - 2), "Name", "Text"))
    return header, [row for row in rows if row.line > header.line and row.cells != header.cells]


def _stacked(rows: Sequence[Row], words: Vocabulary) -> list[Sequence[Row]]:
    """After an empty line, a row that heads a column of texts starts another table."""
    starts = [
        place
        for place, (above, row) in enumerate(pairwise(rows), 1)
        if row.line > above.line + 1
        and not lone_text(above)
        and any(is_among(cell, words.text_headings) for cell in row.cells[1:])
    ]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)]) if rows]


class _TableReader:
    def __init__(
        self, layout: Layout, header: Row, rows: Sequence[Row], currency: str, words: Vocabulary, findings: Findings
    ) -> None:
        self._layout, self._rows, self._findings = layout, rows, findings
        self._headings = headings = list(map(clean, header.cells))
        self._faction = _column(headings, words.headings["faction"], words.doubtful_headings["faction"])
        self._cost = _column(headings, words.headings["cost"], filter(None, [currency]))
        name = _column(headings, words.weapon_headings, words.headings["name"][:1], words.option_headings)
        first = (column for column, heading in enumerate(headings) if heading and column != self._faction)
        self._name = next(first, 0) if name is None else name
        takers = None if self._cost is None or layout.exported else _column(headings, words.taker_headings)
        self._takers = None if takers == self._name else takers
        known = (self._name, self._faction, self._cost, self._takers)
        others = [column for column, heading in enumerate(headings) if heading and column not in known]
        texts = [column for column in others if is_among(headings[column], words.text_headings)]
        self._texts = texts or [at for at in others if 2 * sum(_is_prose(row.cell(at)) for row in rows) > len(rows)]
        self._stats = [column for column in others if column not in self._texts]
        self.offers: list[Offer] = []

    def descriptions(self, weapons: bool) -> Descriptions:
        found, findings, headings = Descriptions(), self._findings, self._headings
        dates = [day_counts(row.cell(column) for row in self._rows) for column in range(len(headings))]
        for row in (row for row in self._rows if is_sound(row, headings, findings, dates)):
            title, lone = clean(row.cell(self._name)), lone_text(row)
            rule, colon, wording = lone.partition(": ")
            if colon:  # a glossary may follow a table of weapons
                found.setdefault(("", match_key(rule)), Description(rule, False, {}, wording))
            elif lone and (self._takers is not None or _is_prose(lone) or _A_TITLE.fullmatch(lone)):
                findings.note(row.line, "left out, since only one cell is filled", left_out=True)
            elif not title:
                cause = f"this row has no name in the column '{headings[self._name]}'"
                findings.fault(row.line, cause, Doubt((self._name,)))
            else:
                each = self._described(row, title, weapons)
                if found.setdefault((match_key(each.faction), match_key(title)), each) != each and not self.offers:
                    cause = f"'{title}' is there twice; give each a name of its own, such as {title} heavy"
                    findings.fault(row.line, cause, Doubt((self._name,)))
        return found

    def _described(self, row: Row, title: str, is_a_weapon: bool) -> Description:
        cost, unread = self._cost, tuple[str, ...]()
        if cost is not None and self._takers is not None:
            self.offers.append(
                offer := Offer(self._layout, row, self._headings, self._name, cost, self._takers, self._faction)
            )
            row, cost = offer.without_terms(), None
        elif not self._layout.exported:
            unread = tuple(_notes(title, self._layout, self._layout.row_at(row.line), cost, self._findings))
        figures = {self._headings[column]: clean(row.cell(column)) for column in self._stats if row.cell(column)}
        text = " ".join(filter(None, (clean(row.cell(column)).strip("-–—") for column in self._texts)))
        description = Description(
            title, is_a_weapon, figures, text, faction=clean(row.cell(self._faction)), unread=unread
        )
        try:
            return (
                description
                if cost is None
                else _priced(description, "0" if cost in row.zeros else clean(row.cell(cost)))
            )
        except SortieError as error:
            self._findings.fault(
                row.line, f"Cost of {title}: '{row.cell(cost)[:40]}' {error.cause}", Doubt((cost or 0,))
            )
            return description


def _notes(title: str, layout: Layout, row: Row, cost: int | None, findings: Findings) -> Iterator[str]:
    """A rule such as `Unique` is read by its name, and its text only explains that."""
    for column, cell in enumerate(() if limit_among([Rule(title)]) else row.cells):
        if column != cost and (part := part_on_the_list(clean(cell))):
            cause = f"{title}: '{shortened(part)}' may be a rule for building an army"
            if hint(layout, row, column, cause, f"{title}: {part}", findings):
                yield f"{title}: {part}"


def _priced(description: Description, text: str) -> Description:
    cost = split_cost(text)
    price: Decimal | None = read_cost(text if cost.extra or cost.models or cost.larger else cost.figure, ".")
    return description._replace(cost=price, per_model=cost.per_model)
