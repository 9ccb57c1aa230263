"""What an option would do, found by working the army out with it and without it. So it holds for every engine."""

from collections import Counter
from typing import Any, NamedTuple

from builder.model.army import Army
from builder.model.card import Card, Profile, Rule
from builder.model.controls import Count, Field, Menu, OneOf, Tick
from builder.model.engine import AnyEngine
from builder.model.markup import plain_value
from builder.model.values import amount_text

_NO_CARD = Card("", "")


class Effect(NamedTuple):
    name: str
    price: str
    """In a sentence; empty where there is nothing to say of it."""
    stats: dict[str, tuple[str, str]]
    """Each of the entry's stats that changes, before and after."""
    profiles: list[Profile]
    rules: list[Rule]
    replaces: list[str]
    errors: list[str]
    """Those that the army would gain."""


def effect_of(engine: AnyEngine, army: Army, tag: str, field: Field[Any], option: str = "") -> Effect | None:
    """Of a tick, of one more of a count, or of one `option` of a list, in the form of the entry with this tag."""

    def changed(value: object) -> Army:
        return engine.resolve(field.change(value), army)

    if isinstance(field, Tick):
        before, after = (changed(False), army) if field.value else (army, changed(True))
        return _between(field.name or field.text, before, after, tag, taken=field.value)
    if isinstance(field, Count):
        more = f"One more: {field.name or field.caption}"
        return _between(more, army, changed(field.value + 1), tag) if field.value < field.most else None
    if not isinstance(field, OneOf | Menu) or option not in field.options:
        return None
    if option != field.value:
        return _between(field.options[option], army, changed(option), tag)
    other = next((each for each in field.options if each != option), None)
    if not option or other is None:
        return None
    effect = _between(field.options[option], changed(other), army, tag, taken=True)
    return effect._replace(price="", stats={}) if other else effect  # these would only compare it with that other


def _between(name: str, before: Army, after: Army, tag: str, taken: bool = False) -> Effect:
    earlier = {card.tag: card for card in before.cards}
    pairs = [(earlier.get(card.tag, _NO_CARD), card) for card in after.cards if earlier.get(card.tag) != card]
    own_before, own = before.card(tag), after.card(tag)
    rules = (rule for old, new in pairs for rule in new.rules if rule not in old.rules and rule.kind != "fact")
    profiles = (profile for old, new in pairs for profile in _gained(old, new))
    faults = {(problem.quota and problem.quota.subject) or problem.message for problem in before.problems}
    errors = [
        problem.message
        for problem in after.problems
        if problem.severity == "error" and ((problem.quota and problem.quota.subject) or problem.message) not in faults
    ]
    gained = {profile.name for profile in _gained(own_before, own)}
    return Effect(
        name,
        _price(before, after, own, taken),
        {
            label: (plain_value(own_before.stats[label]), plain_value(value))
            for label, value in own.stats.items()
            if own_before.stats.get(label, value) != value
        },
        list({(profile.group, profile.name): profile for profile in profiles}.values()),
        list({rule.name: rule for rule in rules}.values()),
        [] if taken else [profile.name for profile in _gained(own, own_before) if profile.name not in gained],
        [] if taken else errors,
    )


def _gained(old: Card, new: Card) -> list[Profile]:
    """The profiles of which the new card has more."""

    def key(profile: Profile) -> object:
        return profile.group, profile.name, *profile.stats.values()

    had = Counter[object]()
    for profile in old.profiles:
        had[key(profile)] += profile.count
    return [profile for profile in new.profiles if profile.count > had[key(profile)]]


def _price(before: Army, after: Army, card: Card, taken: bool) -> str:
    if not after.priced:
        return ""
    if before.card(card.tag).cost_known and not card.cost_known:
        return "Its price is not known."
    change = after.total - before.total
    if not change:
        return "It costs nothing more." if card.on_the_table and not taken else ""
    sentence = "Adds {amount} {measure}" if change > 0 else "Saves {amount} {measure}"
    sentence += "." if taken else ": {name} would cost {cost}."
    return sentence.format(amount=amount_text(abs(change)), measure=after.measure, name=card.name, cost=card.cost_text)
