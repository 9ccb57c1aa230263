"""Says how a game differs from the one that it replaces."""

from collections.abc import Iterator
from decimal import Decimal

from builder.engines.native.army_rules.wording import companions_of, slot_rule, ties_of
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Unit
from builder.engines.native.spreadsheets.cells.limits import size_text
from builder.model.values import Stats, cost_text
from builder.model.wording import first_few, plural

_NONE = "none"
_LONGEST_SHOWN = 60


def changes_between(old: Game, new: Game) -> list[str]:
    """A line for each unit, category and piece of gear that is new, gone or different."""
    lines = []
    for before, after in zip(_described(old), _described(new), strict=True):
        for key in before | after:
            if key not in after:
                lines.append(f"{before[key]['Name']}: removed")
            elif key not in before:
                lines.append(f"{after[key]['Name']}: added")
            elif before[key] != after[key]:
                lines.append(f"{before[key]['Name']}: {', '.join(_differences(before[key], after[key]))}")
    return lines


def warnings_between(old: Game, new: Game) -> list[str]:
    """About the changes that are seldom meant."""
    warnings = []
    if gone := [unit.name for unit in old.units.values() if unit.id not in new.units]:
        warnings.append(f"Gone, or in another faction now: {first_few(gone, 5)}. Saved armies keep them, flagged.")
    kept = [(unit, new.units[unit.id]) for unit in old.units.values() if unit.id in new.units]
    stats = [(before.name, before.stats, after.stats) for before, after in kept]
    stats += [(gear.name, gear.stats, new.gear[key].stats) for key, gear in old.weapons.items() if key in new.gear]
    if unsigned := [example for each in stats for example in _lost_signs(*each)]:
        forms = (
            "{n} stat has lost its + sign: {example}. {advice}",
            "{n:,} stats have lost their + sign, such as {example}. {advice}",
        )
        advice = "A spreadsheet does that when it opens a CSV file; format the columns as Text, or work in xlsx."
        warnings.append(plural(len(unsigned), *forms, example=unsigned[0], advice=advice))
    if _has_rules(old) and not _has_rules(new):
        warnings.append("The game that this replaces has limits, sizes or options, and this one has none.")
    return warnings


def _has_rules(game: Game) -> bool:
    return any(unit.limit or unit.max_size or unit.slots for unit in game.units.values())


def _lost_signs(name: str, before: Stats, after: Stats) -> Iterator[str]:
    for label, text in before.items():
        if text != text.strip("+") and after.get(label) == text.strip("+"):
            yield f"{label} of {name}, {text} → {after[label]}"


def _described(game: Game) -> tuple[dict[str, Stats], ...]:
    categories = {key: {"Name": each.name, "Limit": each.limit} for key, each in game.categories.items()}
    factions = {
        key: {"Name": each.name} | {game.categories[category].name: limit for category, limit in each.limits.items()}
        for key, each in game.factions.items()
    }
    return (
        {"": {"Name": "The game", "Army sizes": ", ".join(map(cost_text, game.limits))}},
        factions,
        categories,
        {key: _unit(unit, game) for key, unit in game.units.items()},
        {key: _gear(gear) for key, gear in game.gear.items() if gear.stats or gear.text or gear.sets},
    )


def _unit(unit: Unit, game: Game) -> Stats:
    described = {
        "Name": unit.name,
        "Cost": cost_text(unit.cost),
        "Category": game.categories[unit.category].name if unit.category else "",
        "Army limit": unit.limit,
        "Only with": companions_of(unit, game),
        "Unit size": size_text(unit) or "1",
        "Extra model": "" if unit.extra_model_cost is None else cost_text(unit.extra_model_cost),
        "Carries": ", ".join(game.gear[key].name for key in (*unit.weapons, *unit.abilities)),
    }
    for slot in (game.slots[key] for key in unit.slots):
        described[slot.name] = slot_rule(slot, game).removesuffix(" of")
        for gear in (game.gear[key] for key in slot.options):
            described[f"{gear.name} price"] = _terms(gear, unit.prices.get(gear.id, gear.cost), game)
    return unit.stats | described


def _terms(gear: Gear, price: Decimal | None, game: Game) -> str:
    each = ["per model"] if gear.per_model else []
    return " ".join([cost_text(price), *each, *ties_of(gear, game)])


def _gear(gear: Gear) -> Stats:
    return gear.stats | gear.sets | {"Name": gear.name, "Text": gear.text}


def _differences(before: Stats, after: Stats) -> Iterator[str]:
    for label in before | after:
        was, now = before.get(label) or _NONE, after.get(label) or _NONE
        if was != now:
            yield f"{label} {was} → {now}" if len(was + now) <= _LONGEST_SHOWN else f"{label} changed"
