"""Reads rows of one cell that head the units below them, as in a list that was laid out for the eye."""

import re
from dataclasses import replace
from itertools import pairwise

from builder.engines.native.spreadsheets.answers import UNCHECKED
from builder.engines.native.spreadsheets.cells.phrases import COUNT
from builder.engines.native.spreadsheets.cells.signs import sounds_like_a_limit
from builder.engines.native.spreadsheets.layout.layouts import Layout, lone_text
from builder.engines.native.spreadsheets.units import Role
from builder.storage.spreadsheets.rows import Row

_COLUMN = "Subheading"
_LONGEST = 40
"""A longer name is a remark."""
_A_RANGE = re.compile(rf"(?i)\b{COUNT}(?:-| to | or )(?:{COUNT}|more)\b|\d\+")
_TITLE = re.compile(
    r"(?i)(?P<before>\d+(?: ?[-–] ?\d+|\+) )?(?P<name>.+?)"
    r"(?P<after> ?[(\[:,].*| [-–—] .*| (?:\d+ ?[-–+%]|max\b|min\b|up to |at (?:least|most) ).*)?"
)


def title_parts(text: str) -> tuple[str, str]:
    """The name in a subheading such as `HEROES (max 2)`, and what else it says."""
    found = _TITLE.fullmatch(text.removeprefix(UNCHECKED).strip(" -–—=*#~"))
    if found is None:
        return text, ""
    return found["name"], f"{found['before'] or ''}{found['after'] or ''}".strip(" -–—:,")


def with_subheadings(layout: Layout, role: Role | None = None) -> Layout:
    """The layout with one more column for its subheadings, so that the player can give them another role.

    `role` is what they have on another sheet, where they need not prove themselves again.
    """
    layout, width = _with_limits_joined(layout), len(layout.header.cells)
    rows = [row for row in layout.rows if row.cells[:width] != layout.header.cells]
    is_repeated = len(rows) < len(layout.rows)  # then the first subheading may stand above the header
    rows = [row for row in rows if not layout.is_an_offer(row)]
    if is_repeated and layout.above and rows and not lone_text(rows[0]):
        rows.insert(0, layout.above[-1])
    last_unit = max((row.line for row in rows if not lone_text(row)), default=0)
    lone = {row.line: title_parts(lone_text(row)) for row in rows if lone_text(row) and row.line < last_unit}
    has_a_limit = any(sounds_like_a_limit(rest) or _A_RANGE.search(rest) for _, rest in lone.values())
    titles = _alike({line: name for line, (name, _) in lone.items()}, rows, are_proven=has_a_limit)
    if len(titles) < (1 if role or has_a_limit else 2) or any(len(row.cells) > width for row in rows):
        return layout
    headed = replace(layout, header=layout.header.with_cell(width, _COLUMN), titles=frozenset(titles))
    role = role or _role(layout, [row for row in filled_in(headed).rows if not lone_text(row)])
    if role is None or (role in ("faction", "category") and layout.columns(role)):
        return layout
    return replace(headed, roles=(*layout.roles, role))


def unstacked(layout: Layout) -> list[Layout]:
    """Tables that stand below one another, each with a title, the header and subheadings, are sheets of their own."""
    rows = layout.sheet.rows
    headers = [place for place, row in enumerate(rows) if row.cells == layout.header.cells]
    are_whole = all(0 < at < len(rows) - 1 and lone_text(rows[at - 1]) and lone_text(rows[at + 1]) for at in headers)
    titles = [title_parts(lone_text(rows[at - 1]))[0] for at in headers]
    if not are_whole or not 1 < len(headers) == len(set(titles)) or min(b - a for a, b in pairwise(headers)) < 3:
        return [layout]
    cuts = pairwise([0, *(at - 1 for at in headers[1:]), len(rows)])
    return [
        replace(
            layout,
            sheet=layout.sheet._replace(name=title, rows=rows[start:end]),
            header=rows[at],
            rows=rows[at + 1 : end],
        )
        for title, at, (start, end) in zip(titles, headers, cuts, strict=True)
    ]


def filled_in(layout: Layout) -> Layout:
    """The layout with each unit's subheading in the last column."""
    if not layout.titles:
        return layout
    width, title, rows = len(layout.header.cells) - 1, "", []
    for row in (*layout.above, *layout.rows):
        if row.line in layout.titles:
            title = title_parts(lone_text(row))[0]
            title = title.title() if title.isupper() and len(title) > 3 else title  # capitals are only its style
        is_a_unit = not lone_text(row) and row.cells[:width] != layout.header.cells[:width]
        rows.append(row.with_cell(width, title) if is_a_unit else row)
    return replace(layout, rows=tuple(rows[len(layout.above) :]))


def _with_limits_joined(layout: Layout) -> Layout:
    """In a sheet with stats, a row of just `HEROES` and `max 2` is one subheading."""

    def joined(row: Row) -> Row:
        filled = [column for column, cell in enumerate(row.cells) if cell]
        if row.line <= layout.header.line or len(filled) != 2 or not sounds_like_a_limit(row.cells[filled[1]]):
            return row
        name, limit = (row.cells[column] for column in filled)
        return row.with_cell(filled[0], f"{name} ({limit.strip('()')})").with_cell(filled[1], "")

    if len(layout.columns("stat")) < 2 or layout.exported:
        return layout
    sheet = layout.sheet._replace(rows=tuple(map(joined, layout.sheet.rows)))
    return replace(layout, sheet=sheet, rows=tuple(row for row in sheet.rows if row.line > layout.header.line))


def _alike(titles: dict[int, str], rows: list[Row], *, are_proven: bool) -> dict[int, str]:
    """One that is unlike the rest may be a remark, or a unit with no price. Then all are left out, and reported.

    A whole sentence among subheadings in capitals is plainly a remark. A limit in one proves the others.
    """
    if any(map(str.isupper, titles.values())):
        remarks = {line for line, title in titles.items() if not title.isupper() and len(title.split()) > 3}
        titles = {line: title for line, title in titles.items() if line not in remarks}
        rows = [row for row in rows if row.line not in remarks]
    if not titles or max(map(len, titles.values())) > _LONGEST:
        return {}
    are_apart = not any(row.line in titles and below.line in titles for row, below in pairwise(rows))
    look_alike = rows[0].line in titles and len({title.isupper() for title in titles.values() if len(title) > 3}) <= 1
    return titles if are_apart and (are_proven or look_alike) else {}


def _role(layout: Layout, units: list[Row]) -> Role | None:
    """Categories are the safer guess, since they make no army illegal. Only factions can have units of one name."""
    with_stats = [row for row in units if layout.text(row, "stat")] or units  # the others may be options
    placed = {(row.cells[-1], layout.name_of(row)) for row in with_stats}
    has_factions = layout.columns("faction") or any(each.use == "units" for each in layout.further)
    if layout.complete and not has_factions and len(placed) > len({name for _, name in placed}):
        return "faction"
    return None if layout.columns("category") else "category"
