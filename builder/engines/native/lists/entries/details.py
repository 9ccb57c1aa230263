"""The labelled lines below an entry: its slots, size, typed price and stats, tag and notes."""

import re

from builder.engines.native.lists.doubts import Doubt, Queries, brief
from builder.engines.native.lists.entries.drafts import Draft
from builder.engines.native.lists.entries.offers import TYPED_PRICE
from builder.engines.native.lists.entries.options import OptionReader
from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import LONGEST_TAG, amount
from builder.model.values import LARGEST_SIZE, match_key, singular_key

_DESCRIPTIONS = ("categories", "category", "keywords", "profiles")  # whose words may happen to be an option's name


class DetailReader:
    def __init__(self, options: OptionReader, queries: Queries) -> None:
        self.game, self.options, self.queries = options.game, options, queries

    def read(self, draft: Draft, line: Line) -> bool:
        """False when the line is no detail of this entry."""
        label, value = line.labelled
        if not label:
            return False
        if draft.unit and self.options.names_several_slots(draft.unit, line.text):
            self.options.read(draft, line, line.text)
            return True
        if self.options.read_slot(draft, line, label, value):
            return True
        label = value_of(label)
        if self.options.is_size_word(label):
            self._read_size(draft, line, value)
        elif _is(label, labels.PRICE):
            self._read_price(draft, line, value)
        elif _is(label, labels.STATS):
            self.read_stats(draft, line, value)
        elif _is(label, labels.NOTE):
            draft.notes.append(value_of(value))
        elif _is(label, labels.TAG) and 0 < len(value_of(value)) <= LONGEST_TAG:
            draft.phrase = draft.phrase._replace(tags=(value_of(value),))
        elif _is(label, labels.HOUSE_RULES):
            draft.house_rules = value_of(value)
        elif _is(label, labels.CARRIED) and draft.phrase.gone:
            draft.carried = value_of(value)
        elif match_key(label) in _DESCRIPTIONS:
            self.queries.left_out(line.number, unmask(line.text))
        else:
            return False
        return True

    def read_stats(self, draft: Draft, line: Line, value: str) -> None:
        by_key = {match_key(spec.label): spec.label for spec in self.game.stats}
        known = set(by_key.values())
        for item in filter(None, re.split(r" ?, ?", value)):
            typed, _, text = item.partition("=") if "=" in item else item.partition(" ")
            label = value_of(typed)
            if label in known or (label := by_key.get(match_key(label), "")):
                draft.stats[label] = value_of(text)
            else:
                words = unmask(item)
                self.queries.ask(Doubt(line.number, words, f"'{brief(words)}' is not a stat of {self.game.name}"))

    def _read_size(self, draft: Draft, line: Line, value: str) -> None:
        size = int(value) if re.fullmatch(r"\d{1,9}", value) else self.options.size_in(value)
        if size and size <= LARGEST_SIZE:
            draft.size = size
        else:
            self.queries.ask_about(line, f"a size must be from 1 to {LARGEST_SIZE}")

    def _read_price(self, draft: Draft, line: Line, value: str) -> None:
        match = TYPED_PRICE.fullmatch(value)
        price = amount(match[1]) if match else None
        if price is None:
            self.queries.ask_about(line, f"'{brief(unmask(value))}' is not a price")
        else:
            draft.typed_price = price


def _is(label: str, wanted: str) -> bool:
    return singular_key(label) == singular_key(wanted)
