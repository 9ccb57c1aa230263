"""Every kind of engine, by the name that a saved army gives it. A new engine is one more line here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from builder.engines.native.reading.roster_checks import read_roster
from builder.engines.native.roster import Roster
from builder.model.engine import Shelf
from builder.model.roster import BaseRoster
from builder.workflows.games.battlescribe import shelf as battlescribe_shelf
from builder.workflows.games.native_shelf import NativeShelf


class EngineKind(NamedTuple):
    shelf: Callable[[], Shelf]
    read_roster: Callable[[Any], BaseRoster]
    """Checks a saved roster's tree. It needs no game, so the choices outlive a game that is not installed."""


ENGINES: dict[str, EngineKind] = {
    Roster.engine: EngineKind(NativeShelf, read_roster),
    battlescribe_shelf.BATTLESCRIBE: EngineKind(battlescribe_shelf.BattleScribeShelf, battlescribe_shelf.read_roster),
}
