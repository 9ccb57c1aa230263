"""Stands in for a game that is not installed: the army stays as it was saved, and nothing is on offer."""

from dataclasses import replace

from builder.model.army import Army
from builder.model.engine import Catalogue, Engine, GameInfo
from builder.model.roster import BaseRoster


class SnapshotEngine(Engine[BaseRoster]):
    editable = False

    def __init__(self, army: Army) -> None:
        self._army = army
        self.about = GameInfo(army.game_id, army.game_name)

    def new(self, faction: str) -> BaseRoster:
        return self._army.roster or BaseRoster(self.about.id)

    def resolve(self, roster: BaseRoster, earlier: Army | None = None) -> Army:
        return self._army

    def catalogue(self, roster: BaseRoster) -> Catalogue:
        return Catalogue((), {})

    def add(self, roster: BaseRoster, offer_id: str) -> BaseRoster:
        return roster

    def one_of_each(self, faction: str = "") -> Army:
        return replace(self._army, cards=())
