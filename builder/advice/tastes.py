"""Which units are tried first: the plainest for a remedy, and a player's mixture for a whole army."""

from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

from builder.advice.goals import Goal
from builder.advice.moves import fields_of, roster_of
from builder.model.army import Army
from builder.model.collection import Owned, count_owned
from builder.model.controls import Tick
from builder.model.engine import AnyEngine, Offer
from builder.model.errors import SortieError
from builder.model.quotas import FormOption, Quota
from builder.model.roster import BaseRoster
from builder.model.values import ZERO

_LARGE_SHARE = Decimal("0.3")
"""A unit that takes more of the limit than this is seldom fielded."""
_LEADERS_SHARE = Decimal("0.2")
_WIDE_SECTION = 8
"""A section with more units than this is no likelier for it."""
_SELDOM = 1e-3
_STILL = 0.1


class PlainTaste:
    def __init__(self, engine: AnyEngine) -> None:
        self._engine = engine
        self._fringes: dict[str, set[str]] = {}

    def offers(self, offers: list[Offer], army: Army, quota: Quota) -> list[Offer]:
        """The cheapest, or towards a sum that must be spent the nearest, but new kinds of unit first."""
        fringe, held = self.fringe(roster_of(army)), Counter(entry.unit for entry in roster_of(army).entries)
        wanted = quota.lacking if quota.cost else ZERO
        return sorted(offers, key=lambda each: (each.unit in fringe, held[each.unit], abs(each.weight - wanted)))

    def options(self, options: list[FormOption]) -> list[FormOption]:
        return options

    def fringe(self, roster: BaseRoster) -> set[str]:
        """The units that only a switch of a new army brings into view, such as allies and retired units."""
        if roster.faction not in self._fringes:
            self._fringes[roster.faction] = set()
            with suppress(SortieError):  # the faction has left the game
                new = self._engine.new(roster.faction)
                self._fringes[roster.faction] = self._units(new) - self._units(self._switched_off(new))
        return self._fringes[roster.faction]

    def _units(self, roster: BaseRoster) -> set[str]:
        return {offer.unit for offer in self._engine.catalogue(roster).offers if offer.unit and not offer.locked}

    def _switched_off(self, roster: BaseRoster) -> BaseRoster:
        for card in self._engine.resolve(roster).cards:
            if not card.on_the_table and any(entry.tag == card.tag for entry in roster.entries):
                for key in list(self._switches(roster, card.tag)):
                    if switch := self._switches(roster, card.tag).get(key):
                        roster = switch.change(False)
        return roster

    def _switches(self, roster: BaseRoster, tag: str) -> dict[str, Tick]:
        fields = fields_of(self._engine.form(roster, tag))
        return {field.key: field for field in fields if isinstance(field, Tick) and field.value}


class PlayersTaste(PlainTaste):
    """Draws units by lot. It spreads the points over the catalogue's sections, and tires of what it has taken."""

    def __init__(self, engine: AnyEngine, chance: Random, goal: Goal, owned: Owned | None) -> None:
        super().__init__(engine)
        self._chance, self._goal, self._owned = chance, goal, owned
        self.leaders: set[str] = set()
        """The units that could be the general, or the like. An army wants only a few."""
        self._seen: dict[str, Offer] = {}

    def offers(self, offers: list[Offer], army: Army, quota: Quota | None = None) -> list[Offer]:
        roster, limit = roster_of(army), army.limit or Decimal("Infinity")
        self._seen |= {offer.unit: offer for offer in offers if offer.unit}
        if self._owned is not None:
            offers = [each for each in offers if not each.weight or count_owned(each.unit, self._owned)]
        held = [self._seen[entry.unit] for entry in roster.entries if entry.unit in self._seen]
        copies, in_section = Counter(each.unit for each in held), Counter(each.section for each in held)
        enough_leaders = sum(each.weight for each in held if each.unit in self.leaders) > limit * _LEADERS_SHARE
        fringe = self.fringe(roster)
        widths = Counter(each.section for each in offers if each.unit not in fringe)
        wanted = quota.lacking if quota and not quota.cost else 1
        dearest = min(limit * _LARGE_SHARE, (limit - army.total) / wanted)

        def liking(offer: Offer) -> float:
            width = widths[offer.section] or 1
            odds = min(width, _WIDE_SECTION) / width / (1 + in_section[offer.section])
            odds *= _SELDOM**2 if offer.unit in fringe else 1
            odds *= _SELDOM if offer.weight > dearest or (enough_leaders and offer.unit in self.leaders) else 1
            odds *= _STILL if _stands_still(offer) else 1
            if self._goal is Goal.VARIETY or offer.unit in self.leaders:
                return odds * _SELDOM ** min(copies[offer.unit], 3)
            return odds * (1, 2.5, 0.4, 0.05)[min(copies[offer.unit], 3)]  # players like a pair

        return sorted(offers, key=lambda offer: self._chance.expovariate(liking(offer)))

    def options(self, options: list[FormOption]) -> list[FormOption]:
        return self._chance.sample(options, len(options))


def _stands_still(offer: Offer) -> bool:
    """Whether its first stat, which in most games is its move, has no figure, as for a building."""
    return not any(map(str.isdigit, next(iter(offer.stats.values()), "1")))
