"""Finds what would only be printed though it may be a rule, and keeps it as a note until its author has settled it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import groupby

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.likeness import read_as_rules, reads_as_a_rule
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import clean, read_abilities, split, words_in
from builder.engines.native.spreadsheets.findings import Doubt, Findings, as_only_words, shortened
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout
from builder.engines.native.spreadsheets.layout.rule_columns import may_give_sizes
from builder.engines.native.spreadsheets.reading.asides import limit_among, name_and_limit
from builder.engines.native.spreadsheets.units import UnitRow
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.storage.spreadsheets.rows import Row

_A_FIGURE = re.compile(r"\+?\d+")
_A_RANGE = re.compile(r"\d\d? ?[-–] ?\d\d?")
_A_WORDED_RULE = re.compile(r"(?i)^(?:exactly|up to|at (?:most|least)|max\.?|min\.?) \d\d?$|[^\W\d]{3} \(\d+\)")
_A_NUMBER_OF_MODELS = re.compile(
    r"[(\[](?:(?:x ?)?(?:[3-9]|[1-9]\d)|\d\d? ?[-–] ?\d\d?|\d\d?\+|\d\d? \w+s|x ?\d)(?: \w+s)?[)\]]"
    r"| x\d\d?$|^\d\d? ?x? \w+s$"
)
_LONGEST_PHRASE = 8
"""In words. Outside the remarks, a longer text is taken for a rule of play."""
_LONGEST_BARE_RULE = 5
"""In words. A longer remark has other signs, and trying each as a rule is slow."""
_FEWEST_TO_COMPARE = 6
"""Units, before it means anything that a column is nearly empty or sorts them."""


def hint(layout: Layout, row: Row, column: int, cause: str, note: str, findings: Findings) -> bool:
    """Whether the cell is still to be settled."""
    if (row.line, column) in layout.only_words:
        return False
    findings.hint(row.line, cause, Doubt((column,), readings=lambda: [as_only_words(row.cell(column))]), note)
    return True


class Hints:
    def __init__(self, layout: Layout, remarks: Collection[int], words: Vocabulary, findings: Findings) -> None:
        """`remarks` are the columns of remarks."""
        self._layout, self._remarks, self._words, self._findings = layout, remarks, words, findings
        self._suspect = cache(self._suspect_part)  # thousands of rows repeat a few cells

    def noted(self, units: Sequence[UnitRow], rows: Sequence[Row], read: Collection[tuple[int, int]]) -> list[UnitRow]:
        """The units with their notes. `read` has the line and column of each remark that was taken for a rule."""
        layout = self._layout
        names = {name for unit in units for name in (unit.name, unit.category)} if self._remarks else ()
        self._names = Names(list(filter(None, names)))
        notes: dict[int, list[str]] = {}
        for column in layout.columns("stat", "name", "category", "abilities", "weapons", *COSTS):
            heading, cells = layout.headings[column], {row.line: clean(row.cell(column)) for row in rows}
            if cause := self._of_the_column(column, list(cells.values())):
                if hint(layout, layout.header, column, f"'{heading}' {cause}", f"{heading}: ", self._findings):
                    for line in filter(cells.get, cells):
                        notes.setdefault(line, []).append(f"{heading}: {cells[line]}")
                continue
            if layout.roles[column] in COSTS:
                continue
            for row in rows:
                is_unread = cells[row.line] and (row.line, column) not in read
                if is_unread and (part := self._suspect(column, row.cell(column))):
                    cause = f"'{shortened(part)}' under {heading} may be a rule for building an army"
                    if hint(layout, row, column, cause, f"{heading}: {part}", self._findings):
                        notes.setdefault(row.line, []).append(f"{heading}: {part}")
        return [unit.with_notes(*notes.get(unit.line, ())) for unit in units]

    def _of_the_column(self, column: int, cells: list[str]) -> str:
        """Why it may hold more than it is taken for."""
        layout, words = self._layout, self._words
        heading, role, filled = layout.headings[column], layout.roles[column], Counter(filter(None, cells))
        if role in COSTS and re.search(r"(?i)(?:per|for|/) ?\d", heading):
            return "has a number, but each price is taken for the smallest size"
        spelt = words_in(heading)
        is_known = words.names_a_ranged_stat(spelt) or is_among(heading, (*words.headings["cost"], *words.tracks))
        if role != "stat" or is_known:
            return ""  # a second column of costs has a notice of its own
        figures, ranges = list(filter(_A_FIGURE.fullmatch, filled)), any(map(_A_RANGE.fullmatch, filled))
        heads_a_rule = words.names_a_cost(spelt) or not set(spelt).isdisjoint(words.rule_words)
        lacks_ranges = not (layout.columns("size") and layout.columns("limit"))
        are_large = any(len(each) > 2 and each.startswith("+") for each in figures)
        is_sparse = len(cells) >= _FEWEST_TO_COMPARE and 2 * filled.total() < len(cells)
        are_prices = figures and (heads_a_rule or are_large or (is_sparse and max(map(len, figures)) > 1))
        worded = [each for each in filled if column not in self._remarks and _A_WORDED_RULE.search(each)]
        are_rules = column not in self._remarks and read_as_rules(list(map(layout.in_points, filled)))
        are_rules = are_rules or 2 * len(worded) > len(filled) or may_give_sizes(layout, column, words)
        if are_prices or are_rules or (ranges and (heads_a_rule or lacks_ranges)):
            return "is read as a stat, but may hold sizes, limits or the prices of an option"
        runs = [len(list(run)) for _, run in groupby(cells)]
        sorts_them = len(cells) >= _FEWEST_TO_COMPARE and 1 < len(runs) == len(filled) and min(runs) > 2
        has_factions = layout.columns("faction") or any(each.use == "units" for each in layout.further)
        if sorts_them and not has_factions and all(re.match(r"[^\W\d]{3}", each) for each in filled):
            return "is read as a stat, but may hold factions"
        return ""

    def _suspect_part(self, column: int, cell: str) -> str:
        role, text = self._layout.roles[column], clean(cell)
        if role == "abilities":
            rules = read_abilities("\n".join(map(clean, cell.splitlines())))
            names = [rule.name for rule in rules if not limit_among([rule]) and f"“{rule.name}”" not in text]
            texts = (self._layout.in_points(rule.text) for rule in rules)
            return "; ".join((*filter(self._is_suspect, names), *filter(None, map(signs.part_on_the_list, texts))))
        if role == "weapons":
            unpriced = re.findall(r"\((?!\+|free|\d+ ?p)([^()]*)\)", self._layout.in_points(text))
            return signs.part_on_the_list("; ".join(unpriced))
        if role == "stat":
            return text * self._is_suspect(text, is_a_remark=column in self._remarks)
        name = name_and_limit(text)[0] if role == "name" else text
        return name * bool(_A_NUMBER_OF_MODELS.search(name) or signs.may_bear_on_the_list(self._layout.in_points(name)))

    def _is_suspect(self, text: str, *, is_a_remark: bool = False) -> bool:
        """A phrase in which each word has a capital is a name."""
        is_a_phrase = " " in text and not text.istitle()
        names_a_unit = is_a_remark and is_a_phrase and self._names.within(text)
        is_short = is_a_phrase and 1 < text.count(" ") < _LONGEST_PHRASE and "," not in text
        sentences = map(self._layout.in_points, split(text, r"(?<=[.;!]) "))
        if is_a_remark and text.count(" ") < _LONGEST_BARE_RULE and reads_as_a_rule(self._layout.in_points(text)):
            return True
        if is_a_remark or is_short:
            return any(signs.may_be_about_building(each, names_a_unit=names_a_unit) for each in sentences)
        return any(map(signs.may_bear_on_the_list, sentences))
