"""Reads rows of one cell that head the units below them, as in a list that was laid out for the eye."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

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
    """Lists that stand below one another, each under a title above its first subheading, are sheets of their own."""
    rows, header = layout.sheet.rows, layout.header
    gaps = groupby(enumerate(rows), lambda each: bool(lone_text(each[1])) or each[1].cells == header.cells)
    titled = ([at for at, row in gap if _is_a_title(row, layout)] for is_a_gap, gap in gaps if is_a_gap)
    starts = [places[-2] for places in titled if len(places) > 1 and places[-1] < len(rows) - 1]
    names = [_in_its_own_case(title_parts(lone_text(rows[at]))[0]) for at in starts]
    if not 1 < len(starts) == len(set(names)) or not all(map(lone_text, rows[len(layout.above) + 1 : starts[0]])):
        return [layout]
    parts = []
    for name, at, (start, end) in zip(names, starts, pairwise([0, *starts[1:], len(rows)]), strict=True):
        own = next((row for row in rows[start:end] if row.cells == header.cells), header._replace(line=rows[at].line))
        below = tuple(row for row in rows[start:end] if row.line > max(own.line, rows[at].line))
        above = (row for row in rows[start:end] if row.line < own.line and row is not rows[at])
        sheet = layout.sheet._replace(name=name, rows=(*above, own, *below))
        parts.append(replace(layout, sheet=sheet, header=own, rows=below, own_from=rows[at].line))
    return parts


def _is_a_title(row: Row, layout: Layout) -> bool:
    text = lone_text(row)
    name = title_parts(text)[0]
    is_a_name = 0 < len(name) <= _LONGEST and name[0].isalnum() and text[-1] not in ".!"
    return is_a_name and not layout.is_an_offer(row)


def _in_its_own_case(title: str) -> str:
    """Capitals are only a title's style."""
    return title.title() if title.isupper() and len(title) > 3 else title


def filled_in(layout: Layout) -> Layout:
    """The layout with each unit's subheading in the last column."""
    if not layout.titles:
        return layout
    width, title, rows = len(layout.header.cells) - 1, "", []
    for row in (*layout.above, *layout.rows):
        if row.line in layout.titles:
            title = _in_its_own_case(title_parts(lone_text(row))[0])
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

    return layout if len(layout.columns("stat")) < 2 or layout.exported else layout.with_each_row(joined)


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
    if not layout.columns("category"):
        return "category"
    kinds = {(row.cells[-1], layout.text(row, "category")) for row in units if layout.text(row, "category")}
    cut_across = len(kinds) > len({kind for _, kind in kinds})  # else they may only gather the categories
    return "faction" if cut_across and not has_factions else None
