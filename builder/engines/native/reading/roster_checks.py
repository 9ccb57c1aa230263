"""Reads a saved roster's tree."""

from typing import Any

from builder.engines.native.roster import Entry, Roster
from builder.model.values import LARGEST_SIZE
from builder.storage.checks import check_card, check_count
from builder.storage.records import RecordError, decode


def read_roster(tree: Any) -> Roster:
    roster = decode(Roster, tree)
    if roster.leeway < 0:
        raise RecordError("must not be negative", "leeway")
    for index, entry in enumerate(roster.entries):
        _check_entry(entry, "entries", index)
    return roster


def _check_entry(entry: Entry, *steps: str | int) -> None:
    check_count(entry.size, LARGEST_SIZE, *steps, "size")
    for index, choice in enumerate(entry.choices):
        check_count(choice.count, LARGEST_SIZE, *steps, "choices", index, "count")
        check_count(choice.roll, 100, *steps, "choices", index, "roll")
    if entry.last_known:
        check_card(entry.last_known, *steps, "last_known")
