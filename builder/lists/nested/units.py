"""The units that a list has named so far, and what is done with them once all its lines are read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.exports.lists.escapes import unmask
from builder.exports.lists.lines import Line
from builder.lists.differences import price_difference
from builder.lists.doubts import Queries, brief
from builder.lists.nested.counting import counted
from builder.lists.nested.loadouts import LoadoutReader
from builder.lists.nested.references import pointed_to
from builder.model.errors import SortieError
from builder.model.musters import Muster, Mustered
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES, TOO_MANY_ENTRIES, ZERO


class Priced(NamedTuple):
    """What a line asks for some units, or for a force."""

    line: int
    name: str
    price: Decimal
    numbers: list[int]


class Units:
    def __init__(self, muster: Muster, queries: Queries) -> None:
        self.muster, self.queries = muster, queries
        self.loadouts: list[LoadoutReader] = []
        self.prices: list[Priced] = []
        self.ties: list[tuple[LoadoutReader, Line]] = []
        self.parties: list[list[LoadoutReader]] = [[]]
        """The units under each heading that are marked as joined together."""
        self._loadout_of: dict[int, LoadoutReader] = {}

    def add(self, loadout: LoadoutReader) -> None:
        self._check_room(1, loadout.line)
        self.loadouts.append(loadout)
        self._loadout_of[loadout.unit] = loadout

    def mustered(self) -> Mustered:
        for loadout in self.loadouts:
            self._equip(loadout)
        self._tie()
        self.queries.settle()
        return self.muster.finish()

    def named(self, mustered: Mustered) -> BaseRoster:
        """The roster with the player's own names and notes."""
        loadouts = {tag: self._loadout_of[unit] for unit, tag in mustered.tags.items()}
        entries = list(mustered.roster.entries)
        for place, entry in enumerate(entries):
            if loadout := loadouts.get(entry.tag):
                entries[place] = replace(entry, name=loadout.phrase.name or "", notes="\n".join(loadout.notes))
        return replace(mustered.roster, entries=tuple(entries))

    def differences(self, mustered: Mustered) -> Iterator[str]:
        for line, name, price, numbers in sorted(self.prices):
            costs = [mustered.costs.get(each, ZERO) for each in numbers]
            if price not in (total := sum(costs, ZERO), costs[0]):
                yield price_difference(line, price, name, total, len(costs))

    def _check_room(self, more: int, line: Line) -> None:
        if len(self._loadout_of) + more > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self.queries.file, line.number)

    def _equip(self, loadout: LoadoutReader) -> None:
        count = counted(loadout.phrase, loadout.usual, loadout.models_listed, loadout.has_gear)
        self._check_room(count.copies - 1, loadout.line)
        units = [loadout.unit, *(self.muster.add_twin(loadout.unit) for _ in range(count.copies - 1))]
        for unit in units:
            self._loadout_of[unit] = loadout
            loadout.equip(unit, count.size)
        if count.by_price:
            self.queries.remark(loadout.line.number, f"{loadout.name} was taken as {count.size} models, by its price")
        if count.price is not None:
            self.prices.append(Priced(loadout.line.number, loadout.name, count.price, units))

    def _tie(self) -> None:
        """Both ends may name the tie. Of several units of one name, a leader takes one that has none yet."""
        for *leaders, led in filter(None, self.parties):
            for loadout in (each for each in leaders if not self.muster.tie(each.unit, led.unit)):
                self.queries.left_out(loadout.line.number, f"{loadout.name} joined to {led.name}")
        pairs: list[set[LoadoutReader]] = []
        for loadout, line in self.ties:
            pointer = line.labelled[1]
            others = [each for each in pointed_to(pointer, self.loadouts) if each is not loadout]
            if any({loadout, other} in pairs for other in others):
                continue
            if not re.search(r"\d", pointer):
                others.sort(key=lambda other: any(other in pair for pair in pairs))
            if others and self.muster.tie(loadout.unit, others[0].unit):
                pairs.append({loadout, others[0]})
            else:
                self.queries.ask_about(line, f"{loadout.name} cannot be joined to '{brief(unmask(pointer))}'")
