"""Sets text in strips, and shares strips out between cards or columns. Nothing is ever clipped."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from builder.model.colours import INK
from builder.printing.layout.shapes import Group, Shape, Text
from builder.printing.typefaces.fonts import current, width
from builder.printing.typefaces.glyphs import letters, reads_right_to_left

Word = TypeVar("Word")
LEADING = 1.2
SMALLEST_BODY = 7.0
SMALLEST_LABEL = 5.5
_STARTS_NO_LINE = "、。，．：；！？）」』ーะาำๆ"
_ENDS_NO_LINE = "（「『เแโใไ"


class Strip(NamedTuple):
    """A slice of content that is never split. One with no shapes is a gap, and vanishes at a break."""

    height: float
    shapes: Sequence[Shape] = ()
    keep: bool = False
    """Stays with the next strip."""
    header: "Strip | None" = None
    """Repeated above this strip when it comes first after a break."""


def centred(middle: float, y: float, text: str, size: float, bold: bool = False, colour: str = INK) -> Text:
    """Text whose capitals are centred on a point."""
    return Text(middle - width(text, size, bold) / 2, y + size * current().cap_height / 2, text, size, bold, colour)


def flush_right(right: float, baseline: float, text: str, size: float, bold: bool = False, colour: str = INK) -> Text:
    return Text(right - width(text, size, bold), baseline, text, size, bold, colour)


def size_to_fit(text: str, room: float, largest: float, bold: bool = False) -> float:
    return min(largest, room / (width(text, 1, bold) or 1))


def fill_lines(words: Iterable[tuple[Word, float, float]], room: float, indent: float = 0) -> list[list[Word]]:
    """Breaks words into lines. Each comes with its width, and that of the space after it.

    The first line starts at `indent`, and is empty if its first word does not fit there.
    """
    lines: list[list[Word]] = [[]]
    used = indent
    for word, length, space in words:
        if used and used + length > room + 1e-6:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += length + space
    return lines


def wrap(text: str, room: float, size: float, bold: bool = False, indent: float = 0) -> list[str]:
    """Plain text as lines no wider than `room`. A word that is wider comes in pieces."""
    unit_width = current().unit_width
    limit, space = room / size + 1e-6, unit_width(" ", bold, False)

    def measured(source: str) -> Iterator[tuple[str, float, float]]:
        for word in source.split():
            if (length := unit_width(word, bold, False)) <= limit:
                yield word, length, space
            else:
                yield from ((piece, unit_width(piece, bold, False), space) for piece in _broken(word, limit, bold))

    lines: list[str] = []
    for source in filter(str.strip, text.splitlines()):
        lines += map(" ".join, fill_lines(measured(source), room / size, 0 if lines else indent / size))
    return lines


def shortened(text: str, room: float, size: float, bold: bool, most_lines: int) -> list[str]:
    """At most so many lines, cut with an ellipsis. Only for labels that repeat what stands in full elsewhere."""
    lines = wrap(text, room, size, bold)
    if len(lines) <= most_lines:
        return lines
    last = lines[most_lines - 1]
    while last and width(f"{last}…", size, bold) > room:
        last = last[:-1]
    return [*lines[: most_lines - 1], f"{last.rstrip()}…"]


def one_line(text: str, room: float, size: float, bold: bool = False) -> str:
    return "".join(shortened(text, room, size, bold, 1))


def paragraph(lead: str, text: str, room: float, size: float, lead_colour: str = INK, colour: str = INK) -> list[Strip]:
    """A bold lead-in, run on into its text."""
    leads = wrap(lead, room, size, True)
    indent = width(f"{leads[-1]} ", size, True) if leads else 0
    baseline = size * 0.92
    rows = [[Text(0, baseline, line, size, True, lead_colour)] for line in leads]
    for number, line in enumerate(wrap(text, room, size, False, indent)):
        if number or not leads:
            rows.append([Text(0, baseline, line, size, False, colour)])
        elif line:
            rows[-1].append(Text(indent, baseline, line, size, False, colour))
    if reads_right_to_left(text or lead):
        rows = [[each._replace(x=room - each.x - width(each.text, size, each.bold)) for each in row] for row in rows]
    return [Strip(size * LEADING, row, number == 0 and len(rows) > 1) for number, row in enumerate(rows)]


def spaced(groups: Iterable[Sequence[Strip]], gap: float) -> list[Strip]:
    strips: list[Strip] = []
    for group in filter(None, groups):
        if strips:
            strips.append(Strip(gap))
        strips += group
    return strips


def together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(strip._replace(keep=True) for strip in strips[:-1]), *strips[-1:]]


def height_of(strips: Iterable[Strip]) -> float:
    return sum([strip.height for strip in strips])


def stack(strips: Iterable[Strip], x: float, y: float, stretch: float = 0) -> list[Shape]:
    """Places strips one below another. `stretch` is added to every gap."""
    shapes: list[Shape] = []
    for strip in strips:
        if strip.shapes:
            shapes.append(Group(x, y, strip.shapes))
        y += strip.height if strip.shapes else strip.height + stretch
    return shapes


def share_out(strips: Sequence[Strip], first_rooms: Sequence[float], room: float) -> list[list[Strip]]:
    """Fills frames of the heights in `first_rooms`, and then as many of `room` as it takes."""
    frames: list[list[Strip]] = [[]]
    left = first_rooms[0] if first_rooms else room
    for run in _unbroken_runs(strips, room):
        needed = height_of(run)
        while needed > left + 1e-6 and (frames[-1] or len(frames) <= len(first_rooms)):
            left = first_rooms[len(frames)] if len(frames) < len(first_rooms) else room
            header = run[0].header
            frames.append([])
            if header and header.height + needed <= left:
                frames[-1].append(header)
                left -= header.height
        if frames[-1] or run[0].shapes:
            frames[-1] += run
            left -= needed
    while len(frames) > 1 and not frames[-1]:
        frames.pop()
    return frames


def side_by_side(strips: Sequence[Strip], count: int, pitch: float) -> Strip:
    """The strips in so many columns of like height, `pitch` apart."""
    level = max(height_of(strips) / count, *(strip.height for strip in strips))
    while len(columns := share_out(strips, [], level)) > count:
        level += max(level / 40, 2)
    shapes = [shape for place, column in enumerate(columns) for shape in stack(column, place * pitch, 0)]
    return Strip(max(map(height_of, columns)), shapes)


def _unbroken_runs(strips: Sequence[Strip], room: float) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for number, strip in enumerate(strips, 1):
        run.append(strip)
        if not strip.keep or number == len(strips):
            if height_of(run) <= room:
                yield run
            else:
                yield from ([each] for each in run)
            run = []


def _broken(word: str, limit: float, bold: bool) -> list[str]:
    """A word in pieces that fit, as scripts with no spaces need."""
    pieces: list[list[str]] = [[]]
    for letter in letters(word):
        line = pieces[-1]
        if line and width("".join(line) + letter, 1, bold) > limit:
            held_together = letter[0] in _STARTS_NO_LINE or line[-1][0] in _ENDS_NO_LINE
            pieces.append([line.pop()] if held_together and len(line) > 1 else [])
        pieces[-1].append(letter)
    return ["".join(piece) for piece in pieces]
