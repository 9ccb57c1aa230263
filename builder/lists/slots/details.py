"""The labelled lines below an entry that give its typed price and stats, and its house rules."""

import re

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import amount
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.typed import TYPED_PRICE
from builder.lists.slots.units import SlotUnits
from builder.model.values import match_key, singular_key


def read_own_detail(written: SlotEntry, line: Line, units: SlotUnits, queries: Queries) -> bool:
    """Takes the line if it is one of these."""
    label, value = line.labelled
    key = singular_key(value_of(label))
    if key == singular_key(labels.PRICE):
        match = TYPED_PRICE.fullmatch(value)
        price = amount(match[1]) if match else None
        if price is None:
            queries.ask_about(line, f"'{brief(unmask(value))}' is not a price", written.name)
        else:
            written.typed_price = price
    elif key == singular_key(labels.STATS):
        read_stats(written, line._replace(text=value), units, queries)
    elif key == singular_key(labels.HOUSE_RULES):
        written.house_rules = value_of(value)
    elif key == singular_key(labels.CARRIED) and written.unit is None:
        written.carried = value_of(value)
    else:
        return False
    return True


def read_stats(written: SlotEntry, stats: Line, units: SlotUnits, queries: Queries) -> None:
    stat_labels = units.stat_labels or (written.unit.plain_card.stats if written.unit else ())
    by_key = {match_key(label): label for label in stat_labels}
    known = set(by_key.values())
    for item in filter(None, re.split(r" ?, ?", stats.text)):
        typed, _, text = item.partition("=") if "=" in item else item.partition(" ")
        label = value_of(typed)
        if label in known or (label := by_key.get(match_key(label), "")):
            written.stats[label] = value_of(text)
        else:
            cause = f"'{brief(unmask(item))}' is not a stat of {units.game.name}"
            queries.ask(Doubt(stats.number, unmask(item), cause, unit=written.name))
