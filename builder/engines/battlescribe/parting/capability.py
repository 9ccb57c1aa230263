"""The engine's side of lists that give an army part by part."""

from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.parting.assembling import assembled
from builder.engines.battlescribe.parting.taking_apart import taken_apart
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.working import Worked
from builder.model.parts import Matcher, PartedArmy


class RosterParts:
    """It keeps clear of the engine's remembered trees, as printing asks it from another thread."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def taken_apart(self, roster: Roster) -> PartedArmy:
        return taken_apart(Worked(roster, self._game))

    def assembled(self, army: PartedArmy, match: Matcher) -> Roster:
        return assembled(self._game, army, match)

    def revision(self, roster: Roster) -> str:
        game = self._game
        files = dict.fromkeys((game.index.system.id, *(force.catalogue for force in roster.forces)))
        infos = (game.infos[key] for key in files if key in game.infos)
        return ", ".join(f"{info.name} revision {info.revision}" for info in infos if info.revision)
