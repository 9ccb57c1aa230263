"""The `.sortie` file: a format number, the choices, and a snapshot of the worked-out army."""

from dataclasses import dataclass, replace
from typing import Any

from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army
from builder.model.card import Card
from builder.model.colours import COLOUR
from builder.model.values import LARGEST_SIZE, MOST_ENTRIES
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import FileKind, Tree, numbered
from builder.storage.trees import json_bytes

SUFFIX = ".sortie"


@dataclass(frozen=True)
class _Saved:
    snapshot: Army
    roster: Roster | None = None


def roster_bytes(army: Army, indent: int | None = 2) -> bytes:
    return json_bytes(roster_tree(army), indent)


def roster_tree(army: Army) -> Tree:
    if army.roster is None:
        return numbered({"snapshot": encode(army)})
    # Notes and photos are stored once, with the choices.
    cards = tuple(replace(card, notes="", photo="") if card.notes or card.photo else card for card in army.cards)
    snapshot = replace(army, cards=cards, roster=None)
    return numbered({"roster": encode(army.roster), "snapshot": encode(snapshot)})


def read_roster(text: str, name: str) -> Army:
    """The army as it was when saved, with its choices as `roster`."""
    return ARMY_FILE.from_text(text, name)


def army_from_tree(tree: Any) -> Army:
    """Raises RecordError."""
    return ARMY_FILE.from_tree(tree)


def _army(tree: Tree) -> Army:
    saved = decode(_Saved, tree)
    army, roster = replace(saved.snapshot, roster=saved.roster), saved.roster
    _check_tags([card.tag for card in army.cards], "snapshot", "cards")
    _check_colour(army.banner.colour, "snapshot", "banner", "colour")
    for index, card in enumerate(army.cards):
        _check_card(card, "snapshot", "cards", index)
    if roster is None:
        return army
    _check_roster(roster)
    entries = {entry.tag: entry for entry in roster.entries}
    cards = tuple(
        replace(card, notes=entry.notes, photo=entry.photo) if (entry := entries.get(card.tag)) else card
        for card in army.cards
    )
    return replace(army, cards=cards)


ARMY_FILE = FileKind(_army, "this is not a Sortie roster: it has no format number")


def _check_roster(roster: Roster) -> None:
    _check_tags([entry.tag for entry in roster.entries], "roster", "entries")
    for key, amount in (("limit", roster.limit), ("leeway", roster.leeway)):
        if amount is not None and amount < 0:
            raise RecordError("must not be negative", "roster", key)
    for index, entry in enumerate(roster.entries):
        _check_entry(entry, "roster", "entries", index)


def _check_entry(entry: Entry, *steps: str | int) -> None:
    _check_count(entry.size, LARGEST_SIZE, *steps, "size")
    for index, choice in enumerate(entry.choices):
        _check_count(choice.count, LARGEST_SIZE, *steps, "choices", index, "count")
        _check_count(choice.roll, 100, *steps, "choices", index, "roll")
    if entry.last_known:
        _check_card(entry.last_known, *steps, "last_known")


def _check_card(card: Card, *steps: str | int) -> None:
    _check_colour(card.banner.colour, *steps, "banner", "colour")
    _check_count(card.size, MOST_ENTRIES, *steps, "size")
    if card.track:
        _check_count(card.track.total, 10**9, *steps, "track", "total")
        _check_count(card.track.step, 10**9, *steps, "track", "step")


def _check_tags(tags: list[str], *steps: str) -> None:
    if len(tags) > MOST_ENTRIES:
        raise RecordError(f"more than the limit of {MOST_ENTRIES:,}", *steps)
    seen: set[str] = set()
    for index, tag in enumerate(tags):
        if tag in seen or not 0 < len(tag) <= 8:
            raise RecordError(f"'{tag[:20]}' must be used once and have 1 to 8 characters", *steps, index, "tag")
        seen.add(tag)


def _check_count(count: int | None, most: int, *steps: str | int) -> None:
    if count is not None and not 1 <= count <= most:
        raise RecordError(f"must be from 1 to {most:,}", *steps)


def _check_colour(colour: str, *steps: str | int) -> None:
    if not COLOUR.fullmatch(colour):
        raise RecordError("expected a colour such as #2b5fa8", *steps)
