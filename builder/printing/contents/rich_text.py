"""Sets a rule that has headings, emphasis or tables."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from builder.model.colours import INK
from builder.model.markup import Paragraph, Span, Subheading, Table, passages
from builder.printing.layout.flow import LEADING, Strip, fill_lines, height_of, paragraph, stack, wrap
from builder.printing.layout.shapes import Box, Line, Shape, Text
from builder.printing.layout.style import Style, heading
from builder.printing.typefaces.fonts import Typeface, current, width

_CELL_PADDING = 3.0


class _Word(NamedTuple):
    """A word, which may change its type midway. Its lengths are for type of one point."""

    spans: list[Span]
    """The last is the space after it."""
    length: float
    space: float


def marked_up(lead: str, markup: str, style: Style, lead_colour: str = INK) -> list[Strip]:
    """A bold lead-in, run on into the text unless that starts with a heading or a table."""
    parts = list(passages(markup))
    *strips, last = paragraph(lead, "", style.room, style.size, lead_colour) or [Strip(0)]
    if lead and not strips and parts and isinstance(first := parts[0], Paragraph):
        indent = width(f"{lead} ", style.size, True)
        run_on, *rest = _lines(first.spans, style.room, style.size, indent)
        strips = [run_on._replace(shapes=[*last.shapes, *run_on.shapes]), *rest]
        del parts[0]
    elif lead:
        strips.append(last._replace(keep=True))
    for part in parts:
        if isinstance(part, Subheading):
            strips += heading(part.text, style._replace(size=style.size * 1.22))
        elif isinstance(part, Table):
            strips += _table(part, style)
        else:
            strips += _lines(part.spans, style.room, style.size)
    return strips


def run_together(parts: Sequence[tuple[str, str]], style: Style) -> list[Strip]:
    """Names in bold, each with its text, as one paragraph."""
    spans = [span for name, text in parts for span in (Span(f" {name}: ", bold=True), Span(text))]
    return _lines(spans, style.room, style.size)


def _lines(spans: Sequence[Span], room: float, size: float, indent: float = 0) -> list[Strip]:
    """Spans as at least one line. The first starts at `indent`, and is empty if its first word does not fit there."""
    lines = fill_lines(_fitting_words(spans, room / size), room / size, indent / size)
    first, *rest = ([span for word in line for span in word] for line in lines)
    return [
        Strip(size * LEADING, _texts(first[:-1], size, indent), keep=bool(rest)),
        *(Strip(size * LEADING, _texts(line[:-1], size, 0)) for line in rest),
    ]


def _fitting_words(spans: Sequence[Span], room: float) -> Iterator[_Word]:
    """The words of spans. One that is wider than the room comes in pieces."""
    for word in _words(tuple(spans), current()):
        if word.length <= room + 1e-6:
            yield word
        else:
            for part in word.spans:
                yield from (_measured([Span(piece, part.bold)]) for piece in wrap(part.text, room, 1, part.bold))


@lru_cache(maxsize=512)  # a rule is tried at several sizes
def _words(spans: tuple[Span, ...], typeface: Typeface) -> list[_Word]:
    words: list[list[Span]] = [[]]
    for text, bold, italic in spans:
        first, *rest = re.split(r"\s+", text)
        if first:
            words[-1].append(Span(first, bold, italic))
        words += [[Span(each, bold, italic)] if each else [] for each in rest]
    return [_measured(word) for word in words if word]


def _measured(spans: list[Span]) -> _Word:
    _, bold, italic = spans[-1]
    return _Word([*spans, Span(" ", bold, italic)], _width(spans, 1), width(" ", 1, bold, italic))


def _width(spans: Sequence[Span], size: float) -> float:
    return sum(width(span.text, size, span.bold, span.italic) for span in spans)


def _texts(line: Sequence[Span], size: float, x: float) -> list[Text]:
    texts: list[Text] = []
    for (bold, italic), group in groupby(line, lambda span: (span.bold, span.italic)):
        if texts:
            x += width(texts[-1].text, size, texts[-1].bold, texts[-1].italic)
        texts.append(Text(x, size * 0.92, "".join([span.text for span in group]), size, bold, italic=italic))
    return texts


def _table(table: Table, style: Style) -> list[Strip]:
    head = [[Span(cell.text, bold=True)] for cell in table.head]
    rows = [[list(cell.spans) for cell in row] for row in table.rows]
    widths = _column_widths([head, *rows], style)
    if widths is None:
        return _rows_as_prose(table, style)
    header = _row(head, widths, "", style)
    rule = Line(0, header.height - 0.3, style.room, header.height - 0.3, style.colours.edge)
    header = Strip(header.height, [*header.shapes, rule], keep=True)
    strips = [header]
    for number, row in enumerate(rows):
        fill = style.row_fill if number % 2 == 0 else ""
        strips.append(_row(row, widths, fill, style)._replace(header=header))
    if max(strip.height for strip in strips) > 6 * style.size * LEADING:  # a row cannot be split between cards
        return _rows_as_prose(table, style)
    return [*strips, Strip(2)]


def _column_widths(rows: Sequence[Sequence[Sequence[Span]]], style: Style) -> list[float] | None:
    """A table's column widths.

    Each column holds its longest word, and they share what is left by need. None if the words alone are too wide.
    """
    padding = 2 * _CELL_PADDING + 0.01
    least, most = [], []
    for cells in zip(*rows, strict=True):
        lengths = (word.length for cell in cells for word in _words(tuple(cell), current()))
        least.append(max(lengths, default=0) * style.size + padding)
        most.append(max(_width(cell, style.size) for cell in cells) + padding)
    spare, wanted = style.room - sum(least), sum(most) - sum(least)
    if spare < 0:
        return None
    if wanted <= spare:
        return [need + (spare - wanted) / len(most) for need in most]
    return [low + (high - low) * spare / wanted for low, high in zip(least, most, strict=True)]


def _row(cells: Sequence[Sequence[Span]], widths: Sequence[float], fill: str, style: Style) -> Strip:
    columns = [_lines(cell, span - 2 * _CELL_PADDING, style.size) for cell, span in zip(cells, widths, strict=True)]
    height = max(style.size * LEADING, *map(height_of, columns)) + 1
    shapes: list[Shape] = [Box(0, 0, style.room, height, fill)] if fill else []
    x = _CELL_PADDING
    for column, span in zip(columns, widths, strict=True):
        shapes += stack(column, x, 0.5)
        x += span
    return Strip(height, shapes)


def _rows_as_prose(table: Table, style: Style) -> list[Strip]:
    if not table.rows:
        return paragraph(" · ".join(cell.text for cell in table.head), "", style.room, style.size)
    strips = []
    for row in table.rows:
        spans: list[Span] = []
        for label, cell in zip(table.head, row, strict=True):
            spans += (Span(f" {label.text} ", bold=True), *cell.spans)
        strips += _lines(spans, style.room, style.size)
    return strips
