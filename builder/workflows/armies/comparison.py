"""Says how one form of an army differs from another."""

from collections.abc import Iterator
from dataclasses import replace

from builder.model.army import Army
from builder.model.card import Card


def what_moved(before: Army, after: Army) -> list[str]:
    """Each difference once, such as `Scout 20 → 21`."""
    old_cards = {card.tag: card for card in before.cards}
    changed = [card for card in after.cards if old_cards.get(card.tag, card) != card]
    set_anew = _names_its_kinds(after) and not _names_its_kinds(before)
    pairs = ((old_cards[card.tag], card) for card in changed)
    lines = (line for pair in pairs for line in differences(*(_in_common(*pair) if set_anew else pair)))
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


def _names_its_kinds(army: Army) -> bool:
    """Whether its cards name their kinds of profile. Up to 1.1.0 they did not, and were laid out in other ways."""
    return any(card.stats_group or any(rule.group for rule in card.rules) for card in army.cards)


def _in_common(old: Card, new: Card) -> tuple[Card, Card]:
    """The cards with only the values and the game's rules that both have, so that a new layout is no difference."""
    labels = _values(old).keys() & _values(new).keys()
    names = set.intersection(*({rule.name for rule in card.rules if rule.kind == "general"} for card in (old, new)))

    def reduced(card: Card) -> Card:
        stats = {label: text for label, text in _values(card).items() if label in labels}
        rules = tuple(rule for rule in card.rules if rule.kind == "general" and rule.name in names)
        return replace(card, stats=stats, profiles=(), rules=rules)

    return reduced(old), reduced(new)


def _values(card: Card) -> dict[str, str]:
    in_profiles = {f"{row.name} {label}": text for row in card.profiles for label, text in row.stats.items()}
    return card.stats | in_profiles
