"""The edits that are the same for every engine. Each gives a new roster, so undo only keeps the old one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any, TypeVar

from builder.model.errors import SortieError
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, same_but_for_tags

R = TypeVar("R", bound=BaseRoster)


def tag_prefix(name: str) -> str:
    """The initial of the last word that has one, so that a commander is not mistaken for the ranks."""
    initials = [word[0].upper() for word in name.split() if word[0].isascii() and word[0].isalpha()]
    return initials[-1] if initials else "U"


def free_tags(prefix: str, taken: Collection[str]) -> Iterator[str]:
    return (tag for number in count(1) if (tag := f"{prefix}{number}") not in taken)


def append(roster: R, entry: BaseEntry, prefix: str, copies: int = 1) -> R:
    """Adds copies of an entry, each under the next free tag with this prefix."""
    _check_room(roster, copies)
    tags = free_tags(prefix, _tags(roster))
    return replace(roster, entries=(*roster.entries, *(replace(entry, tag=next(tags)) for _ in range(copies))))


def duplicate(roster: R, tags: Collection[str]) -> R:
    """Puts each copy straight after its original. Copies are tied to each other as their originals are."""
    originals = [entry for entry in roster.entries if entry.tag in tags]
    copies = dict(zip((entry.tag for entry in originals), _copies(roster, originals), strict=True))
    entries = (each for entry in roster.entries for each in (entry, copies.get(entry.tag)) if each)
    return replace(roster, entries=tuple(entries))


def remove(roster: R, tags: Collection[str]) -> R:
    kept = tuple(entry for entry in roster.entries if entry.tag not in tags)
    return without_loose_ties(replace(roster, entries=kept))


def without_loose_ties(roster: R) -> R:
    """Cuts the ties to entries that are gone, which would otherwise hold whatever gets their tags next."""
    present = {entry.tag: entry.tag for entry in roster.entries}
    entries = tuple(entry.with_ties_to(present) for entry in roster.entries)
    return roster if entries == roster.entries else replace(roster, entries=entries)


def twins(roster: BaseRoster, tag: str) -> list[str]:
    """The tags of every entry that is the same as this one, itself included."""
    model = roster.entry(tag)
    return [entry.tag for entry in roster.entries if entry.unit == model.unit and replace(entry, tag=tag) == model]


def alike(roster: BaseRoster, tags: Collection[str]) -> list[list[str]]:
    """The tags, sorted into those of entries that are the same."""
    wanted = set(tags)
    entries = (entry for entry in roster.entries if entry.tag in wanted)
    return [[entry.tag for entry in group] for group in same_but_for_tags(entries, lambda entry: entry.unit)]


def set_count(roster: R, tag: str, wanted: int, among: Sequence[str] = (), model: BaseEntry | None = None) -> R:
    """Grows or shrinks a group, by default the entry's twins. The entry itself stays, and new ones copy `model`."""
    group = among or twins(roster, tag)
    if wanted <= len(group):
        others = [each for each in group if each != tag]
        return remove(roster, set(others[max(wanted, 1) - 1 :]))
    grown = append(roster, model or roster.entry(tag), _prefix_of(tag), wanted - len(group))
    last = next(place for place, entry in enumerate(roster.entries) if entry.tag == group[-1])
    return move(grown, {entry.tag for entry in grown.entries[len(roster.entries) :]}, last + 1)


def append_all(roster: R, entries: Sequence[BaseEntry]) -> R:
    """Adds entries, which stay tied only to each other. An entry keeps its tag where that is free."""
    return replace(roster, entries=(*roster.entries, *_copies(roster, entries)))


def succeed(roster: R, tag: str) -> R:
    """The last entry takes the place of another, with its name, text, notes and heading."""
    *others, new = roster.entries
    old = roster.entry(tag)
    heir = replace(new, name=old.name, text=old.text, notes=old.notes, heading=old.heading)
    return without_loose_ties(replace(roster, entries=tuple(heir if entry.tag == tag else entry for entry in others)))


def put_under(roster: R, tags: Collection[str], heading: str) -> R:
    entries = tuple(replace(entry, heading=heading) if entry.tag in tags else entry for entry in roster.entries)
    return replace(roster, entries=entries)


def move(roster: R, tags: Collection[str], row: int) -> R:
    """Moves entries to stand before the one that is now at `row`."""
    moved = [entry for entry in roster.entries if entry.tag in tags]
    before = [entry for entry in roster.entries[: max(row, 0)] if entry.tag not in tags]
    after = [entry for entry in roster.entries[max(row, 0) :] if entry.tag not in tags]
    return replace(roster, entries=(*before, *moved, *after))


def change(roster: R, tag: str, **fields: Any) -> R:
    entries = tuple(replace(entry, **fields) if entry.tag == tag else entry for entry in roster.entries)
    return replace(roster, entries=entries)


def _copies(roster: BaseRoster, entries: Sequence[BaseEntry]) -> list[BaseEntry]:
    """The entries under tags that the roster does not use, tied only to each other."""
    _check_room(roster, len(entries))
    taken, tags = _tags(roster), []
    free = cache(lambda prefix: free_tags(prefix, taken))
    for entry in entries:
        tags.append(next(free(_prefix_of(entry.tag))) if entry.tag in taken else entry.tag)
        taken.add(tags[-1])
    new_tags = {entry.tag: tag for entry, tag in zip(entries, tags, strict=True)}
    return [replace(entry.with_ties_to(new_tags), tag=tag) for entry, tag in zip(entries, tags, strict=True)]


def _prefix_of(tag: str) -> str:
    return tag.rstrip("0123456789")[:4]


def _tags(roster: BaseRoster) -> set[str]:
    return {entry.tag for entry in roster.entries}


def _check_room(roster: BaseRoster, more: int) -> None:
    if len(roster.entries) + more > MOST_ENTRIES:
        raise SortieError(TOO_MANY_ENTRIES)
