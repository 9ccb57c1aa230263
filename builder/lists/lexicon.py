"""A game as its lists word it: the units of its catalogue, and what each can take."""

from dataclasses import replace
from functools import cached_property

from builder.exports.lists.escapes import value_of
from builder.exports.lists.labels import qualified
from builder.exports.lists.phrases import Phrase
from builder.lists.matching import Index, distinct, number_forms
from builder.model import names
from builder.model.army import Army
from builder.model.card import Card
from builder.model.drafts import Option, OptionSlot, Vocabulary
from builder.model.engine import AnyEngine, GameInfo, Offer
from builder.model.roster import BaseRoster, Terms
from builder.model.values import match_key
from builder.model.wording import plural_of


class KnownUnit:
    """An offer of the catalogue. The engine is asked for its options only once a list names it."""

    def __init__(self, offer: Offer, faction_id: str, engine: AnyEngine, roster: BaseRoster) -> None:
        self.id, self.name, self.cost, self.section = offer.id, offer.name, offer.cost, offer.section
        self.faction_id = faction_id
        self._engine, self._roster = engine, roster
        self._in_slot: dict[str, Index[Option]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self._engine.vocabulary(self._roster, self.id)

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
        """Whether the words name something that it has or can take."""
        return bool(self.options.find(words) or self.fixed.find(words))


class GameWords:
    """What the head of a list needs to know of its game."""

    def __init__(self, engine: AnyEngine, by_the_book: bool = False) -> None:
        self.engine, self.game = engine, engine.about
        self.factions = {faction.id: faction for faction in self.game.factions}
        self.entry_noun, self.model_noun = Army.entry_noun, Army.model_noun
        self._terms = Terms(by_the_book=by_the_book)

    @cached_property
    def blank(self) -> BaseRoster:
        return self.new(next(iter(self.factions), ""))

    def new(self, faction: str) -> BaseRoster:
        """An empty army. A list has no limit until it names one."""
        roster: BaseRoster = self.engine.agree(self.engine.new(faction), self._terms)
        return replace(roster, limit=None)


class Lexicon(GameWords, Index[KnownUnit]):
    """A game's units by name, also as `Scout squad`, `squad of Scouts`, or with the faction's name before or after."""

    def __init__(self, engine: AnyEngine, by_the_book: bool = False) -> None:
        GameWords.__init__(self, engine, by_the_book)
        catalogue, empty = engine.catalogue(self.blank), engine.resolve(self.blank)
        self.entry_noun, self.model_noun = empty.entry_noun, empty.model_noun
        self.stat_labels = list(catalogue.stat_names or ())
        self.by_id = {offer.id: KnownUnit(offer, offer.source, engine, self.blank) for offer in catalogue.offers}
        for faction in self.factions:
            if faction not in catalogue.sources:
                roster = self.new(faction)
                for offer in engine.catalogue(roster).offers:
                    self.by_id.setdefault(offer.id, KnownUnit(offer, faction, engine, roster))
        Index.__init__(self, ((unit.name, unit) for unit in self.by_id.values()))
        for unit in self.by_id.values():
            if (label := self.label(unit)) != unit.name:
                self._exact.setdefault(label, []).append(unit)

    def label(self, unit: KnownUnit) -> str:
        faction = self.factions.get(unit.faction_id)
        return qualified(unit.name, faction.name if faction else "")

    @cached_property
    def labels(self) -> dict[str, str]:
        return {unit.id: self.label(unit) for unit in self.by_id.values()}

    def find_as(self, text: str, unit: KnownUnit) -> Phrase | None:
        """The text as a phrase, if it names this very unit."""
        found = self.find(text)
        return found.phrase if found and unit in found.items else None

    def shortest_label(self, unit: KnownUnit) -> str:
        return unit.name if len(self._exact[unit.name]) == 1 else self.label(unit)

    def _loosely(self, key: str) -> list[KnownUnit]:
        found = super()._loosely(key) or super()._loosely(f"the{key}")
        for form in number_forms(key):
            for extra, faction in self._extra_words:
                for rest in {form.removeprefix(extra), form.removesuffix(extra)} - {form}:
                    found += [unit for unit in super()._loosely(rest) if faction in ("", unit.faction_id)]
        return distinct(found)

    @cached_property
    def _extra_words(self) -> list[tuple[str, str]]:
        """Words that may go with a unit's name, each with the faction that it asks for, if any."""
        noun = self.entry_noun
        extras = dict.fromkeys((noun, f"{noun} of", f"{plural_of(noun)} of"), "")
        for faction in self.game.factions:
            extras |= dict.fromkeys((faction.name, faction.name.removeprefix("The ")), faction.id)
        return [(match_key(words), faction) for words, faction in extras.items()]


def names_game(words: str, game: GameInfo) -> bool:
    return match_key(words) in (match_key(game.name), match_key(game.title or game.id))


def _index(options: list[Option]) -> Index[Option]:
    others = ((name, option) for option in options for name in option.other_names)
    return Index(((option.name, option) for option in options), others)
