"""The roster's rows: the army's outline, with a heading for every budget, and its settings folded into one row."""

from collections.abc import Sequence
from dataclasses import replace

from builder.model.army import Army, CardGroup
from builder.model.card import Card
from builder.model.groups import Budget, Heading, outline
from builder.model.wording import plural

SETTINGS = "army settings"
"""The key of the row that stands for them all."""


def settings_of(army: Army) -> list[Card]:
    """The choices for the whole army, and its rules: all that is not on the table, and holds nothing that is."""
    entries = {entry.tag for entry in army.roster.entries} if army.roster else set()
    bands = {card.group for card in army.cards if entries and card.on_the_table and card.tag not in entries}
    return [card for card in army.cards if not card.on_the_table and card.group not in bands]


def folded_tags(army: Army) -> set[str]:
    """A setting keeps a row of its own if it has a price, so that the rows add up, or if the player placed it."""
    tags = {card.tag for card in settings_of(army) if not (card.cost or card.other_costs)}
    return tags - {entry.tag for entry in army.roster.entries if entry.heading} if tags and army.roster else tags


def rows_of(army: Army, budgets: Sequence[Budget], unfolded: bool) -> list[Card | Heading]:
    folded = folded_tags(army)
    cards = tuple(card for card in army.cards if card.tag not in folded)
    rows = outline(replace(army, cards=cards, groups=_with_budgets(army.groups, budgets)))
    # A heading that held only settings has gone with them, unless its budget needs the player's care.
    wanting = {each.group.key for each in budgets if any(quota.broken for quota in each.quotas)}
    emptied = {card.group for card in army.cards if card.tag in folded} - {card.group for card in cards} - wanting
    emptied -= {group.key for group in army.groups if group.is_force} | {group.within for group in army.groups}
    rows = [row for row in rows if isinstance(row, Card) or row.group.key not in emptied]
    if not (settings := settings_of(army)):
        return rows
    inside = [card for card in settings if card.tag in folded] if unfolded else []
    return [Heading(CardGroup(SETTINGS, "Army settings", remark=_summary(settings, army)), 0, ""), *inside, *rows]


def _summary(settings: list[Card], army: Army) -> str:
    """What is still to be chosen, or else what was. A setting with many picks is a row of switches, and says little."""
    names = {card.tag: card.name for card in settings}
    errors = [problem for problem in army.problems if problem.severity == "error" and problem.tag in names]
    if wanting := dict.fromkeys(names[each.tag] for each in errors if each.quota and each.quota.lacking):
        return f"To choose: {', '.join(wanting)}"
    if errors:
        return plural(len(errors), "{n} error", "{n} errors")
    chosen = [card.picks[0].name.partition(" (")[0] for card in settings if len(card.picks) == 1]
    return " · ".join(chosen or [card.name for card in settings])


def _with_budgets(groups: Sequence[CardGroup], budgets: Sequence[Budget]) -> tuple[CardGroup, ...]:
    """Each missing heading goes before the next budget's, so that none moves when its first unit arrives."""
    keys, merged = [group.key for group in groups], list(groups)
    following: dict[str, str] = {}
    for group in (budget.group for budget in reversed(budgets)):
        if group.key not in keys:
            place = keys.index(following[group.within]) if group.within in following else len(keys)
            keys.insert(place, group.key)
            merged.insert(place, group)
        if not group.is_force:
            following[group.within] = group.key
    return tuple(merged)
