"""Splits a line such as `Scout (Veteran) [25 pts]: Flamer` into its unit and the words about its options."""

import re
from typing import Any, Generic, NamedTuple, TypeVar

from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, is_prose, readings
from builder.lists.lexicon import KnownUnit, Lexicon
from builder.lists.matching import Index

T = TypeVar("T")

_AFTER_PRICE = re.compile(r"([^:]+?[)\]]) ?: ?(.*)")
_BEFORE_OPTIONS = re.compile(r"(?i) (?:with|w/|[-–—+]) |[:,] | ?(?=[(\[])|(?<=[)\]]) ")
_AFTER_HEADING = re.compile(r"([^:]{1,80}?)(?: ?: ?(.+)| [-–—] (.+))")
_BETWEEN_UNITS = re.compile(r" ?[,;] ?(?:and )?| (?:and|&|\+) ")
_MOST_GAPS = 8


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
    outer = barest(each for each in readings(text) if (each.times, each.name, each.number, each.leading) == (None,) * 4)
    for gap in reversed(list(_BEFORE_OPTIONS.finditer(outer.core))[:_MOST_GAPS]):
        if gap.start() and (found := units.find(outer.core[: gap.start()])):
            options = outer.core[gap.end() :]
            priced = found.phrase.price is not None or found.phrase.leading is not None
            if priced or None not in (found.phrase.bracketed, outer.bracketed):
                return EntryLine(*found, (text[text.find(options, gap.end()) :],))  # the last price is an option's
            return EntryLine(outer.with_parts_of(found.phrase), found.items, (options,))
    return None


def unknown_entry(text: str) -> EntryLine[Any]:
    """The likeliest way to split a line that names no unit."""
    if parts := _AFTER_PRICE.fullmatch(text):
        entry = unknown_entry(parts[1])
        return entry._replace(options=(*entry.options, parts[2]))
    outer = barest(readings(text))
    gaps = (gap for gap in _BEFORE_OPTIONS.finditer(outer.core) if re.search(r"[^\W\d]", outer.core[: gap.start()]))
    if outer.gone or is_prose(text) or (gap := next(gaps, None)) is None:
        return EntryLine(outer, [])
    head = barest(readings(outer.core[: gap.start()]))
    return EntryLine(outer.with_parts_of(head), [], (outer.core[gap.end() :],))


def several_entries(text: str, units: Lexicon) -> list[str]:
    """The parts of `3 Scouts, a Medic and 2 Tanks`, of which some may be unknown."""
    parts = [part for part in _BETWEEN_UNITS.split(text) if part]
    if len(parts) < 2 or is_prose(text) or units.find(text) or not any(map(units.find, parts[:2])):
        return []
    known = [found.items[0] for part in parts if (found := units.find(part))]
    unknown = (barest(readings(part)) for part in parts if not units.find(part))
    return parts if all(_may_be_a_unit(phrase, known, units) for phrase in unknown) else []


def _may_be_a_unit(phrase: Phrase, beside: list[KnownUnit], units: Lexicon) -> bool:
    """Whether unknown words are more likely a unit, perhaps by a nickname, than an option of those beside them."""
    if units.resembles(phrase.core):
        return True
    if ":" in phrase.core or any(unit.has_gear(phrase.core) or unit.options.resembles(phrase.core) for unit in beside):
        return False
    among_units = any(unit is not beside[0] and not beside[0].has_gear(unit.name) for unit in beside[1:])
    return among_units or bool(phrase.times and not beside[0].options.likely(phrase.core) and units.likely(phrase.core))


def after_heading(line: Line, units: Lexicon) -> tuple[str, str] | None:
    """The halves of `Troops: 2 Scouts, a Medic` or `Reds - 2 Scouts`, where the first is like no unit."""
    halves = _AFTER_HEADING.fullmatch(line.text)
    if halves is None:
        return None
    heading, entries = halves[1], halves[2] or halves[3]
    entry = first_entry(entries, units)
    if entry is None or unknown_entry(heading).phrase.has_figures or units.resembles(heading):
        return None
    is_priced = entry.phrase.likely_price is not None and bool(halves[2])  # a dash and a price may be a title's
    return (heading, entries) if entry.phrase.times or is_priced else None


def first_entry(text: str, units: Lexicon) -> EntryLine[KnownUnit] | None:
    several = several_entries(text, units)
    if several:
        return known_entry(several[0], units) or unknown_entry(several[0])
    return known_entry(text, units)
