"""The general words that help to read a spreadsheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from builder.model.values import match_key


@dataclass(frozen=True)
class Vocabulary:
    """Mirrors unit_data/spreadsheets.yaml."""

    headings: dict[str, tuple[str, ...]]
    cost_words: tuple[str, ...]
    not_cost_words: tuple[str, ...]
    for_each_model: tuple[str, ...]
    rule_headings: dict[str, tuple[str, ...]]
    doubtful_headings: dict[str, tuple[str, ...]]
    fewest: tuple[str, ...]
    most: tuple[str, ...]
    unique: tuple[str, ...]
    sheets: dict[str, tuple[str, ...]]
    weapon_headings: tuple[str, ...]
    option_headings: tuple[str, ...]
    taker_headings: tuple[str, ...]
    text_headings: tuple[str, ...]
    remark_headings: tuple[str, ...]
    draft_words: tuple[str, ...]
    category_sheets: tuple[str, ...]
    totals: tuple[str, ...]
    tracks: tuple[str, ...]
    ranged_stats: tuple[str, ...]
    rule_words: tuple[str, ...]

    def names_a_ranged_stat(self, heading_words: Iterable[str]) -> bool:
        return not set(heading_words).isdisjoint(self.ranged_stats)

    def names_a_cost(self, heading_words: Iterable[str]) -> bool:
        spelt = set(heading_words)
        return not spelt.isdisjoint(self.cost_words) and spelt.isdisjoint(self.not_cost_words)


def is_among(text: str, words: Iterable[str]) -> bool:
    return match_key(text) in keys_of(tuple(words))


@lru_cache(maxsize=200)
def keys_of(words: tuple[str, ...]) -> tuple[str, ...]:
    """The same lists are held against every row that might be a header."""
    return tuple(map(match_key, words))
