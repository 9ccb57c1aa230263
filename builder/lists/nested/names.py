"""The names of factions and units, as lists shorten and reorder them."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from builder.exports.lists.escapes import unmask
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import POINTS
from builder.lists.headers import title_parts
from builder.lists.matching import Index
from builder.model.engine import FactionInfo, GameInfo
from builder.model.musters import Muster, OnOffer, bare_name, name_words

T = TypeVar("T")

_QUALIFIED = re.compile(r"(.+) \(([^()]+)\)")
_MOST_GUESSES = 4
_STEM = 5
_LONGEST_RUN = 6
_MOST_PIECES = 200


def units_of(muster: Muster, game: GameInfo) -> Index[OnOffer]:
    """`Scout (Winter War) [Old]` is also found without its remark, and as `Winter War Scout` or `Scout [WW]`."""
    listed = muster.units()
    faction = next((each.name.rpartition(" - ")[2] for each in game.factions if each.id == muster.faction), "")
    aliases = ((name, each) for each in listed for name in _aliases(each, faction))
    return Index(((each.name, each) for each in listed), aliases)


def _aliases(unit: OnOffer, faction: str) -> Iterator[str]:
    name = re.sub(r" ?\[[^\[\]]*\]", "", unit.name)
    yield from (name, f"{faction} {name}", name.removeprefix(faction), f"The {name}", name.removeprefix("The "))
    if qualified := _QUALIFIED.fullmatch(name):
        bare, remark = qualified.groups()
        yield f"{remark} {bare}"
        yield f"{bare} {''.join(word[0] for word in remark.split())}"


def in_points(lines: Sequence[Line], measure: str) -> Sequence[Line]:
    """The lines with their prices in `pts`, whatever the game calls its points."""
    if not measure or re.fullmatch(f"(?i){POINTS}", measure):
        return lines
    unit = re.compile(rf"(?i)(?<=\d) ?{re.escape(measure)}\b")
    return [line._replace(text=unit.sub(" pts", line.text)) for line in lines]


def likely_units(units: Index[OnOffer], words: str, faction: str) -> list[OnOffer]:
    """The usual guesses, and then the units that share most words with it, since units are often renamed."""
    if units.resembles(words):
        return units.likely(words)
    own = set(name_words(words)) - set(name_words(faction)) - {"of", "with", "on", "and"}
    shared = {unit: len(own.intersection(name_words(unit.name))) for unit in units.items}
    most = max(shared.values(), default=0)
    akin = sorted((unit for unit in shared if shared[unit] == most > 0), key=lambda unit: len(unit.name))
    return list({unit.name: unit for unit in (*units.likely(words), *akin)}.values())[:_MOST_GUESSES]


def faction_key(name: str) -> str:
    """What `Rebel Agents` and `Agents of the Rebellion` have in common."""
    return " ".join(sorted(word[:_STEM] for word in name_words(name) if word != "of"))


def faction_parts(faction: FactionInfo) -> list[str]:
    """The keys of the parts of a name such as `Aliens - Reds`. The last is the faction's own."""
    return [faction_key(bare_name(part)) for part in faction.name.split(" - ")]


def factions_named(lines: Sequence[Line], factions: Sequence[FactionInfo]) -> list[FactionInfo]:
    """Those whose own name is said, the likeliest first: with the most of their parts said, and then said last."""
    cells = (cell for line in lines for cell in line.cells or [line.text])
    keys = (faction_key(unmask(part)) for cell in cells for part in title_parts(cell)[:12])
    places = {key: place for place, key in reversed(list(enumerate(keys)))}
    ranks = {
        faction: (sum(part in places for part in parts), places[parts[-1]])
        for faction in factions
        if (parts := faction_parts(faction))[-1] in places
    }
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def runs(text: str, between: re.Pattern[str], find: Callable[[str], T | None]) -> Iterator[tuple[str, T | None]]:
    """The text's pieces, each with what it names. Neighbours that name one thing are joined: `Axe and shield`."""
    gaps = [gap for gap in between.finditer(text) if _is_outside_brackets(text, gap.start())][:_MOST_PIECES]
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(text)]
    first = 0
    while first < len(starts):
        for last in reversed(range(first, min(first + _LONGEST_RUN, len(ends)))):
            piece = text[starts[first] : ends[last]].strip()
            if (found := find(piece) if piece else None) is not None:
                break
        if piece:
            yield piece, found
        first = last + 1


def _is_outside_brackets(text: str, place: int) -> bool:
    return sum(text.count(sign, 0, place) for sign in "([") <= sum(text.count(sign, 0, place) for sign in ")]")
