"""The quotas of a native army: of its categories, its units, its rationed options, and each entry's size and slots.

A rule that is yielded here becomes a problem when it is broken, and a budget before that.
"""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from builder.engines.native.army_rules.bounds import Bound, figure_text, has_fewest, limit_in_words, read_limit
from builder.engines.native.army_rules.wording import companions_of, slot_rate
from builder.engines.native.cards.making import choices_in_force
from builder.engines.native.game import Game
from builder.engines.native.items import Slot, Unit
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army, CardGroup
from builder.model.card import Card
from builder.model.controls import SIZE
from builder.model.groups import Budget
from builder.model.quotas import Counted, FormOption, Kind, Quota
from builder.model.values import ZERO, amount_text


def army_quotas(army: Army, roster: Roster, faction: str, game: Game, units: Iterable[Unit] = ()) -> Iterator[Quota]:
    """The quotas of the whole army, with the limits of the units that it holds or needs, and of `units`."""
    for slot in game.slots.values():
        if slot.army_max is not None:
            holders = Decimal(len(_holders(slot, roster)))
            yield Quota(f"slot {slot.id}", "option", slot.name, holders, most=Decimal(slot.army_max))
    for key in game.categories:
        yield from _category_quotas(key, army, faction, game)
    held: dict[str, list[Card]] = {unit.id: [] for unit in (*units, *_needed_units(faction, game))}
    for card in army.cards:
        held.setdefault(card.unit_id, []).append(card)
    for key, cards in held.items():
        if key in game.units and game.units[key].limit:
            yield from _unit_quotas(game.units[key], cards, army, faction)
        if cards and key in game.units and (needed := game.units[key].requires):
            found = Decimal(sum(len(held.get(each, ())) for each in needed))
            message = f"{game.units[key].name} may be taken only with {companions_of(game.units[key], game)}."
            yield Quota(f"unit {needed[0]}", "unit", game.units[needed[0]].name, found, Decimal(1), message=message)


def budgets_of(army: Army, faction: str, game: Game) -> Iterator[Budget]:
    """One for each category that has a limit, unless the army has none of it and its faction offers none."""
    held = {group.key for group in army.groups}
    for key, category in game.categories.items():
        in_play = key in held or (faction, key) in game.fielded_categories
        if in_play and (quotas := _category_quotas(key, army, faction, game)):
            yield Budget(CardGroup(key, category.name), tuple(quotas))


def entry_quotas(entry: Entry, card: Card, game: Game) -> Iterator[Quota]:
    unit, place = game.units.get(entry.unit), f"{card.tag} {card.name}"
    if unit is None:
        return
    if unit.max_size:
        figures = Decimal(card.size), Decimal(unit.size), Decimal(unit.max_size)
        only = tuple(unit.allowed_sizes) if unit.sizes else ()
        yield Quota(SIZE, "size", game.model_noun, *figures, only=only, place=place, tag=card.tag)
    for slot in (game.slots[key] for key in unit.slots):
        most = slot.most_for(card.size) if slot.kind == "many" else 1
        needed = slot.required and slot.kind in ("one", "many")  # a missing roll or typed price is only a warning
        if needed or most is not None:
            yield Quota(
                f"slot {slot.id}",
                "group",
                slot.name,
                found=Decimal(sum(choice.count for choice in choices_in_force(entry, unit, slot))),
                fewest=Decimal(needed),
                most=None if most is None else Decimal(most),
                place=place,
                tag=card.tag,
                most_basis=slot_rate(slot, game) if slot.per_models else "",
            )


def counted(quota: Quota, roster: Roster, game: Game) -> Counted:
    if quota.kind == "size":
        return Counted((quota.tag,), options=(FormOption(quota.tag, SIZE, SIZE, int(quota.found)),))
    key = quota.subject.partition(" ")[2]
    if quota.kind in ("unit", "category"):
        members = [key] if quota.kind == "unit" else [unit.id for unit in game.units.values() if unit.category == key]
        offers = frozenset(members)
        return Counted(tuple(entry.tag for entry in roster.entries if entry.unit in offers), offers)
    slot = game.slots[key]
    if quota.tag:
        return Counted((quota.tag,), options=tuple(_options(slot, roster.entry(quota.tag), game)))
    bearers = frozenset(unit.id for unit in game.units.values() if key in unit.slots)
    options = (option for entry in roster.entries if entry.unit in bearers for option in _options(slot, entry, game))
    return Counted(_holders(slot, roster), options=tuple(options), bearers=bearers)


def why_used_up(unit: Unit, cost: Decimal, army: Army, faction: str, game: Game) -> str:
    """Why the army may not hold one more; empty if it may."""
    cards = [card for card in army.cards if card.unit_id == unit.id] if unit.limit else []
    quotas = _unit_quotas(unit, cards, army, faction)
    if unit.category:
        quotas += _category_quotas(unit.category, army, faction, game)
    full = (quota for quota in quotas if quota.room is not None and quota.room < (cost if quota.cost else 1))
    return next((quota.why_full for quota in full), "")


def category_limit(key: str, faction: str, game: Game) -> str:
    own = game.factions[faction].limits if faction in game.factions else {}
    return own.get(key, game.categories[key].limit)


def groups_of(cards: Sequence[Card], faction: str, game: Game) -> tuple[CardGroup, ...]:
    held = {card.group for card in cards}
    return tuple(
        CardGroup(key, category.name, remark=limit_in_words(category_limit(key, faction, game)))
        for key, category in game.categories.items()
        if key in held
    )


def _holders(slot: Slot, roster: Roster) -> tuple[str, ...]:
    return tuple(entry.tag for entry in roster.entries if entry.choices_in(slot.id))


def _options(slot: Slot, entry: Entry, game: Game) -> Iterator[FormOption]:
    choices, control = choices_in_force(entry, game.units[entry.unit], slot), f"slot {slot.id}"
    if slot.kind in ("typed", "roll"):
        yield FormOption(entry.tag, "taken" if slot.kind == "typed" else "outcome", control, len(choices))
        return
    for option in slot.options:
        yield FormOption(entry.tag, option, control, sum(each.count for each in choices if each.option == option))


def _needed_units(faction: str, game: Game) -> list[Unit]:
    needed = (unit for limit, units in game.units_by_limit.items() if has_fewest(limit) for unit in units)
    return [unit for unit in needed if unit.faction_id == faction]


def _unit_quotas(unit: Unit, cards: Sequence[Card], army: Army, faction: str) -> list[Quota]:
    """The unit's own limit. An army needs only the units of its own faction, not those of its allies."""
    return _quotas("unit", unit.id, unit.name, unit.limit, cards, army, needed=unit.faction_id == faction)


def _category_quotas(key: str, army: Army, faction: str, game: Game) -> list[Quota]:
    """The category's limit. A faction that has no unit of it needs none."""
    limit = category_limit(key, faction, game)
    cards = [card for card in army.cards if card.group == key] if limit else []
    needed = (faction, key) in game.fielded_categories
    return _quotas("category", key, game.categories[key].name, limit, cards, army, needed)


def _quotas(
    kind: Kind, key: str, name: str, limit: str, cards: Sequence[Card], army: Army, needed: bool
) -> list[Quota]:
    """One for each part of a limit. Those about points go by the army's limit, or else its total."""
    quotas = []
    for bound in read_limit(limit):
        if army.priced or not (bound.share or bound.per):
            points = max(army.total, ZERO) if army.limit is None else army.limit
            fewest, most = bound.allowed(points)
            quota = Quota(
                f"{kind} {key}",
                kind,
                name,
                found=sum((card.cost for card in cards), ZERO) if bound.share else Decimal(len(cards)),
                fewest=fewest if needed else ZERO,
                most=most,
                cost=army.measure if bound.share else "",
                group=key if kind == "category" else "",
                fewest_basis=_basis(bound, bound.fewest, points),
                most_basis=_basis(bound, bound.most, points),
            )
            if quota.fewest or most is not None:
                quotas.append(quota)
    return quotas


def _basis(bound: Bound, written: Decimal | None, points: Decimal) -> str:
    if written and bound.share:
        return f"{figure_text(written)}% of {amount_text(points)}"
    return f"{amount_text(written)} per {bound.per} points, in {amount_text(points)}" if written and bound.per else ""
