"""Decides between the readings of each entry's numbers.

Their fit ranks them, then the habits of the other lines, and the list's total has the last word. What they leave open
is said.
"""

from collections import Counter
from decimal import Decimal

from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.numbers import (
    ROLES,
    Fit,
    Numbers,
    Place,
    Reading,
    Role,
    is_singular,
    numbers_of,
    weight,
)
from builder.lists.slots.samples import Sampler
from builder.lists.slots.units import SlotUnits
from builder.model.roster import BaseRoster
from builder.model.values import amount_text
from builder.model.wording import plural_of

_ASSUMED = {
    Role.PRICE: "{number} was taken as the price of {unit}",
    Role.EACH: "{number} was taken as the price of each {unit}",
    Role.COUNT: "{number} was taken as the count of {unit}",
    Role.MODELS: "{number} was taken as {models}, not {entries}",
    Role.NOTHING: "{unit} was taken at its usual size, though its {models} are counted as {number}",
}
_ENTRIES_NOT_MODELS = "{number} was taken as {entries}, not {models}"


class Figures:
    def __init__(self, units: SlotUnits, blank: BaseRoster, queries: Queries) -> None:
        self.units, self.queries = units, queries
        self._numbers = Numbers(Sampler(units.engine, blank))

    def decide(self, entries: list[SlotEntry], total: Decimal | None) -> list[Reading]:
        """One reading for each entry, less those whose numbers make no sense, which are asked about."""
        if len(entries) > 1 and all(map(self._numbers.starts_with_its_price, entries)):
            for written in entries:
                written.phrase = written.phrase._replace(times=None, price=Decimal(written.phrase.copies))
        rankings = [ranking for written in entries if (ranking := self._ranking(written))]
        habits = Counter(habit for ranking in rankings for habit in _proven_roles(ranking))
        for ranking in rankings:
            ranking.sort(key=lambda each: (each.fit, sum(habits[role] for role in each.roles.items())), reverse=True)
        chosen = [ranking[0] for ranking in rankings]
        if total is not None and weight(chosen) != total:
            chosen = self._adding_up(rankings, total) or chosen
        for reading, ranking in zip(chosen, rankings, strict=True):
            self._say_what_is_open(reading, ranking)
            for word in reading.sample.unused:
                words = f"{word.count}x {word.option.name}" if word.count else word.option.name
                cause = f"{reading.card.unit_name} cannot take '{brief(words)}' here"
                self.queries.ask(Doubt(reading.written.line.number, words, cause, unit=reading.written.name))
        return chosen

    def _ranking(self, written: SlotEntry) -> list[Reading]:
        ranking = list(self._numbers.readings(written))
        if not ranking:
            self.queries.ask_about(written.line, "the numbers on this line contradict each other")
        return ranking

    def _adding_up(self, rankings: list[list[Reading]], total: Decimal) -> list[Reading] | None:
        """Other readings that make the total: of one kind of number throughout the list, or else of one line."""
        best = [ranking[0] for ranking in rankings]
        rivals = [[each for each in ranking if _total_may_choose(each, ranking[0])] for ranking in rankings]
        for place, roles in ROLES.items():
            for role in roles:
                alike = [next((each for each in line if each.roles.get(place) is role), line[0]) for line in rivals]
                if weight(alike) == total:
                    return alike
        missing = total - weight(best)
        swaps = [
            (index, rival)
            for index, line in enumerate(rivals)
            for rival in line
            if weight([rival]) - weight([line[0]]) == missing
        ]
        if len({index for index, _ in swaps}) != 1:
            return None
        index, rival = swaps[0]
        return [*best[:index], rival, *best[index + 1 :]]

    def _say_what_is_open(self, chosen: Reading, ranking: list[Reading]) -> None:
        rival = next((each for each in ranking if _is_rival(each, chosen)), None)
        if rival:
            open_places = [place for place, role in chosen.roles.items() if role is not rival.roles[place]]
        else:
            open_places = [place for place in chosen.roles if _is_a_guess(chosen, place)]
        if not open_places:
            return
        place = open_places[-1]
        wording = _ASSUMED[chosen.roles[place]]
        if chosen.roles[place] is Role.COUNT and rival and rival.roles[place] is Role.MODELS:
            wording = _ENTRIES_NOT_MODELS
        message = wording.format(
            number=amount_text(numbers_of(chosen.written)[place]),
            unit=chosen.card.unit_name,
            entries=plural_of(self.units.entry_noun),
            models=plural_of(self.units.model_noun),
        )
        total_could_tell = rival is None or weight([rival]) != weight([chosen])
        if total_could_tell and chosen.roles[place] is not Role.NOTHING:
            self.queries.assume(chosen.written.line.number, message)
        else:
            self.queries.remark(chosen.written.line.number, message)


def _proven_roles(ranking: list[Reading]) -> set[tuple[Place, Role]]:
    """What the line's own price settles. A list tends to write its other lines the same way."""
    exact = [set(each.roles.items()) for each in ranking if each.fit is Fit.EXACT]
    return set.intersection(*exact) if exact else set()


def _total_may_choose(other: Reading, best: Reading) -> bool:
    return other.fit is Fit.EXACT or best.fit is not Fit.EXACT


def _is_rival(other: Reading, chosen: Reading) -> bool:
    """Whether it fits as well, and makes another army."""
    if other.fit < chosen.fit or Role.NOTHING in other.roles.values():
        return False
    one, another = chosen.sample.draft, other.sample.draft
    return (one.count, one.size, one.price) != (another.count, another.size, another.price)


def _is_a_guess(reading: Reading, place: Place) -> bool:
    """Whether the number has another role than its usual one, with no price to prove it."""
    role, written = reading.roles[place], reading.written
    if role is Role.NOTHING:
        return True
    if place is Place.LEADING and role is Role.PRICE and written.unit and written.phrase.times is None:
        return reading.fit is not Fit.EXACT or not is_singular(written, written.unit)
    if place is Place.BRACKETED and role is Role.MODELS and reading.stated_cost is not None:
        return False
    return reading.fit is not Fit.EXACT and role not in (ROLES[place][0], Role.EACH)
