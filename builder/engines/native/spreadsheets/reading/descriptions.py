"""Reads a workbook's sheets of weapon profiles, and of abilities and options."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from builder.engines.native.spreadsheets.cells.price_basis import heading_and_basis
from builder.engines.native.spreadsheets.cells.values import (
    clean,
    day_counts,
    read_cost,
    split,
    split_cost,
    spoilt,
    words_in,
)
from builder.engines.native.spreadsheets.findings import Doubt, Findings
from builder.engines.native.spreadsheets.layout.layouts import Layout, heading_at, lone_text
from builder.engines.native.spreadsheets.layout.samples import is_figure
from builder.engines.native.spreadsheets.layout.tables import Table
from builder.engines.native.spreadsheets.reading.offers import Offer
from builder.engines.native.spreadsheets.units import Description, Descriptions
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import MOST_COLUMNS, TURNED_INTO_A_DATE, Row

_A_TITLE = re.compile(r"[A-Z &-]{5,}|.*(?i:weapons|:)")


def read_descriptions(
    tables: Sequence[Table], currency: str, words: Vocabulary, all_findings: Findings
) -> tuple[Descriptions, list[Offer]]:
    """With the rows that also say who may take what they describe."""
    found, offers = Descriptions(), list[Offer]()
    for table in (table for use in ("weapons", "abilities") for table in tables if table.use == use):
        findings = all_findings.of_sheet(table.name)
        for place, rows in enumerate(_tables_in(table.read.rows, words)):
            is_a_glossary = place > 0 and sum(map(bool, rows[0].cells)) == 2 and _heads_texts(rows[0], words)
            header, below = _header_and_rows(rows, weapons := table.use == "weapons" and not is_a_glossary)
            reader = _TableReader(table.read, header, below, currency, words, findings)
            for key, each in reader.descriptions(weapons).items():
                found[key] = _joined(found[key], each) if key in found else each
            offers += reader.offers
    return Descriptions({key: _with_rules_spelt_out(each, found) for key, each in found.items()}), offers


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
    return first._replace(text=first.text or later.text, cost=priced.cost, per_model=priced.per_model)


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
    is_a_rule = header.cells[-1].endswith(".") or header.cells[-1].count(" ") > 4
    if not weapons and sum(map(bool, header.cells)) == 2 and is_a_rule:
        header = Row(header.line - 1, (*[""] * (len(header.cells) - 2), "Name", "Text"))
    return header, [row for row in rows if row.line > header.line and row.cells != header.cells]


def _heads_texts(row: Row, words: Vocabulary) -> bool:
    return any(is_among(cell, words.text_headings) for cell in row.cells[1:])


def _tables_in(rows: Sequence[Row], words: Vocabulary) -> Iterator[list[Row]]:
    """Tables stand beside one another with an empty column between, or start with a header after an empty line."""
    used = {column for row in rows if not lone_text(row) for column, cell in enumerate(row.cells) if cell}
    lefts = [column for column in sorted(used) if column - 1 not in used and column + 1 in used][1:]
    for left, right in pairwise([0, *lefts, MOST_COLUMNS]):
        parts = (row._replace(cells=("",) * left + row.cells[left:right]) for row in rows)
        own = [row for row in parts if any(row.cells)]
        gaps = [at for at, (above, row) in enumerate(pairwise(own), 1) if row.line > above.line + 1]
        starts = [
            at for at in gaps if not lone_text(own[at - 1]) and _is_a_header(own[at], own[at + 1 : at + 2], words)
        ]
        yield from filter(None, (own[start:end] for start, end in pairwise([0, *starts, len(own)])))


def _is_a_header(row: Row, below: list[Row], words: Vocabulary) -> bool:
    is_worded = not lone_text(row) and all(re.fullmatch(r"[^\W\d]\D{0,20}|", cell) for cell in row.cells)
    return is_worded and (_heads_texts(row, words) or any(cell.isdigit() for each in below for cell in each.cells))


class _TableReader:
    def __init__(
        self, layout: Layout, header: Row, rows: Sequence[Row], currency: str, words: Vocabulary, findings: Findings
    ) -> None:
        self._layout, self._rows, self._findings = layout, rows, findings
        self._headings = headings = list(map(clean, header.cells))
        self._faction = _column(headings, words.headings["faction"], words.doubtful_headings["faction"])
        name = _column(headings, words.weapon_headings, words.headings["name"][:1], words.option_headings)
        first = (column for column, heading in enumerate(headings) if heading and column != self._faction)
        self._name = next(first, 0) if name is None else name
        takers = None if layout.exported else _column(headings, words.taker_headings)
        takers = None if takers == self._name else takers
        priced = (each for each in headings if words.names_a_cost(words_in(each)) or currency in words_in(each))
        self._cost = _column(headings, words.headings["cost"], () if layout.exported else priced)
        if self._cost is None and takers is not None:
            self._cost = _column(headings, words.doubtful_headings["cost"])
        figures = [at for at in range(len(headings)) if 2 * sum(is_figure(row.cell(at)) for row in rows) > len(rows)]
        may_be_priced = len(figures) == 1 or is_among(headings[self._name], words.option_headings)
        if self._cost is None and takers is not None and may_be_priced:
            remark = f"no column is headed Cost, so the units under '{headings[takers]}' are not offered these"
            findings.note(header.line, remark, left_out=True)
        self._takers = None if self._cost is None else takers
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
        cost, headings = self._cost, self._headings
        if cost is not None and self._takers is not None:
            self.offers.append(Offer(self._layout, row, headings, self._name, cost, self._takers, self._faction))
            row, cost = self.offers[-1].without_terms(), None
        figures = {headings[column]: clean(row.cell(column)) for column in self._stats if row.cell(column)}
        text = " ".join(clean(row.cell(column)) for column in self._texts if row.cell(column).strip("-–— "))
        description = Description(title, is_a_weapon, figures, text, faction=clean(row.cell(self._faction)))
        if cost is not None:
            try:
                text = "0" if cost in row.zeros else clean(row.cell(cost))
                parts = split_cost(text)
                price = read_cost(text if parts.extra or parts.models or parts.larger else parts.figure, ".")
                per_model = parts.per_model or bool(heading_and_basis(headings[cost])[1])
                return description._replace(cost=price, per_model=per_model)
            except SortieError as error:
                cause = f"Cost of {title}: '{row.cell(cost)[:40]}' {error.cause}"
                self._findings.fault(row.line, cause, Doubt((cost,)))
        return description
