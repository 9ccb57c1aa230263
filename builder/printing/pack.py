"""Puts the parts of a print job together."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from builder.model.army import Army
from builder.model.card import Card, alike
from builder.model.errors import SortieError, did_you_mean
from builder.printing.cards.datasheets import Datasheets, suitable_size
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face
from builder.printing.cards.glossary import GLOSSARY
from builder.printing.cards.pages import Grid, Sides, best_grid, card_blank, card_pages
from builder.printing.layout.shapes import Page
from builder.printing.options import PrintOptions
from builder.printing.templates import Templates
from builder.printing.themes.files import Themes
from builder.printing.themes.theme import Theme

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Told how many pieces are done, of how many. It may raise, to cancel the job."""


@dataclass
class Job:
    army: Army
    options: PrintOptions
    templates: Templates
    stand_ins: Collection[str] | None = None
    qr: Sequence[Sequence[bool]] | None = None
    progress: Progress = lambda done, total: None
    warnings: list[str] = field(default_factory=list)
    theme: Theme | None = None
    """In place of the one that the options name."""

    def pages(self) -> Iterator[Page]:
        options = self.options
        if "cards" in options.parts:
            design = self.design()
            yield from card_pages(self._sides(design), self.grid(design), options)
        if "counters" in options.parts:
            for page in self._counter_pages():
                yield page
                if options.duplex and "cards" in options.parts:  # nothing may land on the back of the counters
                    yield page._replace(shapes=[])
        if "roster" in options.parts or "reference" in options.parts:
            yield from self._sheets()

    def design(self) -> CardDesign:
        options, known = self.options, self.templates.names("cards") if self.options.template else []
        options.check()
        if options.template and options.template not in known:
            raise SortieError(f"unknown card template '{options.template}'{did_you_mean(options.template, known)}")
        template = self.templates.card(options.template or self.army.card_template)
        if options.full_text:
            template = replace(template, glossary=False)
        theme = self.theme or Themes(self.templates.themes_folder).named(options.theme)
        size = options.size or theme.card_size or suitable_size(self.army, template)
        return CardDesign(card_blank(size, options), template, theme, options.ink_saver)

    def chosen_cards(self) -> list[Card]:
        tags = {card.tag.casefold(): card.tag for card in self.army.cards}
        for tag in self.options.only:
            if tag.casefold() not in tags:
                raise SortieError(f"no entry has the tag '{tag}'{did_you_mean(tag, tags.values())}")
        wanted = {tag.casefold() for tag in self.options.only}
        return [card for card in self.army.cards if not wanted or card.tag.casefold() in wanted]

    def faces(self, design: CardDesign) -> Iterator[tuple[Card, list[Face]]]:
        cards = self.chosen_cards()
        groups = alike(cards) if self.options.merge else [[card] for card in cards]
        datasheets = Datasheets(self.army, design)
        for group in self._reporting(groups):
            yield group[0], datasheets.faces(group[0], [card.tag for card in group])
        if glossary := datasheets.glossary():
            yield Card("", GLOSSARY, banner=self.army.banner), glossary

    def back(self, card: Card, design: CardDesign) -> Face:
        return design.frame(card.banner).back(card.banner.emblem, self.army.title, card.tag)

    def grid(self, design: CardDesign) -> Grid:
        return best_grid(design.blank, self.options, upright_only=self.options.size.lower() == "book")

    def _sides(self, design: CardDesign) -> Iterator[Sides]:
        """With backs, a long card's text continues on its own back."""
        for card, faces in self.faces(design):
            if self.options.backs == "none":
                yield from ((face, None) for face in faces)
            else:
                last = None if self.options.plain_backs else self.back(card, design)
                yield from zip(faces[::2], [*faces[1::2], last], strict=False)

    def _counter_pages(self) -> Iterator[Page]:
        from builder.printing.counters.needs import areas_for, counters_for
        from builder.printing.counters.pages import counter_pages

        template, cards = self.templates.counters(self.army.counter_template), self.chosen_cards()
        counters = self._reporting(list(counters_for(cards, self.army.banner, template, self.stand_ins)))
        return counter_pages(self.army, counters, areas_for(cards, template), self.options, self.warnings)

    def _reporting(self, items: list[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            self.progress(done, len(items))
            yield item

    def _sheets(self) -> Iterator[Page]:
        from builder.printing.sheets.reference import reference_pages
        from builder.printing.sheets.roster import roster_pages

        if "roster" in self.options.parts:
            yield from roster_pages(self.army, self.options, self.templates.card(self.army.card_template), self.qr)
        if "reference" in self.options.parts and self.army.reference:
            yield from reference_pages(self.army, self.options)
