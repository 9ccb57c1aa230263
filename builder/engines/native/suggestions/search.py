"""Lists the ways to fill a gap with whole numbers of items: nearest first, and then by score.

A table holds the best score for every weight that the remaining items can make. With that as a perfect guide, a
best-first walk yields the fillings in order, and does work only for those that are asked for.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count
from math import gcd
from typing import NamedTuple

MOST_WORK = 4_000_000
"""Steps that the table may take: about half a second."""


class Item(NamedTuple):
    weight: int
    gains: Sequence[int]
    """What the first, second, third... copy adds to the score. No more copies than these can be taken."""
    stock: str = ""
    """Neighbouring items with the same stock draw on one supply."""


class Aim(NamedTuple):
    gap: int
    under: int
    """How far short a filling may fall."""
    over: int = 0
    near: int = 0
    """Fillings that miss by no more than this are ranked by score alone."""


class Filling(NamedTuple):
    counts: tuple[int, ...]
    weight: int


_Scores = dict[int, int]
"""Each weight that can be made, with the best score for it."""
_Path = tuple[int, "_Path"] | None


def never_stop() -> None:
    pass


class Search:
    def __init__(
        self,
        items: Sequence[Item],
        aim: Aim,
        supplies: dict[str, int],
        most_work: int = MOST_WORK,
        may_stop: Callable[[], None] = never_stop,
    ) -> None:
        """`supplies` limits the total taken of each stock that it names. `may_stop` raises to end the search."""
        self._may_stop = may_stop
        self._taken = [0] * len(items)
        self._items, self._aim, self._supplies = list(items), aim, dict(supplies)
        self._head_start = 0
        self.exact = self._work() <= most_work
        while self._work() > most_work:
            may_stop()
            self._take_greedily()
        self._tables = self._build_tables()

    def fillings(self) -> Iterator[Filling]:
        aim, order = self._aim, count()
        heap: list[tuple[int, int, int, int, int, int, int, int, _Path]] = []
        for weight, best in self._tables[0][self._supply(0)].items():
            if weight >= aim.gap - aim.under and weight + self._head_start:
                miss = max(abs(weight - aim.gap) - aim.near, 0)
                heap.append((miss, -best, abs(weight - aim.gap), 0, next(order), weight, weight, self._supply(0), None))
        heapq.heapify(heap)
        while heap:
            self._may_stop()
            # The depth is negative so that, among equals, the walk finishes one filling before it starts another.
            miss, bound, distance, depth, _, weight, left, supply, path = heapq.heappop(heap)
            index = -depth
            if index == len(self._items):
                yield Filling(self._counts(path), weight + self._head_start)
                continue
            scored = -bound - self._tables[index][supply][left]
            for copies, used, gain, after in self._choices(index, supply):
                if (rest := self._tables[index + 1][after].get(left - used)) is not None:
                    rank = (miss, -(scored + gain + rest), distance, depth - 1, next(order))
                    heapq.heappush(heap, (*rank, weight, left - used, after, (copies, path)))

    @property
    def _room(self) -> int:
        return self._aim.gap + self._aim.over

    def _supply(self, index: int) -> int:
        """The most copies that an item and those after it in its stock can have between them."""
        if index == len(self._items):
            return 0
        item = self._items[index]
        return min(self._supplies[item.stock], self._room) if item.stock in self._supplies else len(item.gains)

    def _shares_with_next(self, index: int) -> bool:
        stock = self._items[index].stock
        return stock in self._supplies and index + 1 < len(self._items) and self._items[index + 1].stock == stock

    def _supply_levels(self, index: int) -> range:
        full = self._supply(index)
        return range(0 if index and self._shares_with_next(index - 1) else full, full + 1)

    def _most(self, index: int, supply: int) -> int:
        item = self._items[index]
        return min(len(item.gains), supply, self._room // item.weight)

    def _choices(self, index: int, supply: int) -> Iterator[tuple[int, int, int, int]]:
        """Copies, their weight, their gain, and the supply that the next item then has."""
        item, shared, fresh = self._items[index], self._shares_with_next(index), self._supply(index + 1)
        for copies, gain in enumerate(accumulate(item.gains[: self._most(index, supply)], initial=0)):
            yield copies, copies * item.weight, gain, supply - copies if shared else fresh

    def _build_tables(self) -> list[dict[int, _Scores]]:
        tables: list[dict[int, _Scores]] = [{0: {0: 0}}]
        for index in reversed(range(len(self._items))):
            tables.append({supply: self._scores(index, supply, tables[-1]) for supply in self._supply_levels(index)})
        return tables[::-1]

    def _scores(self, index: int, supply: int, later: dict[int, _Scores]) -> _Scores:
        if not self._doubles(index):
            scores: _Scores = {}
            for _, used, gain, after in self._choices(index, supply):
                self._improve(scores, later[after], used, gain)
            return scores
        item, scores = self._items[index], dict(later[self._supply(index + 1)])
        left, bundle = self._most(index, supply), 1
        while copies := min(bundle, left):
            self._improve(scores, dict(scores), copies * item.weight, copies * item.gains[0])
            left, bundle = left - copies, bundle * 2
        return scores

    def _doubles(self, index: int) -> bool:
        """Copies that are all alike can be added in bundles of 1, 2, 4..., which between them make every count."""
        return len(set(self._items[index].gains)) == 1 and not self._shares_with_next(index)

    def _improve(self, scores: _Scores, without: _Scores, used: int, gain: int) -> None:
        self._may_stop()
        spare = self._room - used
        for weight, score in without.items():
            if weight <= spare and scores.get(weight + used, score + gain) <= score + gain:
                scores[weight + used] = score + gain

    def _work(self) -> int:
        """An upper bound on the steps of building the tables."""
        steps, weights, grain = 0, 1, 0
        for index in reversed(range(len(self._items))):
            choices = self._most(index, self._supply(index)) + 1
            if choices > 1:
                grain = gcd(grain, self._items[index].weight)
                before, weights = weights, min(weights * choices, self._room // grain + 1)
                once = weights * choices.bit_length() if self._doubles(index) else before * choices
                steps += once * len(self._supply_levels(index))
        return steps

    def _take_greedily(self) -> None:
        """Fills a third of the room with the best value for weight, to leave a smaller search."""
        wanted, taken, copies = self._room // 3 + 1, 0, Counter[int]()
        heap = [(-item.gains[0] / item.weight, index) for index, item in enumerate(self._items) if item.gains]
        heapq.heapify(heap)
        while heap and taken < wanted:
            index = heapq.heappop(heap)[1]
            item = self._items[index]
            if taken + item.weight > self._aim.gap or self._supplies.get(item.stock) == 0:
                continue
            taken += item.weight
            copies[index] += 1
            if item.stock in self._supplies:
                self._supplies[item.stock] -= 1
            if copies[index] < len(item.gains):
                heapq.heappush(heap, (-item.gains[copies[index]] / item.weight, index))
        for index, number in copies.items():
            self._taken[index] += number
            self._items[index] = self._items[index]._replace(gains=self._items[index].gains[number:])
        self._head_start += taken
        # When nothing fits the gap itself, it is the room beyond the gap that is too large.
        self._aim = self._aim._replace(gap=self._aim.gap - taken, over=self._aim.over if taken else self._aim.over // 2)

    def _counts(self, path: _Path) -> tuple[int, ...]:
        counts = list(self._taken)
        for index in reversed(range(len(counts))):
            assert path
            counts[index] += path[0]
            path = path[1]
        return tuple(counts)
