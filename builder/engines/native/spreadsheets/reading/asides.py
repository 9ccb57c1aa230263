"""Finds the rules that an author wrote outside their columns: in a unit's name, in a remark, or in rows below it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from builder.engines.native.spreadsheets.cells.limits import limit_of
from builder.engines.native.spreadsheets.cells.phrases import ARMY, COUNT, CURRENCY, EXTRA
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout
from builder.engines.native.spreadsheets.units import Vocabulary, is_among
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.storage.spreadsheets.rows import Row

_IN_A_NAME = re.compile(r"(?i)(.+?) ?[(\[]((?:unique|max|min|0 ?[-–]|\S+ per |\S+ only).*)[)\]]|(0[-–]\d) (.+)")
_BEARS_ON_THE_LIST = re.compile(
    rf"(?i)\b(?:per|in (?:an?|the|your)) {ARMY}\b|(?:\+ ?|\bfor )\d+ ?{CURRENCY}\b(?! of)|^(?:{EXTRA}|second) .*\d"
    rf"|^(?:(?:max\w*\.?|at (?:most|least)|no more than|only) )?{COUNT}(?: only| per | for (?:every|each) |\.?$)"
    r"|^(?:unique|0[-–]\d)\b|\b(?:may|can) (?:only |not )?be (?:taken|included|fielded)\b"
)
_A_LIMITS_NAME = re.compile(rf"(?i)unique|0-\d|(?:max |only )?{COUNT} per {ARMY}")
_FEWEST_OPTION_ROWS = 3


def name_and_limit(text: str) -> tuple[str, str]:
    """The parts of `Medic (max 1)` or `0-1 Medic`. Any other text is all name."""
    if found := _IN_A_NAME.fullmatch(text):
        with suppress(SortieError):
            return found[1] or found[4], limit_of([found[2] or found[3]])
    return text, ""


def limit_among(abilities: Sequence[Rule]) -> str:
    """The limit that a named rule such as `Unique` states."""
    return next(
        (name_and_limit(f"It ({rule.name})")[1] for rule in abilities if _A_LIMITS_NAME.fullmatch(rule.name)), ""
    )


def remark_columns(layout: Layout, words: Vocabulary) -> list[int]:
    return [column for column in layout.columns("stat") if is_among(layout.headings[column], words.remark_headings)]


def bears_on_the_list(remark: str) -> bool:
    """Whether a remark sounds like a limit or a price, and not like a rule of play."""
    return not remark.isdigit() and _BEARS_ON_THE_LIST.search(remark) is not None


def option_rows(layout: Layout, rows: Sequence[Row], words: Vocabulary) -> dict[int, list[Row]]:
    """By a unit's line, the rows below it that have a price and no stats, where several units have such rows."""
    stats = set(layout.columns("stat")) - set(remark_columns(layout, words))
    of_a_unit = [*stats, *layout.columns("size", "limit", "weapons", "options")]
    below: dict[int, list[Row]] = {}
    unit = None
    for row in rows if len(stats) > 1 else ():
        if any(row.cells[column] for column in of_a_unit):
            unit = row
        elif unit and _are_neighbours(layout, unit, row):
            below.setdefault(unit.line, []).append(row)
    return below if len(below) > 1 and sum(map(len, below.values())) >= _FEWEST_OPTION_ROWS else {}


def option_text(layout: Layout, row: Row, columns: Sequence[int]) -> str:
    """An option's row as a cell of options would have it. `columns` are those of remarks."""
    price = re.sub(r"^(?=\d)", "+", layout.text(row, *COSTS))
    remarks = filter(None, (price, *(clean(row.cells[column]) for column in columns)))
    return layout.name_of(row).lstrip("-–—+•*>↳ ") + "".join(f" ({remark})" for remark in remarks)


def _are_neighbours(layout: Layout, unit: Row, row: Row) -> bool:
    return all(layout.text(row, role) in ("", layout.text(unit, role)) for role in ("faction", "category"))
