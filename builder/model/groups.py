"""Sets an army's cards out under its groups."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import shorten
from typing import NamedTuple

from builder.model.army import KEPT, Army, CardGroup
from builder.model.card import Card, subtotal_text
from builder.model.quotas import Quota
from builder.model.roster import BaseRoster, Unread
from builder.model.values import amount_text

_DEEPEST = 20
_OWN = "own heading: "
_MOST_KEPT, _LONGEST_KEPT = 40, 60


class Heading(NamedTuple):
    group: CardGroup
    depth: int
    subtotal: str
    """Of every card under it, at any depth. Empty in an army that shows no costs."""

    @property
    def own(self) -> bool:
        """Whether the player made it."""
        return self.group.key.startswith(_OWN)

    @property
    def kept(self) -> bool:
        """Whether it stands for words that were kept as written, and so can hold nothing."""
        return self.group.key.startswith(KEPT)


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

    return [*rows_under(""), *_kept_rows(army)]


def _kept_rows(army: Army) -> Iterator[Heading]:
    """The words of its list that were kept as written. They have no cards, as nothing is known of them."""
    if unread := army.roster.unread[:_MOST_KEPT] if army.roster else ():
        yield Heading(CardGroup(KEPT, "Kept as written"), 0, amount_text(army.kept_price) if army.kept_price else "")
    for place, each in enumerate(unread):
        title = shorten(each.label, _LONGEST_KEPT, placeholder="…")
        yield Heading(CardGroup(f"{KEPT}/{place}", title, KEPT), 1, amount_text(each.price) if each.price else "")


def kept_under(roster: BaseRoster, key: str) -> dict[int, Unread]:
    """The kept words that a heading stands for, by their place. Most headings stand for none."""
    return {place: each for place, each in enumerate(roster.unread) if key in (KEPT, f"{KEPT}/{place}")}


def without_kept(roster: BaseRoster, key: str) -> BaseRoster:
    gone = kept_under(roster, key)
    return replace(roster, unread=tuple(each for place, each in enumerate(roster.unread) if place not in gone))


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
