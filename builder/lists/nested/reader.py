"""Sorts a list's lines into those of the army, of its forces and of its units, and has the engine muster them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile, zip_longest

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import is_prose
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.entries.entry_lines import EntryLine, known_entry, unknown_entry
from builder.lists.headers import HeaderReader, header_of
from builder.lists.lexicon import GameWords
from builder.lists.matching import is_slip_for
from builder.lists.nested import references
from builder.lists.nested.asides import is_tie
from builder.lists.nested.facts import Facts
from builder.lists.nested.kits import KitReader
from builder.lists.nested.names import factions_named, units_of
from builder.lists.outline import is_signature
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.musters import Listing, Muster, Mustered, bare_name, name_key
from builder.model.progress import Progress
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, ZERO, amount_text

_LONGEST_HEAD = 40
_USUAL_LIMITS = 250
"""Limits are multiples of it."""
_DRESSING_OF_A_FORCE = re.compile(r"(?i)^force: | #?\d+$| [-+]?\d+ ?CP$")
_NAME_BEFORE = re.compile(r"([^\d:(\[][^:(\[]*?)(?: [-–—]|:) (.+)")
_DESCRIPTIONS = ("category", "categorie", "keyword", "rule", "profile", "abilitie")


class NestedReader:
    def __init__(self, words: GameWords, muster: Muster, lines: Sequence[Line], queries: Queries) -> None:
        self.words, self.muster, self.lines, self.queries = words, muster, lines, queries
        self.headers = HeaderReader(words, queries)
        self.units = units_of(muster, words.game)
        head = takewhile(lambda line: line is lines[0] or not self._is_priced_unit(line), lines[:_LONGEST_HEAD])
        self.facts = Facts(muster, words.game, list(head), queries)
        self._forces = {name_key(bare_name(each.name)): each for each in reversed(muster.force_kinds())}
        self._kits: list[KitReader] = []
        self._copies: dict[int, list[int]] = {}
        self._prices: list[tuple[Line, str, Decimal, list[int]]] = []
        self._kit: KitReader | None = None
        self._unknown: Line | None = None
        """The last unit's line, where that is in doubt."""
        self._force = ""
        self._marks: list[references.Mark] = []
        self._ties: list[tuple[KitReader, Line]] = []
        self._is_priced = sum(map(self._is_priced_unit, lines[: 5 * _LONGEST_HEAD])) > 1
        self._has_followers = any(line.bullets and self._is_priced_unit(line) for line in lines[: 5 * _LONGEST_HEAD])

    def read(self, progress: Progress | None) -> tuple[Army, tuple[str, ...]]:
        """The army, and where the list's prices differ from it."""
        for index, (line, following) in enumerate(zip_longest(self.lines, self.lines[1:])):
            if progress:
                progress(index, len(self.lines))
            self._read_line(line, following, self.lines[index - 1] if index else None)
        for mark in self._marks:
            references.place_mark(mark, self._kits, self.queries)
        stated = sum((kit.phrase.likely_price or ZERO for kit in self._kits), ZERO)
        self.facts.assume_size(self.lines[0].number, self.headers.army.limit or self.headers.claimed_total or stated)
        self.facts.finish()
        for kit in self._kits:
            self._equip(kit)
        self._tie()
        self.queries.settle()
        mustered = self.muster.finish()
        army = self._army(self._named(mustered))
        return army, tuple(self._differences(mustered, army))

    def _read_line(self, line: Line, following: Line | None, above: Line | None) -> None:
        kit, header = self._kit, header_of(line)
        follows_on = above is not None and not above.set_apart
        if is_signature(line.text):
            self._kit = self._unknown = None
        elif is_prose(line.text) and not kit and not self._entry(line):
            self.queries.ask_about(line, "this line is too long to be a unit")
        elif kit and self._is_part(kit, line, follows_on):
            self._read_part(kit, line, following)
        elif self._unknown and self._is_part_of_unknown(self._unknown, line, follows_on):
            self.queries.keep_with(self._unknown.number, unmask(line.text))
        elif header and header.kind not in ("faction", "battle", "group") and not self.facts.knows(line):
            self.headers.read(header._replace(kind="name") if header.kind == "army" else header, bool(self._kits))
        elif self._read_force(line, following) or self._read_mark(line):
            self._kit = self._unknown = None
        elif (entry := self._entry(line)) and not (above is None and self._is_title(line, entry)):
            self._add(line, entry)
        elif above is None and not header:
            self._read_title(line, following)
        else:
            self._read_other(line._replace(text=header.value, cells=()) if header else line, follows_on, following)

    def _entry(self, line: Line) -> EntryLine[Listing] | None:
        if line.heading or (line.text.endswith(":") and self.facts.knows(line) and not self.units.find(line.text[:-1])):
            return None
        entry = known_entry(line.text, self.units)
        if entry and not entry.phrase.has_figures and self.facts.knows(line) and not self._kits and self._is_priced:
            return None
        if entry is None and (named := _NAME_BEFORE.fullmatch(line.text)) and not self.facts.knows(line):
            entry = known_entry(named[2], self.units)
            if entry is None or entry.phrase.likely_price is None or self.units.resembles(named[1]):
                return None
            self.queries.remark(line.number, f"'{brief(value_of(named[1]))}' was taken as a name")
            return entry._replace(phrase=entry.phrase._replace(name=value_of(named[1])))
        return entry

    def _is_priced_unit(self, line: Line) -> bool:
        entry = None if line.heading or not re.search(r"\d", line.text) else known_entry(line.text, self.units)
        return entry is not None and entry.phrase.likely_price is not None

    def _is_title(self, first: Line, entry: EntryLine[Listing]) -> bool:
        """Whether a first line that names a unit is the title, since the army's facts follow it."""
        second = self.lines[1:2]
        return any(factions_named([line], self.words.game.factions) or header_of(line) for line in second) and (
            not self._is_priced_unit(second[0]) and entry.phrase.times is None
        )

    def _read_title(self, line: Line, following: Line | None) -> None:
        phrase = unknown_entry(line.text).phrase
        has_parts = following is not None and following.bullets > line.bullets and not line.set_apart
        if (phrase.times and re.match(r"\d+ ?[x×]", line.text)) or (has_parts and phrase.likely_price):
            self._add(line, None)
        elif self.facts.read(line) or phrase.has_figures:
            self.headers.read_title(line._replace(text=self.facts.without_known(line)))

    def _is_part(self, kit: KitReader, line: Line, follows_on: bool) -> bool:
        if line.heading:
            return False
        price = unknown_entry(line.text).phrase.likely_price if re.search(r"\d ?\w*[)\]]|\d ?p", line.text) else None
        if line.is_below(kit.line):
            is_a_unit = self._has_followers and price is not None and line.text[0].isdigit()
            return kit.knows(line.text) and not is_a_unit if is_a_unit or self._is_priced_unit(line) else True
        if header_of(line):
            return name_key(line.labelled[0]) == "note"
        if self._force_named(line) or (
            self.units.find(line.text)
            and not (follows_on and line.text[0].isdigit() and self._is_priced and price is None)
        ):
            return False
        return follows_on and not self._is_priced_unit(line) and (kit.knows(line.text) or is_tie(line.labelled[0]))

    def _is_part_of_unknown(self, unit: Line, line: Line, follows_on: bool) -> bool:
        if line.heading or header_of(line) or self._is_priced_unit(line) or self._force_named(line):
            return False
        is_priced = unknown_entry(line.text).phrase.likely_price is not None
        if line.is_below(unit):
            return not (is_priced and self._has_followers)
        return follows_on and self._is_priced and not is_priced and not self.facts.chooses(line)

    def _read_part(self, kit: KitReader, line: Line, following: Line | None) -> None:
        label, value = line.labelled
        if name_key(label) == "note":
            kit.notes.append(value_of(value))
        elif is_tie(label) and not kit.knows(value):
            self._ties.append((kit, line))
        elif name_key(label) in _DESCRIPTIONS:
            self.queries.pass_over(line.number, unmask(line.text))
        else:
            opens_a_list = following is not None and (following.listed or " with " in following.text[:12])
            kit.read(line, line.text, opens_a_list and following is not None and following.is_below(line))

    def _force_named(self, line: Line) -> Listing | None:
        key = name_key(_DRESSING_OF_A_FORCE.sub("", bare_name(unmask(line.text).removesuffix(":"))))
        if key in self.facts.kinds and key not in self._forces:
            return Listing(self.facts.kinds[key], "") if line.heading and self._kits else None
        if (
            key not in self._forces
            and not line.listed
            and not re.search(r"\d", line.text)
            and not self.facts.knows(line)
        ):
            key = next((each for each in self._forces if each[:3] == key[:3] and is_slip_for(key, [each], 0.9)), key)
            key = key if key in self._forces or self.units.find(line.text) else name_key(line.text.split()[-1])
        return self._forces.get(key)

    def _read_force(self, line: Line, following: Line | None) -> bool:
        """A force for hire may have the name of its one unit, which then follows it without a price."""
        force = self._force_named(line)
        if force is None or (force.id == self._force and self.units.find(line.text)):
            return False
        if self._is_priced_unit(line) and following and (self._is_priced_unit(following) or following.is_below(line)):
            return False
        factions = [] if force.name else factions_named([line], self.words.game.factions)
        number = self.muster.open_force(force.id, factions[0].id if factions else "")
        self._force, self._has_followers = force.id, False
        if self.muster.units() != self.units.items:
            self.units = units_of(self.muster, self.words.game)
        if (price := unknown_entry(line.text).phrase.likely_price) is not None and not line.heading:
            self._prices.append((line, force.name, price, [number]))
        return True

    def _read_mark(self, line: Line) -> bool:
        label, value = line.labelled
        if self._kits or self._is_priced_unit(line) or not self._is_priced:
            return False
        mark = references.borne(line)
        if mark is None and label and not self.facts.chooses(line):
            found = self.units.find(references.unit_words(value))
            mark = references.Mark(line, label, value) if found and not found.phrase.price else None
        self._marks += [mark] if mark else []
        return mark is not None

    def _read_other(self, line: Line, follows_on: bool, following: Line | None) -> None:
        """Takes the army's own choices and headings, and asks about what is left."""
        price = unknown_entry(line.text).phrase.likely_price
        is_heading = line.heading or (price is None and (line.text.endswith(":") or line.text.isupper()))
        if not line.text or self.headers.read_summary(line, bool(self._kits)):
            return
        if self.facts.knows(line) or (not self._kits and price is None and not is_heading and self._is_priced):
            for words in self.facts.read(line):
                if line.heading:
                    continue
                if self.facts.chooses(line) or self.facts.resembles(words) or not line.labelled[0]:
                    self.facts.ask(line, words)
                else:
                    self.queries.left_out(line.number, unmask(words))
        elif is_heading:
            self.queries.assume(line.number, f"'{brief(unmask(line.text))}' was taken as a heading")
        elif self._kit and follows_on and price is None and self._is_priced and not self.units.resembles(line.text):
            self._read_part(self._kit, line, following)
            return
        elif not self._kits and self.facts.resembles(line.text):
            self.facts.ask(line, line.text)
        else:
            self._add(line, None)
            return
        if is_heading or not self.facts.chooses(line):
            self._kit = self._unknown = None

    def _add(self, line: Line, entry: EntryLine[Listing] | None) -> None:
        found = entry or unknown_entry(line.text)
        namesakes = entry.units if entry else []
        if len({name_key(bare_name(each.name)) for each in namesakes}) != 1:
            namesakes = self._asked(line, value_of(found.phrase.core), namesakes, found.phrase.likely_price)
        self._kit, self._unknown = None, None if namesakes else line
        if not namesakes:
            return
        if len(self._kits) >= MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file, line.number)
        unit = self.muster.add([each.id for each in namesakes], leads=self._has_followers and not line.bullets)
        self._kit = KitReader(self.muster, unit, namesakes[0].name, line, found.phrase, self.queries)
        self._kits.append(self._kit)
        for options in filter(None, found.options):
            self._kit.read(line, options)

    def _asked(self, line: Line, words: str, namesakes: list[Listing], price: Decimal | None) -> list[Listing]:
        faction = self.words.factions[self.muster.faction].name
        cause = (
            f"more than one unit is called '{brief(words)}'"
            if namesakes
            else f"{faction} has no unit called '{brief(words)}'"
        )
        likely, others = dict(namesakes or self.units.likely(words)), dict(self.units.items)
        answer = self.queries.ask(Doubt(line.number, unmask(line.text), cause, likely, others, price=price))
        return [Listing(answer, others[answer])] if answer in others else []

    def _equip(self, kit: KitReader) -> None:
        """A number before the name counts its models, unless the unit is one model or never so few."""
        phrase, units = kit.phrase, [kit.unit]
        number = phrase.times or (phrase.bracketed if phrase.price is not None else phrase.number)
        price = phrase.likely_price
        if number and price is None and phrase.times is None and number > 2 * self.muster.size(kit.unit):
            price, number = Decimal(number), None
        if number and number > 1:
            is_size = number == kit.models_listed or number * 2 > (kit.models_listed or self.muster.size(kit.unit))
            if self.muster.may_grow(kit.unit) and is_size and not phrase.tags:
                kit.size = int(number)
            elif len(self._kits) + number > MOST_ENTRIES:
                raise SortieError(TOO_MANY_ENTRIES, self.queries.file, kit.line.number)
            else:
                units += [self.muster.add_twin(kit.unit) for _ in range(int(number) - 1)]
        for unit in units:
            kit.equip(unit)
        self._copies[kit.unit] = units
        if price is not None:
            self._prices.append((kit.line, kit.name, price, units))

    def _tie(self) -> None:
        """Of several units of one name, each leader takes one that has none yet."""
        pairs: list[set[KitReader]] = []
        for kit, line in self._ties:
            others = [each for each in references.pointed_to(line.labelled[1], self._kits) if each is not kit]
            if any({kit, other} in pairs for other in others):
                continue
            if not re.search(r"\d", line.text):
                others.sort(key=lambda other: any(other in pair for pair in pairs))
            if others and self.muster.tie(kit.unit, others[0].unit):
                pairs.append({kit, others[0]})
            else:
                self.queries.ask_about(line, f"{kit.name} cannot be joined to '{brief(unmask(line.labelled[1]))}'")

    def _named(self, mustered: Mustered) -> BaseRoster:
        kits = {mustered.tags.get(unit): kit for kit in self._kits for unit in self._copies[kit.unit]}
        entries = tuple(
            replace(entry, name=kit.phrase.name or "", notes="\n".join(kit.notes))
            if (kit := kits.get(entry.tag))
            else entry
            for entry in mustered.roster.entries
        )
        return replace(mustered.roster, entries=entries)

    def _army(self, roster: BaseRoster) -> Army:
        """The points beside the title are the total, unless they are a usual limit and nothing else sets one."""
        said, headline = self.headers.army, self.headers.headline
        roster = replace(roster, name=said.name, limit=said.limit, notes=self.headers.notes, unread=self.queries.unread)
        army = self.words.engine.resolve(roster)
        if army.limit is None and headline and headline % _USUAL_LIMITS == 0:
            return self.words.engine.resolve(replace(roster, limit=headline))
        return army

    def _differences(self, mustered: Mustered, army: Army) -> Iterator[str]:
        for line, name, price, numbers in sorted(self._prices, key=lambda each: each[0].number):
            costs = [mustered.costs.get(each, ZERO) for each in numbers]
            if price not in (sum(costs), costs[0]):
                what = f"{len(costs)}x {name}, which cost" if len(costs) > 1 else f"{name}, which costs"
                cost = amount_text(sum(costs, ZERO))
                yield f"Line {line.number}: the list says {amount_text(price)} for {what} {cost}."
        total, said = self.headers.total, self.headers.claimed_total
        if said is not None and said != army.total and (total or said != army.limit or len(self._prices) > 1):
            where = total.line if total else self.lines[0].number
            yield f"Line {where}: the list says {amount_text(said)} in all, but comes to {army.total_text}."
