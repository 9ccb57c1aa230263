"""Reads and writes one value of a game, or of one of its items, as the text that a player types."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any, get_args, get_origin

from builder.engines.native.army_rules.bounds import limit_in_words, limit_text, read_unit_limit
from builder.engines.native.house_rules.amendments import RECORDS, YES, Item, Place
from builder.engines.native.keys import Key, keys_of, type_of
from builder.engines.native.reading.game_checks import LONGEST_VALUE
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, LONGEST_NAME, UNKNOWN, cost_text, parse_amount, whole_number


def key_at(place: Place) -> Key:
    """The field's Key. It has no title if house rules cannot change the field."""
    return keys_of(RECORDS[place.kind]).get(place.field, Key(""))


def is_keyed(place: Place) -> bool:
    """Whether the field holds several values, each with a place of its own: a mapping, or a list of other items."""
    shape = get_origin(_type_at(place))
    return shape is dict or (shape is tuple and bool(key_at(place).names))


def is_link(place: Place) -> bool:
    return can_change(place) and is_keyed(place) and get_origin(_type_at(place)) is tuple


def can_change(place: Place) -> bool:
    return bool(key_at(place).title) and is_keyed(place) == bool(place.key)


def value_at(item: Item, place: Place) -> str:
    value = getattr(item, place.field)
    if isinstance(value, tuple) and place.key:
        return YES if place.key in value else ""
    if isinstance(value, dict):
        value = value.get(place.key, "")
    if place.field == "limit" or (place.field == "limits" and place.key):
        return limit_in_words(value)
    return UNKNOWN if value is None and place.field == "cost" else as_typed(value)


def as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ("\n" if all(isinstance(each, str) for each in value) else ", ").join(map(as_typed, value))
    if value is None or isinstance(value, bool):
        return YES if value else ""
    return cost_text(value) if isinstance(value, Decimal) else str(value)


def with_value(item: Item, place: Place, text: str) -> Item:
    """The item with a typed value. Raises SortieError, in words that can stand beside the field."""
    held, text, read = getattr(item, place.field), text.strip(), _reader(place)
    value: Any
    if isinstance(held, dict):
        value = held | {place.key: read(text)} if text else {key: held[key] for key in held if key != place.key}
    elif place.key:
        value = tuple(dict.fromkeys((*held, place.key))) if text else tuple(key for key in held if key != place.key)
    else:
        value = read(text)
    return replace(item, **{place.field: value})


def _type_at(place: Place) -> Any:
    return type_of(RECORDS[place.kind], place.field)


def _reader(place: Place) -> Callable[[str], Any]:
    """What reads the field's text: its own reader, or else that of its type."""
    if own := _OWN_READERS.get(f"{place.kind} {place.field}") or _OWN_READERS.get(place.field):
        return own
    if choices := dict(key_at(place).choices):
        return _matching("|".join(choices), f"Choose {' or '.join(filter(None, choices))}.", str.lower)
    kind = _type_at(place)
    return _READERS.get(get_args(kind)[1] if get_origin(kind) is dict else kind, str)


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


def _sizes(text: str) -> tuple[int, ...]:
    return tuple(sorted({_size(word) for word in re.findall(r"[^\s,;/]+", text) if word != "or"}))


def _army_sizes(text: str) -> tuple[Decimal, ...]:
    """A comma parts them only before a space, so that `1,000` is never taken for two."""
    sizes = tuple(dict.fromkeys(_price(word) for word in re.split(r"[,;]?\s+|[,;]$", text) if word))
    if any(size <= 0 for size in sizes):
        raise SortieError("An army's size must be more than 0.")
    return sizes


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


def _unit_limit(text: str) -> str:
    return limit_text(read_unit_limit(text))


def _matching(pattern: str, advice: str, tidy: Callable[[str], str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, tidy(text)):
            raise SortieError(advice)
        return tidy(text)

    return read


_READERS: dict[Any, Callable[[str], Any]] = {
    bool: bool,
    int: _size,
    int | None: _count,
    Decimal: _price,
    Decimal | None: _cost,
    tuple[int, ...]: _sizes,
    tuple[str, ...]: _lines,
}
_OWN_READERS: dict[str, Callable[[str], Any]] = {
    "name": _name,
    "entry_noun": _name,
    "model_noun": _name,
    "units limit": _unit_limit,
    "limit": limit_in_words,
    "factions limits": limit_in_words,
    "game limits": _army_sizes,
    "ability_values": _matching(f".{{0,{LONGEST_VALUE}}}", f"Type at most {LONGEST_VALUE} characters.", str),
    "tag": _matching("[A-Z]{0,3}", "Type up to three letters, A to Z.", str.upper),
    "colour": _matching("#[0-9a-f]{6}", "Type a colour such as #2b5fa8.", str.lower),
    "kind": _matching("one|many", "Choose one or many.", str.lower),
}
