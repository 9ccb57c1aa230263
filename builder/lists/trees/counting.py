"""Decides whether the number before a unit counts its models or copies of it, and what size a bare price stands for."""

from decimal import Decimal
from typing import NamedTuple

from builder.exports.lists.phrases import Phrase
from builder.lists.trees.loadouts import TreeEntry
from builder.model.lists.musters import Usual

_PRICES_DRIFT = Decimal("0.15")


class Count(NamedTuple):
    copies: int = 1
    size: int | None = None
    price: Decimal | None = None
    by_price: bool = False
    """Whether only the price suggests the size."""


def counted(entry: TreeEntry) -> Count:
    phrase, usual, models_listed, has_gear = entry.phrase, entry.usual, entry.models_listed, entry.has_gear
    price, size = phrase.likely_price, entry.size
    if not size and (size := _size_after_name(phrase, usual)):
        price = phrase.price
    if size:
        return Count(1 if phrase.copies == size and not phrase.size else phrase.copies, size, price)
    if phrase.times and price is None:
        price = phrase.number
    number = phrase.times or (phrase.bracketed if phrase.price is not None else phrase.number or phrase.leading)
    if number and price is None and phrase.times is None and number > 4 * usual.size:
        return Count(price=Decimal(number))
    if number and number > 1:
        is_size = not phrase.tags and _is_size(int(number), price, usual, models_listed)
        return Count(1, int(number), price) if is_size else Count(int(number), None, price)
    if price and usual.cost and not (models_listed or has_gear):
        times = round(price / usual.cost)
        fits = usual.largest is None or times * usual.size <= usual.largest
        if times > 1 and fits and abs(price / (times * usual.cost) - 1) <= _PRICES_DRIFT:
            return Count(1, times * usual.size, price, by_price=True)
    return Count(price=price)


def _size_after_name(phrase: Phrase, usual: Usual) -> int | None:
    """The 10 in `Scouts (10)`, `2x Scouts [10] (200 pts)` or `Scouts 10 (100 pts)`."""
    number = phrase.bracketed or phrase.number
    if number is None or not 1 < usual.size <= number <= 4 * usual.size:
        return None
    is_too_little_for_a_price = 3 * number < usual.cost
    return int(number) if phrase.price is not None or is_too_little_for_a_price else None


def _is_size(number: int, price: Decimal | None, usual: Usual, models_listed: int) -> bool:
    if usual.largest == 1:
        return False
    if models_listed:
        return number * 2 > models_listed
    if price and usual.cost:
        as_one_unit = usual.cost * max(number, usual.size) / usual.size
        return abs(price - as_one_unit) <= abs(price - usual.cost * number)
    return number >= usual.size
