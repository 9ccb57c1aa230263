"""The roster sheet, which is enough to play from without cards, and a faction's catalogue."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from builder.model.army import Army
from builder.model.card import Card, Pick, Rule, alike
from builder.model.colours import BLACK, WHITE
from builder.model.groups import Heading, outline
from builder.model.in_play import InPlay
from builder.model.values import ZERO, amount_text
from builder.printing.contents import blocks
from builder.printing.contents.columns import SharedColumns
from builder.printing.contents.tracks import track_rows
from builder.printing.layout.flow import Strip, centred, flush_right, paragraph, spaced, together, wrap
from builder.printing.layout.palette import MUTED
from builder.printing.layout.photos import framed_photo
from builder.printing.layout.shapes import MM, Art, Box, Group, Line, Page, Shape, Text
from builder.printing.layout.style import Style, heading
from builder.printing.options import PrintOptions
from builder.printing.sheets.page import Sheet
from builder.printing.templates import Block, CardTemplate, sheets
from builder.printing.themes.theme import PLAIN, Theme
from builder.printing.typefaces import fonts
from builder.printing.typefaces.fonts import width

QrMatrix = Sequence[Sequence[bool]]

_QR_MODULE = 0.52 * MM
_SMALLEST_QR = 26 * MM
_FEW_ENTRIES = 12


class RosterSheet:
    """An army's entries and rules, set on pages. Tables get the headings that they have on the `cards`."""

    def __init__(
        self,
        army: Army,
        options: PrintOptions,
        cards: CardTemplate,
        qr: QrMatrix | None = None,
        catalogue: bool = False,
        theme: Theme = PLAIN,
    ) -> None:
        named_tables = (block for block in cards.blocks if block.show == "table" and block.group)
        self._layout = CardTemplate((*sheets().entry, *named_tables, Block("table")))
        self._cost_stat = cards.cost_stat
        if not options.full_text:
            army = _for_play(army)
        self._columns = SharedColumns(army.cards)
        self.sheet = sheet = Sheet(army, options, theme)
        self._findings = [] if catalogue else _verdict_lines(army)
        self.entries = [(group[0], [card.tag for card in group]) for group in alike(army.cards)]
        self._rules, self._in_place = _glossary(self.entries)
        total = army.total_text if army.total or army.limit or not army.total_known else ""
        standing = ("Catalogue",) if catalogue else (total, army.verdict.title)
        facts = (army.game_name, army.banner.name, army.count_text, *standing)
        subtitle = " · ".join(fact for fact in dict.fromkeys(facts) if fact and fact != army.title)
        with fonts.using(sheet.livery.typeface):
            self._code = _qr_code(qr, sheet.room) if qr else Strip(0)
        banner = sheet.banner(army.title, subtitle, sheet.room - self._code.height)
        self._top = Strip(banner.height, [*banner.shapes, *self._code.shapes])

    def pages(self) -> list[Page]:
        """The sheet's pages. A short roster gets larger type."""
        if len(self.entries) <= _FEW_ENTRIES and len(larger := self.set_at(sheets().text_size * 1.2)) == 1:
            return larger
        return self.set_at(sheets().text_size)

    def set_at(self, size: float, below: Sequence[Strip] = ()) -> list[Page]:
        sheet = self.sheet
        style = sheet.style(sheet.column, size, compact=True)
        with fonts.using(style.typeface):
            sections = [_summary(sheet.army, self._findings, style), *self._entry_sections(style)]
            strips = spaced([*sections, self._rule_section(style)], self._gap(size))
            return sheet.pages(self._top, strips, below, corner=self._code.height + 4)

    def _gap(self, size: float) -> float:
        return size * 1.1

    def _rule_section(self, style: Style) -> list[Strip]:
        title = heading("Rules", style._replace(size=style.size * 1.4))
        return title + blocks.rule_paragraphs(self._rules, style) if self._rules else []

    def _entry_sections(self, style: Style) -> Iterator[list[Strip]]:
        """A section for each entry. A heading stays with the entry below it."""
        army = self.sheet.army
        tags_of = {id(card): tags for card, tags in self.entries}  # a catalogue's cards have no tags to go by
        headings: list[Strip] = []
        for row in outline(army):
            if isinstance(row, Heading):
                headings += _heading(row, style)
            elif tags := tags_of.get(id(row)):
                own_style = style._replace(colours=self.sheet.livery.palette(row.banner.colour))
                yield together(headings + self._entry(row, tags, own_style))
                headings = []
        yield headings

    def _entry(self, card: Card, tags: list[str], style: Style) -> list[Strip]:
        army, layout = self.sheet.army, self._layout
        itemised = []
        if army.priced and card.base_cost != 0 and any(pick.cost != 0 for pick in card.picks):
            base = "price unknown" if card.base_cost is None else amount_text(card.base_cost)
            itemised = paragraph("Base cost:", base, style.room, style.size)
        itemised += blocks.pick_lines(_telling_picks(card), style, army.priced)
        own = [rule for rule in card.rules if rule.kind == "fact" or (rule.name, rule.text) in self._in_place]
        names = ", ".join(dict.fromkeys(rule.name for rule in card.rules if not (rule.is_figure or rule in own)))
        abilities = paragraph("Rules:", names, style.room, style.size) if names else []
        tracks = []
        if card.track:
            for tag in filter(None, tags):
                tracks += track_rows(card.track, f"{tag} {card.track.label}", style, card.tracked_models)
        if card.stats.get(self._cost_stat) == card.cost_text:  # its title has the price
            card = replace(card, stats={label: text for label, text in card.stats.items() if label != self._cost_stat})
        contents = blocks.Contents(card, layout, army.priced, columns=self._columns)
        sections = contents.sections(layout.blocks, style) + blocks.remarks(card, style)
        title = entry_title(card, tags, army, style)
        return spaced([title, *sections, itemised + abilities, blocks.rule_paragraphs(own, style), tracks], 2.5)


def _telling_picks(card: Card) -> Iterator[Pick]:
    """The picks, but for the free ones that the entry's stats and tables show, and that nobody chose."""
    shown = {*card.stats.values(), *(row.name for row in card.profiles)}
    for pick in card.picks:
        if pick.cost != 0 or pick.source not in ("default", "rolled") or pick.name not in shown:
            yield pick


def _for_play(army: Army) -> Army:
    """The army without the rules that only served to build it, or the settings in which nothing else was chosen."""
    in_play = InPlay(army)
    cards = (card for card in army.cards if card.worth_a_card or not card.picks or in_play.card(card).picks)
    return replace(army, cards=tuple(replace(card, rules=in_play.rules(card)) for card in cards))


def _heading(row: Heading, style: Style) -> list[Strip]:
    """A group's heading. A force is a band of the army's colour, and what stands within it a paler one."""
    colours, size = style.colours, style.size * 1.15
    fill, ink = style.row_fill, colours.accent
    if row.depth == 0 and not colours.saver:
        fill, ink = colours.band, colours.on_band
    title = " · ".join(filter(None, (row.group.title, row.group.remark)))
    subtotal = "" if row.subtotal == amount_text(ZERO) else row.subtotal
    lines = wrap(title, style.room - width(subtotal, size, True) - 14, size, True) or [""]
    height = len(lines) * size * 1.2 + 3
    shapes: list[Shape] = [
        Box(0, 0, style.room, height, fill, radius=2),
        *(Text(4, size * (1.1 + 1.2 * number), line, size, True, ink) for number, line in enumerate(lines)),
        flush_right(style.room - 4, size * 1.1, subtotal, size, True, ink),
    ]
    return [Strip(height + 4, shapes)]


def _glossary(entries: Sequence[tuple[Card, list[str]]]) -> tuple[list[Rule], set[tuple[str, str]]]:
    """Each rule once, by name; and the names and texts of those that stand with their entry instead.

    One name can have different texts. Such a rule stays with its only entry, or is listed with the tags that it is for.
    """
    holders: dict[tuple[str, str], dict[str, None]] = {}
    markups = {(rule.name, rule.text): rule.markup for card, _ in entries for rule in card.rules}
    for card, tags in entries:
        holder = ", ".join(filter(None, tags)) or card.name
        for rule in card.rules:
            if rule.text and rule.kind != "fact" and not rule.is_figure:
                holders.setdefault((rule.name, rule.text), {})[holder] = None
    meanings = Counter(name for name, _ in holders)
    in_place = {key for key, who in holders.items() if meanings[key[0]] > 1 and len(who) == 1}
    listed = [
        Rule(name if meanings[name] == 1 else f"{name} ({', '.join(who)})", text, markup=markups[name, text])
        for (name, text), who in holders.items()
        if (name, text) not in in_place
    ]
    return sorted(listed, key=lambda rule: rule.name.casefold()), in_place


def _verdict_lines(army: Army) -> list[tuple[str, str]]:
    """Why the army is not called legal, and then the other warnings."""
    verdict = army.verdict
    lines = [("Unconfirmed:" if army.legal else "Error:", reason) for reason in verdict.reasons]
    return lines + [("Warning:", each.message) for each in army.problems if each.message not in verdict.reasons]


def _summary(army: Army, findings: list[tuple[str, str]], style: Style) -> list[Strip]:
    lines = [(f"{name}:", f"{amount_text(total)} {army.measure_text}") for name, total in army.faction_totals.items()]
    lines += [(f"{name}:", amount_text(total)) for name, total in army.totals.items() if name != army.measure and total]
    if army.agreed:
        lines.append(("Terms:", " · ".join(term.brief for term in army.agreed)))
    lines += findings
    if army.notes:
        lines.append(("Notes:", army.notes))
    return [strip for lead, text in lines for strip in paragraph(lead, text, style.room, style.size)]


def entry_title(card: Card, tags: list[str], army: Army, style: Style) -> list[Strip]:
    price = ""
    if army.priced and (card.cost or not card.cost_known):
        price = f"{len(tags)} × {card.cost_text}" if len(tags) > 1 else card.cost_text
    asides = []
    if card.custom_name:
        asides.append(card.unit_name)
    if card.banner.name != army.banner.name:
        asides.append(card.banner.name)
    if army.sized_to_fit and card.section and not army.groups:  # no heading gives it, and its keywords leave it out
        asides.append(card.section)
    name = f"{card.name} ({', '.join(asides)})" if any(asides) else card.name
    tags_on_tracks = len(tags) > 4 and card.track
    title = f"{len(tags)}× {name}" if tags_on_tracks else f"{', '.join(filter(None, tags))} {name}"
    size, accent = style.size * 1.25, style.colours.accent
    side = size * (2.6 if card.photo else 1.33)
    indent = side + size * 0.47
    first, *rest = wrap(title, style.room - indent - width(price, size, True) - 6, size, True) or [""]
    symbol: Shape = Art(0, 0, side, "symbols", card.symbol, accent, WHITE)
    if card.photo:
        symbol = framed_photo(card.photo, f"{card.tag} {card.name}", Box(0, 0, side, side))
    baseline = side - size * 0.33
    cost = flush_right(style.room, baseline, price, size, True, accent)
    return [
        Strip(baseline + size * 0.25, [Text(indent, baseline, first, size, True), symbol, cost]),
        *(Strip(size * 1.25, [Text(indent, size, line, size, True)]) for line in rest),
        Strip(3, [Line(0, 2.5, style.room, 2.5, accent, 0.9)]),
    ]


def _qr_code(matrix: QrMatrix, right: float) -> Strip:
    """The QR code, as high as it is wide, with its quiet zone to the left and below."""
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
