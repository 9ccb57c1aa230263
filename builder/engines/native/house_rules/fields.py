"""Reads and writes one value of a unit, piece of gear, slot or faction, as the text that a player types."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from builder.engines.native.army_rules.bounds import limit_in_words, limit_text, read_unit_limit
from builder.engines.native.house_rules.amendments import YES, Item, Kind, Place
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, LONGEST_NAME, UNKNOWN, cost_text, parse_amount, whole_number

TIES = ("requires", "excludes", "replaces")
LISTS = ("weapons", "abilities", "slots", "options", *TIES)
KEYED = (*LISTS, "stats", "sets", "prices", "limits")
RULE_NAMES = {
    "category": "Category",
    "limit": "Limit",
    "limits": "Limit",
    "max_size": "Largest size",
    "extra_model_cost": "Extra model cost",
    "per_model": "Paid for each model",
    "requires": "Needs one of",
    "excludes": "Not with",
    "replaces": "Replaces",
    "most": "Most picks",
    "required": "Must be chosen",
    "repeatable": "May repeat an option",
}
"""The fields of army rules, which house rules can change since format 2."""

_GEAR_FIELDS = ("name", "text", "cost", "stats", "sets", "per_model", *TIES)
_FIELDS: dict[Kind, tuple[str, ...]] = {
    "units": (
        "name",
        "cost",
        "size",
        "section",
        "symbol",
        "tag",
        "stats",
        "prices",
        "weapons",
        "abilities",
        "slots",
        "category",
        "limit",
        "max_size",
        "extra_model_cost",
    ),
    "weapons": _GEAR_FIELDS,
    "abilities": _GEAR_FIELDS,
    "options": _GEAR_FIELDS,
    "slots": ("name", "kind", "options", "most", "required", "repeatable"),
    "categories": ("name", "limit"),
    "factions": ("name", "colour", "emblem", "limits"),
}


def can_change(place: Place) -> bool:
    return place.field in _FIELDS[place.kind] and (place.field in KEYED) == bool(place.key)


def value_at(item: Item, place: Place) -> str:
    value = getattr(item, place.field)
    if isinstance(value, tuple):
        return YES if place.key in value else ""
    if isinstance(value, dict):
        value = value.get(place.key, "")
    if place.field in ("limit", "limits"):
        return limit_in_words(value)
    if isinstance(value, bool):
        return YES if value else ""
    if value is None and place.field != "cost":
        return ""
    return cost_text(value) if isinstance(value, Decimal | None) else str(value)


def with_value(item: Item, place: Place, text: str) -> Item:
    """Raises SortieError, in words that can stand beside the field."""
    held, text = getattr(item, place.field), text.strip()
    read = _unit_limit if (place.kind, place.field) == ("units", "limit") else _READERS.get(place.field, str)
    value: Any
    if isinstance(held, tuple):
        value = tuple(dict.fromkeys((*held, place.key))) if text else tuple(key for key in held if key != place.key)
    elif isinstance(held, dict):
        value = held | {place.key: read(text)} if text else {key: held[key] for key in held if key != place.key}
    else:
        value = read(text)
    return replace(item, **{place.field: value})


def _name(text: str) -> str:
    if not text:
        raise SortieError("Type a name.")
    if len(text) > LONGEST_NAME:
        raise SortieError(f"A name holds at most {LONGEST_NAME:,} characters.")
    return text


def _price(text: str) -> Decimal:
    # Three digits after a comma may be thousands, so they are not taken for decimals.
    price = parse_amount(re.sub(r",(?=\d{0,2}$)", ".", text))
    if price is None:
        raise SortieError("Type a number, such as 20 or 7.5.")
    return price


def _cost(text: str) -> Decimal | None:
    if text in ("", UNKNOWN):
        return None
    if (cost := _price(text)) < 0:
        raise SortieError("A cost cannot be negative.")
    return cost


def _size(text: str) -> int:
    size = whole_number(text) or 0
    if not 1 <= size <= LARGEST_SIZE:
        raise SortieError(f"Type a whole number from 1 to {LARGEST_SIZE}.")
    return size


def _count(text: str) -> int | None:
    return _size(text) if text else None


def _unit_limit(text: str) -> str:
    return limit_text(read_unit_limit(text))


def _matching(pattern: str, advice: str, tidy: Callable[[str], str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, tidy(text)):
            raise SortieError(advice)
        return tidy(text)

    return read


_READERS: dict[str, Callable[[str], Any]] = {
    "name": _name,
    "cost": _cost,
    "prices": _price,
    "size": _size,
    "max_size": _count,
    "most": _count,
    "extra_model_cost": _cost,
    "limit": limit_in_words,
    "limits": limit_in_words,
    "per_model": bool,
    "required": bool,
    "repeatable": bool,
    "tag": _matching("[A-Z]{0,3}", "Type up to three letters, A to Z.", str.upper),
    "colour": _matching("#[0-9a-f]{6}", "Type a colour such as #2b5fa8.", str.lower),
    "kind": _matching("one|many", "Choose one or many.", str.lower),
}
