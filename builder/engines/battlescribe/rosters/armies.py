"""Makes an Army of a foreign roster: a card for each unit, and one more for everything else."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from builder.engines.battlescribe.rosters.profiles import BODIES, body_group, is_stat_line, sort_profiles
from builder.engines.battlescribe.rosters.selections import Costs, ForeignRoster, RosterParser, Selection, summed
from builder.engines.imported import as_imported
from builder.engines.looks import Looks, looks_of
from builder.engines.wounds import wounds_track
from builder.model.army import POINTS, Army, Problem
from builder.model.card import Banner, Card, Pick, Rule
from builder.model.edits import tag_prefix
from builder.model.errors import SortieError
from builder.model.values import MOST_ENTRIES, ZERO, amount_text, match_key
from builder.storage.bulk import check_army

ARMY_CARD = "Army rules"

_POINTS = ("pts", "pt", "points", "point")
_NUMBER_IN_NAME = re.compile(r"(\d{1,3})x? [^\W\d]")
_MEASURE = re.compile(r"\d+ (mm|cm|in|inch|pdr|pounder|lb|cal|ton)s?\b", re.IGNORECASE)


def foreign_army(tree: Any, file: str) -> Army:
    roster = RosterParser(tree, file).parse()
    looks = looks_of(roster.game, (part.name for force in roster.forces for part in force.walk()))
    for force in roster.forces:  # New Recruit also books markers of its own as a force's costs
        force.costs = {name: amount for name, amount in force.costs.items() if name in roster.stated}
    totals = summed([force.total_costs() for force in roster.forces])
    measure = _main_cost(roster, totals)

    cards: list[Card] = []
    settings: list[Selection] = []
    for force in roster.forces:
        for selection in (part for top in force.children for part in _split(top)):
            if _is_unit(selection) or selection.total_costs().get(measure):
                cards.append(_unit_card(selection, force, measure, looks, several_forces=len(roster.forces) > 2))
            else:
                settings.append(selection)
    banner = looks.banner(next((force.faction for force in roster.forces if force.faction), ""))
    army_card = _army_card(roster, settings, measure, banner)
    if cards or army_card.picks or army_card.profiles or army_card.notes or len(army_card.rules) > 1:
        cards.append(army_card)
    if len(cards) > MOST_ENTRIES:
        raise SortieError(f"has more than the limit of {MOST_ENTRIES:,} entries", file)

    factions = summed([{card.banner.name: card.cost} for card in cards if card.banner.name and card.track])
    army = Army(
        name=roster.name,
        game_name=roster.game or "Unnamed game",
        banner=banner,
        cards=tuple(_tagged(cards)),
        measure=measure,
        totals={measure: totals[measure], **totals} if measure in totals else totals,
        limits=roster.limits,
        faction_totals=factions if len(factions) > 1 else {},
        problems=tuple(_problems(roster, totals)),
    )
    check_army(army, file)
    return as_imported(army)


def _main_cost(roster: ForeignRoster, totals: Costs) -> str:
    known = roster.stated | totals
    return max(
        known,
        key=lambda name: (bool(known[name]), match_key(name) in _POINTS, name in roster.limits, known[name]),
        default=POINTS,
    )


def _problems(roster: ForeignRoster, totals: Costs) -> Iterator[Problem]:
    for name, limit in roster.limits.items():
        if (total := totals.get(name, ZERO)) > limit:
            figures = f"{amount_text(total)} / {amount_text(limit)} {name}"
            yield Problem("error", f"{amount_text(total - limit)} over the limit: {figures}.")
    for name, stated in roster.stated.items():
        if (total := totals.get(name, ZERO)) != stated:
            message = f"The file states {amount_text(stated)} {name}, but its entries come to {amount_text(total)}."
            yield Problem("warning", message)


def _is_unit(selection: Selection) -> bool:
    """A selection's type is not reliable, so anything with a line of stats counts too."""
    return any(each.kind in BODIES for each in selection.walk()) or body_group(selection) is not None


def _split(top: Selection) -> list[Selection]:
    """A group, such as a hero with his warband, becomes the whole units in it and whatever is left."""
    units: list[Selection] = []

    def without_units(selection: Selection) -> Selection:
        kept = []
        for child in selection.children:
            has_models = any(each.kind == "model" for each in child.children)
            if child.kind == "unit" or (
                child.kind != "model" and has_models and any(map(is_stat_line, child.profiles))
            ):
                units.append(replace(child, role=child.role or top.custom_name or top.name))
            else:
                kept.append(child if child.kind == "model" else without_units(child))
        return replace(selection, children=kept)

    if top.kind in BODIES:
        return [top]
    rest = without_units(top)
    return [rest, *units] if len(units) > 1 or _is_unit(rest) else [top]


def _unit_card(unit: Selection, force: Selection, measure: str, looks: Looks, several_forces: bool) -> Card:
    parts, body = list(unit.walk()), body_group(unit)
    stats, tables, rules = sort_profiles(parts, body, unit.name)
    keywords = dict.fromkeys(word for part in parts for word in part.keywords if word != unit.role)
    footnotes = {"Keywords": ", ".join(keywords)}
    if several_forces:
        footnotes["Force"] = force.custom_name or force.name
    size = min(max(_size(unit, body), 1), MOST_ENTRIES)
    namesakes, loadout = [unit], unit.children
    if only := [each for each in loadout if (each.name, each.number, each.custom_name) == (unit.name, 1, "")][:1]:
        namesakes += only  # a lone model inside a unit of the same name adds nothing to read
        loadout = [*only[0].children, *(each for each in loadout if each is not only[0])]
    return Card(
        tag="",
        unit_name=unit.name or "Unnamed",
        custom_name=unit.custom_name,
        banner=looks.banner(force.faction),
        section=unit.role,
        symbol=looks.symbol(unit.name, unit.keywords, size),
        size=size,
        base_cost=sum((each.costs.get(measure, ZERO) for each in namesakes), ZERO),
        other_costs=_other_costs(unit.total_costs(), measure),
        stats=stats,
        profiles=tables,
        rules=(*rules, *(Rule(name, text, kind="fact") for name, text in footnotes.items() if text)),
        picks=_picks("Loadout", loadout, measure),
        track=wounds_track(size, stats, tables),
        notes=_notes(parts),
    )


def _army_card(roster: ForeignRoster, settings: list[Selection], measure: str, banner: Banner) -> Card:
    parts = [*roster.forces, *(part for selection in settings for part in selection.walk())]
    _, tables, rules = sort_profiles(parts)
    forces = dict.fromkeys(_force_label(force, banner) for force in roster.forces if force.name)
    return Card(
        tag="",
        unit_name=ARMY_CARD,
        banner=banner,
        base_cost=sum((force.costs.get(measure, ZERO) for force in roster.forces), ZERO),
        other_costs=_other_costs(summed([part.costs for part in parts]), measure),
        profiles=tables,
        rules=(Rule("Forces", "; ".join(forces)), *rules) if forces else rules,
        picks=_picks("Choices", settings, measure),
        notes=_notes(parts),
    )


def _force_label(force: Selection, banner: Banner) -> str:
    remarks = ", ".join(each for each in (force.custom_name, force.faction) if each not in ("", banner.name))
    return f"{force.name} ({remarks})" if remarks else force.name


def _size(unit: Selection, body: str | None) -> int:
    """Catalogues mark models by type, by a number in a name, by a profile, or only by giving them weapons."""
    ways = (
        [each for each in unit.walk() if each.kind == "model"],
        [each for each in unit.children if _NUMBER_IN_NAME.match(each.name) and unit.name[:4] in each.name],
        [each for each in unit.children if any(profile.group == body for profile in each.profiles)],
        [each for each in unit.children if len(each.children) > 1 and not each.profiles and any(each.costs.values())],
    )
    models = next(filter(None, ways), [unit])
    return sum(each.number * _number_in(each.name) for each in models)


def _number_in(name: str) -> int:
    """`10 Spearmen` are ten models, but a `75 mm Gun` or a `6 pdr` is one."""
    match = _NUMBER_IN_NAME.match(name)
    if match is None or _MEASURE.match(name):
        return 1
    return int(match[1])


def _picks(heading: str, selections: list[Selection], measure: str) -> tuple[Pick, ...]:
    picks: dict[str, Pick] = {}
    for selection in selections:
        name, cost = _described(selection), selection.total_costs().get(measure, ZERO)
        pick = picks.get(name, Pick(heading.lower(), heading, name, count=0))
        picks[name] = replace(pick, count=pick.count + selection.number, cost=(pick.cost or ZERO) + cost)
    return tuple(picks.values())


def _described(selection: Selection) -> str:
    """Such as `Rider (2× Lance, Shield)`, counting what one rider has."""
    carried: dict[str, int] = {}
    for child in selection.children:
        name = _described(child)
        carried[name] = carried.get(name, 0) + max(child.number // max(selection.number, 1), 1)
    name = f"{selection.name} “{selection.custom_name}”" if selection.custom_name else selection.name
    inside = ", ".join(f"{number}× {each}" if number > 1 else each for each, number in carried.items())
    return f"{name} ({inside})" if inside else name


def _other_costs(costs: Costs, measure: str) -> Costs:
    return {name: amount for name, amount in costs.items() if amount and name != measure}


def _notes(parts: list[Selection]) -> str:
    return "\n".join(
        part.notes if part is parts[0] else f"{part.custom_name or part.name}: {part.notes}"
        for part in parts
        if part.notes
    )


def _tagged(cards: list[Card]) -> Iterator[Card]:
    numbers: dict[str, Iterator[int]] = {}
    for card in cards:
        prefix = tag_prefix(re.split(r",| \(| with | w/", card.unit_name)[0])
        yield replace(card, tag=f"{prefix}{next(numbers.setdefault(prefix, count(1)))}")
