"""Proposes which columns hold army rules: limits, sizes, categories, weapons and options."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import multimode

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.grammar import is_only_remarks
from builder.engines.native.spreadsheets.cells.phrases import ARMY, EACH, MODEL
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import extra_models, size_and_extras, split_cost, words_in
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout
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
_A_LIMITS_HEADING = re.compile(
    rf"(?i)(?:max|min|limit)\w*\.? per \d|(?:(?:max|min|limit)\w*\.? ?)?(?:per|in(?: an?)?|/) ?{ARMY}$"
)
_A_USUAL_LIMIT = re.compile(r"(?i)0 ?[-–] ?[1-4]|1\+|any|unique|unlimited")
_A_WORDED_LIMIT = re.compile(rf"(?i)(?:exactly|up to|at (?:most|least)|max\.?) (?:[1-4]|one|two|three)(?: per {ARMY})?")
_A_SIZE = re.compile(r"[1-9]\d?(?: ?[-–] ?\d\d?)?")
_COUNTS_MODELS = re.compile(rf"(?i)(?<![a-z])(?:{EACH}|{MODEL})\b")
_SPEAKS_OF_A_SQUAD = re.compile(
    rf"(?i)\d ?\w* (?:each|apiece)\b(?! \w)|\b(?:per|any|one) {MODEL}\b|\b(?:1|one) in \d|\bup to \d+ more\b"
)
_A_SIZES_HEADING = re.compile(r"(?i)(?!base|hand|magazine)\w+ size")
_PRICED_OPTION = re.compile(r"(?i)[^\W\d]{2}.{0,40}?(?:\+ ?\d|\d ?(?:pts?|points)\b)")


def with_rules(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.rule_headings
    for role in ("limit", "size", "options", "abilities"):
        for column in free_under(layout, headings[role]):
            layout = layout.with_role(column, role)
    for column in layout.columns("stat"):
        cells = [layout.in_points(cell) for cell in cells_of(layout, column)]
        if _A_LIMITS_HEADING.match(layout.headings[column]) or _are_limits(layout, column, words):
            layout = layout.with_role(column, "limit")
        elif _names_an_option(layout.headings[column]) and mostly(layout, column, is_figure):
            layout = layout.with_role(column, "options")
        elif 2 * sum(map(_is_a_priced_option, cells)) > len(cells):
            is_of_weapons = is_among(layout.headings[column], headings["weapons"])
            layout = layout.with_role(column, "weapons" if is_of_weapons else "options")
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


def _are_limits(layout: Layout, column: int, words: Vocabulary) -> bool:
    """Under `How many`, they are if another column can give the size."""
    cells, counts = cells_of(layout, column), free_under(layout, words.doubtful_headings["size"])
    if column in counts and (layout.columns("size") or counts[1:]) and any(map(_A_WORDED_LIMIT.fullmatch, cells)):
        return True
    return "0-1" in cells and all(map(_A_USUAL_LIMIT.fullmatch, cells)) and not _may_be_ranged(layout, column, words)


def _names_an_option(heading: str) -> bool:
    """Such as `Cannon (one model, replaces Rifle)` or `Horse (option)`."""
    terms = re.fullmatch(r".+\(([^()]*)\)", heading)
    return bool(terms and is_only_remarks(terms[1]) and re.search(r"(?i)replaces|instead|,|^option", terms[1]))


def _is_a_priced_option(cell: str) -> bool:
    return bool(_PRICED_OPTION.search(cell)) and signs.offers_something(cell) and not extra_models(cell).largest(1)


def _adds_models(layout: Layout, column: int) -> bool:
    """More of its cells say `up to 4 more at 7` than hold other remarks."""
    extras = [extra_models(layout.in_points(cell)) for cell in cells_of(layout, column)]
    return sum(bool(each.largest(1)) for each in extras) > sum(" " in each.figure for each in extras)


def _may_be_ranged(layout: Layout, column: int, words: Vocabulary) -> bool:
    return words.names_a_ranged_stat(words_in(layout.headings[column]))


def _with_sizes_and_limits(layout: Layout, words: Vocabulary) -> Layout:
    for_each = (f"{cost} {each}" for cost in words.cost_words for each in words.for_each_model)
    phrases = (*words.rule_headings["extra-model"], *words.doubtful_headings["cost-per-model"], *for_each)
    keys, stats = list(map(match_key, phrases)), layout.columns("stat")
    extras = [column for column in stats if any(key in match_key(layout.headings[column]) for key in keys)]
    extras = [column for column in extras if mostly(layout, column, is_figure)]
    extras += [column for column in stats if _adds_models(layout, column)]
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
    ends = [each for each in free_under(layout, words.doubtful_headings["limit"]) if mostly(layout, each, is_figure)]
    starts_at_none = any(cell.startswith("0") for column in ends for cell in cells_of(layout, column))
    of_models = not (layout.columns("size") or starts_at_none) and (by_the_model or layout.columns("limit"))
    for column in ends:
        layout = layout.with_role(column, "size" if of_models else "limit")
    if layout.columns("cost-per-model") and not layout.columns("size"):  # then some column has to say how many
        ranges = [column for column in layout.columns("stat") if any(map(RANGE.match, cells_of(layout, column)))]
        sizes = [each for each in ranges if all(map(_A_SIZE.fullmatch, cells_of(layout, each)))]
        layout = with_first(layout, "size", (each for each in sizes if not _may_be_ranged(layout, each, words)), bool)
    costs = (cell for column in layout.columns(*COSTS) for cell in cells_of(layout, column))
    is_sized = layout.columns("size") or any(split_cost(cell).models for cell in costs)
    extras = [column for column in extras if layout.roles[column] == "stat"]
    return layout.with_role(extras[0], "extra-model") if extras and is_sized else layout


def may_give_sizes(layout: Layout, column: int, words: Vocabulary) -> bool:
    """Whether a stat's numbers fit what other cells say of models: as the other end of a range, or as the only size."""
    rows = [row for row in layout.rows[:ROWS_SAMPLED] if row.cell(column)[:1].isdigit()]
    counts = {row: int(found[0]) for row in rows if (found := re.match(r"\d{1,3}(?=$| )", row.cell(column)))}
    if len(counts) < len(rows) or len(set(counts.values())) < 2:
        return False
    if sizes := layout.columns("size"):
        spelt = set(words_in(layout.headings[sizes[0]]))
        sign = (not spelt.isdisjoint(words.fewest)) - (not spelt.isdisjoint(words.most))
        ends = ((count, row.cell(sizes[0])) for row, count in counts.items())
        is_beside = len(sizes) == 1 and column - sizes[0] == sign
        return is_beside and all(sign * (count - int(end)) >= 0 for count, end in ends if end.isdecimal())
    squads = [count for row, count in counts.items() if any(map(_SPEAKS_OF_A_SQUAD.search, row.cells))]
    return 4 * squads.count(1) < len(squads) and 1 in multimode(counts.values())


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
