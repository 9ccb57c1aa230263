"""Words what was chosen for a unit: in full for its list, and briefly for its card."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from builder.engines.battlescribe.cards.profiles import BODIES, without_number
from builder.engines.battlescribe.cards.selections import Selection
from builder.engines.model_words import is_a_switch
from builder.model.card import Pick
from builder.model.values import ZERO, match_key, singular_key


def picks_of(heading: str, selections: Sequence[Selection], measure: str) -> tuple[Pick, ...]:
    models = [each for each in selections if each.kind in BODIES]
    carried = [{child.name for child in model.children} for model in models]
    by_all = set.intersection(*carried) if carried else set()

    def worth_saying(part: Selection, owner: Selection) -> bool:
        """A table lists a squad's weapons, but only this can say who has which."""
        tells_apart = owner.kind in BODIES and part.name not in by_all and part.name.lower() not in owner.name.lower()
        return tells_apart or not _shows_anyway(part)

    picks: dict[str, Pick] = {}
    for selection in selections:
        name, cost = _described(selection, lambda part, owner: True), selection.total_costs().get(measure, ZERO)
        brief = _described(selection, worth_saying)
        new = Pick(heading.lower(), heading, name, 0, brief="" if brief == name else brief)
        pick = picks.get(name) or replace(new, evident=_shows_anyway(selection))
        picks[name] = replace(pick, count=pick.count + selection.number, cost=(pick.cost or ZERO) + cost)
    return tuple(picks.values())


def _described(selection: Selection, wanted: Callable[[Selection, Selection], bool]) -> str:
    """A selection in words, such as `Rider (2× Lance, Shield)`, counting what one rider has."""
    carried: dict[str, int] = {}
    for child in selection.children:
        if wanted(child, selection):
            name = _described(child, wanted)
            carried[name] = carried.get(name, 0) + max(child.number // max(selection.number, 1), 1)
    name = without_number(selection.name)
    name = f"{name} “{selection.custom_name}”" if selection.custom_name else name
    inside = ", ".join(f"{number}× {each}" if number > 1 else each for each, number in carried.items())
    return f"{name} ({inside})" if inside else name


def _shows_anyway(option: Selection) -> bool:
    """Whether the card names it in a table or a rule, or has no need to."""
    if option.kind != "upgrade" or option.custom_name or not all(map(_shows_anyway, option.children)):
        return False
    key = match_key(option.name)
    names = [each.name for each in option.profiles] + [each.name for each in option.rules]
    if any(key in match_key(name) for name in names):
        return True
    if option.children:  # a bundle, such as `Sword and shield`
        return any(singular_key(each.name) in key for each in option.children)
    return not (option.profiles or option.rules or any(option.costs.values())) and is_a_switch(option.name)
