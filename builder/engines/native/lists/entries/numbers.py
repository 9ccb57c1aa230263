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

from builder.engines.native.cards import plain_cost, weight_of, work_out
from builder.engines.native.game import Game, Unit
from builder.engines.native.lists.entries.drafts import Draft
from builder.engines.native.lists.entries.loadouts import entries_for
from builder.engines.native.roster import Entry, Roster
from builder.exports.lists.escapes import value_of
from builder.model.card import Card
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
    draft: Draft
    roles: dict[Place, Role]
    copies: int
    entry: Entry
    card: Card
    price: Decimal | None
    each: Decimal | None
    fit: Fit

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
        """By the list's own price, where it has one."""
        return self.cost if self.stated_cost is None else self.stated_cost


def weight(readings: Sequence[Reading], roster: Roster) -> Decimal:
    """What the readings come to, in whatever the list's limit counts."""
    return sum((each.copies * weight_of(roster.measure, each.card.cost, each.card.size) for each in readings), ZERO)


class Numbers:
    def __init__(self, game: Game, roster: Roster) -> None:
        self.game, self.roster = game, roster
        self._last: tuple[Entry, Card] | None = None

    def readings(self, draft: Draft) -> Iterator[Reading]:
        """The usual roles first. Two numbers may share a role only where they are equal."""
        numbers = numbers_of(draft)
        for roles in product(*(self._roles(draft, place) for place in numbers)):
            meant = dict(zip(roles, numbers.values(), strict=True))
            if any(meant[role] != number for role, number in zip(roles, numbers.values(), strict=True)):
                continue
            places = dict(zip(numbers, roles, strict=True))
            price, each = meant.get(Role.PRICE), meant.get(Role.EACH)
            for copies, size in self._shapes(draft, places, meant.get(Role.COUNT), meant.get(Role.MODELS)):
                price_of_one = each if price is None else round(price / max(copies, 1), 4)
                for entry in entries_for(draft, self.game, copies, size, price_of_one):
                    worked_out = self._worked_out(entry, None if draft.phrase.tags else price_of_one)
                    reading = Reading(draft, places, copies, *worked_out, price, each, Fit.UNTESTED)
                    yield reading._replace(fit=_fit(reading))

    def _worked_out(self, entry: Entry, price: Decimal | None) -> tuple[Entry, Card]:
        """A unit whose cost the game does not know costs what its options leave of the line's price."""
        if self._last is None or self._last[0] != entry:  # most readings of a line differ only in their counts
            self._last = entry, work_out(entry, self.roster, self.game)
        card = self._last[1]
        if card.base_cost is None and not card.gone and price is not None and price >= card.cost:
            entry = replace(entry, price=price - card.cost)
            card = work_out(entry, self.roster, self.game)
        return entry, card

    def _roles(self, draft: Draft, place: Place) -> tuple[Role, ...]:
        phrase = draft.phrase
        has_own_size = phrase.bracketed is not None and phrase.price is not None
        if place is Place.TIMES and (has_own_size or len(phrase.tags or ()) == phrase.copies):
            return (Role.COUNT,)
        if place is Place.TIMES and self.starts_with_its_price(draft):
            return (*ROLES[place], Role.PRICE)
        if place is Place.TIMES and draft.unit and phrase.number and phrase.number < phrase.copies:
            is_its_cost = phrase.copies == plain_cost(self.game, draft.unit)  # as in `Scout 2x20`
            return (*ROLES[place], Role.EACH) if is_its_cost else ROLES[place]
        return ROLES[place]

    def starts_with_its_price(self, draft: Draft) -> bool:
        """As `20 Scout` may, but neither `20x Scout` nor `20 Scouts`."""
        unit, times = draft.unit, draft.phrase.times
        if unit is None or len(numbers_of(draft)) > 1 or times != plain_cost(self.game, unit):
            return False
        return draft.line.text.startswith(f"{times} {draft.phrase.core}") and is_singular(draft, unit)

    def _shapes(
        self, draft: Draft, roles: dict[Place, Role], count: Decimal | None, models: Decimal | None
    ) -> Iterator[tuple[int, int | None]]:
        """How many entries the numbers make, and of what size where it is not the usual one."""
        if any(number is not None and number % 1 for number in (count, models)):
            return
        copies = 1 if count is None else int(count)
        usual = draft.size or (draft.unit.size if draft.unit else 1)
        if models is None or models == usual:
            yield copies, draft.size
            return
        largest = draft.unit and draft.unit.max_size
        resizable = usual <= models <= largest if largest else self.game.resizable and usual > 1
        # A size that the game does not allow is still what the list says, if it can mean nothing else.
        plainly_a_size = Place.MODEL_LINES in roles or (Place.PRICE in roles and Place.BRACKETED in roles)
        if count is not None and models == copies * usual:
            yield copies, draft.size
        elif count is None and not resizable and models % usual == 0:
            yield int(models / usual), draft.size
            return
        if (resizable or (plainly_a_size and usual > 1)) and draft.size is None and 0 < models <= LARGEST_SIZE:
            yield copies, int(models)


def numbers_of(draft: Draft) -> dict[Place, Decimal]:
    phrase = draft.phrase
    stated = {
        Place.PRICE: phrase.price,
        Place.EACH: phrase.each,
        Place.BRACKETED: phrase.bracketed,
        Place.TRAILING: phrase.number,
        Place.LEADING: phrase.leading,
        Place.TIMES: phrase.times,
        Place.MODEL_LINES: draft.models or None,
    }
    return {place: Decimal(number) for place, number in stated.items() if number is not None}


def _fit(reading: Reading) -> Fit:
    card, roles, unit = reading.card, reading.roles, reading.draft.unit
    priced_by_the_list = unit is None or unit.cost is None
    pairs = ((reading.price, reading.cost), (reading.each, card.cost))
    claims = [(stated, cost) for stated, cost in pairs if stated is not None and not priced_by_the_list]
    if roles.get(Place.TIMES) is Role.PRICE:
        return Fit.UNTESTED
    counted_after_name = Role.COUNT in (roles.get(Place.BRACKETED), roles.get(Place.TRAILING))
    if counted_after_name and unit and reading.copies == unit.size > 1 and reading.price is None and claims:
        return Fit.UNLIKELY  # as five units at 25 each are for `Scout [5] (25)`
    if claims and all(stated == cost for stated, cost in claims):
        return Fit.EXACT
    if unit and reading.stated_cost is None and _has_a_likely_size(reading, unit):
        return Fit.USUAL_SIZE
    if counted_after_name and not claims and card.size == 1 and reading.copies * 4 <= card.cost:
        return Fit.UNTESTED  # in `Scout (3)` the number is far too small for a price
    shrunk = unit is not None and roles.get(Place.TIMES) is Role.MODELS and card.size * 2 < unit.size
    unpriced_bracket = Place.BRACKETED in roles and reading.stated_cost is None
    if shrunk or unpriced_bracket or Role.NOTHING in roles.values():
        return Fit.UNLIKELY
    if not claims:
        return Fit.UNTESTED
    return Fit.NEAR if all(stated * 2 > cost for stated, cost in claims) else Fit.FAR


def _has_a_likely_size(reading: Reading, unit: Unit) -> bool:
    """`Scout [5]` for a unit of five, or `15 Spearmen` for one that has from ten to twenty."""
    numbers = numbers_of(reading.draft)
    for place, role in reading.roles.items():
        if role is Role.MODELS and numbers[place] > 1:
            if unit.max_size:
                return unit.size <= numbers[place] <= unit.max_size
            return place is Place.BRACKETED and numbers[place] == unit.size
    return False


def is_singular(draft: Draft, unit: Unit) -> bool:
    return match_key(value_of(draft.phrase.core)) == match_key(unit.name)
