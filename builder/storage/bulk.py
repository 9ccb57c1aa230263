"""Bounds how much an army says. A short list can stand for gigabytes, since `5000x` repeats a long note 5,000 times.

Bulk is roughly characters, with something more for each value and each line, which take room however short they are.
"""

from collections.abc import Iterable
from itertools import chain

from builder.model.army import Army
from builder.model.card import Card, Profile
from builder.model.errors import SortieError

MOST_ON_A_CARD = 500_000
MOST_IN_AN_ARMY = 20_000_000

_A_VALUE, _A_LINE = 5, 20


def check_army(army: Army, file: str) -> None:
    # These are written again on every card, page or row.
    repeated = text_bulk([army.title, army.game_name, army.banner.name, army.measure, army.credits, *army.totals])
    repeated += text_bulk([army.entry_noun, army.model_noun])
    once = text_bulk([*_about_the_game(army), army.notes])
    if once + repeated > MOST_ON_A_CARD:
        raise SortieError(
            f"its name, notes and reference say more than the limit of {MOST_ON_A_CARD:,} characters", file
        )
    cards = (_checked_card(card, file) + repeated for card in army.cards)
    check_sum(chain([repeated], cards, (len(each.message) + _A_LINE for each in army.problems)), file)


def check_sum(amounts: Iterable[int], file: str) -> None:
    total = 0
    for amount in amounts:
        total += amount
        if total > MOST_IN_AN_ARMY:
            raise SortieError(f"written out, it would pass the limit of {MOST_IN_AN_ARMY:,} characters", file)


def card_bulk(card: Card) -> int:
    return text_bulk(_texts(card))


def _checked_card(card: Card, file: str) -> int:
    if (bulk := card_bulk(card)) > MOST_ON_A_CARD:
        raise SortieError(
            f"{card.tag} {card.name[:40]} says more than the limit of {MOST_ON_A_CARD:,} characters", file
        )
    return bulk


def _texts(card: Card) -> list[str]:
    texts = [card.unit_name, card.custom_name, card.unit_id, card.banner.name, card.banner.emblem, card.section]
    texts += (card.symbol, card.rank, card.text, card.notes, card.track.label if card.track else "", *card.other_costs)
    for model in card.models:
        texts += (model.name, *(weapon.name for weapon in model.weapons))
    texts += (*card.stats, *card.stats.values(), *_cells(card.profiles))
    for rule in card.rules:
        texts += (rule.name, max(rule.text, rule.markup, key=len), *rule.effects, *rule.effects.values())
    for pick in card.picks:
        texts += (pick.slot, pick.slot_name, pick.name, pick.source, pick.stats, *pick.effects, *pick.effects.values())
    for change in card.house_rules:
        texts += (change.label, change.book, change.value)
    return texts


def _cells(rows: Iterable[Profile]) -> list[str]:
    texts: list[str] = []
    for row in rows:
        texts += (row.group, row.name, row.slot, *row.stats, *row.stats.values(), *row.effects, *row.effects.values())
    return texts


def _about_the_game(army: Army) -> list[str]:
    procedure = army.procedure
    texts = [procedure.note, *army.listed_stats, *army.faction_totals, *procedure.situations]
    for group in (procedure.stats, procedure.values, *procedure.situations.values()):
        texts += (*group, *group.values())
    for topic in army.reference:
        texts += (topic.title, *topic.lines, *_cells(topic.table))
    return texts


def text_bulk(texts: list[str]) -> int:
    bulk = sum(map(len, texts)) + _A_VALUE * len(texts)
    return bulk if bulk > MOST_ON_A_CARD else bulk + _A_LINE * len("".join(texts).splitlines())
