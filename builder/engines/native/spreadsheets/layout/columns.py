"""Finds the header of a sheet, and proposes what each of its columns holds."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import cast

from builder.engines.native.spreadsheets.cells import sentences
from builder.engines.native.spreadsheets.cells.values import extra_models, words_in
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    HEADER_WITHIN,
    Layout,
    carried_down,
    factions_run_on,
    lone_text,
)
from builder.engines.native.spreadsheets.units import Role, Vocabulary, is_among
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row, Sheet

_ROWS_SAMPLED = 200
_MOST_CATEGORIES = 20
_EMPTY = ("", "-", "--", "–", "—", "n/a", "none")
RANGE = re.compile(r"\d+ ?(?:[-–—]|to|or) ?\d+|\d+\+$|(?i:unique)")
_LIMIT_PER_POINTS = re.compile(r"(?i)(?:max|min|limit)\w*\.? per \d")
_PRICED_OPTION = re.compile(
    r"(?i)[^\W\d]{2}.{0,40}?(?:[(\[] ?\+ ?\d[\d.,]* ?(?:[)\]/,;]|p|each)|\d ?(?:pts?|points)\b)"
)


def layout_of(sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    """A sheet's layout, under the fullest of the rows that could be the header. A unit's row has figures."""
    candidates = [_under_row(place, sheet, file, words) for place in range(len(sheet.rows[:HEADER_WITHIN]))]
    complete = [layout for layout in candidates if layout.complete]
    worded = [each for each in candidates if not lone_text(each.header) and not any(map(_is_figure, each.header.cells))]
    fullest = max(complete or worded[:3] or candidates, key=lambda layout: sum(map(bool, layout.header.cells)))
    return _with_faction_and_whole_name(fullest, words)


def _under_row(place: int, sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    header = sheet.rows[place]
    keys = [match_key(heading) for heading in header.cells]
    roles: list[Role] = ["stat" if heading else "ignored" for heading in header.cells]
    for role, names in words.headings.items():
        if found := [keys.index(key) for key in map(match_key, names) if key in keys]:
            roles[found[0]] = cast(Role, role)
    return _with_name_and_cost(Layout(file, sheet, header, sheet.rows[place + 1 :], tuple(roles)), words)


def _free(layout: Layout, names: Iterable[str]) -> list[int]:
    """The stats under any of these headings, best first."""
    keys = {column: match_key(layout.headings[column]) for column in layout.columns("stat")}
    return [column for name in map(match_key, names) for column, key in keys.items() if key == name]


def _cells(layout: Layout, column: int) -> list[str]:
    cells = (row.cell(column) for row in layout.rows[:_ROWS_SAMPLED] if sum(map(bool, row.cells)) > 1)
    return [cell for cell in cells if cell.casefold() not in _EMPTY and cell != layout.header.cells[column]]


def _mostly(layout: Layout, column: int, test: Callable[[str], object]) -> bool:
    cells = _cells(layout, column)
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _is_figure(cell: str) -> bool:
    return cell.lstrip("+")[:1].isdigit()


def _is_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell)) and cell.upper() not in ("TRUE", "FALSE")


def _with_first(layout: Layout, role: Role, columns: Iterable[int], test: Callable[[str], object]) -> Layout:
    column = next((column for column in columns if _mostly(layout, column, test)), None)
    return layout if column is None else layout.with_role(column, role)


def _with_name_and_cost(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.doubtful_headings
    if not layout.columns(*COSTS):
        layout = _with_first(layout, "cost-per-model", _free(layout, headings["cost-per-model"]), _is_figure)
        spelt = {column: set(words_in(layout.headings[column])) for column in layout.columns("stat")}
        worded = [
            column
            for column, found in spelt.items()
            if not found.isdisjoint(words.cost_words) and found.isdisjoint(words.not_cost_words)
        ]
        layout = _with_first(layout, "cost", [*_free(layout, headings["cost"]), *worded], _is_figure)
    if layout.columns(*COSTS) and not layout.columns("name"):
        named = [column for column in layout.columns("stat") if "name" in words_in(layout.headings[column])]
        factions = _free(layout, (f"{heading} name" for heading in headings["faction"]))
        listed = [column for column in (*named, *_free(layout, headings["name"])) if column not in factions]
        layout = _with_first(layout, "name", [*listed, *_free(layout, words.rule_headings["category"])], _is_word)
    if layout.columns(*COSTS) and not layout.columns("name") and not lone_text(layout.header):
        first = [column for column in layout.columns("stat")[:1] if column not in _free(layout, headings["faction"])]
        layout = _with_first(layout, "name", first, _is_word)
    return layout


def _with_faction_and_whole_name(layout: Layout, words: Vocabulary) -> Layout:
    if not layout.complete:
        return layout
    if not layout.columns("faction"):
        names = words.doubtful_headings["faction"]
        layout = _with_first(layout, "faction", _free(layout, (*names, *(f"{each} name" for each in names))), _is_word)
    parts = words.doubtful_headings["more-name"]
    is_a_part = is_among(layout.headings[layout.columns("name")[0]], parts)
    if not layout.columns("more-name") and (is_a_part or _names_clash(layout, words)):
        for column in _free(layout, parts)[:1]:
            layout = layout.with_role(column, "more-name")
    return layout if layout.columns("more-name") else _with_name_beside(layout, words)


def _with_name_beside(layout: Layout, words: Vocabulary) -> Layout:
    """Where some rows have no name, the next column of words holds the rest of it, if it is filled in all of them."""
    [name] = layout.columns("name")
    nameless = [row for row in layout.rows if not row.cell(name) and layout.text(row, *COSTS) and not lone_text(row)]
    known = [heading for headings in words.rule_headings.values() for heading in headings]
    for column in (name - 1, name + 1) if nameless else ():
        is_free = column in layout.columns("stat") and not is_among(layout.headings[column], known)
        if is_free and all(
            _is_word(row.cell(column)) and not is_among(row.cell(column), words.totals) for row in nameless
        ):
            return layout.with_role(column, "more-name")
    return layout


def _names_clash(layout: Layout, words: Vocabulary) -> bool:
    """Whether a name is missing, or repeated within a faction."""
    if not layout.complete:
        return False
    rows, _ = layout.sort_rows(words)
    factions = [layout.text(row, "faction") for row in rows]
    factions = carried_down(factions) if factions_run_on(factions) else factions
    names = [layout.name_of(row).casefold() for row in rows]
    return "" in names or len(set(zip(map(str.casefold, factions), names, strict=True))) < len(rows)


def with_rules(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.rule_headings
    for role in ("limit", "size", "options", "abilities"):
        for column in _free(layout, headings[role]):
            layout = layout.with_role(column, role)
    for column in layout.columns("stat"):
        if _LIMIT_PER_POINTS.match(layout.headings[column]):
            layout = layout.with_role(column, "limit")
        elif _mostly(layout, column, _PRICED_OPTION.search):
            layout = layout.with_role(column, "weapons" if column in _free(layout, headings["weapons"]) else "options")
    for column in _free(layout, headings["weapons"]):
        if _mostly(layout, column, _is_word):
            layout = layout.with_role(column, "weapons")
    layout = _with_first(layout, "abilities", _free(layout, words.doubtful_headings["abilities"]), _is_word)
    layout = _with_sizes_and_limits(layout, words)
    for column in _free(layout, headings["category"]):
        few = len(set(_cells(layout, column))) <= _MOST_CATEGORIES or is_among(layout.headings[column], ["category"])
        if few and _mostly(layout, column, _is_word):
            return layout.with_role(column, "category")
    return layout


def _with_sizes_and_limits(layout: Layout, words: Vocabulary) -> Layout:
    phrases = [
        match_key(each) for each in (*words.rule_headings["extra-model"], *words.doubtful_headings["cost-per-model"])
    ]
    extras = [
        column
        for column in layout.columns("stat")
        if any(phrase in match_key(layout.headings[column]) for phrase in phrases)
        and _mostly(layout, column, _is_figure)
    ]
    extras += [
        column for column in layout.columns("stat") if any(extra_models(each)[1] for each in _cells(layout, column))
    ]
    by_the_model = bool(extras or layout.columns("cost-per-model"))
    possible_sizes = [] if layout.columns("size") else _free(layout, words.doubtful_headings["size"])
    for column in possible_sizes:
        cells = _cells(layout, column)
        ranged = any(map(RANGE.match, cells))
        if ranged and any(cell.startswith("0") for cell in cells):  # no unit has a size of 0
            layout = layout.with_role(column, "limit")
        elif (ranged or by_the_model) and _mostly(layout, column, _is_figure):
            layout = layout.with_role(column, "size")
            break
    ends = [column for column in _free(layout, words.doubtful_headings["limit"]) if _mostly(layout, column, _is_figure)]
    starts_at_none = any(cell.startswith("0") for column in ends for cell in _cells(layout, column))
    of_models = not (layout.columns("size") or starts_at_none) and (by_the_model or layout.columns("limit"))
    for column in ends:
        layout = layout.with_role(column, "size" if of_models else "limit")
    return layout.with_role(extras[0], "extra-model") if extras and layout.columns("size") else layout


def with_stated_prices(layout: Layout, prose: Sequence[Row]) -> Layout:
    """A sentence above the header or among the army rules may say that the prices are for one model."""
    if any(sentences.prices_each_model(cell) for row in (*layout.above, *prose) for cell in row.cells):
        return _with_first(layout, "cost-per-model", layout.columns("cost"), bool)
    return layout
