"""Which units a growing army tries first: a player's mixture."""

from collections import Counter
from decimal import Decimal
from random import Random

from builder.advice.goals import Goal
from builder.advice.mending.plain_taste import PlainTaste
from builder.model.army import Army, roster_of
from builder.model.collection import Owned, count_owned
from builder.model.engine import AnyEngine, Offer
from builder.model.quotas import FormOption, Quota

_LARGE_SHARE = Decimal("0.3")
"""A unit that takes more of the limit than this is seldom fielded."""
_LEADERS_SHARE = Decimal("0.2")
_WIDE_SECTION = 8
"""A section with more units than this is no likelier for it."""
_SELDOM = 1e-3
_STILL = 0.1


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
