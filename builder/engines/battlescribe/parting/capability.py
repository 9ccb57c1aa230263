"""The engine's side of lists that give an army part by part."""

from builder.engines.battlescribe.parting.assembling import assembled
from builder.engines.battlescribe.parting.taking_apart import taken_apart
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.working import Workbench
from builder.model.parts import Matcher, PartedArmy


class RosterParts:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def taken_apart(self, roster: Roster) -> PartedArmy:
        return taken_apart(self._bench.worked(roster))

    def assembled(self, army: PartedArmy, match: Matcher) -> Roster:
        return assembled(self._bench.game, army, match)

    def revision(self, roster: Roster) -> str:
        game = self._bench.game
        files = dict.fromkeys((game.index.system.id, *(force.catalogue for force in roster.forces)))
        infos = (game.infos[key] for key in files if key in game.infos)
        return ", ".join(f"{info.name} revision {info.revision}" for info in infos if info.revision)
