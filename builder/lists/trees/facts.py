"""The lines that speak of the whole army: its faction, its kind of force and its own choices, such as a doctrine."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from builder.exports.lists.escapes import unmask
from builder.exports.lists.game_words import is_label, is_summary, names_a_switch
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import amount
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.headers import POINTS_WITHIN, title_parts
from builder.lists.names.entry_lines import runs, unknown_entry
from builder.lists.names.matching import Index
from builder.lists.trees.factions import faction_key, faction_parts
from builder.model.engine import GameInfo
from builder.model.lists.musters import Muster, OnOffer
from builder.model.names import bare_name, name_key, name_words

_BETWEEN = re.compile(r" [-–—] |[,:;] |:$| and | & ")
_MOST_EDITIONS = 4
_COSTS = re.compile(r" ?[(\[][^()\[\]]*\d[^()\[\]]*[)\]]| [-+]?\d+ ?[A-Z]{2}\b")
_HOLDING = re.compile(r"([^()]+) \(([^()]+)\)")
_DASH = re.compile(r" [-–—] ")
_LAST_POINTS = re.compile(r"([(\[][^()\[\]]*\d[^()\[\]]*[)\]])$")
_FIGURES = re.compile(r"(?i)[(\[]?[\d,./ ]+(?:pts?|points?)?[)\]]?")


class _Fact(NamedTuple):
    """With no setting, it is known and chooses nothing."""

    setting: str = ""
    option: str = ""


class Facts:
    def __init__(self, muster: Muster, game: GameInfo, queries: Queries) -> None:
        self.muster, self.queries = muster, queries
        self._chosen: dict[str, dict[str, int]] = {}
        """Each setting's options, with their lines."""
        self._army_kinds = muster.army_kinds()
        self.kinds = by_key(self._army_kinds)
        names = [game.name, *(each.name for each in self._army_kinds), *muster.sections()]
        self._plain = set(map(name_key, names))
        self._factions = {part for each in game.factions for part in faction_parts(each)}

    def start(self, lines: Sequence[Line], units: Sequence[Sequence[str]]) -> None:
        """Starts the army as the kind of force that the lines name, or else as one that suits them and the units."""
        kinds = self._army_kinds
        keys = (name_key(bare_name(_COSTS.sub("", piece))) for line in lines for piece, _ in self._pieces(line))
        if kind := next(filter(None, map(self.kinds.get, keys)), None):
            self._start(kind.id)
        elif editions := [each for each in kinds[1:] if _edition_of(each) == _edition_of(kinds[0])]:
            self._start_the_fittest(editions, lines, units)

    def knows(self, line: Line) -> bool:
        """Whether it starts with something of the army's."""
        return any(fact for _, fact in self._pieces(line)[:1])

    def chooses(self, line: Line) -> bool:
        """Whether it names one of the army's own choices, or an option of one."""
        return any(fact and fact.setting for _, fact in self._pieces(line))

    def without_known(self, title: Line) -> str:
        """The army's own name, and any points beside it."""
        pieces = runs(title.text, _DASH, self._find)
        own = [piece for piece, fact in pieces if fact is None or _FIGURES.fullmatch(piece)]
        has_its_points = own and title.text.endswith(own[-1])
        last_points = _LAST_POINTS.search(title.text)
        if last_points and not has_its_points and not self._is_size(title):
            own.append(last_points[1])
        return " - ".join(own)

    def _is_size(self, line: Line) -> bool:
        return any(fact and POINTS_WITHIN.search(fact.option) for _, fact in self._pieces(line)[-1:])

    def read(self, line: Line) -> list[str]:
        """Takes what is known of a line, and returns the rest."""
        pieces = [self._without_remark(line, *each) for each in self._pieces(line)]
        named = [fact.setting for _, fact in pieces if fact and fact.setting and not fact.option]
        for _, fact in pieces:
            if fact and fact.setting:
                setting = next((each for each in named if fact.option in self._settings[each]), fact.setting)
                self._choose(line, fact._replace(setting=setting))
        return [piece for piece, fact in pieces if fact is None]

    def read_all(self, line: Line) -> None:
        """Asks about the rest, but for a label that is none of the army's, such as a player's club."""
        rest, label = self.read(line), line.labelled[0]
        if label and not (line.heading or self.knows(line) or self.chooses(line) or any(map(self.resembles, rest))):
            self.queries.keep_unasked(line.number, unmask(line.text))
            return
        for words in rest:
            if line.heading or words == label:
                self.queries.assume_heading(line.number, unmask(words))
            else:
                self.ask(line, words)

    def _without_remark(self, line: Line, piece: str, fact: _Fact | None) -> tuple[str, _Fact | None]:
        """Some builders put an option's rule in brackets after it."""
        outer = None if fact else _HOLDING.fullmatch(piece)
        if outer and (fact := self._find(outer[1])):
            self.queries.pass_over(line.number, unmask(outer[2]))
        return piece, fact

    def ask(self, line: Line, words: str) -> None:
        phrase = unknown_entry(words).phrase
        likely = _labels(self._options.likely(unmask(phrase.core)))
        cause = f"the army has no option called '{brief(unmask(phrase.core))}'"
        others = _labels(self._options.items)
        doubt = Doubt(line.number, unmask(words), cause, likely, others, price=phrase.likely_price)
        if answer := self.queries.ask(doubt):
            self._choose(line, _Fact(*answer.split("\t")))

    def resembles(self, words: str) -> bool:
        return self._options.resembles(bare_name(unmask(words)))

    def take_short_names(self, line: int, title: str) -> None:
        """Makes a required choice that is still open, where a part of the title starts just one option's name."""
        parts = [words for words in map(name_words, title_parts(title)) if words]
        for setting in (each for each in self.muster.required_settings() if parts and not self._chosen.get(each)):
            options = self._settings.get(setting, ())
            meant = [each for each in options if any(name_words(each)[: len(part)] == part for part in parts)]
            if len(meant) == 1:
                self._choose(Line(line, ""), _Fact(setting, meant[0]))
                self.queries.remark(line, f"the title was taken to mean '{meant[0]}' for {setting}")

    def assume_size(self, line: int, points: Decimal) -> None:
        """Where the army must say how large a battle it is for, and the list does not, takes the least that will do."""
        for setting, options in self._settings.items():
            sizes = {amount(size[1]) or 0: option for option in options if (size := POINTS_WITHIN.search(option))}
            if len(sizes) == len(options) > 1 and not self._chosen.get(setting):
                option = sizes[min((size for size in sizes if size >= points), default=max(sizes))]
                self._choose(Line(line, ""), _Fact(setting, option))
                self.queries.remark(line, f"the list names no {setting}, so '{option}' was taken")

    def finish(self) -> None:
        for setting, options in self._chosen.items():
            for option in self.muster.set(setting, options):
                self.queries.ask(Doubt(options[option], option, f"{setting} has no room for '{brief(option)}'"))

    def _choose(self, line: Line, fact: _Fact) -> None:
        """It is made at once, since what a unit is offered may depend on it."""
        options = self._chosen.setdefault(fact.setting, {})
        if fact.option and fact.option not in options:
            options[fact.option] = line.number
            self.muster.set(fact.setting, options)

    def _start(self, kind: str) -> None:
        self.muster.start(kind)
        for cached in ("_settings", "_facts"):
            vars(self).pop(cached, None)

    def _start_the_fittest(
        self, editions: list[OnOffer], lines: Sequence[Line], units: Sequence[Sequence[str]]
    ) -> None:
        """An older list may have options that today's rules lack, or lack some that they ask for."""
        fittest, fewest = None, self._misfits(lines)
        if not fewest:
            return
        offered = [namesakes for namesakes in units if self.muster.rivals(namesakes)]
        for edition in editions[:_MOST_EDITIONS]:
            self._start(edition.id)
            if (misfits := self._misfits(lines)) < fewest and all(map(self.muster.rivals, offered)):
                fittest, fewest = edition, misfits
        self._start(fittest.id if fittest else "")
        if fittest:
            line = lines[0].number if lines else 1  # a sheet has only rows
            self.queries.remark(line, f"the army was taken as one of {fittest.name}, which its options fit")

    def _misfits(self, lines: Sequence[Line]) -> int:
        facts = [fact for line in lines for _, fact in self._pieces(line)]
        return facts.count(None) + len({*self.muster.required_settings()} - {fact.setting for fact in facts if fact})

    def _pieces(self, line: Line) -> list[tuple[str, _Fact | None]]:
        cells = [_unwrapped(cell) for cell in line.cells or [line.text] if not is_summary(cell)]
        pieces = (each for cell in cells for each in runs(cell, _BETWEEN, self._find))
        return [part for each in pieces for part in self._taken_apart(*each)] or [("", _Fact())]

    def _taken_apart(self, piece: str, fact: _Fact | None) -> list[tuple[str, _Fact | None]]:
        """The parts of `Reds (Night Watch) 1000pts`, where each of them is known."""
        parts = [] if fact and fact.setting else [(part, self._find(part)) for part in title_parts(piece)[:8]]
        chooses = all(each for _, each in parts) and any(each and each.option for _, each in parts)
        return parts if chooses else [(piece, fact)]

    def _find(self, words: str) -> _Fact | None:
        unpriced = _COSTS.sub("", words)
        keys = [name_key(unmask(each)) for each in (words, unpriced)]
        if faction_key(unmask(re.sub(r" ?\[.*\]", "", unpriced))) in self._factions:
            return _Fact()
        if fact := next(filter(None, map(self._facts.get, keys)), None):
            return fact
        if (outer := _HOLDING.fullmatch(unpriced)) and all(fact for _, fact in runs(outer[2], _BETWEEN, self._find)):
            return self._find(outer[1])
        is_plain = not self._plain.isdisjoint(keys) or is_label(unpriced) or names_a_switch(unpriced)
        return _Fact() if is_plain or _FIGURES.fullmatch(words) else None

    @cached_property
    def _settings(self) -> dict[str, list[str]]:
        return {setting: list(options) for setting, options in self.muster.settings().items()}

    @cached_property
    def _facts(self) -> dict[str, _Fact]:
        facts = [_Fact(setting) for setting in self._settings]
        facts += [_Fact(setting, option) for setting, options in self._settings.items() for option in options]
        named = [(fact.option or fact.setting, fact) for fact in facts]
        named += [(bare_name(name), fact) for name, fact in named]
        return {name_key(name): fact for name, fact in reversed(named)}

    @cached_property
    def _options(self) -> Index[_Fact]:
        return Index((bare_name(fact.option), fact) for fact in dict.fromkeys(self._facts.values()) if fact.option)


def by_key(kinds: Sequence[OnOffer]) -> dict[str, OnOffer]:
    """Kinds of force by the keys of their names. Of namesakes, the first stands."""
    return {name_key(bare_name(each.name)): each for each in reversed(kinds)}


def _unwrapped(cell: str) -> str:
    """The cell less square brackets round the whole of it, or quotes round its last words."""
    return re.sub(r'^\[(.*)\]$|"(.*)"$', lambda whole: whole[1] or unmask(whole[2] or ""), cell)


def _labels(facts: list[_Fact]) -> dict[str, str]:
    return {"\t".join(fact): fact.option for fact in facts}


def _edition_of(kind: OnOffer) -> str:
    """What `Season 2024` and `Season 2025` have in common."""
    return name_key(re.sub(r"\d", "", kind.name))
