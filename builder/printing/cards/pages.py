"""Lays cards out on paper: the grid, its cut marks, and backs that land behind their fronts."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from builder.model.colours import INK
from builder.model.errors import SortieError, did_you_mean
from builder.printing.cards.frame import Blank, Face
from builder.printing.layout.measuring_bar import measuring_bar
from builder.printing.layout.palette import HAIRLINE, MUTED
from builder.printing.layout.shapes import MM, Box, Group, Line, Page, Shape, Space, Text
from builder.printing.options import PrintOptions, dimensions
from builder.printing.templates import sheets

Sides = tuple[Face, Face | None]
Filler = Callable[[list[Space]], list[Shape]]

BAR_ROOM = 6.5 * MM
"""Kept free on two opposite sides of the grid, for the cut marks and the measuring bar beyond them."""
SMALLEST_CARD = (40 * MM, 50 * MM)
_MARK_GAP, _MARK_LENGTH = 0.6 * MM, 2.8 * MM
_CLEARANCE = 2 * MM
_TOO_LARGE = "a card of {card} does not fit on paper of {paper} with a margin of {margin:g} mm"
_FOLDED_TOO_LARGE = "a fold-over card of {card} does not fit on paper of {paper} with a margin of {margin:g} mm"


class Grid(NamedTuple):
    page_width: float
    page_height: float
    columns: int
    rows: int
    card: Blank
    folded: bool

    @property
    def slots(self) -> int:
        return self.columns * self.rows

    @property
    def piece_width(self) -> float:
        return self.card.width * (2 if self.folded else 1)

    def corner(self, column: int, row: int) -> tuple[float, float]:
        """Where a card's corner lies. The grid is centred, so that it is its own mirror image on the back."""
        bleed = self.card.bleed
        across, down = self.piece_width + 2 * bleed, self.card.height + 2 * bleed
        left, top = (self.page_width - self.columns * across) / 2, (self.page_height - self.rows * down) / 2
        return left + column * across + bleed, top + row * down + bleed


def card_blank(size: str, options: PrintOptions) -> Blank:
    known = sheets().card_sizes
    text, bleed = known.get(size.lower(), size), options.bleed * MM
    if shares := re.fullmatch(r"([1-9]) by ([1-9])", text):
        (paper_width, paper_height), margin = options.paper_size, options.margin * MM
        width = (paper_width - 2 * max(margin, 9 * MM)) / int(shares[1]) - 2 * bleed
        height = (paper_height - 2 * margin - 2 * BAR_ROOM) / int(shares[2]) - 2 * bleed
        text = f"{int(width / MM)}x{int(height / MM)}"
    if (measured := dimensions(text)) is None:
        raise SortieError(f"unknown card size '{size}'{did_you_mean(size, known)} (or millimetres, such as 70x100)")
    if any(side < least - 0.01 for side, least in zip(sorted(measured), SMALLEST_CARD, strict=True)):
        raise SortieError(f"a card of {_in_mm(*measured)} is too small to read; the least is {_in_mm(*SMALLEST_CARD)}")
    if options.landscape:
        return Blank(max(measured), min(measured), bleed)
    return Blank(*measured, bleed)


def best_grid(card: Blank, options: PrintOptions, upright_only: bool = False) -> Grid:
    """The most cards to a sheet, on upright paper where that does as well."""
    folded = options.backs == "fold"
    across, down = card.width * (2 if folded else 1) + 2 * card.bleed, card.height + 2 * card.bleed
    margin, paper = options.margin * MM, options.paper_size
    page_sizes = [paper] if upright_only else [paper, paper[::-1]]

    def grid_on(width: float, height: float, side_room: float, end_room: float) -> Grid:
        columns = int((width - 2 * (margin + side_room) + 0.01) // across)
        rows = int((height - 2 * (margin + end_room) + 0.01) // down)
        return Grid(width, height, max(columns, 0), max(rows, 0), card, folded)

    grids = [grid_on(*size, *rooms) for size in page_sizes for rooms in ((0, BAR_ROOM), (BAR_ROOM, 0))]
    best = max(grids, key=lambda grid: grid.slots)
    if not best.slots:
        sizes = {"card": _in_mm(across, down), "paper": _in_mm(*paper), "margin": options.margin}
        raise SortieError((_FOLDED_TOO_LARGE if folded else _TOO_LARGE).format(**sizes))
    return best


def card_pages(
    cards: Iterable[Sides], grid: Grid, options: PrintOptions, filler: Filler | None = None
) -> Iterator[Page]:
    """Places cards on pages.

    `filler` is offered what the last cards leave free, if nothing is printed on the other side.
    """
    rest = iter(cards)
    marks: list[Shape] = [*_cut_marks(grid, grid.rows), _bar_beside(grid)]
    while batch := list(islice(rest, grid.slots)):
        fronts = list(_fronts(batch, grid))
        if options.duplex:
            yield _on_upright_paper([*fronts, *marks], grid)
            backs = _on_upright_paper(_backs(batch, grid, options), grid)
            yield backs._replace(shapes=[Group(options.offset_x * MM, options.offset_y * MM, backs.shapes)])
        elif filler and len(batch) < grid.slots and (extras := filler(_free_spaces(grid, len(batch)))):
            used_rows = ceil(len(batch) / grid.columns)
            shapes = [*fronts, *_cut_marks(grid, used_rows), _bar_beside(grid), *extras]
            if used_rows < grid.rows:  # a cut between two columns of cards would run on through what lies below
                x, y = grid.corner(0, used_rows)
                shapes.append(Text(x + 4, y - grid.card.bleed + 7, "Cut across here first.", 6, False, MUTED))
            yield Page(grid.page_width, grid.page_height, shapes)
        else:
            yield Page(grid.page_width, grid.page_height, [*fronts, *marks])


def _free_spaces(grid: Grid, count: int) -> list[Space]:
    """The empty rows as one, and then each empty slot beside a card. No cut for a card runs through any."""
    card, used_rows = grid.card, ceil(count / grid.columns)
    spaces = []
    if used_rows < grid.rows:
        left, top = grid.corner(0, used_rows)
        right, bottom = grid.corner(grid.columns - 1, grid.rows - 1)
        top += _MARK_GAP + _MARK_LENGTH + _CLEARANCE - card.bleed
        spaces.append(Space(left, top, right + grid.piece_width - left, bottom + card.height - top))
    for slot in range(count, used_rows * grid.columns):
        x, y = grid.corner(slot % grid.columns, used_rows - 1)
        inside = grid.piece_width - 2 * _CLEARANCE, card.height - 2 * _CLEARANCE
        spaces.append(Space(x + _CLEARANCE, y + _CLEARANCE, *inside))
    return spaces


def _on_upright_paper(shapes: list[Shape], grid: Grid) -> Page:
    """Printers turn a landscape page either way, which would leave the direction of an offset to chance."""
    if grid.page_width <= grid.page_height:
        return Page(grid.page_width, grid.page_height, shapes)
    return Page(grid.page_height, grid.page_width, [Group(grid.page_height, 0, shapes, turn=90)])


def _fronts(batch: Sequence[Sides], grid: Grid) -> Iterator[Shape]:
    card = grid.card
    corners = [grid.corner(slot % grid.columns, slot // grid.columns) for slot in range(len(batch))]
    for (x, y), (front, back) in zip(corners, batch, strict=True):
        if not grid.folded:
            yield Group(x, y, front)
            continue
        # Each half is clipped at the fold, or its bleed would run across the other.
        half = (card.width + card.bleed, card.height + 2 * card.bleed)
        yield Group(x - card.bleed, y - card.bleed, [Group(card.bleed, card.bleed, front)], clip=half)
        yield Group(x + card.width, y - card.bleed, [Group(0, card.bleed, back or [])], clip=half)
        yield Line(x + card.width, y, x + card.width, y + card.height, HAIRLINE, 0.3, dashed=True)
    if not card.bleed:
        yield from (Box(x, y, grid.piece_width, card.height, "", HAIRLINE, line=0.25) for x, y in corners)


def _backs(batch: Sequence[Sides], grid: Grid, options: PrintOptions) -> list[Shape]:
    upright = (options.backs == "long-edge") == (grid.page_height >= grid.page_width)
    shapes: list[Shape] = []
    for slot, (_, back) in enumerate(batch):
        row, column = divmod(slot, grid.columns)
        if back and upright:
            shapes.append(Group(*grid.corner(grid.columns - 1 - column, row), back))
        elif back:
            x, y = grid.corner(column, grid.rows - 1 - row)
            shapes.append(Group(x + grid.card.width, y + grid.card.height, back, turn=180))
    return shapes


def _cut_marks(grid: Grid, rows: int) -> Iterator[Line]:
    corners = [grid.corner(n, n) for n in range(max(grid.columns, grid.rows))]
    xs = sorted({round(x + side, 3) for x, _ in corners[: grid.columns] for side in (0, grid.piece_width)})
    ys = sorted({round(y + side, 3) for _, y in corners[:rows] for side in (0, grid.card.height)})
    gap = grid.card.bleed + _MARK_GAP
    for x in xs:
        yield Line(x, ys[0] - gap, x, ys[0] - gap - _MARK_LENGTH, INK, 0.35)
        yield Line(x, ys[-1] + gap, x, ys[-1] + gap + _MARK_LENGTH, INK, 0.35)
    for y in ys:
        yield Line(xs[0] - gap, y, xs[0] - gap - _MARK_LENGTH, y, INK, 0.35)
        yield Line(xs[-1] + gap, y, xs[-1] + gap + _MARK_LENGTH, y, INK, 0.35)


def _bar_beside(grid: Grid) -> Group:
    """The measuring bar, in the wider margin just beyond the cut marks."""
    left, top = (edge - grid.card.bleed for edge in grid.corner(0, 0))
    start, beyond = 25 * MM, _MARK_GAP + _MARK_LENGTH + 0.7 * MM
    if top >= left:
        return Group(start, grid.page_height - top + beyond, measuring_bar())
    return Group(grid.page_width - left + beyond, grid.page_height - start, measuring_bar(), turn=270)


def _in_mm(width: float, height: float) -> str:
    return f"{round(width / MM, 1):g} x {round(height / MM, 1):g} mm"
