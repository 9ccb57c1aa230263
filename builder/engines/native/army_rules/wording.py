"""A game's army rules in words, so that an author can see that they were understood."""

from builder.engines.native.army_rules.bounds import limit_in_words
from builder.engines.native.cards.prices import sized_cost
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit
from builder.model.values import amount_text, cost_text
from builder.model.wording import count_of, plural_of


def army_rule_lines(game: Game) -> list[str]:
    limits = [(category.name, category.limit) for category in game.categories.values() if category.limit]
    for faction in game.factions.values():
        limits += [(f"{game.categories[key].name} in {faction.name}", limit) for key, limit in faction.limits.items()]
    return [f"{name}: {limit_in_words(limit) or 'no limit'}." for name, limit in limits]


def unit_rule_lines(unit: Unit, game: Game) -> list[str]:
    lines = [f"Category: {game.categories[unit.category].name}."] if unit.category else []
    if limit := limit_in_words(unit.limit):
        lines.append(f"In an army: {limit}.")
    if unit.requires:
        lines.append(f"Only with {companions_of(unit, game)}.")
    if unit.max_size:
        lines.append(size_rule(unit, game))
    return lines + [_slot_line(game.slots[key], unit, game) for key in unit.slots]


def companions_of(unit: Unit, game: Game) -> str:
    """The units of which an army with this one needs one. One that the game lacks goes by its key."""
    return " or ".join(game.units[key].name if key in game.units else key.partition("/")[2] for key in unit.requires)


def size_span(unit: Unit) -> str:
    """`10 to 20`, or `5, 10 or 20`."""
    *smaller, largest = unit.allowed_sizes
    return f"{', '.join(map(str, smaller))} or {largest}" if unit.sizes and smaller else f"{unit.size} to {largest}"


def size_rule(unit: Unit, game: Game) -> str:
    if not unit.max_size:
        return ""
    span = f"{size_span(unit)} {plural_of(game.model_noun)}"
    if unit.extra_model_cost is None:
        return f"{span}, at a price in proportion."
    if len(unit.sizes) in (2, 3) and unit.cost is not None:
        return f"{span}, at {' or '.join(cost_text(sized_cost(game, unit, size)) for size in unit.allowed_sizes)}."
    return f"{span}, at +{amount_text(unit.extra_model_cost)} for each above {unit.size}."


def ties_of(gear: Gear, game: Game) -> list[str]:
    """Such as `needs Horse`."""
    ties = {"needs": gear.requires, "not with": gear.excludes, "replaces": gear.replaces}
    names = {word: dict.fromkeys(game.gear[key].name for key in keys) for word, keys in ties.items() if keys}
    return [f"{word} {' or '.join(others)}" for word, others in names.items()]


def slot_rate(slot: Slot, game: Game) -> str:
    """`2`, or `1 per 5 models`."""
    if slot.per_models == 1:
        return f"{slot.most} per {game.model_noun}"
    return f"{slot.most} per {count_of(slot.per_models, game.model_noun)}" if slot.per_models else str(slot.most)


def slot_rule(slot: Slot, game: Game) -> str:
    if slot.kind == "many":
        return f"up to {slot_rate(slot, game)} of" if slot.most else "any of"
    return "exactly one of" if slot.required else "one of"


def _slot_line(slot: Slot, unit: Unit, game: Game) -> str:
    options = []
    for gear in (game.gear[key] for key in slot.options):
        figure = cost_text(unit.prices.get(gear.id, gear.cost))
        terms = [f"{figure} per {game.model_noun}" if gear.per_model else figure, *ties_of(gear, game)]
        options.append(f"{gear.name} ({', '.join(terms)})")
    return f"{slot.name}, {slot_rule(slot, game)}: {', '.join(options)}."
