"""Proposes what each sheet of a workbook, or of several files, holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import cast

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.sentences import army_sizes
from builder.engines.native.spreadsheets.cells.values import words_in
from builder.engines.native.spreadsheets.layout.columns import layout_of
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    GUIDE_SHEET,
    ROLE_NAMES,
    FurtherSheet,
    Layout,
    lone_text,
)
from builder.engines.native.spreadsheets.layout.reshaping import in_rows
from builder.engines.native.spreadsheets.layout.rule_columns import (
    RANGE,
    with_groupings,
    with_names_from,
    with_rules,
    with_stated_prices,
)
from builder.engines.native.spreadsheets.layout.samples import is_figure, is_word, mostly
from builder.engines.native.spreadsheets.layout.subheadings import unstacked, with_subheadings
from builder.engines.native.spreadsheets.units import Role, SheetUse, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Sheet

_ROWS_COMPARED = 200
_WIDEST_LIST = 7
"""Of options, in columns. A table of units has more."""


def find_layouts(files: Mapping[str, Sequence[Sheet]], words: Vocabulary, rules: bool = True) -> list[Layout]:
    """A layout for each sheet of the files, the likeliest first. A text file is one sheet.

    Without `rules`, every column beyond the name, the cost, the faction and the abilities is a stat.
    """
    by_file = {file: _layouts_of(sheets, file, words) for file, sheets in files.items()}
    by_file = {file: _with_stacks_apart(layouts) for file, layouts in by_file.items()} if rules else by_file
    layouts = _named_apart(by_file, words) if len(files) > 1 else next(iter(by_file.values()))
    guides = [each.sheet for each in layouts if each.sheet.name.startswith(GUIDE_SHEET) and _stated_roles(each.sheet)]
    layouts = [each for each in layouts if each.sheet not in guides] or layouts
    tables = [each for each in layouts if each.complete and not _lists_gear(each, words)]
    uses = {each.sheet.name: _use_of(each, words, tables) for each in layouts}
    widest = max((len(each.headings) for each in layouts if uses[each.sheet.name] == "ignored"), default=0)

    def rank(each: Layout) -> tuple[bool, ...]:
        """A list of priced gear comes after a wider table, even one whose columns have to be pointed out."""
        is_used = uses[each.sheet.name] != "ignored"
        has_stats = any(mostly(each, column, is_figure) for column in each.columns("stat"))
        is_minor = len(each.headings) < widest and (is_used or (widest > _WIDEST_LIST and not has_stats))
        return is_minor, not each.complete, is_used, _is_a_draft(each, words)

    layouts.sort(key=lambda each: 0 if each.complete else -len(each.headings))  # a table before a page of notes
    layouts.sort(key=rank)
    if rules:
        stated = {heading: role for guide in guides for heading, role in _stated_roles(guide).items()}
        prose = [row for each in layouts if uses[each.sheet.name] == "rules" for row in each.sheet.rows]
        layouts = [with_rules(with_stated_prices(each, prose), words) for each in layouts]
        for described in layouts:
            if (use := uses[described.sheet.name]) == "weapons" or use == "abilities":
                layouts = [
                    each if uses[each.sheet.name] != "ignored" else with_names_from(each, described, use)
                    for each in layouts
                ]
        layouts = layouts if guides else [with_groupings(each, prose) for each in layouts]
        layouts = [replace(_with_roles(each, stated), exported=bool(guides), finds_asides=True) for each in layouts]
    elif len(files) == 1:
        return layouts

    proposed = []
    for layout in layouts:
        others = (each for each in layouts if each is not layout)
        further = [FurtherSheet(each, uses[each.sheet.name] if rules else "ignored") for each in others]
        if layout is layouts[0]:
            further = [_as_more_units(each, layout, words) for each in further]
        layout = replace(layout, further=tuple(further))
        proposed.append(with_subheadings(layout) if rules else layout)
    return proposed


def _layouts_of(sheets: Sequence[Sheet], file: str, words: Vocabulary) -> list[Layout]:
    layouts = [layout_of(sheet, file, words) for sheet in sheets if sheet.rows]
    if not any(layout.complete and not _lists_gear(layout, words) for layout in layouts):
        layouts = [in_rows(layout, words) for layout in layouts]
    if not any(layout.complete for layout in layouts):
        _raise_what_stopped_reading(sheets, layouts, file)
    if layouts[0].sheet.separator:
        return [max(layouts, key=lambda layout: (layout.complete, len(layout.roles)))]
    return layouts


def _with_stacks_apart(layouts: list[Layout]) -> list[Layout]:
    """Unless that gives two sheets one name, by which they are known."""
    apart = [part for layout in layouts for part in unstacked(layout)]
    return apart if len({each.sheet.name for each in apart}) == len(apart) else layouts


def _named_apart(by_file: Mapping[str, list[Layout]], words: Vocabulary) -> list[Layout]:
    """The sheets of several files. A file's only sheet of units is called by the file's name."""
    named: dict[str, Layout] = {}
    for file, layouts in by_file.items():
        of_units = [each for each in layouts if each.complete and _use_of(each, words, ()) == "ignored"]
        stem = " ".join(PurePath(file).stem.replace("_", " ").replace("-", " ").split())
        stem = stem.title() if stem.islower() else stem
        for layout in layouts:
            name = stem if len(layouts) == 1 or [layout] == of_units else layout.sheet.name
            name = f"{name} ({len(named) + 1})" if name in named else name
            named[name] = replace(layout, sheet=layout.sheet._replace(name=name, file=file))
    return list(named.values())


def _with_roles(layout: Layout, roles: Mapping[str, Role]) -> Layout:
    for column, heading in enumerate(layout.headings):
        if heading in roles:
            layout = layout.with_role(column, roles[heading])
    return layout


def _is_a_draft(layout: Layout, words: Vocabulary) -> bool:
    """By its name, such as `Old` or `Reds (copy)`. `Old Guard` is none."""
    spelt = words_in(layout.sheet.name)
    return bool(spelt) and (spelt[-1] in words.draft_words or spelt[:2] == ["copy", "of"])


def _as_more_units(further: FurtherSheet, first: Layout, words: Vocabulary) -> FurtherSheet:
    """A sheet with much the same headings goes on from the first. A draft does not, nor another version of it."""
    other = first.alike(further.proposed)
    if further.use != "ignored" or other.complete != first.complete or _is_a_draft(other, words):
        return further
    shared = set(map(match_key, first.headings)) & set(map(match_key, other.headings))
    is_alike = 2 * len(shared) >= len(first.headings) or (other.complete and other.sheet.file != first.sheet.file)
    known = {(first.text(row, "faction"), first.name_of(row)) for row in first.rows}
    again = sum((other.text(row, "faction"), other.name_of(row)) in known for row in other.rows)
    is_named_alike = words_in(first.sheet.name) in (words_in(other.sheet.name)[:end] for end in range(1, 9))
    is_a_version = 2 * again >= len(other.rows) and (is_named_alike or bool(first.columns("faction")))
    return further._replace(use="units") if is_alike and not is_a_version else further


def _raise_what_stopped_reading(sheets: Sequence[Sheet], layouts: list[Layout], file: str) -> None:
    """A text file that is too wide for its own separator is a single column for every other."""
    stopped = next((sheet.error for sheet in sheets if sheet.error and not sheet.rows), None)
    if not layouts or (stopped and all(len(layout.roles) == 1 for layout in layouts)):
        raise stopped or SortieError("is empty", file)


def _stated_roles(guide: Sheet) -> dict[str, Role]:
    roles = {match_key(name): role for role, name in ROLE_NAMES.items()}
    return {row.cell(0): roles[key] for row in guide.rows if (key := match_key(row.cell(1))) in roles}


def _lists_gear(layout: Layout, words: Vocabulary) -> bool:
    """It has prices, and its names are those of options, or it says who may take them."""
    named = [at for at, each in enumerate(layout.headings[:2]) if is_among(each, words.option_headings)]
    has_takers = any(is_among(each, words.taker_headings) for each in layout.headings)
    is_a_list = 0 in named or (has_takers and len(layout.headings) <= _WIDEST_LIST)
    return bool(named and layout.columns(*COSTS)) and is_a_list


def _describes(layout: Layout, tables: Sequence[Layout]) -> bool:
    """Whether many of its rows start with something that units have."""
    rows = [(table, row) for table in tables if table is not layout for row in table.rows[:_ROWS_COMPARED]]
    names = {name_key(table.name_of(row)) for table, row in rows if sum(map(bool, row.cells)) > 3}
    held = {name_key(part) for _, row in rows for cell in row.cells for part in re.split("[,;(]", cell)} - names
    firsts = [row.cell(0) for row in layout.sheet.rows[:_ROWS_COMPARED] if not lone_text(row)]
    known = sum(len(first) > 2 and name_key(first) in held for first in firsts)
    return known > 1 and 3 * known >= len(firsts)


def _names_rows_of(layout: Layout, tables: Sequence[Layout]) -> bool:
    """Whether most of its rows name a unit, category or subheading of a wider table, as limits and offers do."""
    rows = (row for each in tables if len(each.headings) > len(layout.headings) for row in each.rows[:_ROWS_COMPARED])
    names = {name_key(cell) for row in rows for cell in row.cells[:3] if is_word(cell)}
    own = [row for row in layout.rows[:_ROWS_COMPARED] if not lone_text(row)]
    naming = sum(any(name_key(cell.partition(",")[0]) in names for cell in row.cells) for row in own)
    return naming > 1 and 2 * naming > len(own)


def _use_of(layout: Layout, words: Vocabulary, tables: Sequence[Layout]) -> SheetUse:
    """`tables` are the sheets that may hold units."""
    sheet = layout.sheet
    top = [cell for row in sheet.rows[:3] for cell in row.cells]
    limited = any(RANGE.search(cell) or "%" in cell for row in sheet.rows for cell in row.cells if len(cell) < 40)
    title = " ".join(words_in(sheet.name))
    use = next((cast(SheetUse, use) for use, names in words.sheets.items() if is_among(title, names)), None)
    ends = {word for cell in top for word in words_in(cell)} & {*words.fewest, *words.most, "limit"}
    is_explained = any(is_among(cell, words.text_headings) for row in sheet.rows[:3] for cell in row.cells[1:])
    has_names = any(is_among(cell, words.headings["name"]) for cell in top) or (is_explained and title == "rules")
    if use == "rules" and not (limited or ends) and has_names:
        return "abilities"  # a glossary of special rules
    if use or not sheet.name:
        return use or "ignored"
    if is_among(layout.headings[0], words.weapon_headings):
        return "weapons"
    if _is_a_draft(layout, words):
        return "ignored"
    takers = (each for each in layout.headings[1:] if not is_among(each, words.doubtful_headings["name"] + ("Unit",)))
    if any(is_among(each, words.taker_headings) for each in takers) and _names_rows_of(layout, tables):
        return "abilities"
    if layout.complete:
        is_minor = is_explained and any(len(each.headings) > 2 * len(layout.headings) for each in tables)
        return "abilities" if is_minor or (tables and _lists_gear(layout, words)) else "ignored"
    if is_explained and is_among(title, (heading for table in tables for heading in table.headings)):
        return "abilities"  # it explains a column of the units
    if is_among(layout.headings[0], words.rule_headings["category"]) and (limited or ends):
        return "rules"
    if ends and len(layout.headings) > _WIDEST_LIST:
        return "ignored"  # units with limits, whose costs have to be pointed out
    is_narrow = all(sum(map(bool, row.cells)) <= 2 for row in sheet.rows)
    are_counts = all(re.fullmatch(r"\d?\d?", cell) for row in layout.rows for cell in row.cells[1:])
    if ends and are_counts and _names_rows_of(layout, tables):
        return "rules"
    if _describes(layout, tables):
        are_limits = ends or (is_narrow and any(RANGE.fullmatch(row.cells[-1]) for row in sheet.rows))
        return "rules" if limited and are_limits else "abilities" if is_narrow else "weapons"
    said = [sentence for row in sheet.rows[:_ROWS_COMPARED] for cell in row.cells for sentence in cell.split(". ")]
    are_rules = (signs.may_be_about_building(each) or army_sizes(each) for each in said if " " in each)
    return "rules" if (is_narrow or (limited and ends)) and any(are_rules) else "ignored"
