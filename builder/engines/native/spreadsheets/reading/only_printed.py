"""Names what was read as words for the card, though it sounds like a price, a size, a limit or an option."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.values import words_in
from builder.engines.native.spreadsheets.findings import Findings, shortened
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout
from builder.engines.native.spreadsheets.reading.asides import limit_among
from builder.engines.native.spreadsheets.units import UnitRow
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among

_NAME, _CATEGORY, _ABILITIES, _WEAPONS = "the names", "the categories", "the abilities", "the weapons"
_A_FIGURE = re.compile(r"\+?\d+")
_A_RANGE = re.compile(r"\d\d? ?[-–] ?\d\d?")
_A_NUMBER_OF_MODELS = re.compile(r"[(\[](?:x ?)?\d\d?(?: ?[-–] ?\d\d?|\+)?(?: \w+s)?[)\]]| x\d\d?$|^\d\d? ?x? \w+s$")


def name_only_printed(
    units: Sequence[UnitRow], layout: Layout, remarks: Sequence[int], words: Vocabulary, findings: Findings
) -> None:
    """One notice for each place, with its first example. `remarks` are the columns of remarks."""
    remark_headings = {layout.headings[column] for column in remarks}
    lacks_ranges = not (layout.columns("size") and layout.columns("limit"))
    may_head_a_rule = cache(partial(_may_head_a_rule, words=words))

    @cache
    def is_suspect(place: str, text: str) -> bool:
        if _A_FIGURE.fullmatch(text):
            is_a_large_rise = text.startswith("+") and len(text) > 2
            return may_head_a_rule(place) or (is_a_large_rise and not words.names_a_ranged_stat(words_in(place)))
        if _A_RANGE.fullmatch(text):
            return may_head_a_rule(place) or (lacks_ranges and not words.names_a_ranged_stat(words_in(place)))
        text = layout.in_points(text)
        if place in remark_headings and signs.bears_on_the_list(text, is_a_remark=True):
            return False  # it has been read, or is in doubt
        if place in (_NAME, _CATEGORY) and _A_NUMBER_OF_MODELS.search(text):
            return True
        is_a_rule = place in remark_headings and (signs.sounds_like_a_rule(text) or signs.says_how_prices_count(text))
        return is_a_rule or signs.may_bear_on_the_list(text)

    examples: dict[str, str] = {}
    for unit in units:
        for place, text in _printed(unit):
            if text and is_suspect(place, text):
                findings.only_printed(unit.line, f"'{examples.setdefault(place, shortened(text))}' in {place}")
    heading = layout.headings[layout.columns(*COSTS)[0]]
    if re.search(r"(?i)(?:per|for|/) ?\d", heading):
        remark = f"the number in '{heading}' is left out, and each price is for the smallest size"
        findings.note(layout.header.line, remark, left_out=True)


def _may_head_a_rule(heading: str, words: Vocabulary) -> bool:
    spelt = words_in(heading)
    if is_among(heading, words.headings["cost"]) or words.names_a_ranged_stat(spelt):
        return False  # a second column of costs has a notice of its own
    return heading == _WEAPONS or words.names_a_cost(spelt) or not set(spelt).isdisjoint(words.rule_words)


def _printed(unit: UnitRow) -> Iterator[tuple[str, str]]:
    """Each text, after its heading or its place."""
    yield from ((_NAME, unit.name), (_CATEGORY, unit.category), *unit.stats.items())
    for rule in unit.abilities:
        if not limit_among([rule]):
            yield from ((_ABILITIES, rule.name), (_ABILITIES, rule.text))
    for weapon in unit.weapons:
        yield from ((_WEAPONS, weapon.name), (_WEAPONS, weapon.text))
