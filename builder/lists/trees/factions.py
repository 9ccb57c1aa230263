"""The names of factions, as lists shorten and reorder them."""

import re
from collections.abc import Sequence

from builder.exports.lists.escapes import unmask
from builder.exports.lists.lines import Line
from builder.lists.headers import title_parts
from builder.model.engine import FactionInfo
from builder.model.names import bare_name, name_words

_STEM = 5


def faction_key(name: str) -> str:
    """What `Rebel Agents` and `Agents of the Rebellion` have in common."""
    return " ".join(
        sorted(word[:_STEM] for word in name_words(name) if word != "of" and not re.fullmatch(r"\dk", word))
    )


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
