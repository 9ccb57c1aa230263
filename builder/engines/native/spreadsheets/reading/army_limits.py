"""Reads army rules: the rows of a sheet of them, and the subheadings and sentences among the units."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import limit_in_words
from builder.engines.native.spreadsheets.answers import UNCHECKED
from builder.engines.native.spreadsheets.cells import sentences, signs
from builder.engines.native.spreadsheets.cells.limits import limit_of, stated, under_heading
from builder.engines.native.spreadsheets.cells.readings import figures_in, readings_among, rewritten_limits
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Doubt, Findings, Reading, as_only_words, shortened
from builder.engines.native.spreadsheets.layout.layouts import Layout, heading_at
from builder.engines.native.spreadsheets.layout.subheadings import title_parts
from builder.engines.native.spreadsheets.reading.descriptions import is_sound
from builder.engines.native.spreadsheets.units import UnitRow, UnitSheet
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError, near_matches
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_ADVICE = "Write a category or a unit with its limit, such as Heroes: at most 25%. Keep any other rule as a note."
_NO_LIMIT = re.compile(r"(?i)[(:-] ?(?:no (?:limit|restriction|max)\w*|unlimited|any(?: number)?)\)?$")
_EVERY_UNIT = "Each unit"
_SPELLINGS = [
    f"{which} unit{kind}" for which in ("each", "any", "any one", "any single", "the same") for kind in ("", " type")
]


class Remark(NamedTuple):
    """A row of a sheet of units that is no unit."""

    layout: Layout
    row: Row
    factions: tuple[str, ...]
    """Those that it speaks for."""
    left_out_as: str
    """What to say if none of it is a rule. Empty for a subheading."""

    @property
    def is_only_words(self) -> bool:
        return any(line == self.row.line for line, _ in self.layout.only_words)


class _Limit(NamedTuple):
    subject: str
    text: str
    faction: str = ""


class ArmyLimits:
    """A rule names a category or a unit, in a cell or within a sentence, and the rest of it is the limit."""

    def __init__(self, units: UnitSheet, first: Layout, words: Vocabulary, findings: Findings) -> None:
        self._units, self._first, self._words, self._findings = units, first, words, findings
        self._categories = list(dict.fromkeys(row.category for row in units.rows if row.category))
        self._all_factions = tuple(dict.fromkeys(row.faction for row in units.rows))
        self._subjects = Names([*(row.name for row in units.rows), *self._categories], _SPELLINGS, _EVERY_UNIT)
        self._factions = Names(list(filter(None, self._all_factions)))
        self._limits: dict[tuple[str, str], str] = {}
        """By faction and subject. A faction's own limit takes the place of the usual one."""
        self._added: dict[tuple[str, str], str] = {}
        """Limits from a faction's sheet, which hold beside any other."""
        self._unread: dict[str, tuple[str, ...]] = dict(units.unread)
        self._army_sizes: list[Decimal] = []

    def read_sheet(self, layout: Layout) -> None:
        findings, headings = self._findings.of_sheet(layout.sheet.name), list[str]()
        for row in (row for row in layout.rows if is_sound(row, headings, findings)):
            cells = _filled(row)
            if any(UNCHECKED in cell for cell in cells.values()):
                self._keep_unread([cell.removeprefix(UNCHECKED).strip() for cell in cells.values()], self._all_factions)
            elif not headings and not self._limits and self._is_header(list(cells.values())):
                headings = list(map(clean, row.cells))
            else:
                self._read_row(Remark(layout, row, self._all_factions, ""), headings)

    def read_remark(self, remark: Remark) -> None:
        text = " ".join(_filled(remark.row).values())
        if text.startswith(UNCHECKED):
            self._keep_unread([text.replace(UNCHECKED, "").strip()], remark.factions)
            return
        rest = remark.layout.price_words.stated_in(text)[1] if remark.row in remark.layout.framing else text
        clauses = sentences.clauses(rest, self._subjects) if remark.left_out_as else [rest.strip(" -–—=*#~")]
        unused = []
        for clause in clauses:
            with self._reading(remark, clause):
                if not self._read_clause(self._first.in_points(clause), remark) and not self._is_kept(clause, remark):
                    unused.append(clause)
        if unused and remark.left_out_as:
            in_part = f"'{shortened(' '.join(unused))}' holds no rule, and is left out"
            self._note(remark, remark.left_out_as if unused == clauses and rest == text else in_part)

    @contextmanager
    def _reading(self, remark: Remark, clause: str) -> Iterator[None]:
        """Each sentence of a row stands or falls alone."""
        findings, line = self._findings.of_sheet(remark.layout.sheet.name), remark.row.line
        doubting = findings.reading(line, "Army rule", clause, self._doubt(remark.row, clause))
        with suppress(SortieError) if remark.is_only_words else doubting:
            yield

    def _is_kept(self, clause: str, remark: Remark, *, is_beside_a_rule: bool = False) -> bool:
        """Keeps a sentence that was not read as a note, if it may be a rule."""
        text = self._first.in_points(clause)
        names_a_unit = self._subjects.within(text) and text.count(" ") > 2 and not (text.istitle() or text.isupper())
        is_on_the_subject = is_beside_a_rule or signs.speaks_of_armies(text) or self._subjects.within(text)
        if remark.is_only_words or not (
            is_on_the_subject and signs.may_be_about_building(text, names_a_unit=names_a_unit)
        ):
            return False
        cause, doubt = f"'{shortened(clause)}' may be a rule for building an army", self._doubt(remark.row, clause)
        self._findings.of_sheet(remark.layout.sheet.name).hint(
            remark.row.line, cause, doubt._replace(may_be_a_note=False), clause
        )
        self._keep_unread([clause], remark.factions)
        return True

    def _note(self, remark: Remark, text: str, *, left_out: bool = True) -> None:
        self._findings.of_sheet(remark.layout.sheet.name).note(remark.row.line, text, left_out=left_out)

    def applied(self) -> UnitSheet:
        limits = {key: limit for key, limit in self._limits.items() if key[1] in self._categories}
        for category in self._categories:
            fielding = dict.fromkeys(row.faction for row in self._units.rows if row.category == category)
            added = {faction: self._added.get((faction, category), "") for faction in fielding}
            if len(set(added.values())) == 1 and not any((each, category) in limits for each in fielding if each):
                added = {"": next(iter(added.values()))}  # the same for all, so it is the game's
            for faction in (faction for faction, limit in added.items() if limit):
                limits[faction, category] = self._in_force(faction, category, added[faction])
        rows = tuple(map(self._limited, self._units.rows)) if self._limits or self._added else self._units.rows
        sizes = tuple(dict.fromkeys(self._army_sizes))
        return replace(self._units, rows=rows, category_limits=limits, army_sizes=sizes, unread=self._unread)

    def _in_force(self, faction: str, subject: str, added: str) -> str:
        usual = self._limits.get((faction, subject), self._limits.get(("", subject), ""))
        return limit_in_words(stated([usual, added]))

    def _limited(self, unit: UnitRow) -> UnitRow:
        subjects = [
            each
            for each in (unit.name, _EVERY_UNIT, f"{_EVERY_UNIT} of {unit.category}")
            if each not in self._categories
        ]
        limits = [self._in_force(unit.faction, each, self._added.get((unit.faction, each), "")) for each in subjects]
        if any(limits):
            text = stated([unit.limit, *limits])
            with self._findings.of_sheet(unit.sheet).reading(unit.line, f"Limit of {unit.name}", text, Doubt()):
                return replace(unit, limit=limit_in_words(text))
        return unit

    def _keep_unread(self, cells: list[str], factions: Iterable[str]) -> None:
        named = [cell for cell in cells if self._factions.exactly(cell)] if len(cells) > 1 else []
        text = " ".join(cell for cell in cells if cell not in named)
        for faction in map(self._factions.exactly, named) if named else factions:
            self._unread[faction] = (*self._unread.get(faction, ()), text)

    def _is_header(self, cells: list[str]) -> bool:
        is_known = len(cells) > 1 or is_among(cells[0], self._words.sheets["rules"] + self._words.text_headings)
        if sentences.army_sizes(self._first.in_points(" ".join(cells))) or any(
            cell.endswith((".", "!")) and " " in cell for cell in cells
        ):
            return False
        return is_known and not any(map(signs.sounds_like_a_rule, cells)) and not self._subjects.exactly(cells[0])

    def _read_clause(self, clause: str, remark: Remark) -> bool:
        """Whether a sentence among the units is a rule. One that sounds like a limit on something known has to be."""
        if sizes := sentences.army_sizes(clause, self._subjects):
            self._army_sizes += sizes
            return True
        if sentences.is_of_one_faction(clause) or (not remark.left_out_as and _NO_LIMIT.search(clause)):
            return True
        _refuse_other_prices(clause)
        has_a_figure = not remark.left_out_as and bool(figures_in(title_parts(clause)[1]))
        has_a_figure = has_a_figure or (bool(figures_in(clause)) and clause.count(" ") < 3)
        if not self._subjects.within(clause) or not (has_a_figure or signs.sounds_like_a_rule(clause)):
            if signs.sounds_like_a_limit(clause):
                raise self._nothing_known([clause])
            return False
        limit = self._limit_in([clause])
        for faction in [limit.faction] if limit.faction else remark.factions:
            both = limit_in_words(stated([self._added.get((faction, limit.subject), ""), limit.text]))
            self._in_force(faction, limit.subject, both)  # which raises if no army could keep both
            self._added[faction, limit.subject] = both
        return True

    def _read_row(self, remark: Remark, headings: list[str]) -> None:
        words = self._words
        cells = {column: self._first.price_words.stated_in(cell)[1] for column, cell in _filled(remark.row).items()}
        whole = self._first.in_points(" ".join(cells.values()))
        if len(cells) > 1 and (sizes := sentences.army_sizes(whole, self._subjects)):
            self._army_sizes += sizes
            return
        headed = [(heading_at(headings, column), cell) for column, cell in cells.items() if cell]
        headed = [each for each in headed if not _says_nothing(*each, words)]
        rules = [each for each in headed if not is_among(each[0], words.text_headings) or "rule" in each[0].casefold()]
        if len(rules) < 2 and not any(signs.sounds_like_a_rule(cell) for _, cell in rules):
            rules = [
                each
                for each in headed
                if each not in rules or self._factions.exactly(each[1]) or self._subjects.exactly(each[1])
            ] or rules
        for _, aside in (each for each in headed if each not in rules and signs.may_be_about_building(each[1])):
            if match_key(aside) == "noduplicates" and rules and self._subjects.exactly(rules[0][1]):
                self._read_rule([rules[0][1], "unique"], remark)
            elif not self._is_kept(aside, remark, is_beside_a_rule=True):
                self._note(remark, f"the remark '{shortened(aside)}' is left out")
        is_prose = len(rules) == 1
        for some in (
            [[(rules[0][0], each)] for each in sentences.clauses(rules[0][1], self._subjects)] if is_prose else [rules]
        ):
            with self._reading(remark, " ".join(cell for _, cell in some)):
                self._read_rule(
                    [under_heading(self._first.in_points(cell), heading, words) for heading, cell in some], remark
                )

    def _read_rule(self, texts: list[str], remark: Remark) -> None:
        whole = " ".join(texts)
        has_a_limit = signs.sounds_like_a_rule(whole) or figures_in(whole) or any(map(self._subjects.exactly, texts))
        is_titled = is_among(remark.layout.sheet.name, self._words.sheets["rules"])
        if sizes := sentences.army_sizes(whole, self._subjects):
            self._army_sizes += sizes
        elif sentences.is_of_one_faction(whole):
            return
        elif any(map(self._subjects.within, texts)) and has_a_limit:
            subject, text, faction = self._limit_in(texts)
            self._limits[faction, subject] = limit_in_words(stated([self._limits.get((faction, subject), ""), text]))
            for number in filter(str.isdigit, texts if "min" not in whole.casefold() else ()):
                advice = f"'{number}' is read as at most {number}; for at least, write min {number}"
                self._note(remark, advice, left_out=False)
        elif any(map(signs.sounds_like_a_rule if is_titled else signs.sounds_like_a_limit, texts)):
            raise self._nothing_known(texts)
        elif texts:
            _refuse_other_prices(whole)
            if not self._is_kept(whole, remark):
                self._note(remark, f"'{shortened(whole)}' is left out, since it is no limit on a unit or a category")

    def _limit_in(self, texts: list[str]) -> _Limit:
        faction, rests = self._factions.taken_from(texts)
        if not any(map(self._subjects.within, rests)):  # a unit that is named like its faction
            faction, rests = "", texts
        subject, rests = self._subjects.taken_from(rests)
        if not subject:
            raise self._nothing_known(texts)
        rests = [rest for rest in rests if rest.strip(" :")]
        if subject in self._categories and re.search(r"(?i)\b(?:unique|once|twice|times|copies)\b", " ".join(rests)):
            subject, rests = (
                f"{_EVERY_UNIT} of {subject}",
                [re.sub(r"(?i)^(?:all|each|every|any) ", "", each) for each in rests],
            )
        if len(rests) == 2 and rests[0].casefold() in ("max", "min"):  # as in `Max heroes`, and then `2`
            rests = [" ".join(rests)]
        if sum(rest.isdigit() for rest in rests) > 1:
            raise SortieError("Head these columns Min and Max, or write one limit such as 1-2.")
        worded = [sentences.limit_words(rest) for rest in rests]
        try:
            limit = limit_of(worded, is_of_a_unit=subject not in self._categories)
        except SortieError as error:
            raise SortieError(f"{error.cause} Keep any other rule as a note.") from None
        return _Limit(subject, limit, faction)

    def _nothing_known(self, texts: list[str]) -> SortieError:
        names = self._categories or [row.name for row in self._units.rows]
        words = (word for text in texts[:3] for word in text.split()[:12] if word.istitle() or len(word) > 4)
        near = [match for word in words for match in near_matches(word, names, 1)]
        return SortieError(f"Did you mean {near[0]}? {_ADVICE}" if near else f"It names no unit or category. {_ADVICE}")

    def _doubt(self, row: Row, clause: str) -> Doubt:
        cells = _filled(row)
        text = " ".join(cells.values())

        def meaning(text: str) -> str:
            subject, limit, faction = self._limit_in([text])
            return f"{subject} in {faction}: {limit}" if faction else f"{subject}: {limit}"

        def readings() -> list[Reading]:
            faction, rests = self._factions.taken_from([clause])
            subject, rests = self._subjects.taken_from(rests)
            limits = rewritten_limits(rests[0]) or ["at least 1", "exactly 1"]
            found = readings_among((f"{subject}: {limit} {faction}".strip() for limit in limits if subject), meaning)
            if signs.says_how_prices_count(clause):
                found = [Reading(each, each) for each in ("Points are per model", "Option prices are per model")]
            before, _, after = text.partition(clause) if clause in text else (text, "", "")
            others = [part for part in (before.strip(" ,;.").removesuffix(" and"), after.strip(" ,;.")) if part]
            in_place = [each._replace(text=". ".join((*others, each.text))) for each in found if clause in text]
            return [*in_place, as_only_words(text)]

        return Doubt(tuple(cells), may_be_a_note=True, readings=readings)


def _filled(row: Row) -> dict[int, str]:
    return {column: clean(cell) for column, cell in enumerate(row.cells) if cell}


def _refuse_other_prices(sentence: str) -> None:
    """Left out, it would make every such price wrong."""
    if signs.says_how_prices_count(sentence):
        raise SortieError("Write Points are per model or Option prices are per model, or say it beside each price.")


def _says_nothing(heading: str, cell: str, words: Vocabulary) -> bool:
    """A rule's number, or `All` under Faction."""
    is_for_all = is_among(heading, words.headings["faction"] + ("Applies to",)) and is_among(
        cell, ("all", "any", "both", "*")
    )
    return is_for_all or match_key(heading) in ("#", "no") or bool(re.fullmatch(r"\d+[.)]|[•*]", cell))
