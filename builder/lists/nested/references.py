"""Lines that point to a unit elsewhere in the list: `Attached to: Scouts`, or `Relic: Red Axe (on Captain)` on top."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import TAG
from builder.lists.doubts import Queries, brief
from builder.lists.entry_lines import unknown_entry
from builder.lists.nested.loadouts import LoadoutReader
from builder.model.musters import bare_name, name_key

_BORNE = re.compile(r"(?:[^:&]+: ?|& ?)(.+) \(on (.+)\)")
_POINTER = re.compile(
    rf"(?:\[(?P<tag>{TAG})\] ?|(?i:char)(?P<place>\d{{1,3}}): ?)?(?P<name>.*?)(?: ?[#\[(](?P<nth>\d)[\])]?)?"
)


class Mark(NamedTuple):
    """An option that the list's head gives to a unit."""

    line: Line
    option: str
    bearer: str


def borne(line: Line) -> Mark | None:
    match = _BORNE.fullmatch(line.text)
    return Mark(line, match[1], match[2]) if match else None


def unit_words(pointer: str) -> str:
    """The unit's name in `Char2: Captain`."""
    match = _POINTER.fullmatch(pointer)
    return match["name"] if match else pointer


def pointed_to(pointer: str, loadouts: Sequence[LoadoutReader]) -> list[LoadoutReader]:
    """The units that it may mean, the likeliest first."""
    match = _POINTER.fullmatch(pointer)
    if match is None:
        return []
    if tagged := [loadout for loadout in loadouts if match["tag"] in (loadout.phrase.tags or ())]:
        return tagged
    keys = {name_key(value_of(each)) for each in (match["name"], unknown_entry(match["name"] or "?").phrase.core)}
    names = [
        (loadout, (bare_name(loadout.name), value_of(loadout.phrase.core), loadout.phrase.name or ""))
        for loadout in loadouts
    ]
    alike = [loadout for loadout, own in names if not keys.isdisjoint(map(name_key, own))]
    numbered = loadouts[int(match["place"]) - 1 :][:1] if match["place"] else alike[int(match["nth"] or 1) - 1 :][:1]
    return sorted(alike, key=lambda loadout: loadout not in numbered)


def place_mark(mark: Mark, loadouts: Sequence[LoadoutReader], queries: Queries) -> None:
    """The units' own lines mostly say it again, and then they hold: builders number their characters carelessly."""
    bearers = pointed_to(mark.bearer, loadouts)
    if not bearers:
        queries.left_out(mark.line.number, unmask(mark.line.text))
    elif not any(loadout.has(value_of(mark.option)) for loadout in bearers):
        bearers[0].read_mark(mark.line, mark.option)
        if len(bearers) > 1:
            words = brief(unmask(mark.option))
            queries.remark(mark.line.number, f"'{words}' was given to the unit on line {bearers[0].line.number}")
