"""What a unit and its options cost at each size."""

from decimal import ROUND_HALF_UP, Decimal

from builder.engines.native.game import Game, Measure
from builder.engines.native.items import Gear, Slot, Unit


def plain_cost(game: Game, unit: Unit, cost_per_entry: bool = False) -> Decimal | None:
    if unit.cost is None:
        return None
    return unit.cost * unit.size if game.cost_per_model and not cost_per_entry else unit.cost


def sized_cost(game: Game, unit: Unit, size: int, cost_per_entry: bool = False) -> Decimal | None:
    cost = plain_cost(game, unit, cost_per_entry)
    if cost is not None and unit.extra_model_cost is not None:
        extra = unit.extra_model_cost * max(size - unit.size, 0)
        return cost + (round(extra, 2) if unit.sizes and extra % 1 else extra)  # six more for 25 are 4.1667 each
    return _pro_rata(cost, size, unit.size)


def option_price(unit: Unit, slot: Slot, gear: Gear, size: int) -> Decimal | None:
    price = unit.prices.get(gear.id, gear.cost)
    if gear.per_model and price is not None:
        return price * size
    return _pro_rata(price, size, unit.size) if slot.carried_by in ("rest", "all") else price


def weight_of(measure: Measure, cost: Decimal, size: int) -> Decimal:
    """How much of the limit an entry takes."""
    if measure == "points":
        return cost
    return Decimal(size if measure == "models" else 1)


def _pro_rata(amount: Decimal | None, size: int, usual_size: int) -> Decimal | None:
    if amount is None or size == usual_size:
        return amount
    return (amount * size / usual_size).to_integral_value(ROUND_HALF_UP)
