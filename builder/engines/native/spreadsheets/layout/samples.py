"""Judges a column by its heading and its first cells."""

import re
from collections.abc import Callable, Iterable

from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.units import Role
from builder.engines.native.spreadsheets.vocabulary import keys_of

ROWS_SAMPLED = 200
_EMPTY = ("", "-", "--", "–", "—", "n/a", "none")


def free_under(layout: Layout, names: Iterable[str]) -> list[int]:
    """The stats under any of these headings, best first."""
    keys, headings = keys_of(tuple(names)), keys_of(layout.headings)
    found = (column for column in layout.columns("stat") if headings[column] in keys)
    return sorted(found, key=lambda column: keys.index(headings[column]))


def cells_of(layout: Layout, column: int) -> list[str]:
    cells = (row.cell(column) for row in layout.rows[:ROWS_SAMPLED] if sum(map(bool, row.cells)) > 1)
    return [cell for cell in cells if cell.casefold() not in _EMPTY and cell != layout.header.cells[column]]


def mostly(layout: Layout, column: int, test: Callable[[str], object]) -> bool:
    cells = cells_of(layout, column)
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def all_differ(layout: Layout, column: int) -> bool:
    cells = cells_of(layout, column)
    return len(set(cells)) == len(cells)


def is_figure(cell: str) -> bool:
    return cell.lstrip("+$£€")[:1].isdigit()


def is_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell)) and cell.upper() not in ("TRUE", "FALSE")


def with_first(layout: Layout, role: Role, columns: Iterable[int], test: Callable[[str], object]) -> Layout:
    column = next((column for column in columns if mostly(layout, column, test)), None)
    return layout if column is None else layout.with_role(column, role)
