"""The ways in which a unit is usually taken: its sizes, and its typical choices of options."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from builder.engines.native.cards.prices import option_price
from builder.engines.native.edits import sorted_choices
from builder.engines.native.game import Game
from builder.engines.native.items import Slot, Unit
from builder.engines.native.roster import Choice, Entry
from builder.model.edits import tag_prefix

MOST_LOADOUTS = 24
"""For one unit."""
MOST_SIZES = 21
"""Of one unit. A wider range is tried in even steps."""
MOST_TYPED = 4
"""Of the things typed into one slot, cheapest first."""
UNSTATED_PICKS = (0, 2)
"""How many models take a weapon of their own, where the unit has no typical number."""


def loadouts(unit: Unit, game: Game, equip: bool, typed: Sequence[Choice]) -> Iterator[Entry]:
    """The unit's entries; without `equip`, only the cheapest. `typed` has the prices that the book lacks."""
    ways = [list(_ways_to_fill(game.slots[slot], unit, game, equip, typed)) for slot in unit.slots]
    sizes, tag = _sizes(unit) if equip else [None], f"{unit.tag or tag_prefix(unit.name)}1"
    for size, picks in islice(product(sizes, islice(product(*ways), MOST_LOADOUTS)), MOST_LOADOUTS):
        yield Entry(tag, unit.id, size=size, choices=sorted_choices(choice for pick in picks for choice in pick))


def _sizes(unit: Unit) -> list[int | None]:
    sizes = unit.allowed_sizes
    step = (len(sizes) - 1) // MOST_SIZES + 1
    return [None, *sizes[step::step]]


def _typed_ways(slot: Slot, equip: bool, typed: Sequence[Choice]) -> Iterator[tuple[Choice, ...]]:
    known = sorted((choice for choice in typed if choice.slot == slot.id), key=lambda choice: choice.price or 0)
    if not (slot.required and known):
        yield ()
    if equip or slot.required:
        yield from ((choice,) for choice in known[: MOST_TYPED if equip else 1])


def _ways_to_fill(
    slot: Slot, unit: Unit, game: Game, equip: bool, typed: Sequence[Choice]
) -> Iterator[tuple[Choice, ...]]:
    if slot.kind == "typed":
        yield from _typed_ways(slot, equip, typed)
        return
    prices = {
        option: price
        for option in unit.usual.get(slot.id) or slot.options
        if (price := option_price(unit, slot, game.gear[option], unit.size)) is not None and not game.gear[option].needs
    }
    # Weapons that differ only in name would fill the list with armies that are all the same.
    distinct = {(price, tuple(game.gear[option].stats.items()) or option): option for option, price in prices.items()}
    options = sorted(distinct.values(), key=prices.__getitem__)
    default = unit.defaults.get(slot.id)
    required = slot.required and not default
    if slot.kind == "roll" or slot.army_max is not None or not options or not (equip or required):
        yield ()
    elif not equip:
        yield (Choice(slot.id, options[0]),)
    elif slot.kind == "many" and slot.arms_single_models:
        typical = unit.typical.get(slot.id) or UNSTATED_PICKS
        if typical[0] <= 0 and not required:
            yield ()
        for number in range(max(typical[0], 1), min(typical[-1], unit.size, slot.most_for(unit.size) or unit.size) + 1):
            yield from ((Choice(slot.id, option, number),) for option in options)
    elif required or slot.id in unit.usual:
        yield from (() if option == default else (Choice(slot.id, option),) for option in options)
    else:
        yield ()
