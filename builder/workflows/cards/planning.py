"""Rearranges cards as a card plan says."""

from collections.abc import Iterable
from dataclasses import replace

from builder.engines.model_words import MODELS_LABEL, stated_number, wounds_of, wounds_track
from builder.engines.profiles import as_paragraph, as_table, plain_stats
from builder.model.army import Army
from builder.model.card import Card, Profile, Rule, RuleKind
from builder.model.models import merged, rank_and_file
from builder.model.values import Stats
from builder.workflows.cards.plans import CardPlan, Place

_UNGROUPED = {"ability": "Abilities", "general": "Rules"}
"""The kinds of those rules that were not made from a profile."""
_RULE_KINDS: dict[Place, RuleKind] = {"text": "text", "glossary": "glossary", "card": "card", "hidden": "building"}
_TEXT = "Description"


def kinds_in(cards: Iterable[Card]) -> dict[str, Place]:
    """Each kind of profile on the cards, and where Sortie has put the first of them."""
    kinds: dict[str, Place] = {}
    for card in cards:
        found: list[tuple[str, Place]] = [(card.stats_group, "boxes")] if card.stats else []
        found += [(row.group, "table") for row in card.profiles]
        found += [(_kind_of(rule), "card" if rule.kind == "card" else "text") for rule in card.rules]
        for kind, place in found:
            kinds.setdefault(kind, place)
    return {kind: place for kind, place in kinds.items() if kind}


def countable_stats(cards: Iterable[Card]) -> list[str]:
    """The labels of the units' stats that are whole numbers."""
    lines = (stats for card in cards if card.on_the_table for stats in _stat_lines(card).values())
    return list(dict.fromkeys(label for stats in lines for label in stats if stated_number(stats, label)))


def planned(army: Army, plan: CardPlan) -> Army:
    return army if plan.is_empty else replace(army, cards=tuple(planned_card(card, plan) for card in army.cards))


def planned_card(card: Card, plan: CardPlan) -> Card:
    card = counted(card, plan)
    for kind, place in sorted(plan.kinds.items(), key=lambda item: item[1] == "boxes"):  # the boxes are emptied first
        card = _moved(card, kind, place)
    return card


def counted(card: Card, plan: CardPlan) -> Card:
    """The card with its models and its track as the plan's stats count them."""
    lines, models = _stat_lines(card), card.models
    label = usual_label = card.track.label if card.track else ""
    if models and (size := next(filter(None, (stated_number(stats, plan.models) for stats in lines.values())), 0)):
        usual = rank_and_file(models)
        count = max(size - (card.size - usual.count), 1)
        models = merged(replace(model, count=count) if model is usual else model for model in models)
    if wounds := [(name, each) for name, stats in lines.items() if (each := stated_number(stats, plan.wounds))]:
        models, label = tuple(replace(model, wounds=wounds_of(model.name, wounds)) for model in models), plan.wounds
    elif label not in ("", MODELS_LABEL) and not any(model.wounds for model in models):  # its health is in common
        return replace(card, models=models)
    if (models, label) == (card.models, usual_label):
        return card
    return replace(card, models=models, track=wounds_track(label, models))


def _stat_lines(card: Card) -> dict[str, Stats]:
    """The unit's stats, or those of each kind of model in it, by name."""
    if card.stats:
        return {card.unit_name: card.stats}
    return {row.name: row.stats for row in card.profiles if card.stats_group in ("", row.group)}


def _kind_of(rule: Rule) -> str:
    return rule.group or _UNGROUPED.get(rule.kind, "")


def _moved(card: Card, kind: str, place: Place) -> Card:
    if not (profiles := _profiles_of(card, kind)):
        return card
    stats = {} if card.stats_group == kind else card.stats
    rows: list[Profile] = []
    if place == "boxes":
        texts = [each for each in profiles if len(each.stats) == 1]
        lines = [each for each in profiles if len(each.stats) > 1][:1]  # boxes hold one line, and the rest stay rows
        for line in lines:
            values = plain_stats(line.stats).items()
            stats = stats | {
                f"{line.name} {label}" if label in stats else label: text for label, text in values if text
            }
        stats = stats | {each.name: text for each in texts for text in plain_stats(each.stats).values()}
        rows, rules = as_table([each for each in profiles if each not in (*texts, *lines)])
        rules += [Rule(kind, line.name, kind="fact") for line in lines if line.name != card.unit_name]
    elif place == "table":
        rows, rules = as_table(profiles)
    else:
        rules = [replace(as_paragraph(each), name=each.name, kind=_RULE_KINDS[place]) for each in profiles]
    return replace(
        card,
        stats=stats,
        profiles=(*(row for row in card.profiles if row.group != kind), *rows),
        rules=(*(rule for rule in card.rules if _kind_of(rule) != kind), *rules),
    )


def _profiles_of(card: Card, kind: str) -> list[Profile]:
    """All that the card has of a kind, as profiles. A text that was taken out of a table goes back into its row."""
    rows = [Profile(kind, card.unit_name, card.stats)] if card.stats and card.stats_group == kind else []
    rows += [row for row in card.profiles if row.group == kind]
    places = {row.name: place for place, row in enumerate(rows)}
    for rule in card.rules:
        if _kind_of(rule) != kind:
            continue
        text = {_TEXT: rule.markup or rule.text}
        if (place := places.pop(rule.name, None)) is not None:
            rows[place] = replace(rows[place], stats=rows[place].stats | text)
        else:
            rows.append(rule.source or Profile(kind, rule.name, text))
    return rows
