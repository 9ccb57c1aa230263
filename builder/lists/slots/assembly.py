"""Makes an army of entries that have slots."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from string import digits

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.labels import house_rules_text
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, pieces, readings
from builder.lists.assembly import Assembly
from builder.lists.doubts import Doubt
from builder.lists.names.entry_lines import EntryLine, first_entry, known_entry, price_of
from builder.lists.slots.details import read_own_detail, read_stats
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.figures import Figures
from builder.lists.slots.numbers import Reading, weight
from builder.lists.slots.options import OptionReader
from builder.lists.slots.strays import Strays
from builder.lists.slots.units import SlotUnit, SlotUnits
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement, UnitRow, as_line
from builder.lists.written import Tagger
from builder.model.roster import BaseRoster
from builder.model.values import ZERO
from builder.storage.bulk import card_bulk, check_sum

_LINES_SAMPLED = 200
_BULK_OF_A_MODEL, _BULK_OF_A_WORD = 100, 200


class SlotAssembly(Assembly[SlotUnit, SlotEntry]):
    def __init__(self, units: SlotUnits, statements: Sequence[Statement], headers: HeaderReader) -> None:
        super().__init__(units, statements, headers)
        self._units = units
        self._strays = Strays(headers)
        self._readings: list[Reading] = []

    def put_off(self, line: Line, phrase: Phrase, doubt: Callable[[], Doubt]) -> bool:
        return self._strays.put_off_line(line, phrase, doubt)

    def narrowed(self, line: Line, entry: EntryLine[SlotUnit], stands_alone: bool) -> list[SlotUnit]:
        """Those of the faction at hand, or else those that the price fits."""
        units, phrase = entry.units, entry.phrase
        under_heading = "" if phrase.tags else self.outline.faction  # Sortie names an ally's faction on its line
        for faction in (under_heading, self.headers.army.faction or self._evident_faction):
            if own := [unit for unit in units if faction and unit.faction_id == faction]:
                return own
        if stands_alone and (price := phrase.likely_price):
            costs = (price, price / max(phrase.copies, 1))
            return [unit for unit in units if unit.cost in costs] or units
        return units

    @cached_property
    def _evident_faction(self) -> str:
        """The faction of a list that names none, where every unit that is beyond doubt belongs to it."""
        factions = set()
        for line in map(as_line, self.outline.statements[:_LINES_SAMPLED]):
            entry = known_entry(line.text, self._units)
            if entry and len(entry.units) == 1 and not line.heading:
                factions.add(entry.units[0].faction_id)
        factions &= self._units.factions.keys()
        return factions.pop() if len(factions) == 1 else ""

    def start(self, line: Line, entry: EntryLine[SlotUnit], unit: SlotUnit) -> SlotEntry:
        written = SlotEntry(line, entry.phrase, unit.name, unit=unit)
        if not entry.units:
            self._options(written, line).read_around_name(entry.phrase.core)
        return written

    def start_gone(self, line: Line, phrase: Phrase) -> SlotEntry | None:
        return SlotEntry(line, phrase, value_of(phrase.core), unit=None) if self._units.engine.add_gone else None

    def read_cells(self, written: SlotEntry, row: UnitRow) -> None:
        written.house_rules, written.models = row.house_rules, 0 if row.phrase.tags else row.models or 0
        read_stats(written, row.line._replace(text=row.stats), self._units, self.queries)

    def read_detail(self, written: SlotEntry, line: Line) -> bool:
        if written.unit and self._options(written, line).read_slots():
            return True
        return read_own_detail(written, line, self._units, self.queries)

    def is_part(self, written: SlotEntry, line: Line) -> bool:
        unit, is_below = written.unit, line.is_below(written.line)
        if unit is None:
            return False
        if is_below and not written.is_closed and self._options(written, line).counts_models():
            return True
        if not self._units.is_about(unit, line.text) or line.text.endswith(":"):
            return False
        return not (self._units.find_as(line.text, unit) if is_below else first_entry(line.text, self._units))

    def may_be_part(self, written: SlotEntry, line: Line) -> bool:
        if (unit := written.unit) is None:
            return False
        if line.is_below(written.line):
            return bool(unit.vocabulary.slots) or written.phrase.likely_price is not None
        later = pieces(line.text)[1:] if price_of(line) is None else []
        is_misspelt = unit.options.resembles(barest(readings(line.text)).core)
        return is_misspelt or any(self._units.is_about(unit, each) for each in later)

    def read_options(self, written: SlotEntry, line: Line, text: str, following: Line | None = None) -> None:
        if written.unit:
            self._options(written, line).read(text)
        else:
            self.queries.keep_unasked(line.number, unmask(text), written.name)

    def _options(self, written: SlotEntry, line: Line) -> OptionReader:
        return OptionReader(written, line, self._units, self._strays)

    def settle(self, entries: Sequence[SlotEntry]) -> None:
        figures = Figures(self._units, self._empty_army(entries), self.queries)
        self._readings = figures.decide(list(entries), self.headers.claimed_total)
        self._strays.settle(self._readings, self.outline.preamble_end)

    def roster(self, entries: Sequence[SlotEntry]) -> BaseRoster:
        chosen = self._readings
        first_section = [each for each in chosen if each.written.line.number < self.outline.first_section_end]
        self.headers.finish(weight(chosen), sum((each.listed_cost for each in chosen), ZERO), weight(first_section))
        tagger = Tagger(entries, self.queries.file)
        for reading in chosen:
            tagger.tag(reading.written, reading.copies, reading.sample.entry.tag.rstrip(digits))
        tagged = tuple(replace(each.sample.entry, tag=tag) for each in chosen for tag in each.written.tags)
        check_sum((reading.copies * _bulk(reading) for reading in chosen), self.queries.file)
        for reading in (each for each in chosen if each.copies):
            self._compare(reading)
        empty = self._empty_army(each.written for each in chosen if each.copies)
        roster: BaseRoster = self._units.engine.adopt(empty, replace(empty, entries=tagged))
        return roster

    def _empty_army(self, entries: Iterable[SlotEntry]) -> BaseRoster:
        """The army as the list has stated it. Where it names no faction, that of its first unit stands."""
        army, factions = self.headers.army, (each.unit.faction_id for each in entries if each.unit)
        faction = army.faction or next((each for each in factions if each in self._units.factions), "")
        agreed: BaseRoster = self._units.engine.agree(self._units.new(faction), army.terms, army.measure)
        return replace(agreed, limit=army.limit)

    def _compare(self, reading: Reading) -> None:
        """Gives the entry its prices, and reports stats and house rules that are not this player's."""
        written, card, line = reading.written, reading.card, reading.written.line.number
        written.price, written.each = reading.price, reading.each
        if written.typed_price is not None and not card.write_in:
            written.each = written.typed_price
        has_fixed_stats = written.unit and not written.unit.write_in
        for label, text in written.stats.items():
            own = card.stats.get(label)
            if has_fixed_stats and text != own:
                self.queries.differ(line, f"the list says {label} {text} for {written.name}, which has {own or 'none'}")
        if written.house_rules and written.house_rules != house_rules_text(card):
            self.queries.differ(line, f"the list plays {written.name} with house rules: {written.house_rules}")


def _bulk(reading: Reading) -> int:
    """Lets a vast army be refused before it is worked out. Any option may draw a message with the entry's name."""
    name, words = reading.written.phrase.name or "", reading.written.words
    prose = (*reading.written.notes, *reading.written.text)
    own = len(name) + sum(map(len, prose)) + (reading.sample.draft.size or 0) * _BULK_OF_A_MODEL
    return own + len(words) * (len(name) + _BULK_OF_A_WORD) + (card_bulk(reading.card) if reading.card.gone else 0)
