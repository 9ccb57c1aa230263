"""Notes on a unit or a piece of gear how it differs from the book. Looks are not rules, and go unmarked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from builder.engines.native.game import Game, Gear, Slot, Unit
from builder.engines.native.house_rules.amendments import Item
from builder.engines.native.house_rules.fields import cost_text
from builder.model.values import Change, Stats

NONE = "none"


def label_showing(game: Game, shows: str) -> str:
    """What the game calls a unit's `cost` or `size`."""
    return next((spec.label for spec in game.stats if spec.shows == shows), shows.capitalize())


def marked_unit(unit: Unit, book: Game, gear: dict[str, Gear], slots: dict[str, Slot], hidden_gear: set[str]) -> Unit:
    original = book.units.get(unit.id)
    if original is None:
        return replace(unit, house_rules=(Change("Unit", "", "added by the player"),))

    priced = [key for key in original.prices | unit.prices if key not in hidden_gear]

    def values(source: Unit) -> Stats:
        prices = {f"{gear[key].name} price": cost_text(source.prices.get(key, gear[key].cost)) for key in priced}
        figures = {label_showing(book, "cost"): cost_text(source.cost), label_showing(book, "size"): str(source.size)}
        return {"Name": source.name} | figures | source.stats | prices

    changes = (
        *_differences(values(original), values(unit)),
        *_swaps((*original.weapons, *original.abilities), (*unit.weapons, *unit.abilities), gear),
        *_swaps(original.slots, unit.slots, slots),
    )
    return replace(unit, house_rules=changes)


def marked_gear(gear: Gear, original: Gear | None, newly_offered_as: list[str]) -> Gear:
    if original is None:
        return replace(gear, house_rules=(Change("added", "", "by the player"),))

    def values(source: Gear) -> Stats:
        return {"name": source.name, "cost": cost_text(source.cost)} | source.stats | source.sets

    changes = list(_differences(values(original), values(gear)))
    if gear.text != original.text:
        changes.append(Change("text", "", "reworded"))
    changes += [Change("offered as", "", slot) for slot in newly_offered_as]
    return replace(gear, house_rules=tuple(changes))


def _differences(book: Stats, now: Stats) -> Iterator[Change]:
    for label in book | now:
        if book.get(label) != now.get(label):
            yield Change(label, book.get(label, NONE), now.get(label, NONE))


def _swaps(book: tuple[str, ...], now: tuple[str, ...], items: Mapping[str, Item]) -> Iterator[Change]:
    yield from (Change("Gains", "", items[key].name) for key in now if key not in book)
    yield from (Change("Loses", "", items[key].name) for key in book if key not in now)
