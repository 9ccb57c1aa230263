from collections import Counter
from itertools import islice, product
from random import Random

import pytest

from builder.advice.exhaustive.bands import Item, Span
from builder.advice.exhaustive.search import Aim, Limits, Search


def invented(chance):
    items = []
    for stock in "abc":
        for _ in range(chance.randint(1, 2)):
            copies = chance.randint(1, 4)
            alike = [chance.randint(-2, 9)] * copies
            gains = alike if chance.random() < 0.6 else [chance.randint(-2, 9) for _ in range(copies)]
            items.append(Item(chance.randint(2, 12), gains, stock, "ab" if stock in "ab" else "c"))
    gap = chance.randint(5, 45)
    aim = Aim(gap, chance.choice([0, gap]), chance.choice([0, 3]), chance.choice([0, 2]))

    def spans(keys, largest):
        drawn = {
            key: Span(chance.choice([0, largest // 4]), chance.choice([None, chance.randint(0, largest)]))
            for key in keys
        }
        return {key: span for key, span in drawn.items() if chance.random() < 0.4}

    return items, aim, Limits(spans("abc", 4), spans(["ab", "c"], 5), spans(["ab", "c"], 30))


def brute_force(items, aim, limits):
    """Every filling, with its rank."""
    ranks = {}
    for counts in product(*(range(len(item.gains) + 1) for item in items)):
        weight, score, taken, copies, weights = 0, 0, Counter(), Counter(), Counter()
        for item, count in zip(items, counts, strict=True):
            weight, score = weight + item.weight * count, score + sum(item.gains[:count])
            taken[item.stock] += count
            copies[item.band] += count
            weights[item.band] += item.weight * count
        stocked = all(
            span.fewest <= tally[key] and (span.most is None or tally[key] <= span.most)
            for spans, tally in ((limits.stocks, taken), (limits.band_copies, copies), (limits.band_weights, weights))
            for key, span in spans.items()
        )
        if weight and stocked and aim.gap - aim.under <= weight <= aim.gap + aim.over:
            ranks[counts, weight] = (max(abs(weight - aim.gap) - aim.near, 0), -score)
    return ranks


@pytest.mark.parametrize("seed", range(80))
def test_it_lists_every_filling_once_and_in_order(seed):
    problem = invented(Random(seed))
    expected, search = brute_force(*problem), Search(*problem)
    found = list(search.fillings())
    assert search.exact
    assert sorted(found) == sorted(expected)
    assert [expected[filling] for filling in found] == sorted(expected.values())


def test_a_search_cut_short_says_so_and_stays_legal():
    searches = [(problem, Search(*problem, most_work=25)) for problem in map(invented, map(Random, range(40)))]
    inexact = [(problem, search) for problem, search in searches if not search.exact]
    assert len(inexact) > 20
    for problem, search in inexact:
        assert set(search.fillings()) <= set(brute_force(*problem))


def test_a_huge_gap_still_lands_on_the_limit():
    items = [Item(weight, [weight + weight % 7] * (90_000 // weight)) for weight in (18, 20, 23, 47)]
    search = Search(items, Aim(90_000, 0), Limits(), most_work=50_000)
    assert not search.exact
    assert [filling.weight for filling in islice(search.fillings(), 3)] == [90_000] * 3
