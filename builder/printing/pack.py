"""Puts the parts of a print job together."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TypeVar

from builder.model.army import Army
from builder.model.card import Card, alike
from builder.model.errors import SortieError, did_you_mean
from builder.model.progress import Progress
from builder.printing.cards.datasheets import Datasheets, suitable_size
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face
from builder.printing.cards.glossary import GLOSSARY
from builder.printing.cards.pages import Filler, Grid, Sides, best_grid, card_blank, card_pages
from builder.printing.changes import changed_cards, roster_changed
from builder.printing.counters.needs import Counter, areas_for, counters_for, with_figures
from builder.printing.counters.pages import CounterSheets
from builder.printing.layout.shapes import Page
from builder.printing.options import PrintOptions
from builder.printing.sheets.page import Sheet
from builder.printing.sheets.reference import reference_pages
from builder.printing.sheets.roster import QrMatrix, RosterSheet
from builder.printing.sheets.shared_page import shared_page
from builder.printing.sheets.summary import SummarySheet
from builder.printing.templates import Templates
from builder.printing.themes.livery import Livery
from builder.printing.themes.theme import Theme

T = TypeVar("T")


@dataclass
class Job:
    """One army's share of a pack."""

    army: Army
    options: PrintOptions
    templates: Templates
    theme: Theme
    stand_ins: Collection[str] | None = None
    qr: QrMatrix | None = None
    progress: Progress = lambda done, total: None
    warnings: list[str] = field(default_factory=list)
    with_photo: Callable[[Card], Card] = lambda card: card
    """Gives a card its unit's photo, which is no part of the army."""
    earlier: Army | None = None
    """As it was last printed, if only what has changed is wanted."""

    @property
    def livery(self) -> Livery:
        return Livery(self.theme, self.options.ink_saver)

    def design(self) -> CardDesign:
        options = self.options
        options.check()
        if options.template and options.template not in (known := self.templates.names("cards")):
            raise SortieError(f"unknown card template '{options.template}'{did_you_mean(options.template, known)}")
        template = self.templates.card(options.template or self.army.card_template)
        if options.full_text:
            template = replace(template, glossary=False)
        size = options.size
        if not size:
            usual = suitable_size(self.army, template)
            size = self.theme.card_sizes.get(usual, usual)
        return CardDesign(card_blank(size, options), template, self.theme, options.ink_saver)

    def chosen_cards(self) -> list[Card]:
        cards = changed_cards(self.army, self.earlier) if self.earlier else self.army.cards
        wanted = {tag.casefold() for tag in self.options.only}
        if wanted:
            return [card for card in cards if card.tag.casefold() in wanted]
        if not any(card.worth_a_card for card in self.army.cards):  # bare cards are better than none
            return list(cards)
        return [card for card in cards if card.worth_a_card]

    def faces(self, design: CardDesign) -> Iterator[tuple[Card, list[Face]]]:
        cards = self.chosen_cards()
        groups = alike(cards) if self.options.merge else [[card] for card in cards]
        datasheets = Datasheets(self.army, design, gather_settings=not self.options.only)
        for group in self._reporting(groups):
            if faces := datasheets.faces(self.with_photo(group[0]), [card.tag for card in group]):
                yield group[0], faces
        yield from datasheets.own_cards()
        if glossary := datasheets.glossary(self.earlier):
            yield Card("", GLOSSARY, banner=self.army.banner), glossary

    def back(self, card: Card, design: CardDesign) -> Face:
        return design.frame(card.banner).back(card.banner.emblem, self.army.title, card.tag)

    def grid(self, design: CardDesign) -> Grid:
        return best_grid(design.blank, self.options, upright_only=self.options.size.lower() == "book")

    def sides(self, design: CardDesign) -> Iterator[Sides]:
        """Each card's front and back. With backs, a long card's text continues on its own back."""
        for card, faces in self.faces(design):
            if self.options.backs == "none":
                yield from ((face, None) for face in faces)
            else:
                last = None if self.options.plain_backs else self.back(card, design)
                yield from zip(faces[::2], [*faces[1::2], last], strict=False)

    def counters(self) -> Iterator[Counter]:
        template = self.templates.counters(self.army.counter_template)
        if self.earlier:
            template = replace(template, counters=tuple(spec for spec in template.counters if spec.each != "army"))
        if self.options.figures:
            template = with_figures(template)
        cards = list(map(self.with_photo, self.chosen_cards()))
        return self._reporting(counters_for(cards, self.army.banner, template, self.stand_ins))

    def areas(self) -> dict[float, list[str]]:
        template = self.templates.counters(self.army.counter_template)
        at_hand = areas_for(self.earlier.cards, template) if self.earlier else {}
        return {size: names for size, names in areas_for(self.chosen_cards(), template).items() if size not in at_hand}

    def roster_sheet(self) -> RosterSheet:
        army = replace(self.army, cards=tuple(map(self.with_photo, self.army.cards)))
        kind = SummarySheet if self.options.summary else RosterSheet
        return kind(army, self.options, self.templates.card(army.card_template), self.qr, theme=self.theme)

    def wants_roster(self) -> bool:
        return "roster" in self.options.parts and (self.earlier is None or roster_changed(self.army, self.earlier))

    def wants_reference(self) -> bool:
        changed = self.earlier is None or self.earlier.reference != self.army.reference
        return "reference" in self.options.parts and bool(self.army.reference) and changed

    def _reporting(self, items: list[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            self.progress(done, len(items))
            yield item


def pack_pages(jobs: Sequence[Job]) -> Iterator[Page]:
    """The armies share their sheets of cards and counters. All have the same options."""
    options = jobs[0].options
    counters = _counter_sheets(jobs) if "counters" in options.parts else None
    if "cards" in options.parts:
        yield from _card_pages(jobs, counters.use if counters and not options.separate_sheets else None)
    if counters:
        for page in counters.pages():
            yield page
            if options.duplex and "cards" in options.parts:  # nothing may land on the back of the counters
                yield page._replace(shapes=[])
    yield from _sheets(jobs)


def _card_pages(jobs: Sequence[Job], filler: Filler | None) -> Iterator[Page]:
    by_size: dict[Grid, list[Iterator[Sides]]] = {}
    for job in jobs:
        design = job.design()
        by_size.setdefault(job.grid(design), []).append(job.sides(design))
    for grid, sides in by_size.items():
        yield from card_pages(chain(*sides), grid, jobs[0].options, filler)


def _counter_sheets(jobs: Sequence[Job]) -> CounterSheets:
    first = jobs[0]
    sheets = CounterSheets(first.army.banner, first.options, first.livery)
    areas: dict[float, list[str]] = {}
    for job in jobs:
        sheets.add_counters(job.counters(), job.livery, job.army.title if len(jobs) > 1 else "")
        if job.options.areas != "none":
            for inches, weapons in job.areas().items():
                areas[inches] = list(dict.fromkeys([*areas.get(inches, ()), *weapons]))
    sheets.add_areas(areas)
    first.warnings += sheets.warnings
    return sheets


def _sheets(jobs: Sequence[Job]) -> Iterator[Page]:
    """A game's reference joins each roster that leaves room for it. If none does, it follows once."""
    options = jobs[0].options
    references = {job.army.game_id: job for job in jobs if job.wants_reference()}
    rosters = [job for job in jobs if job.wants_roster()]
    for job in rosters:
        roster = job.roster_sheet()
        if job.wants_reference() and not options.separate_sheets and (page := shared_page(roster)):
            references.pop(job.army.game_id, None)
            pages = [page]
        else:
            pages = roster.pages()
        yield from pages
        if options.duplex and len(pages) % 2 and job is not rosters[-1]:  # each player gets a sheet of their own
            yield pages[-1]._replace(shapes=[])
    for job in references.values():
        yield from reference_pages(Sheet(job.army, options, job.theme))
