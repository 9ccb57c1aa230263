"""Finds the rules that an author wrote outside their columns: in a unit's name, in a remark, or in rows below it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from builder.engines.native.spreadsheets.cells.limits import limit_of
from builder.engines.native.spreadsheets.cells.phrases import ARMY, COUNT, EXTRA, MODEL, UNIT
from builder.engines.native.spreadsheets.cells.signs import bears_on_the_list, may_be_about_building
from builder.engines.native.spreadsheets.cells.values import clean, extra_models, split
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout, lone_text
from builder.engines.native.spreadsheets.units import name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_IN_A_NAME = re.compile(r"(?i)(.+?) ?[(\[]((?:unique|max|min|limit|0 ?[-–]|\S+ per |\S+ only).*)[)\]]|(0[-–]\d) (.+)")
ONLY_A_LIMIT = re.compile(rf"(?i)(?:unique|limit:? \d|0-\d|(?:max |only )?{COUNT}(?: [\w ]+)? per {ARMY})[.!]?")
_MAY_ADD_MODELS = re.compile(rf"(?i)\b{EXTRA}\b")
_PER_THING = re.compile(r"(?: per |(?<=\d)/|(?<=pts)/)([^\W\d]+)(?= ?(?:[,;.()\n]|$))")
_BULLETS = "-–—+•*>↳ "
_FEWEST_OPTION_ROWS = 3


def name_and_limit(text: str) -> tuple[str, str]:
    """The parts of `Medic (max 1)` or `0-1 Medic`. Any other text is all name."""
    if found := _IN_A_NAME.fullmatch(text):
        with suppress(SortieError):
            return found[1] or found[4], limit_of([found[2] or found[3]])
    return text, ""


def limit_among(abilities: Sequence[Rule]) -> str:
    """The limit that a named rule such as `Unique` states."""
    names = (rule.name for rule in abilities if ONLY_A_LIMIT.fullmatch(rule.name))
    return next((name_and_limit(f"It ({name})")[1] for name in names), "")


def limit_in_remark(text: str, name: str) -> str:
    """A remark without the names of rules beside its limit, as in `Brave, Limit 1`, or the unit's own name in it."""
    parts = split(text, "[,;]")
    names = [each for each in parts if re.fullmatch(r"[A-Z]\D*", each) and each.istitle()]
    kept = [each for each in parts if each not in names or may_be_about_building(each)]
    own = "|".join(map(re.escape, [name, *name.split()]))
    return re.sub(rf"(?i)\b({COUNT}) (?:{own})s?\b", r"\1", ", ".join(kept))


def priced_by_heading(heading: str, cell: str) -> str:
    """A bare number under `Horse` is the price of that option. Empty for any other cell."""
    return f"{heading} (+{cell.lstrip('+')})" if re.fullmatch(r"\+?\d+(?:\.\d+)?", cell) else ""


def remark_columns(layout: Layout, words: Vocabulary) -> list[int]:
    """The stats that are headed as remarks, or in which any cell states a limit or a price."""

    def states_rules(column: int) -> bool:
        texts = {row.cell(column) for row in rows} - {layout.header.cells[column]}
        return any(bears_on_the_list(layout.in_points(text)) for text in texts if not text.isdigit())

    stats = layout.columns("stat") if layout.finds_asides and not layout.exported else []
    rows = [row for row in layout.rows if not lone_text(row)]
    return [each for each in stats if is_among(layout.headings[each], words.remark_headings) or states_rules(each)]


def _are_its_models(noun: str, name: str) -> bool:
    """`men` are any unit's models, `boats` are those of the Gunboats, and `guards` those of a Guard Team."""
    members = re.sub(rf"(?i) {UNIT}$", "", name)
    are_several = members != name or name_key(name) != match_key(name)
    is_named = are_several and len(noun) > 2 and name_key(members).endswith(name_key(noun))
    return is_named or bool(re.fullmatch(rf"(?i){MODEL}", noun))


def in_models(text: str, name: str) -> str:
    """The text with `per hound` as `per model`, for the unit of that name."""
    return _PER_THING.sub(lambda per: " per model" if _are_its_models(per[1], name) else per[0], text)


def options_and_extras(text: str, name: str) -> tuple[str, list[str]]:
    """A cell of options without its sentences such as `May add up to 5 more men at 8 each`, and those."""
    if not _MAY_ADD_MODELS.search(text):
        return text, []
    parts = [part.lstrip("•*- ") for part in split(text, r"[;|\n]|\.(?!\S)")]
    extras = [part for part in parts if (noun := extra_models(part).noun) and _are_its_models(noun, name)]
    for part in extras:
        text = text.replace(part, "")
    return text, extras


def option_rows(layout: Layout, rows: Sequence[Row], remarks: Sequence[int]) -> dict[int, list[Row]]:
    """By a unit's line, the rows below it that have a price and no stats, where several units have such rows."""
    stats = set(layout.columns("stat")) - set(remarks)
    of_a_unit = [*stats, *layout.columns("size", "limit", "weapons", "options")]
    units = {row.line: row for row in rows}
    below: dict[int, list[Row]] = {}
    unit = None
    for row in layout.rows if len(stats) > 1 else ():
        if row.line not in units:
            if unit and layout.is_an_offer(row):
                below.setdefault(unit.line, []).append(row)
            elif row.line in layout.titles:
                unit = None
        elif any(units[row.line].cells[column] for column in of_a_unit):
            unit = units[row.line]
        elif unit and _are_neighbours(layout, unit, row):
            below.setdefault(unit.line, []).append(units[row.line])
    return below if len(below) > 1 and sum(map(len, below.values())) >= _FEWEST_OPTION_ROWS else {}


def option_text(layout: Layout, row: Row, columns: Sequence[int]) -> str:
    """An option's row as a cell of options would have it. `columns` are those of remarks."""
    if text := lone_text(row):
        return text.lstrip(_BULLETS)
    price = re.sub(r"^(?=\d)", "+", layout.text(row, *COSTS))
    remarks = filter(None, (price, *(clean(row.cells[column]) for column in columns)))
    return layout.name_of(row).lstrip(_BULLETS) + "".join(f" ({remark})" for remark in remarks)


def _are_neighbours(layout: Layout, unit: Row, row: Row) -> bool:
    return all(layout.text(row, role) in ("", layout.text(unit, role)) for role in ("faction", "category"))
