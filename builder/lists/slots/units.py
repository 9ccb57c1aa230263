"""A game's units, each with the slots of options that a list may fill."""

import re
from dataclasses import replace
from functools import cached_property

from builder.exports.lists.escapes import value_of
from builder.exports.lists.labels import qualified
from builder.exports.lists.phrases import Phrase
from builder.lists.names.lexicon import KnownUnit, Lexicon
from builder.lists.names.matching import Index
from builder.model import names
from builder.model.card import Card
from builder.model.drafts import Option, OptionSlot, Vocabulary
from builder.model.engine import AnyEngine, Offer
from builder.model.roster import BaseRoster, Terms

ROLL = re.compile(r"(?i) ?\((?:rolled:? (?:an? )?([1-9]\d?)|chosen)\)$")


class SlotUnit(KnownUnit):
    def __init__(self, offer: Offer, faction_id: str, engine: AnyEngine, roster: BaseRoster) -> None:
        super().__init__(offer.id, offer.name, faction_id, offer.section)
        self.cost = offer.cost
        self._engine, self._roster = engine, roster
        self._in_slot: dict[str, Index[Option]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self._engine.vocabulary(self._roster, self.id)

    @property
    def write_in(self) -> bool:
        return self.vocabulary.write_in

    @cached_property
    def plain_card(self) -> Card:
        return self._engine.preview(self._roster, self.id)

    @cached_property
    def options(self) -> Index[Option]:
        return _index([option for slot in self.vocabulary.slots for option in slot.options])

    @cached_property
    def fixed(self) -> Index[str]:
        return Index((name, name) for name in self.vocabulary.fixed)

    def options_in(self, slot: OptionSlot) -> Index[Option]:
        if slot.id not in self._in_slot:
            self._in_slot[slot.id] = _index(list(slot.options))
        return self._in_slot[slot.id]

    def slot_named(self, label: str) -> OptionSlot | None:
        return next(iter(names.matching(value_of(label), self.vocabulary.slots)), None)

    def slot_of(self, option: Option) -> OptionSlot:
        return next(slot for slot in self.vocabulary.slots if slot.id == option.slot)

    def has_gear(self, words: str) -> bool:
        return bool(self.options.find(ROLL.sub("", words)) or self.fixed.find(words))


class SlotUnits(Lexicon[SlotUnit]):
    """Those of every faction."""

    def __init__(self, engine: AnyEngine, by_the_book: bool = False) -> None:
        self.engine, self._terms = engine, Terms(by_the_book=by_the_book)
        factions = [faction.id for faction in engine.about.factions]
        blank = self.new(next(iter(factions), ""))
        catalogue = engine.catalogue(blank)
        units = {offer.id: SlotUnit(offer, offer.source, engine, blank) for offer in catalogue.offers}
        for faction in (each for each in factions if each not in catalogue.sources):
            roster = self.new(faction)
            for offer in engine.catalogue(roster).offers:
                units.setdefault(offer.id, SlotUnit(offer, faction, engine, roster))
        super().__init__(engine, units.values(), engine.resolve(blank))
        self.stat_labels = list(catalogue.stat_names or ())
        for unit in units.values():
            if (own := self.factions.get(unit.faction_id)) and own.name != unit.name:
                unit.label = qualified(unit.name, own.name)
                self._exact.setdefault(unit.label, []).append(unit)

    def new(self, faction: str) -> BaseRoster:
        """An empty army. A list has no limit until it names one."""
        roster: BaseRoster = self.engine.agree(self.engine.new(faction), self._terms)
        return replace(roster, limit=None)

    def find_as(self, text: str, unit: SlotUnit) -> Phrase | None:
        """The text as a phrase, if it names this very unit."""
        found = self.find(text)
        return found.phrase if found and unit in found.items else None


def _index(options: list[Option]) -> Index[Option]:
    others = ((name, option) for option in options for name in option.other_names)
    return Index(((option.name, option) for option in options), others)
