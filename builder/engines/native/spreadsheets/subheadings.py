"""Reads rows of one cell that head the units below them, as in a list that was laid out for the eye."""

from dataclasses import replace
from itertools import pairwise

from builder.engines.native.spreadsheets.cells.values import clean, words_in
from builder.engines.native.spreadsheets.layouts import Layout
from builder.engines.native.spreadsheets.units import Role, Vocabulary, is_among
from builder.storage.spreadsheets.rows import Row

_COLUMN = "Subheading"
_LONGEST = 40
"""A longer text is a remark."""


def with_subheadings(layout: Layout, words: Vocabulary) -> Layout:
    """They become one more column, so that the player can give them another role."""
    width = len(layout.header.cells)
    rows = [row for row in layout.rows if row.cells[:width] != layout.header.cells]
    if len(rows) < len(layout.rows):  # where the header is repeated, the first subheading may stand above it
        above = [row for row in layout.sheet.rows if row.line < layout.header.line]
        if above and rows and not _lone_text(rows[0]):
            rows.insert(0, above[-1])
    titles = {row.line: _lone_text(row) for row, below in pairwise(rows) if _is_short(row) and not _lone_text(below)}
    if len(titles) < 2 or rows[0].line not in titles or any(len(row.cells) > width for row in rows):
        return layout
    role = _role(layout, list(titles.values()), words)
    if role is None:
        return layout

    headed, title = [], ""
    for row in rows:
        if row.line in titles:
            title = titles[row.line]
        elif _lone_text(row):
            headed.append(row)
        else:
            padding = [""] * (width - len(row.cells))
            headed.append(row._replace(cells=(*row.cells, *padding, title)))
    header = layout.header.with_cell(width, _COLUMN)
    return replace(layout, header=header, rows=tuple(headed), roles=(*layout.roles, role))


def _lone_text(row: Row) -> str:
    filled = [cell for cell in row.cells if cell]
    return clean(filled[0]) if len(filled) == 1 else ""


def _is_short(row: Row) -> bool:
    return 0 < len(_lone_text(row)) <= _LONGEST


def _role(layout: Layout, titles: list[str], words: Vocabulary) -> Role | None:
    if any(each.use == "units" for each in layout.further):
        return None  # the other sheets would lack the column
    kinds_of_unit = any(is_among(word, words.category_words) for title in titles for word in words_in(title))
    repeated = len(set(titles)) < len(titles)
    if not (layout.columns("faction") or kinds_of_unit or repeated):
        return "faction"
    return None if layout.columns("category") else "category"
