"""Tables of weapons and other profiles."""

from collections.abc import Sequence
from dataclasses import replace

from builder.model.card import Profile
from builder.printing.contents.columns import PADDING, Columns, SharedColumns, word_width
from builder.printing.contents.stat_boxes import SEE_BELOW
from builder.printing.layout.flow import LEADING, Strip, paragraph, spaced, wrap
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import Box, Line, Shape, Text
from builder.printing.layout.style import Style, heading
from builder.printing.typefaces.fonts import width

LONGEST_CELL = 24


def profile_table(
    title: str, rows: Sequence[Profile], style: Style, column_labels: bool = True, shared: SharedColumns | None = None
) -> list[Strip]:
    """Names beside their cells if they fit, or else above them; failing both, paragraphs.

    A wordy column wraps if there is room for it, and otherwise follows each row as a line.
    """
    labels = list(rows[0].stats)
    terse = [label for label in labels if all(len(row.stats[label]) <= LONGEST_CELL for row in rows)]
    columns, style = (shared and shared.of(rows, style)) or (_beside(title, rows, labels, style), style)
    if columns is None and terse != labels:
        columns = _beside(title, rows, terse, style)
    if columns is None:
        columns = _above(rows, terse, style)
    if columns is None:
        return heading(title, style) + spaced((_as_prose(row, style) for row in rows), style.size * 0.25)

    prose = [label for label in labels if label not in columns.labels]
    strips, header = _table_head(title, columns, style) if column_labels else (heading(title, style), None)
    for number, row in enumerate(rows):
        if not columns.name_room:
            above = paragraph(row.label, "", style.room, style.size)
            strips += [Strip(style.size * 1.1, line.shapes, True, header) for line in above]
        shaded = column_labels and (not columns.name_room or number % 2 == 0)
        spilt = _too_long(row, columns, style) if shared else []
        cells = replace(row, stats=row.stats | dict.fromkeys(spilt, SEE_BELOW)) if spilt else row
        strips.append(_table_row(cells, columns, shaded, style)._replace(header=header, keep=bool(spilt)))
        for label in (*prose, *spilt):
            if row.stats[label].strip(" -"):
                strips += paragraph("", f"{label}: {row.stats[label]}", style.room, style.size, colour=MUTED)
    return strips


def _too_long(row: Profile, columns: Columns, style: Style) -> list[str]:
    """The labels of the cells that would take more lines than they do below their row."""
    cells = (
        (label, row.stats.get(label, ""), span) for label, span in zip(columns.labels, columns.widths, strict=True)
    )
    return [label for label, text, span in cells if len(text) > 16 and len(wrap(text, span - PADDING, style.size)) > 2]


def _beside(title: str, rows: Sequence[Profile], labels: list[str], style: Style) -> Columns | None:
    name_need = max(width(row.label, style.size, True) for row in rows) + 4
    if not labels or name_need >= style.room * 2:
        return None
    if any("\n" in row.stats[label].strip() for row in rows for label in labels):
        return None
    natural = [_whole_width(label, rows, style) for label in labels]
    least = [_least_width(label, span, rows, style) for label, span in zip(labels, natural, strict=True)]
    longest_word = word_width((row.label for row in rows), style.size, True)
    name_room = max(min(name_need, max(style.room * 0.33, 60)), longest_word + 4)
    spare = style.room - sum(least) - name_room
    if spare < 0:
        return None
    wrapped = sum(natural) - sum(least)
    name_wish = max(name_need, width(title, style.label_size + 1, True) + 4)
    if wrapped > 0 and wrapped + name_wish - name_room > spare:  # names and wordy cells share what there is
        share = spare / (wrapped + max(name_wish - name_room, 0))
        widths = [low + (high - low) * min(share, 1) for low, high in zip(least, natural, strict=True)]
    else:
        spare = max(style.room - sum(natural) - max(name_wish, name_room), 0)
        widths = [span + min(spare / len(labels), 14 if len(labels) > 1 else 0) for span in natural]
    return Columns(labels, widths, style.room - sum(widths))


def _above(rows: Sequence[Profile], labels: list[str], style: Style) -> Columns | None:
    for measure in (_whole_width, _word_width):
        widths = [measure(label, rows, style) for label in labels]
        if labels and sum(widths) <= style.room:
            return Columns(labels, [span + (style.room - sum(widths)) / len(widths) for span in widths], 0)
    return None


def _least_width(label: str, whole: float, rows: Sequence[Profile], style: Style) -> float:
    """The narrowest that a column may be. Only a wordy column wraps, and never to a sliver."""
    if all(len(row.stats[label]) <= LONGEST_CELL for row in rows):
        return whole
    return min(max(_word_width(label, rows, style), whole / 3, style.room * 0.22), whole)


def _whole_width(label: str, rows: Sequence[Profile], style: Style) -> float:
    return max(width(label, style.label_size, True), *(width(row.stats[label], style.size) for row in rows)) + PADDING


def _word_width(label: str, rows: Sequence[Profile], style: Style) -> float:
    cells = word_width((row.stats[label] for row in rows), style.size)
    return max(word_width([label], style.label_size, True), cells) + PADDING


def _as_prose(row: Profile, style: Style) -> list[Strip]:
    filled = {label: text for label, text in row.stats.items() if text}
    text = " · ".join(f"{label} {text}" if len(row.stats) > 1 else text for label, text in filled.items())
    return paragraph(f"{row.label}:" if text else row.label, text, style.room, style.size)


def _table_head(title: str, columns: Columns, style: Style) -> tuple[list[Strip], Strip]:
    """What starts the table, and the part of that which is repeated after a break."""
    labels, widths, name_room = columns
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
    above_it = [] if beside else heading(title, style)
    return [*above_it, header], header


def _table_row(profile: Profile, columns: Columns, shaded: bool, style: Style) -> Strip:
    labels, widths, name_room = columns
    size, step = style.size, style.size * LEADING
    names = wrap(profile.label, name_room - 3, size, True) if name_room else []
    wrapped = [wrap(profile.stats.get(label, ""), span - 3.1, size) for label, span in zip(labels, widths, strict=True)]
    height = max(1, len(names), *map(len, wrapped)) * step + (1 if name_room else 0.2)
    shapes: list[Shape] = []
    if shaded:
        shapes.append(Box(0, 0, style.room, height, style.row_fill))
    shapes += [Text(0, size * 0.97 + row * step, line, size, True) for row, line in enumerate(names)]
    x = name_room
    for lines, span in zip(wrapped, widths, strict=True):
        for row, line in enumerate(lines):
            shapes.append(Text(x + (span - width(line, size)) / 2, size * 0.97 + row * step, line, size))
        x += span
    return Strip(height, shapes)
