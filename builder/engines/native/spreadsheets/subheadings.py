"""Reads rows of one cell that head the units below them, as in a list that was laid out for the eye."""

from dataclasses import replace
from itertools import pairwise

from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.layouts import Layout
from builder.engines.native.spreadsheets.units import Role
from builder.storage.spreadsheets.rows import Row

_COLUMN = "Subheading"
_LONGEST = 40
"""A longer text is a remark."""


def with_subheadings(layout: Layout) -> Layout:
    """The layout with its subheadings as one more column, so that the player can give them another role."""
    width = len(layout.header.cells)
    rows = [row for row in layout.rows if row.cells[:width] != layout.header.cells]
    if len(rows) < len(layout.rows):  # where the header is repeated, the first subheading may stand above it
        above = [row for row in layout.sheet.rows if row.line < layout.header.line]
        if above and rows and not _lone_text(rows[0]):
            rows.insert(0, above[-1])
    last_unit = max((row.line for row in rows if not _lone_text(row)), default=0)
    titles = {row.line: _lone_text(row) for row in rows if _lone_text(row) and row.line < last_unit}
    if not _are_subheadings(titles, rows) or any(len(row.cells) > width for row in rows):
        return layout
    if any(each.use == "units" for each in layout.further):
        return layout  # the other sheets would lack the column

    headed, title = [], ""
    for row in rows:
        if row.line in titles:
            title = titles[row.line]
        elif _lone_text(row):
            headed.append(row)
        else:
            padding = [""] * (width - len(row.cells))
            headed.append(row._replace(cells=(*row.cells, *padding, title)))
    role = _role(layout, [(row.cells[-1], layout.name_of(row)) for row in headed if not _lone_text(row)])
    if role is None:
        return layout
    header = layout.header.with_cell(width, _COLUMN)
    return replace(layout, header=header, rows=tuple(headed), roles=(*layout.roles, role))


def _lone_text(row: Row) -> str:
    filled = [cell for cell in row.cells if cell]
    return clean(filled[0]) if len(filled) == 1 else ""


def _are_subheadings(titles: dict[int, str], rows: list[Row]) -> bool:
    """One that is unlike the rest may be a remark, or a unit with no price. Then all are left out, and reported."""
    return (
        len(titles) > 1
        and rows[0].line in titles
        and not any(row.line in titles and below.line in titles for row, below in pairwise(rows))
        and all(len(title) <= _LONGEST for title in titles.values())
        and len({title.isupper() for title in titles.values()}) == 1
    )


def _role(layout: Layout, titles_and_names: list[tuple[str, str]]) -> Role | None:
    """Categories are the safer guess, since they make no army illegal. Only factions can have units of one name."""
    names = {name for _, name in titles_and_names}
    if not layout.columns("faction") and len(set(titles_and_names)) > len(names):
        return "faction"
    return None if layout.columns("category") else "category"
