"""The ways to read the numbers on one entry's line, and how well each fits.

In `5x Scout (25)` the 5 may count entries or models, and the 25 may be the price of all or of each. Every way of giving
the numbers their roles is worked out, and is held against the line's own price and the unit's size.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from enum import Enum, IntEnum, auto
from itertools import product
from typing import NamedTuple

from builder.exports.lists.escapes import value_of
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.samples import Sample, Sampler, drafts_for
from builder.lists.slots.units import SlotUnit
from builder.model.card import Card
from builder.model.drafts import Draft, Vocabulary
from builder.model.values import LARGEST_SIZE, ZERO, match_key


class Role(Enum):
    PRICE = auto()
    EACH = auto()
    COUNT = auto()
    MODELS = auto()
    NOTHING = auto()


class Place(Enum):
    """Where a number stands. Prices come first, so that a price for all beats a price for each."""

    PRICE = auto()
    EACH = auto()
    BRACKETED = auto()
    TRAILING = auto()
    LEADING = auto()
    TIMES = auto()
    MODEL_LINES = auto()


class Fit(IntEnum):
    UNLIKELY = auto()
    FAR = auto()
    UNTESTED = auto()
    NEAR = auto()
    USUAL_SIZE = auto()
    EXACT = auto()


ROLES = {  # the usual one first
    Place.PRICE: (Role.PRICE, Role.EACH),
    Place.EACH: (Role.EACH,),
    Place.BRACKETED: (Role.PRICE, Role.MODELS, Role.EACH, Role.COUNT),
    Place.TRAILING: (Role.PRICE, Role.EACH, Role.COUNT, Role.MODELS),
    Place.LEADING: (Role.COUNT, Role.PRICE, Role.MODELS),
    Place.TIMES: (Role.COUNT, Role.MODELS),
    Place.MODEL_LINES: (Role.MODELS, Role.NOTHING),
}


class Reading(NamedTuple):
    written: SlotEntry
    roles: dict[Place, Role]
    copies: int
    sample: Sample
    price: Decimal | None
    each: Decimal | None
    fit: Fit

    @property
    def card(self) -> Card:
        return self.sample.card

    @property
    def cost(self) -> Decimal:
        return self.card.cost * self.copies

    @property
    def stated_cost(self) -> Decimal | None:
        if self.price is None and self.each is not None:
            return self.each * self.copies
        return self.price

    @property
    def listed_cost(self) -> Decimal:
        """The cost by the list's own price, where it has one."""
        return self.cost if self.stated_cost is None else self.stated_cost


def weight(readings: Sequence[Reading]) -> Decimal:
    """What the readings come to, in whatever the list's limit counts."""
    return sum((each.copies * each.sample.weight for each in readings), ZERO)


class Numbers:
    def __init__(self, sampler: Sampler) -> None:
        self._sampler = sampler

    def readings(self, written: SlotEntry) -> Iterator[Reading]:
        """Every reading, the usual roles first. Two numbers may share a role only where they are equal."""
        numbers = numbers_of(written)
        for roles in product(*(self._roles(written, place) for place in numbers)):
            meant = dict(zip(roles, numbers.values(), strict=True))
            if any(meant[role] != number for role, number in zip(roles, numbers.values(), strict=True)):
                continue
            places = dict(zip(numbers, roles, strict=True))
            price, each = meant.get(Role.PRICE), meant.get(Role.EACH)
            for copies, size in self._shapes(written, places, meant.get(Role.COUNT), meant.get(Role.MODELS)):
                price_of_one = each if price is None else round(price / max(copies, 1), 4)
                for draft in drafts_for(written, copies, size, price_of_one):
                    sample = self._sample(written, draft, None if draft.exact else price_of_one)
                    reading = Reading(written, places, copies, sample, price, each, Fit.UNTESTED)
                    yield reading._replace(fit=_fit(reading))

    def _sample(self, written: SlotEntry, draft: Draft, price: Decimal | None) -> Sample:
        """The draft, worked out. A unit whose cost is unknown costs what its options leave of the line's price."""
        sample = self._sampler.sample(written, draft)
        card = sample.card
        if card.base_cost is None and not card.gone and price is not None and price >= card.cost:
            return self._sampler.sample(written, replace(draft, price=price - card.cost))
        return sample

    def _roles(self, written: SlotEntry, place: Place) -> tuple[Role, ...]:
        phrase = written.phrase
        has_own_size = phrase.bracketed is not None and phrase.price is not None
        if place is Place.TIMES and (has_own_size or len(phrase.tags or ()) == phrase.copies):
            return (Role.COUNT,)
        if place is Place.TIMES and self.starts_with_its_price(written):
            return (*ROLES[place], Role.PRICE)
        if place is Place.TIMES and written.unit and phrase.number and phrase.number < phrase.copies:
            is_its_cost = phrase.copies == written.unit.cost  # as in `Scout 2x20`
            return (*ROLES[place], Role.EACH) if is_its_cost else ROLES[place]
        return ROLES[place]

    def starts_with_its_price(self, written: SlotEntry) -> bool:
        """Whether the first number may be a price: in `20 Scout`, but neither in `20x Scout` nor in `20 Scouts`."""
        unit, times = written.unit, written.phrase.times
        if unit is None or len(numbers_of(written)) > 1 or times != unit.cost:
            return False
        return written.line.text.startswith(f"{times} {written.phrase.core}") and is_singular(written, unit)

    def _shapes(
        self, written: SlotEntry, roles: dict[Place, Role], count: Decimal | None, models: Decimal | None
    ) -> Iterator[tuple[int, int | None]]:
        """How many entries the numbers make, and of what size where it is not the usual one."""
        if any(number is not None and number % 1 for number in (count, models)):
            return
        copies = 1 if count is None else int(count)
        known = written.unit.vocabulary if written.unit else Vocabulary()
        usual = written.size or known.size
        if models is None or models == usual:
            yield copies, written.size
            return
        resizable = usual <= models <= known.largest if known.largest else known.resizable and usual > 1
        # A size that the game does not allow is still what the list says, if it can mean nothing else.
        plainly_a_size = Place.MODEL_LINES in roles or (Place.PRICE in roles and Place.BRACKETED in roles)
        if count is not None and models == copies * usual:
            yield copies, written.size
        elif count is None and not resizable and models % usual == 0:
            yield int(models / usual), written.size
            return
        if (resizable or (plainly_a_size and usual > 1)) and written.size is None and 0 < models <= LARGEST_SIZE:
            yield copies, int(models)


def numbers_of(written: SlotEntry) -> dict[Place, Decimal]:
    phrase = written.phrase
    stated = {
        Place.PRICE: phrase.price,
        Place.EACH: phrase.each,
        Place.BRACKETED: phrase.bracketed,
        Place.TRAILING: phrase.number,
        Place.LEADING: phrase.leading,
        Place.TIMES: phrase.times,
        Place.MODEL_LINES: written.models + (written.leaders if written.named_models else 0) or None,
    }
    return {place: Decimal(number) for place, number in stated.items() if number is not None}


def _fit(reading: Reading) -> Fit:
    card, roles, unit = reading.card, reading.roles, reading.written.unit
    priced_by_the_list = unit is None or unit.cost is None
    pairs = ((reading.price, reading.cost), (reading.each, card.cost))
    claims = [(stated, cost) for stated, cost in pairs if stated is not None and not priced_by_the_list]
    if roles.get(Place.TIMES) is Role.PRICE:
        return Fit.UNTESTED
    counted_after_name = Role.COUNT in (roles.get(Place.BRACKETED), roles.get(Place.TRAILING))
    if counted_after_name and unit and reading.copies == unit.vocabulary.size > 1 and reading.price is None and claims:
        return Fit.UNLIKELY  # as five units at 25 each are for `Scout [5] (25)`
    if claims and all(stated == cost for stated, cost in claims):
        return Fit.EXACT
    if unit and reading.stated_cost is None and _has_a_likely_size(reading, unit):
        return Fit.USUAL_SIZE
    if counted_after_name and not claims and card.size == 1 and reading.copies * 4 <= card.cost:
        return Fit.UNTESTED  # in `Scout (3)` the number is far too small for a price
    shrunk = unit is not None and roles.get(Place.TIMES) is Role.MODELS and card.size * 2 < unit.vocabulary.size
    unpriced_bracket = Place.BRACKETED in roles and reading.stated_cost is None
    if shrunk or unpriced_bracket or Role.NOTHING in roles.values():
        return Fit.UNLIKELY
    if not claims:
        return Fit.UNTESTED
    return Fit.NEAR if all(stated * 2 > cost for stated, cost in claims) else Fit.FAR


def _has_a_likely_size(reading: Reading, unit: SlotUnit) -> bool:
    """Whether the unit may be of that size, as with `Scout [5]` for five, or `15 Spearmen` for ten to twenty."""
    numbers = numbers_of(reading.written)
    for place, role in reading.roles.items():
        if role is Role.MODELS and numbers[place] > 1:
            if unit.vocabulary.largest:
                return unit.vocabulary.size <= numbers[place] <= unit.vocabulary.largest
            return place is Place.BRACKETED and numbers[place] == unit.vocabulary.size
    return False


def is_singular(written: SlotEntry, unit: SlotUnit) -> bool:
    return match_key(value_of(written.phrase.core)) == match_key(unit.name)
