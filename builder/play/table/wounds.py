"""How a unit's loss is shared among its models.

Our ruling, since games differ: within one kind of model, wounds go to one model until it falls, and a loss that is
larger than that model carries on to the next.
"""

from dataclasses import replace
from decimal import Decimal
from math import ceil

from builder.model.card import Card, ModelKind
from builder.play.combat.mechanic import strength
from builder.play.table.battle import Condition


def kinds(card: Card) -> tuple[ModelKind, ...]:
    """Empty unless the track counts the wounds of each model."""
    return card.track.models if card.track else ()


def falls_by_model(card: Card) -> bool:
    """False for a squad whose track is the health of them all."""
    return bool(kinds(card)) or card.size in (1, strength(card))


def model_count(card: Card) -> int:
    return sum(kind.count for kind in kinds(card)) or card.size


def models_left(card: Card, condition: Condition) -> int:
    """A track as long as the unit is large counts its models. Any other with no kinds is the whole unit's health."""
    if kinds(card):
        return sum(_models_by_kind(card, condition))
    left = max(strength(card) - condition.lost, 0)
    return left if strength(card) == card.size or not left else card.size


def cost_standing(card: Card, condition: Condition) -> Decimal:
    """A wounded model counts in full. Unlike models share the unit's cost as they share its wounds."""
    if not kinds(card):
        return card.cost * models_left(card, condition) / card.size
    pairs = zip(kinds(card), _models_by_kind(card, condition), strict=True)
    return card.cost * sum(kind.each * models for kind, models in pairs) / strength(card)


def _models_by_kind(card: Card, condition: Condition) -> list[int]:
    return [ceil(left / kind.each) for kind, left in zip(kinds(card), left_by_kind(card, condition), strict=True)]


def left_by_kind(card: Card, condition: Condition) -> list[int]:
    return [kind.total - lost for kind, lost in zip(kinds(card), _lost_by_kind(card, condition), strict=True)]


def next_to_fall(card: Card, condition: Condition, kind: int) -> int:
    """What the next model has left: one of this kind, or of another once those are gone."""
    if model_count(card) == 1:
        return strength(card) - condition.lost
    left = left_by_kind(card, condition)
    for each in _beginning_with(kind, len(left)):
        if left[each]:
            return left[each] % kinds(card)[each].each or kinds(card)[each].each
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
    """As recorded, where that fits the unit and its loss. Otherwise the kinds fall in their order."""
    totals, recorded = [kind.total for kind in kinds(card)], condition.lost_by_kind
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
