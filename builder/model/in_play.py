"""A card as it is needed during a game, without what only served to build the list."""

import re
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card, Rule
from builder.model.values import ZERO, match_key

_JOINING = re.compile(r"(?is)\bcan (?:be attached to|join) the following[^:]{0,40}:(.*)")
_NAME = re.compile(r"(.*?)([\n,;■•▪]|\s-\s|\.\s|\.?$)")
_LONGEST_NAME = 8
"""In words. More make a sentence, which ends the list."""
_SENTENCE = re.compile(r"(?i)\b(you|this|it|can|if)\b")
_MOST_PARTNERS = 12


class Joining(NamedTuple):
    """A rule that lists the units which a leader can join."""

    names: tuple[str, ...]
    rest: str
    """Whatever else it says."""


@lru_cache(maxsize=2000)
def joining_in(text: str) -> Joining | None:
    if (listing := _JOINING.search(text)) is None:
        return None
    opening = max(text.rfind(stop, 0, listing.start()) for stop in ".\n") + 1
    names, after = [], ""
    for item in _NAME.finditer(text, listing.start(1)):
        name = item[1].strip(" -*^")
        if len(name.split()) > _LONGEST_NAME or _SENTENCE.search(name):
            after = text[item.start() :]
            break
        if name:
            names.append(name)
    return Joining(tuple(names), f"{text[:opening]} {after}".strip()) if names else None


def unit_key(name: str) -> str:
    """The key of a name, without a remark in square brackets."""
    return match_key(name.partition(" [")[0])


class InPlay:
    """Trims the cards of one army."""

    def __init__(self, army: Army) -> None:
        self._army = army

    def card(self, card: Card) -> Card:
        """The card with its rules for play, and without its options' prices or the options that show anyway."""
        if not self._army.sized_to_fit or not card.cost_known:  # its options were worded for a card
            return replace(card, rules=rules) if (rules := self.rules(card)) != card.rules else card
        picks = (replace(pick, name=pick.brief or pick.name, cost=ZERO) for pick in card.picks if not pick.evident)
        costs = {name: cost for name, cost in card.other_costs.items() if cost > 0}  # the others are slots that it took
        return replace(card, rules=self.rules(card), picks=tuple(picks), base_cost=card.cost, other_costs=costs)

    def rules(self, card: Card) -> tuple[Rule, ...]:
        """Those that are needed in play. A leader's list of units gives way to those that it leads, or may lead."""
        kept: list[Rule] = []
        trimmed = (self._trimmed(rule, card) for rule in card.rules if rule.kind != "building")
        for rule in chain.from_iterable(trimmed):
            if kept and rule.kind == kept[-1].kind == "fact" and rule.name == kept[-1].name:  # such as two leaders
                kept[-1] = replace(rule, text=f"{kept[-1].text}, {rule.text}")
            else:
                kept.append(rule)
        return tuple(kept)

    def _trimmed(self, rule: Rule, card: Card) -> list[Rule]:
        if rule.kind != "ability" or (joining := joining_in(rule.text)) is None:
            return [rule]
        rest = [replace(rule, text=joining.rest, markup="")] if joining.rest else []
        if card.ties:  # it says whom it leads
            return rest
        here = [each for name in joining.names for each in self._units.get(unit_key(name), ())]
        partners = here if 0 < len(here) <= _MOST_PARTNERS else joining.names
        return [*rest, Rule("May lead", ", ".join(dict.fromkeys(partners)), kind="fact")]

    @cached_property
    def _units(self) -> dict[str, list[str]]:
        """The army's entries, by the key of their unit's name."""
        units: dict[str, list[str]] = {}
        for card in self._army.cards:
            if card.tag:
                units.setdefault(unit_key(card.unit_name), []).append(f"{card.tag} {card.name}")
        return units
