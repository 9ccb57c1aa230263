"""The installed games of every engine. Each is read when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, cast

from builder.model.errors import SortieError, near_matches

# The start page is made from the stamps alone, and must not wait for the engines to be imported.
if TYPE_CHECKING:
    from builder.engines.native.game import Game
    from builder.model.engine import AnyEngine, GameInfo, Shelf
    from builder.model.roster import BaseRoster
    from builder.workflows.games.native_shelf import NativeShelf
    from builder.workflows.games.stamps import Stamps


class Library:
    def reload(self) -> None:
        vars(self).clear()

    @cached_property
    def stamps(self) -> Stamps:
        """Ask before reading any game, so that they are never newer than what was read."""
        from builder.workflows.games.stamps import take_stamps

        return take_stamps()

    @cached_property
    def shelves(self) -> dict[str, Shelf]:
        from builder.workflows.games.engines import ENGINES

        return {name: kind.shelf() for name, kind in ENGINES.items()}

    @property
    def native(self) -> NativeShelf:
        """For what only native games have: books, house rules, examples and typed lists."""
        from builder.engines.native.roster import Roster

        return cast("NativeShelf", self.shelves[Roster.engine])

    def listed(self) -> list[GameInfo]:
        """Every game that works."""
        return [game for shelf in self.shelves.values() for game in shelf.listed()]

    def errors(self) -> list[SortieError]:
        return [error for shelf in self.shelves.values() for error in shelf.errors()]

    def engine(self, game_id: str) -> AnyEngine:
        """Raises when the game is broken or not installed."""
        for shelf in self.shelves.values():
            if game_id in shelf.ids():
                return shelf.engine(game_id)
        raise SortieError(f"the game '{game_id}' is not installed")

    def engine_of(self, roster: BaseRoster) -> AnyEngine | None:
        """None when its game is not installed. Raises when that is broken."""
        shelf = self.shelves[roster.engine]
        return shelf.engine(roster.game) if roster.game in shelf.ids() else None

    def find_native(self, name: str) -> Game:
        """For what only native games can do, so that another's name is not called unknown."""
        about = self.find(name).about
        if about.id not in self.native.ids():
            raise SortieError(f"this cannot be done for {about.name}, which comes from BattleScribe data")
        return self.native.find(about.id)

    def find(self, name: str) -> AnyEngine:
        """A game by the name that a player types."""
        from builder.model import names

        try:
            return self.native.engine(self.native.find(name).id)
        except SortieError:
            others = [game for shelf in self.shelves.values() if shelf is not self.native for game in shelf.listed()]
            if not names.matching(name, others) and not near_matches(name, (game.name for game in others)):
                raise
        return self.engine(names.find(name, self.listed(), "game").id)
