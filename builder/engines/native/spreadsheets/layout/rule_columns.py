"""Proposes which columns hold army rules: limits, sizes, categories, weapons and options."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.grammar import is_only_remarks
from builder.engines.native.spreadsheets.cells.phrases import EACH, MODEL
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import extra_models, size_and_extras, split_cost, words_in
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    Layout,
)
from builder.engines.native.spreadsheets.layout.samples import (
    ROWS_SAMPLED,
    cells_of,
    free_under,
    is_figure,
    is_word,
    mostly,
    with_first,
)
from builder.engines.native.spreadsheets.units import Role, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_MOST_CATEGORIES = 20
RANGE = re.compile(r"\d+ ?(?:[-–—]|to|or) ?\d+|\d+\+$|(?i:unique)")
_LIMIT_PER_POINTS = re.compile(r"(?i)(?:max|min|limit)\w*\.? per \d")
_A_USUAL_LIMIT = re.compile(r"(?i)0 ?[-–] ?[1-4]|1\+|any|unique|unlimited")
_A_SIZE = re.compile(r"[1-9]\d?(?: ?[-–] ?\d\d?)?")
_COUNTS_MODELS = re.compile(rf"(?i)(?<![a-z])(?:{EACH}|{MODEL})\b")
_A_SIZES_HEADING = re.compile(r"(?i)(?!base|hand|magazine)\w+ size")
_PRICED_OPTION = re.compile(r"(?i)[^\W\d]{2}.{0,40}?(?:\+ ?\d|\d ?(?:pts?|points)\b)")


def with_rules(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.rule_headings
    for role in ("limit", "size", "options", "abilities"):
        for column in free_under(layout, headings[role]):
            layout = layout.with_role(column, role)
    for column in layout.columns("stat"):
        cells = [layout.in_points(cell) for cell in cells_of(layout, column)]
        are_limits = (
            "0-1" in cells and all(map(_A_USUAL_LIMIT.fullmatch, cells)) and not _may_be_ranged(layout, column, words)
        )
        if are_limits or _LIMIT_PER_POINTS.match(layout.headings[column]):
            layout = layout.with_role(column, "limit")
        elif _names_an_option(layout.headings[column]) and mostly(layout, column, is_figure):
            layout = layout.with_role(column, "options")
        elif 2 * sum(map(_is_a_priced_option, cells)) > len(cells):
            layout = layout.with_role(
                column, "weapons" if column in free_under(layout, headings["weapons"]) else "options"
            )
    for column in free_under(layout, headings["weapons"]):
        if mostly(layout, column, is_word):
            layout = layout.with_role(column, "weapons")
    layout = with_first(layout, "abilities", free_under(layout, words.doubtful_headings["abilities"]), is_word)
    layout = _with_sizes_and_limits(layout, words)
    for column in free_under(layout, headings["category"]):
        few = len(set(cells_of(layout, column))) <= _MOST_CATEGORIES or is_among(layout.headings[column], ["category"])
        if few and mostly(layout, column, is_word):
            return layout.with_role(column, "category")
    return layout


def _names_an_option(heading: str) -> bool:
    """Such as `Cannon (one model, replaces Rifle)` or `Horse (option)`."""
    terms = re.fullmatch(r".+\(([^()]*)\)", heading)
    return bool(terms and is_only_remarks(terms[1]) and re.search(r"(?i)replaces|instead|,|^option", terms[1]))


def _is_a_priced_option(cell: str) -> bool:
    return bool(_PRICED_OPTION.search(cell)) and signs.offers_something(cell) and not extra_models(cell).largest(1)


def _may_be_ranged(layout: Layout, column: int, words: Vocabulary) -> bool:
    return words.names_a_ranged_stat(words_in(layout.headings[column]))


def _with_sizes_and_limits(layout: Layout, words: Vocabulary) -> Layout:
    for_each = (f"{cost} {each}" for cost in words.cost_words for each in words.for_each_model)
    phrases = [
        match_key(each)
        for each in (*words.rule_headings["extra-model"], *words.doubtful_headings["cost-per-model"], *for_each)
    ]
    extras = [
        column
        for column in layout.columns("stat")
        if any(phrase in match_key(layout.headings[column]) for phrase in phrases) and mostly(layout, column, is_figure)
    ]
    extras += [
        column
        for column in layout.columns("stat")
        if any(extra_models(layout.in_points(each)).largest(1) for each in cells_of(layout, column))
    ]
    counting = (cell for column in layout.columns("options", *COSTS) for cell in cells_of(layout, column))
    by_the_model = bool(extras or layout.columns("cost-per-model")) or any(map(_COUNTS_MODELS.search, counting))
    sizes = [column for column in layout.columns("stat") if _A_SIZES_HEADING.fullmatch(layout.headings[column])]
    possible_sizes = [] if layout.columns("size") else [*free_under(layout, words.doubtful_headings["size"]), *sizes]
    for column in possible_sizes:
        cells = cells_of(layout, column)
        by_the_model = by_the_model or any(size_and_extras(layout.in_points(cell))[1] for cell in cells)
        ranged = any(map(RANGE.match, cells))
        if ranged and any(cell.startswith("0") for cell in cells):  # no unit has a size of 0
            layout = layout.with_role(column, "limit")
        elif (ranged or by_the_model) and mostly(layout, column, is_figure):
            layout = layout.with_role(column, "size")
            break
    ends = [
        column for column in free_under(layout, words.doubtful_headings["limit"]) if mostly(layout, column, is_figure)
    ]
    starts_at_none = any(cell.startswith("0") for column in ends for cell in cells_of(layout, column))
    of_models = not (layout.columns("size") or starts_at_none) and (by_the_model or layout.columns("limit"))
    for column in ends:
        layout = layout.with_role(column, "size" if of_models else "limit")
    if layout.columns("cost-per-model") and not layout.columns("size"):  # then some column has to say how many
        ranges = [column for column in layout.columns("stat") if any(map(RANGE.match, cells_of(layout, column)))]
        sizes = [each for each in ranges if all(map(_A_SIZE.fullmatch, cells_of(layout, each)))]
        layout = with_first(layout, "size", (each for each in sizes if not _may_be_ranged(layout, each, words)), bool)
    is_sized = layout.columns("size") or any(
        split_cost(cell).models for column in layout.columns(*COSTS) for cell in cells_of(layout, column)
    )
    extras = [column for column in extras if layout.roles[column] == "stat"]
    return layout.with_role(extras[0], "extra-model") if extras and is_sized else layout


def with_names_from(layout: Layout, described: Layout, role: Role) -> Layout:
    """A column of things that another sheet describes holds weapons or abilities, whatever its heading."""
    firsts = [row.cell(0) for row in described.rows]
    glossed = [row.cells[-2] for row in described.rows if len(row.cells) > 1 and not any(row.cells[-3:-2])]
    lists: list[tuple[Role, list[str]]] = [(role, firsts), ("abilities", glossed)]
    for each, cells in lists:  # a glossary may stand below or beside the weapons
        names = set(map(name_key, filter(is_word, cells)))
        layout = with_first(layout, each, layout.columns("stat"), partial(_starts_with_one_of, names))
    return layout


def _starts_with_one_of(names: set[str], cell: str) -> bool:
    return name_key(re.split("[,;]", cell)[0]) in names


def with_groupings(layout: Layout, prose: Sequence[Row]) -> Layout:
    """Under any heading, words that the army rules name are categories, and those that sort the names are factions."""
    text = [cell for row in (*prose, *layout.framing) for cell in row.cells if cell]
    for column in layout.columns("stat") if layout.complete else ():
        cells = cells_of(layout, column)
        kinds = set(cells)
        is_full = len(cells) == len(cells_of(layout, layout.columns("name")[0]))
        if not is_full or not 1 < len(kinds) < min(len(cells), _MOST_CATEGORIES) or not all(map(is_word, kinds)):
            continue
        named = sum(any(map(Names([kind]).within, text[:ROWS_SAMPLED])) for kind in kinds)
        is_sorted = len(list(groupby(cells))) == len(kinds) and 2 * len(kinds) < len(cells)
        if 2 * named >= len(kinds) and not layout.columns("category") and not (is_sorted and column == 0):
            layout = layout.with_role(column, "category")
        elif is_sorted and column < layout.columns("name")[0] and not layout.columns("faction"):
            layout = layout.with_role(column, "faction")
    return layout


def with_stated_prices(layout: Layout, prose: Sequence[Row]) -> Layout:
    """A sentence above the header or among the army rules may say that the prices are for one model."""
    if layout.price_basis(prose).get("units"):
        return with_first(layout, "cost-per-model", layout.columns("cost"), bool)
    return layout
