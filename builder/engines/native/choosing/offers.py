"""A game's units, as its catalogue lists them."""

from builder.engines.native.cards.making import listed_stats, section_of
from builder.engines.native.cards.prices import plain_cost, weight_of
from builder.engines.native.game import Game
from builder.engines.native.items import Unit
from builder.engines.native.roster import Roster
from builder.model.engine import Offer
from builder.model.values import ZERO


def offer_of(game: Game, unit: Unit, roster: Roster) -> Offer:
    faction = game.factions.get(unit.faction_id)
    gear = (game.gear[each].name for each in (*unit.weapons, *unit.abilities))
    cost = plain_cost(game, unit, roster.cost_per_entry)
    return Offer(
        id=unit.id,
        name=unit.name,
        unit=unit.id,
        cost=cost,
        weight=weight_of(roster.measure, cost or ZERO, unit.size),
        stats=unit.stats if unit.write_in else listed_stats(game, unit),
        source=faction.id if faction else "",
        section=section_of(game, unit),
        symbol=unit.symbol,
        colour=faction.colour if faction else "",
        keywords=" ".join((faction.name if faction else "", *gear)),
        house_ruled=bool(unit.house_rules),
    )
