"""Lines that point to a unit elsewhere in the list: `Attached to: Scouts`, or `Relic: Red Axe (on Captain)` on top."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import TAG
from builder.lists.doubts import Queries, brief
from builder.lists.names.entry_lines import unknown_entry
from builder.lists.trees.loadouts import TreeEntry
from builder.model.lists.musters import Muster
from builder.model.names import bare_name, name_key

_BORNE = re.compile(r"(?:[^:&]+: ?|& ?)(.+) \(on (.+)\)")
_POINTER = re.compile(
    rf"(?:\[(?P<tag>{TAG})\] ?|(?i:char)(?P<place>\d{{1,3}}): ?)?(?P<name>.*?)(?: ?[#\[(](?P<nth>\d)[\])]?)?"
)


class Mark(NamedTuple):
    """An option that the list's head gives to a unit."""

    line: Line
    option: str
    bearer: str


class Tie(NamedTuple):
    line: Line
    entry: TreeEntry
    pointer: str
    """The words for the other unit."""


def borne(line: Line) -> Mark | None:
    match = _BORNE.fullmatch(line.text)
    return Mark(line, match[1], match[2]) if match else None


def unit_words(pointer: str) -> str:
    """The unit's name in `Char2: Captain`."""
    match = _POINTER.fullmatch(pointer)
    return match["name"] if match else pointer


def pointed_to(pointer: str, entries: Sequence[TreeEntry]) -> list[TreeEntry]:
    """The units that it may mean, the likeliest first."""
    match = _POINTER.fullmatch(pointer)
    if match is None:
        return []
    if tagged := [entry for entry in entries if match["tag"] in (entry.phrase.tags or ())]:
        return tagged
    keys = {name_key(value_of(each)) for each in (match["name"], unknown_entry(match["name"] or "?").phrase.core)}
    names = [
        (entry, (bare_name(entry.name), value_of(entry.phrase.core), entry.phrase.name or "")) for entry in entries
    ]
    alike = [entry for entry, own in names if not keys.isdisjoint(map(name_key, own))]
    alike = alike or [entry for entry, own in names if name_key(own[0]).startswith(tuple(keys)) and match["name"]]
    numbered = entries[int(match["place"]) - 1 :][:1] if match["place"] else alike[int(match["nth"] or 1) - 1 :][:1]
    return sorted(alike, key=lambda entry: entry not in numbered)


def place_mark(mark: Mark, entries: Sequence[TreeEntry], queries: Queries) -> None:
    """The units' own lines mostly say it again, and then they hold: builders number their characters carelessly."""
    bearers = pointed_to(mark.bearer, entries)
    if not bearers:
        queries.keep_unasked(mark.line.number, unmask(mark.line.text))
    elif not any(entry.has(value_of(mark.option)) for entry in bearers):
        bearers[0].read_mark(mark.line, mark.option)
        if len(bearers) > 1:
            words = brief(unmask(mark.option))
            queries.remark(mark.line.number, f"'{words}' was given to the unit on line {bearers[0].line.number}")


def join_parties(entries: Sequence[TreeEntry], muster: Muster, queries: Queries) -> None:
    """Of the units under one heading that are marked as joined, the last is the one that is led."""
    party: list[TreeEntry] = []
    for entry in entries:
        if entry.is_in_a_party:
            party.append(entry)
        if party and (entry.is_closed or entry is entries[-1]):
            *leaders, led = party
            for leader in leaders:
                if not muster.tie(leader.recruit, led.recruit):
                    queries.keep_unasked(leader.line.number, f"{leader.name} joined to {led.name}")
            party = []


def tie(ties: Sequence[Tie], entries: Sequence[TreeEntry], muster: Muster, queries: Queries) -> None:
    """Both ends may name the tie. Of several units of one name, a leader takes one that has none yet."""
    partners: defaultdict[TreeEntry, set[TreeEntry]] = defaultdict(set)
    for line, entry, pointer in ties:
        others = [each for each in pointed_to(pointer, entries) if each is not entry]
        if not entry.phrase.copies or partners[entry].intersection(others):
            continue
        if not re.search(r"\d", pointer):
            others.sort(key=lambda other: bool(partners[other]))
        if others and muster.tie(entry.recruit, others[0].recruit):
            partners[entry].add(others[0])
            partners[others[0]].add(entry)
        else:
            queries.ask_about(line, f"{entry.name} cannot be joined to '{brief(unmask(pointer))}'", entry.name)
