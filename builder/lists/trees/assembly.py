"""Has the engine muster an army of the list's forces, its own choices and its units."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from itertools import takewhile

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import (
    is_role,
    is_rule_label,
    is_tie,
    is_usual_heading,
    names_a_commander,
    tie_pointer,
)
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import POINTS, Phrase, is_prose
from builder.lists.assembly import Assembly
from builder.lists.doubts import Doubt, brief
from builder.lists.headers import header_of
from builder.lists.names.entry_lines import (
    EntryLine,
    after_heading,
    first_entry,
    known_entry,
    names_a_unit,
    price_of,
    unknown_entry,
)
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement, as_line
from builder.lists.trees import references
from builder.lists.trees.counting import Count, counted
from builder.lists.trees.facts import Facts
from builder.lists.trees.forces import Forces
from builder.lists.trees.limits import limit_of
from builder.lists.trees.loadouts import TreeEntry
from builder.lists.trees.units import TreeUnit, TreeUnits
from builder.model.errors import SortieError
from builder.model.lists.musters import Recruit
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, ZERO, amount_text

_LONGEST_HEAD = 40
_LINES_SAMPLED = 200


class TreeAssembly(Assembly[TreeUnit, TreeEntry]):
    def __init__(self, units: TreeUnits, statements: Sequence[Statement], headers: HeaderReader) -> None:
        super().__init__(units, _in_points(statements, units.muster.measure), headers)
        self._units, self._muster = units, units.muster
        self._facts = Facts(self._muster, units.game, self.queries)
        self._start_army()
        self._forces = Forces(self._muster, self._facts, units.game, self.queries)
        self._has_followers = self._muster.has_inner_forces and self._lists_followers()
        self._marks: list[references.Mark] = []
        self._ties: list[references.Tie] = []
        self._copies: dict[Recruit, TreeEntry] = {}

    def _start_army(self) -> None:
        lines = self.outline.lines[:_LONGEST_HEAD]
        head = [*lines[:1], *takewhile(lambda line: not self.outline.is_priced_unit(line), lines[1:])]
        entries = filter(None, (known_entry(line.text, self._units) for line in self.outline.priced_units))
        self._facts.start(head, [[unit.id for unit in entry.units] for entry in entries])

    def _lists_followers(self) -> bool:
        """Whether a force is written as its leader, with its other units in bullets below."""
        outline, lines = self.outline, self.outline.lines[:_LINES_SAMPLED]
        units = outline.priced_units if outline.is_priced else list(filter(self._names_units, lines))
        bulleted = [line for line in lines if line.bullets]
        followers = [line for line in units if line.bullets and (line.text[0].isdigit() or not outline.is_priced)]
        return len(bulleted) < 3 * sum(":" not in line.text for line in followers) < 3 * len(units)

    def read_title(self, line: Line, following: Line | None) -> None:
        if self._read_force(line, following) or self._read_mark(line):
            return
        if self._facts.read(line) or unknown_entry(line.text).phrase.has_figures:
            title = line._replace(text=self._facts.without_known(line))
            if title.text and not self.headers.read_summary(title, after_units=False):
                self.headers.read_title(title)

    def read_frame(self, line: Line, following: Line | None) -> bool:
        header, in_head = header_of(line), not self.outline.has_entries
        is_other_header = header and header.kind not in ("faction", "battle") and not self._facts.chooses(line)
        if is_prose(line.text) or is_other_header:
            return False
        if self._read_force(line, following) or (not header and self._read_mark(line)):
            return True
        if header:
            line = line._replace(text=header.value, cells=())
        elif self._names_units(line):
            if halves := after_heading(line, self._units):  # as in `Warband 2: a Chief and 5 Scouts`
                self._read_force(line._replace(text=f"{halves[0]}:"), None)
            return False
        if not line.text or self.headers.read_summary(line, not in_head):
            return True
        is_unpriced, is_heading = price_of(line) is None, line.heading or line.text.endswith(":") or line.text.isupper()
        may_be_a_choice = in_head and not is_heading and (line.labelled[0] or self.outline.is_priced)
        if self._facts.knows(line) or (is_unpriced and may_be_a_choice):
            self._facts.read_all(line)
        elif is_unpriced and self._is_in_capitals(line.text):
            self.queries.assume_heading(line.number, unmask(line.text))
        else:
            return False
        return True

    def _is_in_capitals(self, text: str) -> bool:
        """Whether only its capitals say that it is a heading."""
        return text.isupper() and not is_usual_heading(text) and not self._units.resembles(text)

    def _names_units(self, line: Line) -> bool:
        """A faction or a section may be called as a unit is."""
        if line.heading:
            return False
        if entry := first_entry(line.text, self._units):
            may_be_a_fact = self.outline.is_priced and (line.text.endswith(":") or not self.outline.has_entries)
            return not may_be_a_fact or entry.phrase.has_figures or not self._facts.knows(line)
        return names_a_unit(line, self._units)

    def _read_force(self, line: Line, following: Line | None) -> bool:
        """A force for hire may have the name of its one unit, which then follows it without a price."""
        force = self._forces.named(line, self._units)
        if force is None or (force == self._forces.open and self._units.find(line.text)):
            return False
        is_followed = following and not following.listed and price_of(following) is None
        if self.outline.is_priced_unit(line) and not is_followed:
            return False
        if not self._forces.start(force, line, self.outline.has_entries):
            return False
        self._has_followers = False
        self._offer_anew()
        return True

    def _offer_anew(self) -> None:
        if self._muster.units() != self._units.offers:
            self.outline.units = self._units = TreeUnits(self._units.engine, self._muster)

    def _read_mark(self, line: Line) -> bool:
        label, value = line.labelled
        may_be_a_heading = not (self.outline.is_priced or names_a_commander(label))
        if self.outline.has_entries or self.outline.is_priced_unit(line) or may_be_a_heading:
            return False
        mark = references.borne(line)
        if mark is None and label and not self._facts.chooses(line):
            found = self._units.find(references.unit_words(value))
            mark = references.Mark(line, label, value) if found and not found.phrase.price else None
        if mark:
            self._marks.append(mark)
        return mark is not None

    def put_off(self, line: Line, phrase: Phrase, doubt: Callable[[], Doubt]) -> bool:
        if is_misspelt := self._facts.resembles(line.text):
            self._facts.ask(line, line.text)
        return is_misspelt

    def narrowed(self, line: Line, entry: EntryLine[TreeUnit], stands_alone: bool) -> list[TreeUnit]:
        """The dearest that the price pays for."""
        costs, price = self._muster.rivals([unit.id for unit in entry.units]), entry.phrase.likely_price
        if len(costs) < 2:
            unit = copy(entry.units[0])
            unit.paths = [each.id for each in entry.units]
            return [unit]
        rivals = [unit for unit in entry.units if unit.id in costs]
        for unit in rivals:
            unit.label = f"{unit.name} ({amount_text(costs[unit.id])} pts)"
        if price is None or len(set(costs.values())) == 1:
            return rivals
        best = min(rivals, key=lambda unit: (costs[unit.id] > price, abs(price - costs[unit.id])))
        if costs[best.id] != price:
            words = brief(value_of(entry.phrase.core))
            self.queries.remark(line.number, f"of the units called '{words}', {best.label} was taken")
        return [best]

    def start(self, line: Line, entry: EntryLine[TreeUnit], unit: TreeUnit) -> TreeEntry:
        leads = self._has_followers and not line.bullets
        recruit = self._muster.add(unit.paths, leads) if entry.phrase.copies else self._muster.look_at(unit.id)
        return TreeEntry(line, entry.phrase, unit.name, recruit, self.headers)

    def read_detail(self, written: TreeEntry, line: Line) -> bool:
        label, value = line.labelled
        is_adjacent = line.is_below(written.line) or (self.outline.follows_on and price_of(line) is None)
        if written.is_closed or not is_adjacent:
            return False
        if is_tie(label) and (self._units.find(references.unit_words(value)) or not written.knows(value)):
            self._ties.append(references.Tie(line, written, value))
        elif is_role(label):
            written.is_in_a_party = True
        elif is_rule_label(label):
            self.queries.pass_over(line.number, unmask(line.text))
        elif self._units.is_size_word(label) and written.knows(value):
            written.read(line, value)
        else:
            return False
        return True

    def is_part(self, written: TreeEntry, line: Line) -> bool:
        outline = self.outline
        if written.is_closed:
            return False
        if line.is_below(written.line):
            is_a_unit = outline.is_priced_unit(line) if outline.is_priced else first_entry(line.text, self._units)
            return not self._is_follower(line) and (written.knows(line.text) or not is_a_unit)
        if not outline.follows_on or self._forces.named(line, self._units) or outline.is_priced_unit(line):
            return False
        may_be_a_unit = first_entry(line.text, self._units) and not (outline.is_priced and line.text[0].isdigit())
        return not may_be_a_unit and written.knows(line.text)

    def may_be_part(self, written: TreeEntry, line: Line) -> bool:
        return not written.is_closed and self.outline.follows_on and self.outline.is_priced and price_of(line) is None

    def read_options(self, written: TreeEntry, line: Line, text: str, following: Line | None = None) -> None:
        opens_a_list = following and following.is_below(line) and (following.listed or " with " in following.text[:12])
        if (pointer := tie_pointer(text.strip("()"))) and not written.knows(text):
            self._ties.append(references.Tie(line, written, pointer))
        else:
            written.read(line, text, bool(opens_a_list))

    def ends_an_entry(self, line: Line) -> bool:
        is_fact = not (line.listed or line.indented) and self._facts.knows(line)
        return is_fact or self._is_follower(line) or self._forces.named(line, self._units) is not None

    def _is_follower(self, line: Line) -> bool:
        return self._has_followers and price_of(line) is not None

    def settle(self, entries: Sequence[TreeEntry]) -> None:
        entries = [entry for entry in entries if entry.phrase.copies]
        self._facts.take_short_names(self._first_line, self.headers.army.name)
        for mark in self._marks:
            references.place_mark(mark, entries, self.queries)
        counts = {entry: counted(entry) for entry in entries}
        if sum(count.copies for count in counts.values()) > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file)
        for entry, count in counts.items():
            self._equip(entry, count)
        self._assume_size()
        self._facts.finish()
        references.join_parties(entries, self._muster, self.queries)
        references.tie(self._ties, entries, self._muster, self.queries)

    def _assume_size(self) -> None:
        points = self.headers.army.limit or self.headers.claimed_total
        cost = sum((entry.recruit.measure_up().cost for entry in self._copies.values()), ZERO)
        self._facts.assume_size(self._first_line, points or cost)

    def _equip(self, entry: TreeEntry, count: Count) -> None:
        entry.equip(count.size)
        twins = (self._muster.add_twin(entry.recruit) for _ in range(count.copies - 1))
        self._copies |= dict.fromkeys([entry.recruit, *twins], entry)
        if count.by_price:
            self.queries.remark(entry.line.number, f"{entry.name} was taken as {count.size} models, by its price")
        entry.price, entry.each = count.price, entry.phrase.each

    def roster(self, entries: Sequence[TreeEntry]) -> BaseRoster:
        mustered = self._muster.finish()
        for recruit, entry in self._copies.items():
            entry.tags.append(mustered.tags[recruit])
        for name in mustered.unlisted:
            message = f"the game's data gives the army one more {name} than the list names"
            self.queries.remark(self._first_line, message)
        self._forces.compare(mustered.force_costs)
        return replace(mustered.roster, limit=limit_of(mustered, self.headers, self._first_line))

    @property
    def _first_line(self) -> int:
        return as_line(self.outline.statements[0]).number


def _in_points(statements: Sequence[Statement], measure: str) -> Sequence[Statement]:
    """The lines with their prices in `pts`, whatever the game calls its points."""
    if not measure or re.fullmatch(f"(?i){POINTS}", measure):
        return statements
    unit = re.compile(rf"(?i)(?<=\d) ?{re.escape(measure)}\b")
    return [each._replace(text=unit.sub(" pts", each.text)) if isinstance(each, Line) else each for each in statements]
