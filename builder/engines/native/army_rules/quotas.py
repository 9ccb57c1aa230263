"""The limits of units and categories, worked out for one army. Problems, the catalogue and suggestions share them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import Bound, has_fewest, limit_in_words, read_limit
from builder.engines.native.game import Game, Unit
from builder.model.army import Army, CardGroup, Problem
from builder.model.card import Card
from builder.model.values import ZERO, amount_text


class Quota(NamedTuple):
    """Its figures count entries, or points where the bound is a share."""

    name: str
    bound: Bound
    cards: Sequence[Card]
    army_points: Decimal
    fewest: Decimal
    most: Decimal | None

    @property
    def taken(self) -> Decimal:
        return sum((card.cost for card in self.cards), ZERO) if self.bound.share else Decimal(len(self.cards))

    @property
    def lacking(self) -> Decimal:
        return max(self.fewest - self.taken, ZERO)

    @property
    def room(self) -> Decimal | None:
        return None if self.most is None else self.most - self.taken

    @property
    def exceeded(self) -> bool:
        return bool(self.cards) and self.most is not None and self.taken > self.most

    def __str__(self) -> str:
        """Such as `Hero: 135 points, at most 125 allowed (25% of 500).`"""
        bound, size = self.bound, amount_text(self.army_points)
        if self.lacking or self.most is None or bound.most is None:
            figure, rule = f"at least {amount_text(self.fewest)} needed", amount_text(bound.fewest)
        else:
            figure, rule = f"at most {amount_text(self.most)} allowed", amount_text(bound.most)
        if bound.share:
            return f"{self.name}: {amount_text(self.taken)} points, {figure} ({rule}% of {size})."
        if bound.per:
            return f"{self.name}: {self.taken} taken, {figure} ({rule} per {bound.per} points, in {size})."
        return f"{self.name}: {self.taken} taken, {figure}."


def unit_quotas(unit: Unit, army: Army, faction: str) -> list[Quota]:
    """An army needs only the units of its own faction, not those of its allies."""
    cards = [card for card in army.cards if card.unit_id == unit.id] if unit.limit else []
    return _quotas(unit.name, unit.limit, cards, army, needed=unit.faction_id == faction)


def category_quotas(key: str, army: Army, faction: str, game: Game) -> list[Quota]:
    """A faction that has no unit of a category needs none."""
    limit = category_limit(key, faction, game)
    cards = [card for card in army.cards if card.group == key] if limit else []
    needed = (faction, key) in game.fielded_categories
    return _quotas(game.categories[key].name, limit, cards, army, needed)


def category_limit(key: str, faction: str, game: Game) -> str:
    own = game.factions[faction].limits if faction in game.factions else {}
    return own.get(key, game.categories[key].limit)


def needed_units(faction: str, game: Game) -> list[Unit]:
    """Those that an army of the faction may have to hold."""
    limits = {limit for limit in {unit.limit for unit in game.limited_units} if has_fewest(limit)}
    return [unit for unit in game.limited_units if unit.limit in limits and unit.faction_id == faction]


def army_quotas(army: Army, faction: str, game: Game) -> Iterator[Quota]:
    for key in game.categories:
        yield from category_quotas(key, army, faction, game)
    held: dict[str, list[Card]] = {unit.id: [] for unit in needed_units(faction, game)}
    for card in army.cards:
        held.setdefault(card.unit_id, []).append(card)
    for unit in (game.units[key] for key in held if key in game.units):
        yield from _quotas(unit.name, unit.limit, held[unit.id], army, needed=unit.faction_id == faction)


def quota_problems(army: Army, faction: str, game: Game) -> Iterator[Problem]:
    for quota in army_quotas(army, faction, game):
        if quota.exceeded:
            yield Problem("error", str(quota), quota.cards[-1].tag)
        elif quota.lacking:
            yield Problem("error", str(quota))


def why_used_up(unit: Unit, cost: Decimal, army: Army, faction: str, game: Game) -> str:
    """Empty if the army may hold one more."""
    quotas = unit_quotas(unit, army, faction)
    if unit.category:
        quotas += category_quotas(unit.category, army, faction, game)
    for quota in quotas:
        if quota.room is not None and quota.room < (cost if quota.bound.share else 1):
            return f"No room for this. {quota._replace(fewest=ZERO)}"
    return ""


def groups_of(cards: Sequence[Card], faction: str, game: Game) -> tuple[CardGroup, ...]:
    held = {card.group for card in cards}
    return tuple(
        CardGroup(key, category.name, remark=limit_in_words(category_limit(key, faction, game)))
        for key, category in game.categories.items()
        if key in held
    )


def _quotas(name: str, limit: str, cards: Sequence[Card], army: Army, needed: bool) -> list[Quota]:
    """Rules about points go by the army's limit, or else its total. They lapse where points are not counted."""
    quotas = []
    for bound in read_limit(limit):
        if army.priced or not (bound.share or bound.per):
            points = army.total if army.limit is None else army.limit
            fewest, most = bound.allowed(points)
            quotas.append(Quota(name, bound, cards, points, fewest if needed else ZERO, most))
    return quotas
