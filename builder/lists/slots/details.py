"""The labelled lines below an entry: its slots, its typed price and stats, and its house rules."""

import re

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import amount
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.options import OptionReader
from builder.lists.slots.typed import TYPED_PRICE
from builder.model.values import match_key, singular_key


class DetailReader:
    def __init__(self, options: OptionReader, queries: Queries) -> None:
        self.units, self.options, self.queries = options.units, options, queries

    def read(self, written: SlotEntry, line: Line) -> bool:
        """Takes the line if it is a detail of this entry."""
        label, value = line.labelled
        if written.unit and self.options.names_several_slots(written.unit, line.text):
            self.options.read(written, line, line.text)
            return True
        if self.options.read_slot(written, line, label, value):
            return True
        label = value_of(label)
        if _is(label, labels.PRICE):
            self._read_price(written, line, value)
        elif _is(label, labels.STATS):
            self.read_stats(written, line, value)
        elif _is(label, labels.HOUSE_RULES):
            written.house_rules = value_of(value)
        elif _is(label, labels.CARRIED) and written.unit is None:
            written.carried = value_of(value)
        else:
            return False
        return True

    def read_stats(self, written: SlotEntry, line: Line, value: str) -> None:
        stat_labels = self.units.stat_labels or (written.unit.plain_card.stats if written.unit else ())
        by_key = {match_key(label): label for label in stat_labels}
        known = set(by_key.values())
        for item in filter(None, re.split(r" ?, ?", value)):
            typed, _, text = item.partition("=") if "=" in item else item.partition(" ")
            label = value_of(typed)
            if label in known or (label := by_key.get(match_key(label), "")):
                written.stats[label] = value_of(text)
            else:
                words = unmask(item)
                cause = f"'{brief(words)}' is not a stat of {self.units.game.name}"
                self.queries.ask(Doubt(line.number, words, cause, unit=written.name))

    def _read_price(self, written: SlotEntry, line: Line, value: str) -> None:
        match = TYPED_PRICE.fullmatch(value)
        price = amount(match[1]) if match else None
        if price is None:
            self.queries.ask_about(line, f"'{brief(unmask(value))}' is not a price", written.name)
        else:
            written.typed_price = price


def _is(label: str, wanted: str) -> bool:
    return singular_key(label) == singular_key(wanted)
