"""Searches and sorts what is on offer."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from builder.model.engine import Offer
from builder.model.values import match_key


class Listing(NamedTuple):
    """An offer with what searching needs, worked out once."""

    offer: Offer
    name: str
    words: tuple[str, ...]
    other_text: str


def listings(offers: Sequence[Offer]) -> list[Listing]:
    def listing(offer: Offer) -> Listing:
        words = tuple(map(match_key, offer.name.split()))
        return Listing(offer, match_key(offer.name), words, f"{offer.section} {offer.keywords}".casefold())

    return [listing(offer) for offer in offers]


def search(candidates: Sequence[Listing], query: str) -> list[Offer]:
    """Best first: the exact name, then names that start so, then words that do, then anything that holds it."""
    key, folded = match_key(query), query.casefold().split()
    starts = [match_key(word) for word in folded]

    def rank(each: Listing) -> int | None:
        if each.name.startswith(key):
            return 0 if each.name == key else 1
        if starts[0] in each.name and all(any(word.startswith(start) for word in each.words) for start in starts):
            return 2
        if key in each.name:
            return 3
        return 4 if all(word in each.other_text or word in each.name for word in folded) else None

    ranked = [(place, each) for each in candidates if (place := rank(each)) is not None]
    ranked.sort(key=lambda pair: (pair[0], pair[1].offer.locked, len(pair[1].name)))
    return [each.offer for _, each in ranked]


def sort_key(text: str) -> tuple[int, Decimal, str]:
    """Orders stats by their first number, with those that have none after them."""
    number = re.search(r"-?\d{1,12}(\.\d{1,4})?", text, re.ASCII)
    return (0, Decimal(number[0]), text) if number else (1, Decimal(0), text.casefold())
