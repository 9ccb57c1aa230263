"""Reads a game from all the sheets of a spreadsheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from builder.engines.native.spreadsheets.answers import Answers, sentences_in, without_notes
from builder.engines.native.spreadsheets.findings import MOST_FAULTS, Faults, Findings
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.layout.rule_columns import with_stated_prices
from builder.engines.native.spreadsheets.layout.tables import Table, notes_for, tables_of
from builder.engines.native.spreadsheets.reading.army_rules import ArmyRules, Remark
from builder.engines.native.spreadsheets.reading.companions import with_companions
from builder.engines.native.spreadsheets.reading.descriptions import read_descriptions
from builder.engines.native.spreadsheets.reading.loose_ends import LooseEnds
from builder.engines.native.spreadsheets.reading.namesakes import told_apart
from builder.engines.native.spreadsheets.reading.offers import with_offers
from builder.engines.native.spreadsheets.reading.sheet_reader import MOST_STATS, MOST_UNITS, SheetReader
from builder.engines.native.spreadsheets.units import UnitRow, UnitSheet
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.model.wording import plural
from builder.storage.spreadsheets.rows import Row

_MAY_BE_A_MINIMUM = re.compile(r"(?i)\b(?:must|least|min\w*|required|compulsory|mandatory|exactly)\b|\d\+|\b[1-9] ?-")


def read_units(
    layout: Layout, words: Vocabulary, answers: Answers | None = None, *, keep_unknown: bool = False
) -> UnitSheet:
    """The game in a layout. Raises Faults, which holds everything that is wrong."""
    answers = answers or {}
    units = read_tables(tables := tables_of(layout, answers), words)
    while keep_unknown and (notes := notes_for(units.faults, tables)) and notes.items() - answers.items():
        answers = {**answers, **notes}  # an option that names a weapon is in doubt once that has become a note
        units = read_tables(tables := tables_of(layout, answers), words)
    if units.faults:
        raise Faults(units.faults)
    return units


def read_tables(tables: Sequence[Table], words: Vocabulary) -> UnitSheet:
    """What can be read, with the faults of the rest. Raises SortieError if the first sheet gives no units at all."""
    first = tables[0].read
    if first.sheet.error:
        raise first.sheet.error
    findings = Findings(first.file, [table.read.sheet for table in tables])
    for table in tables:
        if error := table.read.sheet.error:
            findings.of_sheet(table.name).fault(error.line or 1, error.cause)
    tables = [table for table in tables if not table.read.sheet.error]
    units, remarks = _units_of(tables, words, findings)
    rule_sheets = [table for table in tables if table.use == "rules"]
    if remarks or rule_sheets:
        rules = ArmyRules(units, first, words, findings)
        for table in rule_sheets:
            rules.read_sheet(table.read)
        for remark in remarks:
            rules.read_remark(remark)
        units = rules.limits.applied()
    unused = [f"The sheet '{each.sheet.name}' is left out." for each in first.further if each.use == "ignored"]
    hints = findings.hints
    told = list(dict.fromkeys(hint.notice for hint in hints))
    told[MOST_FAULTS:] = ["More cells may be rules."] if told[MOST_FAULTS:] else []
    left_out = (*told, *unused, *findings.notices(left_out=True))
    of_files = [notice for table in tables for notice in table.read.sheet.notices]
    notices = (
        *left_out,
        *of_files,
        *units.notices,
        *_answers_in_force(tables),
        *findings.notices(left_out=False),
        *_notes_kept(units, tuple(dict.fromkeys(hint.note for hint in hints))[:MOST_FAULTS]),
    )
    return replace(units, notices=notices, left_out=left_out, faults=findings.faults, hints=hints)


def _units_of(tables: Sequence[Table], words: Vocabulary, findings: Findings) -> tuple[UnitSheet, list[Remark]]:
    """The units of every sheet, and the rows among them that may hold army rules."""
    descriptions, offers = read_descriptions(tables, tables[0].read.currency, words, findings)
    sheets = [table for table in tables if table.use == "units"]
    are_several = len(sheets) > 1
    are_categories = are_several and all(is_among(table.name, words.category_sheets) for table in sheets)
    labels, units, remarks = list[str](), list[UnitRow](), list[Remark]()
    rules = [table for table in tables if table.use == "rules"]
    prose = [*sheets[0].read.framing, *(row for table in rules for row in table.read.rows)]  # it speaks for every sheet
    written_prose = [*sheets[0].written.framing, *(row for table in rules for row in table.written.rows)]
    for table in sheets:
        layout, basis = table.read, table.read.price_basis(prose)
        if basis.get("units") and not table.written.price_basis(written_prose).get("units"):
            layout = with_stated_prices(layout, prose)
        reader = SheetReader(layout, words, descriptions, basis, findings.of_sheet(table.name))
        name = table.name if are_several else ""
        try:
            rows = reader.units("", name) if are_categories else reader.units(name, "")
        except SortieError as error:
            if table is sheets[0]:
                raise
            findings.of_sheet(table.name).fault(error.line or 1, error.cause)
            continue
        labels += [label for label in reader.labels if label not in labels]
        units += rows
        remarks += reader.remarks(rows)
    if len(units) > MOST_UNITS or len(labels) > MOST_STATS:
        cause = f"has more than the limit of {MOST_UNITS:,} units or of {MOST_STATS} stats"
        raise SortieError(cause, sheets[0].read.file)
    notices = []
    if are_categories:
        notices.append("Each sheet of units is a category with the sheet's name.")
    elif are_several and not sheets[0].read.columns("faction"):
        notices.append("No column gives a faction, so each sheet of units is a faction with the sheet's name.")
    rows = told_apart(_with_categories_alike(units), labels, findings)
    rows = with_offers(with_companions(rows, findings), offers, descriptions, sheets[0].read, findings)
    if not sheets[0].read.exported:
        ends = LooseEnds(rows, descriptions, sheets[0].read)
        offered = {(each.layout.sheet.name, each.row.line) for each in offers}
        for table in (table for table in tables if table.use in ("weapons", "abilities")):
            others = [row for row in table.read.rows if (table.name, row.line) not in offered]
            remarks += ends.read(table.read, others, findings.of_sheet(table.name))
        rows, notices = ends.units, [*notices, *ends.notices()]
    unread = _unread_minimums(rows, sheets[0].read)
    return UnitSheet(tuple(labels), tuple(rows), tuple(notices), descriptions=descriptions, unread=unread), remarks


def _with_categories_alike(units: list[UnitRow]) -> list[UnitRow]:
    """Each is spelt as it first was."""
    written = dict.fromkeys(unit.category for unit in units)
    first = {match_key(category): category for category in reversed(written)}
    if len(first) == len(written):
        return units
    return [replace(unit, category=first[match_key(unit.category)]) for unit in units]


def _unread_minimums(units: Sequence[UnitRow], layout: Layout) -> dict[str, tuple[str, ...]]:
    """A limit that may demand a unit bears on the armies without it too."""
    limits = tuple(f"{layout.headings[column]}:" for column in layout.columns("limit", "stat"))
    unread: dict[str, tuple[str, ...]] = {}
    for unit in units:
        for note in unit.unread:
            if note.startswith(limits) and _MAY_BE_A_MINIMUM.search(note) and not layout.exported:
                unread[unit.faction] = (*unread.get(unit.faction, ()), f"{unit.name}, {note}")
    return unread


def _answers_in_force(tables: Sequence[Table]) -> list[str]:
    answered = [table for table in tables if table.read.sheet is not table.written.sheet]
    pairs = (pair for each in answered for pair in zip(each.read.sheet.rows, each.written.sheet.rows, strict=True))
    rows = sum(any(_is_reworded(cell, old) for cell in set(new.cells) - set(old.cells)) for new, old in pairs)
    forms = "{n} row is read as you reworded it in Sortie.", "{n:,} rows are read as you reworded them in Sortie."
    return [plural(rows, *forms)] if rows else []


def _is_reworded(cell: str, written: Row) -> bool:
    """It is not if some of its sentences have only become notes."""
    rest, notes = without_notes(cell)
    return not notes or any(each not in " ".join(written.cells) for each in sentences_in(rest))


def _notes_kept(units: UnitSheet, hinted: tuple[str, ...]) -> list[str]:
    """`hinted` are parts of those that have a notice of their own."""
    of_units = [(note, f" of {unit.name}") for unit in units.rows for note in unit.unread]
    of_armies = dict.fromkeys((note, "") for notes in units.unread.values() for note in notes)
    notes = [f"'{note}'{owner}" for note, owner in (*of_units, *of_armies) if not any(each in note for each in hinted)]
    told = [f"{note} is kept as a note, so an army that it bears on is unconfirmed." for note in notes[:20]]
    return [*told, "More cells are kept as notes."] if notes[20:] else told
