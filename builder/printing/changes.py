"""What must be printed again, given the army of an earlier print."""

from collections.abc import Sequence
from dataclasses import replace

from builder.model.army import Army
from builder.model.card import Card, Rule


def earlier_self(army: Army, candidates: Sequence[Army]) -> Army | None:
    """The army as it was, among those of its game: by name, or else by faction, and then by most cards alike."""
    same_game = [each for each in candidates if each.game_id == army.game_id]

    def likeness(other: Army) -> tuple[bool, bool, int]:
        return other.title == army.title, other.banner.name == army.banner.name, -len(changed_cards(army, other))

    return max(same_game, key=likeness, default=None)


def changed_cards(army: Army, earlier: Army) -> list[Card]:
    before = {card.tag: _as_printed(card) for card in earlier.cards}
    return [card for card in army.cards if before.get(card.tag) != _as_printed(card)]


def roster_changed(army: Army, earlier: Army) -> bool:
    def summary(each: Army) -> tuple[object, ...]:
        places = [(card.tag, card.group) for card in each.cards]
        return each.title, each.total_text, each.notes, each.problems, each.groups, places

    return summary(army) != summary(earlier) or bool(changed_cards(army, earlier))


def _as_printed(card: Card) -> Card:
    return replace(
        card,
        group="",
        rules=tuple(Rule(rule.name, rule.text) for rule in card.rules),
        profiles=tuple(replace(row, effects={}) for row in card.profiles),
        picks=tuple(replace(pick, effects={}) for pick in card.picks),
    )
