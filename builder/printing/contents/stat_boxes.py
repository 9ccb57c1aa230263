"""Rows of stat boxes. Their places come from sample values, so a stat stands in the same place on every card."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from builder.model.card import Rule
from builder.model.colours import mix, text_on
from builder.model.values import Stats
from builder.printing.layout.flow import (
    SMALLEST_BODY,
    Strip,
    centred,
    fill_lines,
    flush_right,
    paragraph,
    size_to_fit,
    spaced,
)
from builder.printing.layout.shapes import Box, Line, Shape, Text
from builder.printing.layout.style import Style
from builder.printing.typefaces.fonts import width

NO_VALUE = "–"
SEE_BELOW = "↓"
_LONGEST_FIGURE = 9
_GAP = 2.0
_PADDING = 3.0
_NARROWEST, _WIDEST = 15.0, 75.0


class _Place(NamedTuple):
    label: str
    room: float
    middle: float
    shapes: tuple[Shape, ...]
    """The box and its label."""


class _Row(NamedTuple):
    height: float
    value_middle: float
    value_size: float
    places: list[_Place]


def stat_boxes(stats: Stats, style: Style, samples: Stats | None = None) -> list[Strip]:
    """A box for each of the samples, which default to the stats. A stat too long for its box follows as a line."""
    samples = stats if samples is None else samples
    boxed: set[str] = set()
    rows = []
    for row in _grid(tuple(samples.items()), style._replace(size=style.box_size or style.size)):
        shapes: list[Shape] = []
        for place in row.places:
            text = stats.get(place.label, NO_VALUE)
            size = size_to_fit(text, place.room, row.value_size, True)
            if size < SMALLEST_BODY or "\n" in text:
                text, size = SEE_BELOW, SMALLEST_BODY
            else:
                boxed.add(place.label)
            shapes += (*place.shapes, centred(place.middle, row.value_middle, text, size, True))
        rows.append([Strip(row.height, shapes)])
    lines = [
        paragraph(f"{label}:", stats[label], style.room, style.size)
        for label in samples
        if label in stats and label not in boxed
    ]
    return spaced([*rows, *lines], _GAP)


def short_rules(rules: Sequence[Rule], style: Style) -> list[Strip]:
    """Rules that are only a figure, each in a low box with its name."""
    size, colours = max(style.size, style.box_size), style.colours
    small, height = max(size * 0.8, SMALLEST_BODY), size * 1.45
    spans = [
        (rule, width(f"{rule.name} ", small, True) + width(rule.text, size, True) + 3 * _PADDING) for rule in rules
    ]
    strips = []
    for line in fill_lines(((each, each[1], _GAP) for each in spans if each[1] <= style.room), style.room):
        shapes: list[Shape] = []
        x = 0.0
        for rule, span in line:
            shapes += [
                Box(x, 0, span, height, colours.tint, colours.edge, min(style.corners, height / 2)),
                Text(x + _PADDING, size * 1.07, rule.name, small, True, colours.accent),
                flush_right(x + span - _PADDING, size * 1.07, rule.text, size, True),
            ]
            x += span + _GAP
        strips.append([Strip(height, shapes)] if shapes else [])
    too_wide = (paragraph(f"{rule.name}:", rule.text, style.room, size) for rule, span in spans if span > style.room)
    return spaced([*strips, *too_wide], _GAP)


def figures_and_words(samples: Stats) -> tuple[Stats, Stats]:
    """Figures are read at arm's length, and get the large boxes. Words such as `unique hero` can do with less."""
    words = {label: text for label, text in samples.items() if _is_wordy(text)}
    figures = {label: text for label, text in samples.items() if label not in words}
    return ({}, samples) if len(figures) == 1 and len(words) > 1 else (figures, words)


@lru_cache(maxsize=1024)
def _is_wordy(text: str) -> bool:
    return len(text) > _LONGEST_FIGURE or (len(text) > 5 and text.replace(" ", "").isalpha())


@lru_cache(maxsize=128)
def _grid(samples: tuple[tuple[str, str], ...], style: Style) -> list[_Row]:
    needs = {}
    for label, text in samples:
        value_width = width(text, max(style.size - 1, SMALLEST_BODY), True)
        need = max(width(label, style.label_size, True) + _PADDING, value_width + _PADDING + 0.01, _NARROWEST)
        if need <= min(style.room / 2, _WIDEST) and "\n" not in text:
            needs[label] = need
    return [_row({label: needs[label] for label in labels}, style) for labels in _in_rows(needs, style.room)]


def _in_rows(needs: dict[str, float], room: float) -> list[list[str]]:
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


def _row(needs: dict[str, float], style: Style) -> _Row:
    spans = _levelled(list(needs.values()), style.room - _GAP * (len(needs) - 1))
    if style.compact:
        value_size, label_height, below = style.size * 1.15, style.label_size + 2, 1.5
    else:
        value_size, label_height, below = min(style.size * 1.75, min(spans) * 0.7), style.label_size + 3.5, 2.5
    height = label_height + value_size + below
    capped = style.boxes == "capped" and not style.compact
    if capped:
        height += 1
    places = []
    x = 0.0
    for label, span in zip(needs, spans, strict=True):
        box = Box(x, 0, span, height, style.colours.tint, style.colours.edge, style.corners)
        shapes = _capped(box, label, label_height, style) if capped else _labelled(box, label, label_height, style)
        places.append(_Place(label, span - _PADDING, x + span / 2, shapes))
        x += span + _GAP
    value_middle = (label_height + height) / 2 - (0.3 if capped else 1)
    return _Row(height, value_middle, value_size, places)


def _labelled(box: Box, label: str, label_height: float, style: Style) -> tuple[Shape, ...]:
    colours = style.colours
    caption = centred(box.x + box.width / 2, label_height / 2 + 1, label, style.label_size, True, colours.accent)
    if style.boxes == "open":
        divider = Line(box.x - _GAP / 2, 2, box.x - _GAP / 2, box.height - 2, colours.edge, 0.4)
        return (divider, caption) if box.x else (caption,)
    if style.compact and not colours.saver:
        box = box._replace(stroke="")
    return box, caption


def _capped(box: Box, label: str, label_height: float, style: Style) -> tuple[Shape, ...]:
    cap = box._replace(height=label_height - 0.5, fill=style.cap, stroke=style.cap, radius=min(box.radius, 4))
    square_foot = cap._replace(y=cap.height / 2, height=cap.height / 2, radius=0)
    on_cap = mix(text_on(style.cap), style.cap, 0.97)
    caption = centred(box.x + box.width / 2, cap.height / 2, label, style.label_size, True, on_cap)
    return box._replace(radius=cap.radius), cap, square_foot, caption
