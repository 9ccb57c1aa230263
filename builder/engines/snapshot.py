"""The engine of an army whose game is not at hand: it stays as it was saved, and nothing is on offer."""

from dataclasses import replace

from builder.model.army import Army
from builder.model.engine import Catalogue, Engine, GameInfo
from builder.model.roster import BaseRoster


class SnapshotEngine(Engine[BaseRoster]):
    editable = False

    def __init__(self, army: Army, why: str = "") -> None:
        why = why or f"This army is shown as it was saved, with no check against the data of {army.game_name}."
        self.army = replace(army, why_as_saved=why)
        """It is at best unconfirmed, whatever its file says."""
        self.about = GameInfo(army.game_id, army.game_name)

    def new(self, faction: str) -> BaseRoster:
        return self.army.roster or BaseRoster(self.about.id)

    def resolve(self, roster: BaseRoster, earlier: Army | None = None) -> Army:
        return self.army

    def catalogue(self, roster: BaseRoster) -> Catalogue:
        return Catalogue((), {})

    def add(self, roster: BaseRoster, offer_id: str) -> BaseRoster:
        return roster

    def one_of_each(self, faction: str = "") -> Army:
        return replace(self.army, cards=())
