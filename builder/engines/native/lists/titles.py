"""Decides whether a list's first line is its title, the one line that may hold any words at all."""

import re
from collections.abc import Callable

from builder.engines.native.lists.doubts import brief
from builder.engines.native.lists.headers import POINTS_WITHIN, HeaderReader, header_of, names_game, title_parts
from builder.engines.native.lists.matching import UnitIndex
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, readings

NamesUnits = Callable[[str], Phrase | None]


def starts_with_title(lines: list[Line], units: UnitIndex, headers: HeaderReader, as_unit: NamesUnits) -> bool:
    """Where the line could as well have been meant as a unit, taking it as the title is remarked on."""
    first, *rest = lines
    if header_of(first)[0] or first.listed:
        return False
    kinds = [header_of(line)[0] for line in rest]
    above_headers = kinds[:1] == ["game"] or (not all(kinds) and kinds[0] not in ("", "total", "notes"))
    above_list = bool(rest) and (first.set_apart or rest[0].listed)
    unit = as_unit(first.text)

    if first.heading:
        titled, sure = True, True
    elif unit and unit.times is None:
        # Where units are named after their faction, so are many lists.
        faction = bool(rest and headers.faction_named(unit.core))
        with_limit = faction and unit.price in units.game.limits
        counted_below = above_list and (below := as_unit(rest[0].text)) and (below.times or rest[0].listed)
        titled = above_headers or with_limit or bool(faction and unit.price is None and counted_below)
        sure = with_limit or (above_headers and "total" in kinds)
    elif unit or re.match(r"(?i)\d+ ?[x×] ", first.text):
        titled, sure = False, True
    elif above_headers or POINTS_WITHIN.match(first.text) or any(map(headers.faction_named, title_parts(first.text))):
        titled, sure = True, True
    else:
        phrase = barest(readings(first.text))
        like_a_unit = units.resembles(value_of(phrase.core)) or bool(phrase.times and first.text[0].isdigit())
        titled, sure = not like_a_unit and not names_game(first.text, units.game), above_list
    if titled and not sure:
        headers.queries.remark(first.number, f"'{brief(unmask(first.text))}' was taken as the army's name")
    return titled
