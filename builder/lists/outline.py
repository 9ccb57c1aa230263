"""The lines that frame a list's entries: its title, and the headings of its sections."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Generic

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import is_usual_heading
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS
from builder.lists.doubts import brief
from builder.lists.headers import POINTS_WITHIN, Header, header_of, title_parts
from builder.lists.names.entry_lines import EntryLine, after_heading, first_entry, known_entry, price_of, unknown_entry
from builder.lists.names.lexicon import Lexicon, U, names_game
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement
from builder.model.errors import SortieError
from builder.model.values import match_key

_MOST_HEADINGS = 5000
_LONGEST_PREAMBLE = 20
_LINES_SAMPLED = 200
_SUBTOTAL = re.compile(r" \(-?\d[^()]*\)$")
_COLUMN_TITLES = {"unit", "units", "name", "count", "qty", "quantity", "cost", "points", "pts", "price", "total"}


class _Title(Enum):
    """Whether a list's first line is its title."""

    NONE = auto()
    ASSUMED = auto()
    SURE = auto()


def _titles_columns(line: Line) -> bool:
    return _COLUMN_TITLES.issuperset(line.text.casefold().split())


class Outline(Generic[U]):
    def __init__(self, units: Lexicon[U], statements: Sequence[Statement], headers: HeaderReader) -> None:
        self.statements, self.headers, self.queries = statements, headers, headers.queries
        self.units = units
        """Those that the next line may name. A heading that starts another faction's force changes them."""
        self.follows_on = False
        """Whether the next line follows the last with no gap."""
        self.faction = ""
        """Whose units follow, by the last heading that named a faction."""
        self.group = ""
        """The player's own heading, which holds until the next heading."""
        self.has_entries = False
        self.preamble_end = 0
        """The last line above the entries that is set apart from them."""
        self.first_section_end = 0
        """The first heading below an entry, if there is one."""
        self.lines = [each for each in statements if isinstance(each, Line)]
        self._headings = 0
        self._title_kind = _Title.NONE

    @cached_property
    def priced_units(self) -> list[Line]:
        """The first lines that name a unit and its price."""
        return list(filter(self.is_priced_unit, self.lines[:_LINES_SAMPLED]))

    @property
    def is_priced(self) -> bool:
        return len(self.priced_units) > 1

    def is_priced_unit(self, line: Line) -> bool:
        if line.heading or price_of(line) is None:
            return False
        entry = known_entry(line.text, self.units) or known_entry(line.labelled[1], self.units)
        return entry is not None and entry.phrase.likely_price is not None

    def is_title(self, line: Line, following: Line | None) -> bool:
        """Whether it is the one line that may hold any words."""
        if line is not self.statements[0]:
            return self._is_late_title(line, following)
        self._title_kind = self._title(line, self.lines[1:])
        return self._title_kind is not _Title.NONE

    def titled(self, title: Line) -> None:
        """Reports a title that has given the army its name, but might have been meant as an entry."""
        if self.headers.army.name and (self._title_kind is _Title.ASSUMED or self._counts_units(title)):
            self.queries.assume(title.number, f"'{brief(unmask(title.text))}' was taken as the army's name")

    def read_frame(self, line: Line, following: Line | None) -> bool:
        """Takes a line that is no entry even where it names a unit."""
        if line.heading or (line.text.endswith(":") and self._is_heading(line.text[:-1], following)):
            self.read_heading(line)
            if not self._faction_in(line) and self.units.find(line.text):
                words = brief(unmask(line.text))
                self.queries.assume(line.number, f"'{words}' is a comment or heading, and is not counted")
            elif not line.heading and not self._is_known(line):
                self.queries.report_heading(line.number, unmask(line.text))
        elif self._is_faction_line(line, following) or self._is_capitalised_heading(line, following):
            self.headers.read_facts(line)
            self.read_heading(line)
            if self.units.find(line.text):
                self.queries.assume_heading(line.number, unmask(line.text))
        else:
            return False
        return True

    def read_divider(self, line: Line) -> bool:
        """Takes a line that holds only the game, a faction, points, a section's name or the titles of columns."""
        parts = [part for part in title_parts(line.text) if not re.fullmatch(f"(?i)({NUMBER})({POINTS})?", part)]
        is_section = len(parts) == 1 and self._is_section(parts[0])
        if self.headers.read_summary(line, self.has_entries) or is_section:
            self.read_heading(line)
            return True
        return _titles_columns(line)

    def read_label(self, heading: Line) -> None:
        """Takes the heading from `Troops: 2 Scouts`."""
        if not self.read_divider(heading):
            self.read_heading(heading)
            self.queries.assume_heading(heading.number, unmask(heading.text))

    def read_group(self, header: Header) -> None:
        self.read_heading(header.line._replace(text=""))
        self.group = value_of(_SUBTOTAL.sub("", header.value))

    def passed(self, line: Line) -> None:
        self.follows_on = not line.set_apart
        if not self.has_entries and (line.set_apart or line.heading or line.text.isupper()):
            self.preamble_end = line.number

    @cached_property
    def _sections(self) -> set[str]:
        return set(map(match_key, {unit.section for unit in self.units.by_id.values()}))

    def _is_section(self, words: str) -> bool:
        return match_key(words) in self._sections or is_usual_heading(words)

    def read_heading(self, line: Line) -> None:
        self._headings += 1
        self.group = ""
        if self.has_entries and not self.first_section_end:
            self.first_section_end = line.number
        if self._headings > _MOST_HEADINGS:
            cause = f"has more than the limit of {_MOST_HEADINGS:,} headings and comments"
            raise SortieError(cause, self.queries.file, line.number)
        self.faction = self._faction_in(line) or self.faction

    def _faction_in(self, line: Line) -> str:
        return self.headers.faction_among(line.text.removesuffix(":"))

    def _is_known(self, heading: Line) -> bool:
        """Whether it names a faction, the game or a section, or is a word that builders put above units."""
        words = next(iter(title_parts(heading.text.removesuffix(":"))), "")
        return self._is_section(words) or bool(self._faction_in(heading)) or names_game(words, self.units.game)

    def _is_late_title(self, line: Line, following: Line | None) -> bool:
        """Whether it is another builder's title, above which the player has named the game."""
        if following is None or self.lines[1:2] != [line] or not POINTS_WITHIN.search(line.text):
            return False
        header = header_of(self.lines[0])
        if not (header.kind == "game" if header else names_game(self.lines[0].text, self.units.game)):
            return False
        phrase = unknown_entry(line.text).phrase
        if self.headers.faction_named(phrase.core) and phrase.price in self.units.game.limits and not phrase.times:
            return True
        if line.heading:
            return match_key(title_parts(line.text)[0]) not in self._sections
        entry = self._entry(line)
        if entry:
            return self._reads_as_title(line, entry, following)
        return bool(self._faction_in(line) or (self._faction_in(following) and not self._entry(following)))

    def _is_heading(self, words: str, following: Line | None) -> bool:
        """Whether words before a closing colon are a heading. With a price they may be a unit, above its models."""
        if self.headers.faction_named(words):  # which may be the name of its unit too
            return following is not None and self._entry(following) is not None
        if words[:1].isdigit() or unknown_entry(words).phrase.likely_price is not None:
            return False
        return first_entry(words, self.units) is None and not self.units.resembles(words)

    def _is_faction_line(self, line: Line, following: Line | None) -> bool:
        """Whether it is like `Reds, Open War` between a priced title and priced entries, even if it names a unit."""
        if self.has_entries or following is None or following.is_below(line) or line.listed:
            return False
        faction = self._faction_in(line)
        if not faction or unknown_entry(line.text).phrase.has_figures:
            return False
        entry = self._entry(line)
        if entry is None:
            return not line.labelled[0] or any(names_game(each, self.units.game) for each in title_parts(line.text))
        above = [each for each in self.lines[:_LONGEST_PREAMBLE] if each.number < line.number]
        below = (self._entry(each) for each in self.lines[len(above) + 1 : _LONGEST_PREAMBLE] if not each.heading)
        priced = next((each for each in below if each and each.phrase.has_figures), None)
        if priced is None or priced.phrase.price is None or any(self._has_options(entry, each) for each in entry.units):
            return False
        stands_apart = line.set_apart or self._entry(following) is None
        is_detailed = any(self.units.is_about(unit, following.labelled[1]) for unit in entry.units)
        return stands_apart and not is_detailed and any(POINTS_WITHIN.search(each.text) for each in above)

    def _is_capitalised_heading(self, line: Line, following: Line | None) -> bool:
        """Whether it is like `HEROES` above a priced entry, where that could also be a write-in or a faction's unit."""
        if not line.text.isupper() or following is None or following.text.isupper() or following.is_below(line):
            return False
        found, below = self.units.find(line.text), self._entry(following)
        if not found or found.phrase.has_figures or not below or below.phrase.price is None:
            return False
        return found.items[0].write_in or bool(self.headers.faction_named(line.text))

    def _entry(self, line: Line) -> EntryLine[U] | None:
        return first_entry(line.text, self.units)

    def _has_options(self, entry: EntryLine[U], unit: U) -> bool:
        return any(self.units.is_about(unit, each) for each in entry.options)

    def _counts_units(self, title: Line) -> bool:
        """Whether a part of it could be an entry, and no `Game:` line below marks it as a title."""
        below = header_of(self.lines[1]) if len(self.lines) > 1 else None
        found = map(self.units.find, title_parts(title.text)[:8])
        return not (below and below.kind == "game") and any(each and each.phrase.times for each in found)

    def _title(self, first: Line, rest: list[Line]) -> _Title:
        if header_of(first) or first.listed:
            return _Title.NONE
        kinds = [header.kind if header else "" for header in map(header_of, rest)]
        above_game = kinds[:1] == ["game"]
        if _titles_columns(first) and not above_game:
            return _Title.NONE
        if first.heading:
            return _Title.SURE
        if not above_game and after_heading(first, self.units):
            return _Title.NONE
        above_headers = above_game or (not all(kinds) and kinds[0] not in ("", "total", "notes"))
        entry = self._entry(first)
        if entry and entry.phrase.times is None and rest:
            return self._title_like_an_entry(first, entry, rest[0], above_headers, "total" in kinds)
        if entry or re.match(r"(?i)\d+ ?[x×] ", first.text):
            return _Title.NONE
        if above_headers or POINTS_WITHIN.match(first.text) or self.headers.faction_among(first.text):
            return _Title.SURE
        phrase = unknown_entry(first.text).phrase
        counted = (phrase.times or phrase.leading) and first.text[0].isdigit()
        has_parts = rest and rest[0].is_below(first) and phrase.has_figures and self._entry(rest[0]) is None
        is_like_a_unit = counted or has_parts or self.units.resembles(value_of(phrase.core))
        if is_like_a_unit or names_game(first.text, self.units.game):
            return _Title.NONE
        is_above_faction = rest and self._faction_in(rest[0]) and not self._entry(rest[0])
        return _Title.SURE if rest and (first.set_apart or rest[0].listed or is_above_faction) else _Title.ASSUMED

    def _title_like_an_entry(
        self, first: Line, entry: EntryLine[U], second: Line, above_headers: bool, has_total: bool
    ) -> _Title:
        """Whether a first line that names a unit is the title. Units and lists are both named after factions."""
        if self._reads_as_title(first, entry, second):
            return _Title.ASSUMED
        faction, price = self.headers.faction_named(entry.phrase.core), entry.phrase.likely_price
        if (faction and price in self.units.game.limits) or (above_headers and has_total):
            return _Title.SURE
        if above_headers:
            return _Title.ASSUMED
        below = self._entry(second)
        if not faction or below is None or not (first.set_apart or second.listed):
            return _Title.NONE
        counted_below = price is None and (below.phrase.times or second.listed)
        has_members = second.listed and below.phrase.times is None and below.phrase.has_figures
        return _Title.ASSUMED if counted_below or has_members else _Title.NONE

    def _reads_as_title(self, first: Line, entry: EntryLine[U], second: Line) -> bool:
        """Whether it is like `Reds - Night raid - [98 pts]`, and stands above a heading or the faction."""
        if any(self._has_options(entry, unit) for unit in entry.units) or not POINTS_WITHIN.search(first.text):
            return False
        dashed = bool(entry.options) and re.search(" [-–—] ", first.text) is not None
        names_faction = self._faction_in(second) and not unknown_entry(second.text).phrase.has_figures
        return bool((dashed and (second.heading or first.set_apart)) or (names_faction and not self._entry(second)))
