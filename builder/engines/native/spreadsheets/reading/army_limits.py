"""Gathers the limits on a game's categories and units, and gives each to those that it is for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import limit_in_words, read_limit
from builder.engines.native.spreadsheets.cells import sentences, signs
from builder.engines.native.spreadsheets.cells.limits import limit_of, stated
from builder.engines.native.spreadsheets.cells.readings import figures_in, readings_among, rewritten_limits
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.findings import Doubt, Findings, Reading
from builder.engines.native.spreadsheets.units import UnitRow, UnitSheet
from builder.model.errors import SortieError, near_matches

_ADVICE = "Write a category or a unit with its limit, such as Heroes: at most 25%."
_EVERY_UNIT = "Each unit"
_SPELLINGS = [
    f"{which} unit{kind}" for which in ("each", "any", "any one", "any single", "the same") for kind in ("", " type")
]


class Limit(NamedTuple):
    subject: str
    text: str
    faction: str = ""

    def __str__(self) -> str:
        return f"{self.subject} in {self.faction}: {self.text}" if self.faction else f"{self.subject}: {self.text}"


class ArmyLimits:
    """A rule names a category or a unit, in a cell or within a sentence, and the rest of it is the limit."""

    def __init__(self, units: UnitSheet, findings: Findings) -> None:
        self._units, self._findings = units, findings
        self._categories = list(dict.fromkeys(row.category for row in units.rows if row.category))
        self.subjects = Names([*(row.name for row in units.rows), *self._categories], _SPELLINGS, _EVERY_UNIT)
        self.factions = Names(list(dict.fromkeys(row.faction for row in units.rows if row.faction)))
        self.army_sizes: list[Decimal] = []
        self._limits: dict[tuple[str, str], str] = {}
        """By faction and subject. A faction's own limit takes the place of the usual one."""
        self._added: dict[tuple[str, str], str] = {}
        """Limits from a faction's sheet, which hold beside any other."""
        self._unread = dict(units.unread)

    def limit_in(self, texts: Sequence[str]) -> Limit:
        faction, rests = self.factions.taken_from(texts)
        if not any(map(self.subjects.within, rests)):  # a unit that is named like its faction
            faction, rests = "", list(texts)
        subject, rests = self.subjects.taken_from(rests)
        if not subject:
            raise self.nothing_known(texts)
        rests = [rest for rest in rests if rest.strip(" :")]
        if subject in self._categories and re.search(r"(?i)\b(?:unique|once|twice|times|copies)\b", " ".join(rests)):
            subject = f"{_EVERY_UNIT} of {subject}"
            rests = [re.sub(r"(?i)^(?:all|each|every|any) ", "", each) for each in rests]
        if len(rests) == 2 and rests[0].casefold() in ("max", "min"):  # as in `Max heroes`, and then `2`
            rests = [" ".join(rests)]
        parts = [
            limit_of([sentences.limit_words(rest)], is_of_a_unit=subject not in self._categories) for rest in rests
        ]
        mosts = [(bound.share, bound.per) for part in parts for bound in read_limit(part) if bound.most is not None]
        if len(set(mosts)) < len(mosts):
            raise SortieError("Head these columns Min and Max, or write one limit such as 1-2.")
        return Limit(subject, limit_in_words(stated(parts)), faction)

    def put(self, limit: Limit) -> None:
        key = limit.faction, limit.subject
        self._limits[key] = limit_in_words(stated([self._limits.get(key, ""), limit.text]))

    def add(self, limit: Limit, factions: Iterable[str]) -> None:
        for faction in [limit.faction] if limit.faction else factions:
            both = limit_in_words(stated([self._added.get((faction, limit.subject), ""), limit.text]))
            self._in_force(faction, limit.subject, both)  # which raises if no army could keep both
            self._added[faction, limit.subject] = both

    def keep_as_a_note(self, text: str, factions: Iterable[str]) -> None:
        for faction in factions:
            if text not in self._unread.get(faction, ()):
                self._unread[faction] = (*self._unread.get(faction, ()), text)

    def readings_of(self, clause: str) -> list[Reading]:
        if signs.says_how_prices_count(clause):
            return [Reading(each, each) for each in ("Points are per model", "Option prices are per model")]
        bare = re.sub(r" ?\([^()]*\)", "", clause)
        faction, rests = self.factions.taken_from([bare])
        subject, [rest] = self.subjects.taken_from(rests)
        if not subject:
            sizes = ", ".join(figure for figure in figures_in(clause) if figure.isdigit() and int(figure) >= 50)
            return [Reading(f"Army sizes: {sizes}", f"The usual sizes of an army: {sizes}")] if sizes else []
        limits = rewritten_limits(rest) or ["at least 1", "exactly 1"]
        texts = (bare, *(f"{subject}: {limit} {faction}".strip() for limit in limits))
        return readings_among(texts, lambda text: str(self.limit_in([text])))

    def nothing_known(self, texts: Sequence[str]) -> SortieError:
        names = self._categories or [row.name for row in self._units.rows]
        words = (word for text in texts[:3] for word in text.split()[:12] if word.istitle() or len(word) > 4)
        near = [match for word in words for match in near_matches(word, names, 1)]
        return SortieError(f"Did you mean {near[0]}? {_ADVICE}" if near else f"It names no unit or category. {_ADVICE}")

    def applied(self) -> UnitSheet:
        limits = {key: limit for key, limit in self._limits.items() if key[1] in self._categories}
        for category in self._categories:
            fielding = dict.fromkeys(row.faction for row in self._units.rows if row.category == category)
            added = {faction: self._added.get((faction, category), "") for faction in fielding}
            if len(set(added.values())) == 1 and not any((each, category) in limits for each in fielding if each):
                added = {"": next(iter(added.values()))}  # the same for all, so it is the game's
            for faction in (faction for faction, limit in added.items() if limit):
                limits[faction, category] = self._in_force(faction, category, added[faction])
        rows = tuple(map(self._limited, self._units.rows)) if self._limits or self._added else self._units.rows
        sizes = tuple(dict.fromkeys(self.army_sizes))
        return replace(self._units, rows=rows, category_limits=limits, army_sizes=sizes, unread=self._unread)

    def _in_force(self, faction: str, subject: str, added: str) -> str:
        usual = self._limits.get((faction, subject), self._limits.get(("", subject), ""))
        return limit_in_words(stated([usual, added]))

    def _limited(self, unit: UnitRow) -> UnitRow:
        meant = unit.name, _EVERY_UNIT, f"{_EVERY_UNIT} of {unit.category}"
        subjects = [each for each in meant if each not in self._categories]
        limits = [self._in_force(unit.faction, each, self._added.get((unit.faction, each), "")) for each in subjects]
        if any(limits):
            text = stated([unit.limit, *limits])
            with self._findings.of_sheet(unit.sheet).reading(unit.line, f"Limit of {unit.name}", text, Doubt()):
                return replace(unit, limit=limit_in_words(text))
        return unit
