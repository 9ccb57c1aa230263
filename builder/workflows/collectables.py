"""What a collection can hold: the units of any installed game, and those of open armies whose game is not installed."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Banner
from builder.model.collection import Collectable
from builder.model.engine import FactionInfo, GameInfo
from builder.workflows.games.library import Library

_NO_FACTION = FactionInfo("", "Your own", Banner().colour, Banner().emblem)


class Range(NamedTuple):
    """One game's factions, and the units of those that have been read."""

    factions: list[FactionInfo]
    units: dict[str, list[Collectable]]
    """By faction id."""


def games_to_collect(library: Library, armies: Iterable[Army]) -> dict[str, GameInfo]:
    games = {game.id: game for game in library.listed()}
    for army in armies:
        games.setdefault(army.game_id, GameInfo(army.game_id, f"{army.game_name} (from open armies)"))
    return games


def range_of(game: GameInfo, library: Library, armies: Iterable[Army]) -> Range:
    """A game's factions, with all their units if the engine has them at hand."""
    if not game.factions:
        return _range_in_armies([army for army in armies if army.game_id == game.id])
    engine = library.engine(game.id)
    if not engine.units_at_hand:
        return Range(list(game.factions), {})
    units = {faction.id: engine.collectables(faction.id) for faction in (*game.factions, _NO_FACTION)}
    return Range([*game.factions, _NO_FACTION] if units[_NO_FACTION.id] else list(game.factions), units)


def _range_in_armies(armies: list[Army]) -> Range:
    factions: dict[str, FactionInfo] = {}
    units: dict[str, dict[str, Collectable]] = {}
    for army in armies:
        for card in (card for card in army.cards if card.on_the_table):
            name = card.banner.name or army.game_name
            factions.setdefault(name, FactionInfo(name, name, card.banner.colour, card.banner.emblem))
            units.setdefault(name, {}).setdefault(card.unit_id, Collectable.of(card))
    listed = {name: list(each.values()) for name, each in units.items()}
    return Range(list(factions.values()), listed)
