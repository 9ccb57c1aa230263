"""How a unit's loss is shared among its models.

Our ruling, since games differ: within one kind of model, wounds go to one model until it falls, and a loss that is
larger than that model carries on to the next.
"""

from dataclasses import replace
from decimal import Decimal
from math import ceil

from builder.model.card import Card
from builder.play.combat.mechanic import strength
from builder.play.table.battle import Condition


def falls_by_model(card: Card) -> bool:
    """Whether models are lost one by one, as they are unless the track is the health of them all."""
    return bool(card.tracked_models) or card.size in (1, strength(card))


def models_left(card: Card, condition: Condition) -> int:
    """The models still standing. A squad that has its health in common stands or falls as a whole."""
    if card.tracked_models:
        return sum(_models_by_kind(card, condition))
    left = max(strength(card) - condition.lost, 0)
    return left if strength(card) == card.size or not left else card.size


def cost_standing(card: Card, condition: Condition) -> Decimal:
    """What the standing models cost, the wounded in full. Unlike models share the cost as they share the wounds."""
    if not card.tracked_models:
        return card.cost * models_left(card, condition) / max(card.size, 1)
    pairs = zip(card.tracked_models, _models_by_kind(card, condition), strict=True)
    return card.cost * sum(kind.wounds * models for kind, models in pairs) / strength(card)


def _models_by_kind(card: Card, condition: Condition) -> list[int]:
    return [
        ceil(left / kind.wounds) for kind, left in zip(card.tracked_models, left_by_kind(card, condition), strict=True)
    ]


def left_by_kind(card: Card, condition: Condition) -> list[int]:
    return [
        kind.total_wounds - lost for kind, lost in zip(card.tracked_models, _lost_by_kind(card, condition), strict=True)
    ]


def next_to_fall(card: Card, condition: Condition, kind: int) -> int:
    """What the next model has left: one of this kind, or of another once those are gone."""
    if card.size == 1:
        return strength(card) - condition.lost
    left = left_by_kind(card, condition)
    for each in _beginning_with(kind, len(left)):
        if left[each]:
            wounds = card.tracked_models[each].wounds
            return left[each] % wounds or wounds
    return 1


def after_loss(card: Card, condition: Condition, amount: int, kind: int) -> Condition:
    left = left_by_kind(card, condition)
    taken = _shared_out(amount, left, _beginning_with(kind, len(left)))
    lost = [before + more for before, more in zip(_lost_by_kind(card, condition), taken, strict=True)]
    return replace(condition, lost=condition.lost + amount, lost_by_kind=tuple(lost) if len(lost) > 1 else ())


def after_recovery(card: Card, condition: Condition, amount: int, kind: int) -> Condition:
    lost = _lost_by_kind(card, condition)
    given = _shared_out(amount, lost, _beginning_with(kind, len(lost)))
    lost = [before - back for before, back in zip(lost, given, strict=True)]
    total = min(condition.lost, strength(card)) - amount
    return replace(condition, lost=total, lost_by_kind=tuple(lost) if len(lost) > 1 else ())


def _lost_by_kind(card: Card, condition: Condition) -> list[int]:
    """Each kind's loss as recorded, where that fits the unit. Otherwise the kinds fall in their order."""
    totals, recorded = [kind.total_wounds for kind in card.tracked_models], condition.lost_by_kind
    fits = len(recorded) == len(totals) and all(0 <= lost <= most for lost, most in zip(recorded, totals, strict=True))
    if fits and sum(recorded) == condition.lost:
        return list(recorded)
    return _shared_out(condition.lost, totals, _beginning_with(0, len(totals)))


def _shared_out(amount: int, room: list[int], order: list[int]) -> list[int]:
    shares = [0] * len(room)
    for kind in order:
        shares[kind] = min(amount, room[kind])
        amount -= shares[kind]
    return shares


def _beginning_with(kind: int, count: int) -> list[int]:
    return sorted(range(count), key=lambda each: each != kind)
