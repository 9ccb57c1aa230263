"""Reads numbers and switches from a game's data, which an author or a received file may have got wrong."""

from collections.abc import Mapping

from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.values import Effects, whole_number

LARGEST_VALUE = 100_000


def number(
    source: Mapping[str, str],
    key: str,
    owner: str,
    otherwise: int | None = None,
    least: int = -LARGEST_VALUE,
    most: int = LARGEST_VALUE,
) -> int:
    """Reads `8`, `+8` or `8+`. A missing value is an error unless there is an `otherwise`."""
    if key not in source:
        if otherwise is None:
            raise SortieError(f"{owner} has no {key}, which the dice procedure needs")
        return otherwise
    value = whole_number(source[key].strip().removesuffix("+"))
    if value is None or not least <= value <= most:
        wanted = "a whole number" if value is None else f"a number from {least:,} to {most:,}"
        raise SortieError(f"{owner} has '{source[key][:20]}' for {key}, where the dice procedure needs {wanted}")
    return value


def flag(effects: Effects, key: str) -> bool:
    return effects.get(key, "").lower() in ("true", "yes", "on")


def listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def gear_effects(card: Card) -> dict[str, Effects]:
    """A card's effects by the gear's name, since one weapon can be a profile, a rule and a pick at once."""
    sources = (card.profiles, card.rules, card.picks)
    return {gear.name: gear.effects for source in sources for gear in source if gear.effects}


def bonuses(gear: Mapping[str, Effects], key: str) -> dict[str, int]:
    """What each piece of gear, or each situation, adds under this key."""
    return {name: value for name, effects in gear.items() if (value := number(effects, key, name, 0))}


def modifiers_text(modifiers: Mapping[str, int]) -> str:
    """Such as `, Cover +4`, to follow a base figure."""
    return "".join(f", {name} {value:+}" for name, value in modifiers.items())
