"""Finds the header of a sheet, and its columns of names, costs and factions."""

import re
from typing import cast

from builder.engines.native.spreadsheets.cells.price_basis import heading_and_basis
from builder.engines.native.spreadsheets.cells.values import split_cost, words_in
from builder.engines.native.spreadsheets.layout.layouts import (
    COSTS,
    HEADER_WITHIN,
    Layout,
    carried_down,
    factions_run_on,
    lone_text,
)
from builder.engines.native.spreadsheets.layout.samples import (
    ROWS_SAMPLED,
    all_differ,
    cells_of,
    free_under,
    is_figure,
    is_word,
    with_first,
)
from builder.engines.native.spreadsheets.units import Role
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among, keys_of
from builder.storage.spreadsheets.rows import Sheet


def layout_of(sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    """A sheet's layout, under the fullest of the rows that could be the header. A unit's row has figures."""
    candidates = [_under_row(place, sheet, file, words) for place in range(len(sheet.rows[:HEADER_WITHIN]))]
    complete = [layout for layout in candidates if layout.complete]
    worded = [each for each in candidates if not lone_text(each.header) and not any(map(is_figure, each.header.cells))]
    fullest = max(complete or worded[:3] or candidates, key=lambda layout: sum(map(bool, layout.header.cells)))
    if not fullest.columns(*COSTS):
        priced = [column for column in fullest.columns("stat") if any(map(_is_a_cost, cells_of(fullest, column)))]
        priced += _headed_by_money(fullest, words)
        priced += [column for column in fullest.columns("stat") if _has_costs_for_each(fullest, column)]
        fullest = with_first(fullest, "cost", priced, is_figure)
        for_each = [column for column in fullest.columns("stat") if heading_and_basis(fullest.headings[column])[1]]
        if len(for_each) == 1 and not fullest.columns(*COSTS):  # as in `Doubloons each`
            fullest = with_first(fullest, "cost-per-model", for_each, is_figure)
        fullest = _with_name_and_cost(fullest, words)
    return _with_faction_and_whole_name(_with_subheadings_alone(fullest), words)


def _with_subheadings_alone(layout: Layout) -> Layout:
    """A text that was filled down a whole column makes no unit of a subheading."""
    stats = layout.columns("stat")
    filled = [at for at in stats if all(row.cell(at) == layout.rows[0].cell(at) != "" for row in layout.rows)]
    if not (filled and layout.complete and stats[1:]):
        return layout
    emptied = {row: row.with_cell(filled[-1], "") for row in layout.rows if sum(map(bool, row.cells)) <= 2}
    return layout.with_each_row(lambda row: emptied.get(row, row)) if emptied else layout


def _under_row(place: int, sheet: Sheet, file: str, words: Vocabulary) -> Layout:
    header = sheet.rows[place]
    keys = keys_of(header.cells)
    roles: list[Role] = ["stat" if heading else "ignored" for heading in header.cells]
    for role, names in words.headings.items():
        if found := [keys.index(key) for key in keys_of(names) if key in keys]:
            roles[found[0]] = cast(Role, role)
    return _with_name_and_cost(Layout(file, sheet, header, sheet.rows[place + 1 :], tuple(roles)), words)


def _is_a_cost(cell: str) -> bool:
    """Whatever its heading: `12 for 6` or `$12`."""
    return bool(split_cost(cell).models or re.fullmatch(r"[$£€]\d+", cell))


def _has_costs_for_each(layout: Layout, column: int) -> bool:
    """Every unit has a figure, and some say `each`."""
    cells = cells_of(layout, column)
    is_full = len(cells) == len(cells_of(layout, 0)) and all(map(is_figure, cells))
    return is_full and any(split_cost(cell).per_model for cell in cells)


def _headed_by_money(layout: Layout, words: Vocabulary) -> list[int]:
    """`Scrap` heads the costs if other cells ask for `4 scrap` or `+1 scrap`, and that holds for no other stat."""
    text = "\n".join(cell for row in layout.sheet.rows[:ROWS_SAMPLED] for cell in row.cells).casefold()
    paid_in = {word.removesuffix("s") for word in re.findall(r"(?:\(|\b(?:for|at) |\d\d)\d+ ([^\W\d]{3,})", text)}
    spelt = {column: words_in(layout.headings[column]) for column in layout.columns("stat")}
    found = [column for column, some in spelt.items() if len(some) == 1 and some[0].removesuffix("s") in paid_in]
    return found if len(found) == 1 and set(spelt[found[0]]).isdisjoint(words.not_cost_words) else []


def _with_name_and_cost(layout: Layout, words: Vocabulary) -> Layout:
    headings = words.doubtful_headings
    if not layout.columns(*COSTS):
        costs = (*words.headings["cost"], *headings["cost"])
        for_each = (f"{cost} {each}" for cost in costs for each in words.for_each_model)
        by_the_model = free_under(layout, (*headings["cost-per-model"], *for_each))
        layout = with_first(layout, "cost-per-model", by_the_model, is_figure)
    if not layout.columns(*COSTS):
        stats = [column for column in layout.columns("stat") if re.fullmatch(r"\D.{0,30}", layout.headings[column])]
        worded = [column for column in stats if words.names_a_cost(words_in(layout.headings[column]))]
        layout = with_first(layout, "cost", [*free_under(layout, headings["cost"]), *worded], is_figure)
    if layout.columns(*COSTS) and not layout.columns("name"):
        named = [column for column in layout.columns("stat") if "name" in words_in(layout.headings[column])]
        factions = free_under(layout, (f"{heading} name" for heading in headings["faction"]))
        listed = [column for column in (*named, *free_under(layout, headings["name"])) if column not in factions]
        kinds = free_under(layout, words.rule_headings["category"])
        named_by_kind = [each for each in kinds if each == layout.columns("stat")[0] or all_differ(layout, each)]
        layout = with_first(layout, "name", [*listed, *named_by_kind], is_word)
    if layout.columns(*COSTS) and not layout.columns("name") and not lone_text(layout.header):
        first = [each for each in layout.columns("stat") if each not in free_under(layout, headings["faction"])][:2]
        first = [*(column for column in first if all_differ(layout, column)), *first[:1]]
        layout = with_first(layout, "name", first, is_word)
    return layout


def _with_faction_and_whole_name(layout: Layout, words: Vocabulary) -> Layout:
    if not layout.columns("faction"):
        names = words.doubtful_headings["faction"]
        sides = free_under(layout, (*names, *(f"{each} name" for each in names)))
        layout = with_first(layout, "faction", sides, is_word)
    if not layout.complete:
        return layout
    parts = words.doubtful_headings["more-name"]
    is_a_part = is_among(layout.headings[layout.columns("name")[0]], parts)
    if not layout.columns("more-name") and (is_a_part or _names_clash(layout, words)):
        for column in free_under(layout, parts)[:1]:
            layout = layout.with_role(column, "more-name")
    return layout if layout.columns("more-name") else _with_name_beside(layout, words)


def _with_name_beside(layout: Layout, words: Vocabulary) -> Layout:
    """Where some rows have no name, the next column of words holds the rest of it, if it is filled in all of them."""
    [name] = layout.columns("name")
    nameless = [row for row in layout.rows if not row.cell(name) and layout.text(row, *COSTS) and not lone_text(row)]
    known = [heading for headings in words.rule_headings.values() for heading in headings]
    for column in (name - 1, name + 1) if nameless else ():
        is_free = column in layout.columns("stat") and not is_among(layout.headings[column], known)
        cells = (row.cell(column) for row in nameless)
        if is_free and all(is_word(cell) and not is_among(cell, words.totals) for cell in cells):
            return layout.with_role(column, "more-name")
    return layout


def _names_clash(layout: Layout, words: Vocabulary) -> bool:
    """Whether a name is missing, or repeated within a faction."""
    rows, _ = layout.sort_rows(words)
    factions = [layout.text(row, "faction") for row in rows]
    factions = carried_down(factions) if factions_run_on(factions) else factions
    names = [layout.name_of(row).casefold() for row in rows]
    return "" in names or len(set(zip(map(str.casefold, factions), names, strict=True))) < len(rows)
