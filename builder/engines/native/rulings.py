"""Gathers our own readings of a book, so that they can be shown beside what they affect."""

from builder.engines.native.game import Game
from builder.engines.native.items import Unit


def unit_rulings(game: Game, unit: Unit) -> list[str]:
    faction = game.factions.get(unit.faction_id)
    rulings = [
        unit.ruling,
        faction.ruling if faction else "",
        *(game.gear[gear].ruling for gear in (*unit.weapons, *unit.abilities)),
        *(game.slots[slot].ruling for slot in unit.slots),
    ]
    return list(dict.fromkeys(filter(None, rulings)))


def all_rulings(game: Game) -> list[tuple[str, str]]:
    """Every ruling once, with the names of what it concerns."""
    subjects: dict[str, dict[str, None]] = {ruling: {} for ruling in game.rulings}
    for group in (game.factions, game.units, game.gear, game.slots):
        for item in group.values():
            if item.ruling:
                subjects.setdefault(item.ruling, {})[item.name] = None
    return [(", ".join(names), ruling) for ruling, names in subjects.items()]
