"""Lists the ways to fill a gap with whole numbers of items: nearest first, and then by score.

Tables hold the best score for every weight that the remaining items can make: within each band, and over the bands
that follow it. With those as a perfect guide, a best-first walk yields the fillings in order, and does work only for
those that are asked for.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, groupby
from math import gcd
from typing import NamedTuple

from builder.advice.exhaustive.bands import ANY, Band, Item, Scores, Span, Tally, improve

MOST_WORK = 4_000_000
"""Steps that the tables may take: about half a second."""


class Aim(NamedTuple):
    gap: int
    under: int
    """How far short a filling may fall."""
    over: int = 0
    near: int = 0
    """Fillings that miss by no more than this are ranked by score alone."""


@dataclass
class Limits:
    """What the search must keep to. It names only stocks and bands that have items."""

    stocks: dict[str, Span] = field(default_factory=dict)
    band_copies: dict[str, Span] = field(default_factory=dict)
    band_weights: dict[str, Span] = field(default_factory=dict)

    def on(self, item: Item) -> list[tuple[dict[str, Span], str, int]]:
        """The limits that one copy counts towards: where each is kept, its key, and how much the copy counts."""
        every = (
            (self.stocks, item.stock, 1),
            (self.band_copies, item.band, 1),
            (self.band_weights, item.band, item.weight),
        )
        return [(spans, key, amount) for spans, key, amount in every if key in spans]


class Filling(NamedTuple):
    counts: tuple[int, ...]
    weight: int


_Path = tuple[int, "_Path"] | None


class _Step(NamedTuple):
    """A filling that is partly chosen."""

    band: int
    item: int
    """The place of the band's next item; -1 while the band's weight is still open."""
    left: int
    """The weight that this band has yet to make."""
    beyond: int
    """The weight for all the bands after it."""
    tally: Tally
    path: _Path


class Search:
    def __init__(
        self,
        items: Sequence[Item],
        aim: Aim,
        limits: Limits,
        most_work: int = MOST_WORK,
        may_stop: Callable[[], None] = lambda: None,
    ) -> None:
        """Builds the tables. `may_stop` raises to end the search."""
        self._may_stop = may_stop
        self._taken = [0] * len(items)
        self._items, self._aim = list(items), aim
        self._limits = Limits(dict(limits.stocks), dict(limits.band_copies), dict(limits.band_weights))
        self._head_start = 0
        self._bands = self._cut_into_bands()
        self.exact = self._work() <= most_work
        while self._work() > most_work:
            may_stop()
            self._take_greedily()
            self._bands = self._cut_into_bands()
        self._wholes = [band.build(may_stop) for band in self._bands]
        self._onwards = self._join_bands()

    def fillings(self) -> Iterator[Filling]:
        aim, order = self._aim, count()
        heap: list[tuple[int, int, int, int, int, int, _Step]] = []
        for weight, best in self._onwards[0].items():
            if weight >= aim.gap - aim.under and weight + self._head_start:
                distance, start = abs(weight - aim.gap), _Step(0, -1, weight, 0, Tally(), None)
                heap.append((max(distance - aim.near, 0), -best, distance, 0, next(order), weight, start))
        heapq.heapify(heap)
        while heap:
            self._may_stop()
            # The depth is negative so that, among equals, the walk finishes one filling before it starts another.
            miss, bound, distance, depth, _, weight, step = heapq.heappop(heap)
            if step.band == len(self._bands):
                yield Filling(self._counts(step.path), weight + self._head_start)
                continue
            for loss, following in self._following(step):
                heapq.heappush(heap, (miss, bound + loss, distance, depth - 1, next(order), weight, following))

    def _following(self, step: _Step) -> Iterator[tuple[int, _Step]]:
        """The next steps that can be completed, each with how far its best falls below this step's best."""
        band = self._bands[step.band]
        if step.item < 0:
            best, later = self._onwards[step.band][step.left], self._onwards[step.band + 1]
            whole = self._wholes[step.band]
            for beyond, rest in later.items():
                if (score := whole.get(step.left - beyond)) is not None:
                    yield best - score - rest, step._replace(item=0, left=step.left - beyond, beyond=beyond)
        elif step.item == len(band.items):
            yield 0, _Step(step.band + 1, -1, step.beyond, 0, Tally(), step.path)
        else:
            best = band.tables[step.item][step.tally][step.left]
            for copies, used, gain, tally in band.choices(step.item, step.tally):
                if (score := band.tables[step.item + 1][tally].get(step.left - used)) is not None:
                    path = (copies, step.path)
                    yield (
                        best - gain - score,
                        _Step(step.band, step.item + 1, step.left - used, step.beyond, tally, path),
                    )

    @property
    def _room(self) -> int:
        return self._aim.gap + self._aim.over

    def _cut_into_bands(self) -> list[Band]:
        limits = self._limits
        return [
            Band(
                list(items),
                limits.stocks,
                limits.band_copies.get(key, ANY),
                limits.band_weights.get(key, ANY),
                self._room,
            )
            for key, items in groupby(self._items, lambda item: item.band)
        ]

    def _join_bands(self) -> list[Scores]:
        """For each band, what it and those after it can make."""
        onwards: list[Scores] = [{0: 0}]
        for whole in reversed(self._wholes):
            scores: Scores = {}
            for weight, score in onwards[-1].items():
                self._may_stop()
                improve(scores, whole, weight, score, self._room)
            onwards.append(scores)
        return onwards[::-1]

    def _work(self) -> int:
        """An upper bound on the steps of building the tables."""
        every_weight = self._room // max(gcd(*(item.weight for item in self._items)), 1) + 1
        steps, later = 0, 1
        for band in reversed(self._bands):
            inside, weights = band.work()
            steps += inside + (later * weights if later > 1 else 0)
            later = min(later * weights, every_weight)
        return steps

    def _take_greedily(self) -> None:
        """Fills a third of the room, to leave a smaller search: what is needed first, and then the best value."""
        wanted, taken, copies = self._room // 3 + 1, 0, Counter[int]()
        heap = [self._rank(index, 0) for index, item in enumerate(self._items) if item.gains and item.weight]
        heapq.heapify(heap)
        while heap and taken < wanted:
            rank = heapq.heappop(heap)
            index = rank[-1]
            item = self._items[index]
            if (now := self._rank(index, copies[index])) > rank:  # what it was needed for has been met
                heapq.heappush(heap, now)
                continue
            limits = self._limits.on(item)
            if taken + item.weight > self._aim.gap or not all(spans[key].has_room_for(n) for spans, key, n in limits):
                continue
            taken += item.weight
            copies[index] += 1
            for spans, key, amount in limits:
                spans[key] = spans[key].after(amount)
            if copies[index] < len(item.gains):
                heapq.heappush(heap, self._rank(index, copies[index]))
        for index, number in copies.items():
            self._taken[index] += number
            self._items[index] = self._items[index]._replace(gains=self._items[index].gains[number:])
        self._head_start += taken
        # When nothing fits the gap itself, it is the room beyond the gap that is too large.
        self._aim = self._aim._replace(gap=self._aim.gap - taken, over=self._aim.over if taken else self._aim.over // 2)

    def _rank(self, index: int, copies: int) -> tuple[int, float, int]:
        """An item's place in the greedy order. What is needed comes from the lightest, which leaves most room."""
        item, limits = self._items[index], self._limits
        if limits.stocks.get(item.stock, ANY).fewest:
            return 0, item.weight, index
        if limits.band_copies.get(item.band, ANY).fewest:
            return 1, item.weight, index
        value = item.gains[copies] / item.weight
        if limits.band_weights.get(item.band, ANY).fewest:
            return 2, -value, index
        return 3, -value, index

    def _counts(self, path: _Path) -> tuple[int, ...]:
        counts = list(self._taken)
        for index in reversed(range(len(counts))):
            assert path
            counts[index] += path[0]
            path = path[1]
        return tuple(counts)
