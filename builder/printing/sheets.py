"""Whole-page sheets: the roster, a faction's catalogue, and the quick reference."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from builder.formats.templates import Block, CardTemplate, sheets
from builder.model.army import Army, ReferenceTopic
from builder.model.card import Card
from builder.model.colours import BLACK, INK
from builder.model.values import amount_text, plural
from builder.printing import blocks
from builder.printing.card_faces import merged
from builder.printing.flow import (
    SMALLEST_BODY,
    Strip,
    centred,
    flush_right,
    height_of,
    paragraph,
    share_out,
    shortened,
    spaced,
    stack,
    together,
    wrap,
)
from builder.printing.fonts import width
from builder.printing.options import PrintOptions, length
from builder.printing.palette import MUTED, palette
from builder.printing.shapes import MM, Art, Box, Group, Line, Page, Shape, Text
from builder.printing.tables import Style, heading, profile_table, track_rows

QrMatrix = Sequence[Sequence[bool]]

_GUTTER = 16.0
_QR_MODULE = 0.52 * MM
_SMALLEST_QR = 26 * MM


class Sheet:
    """The paper, its margins and its columns."""

    def __init__(self, army: Army, options: PrintOptions) -> None:
        self.army, self.options = army, options
        self.width, self.height = options.paper_size
        self.margin = max(length(sheets().margin), options.margin * MM)
        self.room = self.width - 2 * self.margin
        self.depth = self.height - 2 * self.margin - 16
        self.columns = sheets().columns
        self.column = (self.room - _GUTTER * (self.columns - 1)) / self.columns
        self.colours = palette(army.banner.colour, options.ink_saver)

    def banner(self, title: str, subtitle: str, room: float) -> Strip:
        colours = self.colours
        size = 20 if width(title, 20, True) < room - 66 else 13
        titles, subtitles = shortened(title, room - 66, size, True, 5), shortened(subtitle, room - 66, 10, False, 3)
        height = max(len(titles) * size * 1.15 + len(subtitles) * 12 + 16, 52)
        shapes: list[Shape] = [
            Box(0, 0, room, height, colours.band, INK if colours.saver else "", 5, 1),
            Art(10, height / 2 - 18, 36, "emblems", self.army.banner.emblem, colours.on_band, colours.band),
        ]
        shapes += [
            Text(56, 7 + size * (0.95 + 1.15 * n), line, size, True, colours.on_band) for n, line in enumerate(titles)
        ]
        top = 18 + len(titles) * size * 1.15
        shapes += [Text(56, top + 12 * n, line, 10, False, colours.on_band) for n, line in enumerate(subtitles)]
        return Strip(height + 9, shapes)

    def pages(self, top: Strip, strips: Sequence[Strip], below: Sequence[Strip] = (), corner: float = 0) -> list[Page]:
        """Strips flow through the columns, between `top` and `below` on the first page.

        `corner` is the height of something at the top right, which only the last column must clear.
        """
        tops = [top.height] * (self.columns - 1) + [max(top.height, corner)]
        floor = self.depth - height_of(below)
        frames = share_out(strips, [floor - start for start in tops], self.depth)
        if len(frames) <= self.columns:
            frames = self._balanced(strips, tops, floor)
        pages: list[Page] = []
        for first in range(0, len(frames), self.columns):
            shapes = [] if first else stack([top], self.margin, self.margin)
            bottom = 0.0
            for number, frame in enumerate(frames[first : first + self.columns]):
                y = self.margin + (0 if first else tops[number])
                shapes += stack(frame, self.margin + number * (self.column + _GUTTER), y)
                bottom = max(bottom, y + height_of(frame))
            shapes += [] if first else stack(below, self.margin, bottom)
            footer = self._footer(len(pages) + 1, -(-len(frames) // self.columns))
            pages.append(Page(self.width, self.height, [*shapes, *footer]))
        return pages

    def _balanced(self, strips: Sequence[Strip], tops: Sequence[float], floor: float) -> list[list[Strip]]:
        level = (height_of(strips) + sum(tops)) / self.columns
        while True:
            frames = share_out(strips, [min(level, floor) - start for start in tops], self.depth)
            if len(frames) <= self.columns and (frames[0] or level >= floor):
                return frames
            level += 8

    def _footer(self, number: int, count: int) -> list[Shape]:
        y = self.height - self.margin - 2
        credits = "".join(shortened(self.army.credits, self.room - 50, 6, False, 1))
        page = flush_right(self.margin + self.room, y, f"Page {number} of {count}", 6, False, MUTED)
        return [Text(self.margin, y, credits, 6, False, MUTED), page]


def roster_pages(
    army: Army, options: PrintOptions, cards: CardTemplate, qr: QrMatrix | None = None, catalogue: bool = False
) -> list[Page]:
    """Tables get the headings that they have on the `cards`."""
    layout = (
        *sheets().entry,
        *(block for block in cards.blocks if block.show == "table" and block.group),
        Block("table"),
    )
    sheet = Sheet(army, options)
    style = Style(sheet.column, sheets().text_size, sheet.colours, compact=True)
    size = "Catalogue" if catalogue else army.total_text
    facts = (army.game_name, army.banner.name, plural(len(army.cards), army.entry_noun), size)
    subtitle = " · ".join(fact for fact in dict.fromkeys(facts) if fact and fact != army.title)
    code = _qr_code(qr, sheet.room) if qr else Strip(0)
    banner = sheet.banner(army.title, subtitle, sheet.room - (code.height if qr else 0))
    top = Strip(banner.height, [*banner.shapes, *code.shapes])

    sections = [_summary(army, style)]
    for card, tags in merged(army.cards):
        colours = palette(card.banner.colour, options.ink_saver)
        sections.append(together(_entry(card, tags, army, layout, style._replace(colours=colours))))
    rules = {(rule.name, rule.text): rule for card in army.cards for rule in card.rules if rule.text}
    if rules:
        sections.append(heading("Rules", style._replace(size=12)) + blocks.rule_paragraphs(rules.values(), style))
    return sheet.pages(top, spaced(sections, 9), corner=code.height + 4)


def reference_pages(army: Army, options: PrintOptions) -> list[Page]:
    """The largest type that keeps it to one page."""
    sheet = Sheet(army, options)
    top = sheet.banner(army.game_name, "Quick reference", sheet.room)
    pages: list[Page] = []
    for size in (12, 11, 10, 9.5, 9, 8.5, 8, 7.5, SMALLEST_BODY):
        narrow, wide = Style(sheet.column, size, sheet.colours), Style(sheet.room, min(size, 9), sheet.colours)
        tables = [profile_table(topic.title, topic.table, wide) for topic in army.reference if _is_table(topic)]
        below = [Strip(8), *spaced(tables, size)] if tables else []
        topics = [_topic(topic, narrow) for topic in army.reference if topic.lines]
        if height_of(below) > sheet.depth * 0.6:  # too long to span the page, so it joins the flow
            below = []
            topics += [blocks.tables(topic.table, narrow, Block("table")) for topic in army.reference]
        pages = sheet.pages(top, spaced(topics, size), below)
        if len(pages) == 1 and (below or not tables):
            break
    return pages


def _is_table(topic: ReferenceTopic) -> bool:
    return len({tuple(row.stats) for row in topic.table}) == 1


def _topic(topic: ReferenceTopic, style: Style) -> list[Strip]:
    lines = [line.partition(": ") for line in topic.lines]
    paragraphs = (
        paragraph(f"{lead}:" if text else "", text or lead, style.room, style.size) for lead, _, text in lines
    )
    return together(heading(topic.title, style._replace(size=style.size * 1.5)) + spaced(paragraphs, style.size * 0.25))


def _summary(army: Army, style: Style) -> list[Strip]:
    lines = [(f"{name}:", f"{amount_text(total)} {army.measure_text}") for name, total in army.faction_totals.items()]
    lines += [(f"{name}:", amount_text(total)) for name, total in army.totals.items() if name != army.measure and total]
    lines += [(f"{problem.severity.capitalize()}:", problem.message) for problem in army.problems]
    if army.roster and army.roster.notes:
        lines.append(("Notes:", army.roster.notes))
    return [strip for lead, text in lines for strip in paragraph(lead, text, style.room, style.size)]


def _entry(card: Card, tags: list[str], army: Army, layout: Sequence[Block], style: Style) -> list[Strip]:
    price = "" if not army.priced else f"{len(tags)} × {card.cost_text}" if len(tags) > 1 else card.cost_text
    name = f"{card.name} ({card.unit_name})" if card.custom_name else card.name
    tags_on_tracks = len(tags) > 4 and card.track
    title = f"{len(tags)}× {name}" if tags_on_tracks else f"{', '.join(filter(None, tags))} {name}"
    lines = wrap(title, style.room - 20 - width(price, 10.5, True) - 6, 10.5, True) or [""]
    strips = [Strip(13, [Text(19, 10.5, line, 10.5, True)]) for line in lines]
    ornaments: list[Shape] = [
        Art(0, 0, 14, "symbols", card.symbol, style.colours.accent, "#ffffff"),
        flush_right(style.room, 10.5, price, 10.5, True, style.colours.accent),
    ]
    strips[0] = Strip(13, [*strips[0].shapes, *ornaments])
    strips.append(Strip(3, [Line(0, 2.5, style.room, 2.5, style.colours.accent, 0.9)]))

    itemised = []
    if army.priced and any(pick.cost != 0 for pick in card.picks):
        base = "price unknown" if card.base_cost is None else amount_text(card.base_cost)
        itemised = paragraph(f"{card.unit_name}:", base, style.room, style.size)
    itemised += blocks.pick_lines(card.picks, style, army.priced)
    rule_names = ", ".join(rule.name for rule in card.rules)
    abilities = paragraph("Rules:", rule_names, style.room, style.size) if rule_names else []
    tracks = [
        strip
        for tag in (tags if card.track and any(tags) else ())
        if card.track
        for strip in track_rows(card.track, f"{tag} {card.track.label}", style)
    ]
    sections = blocks.body(card, layout, (), style, army.priced)
    return spaced([strips, *sections, itemised + abilities, tracks], 2.5)


def _qr_code(matrix: QrMatrix, right: float) -> Strip:
    """As high as it is wide, with its quiet zone to the left and below."""
    module = max(_QR_MODULE, _SMALLEST_QR / len(matrix))
    side = module * len(matrix)
    caption = centred(right - side / 2, side + 4 * module + 3, "Scan for this list", 6, False, MUTED)
    return Strip(side + 4 * module + 10, [Group(right - side, 0, list(_qr_runs(matrix, module))), caption])


def _qr_runs(matrix: QrMatrix, module: float) -> Iterator[Shape]:
    for y, row in enumerate(matrix):
        x = 0
        for dark, cells in groupby(row):
            count = len(list(cells))
            if dark:  # a hair too tall, or viewers show seams between the rows
                yield Box(x * module, y * module, count * module, module + 0.03, BLACK)
            x += count
