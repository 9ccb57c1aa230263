"""What a suggestion may add: units that are legal as they stand, and whose whole price is known."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice, product
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import has_fewest
from builder.engines.native.cards import option_price, weight_of, work_out
from builder.engines.native.edits import sorted_choices
from builder.engines.native.game import Game, Slot, Unit
from builder.engines.native.limits import entry_problems
from builder.engines.native.resolve import main_faction
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.card import Card
from builder.model.wording import count_of

MOST_KITS = 24
"""For one unit."""
MOST_SIZES = 21
"""Of one unit. A wider range is tried in even steps."""
MOST_TYPED = 4
"""Of the things typed into one slot, cheapest first."""
UNSTATED_PICKS = (0, 2)
"""How many models take a weapon of their own, where the unit has no typical number."""


class Kit(NamedTuple):
    """A unit with its options."""

    unit: Unit
    choices: tuple[Choice, ...]
    card: Card
    weight: Decimal
    """In the roster's measure."""
    size: int | None = None
    """Where it is not the unit's smallest."""
    model_noun: str = "model"

    @property
    def equipped(self) -> bool:
        return bool(self.choices or self.size)

    @property
    def options(self) -> str:
        models = [count_of(self.size, self.model_noun)] if self.size else []
        return " and ".join([*models, *(pick.label for pick in self.card.picks if pick.source in ("", "typed"))])

    @property
    def name(self) -> str:
        return f"{self.unit.name} with {self.options}" if self.options else self.unit.name


def units_on_offer(roster: Roster, game: Game) -> list[Unit]:
    faction = main_faction(roster, game) or next(iter(game.factions))
    return [unit for unit in game.units.values() if not unit.write_in and (roster.allies or unit.faction_id == faction)]


def kits_of(unit: Unit, roster: Roster, game: Game, equip: bool, typed: Sequence[Choice] = ()) -> list[Kit]:
    """With `equip`, a kit for each size and typical choice of options. Without, only the cheapest that is legal."""
    ways = [list(_ways_to_fill(game.slots[slot], unit, game, equip, typed)) for slot in unit.slots]
    kits = []
    needed = has_fewest(unit.limit)
    sizes = _sizes(unit) if equip else [None]
    loadouts = islice(product(*ways), MOST_KITS)
    for size, picks in islice(product(sizes, loadouts), MOST_KITS):
        entry = Entry("", unit.id, size=size, choices=sorted_choices(choice for pick in picks for choice in pick))
        card = work_out(entry, roster, game)
        weight = weight_of(roster.measure, card.cost, card.size)
        legal = all(problem.severity != "error" for problem in entry_problems(entry, card, game, priced=True))
        if legal and card.cost_known and (weight > 0 or (needed and weight == 0)):
            kits.append(Kit(unit, entry.choices, card, weight, size, game.model_noun))
    return kits


def has_options(roster: Roster, game: Game, typed: Sequence[Choice] = ()) -> bool:
    """Whether equipping would make a difference."""
    units = units_on_offer(roster, game)
    if any(len(_sizes(unit)) > 1 for unit in units):
        return True
    slots = ((game.slots[slot], unit) for unit in units for slot in unit.slots)
    return any(
        [*_ways_to_fill(*each, game, True, typed)] != [*_ways_to_fill(*each, game, False, typed)] for each in slots
    )


def why_left_out(unit: Unit, roster: Roster, game: Game) -> str:
    card = work_out(Entry("", unit.id), roster, game)
    if unpriced := [pick.name for pick in card.picks if pick.cost is None]:
        return f"no price for the required {unpriced[0].lower()}, until you type one in on an entry"
    if card.base_cost is None:
        return "no price"
    return "no cost, so no limit to how many" if card.cost <= 0 else "no priced option for a required choice"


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
    elif slot.kind == "many" and slot.carried_by == "one":
        typical = unit.typical.get(slot.id) or UNSTATED_PICKS
        if typical[0] <= 0 and not required:
            yield ()
        for number in range(max(typical[0], 1), min(typical[-1], unit.size) + 1):
            yield from ((Choice(slot.id, option, number),) for option in options)
    elif required or slot.id in unit.usual:
        yield from (() if option == default else (Choice(slot.id, option),) for option in options)
    else:
        yield ()
