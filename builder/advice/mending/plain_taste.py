"""Which units a remedy tries first: the plainest."""

from collections import Counter
from contextlib import suppress

from builder.model.army import Army, roster_of
from builder.model.controls import Tick, fields_of
from builder.model.engine import AnyEngine, Offer
from builder.model.errors import SortieError
from builder.model.quotas import FormOption, Quota
from builder.model.roster import BaseRoster
from builder.model.values import ZERO


class PlainTaste:
    """Says which of several things that would do is tried first."""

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
