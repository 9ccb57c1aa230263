"""Lays counters and area templates out on paper, beside the last cards where that saves a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from builder.model.card import Banner
from builder.model.errors import SortieError
from builder.printing.counters.areas import GAP, area_pieces
from builder.printing.counters.faces import counter_face
from builder.printing.counters.needs import Counter
from builder.printing.counters.packing import Piece, Row, fill, rows
from builder.printing.layout.flow import height_of, share_out, spaced, stack
from builder.printing.layout.measuring_bar import measuring_bar
from builder.printing.layout.palette import HAIRLINE, palette
from builder.printing.layout.shapes import MM, Group, Line, Page, Shape, Space
from builder.printing.layout.style import Style, heading
from builder.printing.options import PrintOptions, length

SMALLEST_COUNTER, LARGEST_COUNTER = 12 * MM, 60 * MM
_AREAS = "Area templates, true size"
_BETWEEN_KINDS = 8.0
_face = lru_cache(maxsize=256)(counter_face)


class _Plan(NamedTuple):
    beside_cards: list[Shape]
    pages: list[list[Shape]]


class CounterSheets:
    """Add the pieces, offer them the cards' free space, and then take the pages that the rest need."""

    def __init__(self, banner: Banner, options: PrintOptions) -> None:
        self._options = options
        self._width, self._height = options.paper_size
        self._margin = max(options.margin, 10) * MM
        self._depth = self._height - 2 * self._margin - 16
        self._style = Style(self._width - 2 * self._margin, 10, palette(banner.colour, options.ink_saver))
        self._counters: list[Piece] = []
        self._areas: list[Piece] = []
        self._plan: _Plan | None = None
        self.cut_short: dict[str, None] = {}
        """The tags or titles of counters whose words did not all fit."""

    def add_counters(self, counters: Iterable[Counter], owner: str = "") -> None:
        """Places an army's counters. `owner` goes before their titles, where several armies share the paper."""
        for counter in counters:
            title = f"{owner} · {counter.spec.title}" if owner else counter.spec.title
            self._counters.append(self._piece(counter)._replace(title=title))

    def add_areas(self, areas: dict[float, list[str]]) -> None:
        largest = min(self._style.room, self._depth - 14 - GAP)
        for inches, weapons in sorted(areas.items(), reverse=True):
            self._areas += area_pieces(inches, weapons, largest, self._options.areas == "whole", self._style.colours)

    def use(self, spaces: Sequence[Space]) -> list[Shape]:
        """What goes beside the last cards: nothing, unless that saves a sheet."""
        self._plan = self._best_plan(spaces)
        return self._plan.beside_cards

    def pages(self) -> Iterator[Page]:
        bar = Group(self._margin, self._height - self._margin - 6, measuring_bar())
        for shapes in (self._plan or self._best_plan([])).pages:
            yield Page(self._width, self._height, [*shapes, bar])

    def _best_plan(self, card_spaces: Sequence[Space]) -> _Plan:
        """The tidiest of those that take the fewest sheets."""
        titled = self._style._replace(size=8)
        plans = [self._planned([], among_areas=False), self._planned([], titled)]
        if card_spaces:
            plans += (self._planned(card_spaces, titled), self._planned(card_spaces))
        return min(plans, key=lambda plan: len(plan.pages))

    def _planned(self, card_spaces: Sequence[Space], titled: Style | None = None, among_areas: bool = True) -> _Plan:
        """Counters in spaces have titles only if `titled` gives their style. On their own pages they always do."""
        beside_cards, left = fill(card_spaces, self._counters, titled)
        area_pages = []
        for shapes, spaces in self._area_pages():
            extras, left = fill(spaces if among_areas else [], left, titled)
            area_pages.append([*shapes, *extras])
        kinds = groupby(left, lambda piece: piece.title)
        sections = (
            heading(title, self._style) + [row.strip for row in rows(kind, self._style.room)] for title, kind in kinds
        )
        strips = spaced(sections, _BETWEEN_KINDS)
        frames = share_out(strips, [], self._depth) if strips else []
        return _Plan(beside_cards, [*(stack(frame, self._margin, self._margin) for frame in frames), *area_pages])

    def _area_pages(self) -> Iterator[tuple[list[Shape], list[Space]]]:
        """Largest first, each on the first page that has room; with the space left below them and beside each row."""
        title, room = heading(_AREAS, self._style), self._style.room
        frames: list[list[Row]] = []
        for row in rows(self._areas, room):
            depth_left = self._depth + GAP - height_of(title) - row.strip.height
            frame = next((each for each in frames if sum(other.strip.height for other in each) <= depth_left), None)
            if frame is None:
                frames.append([row])
            else:
                frame.append(row)
        for frame in frames:
            y, spaces = height_of(title), []
            for strip, used in frame:
                spaces.append(Space(self._margin + used + GAP, self._margin + y, room - used - GAP, strip.height - GAP))
                y += strip.height
            below = Space(self._margin, self._margin + y, room, self._depth - y)
            yield stack([*title, *(row.strip for row in frame)], self._margin, self._margin), [below, *spaces]

    def _piece(self, counter: Counter) -> Piece:
        options = self._options
        shape, size = options.counter_shape or counter.spec.shape, length(options.counter_size or counter.spec.size)
        if not SMALLEST_COUNTER <= size <= LARGEST_COUNTER:
            raise SortieError(f"a counter must be from 12 to 60 mm across, not {size / MM:g}")
        face = _face(counter, shape, size, options.ink_saver)
        if not face.whole:
            self.cut_short[counter.tag or counter.spec.title] = None
        gap = 0 if shape == "square" else 1.2 * MM  # squares touch, so that one cut serves two
        if not options.fold_counters:
            return Piece(size, face.height, face.shapes, gap)
        fold = Line(size, -1, size, face.height + 1, HAIRLINE, 0.7, dashed=True)
        return Piece(2 * size, face.height, [*face.shapes, Group(size, 0, face.shapes), fold], 1.5 * MM)
