"""Every edit is a pure function from Roster to Roster, so undo is only a matter of keeping the old one."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from builder.engines.native.game import Game, Unit
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES


def new_roster(game: Game, faction: str = "") -> Roster:
    limit = next((limit for limit in game.limits if limit == 100), game.limits[0] if game.limits else None)
    return Roster(game.id, faction=faction, limit=limit)


def tag_prefix(name: str) -> str:
    """The initial of the last word that has one, so that a commander is not mistaken for the ranks."""
    initials = [word[0].upper() for word in name.split() if word[0].isascii() and word[0].isalpha()]
    return initials[-1] if initials else "U"


def free_tags(prefix: str, taken: Collection[str]) -> Iterator[str]:
    return (tag for number in count(1) if (tag := f"{prefix}{number}") not in taken)


def add(roster: Roster, unit: Unit, copies: int = 1) -> Roster:
    tags = free_tags(unit.tag or tag_prefix(unit.name), _tags(roster))
    _check_room(roster, copies)
    return replace(roster, entries=(*roster.entries, *(Entry(next(tags), unit.id) for _ in range(copies))))


def duplicate(roster: Roster, tags: Collection[str], copies: int = 1) -> Roster:
    """Puts each copy straight after its original."""
    _check_room(roster, len(tags) * copies)
    taken = _tags(roster)
    entries: list[Entry] = []
    for entry in roster.entries:
        entries.append(entry)
        if entry.tag in tags:
            fresh = free_tags(entry.tag.rstrip("0123456789"), taken)
            entries += [replace(entry, tag=next(fresh)) for _ in range(copies)]
            taken.update(copy.tag for copy in entries[-copies:])
    return replace(roster, entries=tuple(entries))


def remove(roster: Roster, tags: Collection[str]) -> Roster:
    return replace(roster, entries=tuple(entry for entry in roster.entries if entry.tag not in tags))


def twins(roster: Roster, tag: str) -> list[str]:
    """The tags of every entry that is the same as this one, itself included."""
    model = roster.entry(tag)
    return [entry.tag for entry in roster.entries if entry.unit == model.unit and replace(entry, tag=tag) == model]


def set_count(roster: Roster, tag: str, wanted: int) -> Roster:
    """Adds or removes twins of an entry. The entry itself stays."""
    same = twins(roster, tag)
    if wanted > len(same):
        return duplicate(roster, [same[-1]], wanted - len(same))
    others = [twin for twin in same if twin != tag]
    return remove(roster, others[max(wanted, 1) - 1 :])


def move(roster: Roster, tags: Collection[str], row: int) -> Roster:
    """Moves entries to stand before the one that is now at `row`."""
    moved = [entry for entry in roster.entries if entry.tag in tags]
    before = [entry for entry in roster.entries[: max(row, 0)] if entry.tag not in tags]
    after = [entry for entry in roster.entries[max(row, 0) :] if entry.tag not in tags]
    return replace(roster, entries=(*before, *moved, *after))


def change(roster: Roster, tag: str, **fields: Any) -> Roster:
    entries = tuple(replace(entry, **fields) if entry.tag == tag else entry for entry in roster.entries)
    return replace(roster, entries=entries)


def choose(roster: Roster, tag: str, slot: str, choices: Iterable[Choice]) -> Roster:
    """Replaces what an entry has in one slot. Choices stay sorted, so equal entries compare equal."""
    kept = [choice for choice in roster.entry(tag).choices if choice.slot != slot]
    return change(roster, tag, choices=sorted_choices([*kept, *choices]))


def sorted_choices(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: (choice.slot, choice.option)))


def rolled(unit: Unit, slot: str, face: int) -> Choice:
    return Choice(slot, unit.rolls[slot][face - 1], roll=face)


def _tags(roster: Roster) -> set[str]:
    return {entry.tag for entry in roster.entries}


def _check_room(roster: Roster, more: int) -> None:
    if len(roster.entries) + more > MOST_ENTRIES:
        raise SortieError(TOO_MANY_ENTRIES)
