"""Reads a workbook's sheets of weapon profiles, and of abilities and options."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from builder.engines.native.spreadsheets.cells.signs import part_on_the_list
from builder.engines.native.spreadsheets.cells.values import clean, day_counts, read_cost, split, split_cost, spoilt
from builder.engines.native.spreadsheets.findings import Doubt, Findings, shortened
from builder.engines.native.spreadsheets.layout.layouts import Layout, heading_at, lone_text
from builder.engines.native.spreadsheets.layout.tables import Table
from builder.engines.native.spreadsheets.reading.asides import limit_among
from builder.engines.native.spreadsheets.reading.hints import hint
from builder.engines.native.spreadsheets.units import Description, Descriptions, UnitRow, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.model.wording import first_few
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE, Row


def read_descriptions(tables: Iterable[Table], words: Vocabulary, all_findings: Findings) -> Descriptions:
    found = Descriptions()
    for table in tables:
        if table.use in ("weapons", "abilities") and table.read.rows:
            findings = all_findings.of_sheet(table.name)
            for key, each in _descriptions(table.read, table.use == "weapons", words, findings).items():
                found.setdefault(key, each)
    return Descriptions({key: _with_rules_spelt_out(each, found) for key, each in found.items()})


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


def _descriptions(layout: Layout, weapons: bool, words: Vocabulary, findings: Findings) -> Descriptions:
    header, rows = _header_and_rows(layout.rows, weapons)
    headings = list(map(clean, header.cells))
    faction = _column(headings, words.headings["faction"], words.doubtful_headings["faction"])
    cost = _column(headings, words.headings["cost"])
    name = _column(headings, words.weapon_headings, words.headings["name"][:1])
    if name is None:
        name = next((column for column, heading in enumerate(headings) if heading and column != faction), 0)
    others = [column for column, heading in enumerate(headings) if heading and column not in (name, faction, cost)]
    texts = [column for column in others if is_among(headings[column], words.text_headings)]
    texts = texts or [column for column in others if 2 * sum(_is_prose(row.cell(column)) for row in rows) > len(rows)]
    stats = [column for column in others if column not in texts]
    dates = [day_counts(row.cell(column) for row in rows) for column in range(len(headings))]

    found = Descriptions()
    for row in (row for row in rows if is_sound(row, headings, findings, dates)):
        title, owner = clean(row.cell(name)), clean(row.cell(faction))
        rule, colon, wording = lone_text(row).partition(": ")
        if colon:  # a glossary may follow a table of weapons
            found.setdefault(("", match_key(rule)), Description(rule, False, {}, wording))
            continue
        if (lone := lone_text(row)) and (_is_prose(lone) or re.fullmatch(r"[A-Z &-]{5,}|.*(?i:weapons|:)", lone)):
            findings.note(row.line, "left out, since only one cell is filled", left_out=True)
            continue
        if not title:
            findings.fault(row.line, f"this row has no name in the column '{headings[name]}'", Doubt((name,)))
            continue
        figures = {headings[column]: clean(row.cell(column)) for column in stats if row.cell(column)}
        text = " ".join(filter(None, (clean(row.cell(column)).strip("-–—") for column in texts)))
        unread = () if layout.exported else tuple(_notes(title, layout, layout.row_at(row.line), cost, findings))
        description = Description(title, weapons, figures, text, faction=owner, unread=unread)
        if cost is not None:
            try:
                description = _priced(description, "0" if cost in row.zeros else clean(row.cell(cost)))
            except SortieError as error:
                findings.fault(row.line, f"Cost of {title}: '{row.cell(cost)[:40]}' {error.cause}", Doubt((cost,)))
        if found.setdefault((match_key(owner), match_key(title)), description) != description:
            cause = f"'{title}' is there twice; give each a name of its own, such as {title} heavy"
            findings.fault(row.line, cause, Doubt((name,)))
    return found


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
