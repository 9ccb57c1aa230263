"""Lays counters, figures and area templates out on paper, beside the last cards where that saves a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from builder.model.card import Banner
from builder.model.errors import SortieError
from builder.printing.counters.areas import GAP, area_pieces
from builder.printing.counters.faces import CounterFace, counter_face
from builder.printing.counters.figures import figure_face, tent_on, within
from builder.printing.counters.needs import Counter
from builder.printing.counters.packing import Piece, Shelves
from builder.printing.counters.roles import Base
from builder.printing.layout.measuring_bar import measuring_bar
from builder.printing.layout.palette import HAIRLINE
from builder.printing.layout.shapes import MM, Group, Lettering, Line, Page, Shape, Space
from builder.printing.options import PrintOptions, dimensions, length
from builder.printing.themes.livery import Livery
from builder.printing.typefaces import fonts

SMALLEST_COUNTER, LARGEST_COUNTER, LARGEST_FIGURE = 12, 60, 180
_AREAS = "Area templates, true size"
_FOR_A_TITLE = 26.0
_OPEN_PAGES = 3
"""How many of the last pages are searched for room."""
_counter_face = lru_cache(maxsize=256)(counter_face)

Squad = list[Piece]
"""Pieces that lie together."""


class _Plan(NamedTuple):
    beside_cards: list[Shape]
    pages: list[list[Shape]]


class CounterSheets:
    """Add the pieces, offer them the cards' free space, and then take the pages that the rest need."""

    def __init__(self, banner: Banner, options: PrintOptions, livery: Livery) -> None:
        self._options, self._livery = options, livery
        self._width, self._height = options.paper_size
        margin = max(options.margin, 10) * MM
        self._page = Space(margin, margin, self._width - 2 * margin, self._height - 2 * margin - 16)
        self._style = livery.style(self._page.width, 9, banner.colour)
        self._figures: list[Squad] = []
        self._counters: list[Squad] = []
        self._by_title: list[Squad] = []
        """The same counters, with those of a title together, unless they are the models of squads."""
        self._areas: list[Piece] = []
        self._plan: _Plan | None = None
        self._cut_short: dict[str, None] = {}
        self._too_large: dict[str, None] = {}

    @property
    def warnings(self) -> Iterator[str]:
        if tags := ", ".join(self._cut_short):
            yield f"Words were shortened on the counters of {tags}. A larger size holds more."
        if tags := ", ".join(self._too_large):
            yield f"The figures of {tags} are smaller than their bases, which this paper cannot hold."

    def add_counters(self, counters: Iterable[Counter], livery: Livery, owner: str = "") -> None:
        """Places an army's counters. `owner` goes before their titles, where several armies share the paper."""
        with fonts.using(typeface := livery.typeface):
            for (spec, _), alike in groupby(counters, lambda counter: (counter.spec, counter.tag)):
                title = f"{owner} · {spec.title}" if owner else spec.title
                standing = self._options.figures and spec.stand_in
                pieces = [self._figure(each, livery) if standing else self._counter(each, livery) for each in alike]
                pieces = [each._replace(title=title, shapes=[Lettering(each.shapes, typeface)]) for each in pieces]
                if standing:
                    self._figures.append(pieces)
                    continue
                self._counters += [pieces] if spec.each == "model" else [[piece] for piece in pieces]
                if spec.each != "model" and self._by_title and self._by_title[-1][-1].title == title:
                    self._by_title[-1] += pieces
                else:
                    self._by_title.append(list(pieces))

    def add_areas(self, areas: dict[float, list[str]]) -> None:
        largest, whole = min(self._page.width, self._page.height - 14 - GAP), self._options.areas == "whole"
        with fonts.using(self._livery.typeface):
            for inches, weapons in sorted(areas.items(), reverse=True):
                pieces = area_pieces(inches, weapons, largest, whole, self._style.colours)
                self._areas += (piece._replace(title=_AREAS) for piece in pieces)

    def use(self, spaces: Sequence[Space]) -> list[Shape]:
        """What goes beside the last cards: nothing, unless that saves a sheet."""
        if self._plan and self._plan.beside_cards:  # they lie beside cards of another size already
            return []
        self._plan = self._best_plan(spaces)
        return [Lettering(self._plan.beside_cards, self._livery.typeface)] if self._plan.beside_cards else []

    def pages(self) -> Iterator[Page]:
        bar = Group(self._page.x, self._height - self._page.y - 6, measuring_bar())
        for shapes in (self._plan or self._best_plan([])).pages:
            yield Page(self._width, self._height, [Lettering(shapes, self._livery.typeface), bar])

    def _best_plan(self, card_spaces: Sequence[Space]) -> _Plan:
        """The tidiest of those that take the fewest sheets."""
        upright = sorted(self._figures, key=lambda squad: -squad[-1].height)
        layouts = [upright]
        if upright:
            layouts.append([[self._on_its_side(piece) for piece in squad] for squad in upright])
        ways = list(product(([], card_spaces) if card_spaces else ([],), layouts))
        with fonts.using(self._livery.typeface):
            plans = [
                self._planned(figures + counters, spaces, as_blocks=as_blocks)
                for counters, as_blocks in ((self._by_title, True), (self._by_title, False), (self._counters, False))
                for spaces, figures in ways
            ]
            if (card_spaces or self._areas) and not upright:  # figures need their title, which says how to fold them
                plans.append(self._planned(self._counters, card_spaces, titled=False))
        return min(plans, key=lambda plan: len(plan.pages))

    def _on_its_side(self, piece: Piece) -> Piece:
        return piece.turned() if piece.height <= self._page.width else piece

    def _planned(
        self, squads: list[Squad], card_spaces: Sequence[Space], titled: bool = True, as_blocks: bool = False
    ) -> _Plan:
        """Each squad goes whole into the first space that holds it. Pages of their own always have titles."""
        style = self._style if titled else None
        beside_cards = [Shelves(space, style) for space in card_spaces]
        area_pages = [[page, *(Shelves(space, style) for space in page.left_over())] for page in self._area_pages()]
        gaps = [*beside_cards, *(gap for _, *page_gaps in area_pages for gap in page_gaps)]
        own_pages: list[Shelves] = []
        for squad in squads:
            if not any(shelves.take(squad, as_blocks) for shelves in (*gaps, *own_pages[-_OPEN_PAGES:])):
                self._start_a_page(own_pages, squad)
        pages = [*([page] for page in own_pages), *area_pages]
        return _Plan(_shapes_of(beside_cards), [_shapes_of(page) for page in pages])

    def _start_a_page(self, pages: list[Shelves], pieces: Sequence[Piece]) -> None:
        """Puts the pieces on a new page, or on as many as they need."""
        for number, piece in enumerate(pieces):
            if not (number and pages[-1].take([piece])):
                pages.append(Shelves(self._page, self._style))
                if not pages[-1].take([piece]):
                    raise SortieError("the counters do not fit between these margins")

    def _area_pages(self) -> list[Shelves]:
        """Largest first, each on the first page that has room."""
        pages: list[Shelves] = []
        for piece in self._areas:
            if not any(page.take([piece]) for page in pages):
                self._start_a_page(pages, [piece])
        return pages

    def _figure(self, counter: Counter, livery: Livery) -> Piece:
        chosen = self._options.counter_size
        wanted = tent_on(_millimetres(chosen, "figure", LARGEST_FIGURE) if chosen else counter.role.base)
        tent = within(wanted, self._page.width, self._page.height - _FOR_A_TITLE)
        if tent != wanted:
            self._too_large[counter.tag] = None
        return self._piece(counter, figure_face(counter, tent, livery.palette(counter.banner.colour)), 0)

    def _counter(self, counter: Counter, livery: Livery) -> Piece:
        spec, options = counter.spec, self._options
        shape = options.counter_shape if options.counter_shape not in ("", "standee") else spec.shape
        chosen = "" if options.figures else options.counter_size
        base = _millimetres(chosen or spec.size, "counter", LARGEST_COUNTER)
        if spec.to_scale and counter.role.base and not chosen:
            base = tuple(min(max(side, base[0]), LARGEST_COUNTER) for side in counter.role.base)
        oblong = max(base) != min(base) and (shape == "square" or shape != options.counter_shape)
        size = max(base) * MM, (min(base) if oblong else max(base)) * MM
        face = _counter_face(counter, "square" if oblong else shape, size, livery)
        if not options.fold_counters:  # squares touch, so that one cut serves two
            return self._piece(counter, face, 0 if shape == "square" else 1 * MM)
        fold = Line(face.width, -1, face.width, face.height + 1, HAIRLINE, 0.7, dashed=True)
        pair = face._replace(width=2 * face.width, shapes=[*face.shapes, Group(face.width, 0, face.shapes), fold])
        return self._piece(counter, pair, 1.5 * MM)

    def _piece(self, counter: Counter, face: CounterFace, gap: float) -> Piece:
        if not face.whole:
            self._cut_short[counter.tag or counter.spec.title] = None
        return Piece(face.width, face.height, face.shapes, gap)


@lru_cache(maxsize=16)
def _millimetres(size: str, noun: str, largest: int) -> Base:
    """A size such as `25mm`, `3/4in` or `25x50`."""
    sides = tuple(round(side / MM, 4) for side in dimensions(size) or (length(size),))
    for side in sides:
        if not SMALLEST_COUNTER <= side <= largest:
            raise SortieError(f"a {noun} must be from {SMALLEST_COUNTER} to {largest} mm across, not {side:g}")
    return sides


def _shapes_of(page: Iterable[Shelves]) -> list[Shape]:
    return [shape for shelves in page for shape in shelves.shapes]
