"""The best score for every weight that one run of items can make, within that run's own limits."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import gcd
from typing import NamedTuple


class Item(NamedTuple):
    weight: int
    gains: Sequence[int]
    """What the first, second, third... copy adds to the score. No more copies than these can be taken."""
    stock: str = ""
    """Neighbouring items with the same stock are counted together."""
    band: str = ""
    """So are neighbours in the same band, which holds whole stocks."""


class Span(NamedTuple):
    fewest: int = 0
    most: int | None = None

    def holds(self, number: int) -> bool:
        return self.fewest <= number and self.has_room_for(number)

    def has_room_for(self, number: int) -> bool:
        return self.most is None or number <= self.most

    def after(self, taken: int) -> "Span":
        return Span(max(self.fewest - taken, 0), None if self.most is None else self.most - taken)

    def remembered(self, number: int) -> int:
        """The number as a tally keeps it. With no most, all from the fewest up are alike."""
        return min(number, self.fewest) if self.most is None else number


ANY = Span()
Scores = dict[int, int]
"""Each weight that can be made, with the best score for it."""


class Tally(NamedTuple):
    """The copies taken so far, as far as a limit cares."""

    of_stock: int = 0
    of_band: int = 0


class Band:
    def __init__(self, items: Sequence[Item], stocks: dict[str, Span], copies: Span, weight: Span, room: int) -> None:
        self.items, self._stocks, self._copies, self._weight = items, stocks, copies, weight
        self._room = room if weight.most is None else min(room, weight.most)
        self.tables: list[dict[Tally, Scores]] = []
        """For each item and tally, what that item and those after it can make."""

    def build(self, may_stop: Callable[[], None]) -> Scores:
        """Fills the tables, and returns what the whole band may come to."""
        tallies = [{Tally()}]
        for index in range(len(self.items)):
            may_stop()
            tallies.append({after for tally in tallies[-1] for *_, after in self.choices(index, tally)})
        tables = [{tally: {0: 0} if self._copies.holds(tally.of_band) else {} for tally in tallies[-1]}]
        for index in reversed(range(len(self.items))):
            tables.append({tally: self._scores(index, tally, tables[-1], may_stop) for tally in tallies[index]})
        self.tables = tables[::-1]
        return {weight: score for weight, score in self.tables[0][Tally()].items() if self._weight.holds(weight)}

    def choices(self, index: int, tally: Tally) -> Iterator[tuple[int, int, int, Tally]]:
        """Copies, their weight, their gain, and the tally that the next item then meets."""
        item, stock, shared = self.items[index], self._stock(index), self._shares_with_next(index)
        for copies, gain in enumerate(accumulate(item.gains[: self._most(index, tally)], initial=0)):
            if shared or stock.holds(tally.of_stock + copies):
                of_stock = stock.remembered(tally.of_stock + copies) if shared else 0
                yield (
                    copies,
                    copies * item.weight,
                    gain,
                    Tally(of_stock, self._copies.remembered(tally.of_band + copies)),
                )

    def work(self) -> tuple[int, int]:
        """Upper bounds on the steps of building the tables, and on the weights that the band can make."""
        steps, weights, grain = 0, 1, 0
        for index in reversed(range(len(self.items))):
            choices = self._most(index, Tally()) + 1
            if choices > 1:
                grain = gcd(grain, self.items[index].weight)
                before, weights = weights, min(weights * choices, self._room // max(grain, 1) + 1)
                once = weights * choices.bit_length() if self._doubles(index) else before * choices
                of_stock = _levels(self._stock(index)) if index and self._shares_with_next(index - 1) else 1
                steps += once * of_stock * _levels(self._copies)
        return steps, weights

    def _stock(self, index: int) -> Span:
        return self._stocks.get(self.items[index].stock, ANY)

    def _shares_with_next(self, index: int) -> bool:
        following = self.items[index + 1 : index + 2]
        return self._stock(index) != ANY and [item.stock for item in following] == [self.items[index].stock]

    def _most(self, index: int, tally: Tally) -> int:
        item = self.items[index]
        spans = self._stock(index).after(tally.of_stock), self._copies.after(tally.of_band)
        fitting = self._room // item.weight if item.weight else len(item.gains)
        return min(len(item.gains), fitting, *(span.most for span in spans if span.most is not None))

    def _doubles(self, index: int) -> bool:
        """Whether the copies are all alike, and so can be added in bundles of 1, 2, 4..., which make every count."""
        counted = self._shares_with_next(index) or self._stock(index).fewest or self._copies != ANY
        return not counted and len(set(self.items[index].gains)) == 1

    def _scores(self, index: int, tally: Tally, later: dict[Tally, Scores], may_stop: Callable[[], None]) -> Scores:
        may_stop()
        if not self._doubles(index):
            scores: Scores = {}
            for _, used, gain, after in self.choices(index, tally):
                improve(scores, later[after], used, gain, self._room)
            return scores
        item, scores = self.items[index], dict(later[Tally()])
        left, bundle = self._most(index, tally), 1
        while copies := min(bundle, left):
            improve(scores, dict(scores), copies * item.weight, copies * item.gains[0], self._room)
            left, bundle = left - copies, bundle * 2
        return scores


def improve(scores: Scores, without: Scores, used: int, gain: int, room: int) -> None:
    spare = room - used
    for weight, score in without.items():
        if weight <= spare and scores.get(weight + used, score + gain) <= score + gain:
            scores[weight + used] = score + gain


def _levels(span: Span) -> int:
    return (span.fewest if span.most is None else span.most) + 1
