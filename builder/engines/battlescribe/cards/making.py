"""The card of a unit, and that of rules and settings."""

import re
from dataclasses import replace

from builder.engines.battlescribe.cards.models import models_of, shows_a_body, wounds_label
from builder.engines.battlescribe.cards.picks import picks_of
from builder.engines.battlescribe.cards.profiles import BODIES, body_group, is_stat_line, sort_profiles
from builder.engines.battlescribe.cards.selections import Costs, Selection, summed
from builder.engines.looks import Looks
from builder.engines.model_words import wounds_track
from builder.model.card import Banner, Card, Rule
from builder.model.models import model_count
from builder.model.values import ZERO, match_key

ARMY_CARD = "Army rules"

_KEYWORD_WITH_A_ROLL = re.compile(r"(\w+) \((\d\+)\)")


def is_unit(selection: Selection) -> bool:
    """Whether it is or holds models. Types are not reliable: stats count too, and a bare re-roll may be a `model`."""
    if selection.kind in BODIES or body_group(selection) is not None:
        return True
    return any(each.kind in BODIES for each in selection.walk()) and shows_a_body(selection)


def gets_own_card(selection: Selection, measure: str) -> bool:
    return is_unit(selection) or bool(selection.total_costs().get(measure))


def whole_units(top: Selection) -> list[Selection]:
    """A group, such as a hero with his warband, becomes the whole units in it and whatever is left."""
    units: list[Selection] = []

    def without_units(selection: Selection) -> Selection:
        kept = []
        for child in selection.children:
            if _is_whole_unit(child):
                units.append(replace(child, role=child.role or top.custom_name or top.name))
            else:
                kept.append(child if child.kind == "model" else without_units(child))
        return replace(selection, children=kept)

    if top.kind in BODIES:
        return [top]
    rest = without_units(top)
    return [rest, *units] if len(units) > 1 or is_unit(rest) else [top]


def _is_whole_unit(selection: Selection) -> bool:
    if selection.kind in BODIES:
        return selection.kind == "unit"
    return any(each.kind == "model" for each in selection.children) and any(map(is_stat_line, selection.profiles))


def unit_card(unit: Selection, measure: str, banner: Banner, looks: Looks, force: str = "") -> Card:
    parts, body = list(unit.walk()), body_group(unit)
    stats, stats_group, tables, rules = sort_profiles(parts, body, unit.name)
    keywords = _keywords(parts, [unit.role, unit.name, *(rule.text for rule in rules if rule.kind == "fact")])
    figures = [Rule(found[1], found[2]) for word in keywords if (found := _KEYWORD_WITH_A_ROLL.fullmatch(word))]
    others = ", ".join(word for word in keywords if not _KEYWORD_WITH_A_ROLL.fullmatch(word))
    footnotes = {"Categories" if "Keywords" in stats else "Keywords": others, "Force": force}
    models = models_of(unit, body) if is_unit(unit) or shows_a_body(unit) else ()
    namesakes, loadout = [unit], unit.children
    twin = next((each for each in loadout if (each.name, each.number, each.custom_name) == (unit.name, 1, "")), None)
    if twin:  # a lone model inside a unit of the same name adds nothing to read
        namesakes.append(twin)
        loadout = [*twin.children, *(each for each in loadout if each is not twin)]
    return Card(
        tag="",
        unit_name=unit.name or "Unnamed",
        custom_name=unit.custom_name,
        banner=banner,
        section=unit.role,
        symbol=looks.symbol(unit.name, [*unit.keywords, *stats.values()], model_count(models)),
        models=models,
        base_cost=sum((each.costs.get(measure, ZERO) for each in namesakes), ZERO),
        other_costs=_other_costs(unit.total_costs(), measure),
        stats=stats,
        stats_group=stats_group,
        profiles=tables,
        rules=(*rules, *figures, *(Rule(name, text, kind="fact") for name, text in footnotes.items() if text)),
        picks=picks_of("Loadout", loadout, measure),
        track=wounds_track(wounds_label(unit), models),
        notes=_notes(parts),
    )


def rules_card(name: str, holders: list[Selection], choices: list[Selection], measure: str, banner: Banner) -> Card:
    """The card of what is not on the table. Of the holders, such as forces, it takes only what is their own."""
    parts = [*holders, *(part for selection in choices for part in selection.walk())]
    *_, tables, rules = sort_profiles(parts)
    return Card(
        tag="",
        unit_name=name,
        banner=banner,
        models=(),
        base_cost=sum((each.costs.get(measure, ZERO) for each in holders), ZERO),
        other_costs=_other_costs(summed([part.costs for part in parts]), measure),
        profiles=tables,
        rules=rules,
        picks=picks_of("Choices", choices, measure),
        notes=_notes(parts),
    )


def _keywords(parts: list[Selection], said: list[str]) -> list[str]:
    """Those of all its parts, but for any that the card says elsewhere."""
    seen = set(map(match_key, said))
    kept = {match_key(word): word for part in parts for word in part.keywords}
    return [word for key, word in kept.items() if key not in seen]


def _other_costs(costs: Costs, measure: str) -> Costs:
    return {name: amount for name, amount in costs.items() if amount and name != measure}


def _notes(parts: list[Selection]) -> str:
    return "\n".join(
        part.notes if part is parts[0] else f"{part.custom_name or part.name}: {part.notes}"
        for part in parts
        if part.notes
    )
