"""The matchup grid on paper. A large one is cut into blocks, each with its own headings."""

from collections.abc import Iterator, Sequence
from math import ceil

from builder.model.colours import INK, WHITE, dark_enough, mix, text_on
from builder.play.combat.matchup import BAND_INK, BAND_NAMES, Cell, Kind, Matchup
from builder.printing.layout.flow import (
    Strip,
    centred,
    height_of,
    paragraph,
    share_out,
    shortened,
    spaced,
    stack,
    together,
)
from builder.printing.layout.palette import HAIRLINE, MUTED
from builder.printing.layout.shapes import Art, Box, Page, Shape, Text
from builder.printing.options import PrintOptions
from builder.printing.pdf.writer import Pdf, write_pdf
from builder.printing.sheets.page import Sheet
from builder.printing.typefaces.fonts import width

_NAMES_WIDTH = 128.0
_NARROWEST_CELL, _WIDEST_CELL = 48.0, 100.0
_ROW_HEIGHT = 32.0
_GAP = 2.0


def matchup_pdf(grids: Sequence[Matchup], options: PrintOptions) -> Pdf:
    sheet = Sheet(grids[0].army, options)
    strips = spaced((_grid(grid, Sheet(grid.army, options)) for grid in grids), 26)
    frames = share_out(strips, [], sheet.depth)
    pages = (
        Page(sheet.width, sheet.height, stack(frame, sheet.margin, sheet.margin) + sheet.footer(number, len(frames)))
        for number, frame in enumerate(frames, 1)
    )
    return write_pdf(pages, grids[0].title)


def _grid(grid: Matchup, sheet: Sheet) -> list[Strip]:
    room = sheet.room - _NAMES_WIDTH
    blocks = ceil(len(grid.targets) / max(room // _NARROWEST_CELL, 1))
    per_block = ceil(len(grid.targets) / blocks)
    cell_width = min(room / per_block, _WIDEST_CELL)
    colour = dark_enough(grid.army.banner.colour)
    tables = []
    for start in range(0, len(grid.targets), per_block):
        header = _header(grid.targets[start : start + per_block], cell_width)
        rows = [
            _row(kind, cells[start : start + per_block], cell_width, colour)._replace(header=header)
            for kind, cells in zip(grid.attackers, grid.cells, strict=True)
        ]
        tables.append([header, *rows])
    top = [sheet.banner(grid.title, grid.army.game_name, sheet.room), *paragraph("", grid.caption, sheet.room, 9)]
    tables[0] = [*together([*top, _key(colour), tables[0][0]]), *tables[0][1:]]
    return spaced((together(table) if height_of(table) <= sheet.depth else table for table in tables), 12)


def _header(targets: Sequence[Kind], cell_width: float) -> Strip:
    shapes: list[Shape] = []
    for column, kind in enumerate(targets):
        middle = _NAMES_WIDTH + (column + 0.5) * cell_width - _GAP / 2
        ink = dark_enough(kind.card.banner.colour)
        shapes.append(Art(middle - 9, 0, 18, "symbols", kind.card.symbol, ink, WHITE))
        lines = [(line, 8.0, True, INK) for line in shortened(kind.name, cell_width - 4, 8, True, 2)]
        lines += [(line, 6.5, False, MUTED) for line in shortened(kind.tags_text, cell_width - 4, 6.5, False, 1)]
        for number, (line, size, bold, colour) in enumerate(lines):
            shapes.append(centred(middle, 25 + 9 * number, line, size, bold, colour))
    return Strip(50, shapes, keep=True)


def _row(kind: Kind, cells: Sequence[Cell], cell_width: float, colour: str) -> Strip:
    names = shortened(kind.name, _NAMES_WIDTH - 30, 9.5, True, 2)
    top = 14 if len(names) < 2 else 9
    shapes: list[Shape] = [
        Art(0, 5, 20, "symbols", kind.card.symbol, dark_enough(kind.card.banner.colour), WHITE),
        *(Text(25, top + 10 * number, line, 9.5, True) for number, line in enumerate(names)),
        Text(25, top + 10 * len(names) - 1, kind.tags_text, 6.5, False, MUTED),
    ]
    for column, cell in enumerate(cells):
        shapes += _cell(cell, _NAMES_WIDTH + column * cell_width, cell_width - _GAP, colour)
    return Strip(_ROW_HEIGHT, shapes)


def _cell(cell: Cell, x: float, cell_width: float, colour: str) -> Iterator[Shape]:
    fill = mix(colour, WHITE, BAND_INK[cell.band])
    yield Box(x, 0, cell_width, _ROW_HEIGHT - _GAP, fill, radius=3)
    yield centred(x + cell_width / 2, 11 if cell.detail else 15, cell.headline, 13, True, text_on(fill))
    if cell.detail:
        yield centred(x + cell_width / 2, 23, cell.detail, 7.5, False, text_on(fill))


def _key(colour: str) -> Strip:
    lead = "Share of the target:"
    shapes: list[Shape] = [Text(0, 12, lead, 8, True, MUTED)]
    x = width(lead, 8, True) + 8
    for name, ink in zip(BAND_NAMES, BAND_INK, strict=True):
        shapes += [
            Box(x, 4.5, 14, 9, mix(colour, WHITE, ink), HAIRLINE, 2, 0.3),
            Text(x + 17, 12, name, 8, False, MUTED),
        ]
        x += width(name, 8) + 28
    return Strip(24, shapes)
