"""Reads a list line by line. Every line is taken, remarked on or asked about; none is passed over in silence."""

import re
from itertools import zip_longest
from typing import NamedTuple

from builder.engines.native.game import Game, Unit
from builder.engines.native.lists.details import DetailReader, Draft
from builder.engines.native.lists.doubts import Answers, Doubt, Queries, brief
from builder.engines.native.lists.finishing import finish
from builder.engines.native.lists.headers import HeaderReader, header_of, title_parts
from builder.engines.native.lists.matching import Found, UnitIndex
from builder.engines.native.lists.titles import starts_with_title
from builder.engines.native.lists.which_game import Games, which_game
from builder.engines.native.roster import Entry
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS, Phrase, barest, is_prose, readings
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, match_key

_MOST_HEADINGS = 5000
_BETWEEN_UNITS = re.compile(r" ?[,;] ?(?:and )?| (?:and|&|\+) ")
_BEFORE_OPTIONS = re.compile(r"(?i) (?:with|w/|[-–—+]) |[:,] | ?[(\[]")
_NAME_AFTER = re.compile(r"(.+?) (?:\(([^\d()]+)\)|[-–—] (\D+))")
_COLUMN_TITLES = {"unit", "units", "name", "count", "qty", "quantity", "cost", "points", "pts", "price", "total"}


class ReadList(NamedTuple):
    army: Army
    game: Game
    remarks: tuple[str, ...]
    """How unclear lines were taken."""
    differences: tuple[str, ...]
    """Where the list's prices, stats and house rules differ from the game's data."""


def read_list(lines: list[Line], name: str, games: Games, answers: Answers) -> ReadList:
    """Raises UnclearList until `answers` settles every doubt."""
    if not lines:
        raise SortieError("is empty", name)
    queries = Queries(name, answers)
    reader = _Reader(which_game(lines, games, queries), queries, lines)
    reader.read()
    queries.settle()
    army, differences = finish(reader.headers, reader.drafts, queries)
    return ReadList(army, reader.game, tuple(queries.remarks), tuple(differences))


class _Reader:
    def __init__(self, game: Game, queries: Queries, lines: list[Line]) -> None:
        self.game, self.queries, self.lines = game, queries, lines
        self.units = UnitIndex(game)
        self.headers = HeaderReader(game, queries)
        self.details = DetailReader(game, queries)
        self.drafts: list[Draft] = []
        self._heading_faction = ""
        self._headings = 0
        self._in_doubt = False
        self._sections = {match_key(unit.section) for unit in game.units.values()}

    def read(self) -> None:
        titled = starts_with_title(self.lines, self.units, self.headers, self._names_units)
        if titled:
            self.headers.read_title(self.lines[0])
        for line, following in zip_longest(self.lines[titled:], self.lines[titled + 1 :]):
            self._read_line(line, following)

    def _names_units(self, text: str) -> Phrase | None:
        found = self.units.find(text) or self._with_options(text)[0]
        several = self._several_units(text)
        return found.phrase if found else barest(readings(several[0])) if several else None

    def _read_line(self, line: Line, following: Line | None) -> None:
        draft = self.drafts[-1] if self.drafts else None
        kind, value = header_of(line)
        about_army = kind and not line.indented and not (draft and match_key(line.labelled[0]) == "note")
        if draft and not about_army and self.details.read_labelled(draft, line):
            return
        if kind == "army" and (first := self._names_units(value)) and first.times:
            self._read_units(line._replace(text=value))
        elif kind and not (line.labelled[0] == "" and self.units.find(line.text)):
            self.headers.read(line, kind, value, after_units=bool(draft))
        elif line.heading or (line.text.endswith(":") and self._is_heading(line.text[:-1], following)):
            self._read_heading(line)
        elif draft and draft.unit and line.indented and self.details.offers(draft.unit, line.text):
            self.details.read_options(draft, line, line.text)
        elif not self._read_units(line) and not self._read_other(line, draft):
            if (
                draft
                and draft.unit
                and self.details.may_offer(draft.unit, line)
                and not self.units.resembles(line.text)
            ):
                self.details.read_options(draft, line, line.text)
            else:
                self._read_unit(line)

    def _is_heading(self, words: str, following: Line | None) -> bool:
        if self.headers.faction_named(words):  # which may be the name of its unit too
            return following is not None and self._names_units(following.text) is not None
        return not self.units.find(words) and not self.units.resembles(words) and not words[:1].isdigit()

    def _read_heading(self, line: Line) -> None:
        self._headings += 1
        if self._headings > _MOST_HEADINGS:
            cause = f"has more than the limit of {_MOST_HEADINGS:,} headings and comments"
            raise SortieError(cause, self.queries.file, line.number)
        if faction := self.headers.faction_named(title_parts(line.text.removesuffix(":") + " ")[0]):
            self._heading_faction = faction
        elif self.units.find(line.text):
            self.queries.remark(
                line.number, f"'{brief(unmask(line.text))}' is a comment or heading, and is not counted"
            )

    def _read_units(self, line: Line) -> bool:
        if found := self.units.find(line.text):
            self._add(line, found)
        elif several := self._several_units(line.text):
            for part in several:
                self._read_unit(line._replace(text=part))
        elif (gone := barest(readings(line.text))).gone:
            self._start(line, gone, None)
        elif named := self._with_name(line.text):
            self.queries.remark(line.number, f"'{brief(named.phrase.name or '')}' was taken as a name")
            self._add(line, named)
        else:
            found, options = self._with_options(line.text)
            if found is None:
                return False
            self._add(line, found)
            self.details.read_options(self.drafts[-1], line, options)
        return True

    def _read_other(self, line: Line, draft: Draft | None) -> bool:
        """Options on a line of their own, and lines that only divide or sum up the list."""
        if draft and draft.unit and self.details.offers(draft.unit, line.text):
            self.details.read_options(draft, line, line.text)
        elif self.headers.read_summary(line, after_units=bool(draft)):
            self._read_heading(line)
        else:
            parts = [part for part in title_parts(line.text) if not re.fullmatch(f"(?i)({NUMBER})({POINTS})?", part)]
            is_section = len(parts) == 1 and match_key(parts[0]) in self._sections
            belongs_to_doubt = self._in_doubt and line.indented and bool(line.labelled[0])
            return is_section or belongs_to_doubt or _COLUMN_TITLES.issuperset(line.text.casefold().split())
        return True

    def _several_units(self, text: str) -> list[str]:
        """The parts of `3 Scouts, a Medic and 2 Tanks`, of which some may be misspelt."""
        parts = [part for part in _BETWEEN_UNITS.split(text) if part]
        if len(parts) < 2 or is_prose(text) or not any(map(self.units.find, parts[:2])):
            return []
        unknown = (part for part in parts if not self.units.find(part))
        return parts if all(self.units.resembles(barest(readings(part)).core) for part in unknown) else []

    def _with_name(self, text: str) -> Found[Unit] | None:
        """`Scout (Red)` and `Scout - Red`, for a unit that has no options for the words to be."""
        phrase = barest([each for each in readings(text) if each.name is None])
        match = None if is_prose(text) else _NAME_AFTER.fullmatch(phrase.core)
        found = match and self.units.find(match[1])
        if not match or not found or found.phrase != Phrase(match[1]) or any(unit.slots for unit in found.items):
            return None
        name = match[2] or match[3]
        if self.units.resembles(name) or self.headers.faction_named(name):
            return None
        return Found(phrase._replace(core=match[1], name=unmask(name)), found.items)

    def _with_options(self, text: str) -> tuple[Found[Unit] | None, str]:
        """Splits `Squad with two flamers (30 pts)` into the unit and its options."""
        outer = [each for each in readings(text) if each.times is None and each.name is None and each.number is None]
        phrase = barest(outer)
        for gap in reversed(list(_BEFORE_OPTIONS.finditer(phrase.core))[:6]):
            found = self.units.find(phrase.core[: gap.start()])
            if found and any(unit.slots for unit in found.items):
                options = phrase.core[gap.end() :]
                if gap[0].strip() in ("(", "["):
                    options = re.sub(r"[)\]]$", "", options)
                known = {key: value for key, value in found.phrase._asdict().items() if value is not None}
                return Found(phrase._replace(**known), found.items), options
        return None, ""

    def _read_unit(self, line: Line) -> None:
        if found := self.units.find(line.text):
            self._add(line, found)
            return
        phrase = barest(readings(line.text))
        words = value_of(phrase.core)
        cause = f"{self.game.name} has no unit called '{brief(words)}'"
        self._ask(line, phrase, cause, self.units.likely(words))

    def _add(self, line: Line, found: Found[Unit]) -> None:
        units, words = found.items, value_of(found.phrase.core)
        if len(units) > 1:
            factions = (self._heading_faction, self.headers.roster.faction or self._evident_faction)
            narrowed = ([unit for unit in units if unit.faction_id == faction] for faction in factions)
            units = next(filter(None, narrowed), units)
        if len(units) == 1:
            self._start(line, found.phrase, units[0])
        else:
            self._ask(line, found.phrase, f"more than one unit is called '{brief(words)}'", units)

    @property
    def _evident_faction(self) -> str:
        """The faction of a list that names none, where every unit that is beyond doubt belongs to it."""
        found = (self.units.find(line.text) for line in self.lines[:200])
        factions = {each.items[0].faction_id for each in found if each and len(each.items) == 1}
        factions &= self.game.factions.keys()
        return factions.pop() if len(factions) == 1 else ""

    def _ask(self, line: Line, phrase: Phrase, cause: str, likely: list[Unit]) -> None:
        likely_labels = {unit.id: self.units.shortest_label(unit) for unit in likely}
        labels = {unit.id: self.units.label(unit) for unit in self.game.units.values()}
        answer = self.queries.ask(Doubt(line.number, unmask(line.text), cause, likely_labels, labels))
        unit = self.game.units.get(answer)
        self._start(line, phrase if unit else Phrase(phrase.core, times=0), unit)
        self._in_doubt = unit is None

    def _start(self, line: Line, phrase: Phrase, unit: Unit | None) -> None:
        if len(self.drafts) >= MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file, line.number)
        self._in_doubt = False
        self.drafts.append(Draft(line.number, phrase, unit, Entry("", unit.id if unit else "", phrase.name or "")))
