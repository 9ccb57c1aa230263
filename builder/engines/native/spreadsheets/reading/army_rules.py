"""Reads army rules: the rows of a sheet of them, and the subheadings and sentences among the units."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import UNCHECKED, without_notes
from builder.engines.native.spreadsheets.cells import sentences, signs
from builder.engines.native.spreadsheets.cells.limits import under_heading
from builder.engines.native.spreadsheets.cells.readings import figures_in
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Doubt, Findings, Reading, as_only_words, shortened
from builder.engines.native.spreadsheets.layout.layouts import Layout, heading_at
from builder.engines.native.spreadsheets.layout.subheadings import title_parts
from builder.engines.native.spreadsheets.reading.army_limits import ArmyLimits
from builder.engines.native.spreadsheets.reading.descriptions import is_sound
from builder.engines.native.spreadsheets.units import UnitSheet
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_NO_LIMIT = re.compile(r"(?i)[(:-] ?(?:no (?:limit|restriction|max)\w*|unlimited|any(?: number)?)\)?$")
_OTHERWISE = "Keep any other rule as a note."


class Remark(NamedTuple):
    """A row that is no unit, and may hold army rules."""

    layout: Layout
    row: Row
    factions: tuple[str, ...]
    """Those that it speaks for; none stands for all."""
    left_out_as: str
    """What to say if none of it is a rule. Empty for a subheading."""

    @property
    def cells(self) -> dict[int, str]:
        return {column: clean(cell) for column, cell in enumerate(self.row.cells) if cell}

    def holding(self, clause: str) -> dict[int, str]:
        """The one cell that the clause stands in, or else all."""
        return next(({column: cell} for column, cell in self.cells.items() if clause in cell), self.cells)

    def is_only_words(self, clause: str) -> bool:
        return any((self.row.line, column) in self.layout.only_words for column in self.holding(clause))


class ArmyRules:
    """Each sentence is read as a rule, is in doubt, is kept as a note or is named as left out."""

    def __init__(self, units: UnitSheet, first: Layout, words: Vocabulary, findings: Findings) -> None:
        self._first, self._words, self._findings = first, words, findings
        self._everyone = tuple(dict.fromkeys(row.faction for row in units.rows))
        self.limits = ArmyLimits(units, findings)
        self._subjects, self._factions = self.limits.subjects, self.limits.factions

    def read_sheet(self, layout: Layout) -> None:
        """A faction's name on a line of its own heads that faction's rules."""
        findings, headings, factions = self._findings.of_sheet(layout.sheet.name), list[str](), self._everyone
        for row in (row for row in layout.rows if is_sound(row, headings, findings)):
            remark = self._without_notes(Remark(layout, self._without_idle_cells(row, headings), factions, ""))
            cells = list(remark.cells.values())
            if any(UNCHECKED in cell for cell in cells):
                self._keep(remark)
            elif len(cells) == 1 and self._factions.exactly(cells[0]) and len(self._everyone) > 1:
                factions = (self._factions.exactly(cells[0]),)
            elif cells and not headings and self._is_header(cells):
                headings = list(map(clean, row.cells))
            else:
                self._read_row(remark, headings)

    def read_remark(self, remark: Remark) -> None:
        is_framing = remark.row in remark.layout.framing
        remark = self._without_notes(remark._replace(factions=remark.factions or self._everyone))
        text = " ".join(remark.cells.values())
        if text.startswith(UNCHECKED):
            self._keep(remark)
            return
        rest = remark.layout.price_words.stated_in(text)[1] if is_framing else text
        clauses = sentences.clauses(rest, self._subjects) if remark.left_out_as else [rest.strip(" -–—=*#~")]
        unused = []
        for clause in clauses:
            with self._reading(remark, clause):
                if not self._read_clause(self._first.in_points(clause), remark) and not self._is_hinted(clause, remark):
                    unused.append(clause)
        if unused:
            is_whole = remark.left_out_as and unused == clauses and rest == text
            self._note(remark, remark.left_out_as if is_whole else _left_out(" ".join(unused)))

    def _without_notes(self, remark: Remark) -> Remark:
        """Keeps the notes of a cell that has other sentences too."""
        for column, cell in enumerate(remark.row.cells):
            rest, notes = without_notes(cell)
            for note in notes if rest else ():
                self.limits.keep_as_a_note(note, remark.factions)
                why = remark.left_out_as and _left_out(rest)
                remark = remark._replace(row=remark.row.with_cell(column, rest), left_out_as=why)
        return remark

    def _without_idle_cells(self, row: Row, headings: list[str]) -> Row:
        """Without a rule's number, or `All` under Faction."""
        for column, cell in enumerate(row.cells):
            heading, bare = heading_at(headings, column), cell.removeprefix(UNCHECKED).strip()
            is_of_factions = is_among(heading, (*self._words.headings["faction"], "Applies to"))
            is_for_all = is_of_factions and is_among(cell, ("all", "any", "both", "*"))
            is_a_number = re.fullmatch(r"\d+[.)]|[•*]", bare) or (bare.isdigit() and match_key(heading) in ("#", "no"))
            row = row.with_cell(column, "") if is_for_all or is_a_number else row
        return row

    def _is_header(self, cells: list[str]) -> bool:
        is_known = len(cells) > 1 or is_among(cells[0], self._words.sheets["rules"] + self._words.text_headings)
        has_a_sentence = any(cell.endswith((".", "!")) and " " in cell for cell in cells)
        gives_a_size = sentences.army_sizes(self._first.in_points(" ".join(cells)))
        has_a_rule = gives_a_size or any(map(signs.sounds_like_a_rule, cells))
        return is_known and not (has_a_sentence or has_a_rule or self._subjects.exactly(cells[0]))

    def _is_plain(self, text: str) -> bool:
        """Takes the size of an army, and what holds in every game."""
        sizes = sentences.army_sizes(text, self._subjects)
        self.limits.army_sizes += sizes
        return bool(sizes) or sentences.is_of_one_faction(text)

    def _read_clause(self, clause: str, remark: Remark) -> bool:
        """Whether a sentence among the units is a rule. One that sounds like a limit has to be."""
        is_a_subheading = not remark.left_out_as
        if self._is_plain(clause) or (is_a_subheading and _NO_LIMIT.search(clause)):
            return True
        _refuse_other_prices(clause)
        is_brief = is_a_subheading or clause.count(" ") < 3
        has_a_figure = is_brief and figures_in(title_parts(clause)[1] if is_a_subheading else clause)
        may_limit_it = self._subjects.within(clause) and (has_a_figure or signs.sounds_like_a_rule(clause))
        if may_limit_it or signs.sounds_like_a_limit(clause):
            self.limits.add(self.limits.limit_in([clause]), remark.factions)
            return True
        return False

    def _read_row(self, remark: Remark, headings: list[str]) -> None:
        cells = {column: self._first.price_words.stated_in(cell)[1] for column, cell in remark.cells.items()}
        if len(cells) > 1 and self._is_plain(self._first.in_points(" ".join(cells.values()))):
            return
        headed = [(heading_at(headings, column), cell) for column, cell in cells.items() if cell]
        rules = [
            each for each in headed if not is_among(each[0], self._words.text_headings) or "rule" in each[0].casefold()
        ]
        if len(rules) < 2 and not any(signs.sounds_like_a_rule(cell) for _, cell in rules):
            named = (each for each in rules if self._factions.exactly(each[1]) or self._subjects.exactly(each[1]))
            rules = [*named, *(each for each in headed if each not in rules)] or rules
        for _, aside in (each for each in headed if each not in rules and signs.may_be_about_building(each[1])):
            if match_key(aside) == "noduplicates" and self._subjects.exactly(rules[0][1]):
                self._read_rule([rules[0], ("", "unique")], remark)
            elif not self._is_hinted(aside, remark, is_beside_a_rule=True):
                self._note(remark, _left_out(aside))
        of_factions = [each for each in rules if self._factions.exactly(each[0])]  # a column for each
        for faction, cell in of_factions:
            self._read_rule([*(each for each in rules if each not in of_factions), ("", cell), ("", faction)], remark)
        if len(rules) == 1 and not of_factions:
            for clause in sentences.clauses(rules[0][1], self._subjects):
                self._read_rule([(rules[0][0], clause)], remark)
        elif rules and not of_factions:
            self._read_rule(rules, remark)

    def _read_rule(self, headed: list[tuple[str, str]], remark: Remark) -> None:
        written = " ".join(cell for _, cell in headed)
        with self._reading(remark, written):
            texts = [under_heading(self._first.in_points(cell), heading, self._words) for heading, cell in headed]
            whole = " ".join(texts)
            if self._is_plain(whole):
                return
            is_titled = is_among(remark.layout.sheet.name, self._words.sheets["rules"])
            has_a_limit = (
                signs.sounds_like_a_rule(whole) or figures_in(whole) or any(map(self._subjects.exactly, texts))
            )
            has_to_be = any(map(signs.sounds_like_a_rule if is_titled else signs.sounds_like_a_limit, texts))
            if has_to_be or (has_a_limit and any(map(self._subjects.within, texts))):
                limit = self.limits.limit_in(texts)
                own = remark.factions[0] if remark.factions != self._everyone else ""
                self.limits.put(limit._replace(faction=limit.faction or own))
                for number in filter(str.isdigit, texts if "min" not in whole.casefold() else ()):
                    advice = f"'{number}' is read as at most {number}; for at least, write min {number}"
                    self._note(remark, advice, left_out=False)
                return
            _refuse_other_prices(whole)
            if not self._is_hinted(written, remark):
                self._note(remark, _left_out(written))

    @contextmanager
    def _reading(self, remark: Remark, clause: str) -> Iterator[None]:
        """Each sentence of a row stands or falls alone."""
        try:
            yield
        except SortieError as error:
            if not remark.is_only_words(clause):
                cause = f"Army rule: '{shortened(clause)}' cannot be understood. {error.cause} {_OTHERWISE}"
                self._of(remark).fault(remark.row.line, cause, self._doubt(remark, clause))

    def _is_hinted(self, clause: str, remark: Remark, *, is_beside_a_rule: bool = False) -> bool:
        """Keeps a sentence that was not read as a note, if it may be a rule."""
        text = self._first.in_points(clause)
        is_named = self._subjects.within(text)
        is_said_of_it = is_named and text.count(" ") > 2 and not (text.istitle() or text.isupper())
        is_on_the_subject = is_beside_a_rule or is_named or signs.speaks_of_armies(text)
        may_be_a_rule = is_on_the_subject and signs.may_be_about_building(text, names_a_unit=is_said_of_it)
        if not may_be_a_rule or remark.is_only_words(clause):
            return False
        cause, doubt = f"'{shortened(clause)}' may be a rule for building an army", self._doubt(remark, clause)
        self._of(remark).hint(remark.row.line, cause, doubt, clause)
        self.limits.keep_as_a_note(clause, remark.factions)
        return True

    def _keep(self, remark: Remark) -> None:
        cells = [cell.replace(UNCHECKED, "").strip() for cell in remark.cells.values()]
        named = [cell for cell in cells if self._factions.exactly(cell)] if len(cells) > 1 else []
        text = " ".join(cell for cell in cells if cell not in named)
        self.limits.keep_as_a_note(text, map(self._factions.exactly, named) if named else remark.factions)

    def _of(self, remark: Remark) -> Findings:
        return self._findings.of_sheet(remark.layout.sheet.name)

    def _note(self, remark: Remark, text: str, *, left_out: bool = True) -> None:
        self._of(remark).note(remark.row.line, text, left_out=left_out)

    def _doubt(self, remark: Remark, clause: str) -> Doubt:
        cells = remark.holding(clause)
        text = " ".join(cells.values())

        def readings() -> list[Reading]:
            """The cell's other sentences stay."""
            before, found, after = text.partition(clause)
            others = [part for part in (before.strip(" ,;.").removesuffix(" and"), after.strip(" ,;.")) if part]
            ways = self.limits.readings_of(self._first.in_points(clause)) if found else []
            return [*(each._replace(text=". ".join((*others, each.text))) for each in ways), as_only_words(text)]

        return Doubt(tuple(cells), may_be_a_note=True, readings=readings, unread=[clause].copy)


def _left_out(text: str) -> str:
    return f"'{shortened(text)}' holds no rule, and is left out"


def _refuse_other_prices(sentence: str) -> None:
    """Left out, it would make every such price wrong."""
    if signs.says_how_prices_count(sentence):
        raise SortieError("Write Points are per model or Option prices are per model, or say it beside each price.")
