"""Finds a list's faction in games that are too large to be read whole for it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from builder.exports.lists.lines import Line
from builder.lists.doubts import Doubt, Queries
from builder.lists.headers import header_of
from builder.lists.names.entry_lines import likely_name, names_a_unit, unknown_entry
from builder.lists.names.lexicon import AnyLexicon, own_name
from builder.lists.trees.factions import factions_named
from builder.lists.trees.units import TreeUnits
from builder.model.engine import AnyEngine, GameInfo
from builder.model.names import name_words

_LINES_WITH_A_FACTION = 14
_FACTIONS_TRIED = 5
_NAMES_SOUGHT = 8
_PRICED_HEADERS = 2
"""A list's title and its size look like entries."""


class FoundFaction(NamedTuple):
    units: TreeUnits
    known: int
    """How many of the list's entry lines name one of the faction's units."""


class FactionSearch:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines

    @cached_property
    def plain(self) -> list[Line]:
        return [line for line in self.lines if not line.heading and not header_of(line)]

    @cached_property
    def priced(self) -> list[Line]:
        """The priced lines that are no part of another."""
        priced: list[Line] = []
        for line in self.plain:
            is_part = len(priced) > 1 and line.is_below(priced[-1])
            if not is_part and any(map(str.isdigit, line.text)) and unknown_entry(line.text).phrase.likely_price:
                priced.append(line)
        return priced

    @cached_property
    def entries(self) -> list[Line]:
        return self.priced if len(self.priced) > 1 else [line for line in self.plain if not line.indented]

    def known_in(self, units: AnyLexicon) -> int:
        """How many of the entries name one of these units."""
        return sum(names_a_unit(line, units) for line in self.entries)

    def is_enough(self, known: int) -> bool:
        return known > 0 and 2 * known >= len(self.entries) - _PRICED_HEADERS

    def is_beyond_doubt(self, found: FoundFaction) -> bool:
        return found.known > 2 and 3 * found.known >= 2 * len(self.entries)

    def within(self, engine: AnyEngine, queries: Queries) -> FoundFaction:
        """The faction, where the game is known."""
        game = engine.about
        named = list(self._tried(engine, self._named(game)[:1]))
        if named and (self.is_enough(named[0].known) or self._stated):
            return named[0]
        if found := self.by_units([game], lambda _: engine) or next(iter(named), None):
            return found
        factions = {each.id: each.name for each in game.factions}
        title = set(name_words(self.lines[0].text)) - set(name_words(game.name))
        likely = {each.id: each.name for each in game.factions if title.issuperset(name_words(own_name(each))[-1:])}
        meant = list(likely or factions)
        if len(meant) != 1:
            cause = f"the list names no faction of {game.name}"
            meant = [queries.ask(Doubt(self.lines[0].number, "Faction", cause, likely, factions, optional=False))]
        return next(self._tried(engine, meant))

    def by_name(self, games: Sequence[GameInfo], engine: Callable[[str], AnyEngine]) -> FoundFaction | None:
        """Of the factions that the list names, the one with most of its units, if that has any."""
        found = []
        for game in games:
            named = self._named(game)
            if not named:  # and so its engine need not be started
                continue
            for each in self._tried(engine(game.id), named):
                found.append(each)
                if self.fits_its_name(each):
                    break
        return max((each for each in found if each.known), key=lambda each: each.known, default=None)

    def fits_its_name(self, found: FoundFaction) -> bool:
        """Since the faction is named, it may have lost or renamed many of the list's units."""
        return self.is_enough(found.known + found.known // 2)

    def by_units(self, games: Sequence[GameInfo], engine: Callable[[str], AnyEngine]) -> FoundFaction | None:
        """The faction with most of the list's units. A glance at each faction's data says which are worth reading."""
        names = dict.fromkeys(likely_name(line.text) for line in self.entries)
        sought = [name.removesuffix("s") for name in names if len(name) > 2]
        sought = sought[:: len(sought) // _NAMES_SOUGHT + 1]
        hits = [
            (count, game.id, faction)
            for game in games
            if sought and (mustering := engine(game.id).mustering)
            for faction, count in mustering.factions_naming(sought).items()
        ]
        hits.sort(key=lambda hit: -hit[0])
        found: list[FoundFaction] = []
        for _, game, faction in hits[:_FACTIONS_TRIED]:
            found += self._tried(engine(game), [faction])
            if found[-1].known == len(self.entries):
                break
        return max((each for each in found if self.is_enough(each.known)), key=lambda each: each.known, default=None)

    @cached_property
    def _stated(self) -> list[Line]:
        return [line for line in self.lines if (header := header_of(line)) and header.kind == "faction"]

    def _named(self, game: GameInfo) -> list[str]:
        head = self.lines[:_LINES_WITH_A_FACTION]
        foremost = [line._replace(text=line.text.partition(",")[0]) for line in self._stated]  # allies follow it
        found = (factions_named(lines, game.factions) for lines in (foremost, self._stated, head))
        return [each.id for each in next(filter(None, found), [])]

    def _tried(self, engine: AnyEngine, factions: list[str]) -> Iterator[FoundFaction]:
        assert engine.mustering
        for faction in factions[:_FACTIONS_TRIED]:
            units = TreeUnits(engine, engine.mustering.muster(faction))
            yield FoundFaction(units, self.known_in(units))
