"""Sortie's own list names every part, so its forces and tagged entries are taken as they stand.

What a player has added in their own words goes to the reader, like any other list.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import get_args

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import amount, barest, readings
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.headers import Header
from builder.lists.names.lexicon import Games, Lexicon
from builder.lists.own.entries import OwnEntry, part_in
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement, UnitRow, as_header, as_line
from builder.lists.styles import force_heading, names_forces, tags_of
from builder.lists.trees.assembly import TreeAssembly
from builder.lists.trees.units import TreeUnits
from builder.lists.written import Tagger
from builder.model.edits import tag_prefix
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, near_matches
from builder.model.lists.parts import Part, PartedArmy, PartedEntry, PartedForce, Switches
from builder.model.roster import BaseRoster
from builder.model.values import LARGEST_SIZE, ZERO, match_key

_OWN_HEADERS = (labels.FACTION, labels.OTHER_LIMIT, labels.SWITCHES, labels.FIXED_GEAR)
_BELOW_THE_ENTRIES = (labels.ORDER, labels.TOTAL, labels.NOTES, labels.LEFT_OUT)

_Number = tuple[int, ...]
"""A force's place in the outline."""


def engine_of_own_list(statements: Sequence[Statement], games: Games) -> AnyEngine | None:
    """The engine of a list that is in this form and names its game."""
    lines = list(map(as_line, statements))
    name = next((value_of(line.labelled[1]) for line in lines if line.labelled[0] == labels.GAME), "")
    if not name or not names_forces(lines):
        return None
    try:
        engine = games.find(name)
    except SortieError:  # the search for its game says what is wrong with the name
        return None
    return engine if engine.mustering else None


class OwnList:
    def __init__(self, statements: Sequence[Statement], engine: AnyEngine, queries: Queries) -> None:
        self._engine, self._queries = engine, queries
        self.headers = HeaderReader(Lexicon(engine), queries)
        self.entries: list[OwnEntry] = []
        self._army = PartedArmy()
        self._forces: dict[_Number, PartedForce] = {}
        self._force: _Number = ()
        self._renumbered: dict[_Number, _Number] = {}
        self._last_places = Counter[_Number]()
        self._titled: dict[str, _Number] = {}
        self._headings: dict[_Number, Line] = {}
        self._added: dict[_Number, list[Statement]] = {}
        self._force_of: dict[OwnEntry, PartedForce] = {}
        self._entry_on_line: dict[int, OwnEntry] = {}
        self._is_a_sheet = not all(isinstance(each, Line) for each in statements)
        self._has_indents = any(as_line(each).indented for each in statements)
        self._is_full = self._army.lists_required = any(map(_gives_a_tag, statements))
        """The short list has no tags."""
        for first, *rest in self._blocks(statements):
            self._read(first, list(map(as_line, rest)), first is statements[0])

    def _blocks(self, statements: Sequence[Statement]) -> list[list[Statement]]:
        """Each statement, with the lines that stand under it."""
        blocks: list[list[Statement]] = []
        in_a_force = False
        for each in statements:
            above = blocks[-1][0] if blocks and in_a_force else None
            if isinstance(each, Line) and isinstance(above, Line) and self._is_under(each, above):
                blocks[-1].append(each)
            else:
                blocks.append([each])
                in_a_force = in_a_force or bool(force_heading(as_line(each)))
        return blocks

    def _is_under(self, line: Line, above: Line) -> bool:
        if line.heading or above.heading or tags_of(line) or _is_last_header(line) or _is_last_header(above):
            return False
        if self._is_full and not self._has_indents and tags_of(above):
            return part_in(line.text.partition(": ")[0], line)[1] is None
        return line.is_below(above)

    def _read(self, first: Statement, rest: list[Line], is_title: bool) -> None:
        line = as_line(first)
        label, _, value = line.text.partition(": ")
        header = as_header(first)
        if force := force_heading(line):
            self._enter_force(line, force)
        elif label in _OWN_HEADERS and (isinstance(first, Header) or not self._force):
            self._read_own_header(label, line._replace(text=value))
        elif header and (header is first or not self._force or _is_last_header(line)):
            self.headers.read(header, after_units=bool(self.entries))
        elif is_title:
            self.headers.imply(name=value_of(line.text))
        elif line.heading or isinstance(first, Header):
            pass
        elif not self._force:
            self._queries.ask_about(line, f"'{brief(unmask(line.text))}' stands in none of the list's forces")
        elif self._is_added(first, rest):
            self._added.setdefault(self._force, [self._headings[self._force]]).extend((first, *rest))
        else:
            entry = OwnEntry(first, self.headers)
            details = first.options if isinstance(first, UnitRow) else rest
            for each in details:
                entry.read(each)
            self.entries.append(entry)
            self._force_of[entry] = self._forces[self._force]
            self._entry_on_line |= {each.number: entry for each in (line, *rest)}

    def _is_added(self, first: Statement, rest: list[Line]) -> bool:
        """Whether a player wrote it. It has no tag, or in a short list no price and a count such as `Scouts x10`."""
        if self._is_full:
            return not any(map(_gives_a_tag, (first, *rest)))
        part, price = part_in(as_line(first).text.partition(": ")[0], as_line(first))
        return price is None and any(map(str.isdigit, part.name)) and barest(readings(part.name)).times is not None

    def _enter_force(self, heading: Line, words: re.Match[str]) -> None:
        """A sheet names a force in each of its rows. In a text, a number that comes again is that of a copy."""
        if self._is_a_sheet and heading.text in self._titled:
            self._force = self._titled[heading.text]
            return
        stated = tuple(map(int, (words[1] or "1").split(".")))
        parent = self._renumbered.get(stated[:-1], stated[:-1])
        place = self._last_places[parent] + 1 if (*parent, stated[-1]) in self._forces else stated[-1]
        self._last_places[parent] = max(self._last_places[parent], place)
        self._force = number = (*parent, place)
        self._renumbered[stated] = self._titled[heading.text] = number
        self._headings[number] = heading
        self._forces[number] = PartedForce(number, part_in(words[2], heading)[0], value_of(words[3] or ""))

    def _read_own_header(self, label: str, line: Line) -> None:
        if label == labels.FACTION:
            self._army.faction = self._army.faction or Part(value_of(line.text), line=line.number)
        elif label == labels.SWITCHES:
            self._army.switches = next((each for each in get_args(Switches) if each == line.text), "as needed")
        elif label == labels.FIXED_GEAR and line.text == labels.AS_LISTED:
            self._army.settings_as_listed = True
        elif label == labels.FIXED_GEAR:
            self._army.lists_required = False
        elif (figure := re.fullmatch(r"([\d.]+) (.+)", line.text)) and (limit := amount(figure[1])) is not None:
            self._army.other_limits.append((Part(value_of(figure[2]), line=line.number), limit))
        else:
            self._queries.ask_about(line, f"the limit should be a number, not '{brief(unmask(line.text))}'")

    def roster(self) -> BaseRoster:
        """The army of the forces and of the entries that Sortie wrote."""
        assert self._engine.mustering
        tagger = Tagger(self.entries, self._queries.file)
        for entry in self.entries:
            tagger.tag(entry, entry.phrase.copies, tag_prefix(entry.name))
            as_usual = self._complete(entry)
            copies = (PartedEntry(tag, entry.part, as_usual=as_usual, size=entry.size) for tag in entry.tags)
            self._force_of[entry].entries += copies
        self._army.forces = [self._forces[number] for number in sorted(self._forces)]
        self._army.limit = self.headers.army.limit
        roster: BaseRoster = self._engine.mustering.assembled(self._army, self._match)
        return roster

    def _complete(self, entry: OwnEntry) -> bool:
        """Takes a short list's `10 models`, and the price of what is gone. Says whether its options are the usual."""
        part = entry.part
        size = self.headers.units.size_in(part.parts[0].name) if part.parts and not self._is_full else None
        if size:
            entry.size, part.parts = min(size, LARGEST_SIZE), part.parts[1:]
        if part.gone_price is not None and entry.phrase.copies:
            part.gone_price = (entry.price or ZERO) / entry.phrase.copies / part.count - sum(map(_gone, part.parts))
        return part.gone_price is None and bool(size or not (self._is_full or part.parts or part.ties))

    def _match(self, part: Part, offered: Collection[str]) -> str:
        if part.name in offered:
            return part.name
        alike = [name for name in offered if match_key(name) == match_key(part.name)]
        if len(alike) == 1:
            return alike[0]
        cause = f"{self._engine.about.name} offers no '{brief(part.name)}' here"
        likely = {name: name for name in alike or near_matches(part.name, offered)}
        doubt = Doubt(part.line, part.name, cause, likely, {name: name for name in offered})
        entry = self._entry_on_line.get(part.line)
        if entry and (part.line, part.name) == (entry.part.line, entry.part.name):
            part, price = entry.part, entry.price and entry.price / entry.phrase.copies
            doubt = doubt._replace(price=price, is_a_unit=True)
        elif entry and any(each.name == part.name for each in entry.part.walk()):
            doubt = doubt._replace(unit=entry.name)
        answer = self._queries.ask(doubt)
        if part is self._army.faction:  # all else depends on it
            self._queries.settle()
        if not answer:  # what stands under it shares its fate
            for inner in list(part.walk())[1:]:
                self._queries.keep_with(part.line, f"{inner.count}x {inner.name}" if inner.count > 1 else inner.name)
        return answer

    def additions(self, roster: BaseRoster) -> TreeAssembly | None:
        """What reads the lines that were added by hand into the roster, if there are any."""
        if not self._added or self._engine.mustering is None:
            return None
        muster = self._engine.mustering.muster(roster.faction)
        muster.resume(roster)
        statements = [each for added in self._added.values() for each in added]
        additions = _Additions(TreeUnits(self._engine, muster), statements, self.headers)
        additions.places = {self._headings[number].number: place for place, number in enumerate(sorted(self._forces))}
        return additions


class _Additions(TreeAssembly):
    """The army has its forces and its own choices already."""

    places: Mapping[int, int]
    """Of the forces, by the lines of their headings."""

    def _start_army(self) -> None:
        self.outline.has_entries = True

    def _assume_size(self) -> None:
        pass

    def read_title(self, line: Line, following: Line | None) -> None:
        self.read_frame(line, following)

    def read_frame(self, line: Line, following: Line | None) -> bool:
        if not line.heading:
            return super().read_frame(line, following)
        self._muster.enter(self.places[line.number])
        self._offer_anew()
        return True


def _gives_a_tag(statement: Statement) -> bool:
    if isinstance(statement, UnitRow):
        return bool(statement.phrase.tags)
    return bool(tags_of(as_line(statement))) or as_line(statement).labelled[0] == labels.TAG


def _is_last_header(line: Line) -> bool:
    return line.text.partition(": ")[0] in _BELOW_THE_ENTRIES and not line.indented


def _gone(part: Part) -> Decimal:
    """The price of those of its parts that have left the game."""
    return part.count * ((part.gone_price or ZERO) + sum(map(_gone, part.parts)))
