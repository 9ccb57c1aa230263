"""Words that name nothing in the game, and look like no slip of the pen.

Other builders' lists are full of them: detachments, section headings, a warlord's mark. They are asked about like any
unknown word, unless the list's own figures show that they are no unit or option. Then they are only reported.
"""

from bisect import bisect_left
from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.lists.doubts import Doubt, brief
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.numbers import Fit, Reading, weight
from builder.lists.stated_army import HeaderReader
from builder.model.values import ZERO

_MOST_PUT_OFF = 1000


class _StrayLine(NamedTuple):
    line: Line
    phrase: Phrase
    doubt: Callable[[], Doubt]
    """Makes its doubt. Guessing what it may mean takes time, and is mostly not needed."""


class Strays:
    def __init__(self, headers: HeaderReader) -> None:
        self.headers, self.queries = headers, headers.queries
        self._lines: list[_StrayLine] = []
        self._options: list[tuple[SlotEntry, Doubt]] = []

    def put_off_line(self, line: Line, phrase: Phrase, doubt: Callable[[], Doubt]) -> bool:
        """Holds a doubt back until the figures are known. False when it has to be asked at once."""
        if self.queries.answer_about(line) is not None or len(self._lines) >= _MOST_PUT_OFF:
            return False
        self._lines.append(_StrayLine(line, phrase, doubt))
        return True

    def put_off_option(self, written: SlotEntry, doubt: Doubt) -> bool:
        if doubt.key in self.queries.answers or len(self._options) >= _MOST_PUT_OFF:
            return False
        self._options.append((written, doubt))
        return True

    def settle(self, readings: list[Reading], preamble_end: int) -> None:
        """Reports or asks about all that was put off. `preamble_end` is the last line set apart above the entries."""
        sums = list(accumulate((each.listed_cost for each in readings), initial=ZERO))
        totals = (sums[-1], weight(readings))
        lines = [each for each in self._lines if not self._is_summary(each, preamble_end, totals)]
        judge = _Judge(self.headers, readings, sums, self.headers.claimed_total in totals, preamble_end)

        for stray in lines:
            if judge.is_heading(stray):
                self.queries.assume_heading(stray.line.number, unmask(stray.line.text))
            elif judge.is_aside(stray):
                self.queries.keep_unasked(stray.line.number, unmask(stray.line.text))
            else:
                self.queries.ask(stray.doubt())

        paid_for = {each.written for each in readings if _is_paid_for(each)}
        for written, option in self._options:
            if written in paid_for:
                self.queries.keep_unasked(option.line, option.words, option.unit)
            else:
                self.queries.ask(option)

    def _is_summary(self, stray: _StrayLine, preamble_end: int, totals: tuple[Decimal, Decimal]) -> bool:
        """Takes `Raiders (98 points)` and `Skirmish (100 points)` above the entries."""
        line, figure = stray.line, stray.phrase.price
        if line.number > preamble_end or figure is None or stray.phrase.times or not totals[0]:
            return False
        headline = self.headers.headline and self.headers.headline.figure
        if figure in totals and headline is None and not line.text.isupper():
            self.headers.read_title(line)
            self.queries.remark(line.number, f"'{brief(value_of(stray.phrase.core))}' was taken as the army's name")
        elif self.headers.is_round(figure) and figure * 2 > totals[0] and figure != headline:
            if figure <= totals[0] and figure not in self.headers.game.limits:
                return False
            self.headers.imply(limit=figure)
            self.queries.assume(line.number, f"'{brief(unmask(line.text))}' was taken as the limit")
        else:
            return False
        return True


class _Judge:
    """Holds unknown lines against the figures of the entries around them."""

    def __init__(
        self, headers: HeaderReader, readings: list[Reading], sums: list[Decimal], adds_up: bool, preamble_end: int
    ) -> None:
        self.headers, self.sums, self.adds_up, self.preamble_end = headers, sums, adds_up, preamble_end
        self.entry_lines = [each.written.line.number for each in readings]
        self.running_totals = set(sums)
        self.all_priced = bool(readings) and all(each.stated_cost is not None for each in readings)
        self.all_capitals = all(each.written.line.text.isupper() for each in readings)

    def is_heading(self, stray: _StrayLine) -> bool:
        """Whether it stands above entries, and has their subtotal, or is in capitals where they are not."""
        above = bisect_left(self.entry_lines, stray.line.number)
        phrase, figure = stray.phrase, stray.phrase.likely_price
        if above == len(self.entry_lines) or phrase.times:
            return False
        if not phrase.has_figures:
            return stray.line.text.isupper() and not self.all_capitals and not stray.line.labelled[0]
        if not figure or self.sums[above] + figure not in self.running_totals:
            return False
        counted_in_total = self.headers.total is not None or self.headers.claimed_total == self.sums[-1] + figure
        return self.adds_up or not counted_in_total

    def is_aside(self, stray: _StrayLine) -> bool:
        phrase, line = stray.phrase, stray.line
        if self.adds_up and self.all_priced and (self.headers.total is not None or not phrase.price):
            return True
        if phrase.times or phrase.price:
            return False
        above_entries = bool(self.entry_lines) and line.number < self.entry_lines[0]
        if line.labelled[0] and not phrase.has_figures:
            return above_entries or self.all_priced
        return self.all_priced and line.number <= self.preamble_end


def _is_paid_for(reading: Reading) -> bool:
    """Whether the entry's price leaves no room for an option that was not understood."""
    unit = reading.written.unit
    return reading.fit is Fit.EXACT or (unit is not None and unit.cost is None and reading.stated_cost is not None)
