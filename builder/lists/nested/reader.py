"""Sorts a list's lines into those of the army, of its forces and of its units, and has the engine muster them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile, zip_longest

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import is_role, is_tie, is_usual_heading
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import is_prose
from builder.lists.differences import total_difference
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.entry_lines import EntryLine, known_entry, unknown_entry
from builder.lists.headers import HeaderReader, header_of, is_signature
from builder.lists.lexicon import GameWords
from builder.lists.nested import references
from builder.lists.nested.facts import Facts
from builder.lists.nested.forces import Forces
from builder.lists.nested.loadouts import LoadoutReader
from builder.lists.nested.names import factions_named, in_points, likely_units, runs, units_of
from builder.lists.nested.units import Priced, Units
from builder.model.army import Army
from builder.model.musters import Muster, OnOffer, name_key
from builder.model.progress import Progress
from builder.model.roster import BaseRoster
from builder.model.values import ZERO, amount_text

_LONGEST_HEAD = 40
_LINES_SAMPLED = 200
_LIMITS_STEP = 250
_NAME_BEFORE = re.compile(r"([^\d:(\[][^:(\[]*?)(?: [-–—]|:) (.+)")
_BETWEEN_UNITS = re.compile(r", (?:and )?| and | \+ ")
_DESCRIPTIONS = set(map(name_key, ("Category", "Categories", "Keywords", "Rules", "Profiles", "Abilities")))


class NestedReader:
    def __init__(self, words: GameWords, muster: Muster, lines: Sequence[Line], queries: Queries) -> None:
        self.words, self.muster, self.queries = words, muster, queries
        self.lines = lines = in_points(lines, muster.measure)
        self.headers = HeaderReader(words, queries)
        self.index = units_of(muster, words.game)
        head = takewhile(lambda line: line is lines[0] or not self._is_priced_unit(line), lines[:_LONGEST_HEAD])
        self.facts = Facts(muster, words.game, list(head), queries)
        self.forces = Forces(muster, self.facts, words.game)
        self.units = Units(muster, queries)
        self._loadout: LoadoutReader | None = None
        self._unknown: Line | None = None
        """The last unit's line, where that is in doubt."""
        self._marks: list[references.Mark] = []
        priced = list(filter(self._is_priced_unit, lines[:_LINES_SAMPLED]))
        self._is_priced = len(priced) > 1
        bulleted = [line for line in lines[:_LINES_SAMPLED] if line.bullets]
        followers = [line for line in priced if line.bullets and line.text[0].isdigit() and ":" not in line.text]
        self._has_followers = len(bulleted) < 3 * len(followers) < 3 * len(priced) and muster.has_inner_forces
        """Whether a force is written as its leader, with its other units in bullets below."""

    def read(self, progress: Progress | None) -> tuple[Army, tuple[str, ...]]:
        """The army, and where the list's prices differ from it."""
        for place, (line, following) in enumerate(zip_longest(self.lines, self.lines[1:])):
            if progress:
                progress(place, len(self.lines))
            self._read_line(line, following, self.lines[place - 1] if place else None)
        for mark in self._marks:
            references.place_mark(mark, self.units.loadouts, self.queries)
        said, first_line = self.headers.claimed_total, self.lines[0].number
        stated = sum((loadout.phrase.likely_price or ZERO for loadout in self.units.loadouts), ZERO)
        self.facts.assume_size(first_line, self.headers.army.limit or said or stated)
        self.facts.finish()
        mustered = self.units.mustered()
        army = self._army(self.units.named(mustered))
        for name in mustered.unlisted:
            self.queries.remark(first_line, f"{name} is not in the list, but the game's data gives it to the army")
        differences = list(self.units.differences(mustered))
        if said is not None and said != army.total and (self.headers.total or said != army.limit or differences):
            line = self.headers.total.line if self.headers.total else first_line
            differences.append(total_difference(line, said, army))
        return army, tuple(differences)

    def _army(self, roster: BaseRoster) -> Army:
        """The points beside the title are the total, unless they are a usual limit and nothing else sets one."""
        said, headline = self.headers.army, self.headers.headline
        roster = replace(roster, name=said.name, limit=said.limit, notes=self.headers.notes, unread=self.queries.unread)
        army = self.words.engine.resolve(roster)
        if army.limit is None and headline and headline % _LIMITS_STEP == 0:
            return self.words.engine.resolve(replace(roster, limit=headline))
        return army

    def _read_line(self, line: Line, following: Line | None, above: Line | None) -> None:
        loadout, header = self._loadout, header_of(line)
        follows_on = above is not None and not above.set_apart
        if is_signature(line.text):
            self._loadout = self._unknown = None
        elif is_prose(line.text) and not loadout and not self._entry(line):
            self.queries.ask_about(line, "this line is too long to be a unit")
        elif loadout and self._is_part(loadout, line, follows_on):
            self._read_part(loadout, line, following)
        elif self._unknown and self._is_part_of_unknown(self._unknown, line, follows_on):
            self.queries.keep_with(self._unknown.number, unmask(line.text))
        elif header and header.kind not in ("faction", "battle", "group") and not self.facts.chooses(line):
            self.headers.read(
                header._replace(kind="name") if header.kind == "army" else header, bool(self.units.loadouts)
            )
        elif self._read_force(line, following) or (not header and self._read_mark(line)):
            self._loadout = self._unknown = None
        elif several := self._several(line):
            for part in several:
                self._add(line._replace(text=part), known_entry(part, self.index))
        elif (entry := self._entry(line)) and not (above is None and self._is_title(entry, following)):
            self._add(line, entry)
        elif above is None and not header:
            self._read_title(line, following)
        else:
            self._read_other(line._replace(text=header.value, cells=()) if header else line, follows_on, following)

    def _entry(self, line: Line) -> EntryLine[OnOffer] | None:
        """A unit, also after a name of the player's own. A faction or a section may be called as a unit is."""
        entry = None if line.heading else known_entry(line.text, self.index)
        if entry:
            may_be_a_fact = line.text.endswith(":") or not self.units.loadouts
            is_fact = may_be_a_fact and self._is_priced and not entry.phrase.has_figures and self.facts.knows(line)
            return None if is_fact else entry
        named = None if line.heading else _NAME_BEFORE.fullmatch(line.text)
        entry = known_entry(named[2], self.index) if named else None
        if not named or not entry or entry.phrase.likely_price is None or self.index.resembles(named[1]):
            return None
        if self.facts.knows(line):  # a section's name
            return entry
        self.queries.remark(line.number, f"'{brief(value_of(named[1]))}' was taken as a name")
        return entry._replace(phrase=entry.phrase._replace(name=value_of(named[1])))

    def _several(self, line: Line) -> list[str]:
        """The parts of `A Captain, 10 Scouts and a Tank`."""
        if line.heading or ":" in line.text or not _BETWEEN_UNITS.search(line.text):
            return []
        parts = list(runs(line.text, _BETWEEN_UNITS, self.index.find))
        known = sum(found is not None for _, found in parts)
        return [part for part, _ in parts] if known > 1 and 2 * known > len(parts) else []

    def _is_priced_unit(self, line: Line) -> bool:
        entry = known_entry(line.text, self.index) if not line.heading and _price_of(line) is not None else None
        return entry is not None and entry.phrase.likely_price is not None

    def _is_title(self, first: EntryLine[OnOffer], second: Line | None) -> bool:
        """Whether a first line that names a unit is the title, since the army's facts follow it."""
        if second is None or first.phrase.times or known_entry(second.text, self.index):
            return False
        return not second.listed and bool(factions_named([second], self.words.game.factions))

    def _read_title(self, line: Line, following: Line | None) -> None:
        phrase = unknown_entry(line.text).phrase
        has_parts = following is not None and following.bullets > line.bullets and not line.set_apart
        is_misspelt = not line.set_apart and not line.heading and self.index.resembles(phrase.core)
        if not self.facts.knows(line) and (re.match(r"\d+ ?[x×] ", line.text) or has_parts or is_misspelt):
            self._add(line, None)
        elif self.facts.read(line) or phrase.has_figures:
            title = line._replace(text=self.facts.without_known(line))
            if title.text and not self.headers.read_summary(title, after_units=False):
                self.headers.read_title(title)

    def _is_part(self, loadout: LoadoutReader, line: Line, follows_on: bool) -> bool:
        if line.heading:
            return False
        if line.is_below(loadout.line):
            if self._has_followers and _price_of(line) is not None:
                return False
            return loadout.knows(line.text) or not self._is_priced_unit(line)
        if header_of(line):
            return name_key(line.labelled[0]) == "note"
        if not follows_on or self.forces.named(line, self.index) or self._is_priced_unit(line):
            return False
        may_be_a_unit = self.index.find(line.text) and not (self._is_priced and line.text[0].isdigit())
        return not may_be_a_unit and (loadout.knows(line.text) or is_tie(line.labelled[0]))

    def _is_part_of_unknown(self, unit: Line, line: Line, follows_on: bool) -> bool:
        if line.heading or header_of(line) or self._is_priced_unit(line) or self.forces.named(line, self.index):
            return False
        if line.is_below(unit):
            return _price_of(line) is None or not self._has_followers
        is_fact = self.facts.knows(line) and not line.listed
        return follows_on and _price_of(unit) is not None and _price_of(line) is None and not is_fact

    def _read_part(self, loadout: LoadoutReader, line: Line, following: Line | None) -> None:
        label, value = line.labelled
        if name_key(label) == "note":
            loadout.notes.append(value_of(value))
        elif is_tie(label) and (self.index.find(references.unit_words(value)) or not loadout.knows(value)):
            self.units.ties.append((loadout, line))
        elif is_role(label):
            self.units.parties[-1].append(loadout)
        elif name_key(label) in _DESCRIPTIONS:
            self.queries.pass_over(line.number, unmask(line.text))
        else:
            opens_a_list = following and (following.listed or " with " in following.text[:12])
            loadout.read(line, line.text, bool(opens_a_list and following and following.is_below(line)))

    def _read_force(self, line: Line, following: Line | None) -> bool:
        """A force for hire may have the name of its one unit, which then follows it without a price."""
        force = self.forces.named(line, self.index)
        if force is None or (force == self.forces.open and self.index.find(line.text)):
            return False
        if self._is_priced_unit(line) and not (following and not following.listed and _price_of(following) is None):
            return False
        if (number := self.forces.start(force, line, bool(self.units.loadouts))) is None:
            return False
        self._has_followers = False
        if self.muster.units() != self.index.items:
            self.index = units_of(self.muster, self.words.game)
        if (price := _price_of(line)) is not None and not line.heading:
            self.units.prices.append(Priced(line.number, force.name, price, [number]))
        return True

    def _read_mark(self, line: Line) -> bool:
        label, value = line.labelled
        if self.units.loadouts or self._is_priced_unit(line) or not self._is_priced:
            return False
        mark = references.borne(line)
        if mark is None and label and not self.facts.chooses(line):
            found = self.index.find(references.unit_words(value))
            mark = references.Mark(line, label, value) if found and not found.phrase.price else None
        self._marks += [mark] if mark else []
        return mark is not None

    def _read_other(self, line: Line, follows_on: bool, following: Line | None) -> None:
        """Takes the army's own choices and headings, and asks about what is left."""
        is_unpriced, in_head = _price_of(line) is None, not self.units.loadouts
        is_heading = line.heading or (is_unpriced and (line.text.endswith(":") or line.text.isupper()))
        is_misspelt = not is_heading and self.index.resembles(unknown_entry(line.text or "?").phrase.core)
        loadout, self._loadout, self._unknown = self._loadout, None, None
        self.units.parties.append([])
        if not line.text or self.headers.read_summary(line, not in_head):
            return
        if self.facts.knows(line) or (in_head and is_unpriced and self._is_priced and not is_heading):
            self._read_facts(line)
        elif is_heading and line.text.endswith(":") and not is_usual_heading(line.text):
            self.queries.report_heading(line.number, unmask(line.text))
        elif is_heading:
            self.queries.assume_heading(line.number, unmask(line.text))
        elif loadout and follows_on and is_unpriced and self._is_priced and not is_misspelt:
            self._loadout = loadout
            self._read_part(loadout, line, following)
        elif not is_misspelt and self.facts.resembles(line.text):
            self.facts.ask(line, line.text)
        else:
            self._add(line, None)

    def _read_facts(self, line: Line) -> None:
        """A label that is none of the army's, such as a player's club, is reported without a question."""
        for words in self.facts.read(line):
            if line.heading or (words == line.labelled[0] and self.facts.chooses(line)):
                self.queries.assume_heading(line.number, unmask(words))
            elif line.labelled[0] and not self.facts.knows(line) and not self.facts.resembles(words):
                self.queries.left_out(line.number, unmask(words))
            else:
                self.facts.ask(line, words)

    def _add(self, line: Line, entry: EntryLine[OnOffer] | None) -> None:
        found = entry or unknown_entry(line.text)
        namesakes = entry.units if entry else []
        if len(namesakes) != 1:
            namesakes = self._narrowed(line, value_of(found.phrase.core), namesakes, found.phrase.likely_price)
        self._loadout, self._unknown = None, None if namesakes else line
        if namesakes and found.phrase.times == 0:
            self.queries.remark(line.number, f"a count of 0 adds no {namesakes[0].name}")
            self._unknown = line
        elif namesakes:
            unit = self.muster.add([each.id for each in namesakes], leads=self._has_followers and not line.bullets)
            self._loadout = LoadoutReader(self.muster, unit, namesakes[0].name, line, found.phrase, self.queries)
            self.units.add(self._loadout)
            for options in filter(None, found.options):
                self._loadout.read(line, options)

    def _narrowed(self, line: Line, words: str, namesakes: list[OnOffer], price: Decimal | None) -> list[OnOffer]:
        """Of units that share a name, the dearest that the price pays for. Otherwise the player is asked."""
        others, costs = dict(self.index.items), self.muster.rivals([each.id for each in namesakes])
        if namesakes and len(costs) < 2:
            return namesakes
        likely = {key: f"{others[key]} ({amount_text(cost)} pts)" for key, cost in costs.items()}
        if price is not None and len(set(costs.values())) > 1:
            best = min(costs, key=lambda key: (costs[key] > price, abs(price - costs[key])))
            if costs[best] != price:
                self.queries.remark(line.number, f"of the units called '{brief(words)}', {likely[best]} was taken")
            return [OnOffer(best, others[best])]
        if namesakes:
            cause = f"more than one unit is called '{brief(words)}'"
        else:
            faction = self.words.factions[self.muster.faction].name
            cause = f"{faction} has no unit called '{brief(words)}'"
            likely = dict(likely_units(self.index, words, faction))
        answer = self.queries.ask(Doubt(line.number, unmask(line.text), cause, likely, others, price=price))
        return [OnOffer(answer, others[answer])] if answer in others else []


def _price_of(line: Line) -> Decimal | None:
    has_a_price = re.search(r"(?i)\d ?(?:p|[)\]])|[-–—=] ?\d+$", line.text)
    return unknown_entry(line.text).phrase.likely_price if has_a_price else None
