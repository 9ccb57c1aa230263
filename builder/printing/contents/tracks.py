"""Tick boxes for wounds and models."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from builder.model.card import Track
from builder.model.colours import WHITE
from builder.model.models import Model, model_count
from builder.printing.layout.flow import SMALLEST_LABEL, Strip, centred, one_line
from builder.printing.layout.palette import ON_WHITE
from builder.printing.layout.shapes import Box, Group, Shape, Text
from builder.printing.layout.style import Style
from builder.printing.typefaces.fonts import width

MOST_BOXES = 40
_MOST_KINDS = 4
_MOST_SMALL_BOXES = 60
_LABEL_SIZE = 6.5


@lru_cache(maxsize=256)  # most of an army's tracks are alike
def track_rows(
    track: Track, label: str, style: Style, kinds: tuple[Model, ...] = (), numbered: bool = True
) -> list[Strip]:
    """Tick boxes that count down: for each model of `kinds`, or else in all. A long track's boxes are worth more."""
    if 0 < len(kinds) <= _MOST_KINDS and model_count(kinds) <= _MOST_SMALL_BOXES:
        return _model_rows(track, kinds, label, style)
    step = track.step
    while ceil(track.total / step) > MOST_BOXES:
        step *= 5 if str(step).startswith("1") else 2  # 1, 5, 10, 50
    label = one_line(label, style.room * 0.4, 7, True)
    indent = width(label, 7, True) + 4
    height, rows = _tick_rows(track.total, step, style._replace(room=int(style.room - indent), size=0), numbered)
    name = Text(0, height / 2 + 1.7, label, 7, True, style.colours.accent)
    return _captioned(rows, name, indent, height)


def _model_rows(track: Track, kinds: Sequence[Model], label: str, style: Style) -> list[Strip]:
    """A row for each kind of model, and a cluster of boxes for each model. A crowd gets one box to a model."""
    crowd = track.boxes > _MOST_SMALL_BOXES
    names = []
    for kind in kinds:
        name = f"{label}: {kind.name}" if len(kinds) > 1 else label
        remark = f" ({kind.wounds} a box)" if crowd and kind.wounds > 1 else ""
        room = style.room * 0.42 - width(remark, _LABEL_SIZE, True)
        names.append(one_line(name, max(room, 15), _LABEL_SIZE, True) + remark)
    indent = max(width(name, _LABEL_SIZE, True) for name in names) + 4
    clusters = [[1 if crowd else ceil(kind.wounds / track.step)] * kind.count for kind in kinds]
    longest = max(sum(sizes) + len(sizes) / 2 for sizes in clusters)
    pitch = max(min((style.room - indent) / longest, 11), 7.5)
    strips = []
    for name, sizes in zip(names, clusters, strict=True):
        rows = _clusters(sizes, pitch, style._replace(room=style.room - indent))
        caption = Text(0, pitch / 2 + 2.3, name, _LABEL_SIZE, True, style.colours.accent)
        strips += _captioned(rows, caption, indent, pitch + 1.5)
    return strips


def _captioned(rows: Sequence[Sequence[Shape]], caption: Text, indent: float, height: float) -> list[Strip]:
    first = [Strip(height, [Group(indent, 0, row), caption]) for row in rows[:1]]
    return first + [Strip(height, [Group(indent, 0, row)]) for row in rows[1:]]


def _clusters(sizes: Sequence[int], pitch: float, style: Style) -> list[list[Shape]]:
    """Rows of boxes, in which a model's boxes touch and stay in one row if they can."""
    rows: list[list[Shape]] = [[]]
    x = 0.0
    for size in sizes:
        for place in range(size):
            needed = size * pitch if place == 0 else pitch
            if rows[-1] and x + needed > style.room + 1e-6:
                rows.append([])
                x = 0
            rows[-1].append(Box(x, 0, pitch, pitch, WHITE, style.colours.accent))
            x += pitch
        x += pitch / 2
    return rows


@lru_cache(maxsize=256)
def _tick_rows(total: int, step: int, style: Style, numbered: bool) -> tuple[float, list[list[Shape]]]:
    values = range(total, 0, -step)
    narrowest = max(width(str(total), SMALLEST_LABEL) + 3.2, 9)
    pitch = max(min(style.room / len(values), 13 if style.compact else 17), narrowest)
    per_row = max(int(style.room / pitch + 1e-6), 1)
    height = min(pitch, 17)
    rows: list[list[Shape]] = [[] for _ in range(ceil(len(values) / per_row))]
    per_row = ceil(len(values) / max(len(rows), 1))  # even rows, with no box left alone
    for number, value in enumerate(values):
        row, x = rows[number // per_row], number % per_row * pitch + 1.5
        row.append(Box(x, 0, pitch - 1.5, height - 1.5, WHITE, style.colours.accent, style.corners * 0.6))
        if numbered:
            row.append(centred(x + (pitch - 1.5) / 2, (height - 1.5) / 2, str(value), SMALLEST_LABEL, False, ON_WHITE))
    return height, rows
