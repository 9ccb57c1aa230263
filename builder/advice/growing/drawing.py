"""Draws a few armies by lot, where there are too many kinds of choice to weigh them all, and lists the best."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from statistics import median_low

from builder.advice.goals import Addition, Goal
from builder.advice.growing.grower import NEAR, Grower
from builder.advice.kits import Kit
from builder.advice.mending.plain_taste import PlainTaste
from builder.advice.mending.trials import Trials
from builder.advice.wishes import NOT_EXHAUSTIVE, Suggestion, Suggestions, Wishes, gap_of
from builder.model.army import Army, roster_of
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster
from builder.model.values import amount_text
from builder.model.wording import first_few

_MOST_LISTED = 3
_SPARE_DRAWS = 4
"""For those that come out illegal, or well short of the limit."""
_HOPELESS = 3
"""When so many draws fail on one rule, no more are made."""
_MOST_SIZES_TRIED = 60
_MOST_NAMED = 2


def drawn(engine: AnyEngine, start: BaseRoster, wishes: Wishes, may_stop: Callable[[], None]) -> Suggestions:
    if has_prices(engine, start):
        if engine.audit(start).limit is None:
            start = replace(start, limit=usual_limit(engine, start, may_stop))
        gap_of(engine.audit(start))
    scoring = wishes.scoring(engine, start)
    wanted = min(wishes.most, _MOST_LISTED) if wishes.seed is None else 1
    found, before = [], engine.resolve(start)
    for after in _legal_armies(engine, start, wishes, wanted, may_stop):
        addition = _addition(engine, before, after)
        why = scoring.why(addition) if addition else "The army needs no more units."
        found.append(Suggestion(addition, after.total, why + _settings_chosen(before, after), roster_of(after)))
    limit = before.limit or Decimal(0)

    def rank(suggestion: Suggestion) -> tuple[bool, int, Decimal]:
        score = sum(sum(scoring.gains(kit, copies)) for kit, copies in suggestion.addition)
        return suggestion.total < limit * NEAR, -score, -suggestion.total

    found = sorted(found, key=rank)[:wanted]
    notes = [NOT_EXHAUSTIVE] if wishes.seed is None else []
    if found[0].total and found[0].total < limit * NEAR:
        notes.append(f"The search, which could not try every army, found none nearer to {amount_text(limit)}.")
    if unchecked := [problem.message for problem in before.problems if problem.unchecked]:
        notes.append(f"The army stays unconfirmed. {unchecked[0]}")
    return Suggestions(found, False, False, notes)


def has_prices(engine: AnyEngine, roster: BaseRoster) -> bool:
    return any(offer.weight for offer in engine.catalogue(roster).offers)


def usual_limit(engine: AnyEngine, roster: BaseRoster, may_stop: Callable[[], None]) -> Decimal | None:
    """The middle one of the sizes of battle that the army must choose from, if there are any."""
    trials = Trials(engine, PlainTaste(engine), may_stop)
    trial, trials.tries_left = trials.start(roster), _MOST_SIZES_TRIED
    settings = [key for key, (problem, _) in trial.faults.items() if problem.quota and problem.quota.tag]
    limits = {step.army.limit for key in settings for step in trials.steps(trial, key)}
    return median_low(sizes) if (sizes := [limit for limit in limits if limit]) else None


def _legal_armies(
    engine: AnyEngine, start: BaseRoster, wishes: Wishes, wanted: int, may_stop: Callable[[], None]
) -> list[Army]:
    """Draws until enough are full. Raises, with the rule that was most often in the way, when none is legal."""
    goal = wishes.goal if isinstance(wishes.goal, Goal) else Goal.BALANCE
    grower = Grower(engine, goal, wishes, may_stop)
    legal: list[Army] = []
    obstacles = Counter[str]()
    for _ in range(wanted + _SPARE_DRAWS):
        army = engine.resolve(wishes.with_rolls(engine, start, grower.grown(start).roster))
        if not army.legal:
            obstacles[army.verdict.reasons[0]] += 1
        elif wishes.on_the_limit and army.total != army.limit:
            obstacles["None lands exactly on the limit."] += 1
        elif army.roster == start and army.total:
            obstacles["Nothing more fits."] += 1
        elif all(army.roster != each.roster for each in legal):
            legal.append(army)
        full = sum(not each.total or each.total >= (each.limit or 0) * NEAR for each in legal)
        if full == wanted or grower.ran_out or (not legal and _HOPELESS in obstacles.values()):
            break
    if not legal:
        among = " in your collection" if wishes.owned is not None else ""
        [(obstacle, _)] = obstacles.most_common(1)
        if second := grower.obstacles.get(obstacle):
            obstacle += f" Mending that breaks another rule. {second}"
        raise SortieError(f"the search, which could not try every army, found none{among} that will do. {obstacle}")
    return legal


def _addition(engine: AnyEngine, before: Army, after: Army) -> Addition:
    """The units that the army has gained, with those of a kind together."""
    offers = {offer.unit: offer for offer in engine.catalogue(roster_of(after)).offers}
    held = {card.tag for card in before.cards}
    kinds: dict[str, dict[tuple[int, Decimal], list[Kit]]] = {}
    for entry in roster_of(after).entries:
        card = after.card(entry.tag)
        if entry.tag not in held and entry.unit in offers and not card.is_setting:
            kit = Kit(offers[entry.unit], entry, card, card.cost, "", ())
            kinds.setdefault(entry.unit, {}).setdefault((card.size, card.cost), []).append(kit)
    return [(alike[0], len(alike)) for kind in kinds.values() for alike in kind.values()]


def _settings_chosen(before: Army, after: Army) -> str:
    """A sentence on the choices that were made for the whole army, such as its detachment."""
    earlier, now = (
        [pick.name for card in army.cards if not card.on_the_table for pick in card.picks] for army in (before, after)
    )
    new = [name for name in now if name not in earlier]
    return f" Chooses {first_few(new, _MOST_NAMED)}." if new else ""
