"""The installed games of every engine. Each is read when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from builder.model import names
from builder.model.errors import SortieError, did_you_mean
from builder.model.values import match_key
from builder.workflows.games.stamps import Stamps, take_stamps

# The start page is made from the stamps alone, and must not wait for the engines to be imported.
if TYPE_CHECKING:
    from builder.model.engine import AnyEngine, GameInfo, Shelf
    from builder.model.roster import BaseRoster


class Library:
    def reload(self) -> None:
        vars(self).clear()

    @cached_property
    def stamps(self) -> Stamps:
        """The games' stamps. Ask before reading any game, so that they are never newer than what was read."""
        return take_stamps()

    @cached_property
    def shelves(self) -> dict[str, Shelf]:
        from builder.workflows.games.engines import ENGINES

        return {name: kind.shelf() for name, kind in ENGINES.items()}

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
        """The engine of a roster; None when its game is not installed. Raises when that is broken."""
        shelf = self.shelves[roster.engine]
        return shelf.engine(roster.game) if roster.game in shelf.ids() else None

    def find(self, name: str) -> AnyEngine:
        """A game by its id, or by the name or title that a player types. An earlier shelf has the first claim."""
        key = match_key(name)
        ids = [each for shelf in self.shelves.values() for each in shelf.ids() if match_key(each) == key]
        if ids:
            return self.engine(name if name in ids else ids[0])
        for shelf in self.shelves.values():
            games = shelf.listed()
            if found := [game for game in games if key and match_key(game.title) == key] or names.matching(name, games):
                return shelf.engine(names.find(found[0].id if len(found) == 1 else name, found, "game").id)
        unknown = f"no game is called '{name}'{did_you_mean(name, (game.name for game in self.listed()))}"
        errors = self.errors()
        raise SortieError(f"{unknown} (one game cannot be read: {errors[0]})" if errors else unknown)
