"""Splits a line such as `Scout (Veteran) [25 pts]: Flamer` into its unit and the words about its options."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from builder.exports.lists.escapes import value_of
from builder.exports.lists.game_words import is_usual_heading
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, is_prose, readings, spans
from builder.lists.names.lexicon import AnyLexicon, KnownUnit, Lexicon, U
from builder.lists.names.matching import Index

T = TypeVar("T")

_AFTER_PRICE = re.compile(r"([^:]+?[)\]]) ?: ?(.*)")
_BEFORE_OPTIONS = re.compile(r"(?i) (?:with|w/|[-–—+]) |[:,] | ?(?=[(\[])|(?<=[)\]]) ")
_AFTER_HEADING = re.compile(r"([^:]{1,80}?)(?: ?: ?(.+)| [-–—] (.+))")
_BETWEEN_UNITS = re.compile(r" ?[,;] ?(?:and )?| (?:and|&|\+) ")
_NAME_BEFORE = re.compile(r"([^\d:(\[][^:(\[]*?)(?: [-–—] (.+)| \(([^()]+)\)( .+))")
_HAS_A_PRICE = re.compile(r"(?i)\d ?(?:p|[)\]])|[-–—=] ?\d+(?: each)?(?: \(|$)")
_MOST_GAPS = 8
_LONGEST_RUN = 6
_MOST_PIECES = 200


class EntryLine(NamedTuple, Generic[T]):
    phrase: Phrase
    units: list[T]
    """What it names: more than one unit when the name is ambiguous, and none when it is unknown."""
    options: tuple[str, ...] = ()


def known_entry(text: str, units: Index[T]) -> EntryLine[T] | None:
    if found := units.find(text):
        return EntryLine(*found)
    if (parts := _AFTER_PRICE.fullmatch(text)) and (entry := known_entry(parts[1], units)):
        return entry._replace(options=(*entry.options, parts[2]))
    outer = barest(filter(_is_about_the_whole, readings(text)))
    for gap in reversed(list(_BEFORE_OPTIONS.finditer(outer.core))[:_MOST_GAPS]):
        if gap.start() and (found := units.find(outer.core[: gap.start()])):
            options = outer.core[gap.end() :]
            priced = found.phrase.price is not None or found.phrase.leading is not None
            if priced or None not in (found.phrase.bracketed, outer.bracketed):
                return EntryLine(*found, (text[text.find(options, gap.end()) :],))  # the last price is an option's
            return EntryLine(outer.with_parts_of(found.phrase), found.items, (options,))
    return None


def _is_about_the_whole(phrase: Phrase) -> bool:
    """A count, a name or a bare number at either end of the line is the unit's or the last option's own."""
    return all(part is None for part in (phrase.times, phrase.name, phrase.number, phrase.leading))


def unknown_entry(text: str) -> EntryLine[Any]:
    """The likeliest way to split a line that names no unit."""
    if parts := _AFTER_PRICE.fullmatch(text):
        entry = unknown_entry(parts[1])
        return entry._replace(options=(*entry.options, parts[2]))
    outer = barest(readings(text))
    gaps = (gap for gap in _BEFORE_OPTIONS.finditer(outer.core) if re.search(r"[^\W\d]", outer.core[: gap.start()]))
    gap = None if outer.gone or is_prose(text) else next(gaps, None)
    if gap is None:
        return EntryLine(outer, [])
    head = barest(readings(outer.core[: gap.start()]))
    return EntryLine(outer.with_parts_of(head), [], (outer.core[gap.end() :],))


def likely_name(text: str) -> str:
    """The likeliest name of the unit in a line."""
    return value_of(unknown_entry(text).phrase.core)


def price_of(line: Line) -> Decimal | None:
    phrase = unknown_entry(line.text).phrase if _HAS_A_PRICE.search(line.text) else Phrase(line.text)
    return phrase.each if phrase.likely_price is None else phrase.likely_price


def named_first(text: str, units: Lexicon[U]) -> EntryLine[U] | None:
    """The entry in `Red - Scout [20 pts]` or `Red (Scout) [20 pts]`, with the player's name for it."""
    parts = _NAME_BEFORE.fullmatch(text)
    entry = known_entry("".join(filter(None, parts.groups()[1:])), units) if parts else None
    if not parts or not entry or entry.phrase.likely_price is None or entry.phrase.name or units.resembles(parts[1]):
        return None
    return entry._replace(phrase=entry.phrase._replace(name=value_of(parts[1])))


def several_entries(text: str, units: AnyLexicon) -> list[str]:
    """The parts of `3 Scouts, a Medic and 2 Tanks`, of which some may be unknown."""
    first, *rest = _BETWEEN_UNITS.split(text, maxsplit=1)
    if not rest or is_prose(text) or units.find(text) or (":" in first and not units.find(first)):
        return []
    parts = [(part, known_entry(part, units)) for part, _ in runs(text, _BETWEEN_UNITS, units.find)]
    known = [entry.units[0] for _, entry in parts if entry]
    if len(parts) < 2 or not any(found for _, found in parts[:2]):
        return []
    if parts[0][1] and known[1:] and all(unit is not known[0] and known[0].has_gear(unit.name) for unit in known[1:]):
        return []
    unknown = (barest(readings(part)) for part, found in parts if not found)
    return [part for part, _ in parts] if all(_may_be_a_unit(phrase, known, units) for phrase in unknown) else []


def _may_be_a_unit(phrase: Phrase, beside: list[KnownUnit], units: AnyLexicon) -> bool:
    """Whether unknown words are more likely a unit, perhaps by a nickname, than an option of those beside them."""
    if units.resembles(phrase.core):
        return True
    if ":" in phrase.core or any(unit.has_gear(phrase.core) or unit.options.resembles(phrase.core) for unit in beside):
        return False
    among_units = any(unit is not beside[0] and not beside[0].has_gear(unit.name) for unit in beside[1:])
    return among_units or bool(phrase.times and not beside[0].options.likely(phrase.core) and units.likely(phrase.core))


def after_heading(line: Line, units: AnyLexicon) -> tuple[str, str] | None:
    """The halves of `Troops: 2 Scouts, a Medic` or `Reds - 2 Scouts`, where the first is like no unit."""
    halves = _AFTER_HEADING.fullmatch(line.text)
    if halves is None:
        return None
    heading, entries = halves[1], halves[2] or halves[3]
    entry = first_entry(entries, units)
    unnumbered = re.sub(r" \d$", "", heading)
    if entry is None or unknown_entry(unnumbered).phrase.has_figures or units.resembles(unnumbered):
        return None
    is_priced = entry.phrase.likely_price is not None and bool(halves[2])  # a dash and a price may be a title's
    is_plain = entry.phrase.times or is_priced or is_usual_heading(heading) or several_entries(entries, units)
    return (heading, entries) if is_plain else None


def first_entry(text: str, units: Lexicon[U]) -> EntryLine[U] | None:
    several = several_entries(text, units)
    if several:
        return known_entry(several[0], units) or unknown_entry(several[0])
    return known_entry(text, units)


def names_a_unit(line: Line, units: AnyLexicon) -> bool:
    return bool(first_entry(line.text, units) or after_heading(line, units) or named_first(line.text, units))


def runs(text: str, between: re.Pattern[str], find: Callable[[str], T | None]) -> Iterator[tuple[str, T | None]]:
    """The text's pieces, each with what it names. Neighbours that name one thing are joined: `Axe and shield`."""
    starts, ends = zip(*islice(spans(text, between), _MOST_PIECES), strict=True)
    ends = (*ends[:-1], len(text))  # the last piece takes all that is beyond the limit
    first = 0
    while first < len(starts):
        for last in reversed(range(first, min(first + _LONGEST_RUN, len(ends)))):
            piece = text[starts[first] : ends[last]].strip()
            if (found := find(piece) if piece else None) is not None:
                break
        if piece:
            yield piece, found
        first = last + 1
