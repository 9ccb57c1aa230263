"""The edits that need to know a native game. The others are in `model.edits`."""

from collections.abc import Iterable
from decimal import Decimal

from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.edits import append, change, tag_prefix

_USUAL_LIMIT = Decimal(100)


def new_roster(game: Game, faction: str = "") -> Roster:
    limit = _USUAL_LIMIT if _USUAL_LIMIT in game.limits else next(iter(game.limits), None)
    return Roster(game.id, faction=faction, limit=limit)


def add(roster: Roster, unit: Unit, copies: int = 1) -> Roster:
    return append(roster, Entry("", unit.id), unit.tag or tag_prefix(unit.name), copies)


def choose(roster: Roster, tag: str, slot: str, choices: Iterable[Choice]) -> Roster:
    """Replaces what an entry has in one slot. Choices stay sorted, so equal entries compare equal."""
    kept = [choice for choice in roster.entry(tag).choices if choice.slot != slot]
    return change(roster, tag, choices=sorted_choices([*kept, *choices]))


def sorted_choices(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: (choice.slot, choice.option)))


def rolled(unit: Unit, slot: str, face: int) -> Choice:
    return Choice(slot, unit.rolls[slot][face - 1], roll=face)


def choice_of(slot: Slot, gear: Gear) -> Choice:
    """A typed slot takes a copy of the gear's name, price and stats."""
    if slot.kind != "typed":
        return Choice(slot.id, gear.id)
    return Choice(slot.id, name=gear.name, price=gear.cost, stats=", ".join(map(" ".join, gear.stats.items())))
