"""What the engine gives the reader and the writers of lists."""

import re
from collections.abc import Collection

from builder.engines.battlescribe.lists.mustering.muster import CatalogueMuster
from builder.engines.battlescribe.lists.parting.assembling import assembled
from builder.engines.battlescribe.lists.parting.taking_apart import taken_apart
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.working import Workbench, Worked
from builder.model.lists.parts import Matcher, PartedArmy


class Musters:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def muster(self, faction: str) -> CatalogueMuster:
        return CatalogueMuster(self._bench, faction)

    def factions_naming(self, names: Collection[str]) -> dict[str, int]:
        game, found = self._bench.game, {}
        spellings = [
            {re.sub("['’]", mark, f'"{name}').encode(errors="replace").lower() for mark in "'’"} for name in names
        ]
        for faction in game.index.factions:
            packed = game.packed(faction.id).lower()
            found[faction.id] = sum(any(each in packed for each in spelt) for spelt in spellings)
        return {faction: count for faction, count in found.items() if count}

    def taken_apart(self, roster: Roster) -> PartedArmy:
        """It keeps clear of the engine's remembered trees, as printing asks it from another thread."""
        return taken_apart(Worked(roster, self._bench.game))

    def assembled(self, army: PartedArmy, match: Matcher) -> Roster:
        return assembled(self._bench.game, army, match)

    def revision(self, roster: Roster) -> str:
        game = self._bench.game
        files = dict.fromkeys((game.index.system.id, *(force.catalogue for force in roster.forces)))
        infos = (game.infos[key] for key in files if key in game.infos)
        return ", ".join(f"{info.name} revision {info.revision}" for info in infos if info.revision)
