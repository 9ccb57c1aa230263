"""The edits that are the same for every engine. Each gives a new roster, so undo only keeps the old one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from builder.model.errors import SortieError
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES

R = TypeVar("R", bound=BaseRoster)


def tag_prefix(name: str) -> str:
    """The initial of the last word that has one, so that a commander is not mistaken for the ranks."""
    initials = [word[0].upper() for word in name.split() if word[0].isascii() and word[0].isalpha()]
    return initials[-1] if initials else "U"


def free_tags(prefix: str, taken: Collection[str]) -> Iterator[str]:
    return (tag for number in count(1) if (tag := f"{prefix}{number}") not in taken)


def append(roster: R, entry: BaseEntry, prefix: str, copies: int = 1) -> R:
    """Each copy gets the next free tag with this prefix."""
    _check_room(roster, copies)
    tags = free_tags(prefix, _tags(roster))
    return replace(roster, entries=(*roster.entries, *(replace(entry, tag=next(tags)) for _ in range(copies))))


def duplicate(roster: R, tags: Collection[str], copies: int = 1) -> R:
    """Puts each copy straight after its original."""
    _check_room(roster, len(tags) * copies)
    taken = _tags(roster)
    entries: list[BaseEntry] = []
    for entry in roster.entries:
        entries.append(entry)
        if entry.tag in tags:
            fresh = free_tags(_prefix_of(entry.tag), taken)
            entries += [replace(entry, tag=next(fresh)) for _ in range(copies)]
            taken.update(copy.tag for copy in entries[-copies:])
    return replace(roster, entries=tuple(entries))


def remove(roster: R, tags: Collection[str]) -> R:
    return replace(roster, entries=tuple(entry for entry in roster.entries if entry.tag not in tags))


def twins(roster: BaseRoster, tag: str) -> list[str]:
    """The tags of every entry that is the same as this one, itself included."""
    model = roster.entry(tag)
    return [entry.tag for entry in roster.entries if entry.unit == model.unit and replace(entry, tag=tag) == model]


def alike(roster: BaseRoster, tags: Collection[str]) -> list[list[str]]:
    """The tags, sorted into those of entries that are the same."""
    # An entry may hold dicts, so it cannot be a key. Its unit narrows the search, and equality decides.
    wanted = set(tags)
    kinds: dict[str, list[tuple[BaseEntry, list[str]]]] = {}
    for entry in roster.entries:
        if entry.tag in wanted:
            bare, known = replace(entry, tag=""), kinds.setdefault(entry.unit, [])
            if (same := next((found for model, found in known if model == bare), None)) is None:
                known.append((bare, [entry.tag]))
            else:
                same.append(entry.tag)
    return [found for known in kinds.values() for _, found in known]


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
    """An entry keeps its tag where that is free."""
    _check_room(roster, len(entries))
    taken, added = _tags(roster), []
    for entry in entries:
        tag = next(free_tags(_prefix_of(entry.tag), taken)) if entry.tag in taken else entry.tag
        taken.add(tag)
        added.append(replace(entry, tag=tag))
    return replace(roster, entries=(*roster.entries, *added))


def succeed(roster: R, tag: str) -> R:
    """The last entry takes the place of another, with its name, notes and heading."""
    *others, new = roster.entries
    old = roster.entry(tag)
    heir = replace(new, name=old.name, notes=old.notes, heading=old.heading)
    return replace(roster, entries=tuple(heir if entry.tag == tag else entry for entry in others))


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


def _prefix_of(tag: str) -> str:
    return tag.rstrip("0123456789")[:4]


def _tags(roster: BaseRoster) -> set[str]:
    return {entry.tag for entry in roster.entries}


def _check_room(roster: BaseRoster, more: int) -> None:
    if len(roster.entries) + more > MOST_ENTRIES:
        raise SortieError(TOO_MANY_ENTRIES)
