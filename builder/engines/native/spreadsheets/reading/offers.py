"""Gives units the options on a sheet of them that says who may take each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import UNCHECKED, without_notes
from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.grammar import is_only_remarks
from builder.engines.native.spreadsheets.cells.option_writer import quoted
from builder.engines.native.spreadsheets.cells.options import merged, named_apart, read_options
from builder.engines.native.spreadsheets.cells.phrases import MODEL, UNIT
from builder.engines.native.spreadsheets.cells.price_basis import heading_and_basis
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import NOTHING, clean, split, words_in
from builder.engines.native.spreadsheets.findings import Doubt, Findings, as_only_words
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.reading.ties import Kit
from builder.engines.native.spreadsheets.units import Descriptions, UnitRow
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_IDLE = re.compile(rf"(?i)\b(?:any|all|every|each|only|an?|the|anyone|everyone|{UNIT}s?|{MODEL})\b")
_EXCEPT = re.compile(r"(?i),? \(?(?:except(?: for)?|but(?: not)?|other than|apart from|not) ")
_OF_TERMS = {"max", "limit", "replaces", "requires", "needs", "restriction", "restrictions", "per", "basis"}
"""Under a heading with one of these words, a cell has to be understood."""


class Offer(NamedTuple):
    """A row of such a sheet, with the columns of its parts."""

    layout: Layout
    row: Row
    headings: Sequence[str]
    name: int
    cost: int
    takers: int
    faction: int | None

    def cell(self, column: int | None) -> str:
        return clean(without_notes(self.row.cell(column))[0])

    @property
    def notes(self) -> list[str]:
        return [f"{self.cell(self.name)}: {note}" for cell in self.row.cells for note in without_notes(cell)[1]]

    def without_terms(self) -> Row:
        """The row with only its words for the card."""
        words: dict[int, list[str]] = {}
        for column, sentence, stated in self.remarks():
            words.setdefault(column, []).extend(() if stated else [sentence])
        row = self.row._replace(cells=tuple(map(self.cell, range(len(self.row.cells)))))
        for column in {column for column, _, stated in self.remarks() if stated}:
            row = row.with_cell(column, ". ".join(words[column]))
        return row

    def remarks(self) -> Iterator[tuple[int, str, str]]:
        """Each sentence of its further cells after its column, and then as the terms of an option, if it is any."""
        for column, heading in enumerate(self.headings):
            if column in (self.name, self.cost, self.takers, self.faction) or match_key(self.cell(column)) in NOTHING:
                continue
            is_of_terms = not _OF_TERMS.isdisjoint(words_in(heading))
            for sentence in split(self.cell(column), r"[.;](?!\S)"):
                ways = [f"{heading} {sentence}"] * is_of_terms + [sentence] * bool(re.search(r"[^\W\d]{3}", sentence))
                yield column, sentence, next(filter(is_only_remarks, ways), "")


def with_offers(
    units: list[UnitRow], offers: Sequence[Offer], descriptions: Descriptions, first: Layout, all_findings: Findings
) -> list[UnitRow]:
    if not offers:
        return units
    names = Names(list({name: None for unit in units for name in (unit.faction, unit.category, unit.name) if name}))
    units = list(units)
    pending: dict[int, list[tuple[Offer, str]]] = {}
    for offer in offers:
        findings, takers, barred = all_findings.of_sheet(offer.layout.sheet.name), list[set[str]](), list[set[str]]()
        doubt = Doubt((offer.takers,), may_be_a_note=True)
        with findings.reading(offer.row.line, offer.headings[offer.takers], offer.cell(offer.takers), doubt):
            allowed, *exceptions = _EXCEPT.split(offer.cell(offer.takers), maxsplit=1)
            barred = [each for written in exceptions for each in _takers(written.rstrip(")"), names)]
            own = set(filter(None, [names.exactly(offer.cell(offer.faction))]))
            takers = [each | own for each in _takers(allowed, names) or [set()]]
        text = _option_text(offer, first, findings)
        for place, unit in enumerate(units):
            answers_to = {unit.faction, unit.category, unit.name}.issuperset
            if any(map(answers_to, takers)) and not any(map(answers_to, barred)):
                units[place] = unit.with_notes(*offer.notes)
                if text and UNCHECKED not in offer.row.cell(offer.takers):
                    pending.setdefault(place, []).append((offer, text))
    for place, texts in pending.items():
        units[place] = _equipped(units[place], texts, descriptions, first, all_findings)
    return units


def _takers(written: str, names: Names) -> list[set[str]]:
    """For each part of `Any Hero, Reds Scouts`, the names that a unit must answer to. `Anyone` asks for none."""
    wanted = []
    for part in [written] if names.exactly(written) else split(written, "[,;/&]| or | and "):
        found, rest = set(), [part]
        while (taken := names.taken_from(rest))[0]:
            found.add(taken[0])
            rest = taken[1]
        if left := _IDLE.sub("", rest[0]).strip(" -–—."):
            found.add(names.meant_by(left))
        if "" in found:
            raise SortieError("Name the units, categories or factions that may take it, or write Anyone.")
        wanted.append(found)
    return wanted


def _option_text(offer: Offer, first: Layout, findings: Findings) -> str:
    """As a cell of options would have it; empty if it is in doubt."""
    name, line = offer.cell(offer.name), offer.row.line
    terms = [re.sub(r"^(?=\d)", "+", first.in_points(offer.cell(offer.cost)))]
    if heading_and_basis(offer.headings[offer.cost])[1] and re.fullmatch(r"\+[\d.]+", terms[0]):
        terms[0] += " per model"
    for column, sentence, stated in offer.remarks():
        is_of_terms = not _OF_TERMS.isdisjoint(words_in(offer.headings[column]))
        if (line, column) in offer.layout.only_words:
            continue
        if stated:
            terms.append(stated)
        elif is_of_terms or signs.may_be_about_building(sentence):
            doubt = Doubt((column,), True, [as_only_words(offer.cell(column))].copy)
            with findings.reading(line, f"{offer.headings[column]} of {name}", sentence, doubt):
                raise SortieError("Write terms such as max 2, 1 per 5 models, 1 per army or replaces Sword.")
            return ""
    return quoted(name) + "".join(f" ({each})" for each in terms if each.strip("-–—"))


def _equipped(
    unit: UnitRow, texts: list[tuple[Offer, str]], descriptions: Descriptions, first: Layout, all_findings: Findings
) -> UnitRow:
    """Every text is read before any is tied, since an option may name another."""
    kit, read = Kit(unit, descriptions, unit.weapons, unit.choices), []
    by_the_model = unit.is_a_squad and bool(first.price_basis(texts[0][0].layout.rows[:3]).get("options"))
    for offer, text in texts:
        findings = all_findings.of_sheet(offer.layout.sheet.name)
        doubt = Doubt(tuple({at: None for at, _, stated in offer.remarks() if stated}) or (offer.cost,), True)
        with findings.reading(offer.row.line, offer.cell(offer.name), text, doubt):
            groups = read_options(text, offer.layout.sheet.name, by_the_model)
            kit = kit.with_more((), groups)
            read.append((groups, findings, offer.row.line, doubt))
    choices = list(unit.choices)
    for groups, findings, line, doubt in read:
        if stranger := kit.stranger_in(tied := kit.tied(groups)):
            findings.fault(line, kit.fault_of(stranger), doubt)
        else:
            choices += tied
    return replace(unit, choices=named_apart(merged(choices)))
