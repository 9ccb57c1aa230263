"""The units of one faction, as an army that is being mustered is offered them."""

from functools import cached_property

from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import readings
from builder.lists.names.lexicon import KnownUnit, Lexicon
from builder.lists.names.matching import Index
from builder.model.engine import AnyEngine
from builder.model.lists.musters import Muster, OnOffer, Recruit


class TreeUnit(KnownUnit):
    def __init__(self, offer: OnOffer, muster: Muster) -> None:
        super().__init__(offer.id, offer.name, muster.faction)
        self.paths = [offer.id]
        """The data may offer one unit in several places."""
        self._muster = muster

    @cached_property
    def options(self) -> Index[str]:
        return Index((name, name) for name in self._offered.options())

    def has_gear(self, words: str) -> bool:
        return any(self._offered.meaning(value_of(phrase.core)) for phrase in readings(words))

    @cached_property
    def _offered(self) -> Recruit:
        return self._muster.look_at(self.id)


class TreeUnits(Lexicon[TreeUnit]):
    def __init__(self, engine: AnyEngine, muster: Muster) -> None:
        self.muster, self.offers = muster, muster.units()
        super().__init__(engine, (TreeUnit(offer, muster) for offer in self.offers))
        if faction := self.factions.get(muster.faction):
            self.owner = faction.name
