"""Notes on a unit or a piece of gear how it differs from the book. Looks are not rules, and go unmarked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from builder.engines.native.army_rules.bounds import limit_in_words
from builder.engines.native.army_rules.quotas import category_limit
from builder.engines.native.army_rules.wording import companions_of
from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import Item
from builder.engines.native.house_rules.fields import as_typed
from builder.engines.native.items import Gear, Slot, Unit
from builder.engines.native.keys import GEAR, keys_of
from builder.model.values import Change, Stats, cost_text

NONE = "none"


def label_showing(game: Game, shows: str) -> str:
    """What the game calls a unit's `cost` or `size`."""
    return next((spec.label for spec in game.stats if spec.shows == shows), shows.capitalize())


def relimited_categories(book: Game, now: Game) -> set[str]:
    """Those that have gone, or whose limit differs for any faction."""
    factions = ["", *(key for key in book.factions if key in now.factions)]
    return {
        key
        for key in book.categories
        if key not in now.categories
        or any(_limit_of(key, each, book) != _limit_of(key, each, now) for each in factions)
    }


def marked_unit(unit: Unit, book: Game, now: Game, gear: dict[str, Gear], hidden_gear: set[str]) -> Unit:
    """The unit with its differences from the book. `now` has the slots, categories and factions as amended."""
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
        *_swaps(original.slots, unit.slots, now.slots),
        *_differences(_rules(original), _rules(unit)),
        *_member_changes(original, unit, gear, now.slots),
        *_differences(_army_rules(original, book), _army_rules(unit, now)),
        *_slot_changes(unit, book, now),
    )
    return replace(unit, house_rules=changes)


def marked_gear(gear: Gear, original: Gear | None, newly_offered_as: list[str]) -> Gear:
    if original is None:
        return replace(gear, house_rules=(Change("added", "", "by the player"),))

    def values(source: Gear) -> Stats:
        cost = f"{cost_text(source.cost)} per model" if source.per_model else cost_text(source.cost)
        return {"name": source.name, "cost": cost} | source.stats | source.sets | _rules(source)

    changes = list(_differences(values(original), values(gear)))
    if gear.text != original.text:
        changes.append(Change("text", "", "reworded"))
    ties = (name for name, key in keys_of(Gear).items() if key.title and key.names == GEAR)
    if any(getattr(gear, tie) != getattr(original, tie) for tie in ties):
        changes.append(Change("ties to other options", "", "changed"))
    changes += [Change("offered as", "", slot) for slot in newly_offered_as]
    return replace(gear, house_rules=tuple(changes))


def _limit_of(category: str, faction: str, game: Game) -> str:
    return limit_in_words(category_limit(category, faction, game))


def _rules(item: Item) -> Stats:
    """The values of every key that needs no wording of its own, by their titles."""
    rules = {}
    record: type = type(item)
    for name, key in keys_of(record).items():
        if key.plain:
            value = getattr(item, name)
            typed = as_typed(value).replace("\n", "; ") or ("no" if value is False else NONE)
            rules[key.title] = dict(key.choices).get(value, typed)
    return rules


def _member_changes(original: Unit, unit: Unit, gear: dict[str, Gear], slots: dict[str, Slot]) -> Iterator[Change]:
    """The changes to the members of its lists, such as a weapon's count. What it has lost is marked elsewhere."""
    for name, key in keys_of(Unit).items():
        for member in getattr(unit, key.each) if key.each else ():
            was, now = (as_typed(getattr(source, name).get(member)) for source in (original, unit))
            if was != now and key.each == "slots":
                was, now = (gear[option].name if option else NONE for option in (was, now))
                yield Change(f"{slots[member].name} {key.title}", was, now)
            elif was != now:
                yield Change(f"{gear[member].name} {key.title}", was or key.hint, now or key.hint)


def _army_rules(unit: Unit, game: Game) -> Stats:
    rules = {"Limit": limit_in_words(unit.limit), "Only with": companions_of(unit, game)}
    if unit.category:
        rules["Category"] = game.categories[unit.category].name
        rules["Category limit"] = _limit_of(unit.category, unit.faction_id, game)
    return {label: text for label, text in rules.items() if text}


def _slot_changes(unit: Unit, book: Game, now: Game) -> Iterator[Change]:
    for key in unit.slots:
        if book.slots.get(key, now.slots[key]) is not now.slots[key]:
            for change in _differences(_rules(book.slots[key]), _rules(now.slots[key])):
                yield replace(change, label=f"{now.slots[key].name}: {change.label.lower()}")


def _differences(book: Stats, now: Stats) -> Iterator[Change]:
    for label in book | now:
        if book.get(label) != now.get(label):
            yield Change(label, book.get(label, NONE), now.get(label, NONE))


def _swaps(book: tuple[str, ...], now: tuple[str, ...], items: Mapping[str, Item]) -> Iterator[Change]:
    yield from (Change("Gains", "", items[key].name) for key in now if key not in book)
    yield from (Change("Loses", "", items[key].name) for key in book if key not in now)
