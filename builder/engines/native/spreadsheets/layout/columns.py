"""Finds the header of a sheet, and proposes what each of its columns holds."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import cast

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.phrases import EACH, MODEL
from builder.engines.native.spreadsheets.cells.price_basis import heading_and_basis
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.values import extra_models, size_and_extras, split_cost, words_in
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    HEADER_WITHIN,
    Layout,
    carried_down,
    factions_run_on,
    lone_text,
)
from builder.engines.native.spreadsheets.units import Role, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row, Sheet

_ROWS_SAMPLED = 200
_MOST_CATEGORIES = 20
_EMPTY = ("", "-", "--", "–", "—", "n/a", "none")
RANGE = re.compile(r"\d+ ?(?:[-–—]|to|or) ?\d+|\d+\+$|(?i:unique)")
_LIMIT_PER_POINTS = re.compile(r"(?i)(?:max|min|limit)\w*\.? per \d")
_A_USUAL_LIMIT = re.compile(r"(?i)0 ?[-–] ?[1-4]|1\+|any|unique|unlimited")
_A_SIZE = re.compile(r"[1-9]\d?(?: ?[-–] ?\d\d?)?")
_COUNTS_MODELS = re.compile(rf"(?i)(?<![a-z])(?:{EACH}|{MODEL})\b")
_PRICED_OPTION = re.compile(r"(?i)[^\W\d]{2}.{0,40}?(?:\+ ?\d|\d ?(?:pts?|points)\b)")


def layout_of(sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    """A sheet's layout, under the fullest of the rows that could be the header. A unit's row has figures."""
    candidates = [_under_row(place, sheet, file, words) for place in range(len(sheet.rows[:HEADER_WITHIN]))]
    complete = [layout for layout in candidates if layout.complete]
    worded = [each for each in candidates if not lone_text(each.header) and not any(map(_is_figure, each.header.cells))]
    fullest = max(complete or worded[:3] or candidates, key=lambda layout: sum(map(bool, layout.header.cells)))
    if not fullest.columns(*COSTS):
        priced = [column for column in fullest.columns("stat") if any(map(_is_a_cost, _cells(fullest, column)))]
        priced += _headed_by_money(fullest, words)
        fullest = _with_first(fullest, "cost", priced, _is_figure)
        for_each = [column for column in fullest.columns("stat") if heading_and_basis(fullest.headings[column])[1]]
        if len(for_each) == 1 and not fullest.columns(*COSTS):  # as in `Doubloons each`
            fullest = _with_first(fullest, "cost-per-model", for_each, _is_figure)
        fullest = _with_name_and_cost(fullest, words)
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
    by_key: dict[str, list[int]] = {}
    for column in layout.columns("stat"):
        by_key.setdefault(match_key(layout.headings[column]), []).append(column)
    return [column for name in names for column in by_key.get(match_key(name), ())]


def _cells(layout: Layout, column: int) -> list[str]:
    cells = (row.cell(column) for row in layout.rows[:_ROWS_SAMPLED] if sum(map(bool, row.cells)) > 1)
    return [cell for cell in cells if cell.casefold() not in _EMPTY and cell != layout.header.cells[column]]


def _mostly(layout: Layout, column: int, test: Callable[[str], object]) -> bool:
    cells = _cells(layout, column)
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _all_differ(layout: Layout, column: int) -> bool:
    cells = _cells(layout, column)
    return len(set(cells)) == len(cells)


def _is_figure(cell: str) -> bool:
    return cell.lstrip("+$£€")[:1].isdigit()


def _is_a_cost(cell: str) -> bool:
    """Whatever its heading: `12 for 6` or `$12`."""
    return bool(split_cost(cell).models or re.fullmatch(r"[$£€]\d+", cell))


def _headed_by_money(layout: Layout, words: Vocabulary) -> list[int]:
    """`Scrap` heads the costs if other cells ask for `4 scrap` or `+1 scrap`, and that holds for no other stat."""
    text = "\n".join(cell for row in layout.sheet.rows[:_ROWS_SAMPLED] for cell in row.cells).casefold()
    paid_in = {word.removesuffix("s") for word in re.findall(r"(?:\(|\b(?:for|at) |\d\d)\d+ ([^\W\d]{3,})", text)}
    spelt = {column: words_in(layout.headings[column]) for column in layout.columns("stat")}
    found = [column for column, some in spelt.items() if len(some) == 1 and some[0].removesuffix("s") in paid_in]
    return found if len(found) == 1 and set(spelt[found[0]]).isdisjoint(words.not_cost_words) else []


def _is_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell)) and cell.upper() not in ("TRUE", "FALSE")


def _with_first(layout: Layout, role: Role, columns: Iterable[int], test: Callable[[str], object]) -> Layout:
    column = next((column for column in columns if _mostly(layout, column, test)), None)
    return layout if column is None else layout.with_role(column, role)


def _with_name_and_cost(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.doubtful_headings
    if not layout.columns(*COSTS):
        costs = (*words.headings["cost"], *headings["cost"])
        for_each = (f"{cost} {each}" for cost in costs for each in words.for_each_model)
        layout = _with_first(
            layout, "cost-per-model", _free(layout, (*headings["cost-per-model"], *for_each)), _is_figure
        )
    if not layout.columns(*COSTS):
        stats = [column for column in layout.columns("stat") if not _is_figure(layout.headings[column])]
        worded = [column for column in stats if words.names_a_cost(words_in(layout.headings[column]))]
        layout = _with_first(layout, "cost", [*_free(layout, headings["cost"]), *worded], _is_figure)
    if layout.columns(*COSTS) and not layout.columns("name"):
        named = [column for column in layout.columns("stat") if "name" in words_in(layout.headings[column])]
        factions = _free(layout, (f"{heading} name" for heading in headings["faction"]))
        listed = [column for column in (*named, *_free(layout, headings["name"])) if column not in factions]
        kinds = _free(layout, words.rule_headings["category"])
        named_by_kind = [
            column for column in kinds if column == layout.columns("stat")[0] or _all_differ(layout, column)
        ]
        layout = _with_first(layout, "name", [*listed, *named_by_kind], _is_word)
    if layout.columns(*COSTS) and not layout.columns("name") and not lone_text(layout.header):
        first = [column for column in layout.columns("stat") if column not in _free(layout, headings["faction"])][:2]
        first = [*(column for column in first if _all_differ(layout, column)), *first[:1]]
        layout = _with_first(layout, "name", first, _is_word)
    return layout


def _with_faction_and_whole_name(layout: Layout, words: Vocabulary) -> Layout:
    if not layout.columns("faction"):
        names = words.doubtful_headings["faction"]
        layout = _with_first(layout, "faction", _free(layout, (*names, *(f"{each} name" for each in names))), _is_word)
    if not layout.complete:
        return layout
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
        cells = [layout.in_points(cell) for cell in _cells(layout, column)]
        are_limits = (
            "0-1" in cells and all(map(_A_USUAL_LIMIT.fullmatch, cells)) and not _may_be_ranged(layout, column, words)
        )
        if are_limits or _LIMIT_PER_POINTS.match(layout.headings[column]):
            layout = layout.with_role(column, "limit")
        elif 2 * sum(map(_is_a_priced_option, cells)) > len(cells):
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
        if any(phrase in match_key(layout.headings[column]) for phrase in phrases)
        and _mostly(layout, column, _is_figure)
    ]
    extras += [
        column
        for column in layout.columns("stat")
        if any(extra_models(layout.in_points(each)).largest(1) for each in _cells(layout, column))
    ]
    counting = (cell for column in layout.columns("options", *COSTS) for cell in _cells(layout, column))
    by_the_model = bool(extras or layout.columns("cost-per-model")) or any(map(_COUNTS_MODELS.search, counting))
    possible_sizes = [] if layout.columns("size") else _free(layout, words.doubtful_headings["size"])
    for column in possible_sizes:
        cells = _cells(layout, column)
        by_the_model = by_the_model or any(size_and_extras(layout.in_points(cell))[1] for cell in cells)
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
    if layout.columns("cost-per-model") and not layout.columns("size"):  # then some column has to say how many
        ranges = [column for column in layout.columns("stat") if any(map(RANGE.match, _cells(layout, column)))]
        sizes = [each for each in ranges if all(map(_A_SIZE.fullmatch, _cells(layout, each)))]
        layout = _with_first(layout, "size", (each for each in sizes if not _may_be_ranged(layout, each, words)), bool)
    is_sized = layout.columns("size") or any(
        split_cost(cell).models for column in layout.columns(*COSTS) for cell in _cells(layout, column)
    )
    extras = [column for column in extras if layout.roles[column] == "stat"]
    return layout.with_role(extras[0], "extra-model") if extras and is_sized else layout


def with_names_from(layout: Layout, described: Layout, role: Role) -> Layout:
    """A column of things that another sheet describes holds weapons or abilities, whatever its heading."""
    for each in dict.fromkeys((role, "abilities")):  # a glossary may follow the weapons
        rows = (row for row in described.rows if _is_word(row.cell(0)) and (each == role or len(row.cells) == 2))
        names = {name_key(row.cell(0)) for row in rows}
        layout = _with_first(layout, each, layout.columns("stat"), partial(_starts_with_one_of, names))
    return layout


def _starts_with_one_of(names: set[str], cell: str) -> bool:
    return name_key(re.split("[,;]", cell)[0]) in names


def with_groupings(layout: Layout, prose: Sequence[Row]) -> Layout:
    """Under any heading, words that the army rules name are categories, and those that sort the names are factions."""
    text = [cell for row in (*prose, *layout.framing) for cell in row.cells if cell]
    for column in layout.columns("stat") if layout.complete else ():
        cells = _cells(layout, column)
        kinds = set(cells)
        is_full = len(cells) == len(_cells(layout, layout.columns("name")[0]))
        if not is_full or not 1 < len(kinds) < min(len(cells), _MOST_CATEGORIES) or not all(map(_is_word, kinds)):
            continue
        named = sum(any(map(Names([kind]).within, text[:_ROWS_SAMPLED])) for kind in kinds)
        is_sorted = len(list(groupby(cells))) == len(kinds) and 2 * len(kinds) < len(cells)
        if 2 * named >= len(kinds) and not layout.columns("category") and not (is_sorted and column == 0):
            layout = layout.with_role(column, "category")
        elif is_sorted and column < layout.columns("name")[0] and not layout.columns("faction"):
            layout = layout.with_role(column, "faction")
    return layout


def with_stated_prices(layout: Layout, prose: Sequence[Row]) -> Layout:
    """A sentence above the header or among the army rules may say that the prices are for one model."""
    if layout.price_basis(prose).get("units"):
        return _with_first(layout, "cost-per-model", layout.columns("cost"), bool)
    return layout
