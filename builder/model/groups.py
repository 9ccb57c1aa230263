"""Sets an army's cards out under its groups."""

from typing import NamedTuple

from builder.model.army import Army, CardGroup
from builder.model.card import Card
from builder.model.values import ZERO, amount_text

_DEEPEST = 20


class Heading(NamedTuple):
    group: CardGroup
    depth: int
    subtotal: str
    """Of every card under it, at any depth. Empty in an army that shows no costs."""


def outline(army: Army) -> list[Card | Heading]:
    """Cards that are in no group come first. Each heading is followed by its own cards, and then by its groups."""
    known = {group.key for group in army.groups}
    members: dict[str, list[Card]] = {}
    for card in army.cards:
        members.setdefault(card.group if card.group in known else "", []).append(card)
    # A group can only stand within an earlier one, so that no saved army can hold a circle of them.
    children: dict[str, list[CardGroup]] = {"": []}
    depths = {"": -1}
    for group in army.groups:
        if group.key not in children:
            parent = group.within if depths.get(group.within, _DEEPEST) < _DEEPEST else ""
            children[parent].append(group)
            children[group.key], depths[group.key] = [], depths[parent] + 1

    def rows_under(key: str) -> list[Card | Heading]:
        rows: list[Card | Heading] = list(members.get(key, ()))
        for group in children[key]:
            inside = rows_under(group.key)
            cost = sum((row.cost for row in inside if isinstance(row, Card)), ZERO)
            rows += [Heading(group, depths[group.key], amount_text(cost) if army.priced else ""), *inside]
        return rows

    return rows_under("")
