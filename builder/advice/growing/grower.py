"""Builds an army as a player does: a unit at a time, mending what each one breaks."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from random import Random

from builder.advice.goals import Goal
from builder.advice.growing.players_taste import PlayersTaste
from builder.advice.mending.moves import Move, addition, set_to
from builder.advice.mending.trials import Trial, Trials
from builder.advice.wishes import Wishes
from builder.model.army import Army, roster_of
from builder.model.collection import missing_tags
from builder.model.controls import Control, Count, Field, OneOf, Tick, fields_of
from builder.model.engine import AnyEngine, Offer
from builder.model.roster import BaseRoster

NEAR = Decimal("0.95")
"""An army with this much of its limit is a full one."""
_FULL = Decimal("0.99")
_SMALL_SHARE = Decimal("0.06")
"""A squad that takes less of the limit than this is made larger, if it can be."""
_ROUND_SIZE = 5
"""Four or nine of the ranks are taken to have a leader, who makes the squad five or ten."""
_MOST_TRIES = 400
"""For one army."""
_MOST_FOR_A_UNIT = 20
_MOST_OPENERS = 12
_LAST_TOUCHES = 12
"""Tries that are spent on the last points of an army that is already full."""


class Grower:
    def __init__(self, engine: AnyEngine, goal: Goal, wishes: Wishes, may_stop: Callable[[], None]) -> None:
        self._engine, self._goal, self._owned, self._chance = engine, goal, wishes.owned, Random(wishes.seed or 0)
        self._enough = Decimal(1) if wishes.on_the_limit else _FULL
        self._taste = PlayersTaste(engine, self._chance, goal, wishes.owned)
        self._trials = Trials(engine, self._taste, may_stop, self._allows)
        self.obstacles: dict[str, str] = {}
        """For an error that could not be mended, the error that its remedy would have caused."""
        self._doubts_at_first = 0, 0
        self._refused: set[str] = set()
        self._kept: set[str] = set()
        """The tags of the entries that the player chose, which are changed only to mend them."""

    def grown(self, roster: BaseRoster) -> Trial:
        """One army, and another at each call. It has faults where they could not be mended."""
        self._trials.tries_left, self._refused = _MOST_TRIES, set()
        self._kept = {entry.tag for entry in roster.entries}
        trial = self._trials.start(roster)
        self._doubts_at_first = self._doubts(trial.army)
        trial = self._mended(trial)
        if trial.army.limit is None:
            return trial
        while not self._has(trial, self._enough) and (after := self._with_a_unit(trial) or self._opened(trial)):
            trial = after
        return self._topped_up(self._mended(trial))

    @property
    def ran_out(self) -> bool:
        """Whether the last army took all the tries that one may have."""
        return self._trials.tries_left <= 0

    def _mended(self, trial: Trial) -> Trial:
        """Settings come first, as they decide what is on offer, and sums that must be spent come last."""

        def turn(key: object) -> tuple[bool, bool]:
            quota = trial.faults[key].problem.quota
            return not (quota and quota.tag), bool(quota and quota.cost)

        while True:
            before = trial
            for key in sorted(trial.faults, key=turn):
                self._note_leaders(trial)
                self._trials.last_obstacle = ""
                while key in trial.faults and (after := next(self._trials.steps(trial, key), None)):
                    trial = self._enlarged(after, trial)
                if key in trial.faults and self._trials.last_obstacle:
                    self.obstacles[trial.faults[key].problem.message] = self._trials.last_obstacle
            if trial is before:
                return trial

    def _note_leaders(self, trial: Trial) -> None:
        quotas = (fault.problem.quota for fault in trial.faults.values())
        for quota in quotas if not self._taste.leaders else ():
            if quota and quota.fewest == 1 and not quota.tag:
                bearers, offers = self._engine.counted(trial.roster, quota).bearers, self._offers(trial)
                self._taste.leaders |= {offer.unit for offer in offers if offer.id in bearers}

    def _offers(self, trial: Trial) -> list[Offer]:
        catalogue = self._engine.catalogue(trial.roster)
        offers = catalogue.offers if catalogue.of_forces else catalogue.usual_offers
        return [each for each in offers if not each.locked and each.cost is not None]

    def _with_a_unit(self, trial: Trial) -> Trial | None:
        army = trial.army
        offers = [
            offer
            for offer in self._offers(trial)
            if offer.unit and offer.weight > 0 and offer.id not in self._refused and army.has_room_for(offer.weight)
        ]
        usual = [offer for offer in offers if offer.unit not in self._taste.fringe(trial.roster)]
        offers = self._taste.offers(usual if usual or self._has(trial, NEAR) else offers, army)
        left, cheapest = (army.limit or army.total) - army.total, min((each.weight for each in offers), default=0)
        wasted = (army.limit or 0) * (1 - NEAR) / 2
        for offer in sorted(offers, key=lambda each: wasted < left - each.weight < cheapest):
            if self._trials.tries_left <= 0:
                break
            move = addition(self._engine, trial.roster, offer)
            if not self._engine.objection(army, offer) and (after := self._attempt(trial, move)):
                return self._enlarged(after, trial)
            self._refused.add(offer.id)
        return None

    def _enlarged(self, trial: Trial, before: Trial) -> Trial:
        """Doubles the squad that was just added, while it is small for the size of the army."""
        if len(trial.roster.entries) <= len(before.roster.entries) or trial.army.total <= before.army.total:
            return trial
        share = _SMALL_SHARE * Decimal(3 if self._goal is Goal.NUMBERS else self._chance.uniform(0.7, 1.8))
        new, enough = trial.roster.entries[-1], before.army.total + (trial.army.limit or 0) * share
        while trial.army.total < enough and new.unit not in self._taste.leaders:
            tried = (self._trials.attempt(trial, move, 0) for move in self._doublings(trial, new.tag))
            after = next((each for each in tried if each and each.army.total > trial.army.total), None)
            if after is None:
                break
            trial = after
        return trial

    def _doublings(self, trial: Trial, tag: str) -> Iterator[Move]:
        """Doubles the largest number in its form, or else ticks what may be a reinforcement."""
        form = self._engine.form(trial.roster, tag)
        counts = [each for each in fields_of(form) if isinstance(each, Count) and each.value > 1]
        if ranks := max(counts, key=lambda each: each.value, default=None):
            has_leader = (ranks.value + 1) % _ROUND_SIZE == 0
            yield from set_to(ranks, tag, [2 * ranks.value + has_leader])
        for tick in [each for each in form if isinstance(each, Tick) and not each.individual][:2]:
            yield from set_to(tick, tag, [True])

    def _opened(self, trial: Trial) -> Trial | None:
        """Adds what is no unit but makes room for one, such as a regiment. It never starts a second army."""
        if self._has(trial, NEAR):
            return None
        groups = self._engine.resolve(trial.roster).groups
        forces = [group for group in groups if group.is_force]
        openers = [offer for offer in self._offers(trial) if not offer.weight or offer.is_force or not offer.unit]
        self._chance.shuffle(openers)
        openers.sort(key=lambda offer: not any(force.within and offer.name in force.title for force in forces))
        for offer in [each for each in openers if not self._engine.objection(trial.army, each)][:_MOST_OPENERS]:
            after = self._attempt(trial, addition(self._engine, trial.roster, offer))
            if after is None or (offer.is_force and self._armies(after) > self._armies(trial)):
                continue
            refused, self._refused = self._refused, set()
            came_with_a_unit = after.army.total > trial.army.total + offer.weight
            if filled := after if came_with_a_unit else self._with_a_unit(after):
                return filled
            self._refused = refused
        return None

    def _armies(self, trial: Trial) -> int:
        return sum(group.is_force and not group.within for group in self._engine.resolve(trial.roster).groups)

    def _topped_up(self, trial: Trial) -> Trial:
        """Spends what is left on the options of the new units, and on what the army's settings sell."""
        settings = {card.tag for card in self._engine.resolve(trial.roster).cards if not card.on_the_table}
        tags = [entry.tag for entry in trial.roster.entries if entry.tag in settings or entry.tag not in self._kept]
        touches = _LAST_TOUCHES
        while tags and touches > 0 and self._trials.tries_left > 0 and not self._has(trial, self._enough):
            tag = tags.pop(self._chance.randrange(len(tags)))
            only_numbers = tag in settings and self._has(trial, NEAR)  # most other settings are free switches
            for move in self._upgrades(trial, tag, Count if only_numbers else Field):
                touches -= self._has(trial, NEAR)
                if (after := self._trials.attempt(trial, move, 0)) and after.army.total > trial.army.total:
                    trial = after
                    tags.append(tag)
                    break
        return trial

    def _upgrades(self, trial: Trial, tag: str, kind: type[Control]) -> Iterator[Move]:
        """A few changes that may cost something: a larger squad first."""
        fields = [each for each in fields_of(self._engine.form(trial.roster, tag)) if isinstance(each, kind)]
        self._chance.shuffle(fields)
        fields.sort(key=lambda each: not (isinstance(each, Count) and each.value > 1))
        for field in fields[:5]:
            if isinstance(field, Count):
                yield from set_to(field, tag, [field.value + 1])
            elif isinstance(field, Tick):
                yield from set_to(field, tag, [True])
            elif isinstance(field, OneOf) and not field.value:
                yield from set_to(field, tag, [self._chance.choice(list(field.options))])

    def _attempt(self, trial: Trial, move: Move) -> Trial | None:
        """Gives one move only a few of the tries, so that a unit that cannot be mended does not take them all."""
        spare = max(self._trials.tries_left - _MOST_FOR_A_UNIT, 0)
        self._trials.tries_left -= spare
        after = self._trials.attempt(trial, move)
        self._trials.tries_left += spare
        changes_the_players = after and any(each.tag in self._kept for each in after.moves[len(trial.moves) :])
        return None if changes_the_players else after

    def _has(self, trial: Trial, share: Decimal) -> bool:
        return trial.army.limit is None or trial.army.total >= trial.army.limit * share

    def _allows(self, army: Army) -> bool:
        """Whether it has no more that is unchecked, or not owned, than the player's own army had."""
        return all(now <= before for now, before in zip(self._doubts(army), self._doubts_at_first, strict=True))

    def _doubts(self, army: Army) -> tuple[int, int]:
        missing = missing_tags(self._engine.resolve(roster_of(army)), self._owned) if self._owned else []
        return sum(problem.unchecked for problem in army.problems), len(missing)
