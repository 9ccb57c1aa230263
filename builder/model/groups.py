"""Sets an army's cards out under its groups."""

from typing import NamedTuple

from builder.model.army import Army, CardGroup
from builder.model.card import Card, subtotal_text
from builder.model.quotas import Quota

_DEEPEST = 20
_OWN = "own heading: "


class Heading(NamedTuple):
    group: CardGroup
    depth: int
    subtotal: str
    """Of every card under it, at any depth. Empty in an army that shows no costs."""

    @property
    def own(self) -> bool:
        """Whether the player made it."""
        return self.group.key.startswith(_OWN)


class Budget(NamedTuple):
    """The quotas of one of an army's headings. The army itself lacks the heading while nothing stands under it."""

    group: CardGroup
    quotas: tuple[Quota, ...]


def outline(army: Army) -> list[Card | Heading]:
    """Cards that are in no group come first, then the player's own headings, then the engine's groups.

    Each heading is followed by its own cards, and then by its groups.
    """
    headings = {entry.tag: entry.heading for entry in army.roster.entries if entry.heading} if army.roster else {}
    own = {title: CardGroup(f"{_OWN}{title}", title) for title in headings.values()}
    known = {group.key for group in army.groups}
    members: dict[str, list[Card]] = {}
    for card in army.cards:
        if card.tag in headings:
            members.setdefault(own[headings[card.tag]].key, []).append(card)
        else:
            members.setdefault(card.group if card.group in known else "", []).append(card)
    # A group can only stand within an earlier one, so that no saved army can hold a circle of them.
    children: dict[str, list[CardGroup]] = {"": []}
    depths = {"": -1}
    for group in (*own.values(), *army.groups):
        if group.key not in children:
            parent = group.within if depths.get(group.within, _DEEPEST) < _DEEPEST else ""
            children[parent].append(group)
            children[group.key], depths[group.key] = [], depths[parent] + 1

    def rows_under(key: str) -> list[Card | Heading]:
        rows: list[Card | Heading] = list(members.get(key, ()))
        for group in children[key]:
            inside = rows_under(group.key)
            cards = [row for row in inside if isinstance(row, Card)]
            rows += [Heading(group, depths[group.key], subtotal_text(cards) if army.priced else ""), *inside]
        return rows

    return rows_under("")


def sections(army: Army) -> list[tuple[Heading | None, list[Card]]]:
    """The outline as each heading with its own cards, less the headings that have no card under them at any depth."""
    found: list[tuple[Heading | None, list[Card]]] = []
    cards: list[Card] = []
    depth_below = -1  # of the next heading that is kept
    for row in reversed(outline(army)):
        if isinstance(row, Card):
            cards.append(row)
        elif cards or depth_below > row.depth:
            found.append((row, cards[::-1]))
            cards, depth_below = [], row.depth
    if cards:
        found.append((None, cards[::-1]))
    return found[::-1]
