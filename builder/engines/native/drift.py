"""Carries a roster over to changed game data, and says what moved."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.native.game import Game
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army
from builder.model.card import Card


def carry_over(roster: Roster, before: Army, game: Game) -> Roster:
    """Gives each entry whose unit has gone its last known card, so that it still prints and saves."""
    by_tag = {card.tag: card for card in before.cards}
    by_unit = {card.unit_id: card for card in before.cards}

    def carried(entry: Entry) -> Entry:
        if entry.unit in game.units:
            return replace(entry, last_known=None) if entry.last_known else entry
        card = by_tag.get(entry.tag)
        if card is None or card.unit_id != entry.unit:
            card = by_unit.get(entry.unit)
        if entry.last_known or card is None:
            return entry
        return replace(entry, last_known=replace(card, tag="", custom_name="", notes="", photo="", gone=False))

    return replace(roster, entries=tuple(map(carried, roster.entries)))


def what_moved(before: Army, after: Army) -> list[str]:
    """Each difference once, such as `Marine 20 → 21`."""
    old_cards = {card.tag: card for card in before.cards}
    lines = (line for card in after.cards if card.tag in old_cards for line in differences(old_cards[card.tag], card))
    return list(dict.fromkeys(lines))


def differences(old: Card, new: Card) -> Iterator[str]:
    name = new.unit_name
    if new.gone and not old.gone:
        yield f"{name} is no longer in the game's data"
    if old.unit_name != name:
        yield f"{old.unit_name} is now called {name}"
    if old.cost_text != new.cost_text:
        yield f"{name} {old.cost_text} → {new.cost_text}"
    old_values, new_values = _values(old), _values(new)
    for label in old_values | new_values:
        was, now = old_values.get(label, "none"), new_values.get(label, "none")
        repeats_cost = (was, now) == (old.cost_text, new.cost_text)
        if was != now and not repeats_cost:
            yield f"{name} {label} {was} → {now}"
    old_rules, new_rules = ({rule.name: rule.text for rule in card.rules} for card in (old, new))
    for rule in old_rules | new_rules:
        if rule not in new_rules:
            yield f"{name} loses {rule}"
        elif rule not in old_rules:
            yield f"{name} gains {rule}"
        elif old_rules[rule] != new_rules[rule]:
            yield f"{rule} is worded differently"


def _values(card: Card) -> dict[str, str]:
    in_profiles = {f"{row.name} {label}": text for row in card.profiles for label, text in row.stats.items()}
    return card.stats | in_profiles
