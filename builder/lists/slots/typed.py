"""Reads what a player typed into a slot: a name, a price and stats."""

import re

from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import NUMBER, POINTS, UNPRICED, Phrase, amount, readings
from builder.model.drafts import TypedIn

TYPED_PRICE = re.compile(rf"(?i)(-?(?:{NUMBER}))(?:{POINTS})?(?: \(typed\))?")

_TYPED_STATS = re.compile(r"(?i)(?:^|, ?)stats:? (.*)")
_FIRST_BRACKETS = re.compile(r"^.+?[(\[](.*?)[)\]]")


def typed_in(value: str) -> TypedIn:
    """The parts of `Plasma gun, 5 pts, stats (6) 3-3` or `Plasma gun (5 pts)`; each part may be missing."""
    match = _TYPED_STATS.search(value)
    stats = value_of(match[1]) if match else ""
    value = (value[: match.start()] if match else value).removesuffix(UNPRICED).rstrip(", ")
    if only_price := TYPED_PRICE.fullmatch(value.strip("()[]")):
        return TypedIn("", amount(only_price[1]), stats)
    name, _, last = value.rpartition(", ")
    if name and (price := TYPED_PRICE.fullmatch(last)):
        return TypedIn(value_of(name), amount(price[1]), stats)
    priced = (
        each for each in readings(value) if each.price is not None and each == Phrase(each.core, price=each.price)
    )
    phrase = next(priced, Phrase(value))
    return TypedIn(value_of(phrase.core), phrase.price, stats)


def typed_in_brackets(text: str) -> TypedIn:
    """The parts of `Medium weapon (Slug gun) [6 pts]`, which starts with the slot's name."""
    return typed_in(_FIRST_BRACKETS.sub(r"\1", text, count=1))
