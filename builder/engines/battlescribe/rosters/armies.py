"""Makes an Army of a foreign roster: a card for each unit, and one more for everything else."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.battlescribe.cards.making import (
    ARMY_CARD,
    gets_own_card,
    rules_card,
    unit_card,
    whole_units,
)
from builder.engines.battlescribe.cards.profiles import without_number
from builder.engines.battlescribe.cards.selections import Costs, ForeignRoster, Selection, summed
from builder.engines.battlescribe.numbers import Number, figure
from builder.engines.battlescribe.tags import name_prefix, numbered_tags
from builder.engines.battlescribe.trees import POINTS_NAMES
from builder.engines.imported import imported_game_id, imported_unit_id
from builder.engines.looks import Looks, looks_of
from builder.model.army import POINTS, Army, Problem
from builder.model.card import Banner, Card, Rule
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, ZERO, amount_text, match_key
from builder.storage.bulk import check_army


def army_as_saved(roster: ForeignRoster, file: str) -> Army:
    looks = _looks(roster)
    for force in roster.forces:  # New Recruit also books markers of its own as a force's costs
        force.costs = {name: amount for name, amount in force.costs.items() if name in roster.stated}
    totals = summed([force.total_costs() for force in roster.forces])
    measure = _main_cost(roster, totals)

    cards: list[Card] = []
    settings: list[Selection] = []
    for force in roster.forces:
        for selection in (part for top in force.children for part in whole_units(top)):
            if gets_own_card(selection, measure):
                named = (force.custom_name or without_number(force.name)) if len(roster.forces) > 2 else ""
                card = unit_card(selection, measure, looks.banner(force.faction), looks, named)
                cards.append(replace(card, unit_id=imported_unit_id(card.banner, card.unit_name)))
            else:
                settings.append(selection)
    banner = looks.banner(next((force.faction for force in roster.forces if force.faction), ""))
    army_card = _army_card(roster, settings, measure, banner)
    if cards or army_card.picks or army_card.profiles or army_card.notes or len(army_card.rules) > 1:
        cards.append(army_card)
    if len(cards) > MOST_ENTRIES:
        raise SortieError(f"has more than the limit of {MOST_ENTRIES:,} entries", file)

    factions = summed([{card.banner.name: card.cost} for card in cards if card.banner.name and card.unit_id])
    tags = numbered_tags(name_prefix(card.unit_name) for card in cards)
    game_name = roster.game or "Unnamed game"
    army = Army(
        name=roster.name,
        game_name=game_name,
        game_id=imported_game_id(game_name),
        sized_to_fit=True,
        banner=banner,
        cards=tuple(replace(card, tag=tag) for card, tag in zip(cards, tags, strict=True)),
        measure=measure,
        totals={measure: totals[measure], **totals} if measure in totals else totals,
        limits=roster.limits,
        faction_totals=factions if len(factions) > 1 else {},
        problems=tuple(_problems(roster, totals)),
    )
    check_army(army, file)
    return army


def _main_cost(roster: ForeignRoster, totals: Costs) -> str:
    known = roster.stated | totals
    return max(
        known,
        key=lambda name: (bool(known[name]), match_key(name) in POINTS_NAMES, name in roster.limits, known[name]),
        default=POINTS,
    )


def over_the_limit(total: Number, limit: Number, cost_name: str) -> Problem:
    return Problem("error", f"{figure(total - limit)} over the limit: {figure(total)} / {figure(limit)} {cost_name}.")


def _problems(roster: ForeignRoster, totals: Costs) -> Iterator[Problem]:
    for name, limit in roster.limits.items():
        if (total := totals.get(name, ZERO)) > limit:
            yield over_the_limit(total, limit, name)
    for name, stated in roster.stated.items():
        if (total := totals.get(name, ZERO)) != stated:
            message = f"The file states {amount_text(stated)} {name}, but its entries come to {amount_text(total)}."
            yield Problem("warning", message)


def _army_card(roster: ForeignRoster, settings: list[Selection], measure: str, banner: Banner) -> Card:
    card = rules_card(ARMY_CARD, roster.forces, settings, measure, banner)
    forces = dict.fromkeys(_force_label(force, banner) for force in roster.forces if force.name)
    return replace(card, rules=(Rule("Forces", "; ".join(forces)), *card.rules)) if forces else card


def _looks(roster: ForeignRoster) -> Looks:
    return looks_of(roster.game, (part.name for force in roster.forces for part in force.walk()))


def _force_label(force: Selection, banner: Banner) -> str:
    remarks = ", ".join(each for each in (force.custom_name, force.faction) if each not in ("", banner.name))
    name = without_number(force.name)
    return f"{name} ({remarks})" if remarks else name
