"""Stat boxes, profile tables and tracks: the parts of a card or sheet that are set in columns."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from builder.model.card import Profile, Track
from builder.model.colours import WHITE
from builder.model.values import Stats
from builder.printing.layout.flow import (
    LEADING,
    SMALLEST_LABEL,
    Strip,
    centred,
    paragraph,
    shortened,
    size_to_fit,
    spaced,
    wrap,
)
from builder.printing.layout.fonts import width
from builder.printing.layout.palette import MUTED, Palette
from builder.printing.layout.shapes import Box, Group, Line, Shape, Text

LONGEST_CELL = 24
MOST_BOXES = 40
_GAP = 2.5


class Style(NamedTuple):
    room: float
    size: float
    colours: Palette
    compact: bool = False
    """Smaller boxes, for sheets."""

    @property
    def label_size(self) -> float:
        return max(self.size * 0.72, SMALLEST_LABEL)


def heading(text: str, style: Style) -> list[Strip]:
    size = max(style.size * 0.82, 6.5)
    lines = wrap(text, style.room, size, True)
    strips = [Strip(size * 1.3, [Text(0, size * 0.95, line, size, True, style.colours.accent)], True) for line in lines]
    if lines and (start := width(lines[-1], size, True) + 3) < style.room:
        rule = Line(start, size * 0.65, style.room, size * 0.65, style.colours.edge)
        strips[-1] = strips[-1]._replace(shapes=[*strips[-1].shapes, rule])
    return strips


def stat_boxes(stats: Stats, style: Style) -> list[Strip]:
    """Rows of boxes. A stat that is too long for a box follows as a line of text."""
    needs = {
        label: max(
            width(label, style.label_size, True) + 4,
            width(text, style.size + 1, True) + (4 if style.compact else 6),
            19,
        )
        for label, text in stats.items()
    }
    boxed = {
        label: need for label, need in needs.items() if need <= min(style.room / 2, 75) and "\n" not in stats[label]
    }
    rows = [[_box_row({label: stats[label] for label in row}, boxed, style)] for row in _rows(boxed, style.room)]
    lines = [
        paragraph(f"{label}:", text, style.room, style.size) for label, text in stats.items() if label not in boxed
    ]
    return spaced([*rows, *lines], _GAP)


def _rows(needs: dict[str, float], room: float) -> list[list[str]]:
    if not needs:
        return []
    per_row = ceil(len(needs) / ceil((sum(needs.values()) + _GAP * (len(needs) - 1)) / room))
    rows: list[list[str]] = [[]]
    used = 0.0
    for label, need in needs.items():
        if len(rows[-1]) == per_row or used + need > room:
            rows.append([])
            used = 0
        rows[-1].append(label)
        used += need + _GAP
    return rows


def _levelled(needs: Sequence[float], room: float) -> list[float]:
    """Widths that fill the room, as equal as their needs allow."""
    level, count = 0.0, len(needs)
    for need in sorted(needs, reverse=True):
        level = room / count
        if need <= level:
            break
        room, count = room - need, count - 1
    return [max(need, level) for need in needs]


def _box_row(stats: Stats, needs: dict[str, float], style: Style) -> Strip:
    colours = style.colours
    largest = style.size * (1.15 if style.compact else 1.75)
    label_height = style.label_size + (2 if style.compact else 3.5)
    height = label_height + largest + (1.5 if style.compact else 2.5)
    shapes: list[Shape] = []
    x = 0.0
    spans = _levelled([needs[label] for label in stats], style.room - _GAP * (len(stats) - 1))
    for (label, text), span in zip(stats.items(), spans, strict=True):
        size = size_to_fit(text, span - (4 if style.compact else 6), largest, True)
        shapes += (
            Box(x, 0, span, height, colours.tint, "" if style.compact and not colours.saver else colours.edge, 2.5),
            centred(x + span / 2, label_height / 2 + 1, label, style.label_size, True, colours.accent),
            centred(x + span / 2, (label_height + height) / 2 - 1, text, size, True),
        )
        x += span + _GAP
    return Strip(height, shapes)


def profile_table(title: str, rows: Sequence[Profile], style: Style, column_labels: bool = True) -> list[Strip]:
    """Names beside their cells if they fit, or else above them; failing both, paragraphs."""
    labels = list(rows[0].stats)
    prose = [label for label in labels if any(len(row.stats[label]) > LONGEST_CELL for row in rows)]
    columns = [label for label in labels if label not in prose]
    names = [f"{row.count}× {row.name}" if row.count != 1 else row.name for row in rows]

    def spans(by_word: bool) -> list[float]:
        def span(text: str, size: float, bold: bool) -> float:
            parts = text.split() if by_word else [text]
            return max((width(part, size, bold) for part in parts), default=0)

        return [
            max(span(label, style.label_size, True), *(span(row.stats[label], style.size, False) for row in rows)) + 3.2
            for label in columns
        ]

    natural = spans(False)
    name_need = max(width(name, style.size, True) for name in names) + 4
    if (
        columns
        and sum(natural) + min(name_need, max(style.room * 0.45, 60)) <= style.room
        and name_need < style.room * 2
    ):
        spare = style.room - sum(natural) - max(name_need, width(title, style.label_size + 1, True) + 4)
        widths = [span + min(max(spare, 0) / len(columns), 14 if len(columns) > 1 else 0) for span in natural]
        name_room = style.room - sum(widths)
    else:
        widths, name_room = natural if sum(natural) <= style.room else spans(True), 0
        if sum(widths) > style.room or not columns:
            return heading(title, style) + spaced(
                (_as_prose(name, row, style) for name, row in zip(names, rows, strict=True)), style.size * 0.25
            )
        widths = [span + (style.room - sum(widths)) / len(widths) for span in widths]

    strips, header = _table_head(title, columns if column_labels else [], widths, name_room, style)
    for number, (name, row) in enumerate(zip(names, rows, strict=True)):
        cells = [row.stats[label] for label in columns]
        if not name_room:
            above = paragraph(name, "", style.room, style.size)
            strips += [Strip(style.size * 1.1, line.shapes, True, header) for line in above]
        shaded = bool(column_labels and (not name_room or number % 2 == 0))
        strips.append(_table_row(name, cells, widths, name_room, shaded, style)._replace(header=header))
        for label in prose:
            if row.stats[label].strip(" -"):
                strips += paragraph("", f"{label}: {row.stats[label]}", style.room, style.size, colour=MUTED)
    return strips


def _as_prose(name: str, row: Profile, style: Style) -> list[Strip]:
    filled = {label: text for label, text in row.stats.items() if text}
    text = " · ".join(f"{label} {text}" if len(row.stats) > 1 else text for label, text in filled.items())
    return paragraph(f"{name}:" if text else name, text, style.room, style.size)


def _table_head(
    title: str, labels: Sequence[str], widths: Sequence[float], name_room: float, style: Style
) -> tuple[list[Strip], Strip | None]:
    if not labels:
        return heading(title, style), None
    size, colour = style.label_size, style.colours.accent
    beside = 0 < width(title, size + 1, True) < name_room
    cells = [wrap(label, span - 3.1, size, True) for label, span in zip(labels, widths, strict=True)]
    height = max(1, *map(len, cells)) * size * LEADING + 2.5
    shapes: list[Shape] = [Line(0, height - 0.3, style.room, height - 0.3, style.colours.edge)]
    if beside:
        shapes.append(Text(0, height - 2.8, title, size + 1, True, colour))
    x = name_room
    for lines, span in zip(cells, widths, strict=True):
        for above, line in enumerate(reversed(lines)):
            left = x + (span - width(line, size, True)) / 2
            shapes.append(Text(left, height - 2.8 - above * size * LEADING, line, size, True, colour))
        x += span
    header = Strip(height, shapes, True)
    return [*([] if beside else heading(title, style)), header], header


def _table_row(
    name: str, cells: Sequence[str], widths: Sequence[float], name_room: float, shaded: bool, style: Style
) -> Strip:
    size, step = style.size, style.size * LEADING
    names = wrap(name, name_room - 3, size, True) if name_room else []
    wrapped = [wrap(cell, span - 3.1, size) for cell, span in zip(cells, widths, strict=True)]
    height = max(1, len(names), *map(len, wrapped)) * step + (1 if name_room else 0.2)
    shapes: list[Shape] = []
    if shaded:  # even the ink saver needs something to lead the eye along a row
        shapes.append(Box(0, 0, style.room, height, "#f0f0f0" if style.colours.saver else style.colours.tint))
    shapes += [Text(0, size * 0.97 + row * step, line, size, True) for row, line in enumerate(names)]
    x = name_room
    for lines, span in zip(wrapped, widths, strict=True):
        for row, line in enumerate(lines):
            shapes.append(Text(x + (span - width(line, size)) / 2, size * 0.97 + row * step, line, size))
        x += span
    return Strip(height, shapes)


def track_rows(track: Track, label: str, style: Style, numbered: bool = True) -> list[Strip]:
    """Tick boxes that count down. A long track gets boxes that are worth more."""
    step = track.step
    while ceil(track.total / step) > MOST_BOXES:
        step *= 5 if str(step).startswith("1") else 2
    label = "".join(shortened(label, style.room * 0.4, 7, True, 1))
    indent = width(label, 7, True) + 4
    height, rows = _tick_rows(track.total, step, style._replace(room=int(style.room - indent), size=0), numbered)
    name = Text(0, height / 2 + 1.7, label, 7, True, style.colours.accent)
    return [Strip(height, [Group(indent, 0, row), *([] if number else [name])]) for number, row in enumerate(rows)]


@lru_cache(maxsize=256)
def _tick_rows(total: int, step: int, style: Style, numbered: bool) -> tuple[float, list[list[Shape]]]:
    values = range(total, 0, -step)
    narrowest = max(width(str(total), SMALLEST_LABEL) + 3.2, 10.5)
    pitch = max(min(style.room / len(values), 13 if style.compact else 17), narrowest)
    per_row = max(int(style.room / pitch + 1e-6), 1)
    height = min(pitch, 17)
    rows: list[list[Shape]] = [[] for _ in range(ceil(len(values) / per_row))]
    for number, value in enumerate(values):
        row, x = rows[number // per_row], number % per_row * pitch + 1.5
        row.append(Box(x, 0, pitch - 1.5, height - 1.5, WHITE, style.colours.accent, 1.5))
        if numbered:
            row.append(centred(x + (pitch - 1.5) / 2, (height - 1.5) / 2, str(value), SMALLEST_LABEL, False, MUTED))
    return height, rows
