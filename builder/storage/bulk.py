"""Bounds how much an army says. A short list can stand for gigabytes, since `5000x` repeats a long note 5,000 times.

Bulk is roughly characters, with something more for each value and each line, which take room however short they are.
"""

from collections.abc import Iterable
from itertools import chain

from builder.engines.native.game import Gear
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army
from builder.model.card import Card, Profile
from builder.model.errors import SortieError

MOST_ON_A_CARD = 500_000
MOST_IN_AN_ARMY = 20_000_000

_A_VALUE, _A_LINE, _A_MODEL, _A_CHOICE = 5, 20, 100, 200


def check_roster(roster: Roster, file: str) -> None:
    """Comes before the army is worked out, which is itself a long job for a vast one."""
    _check_sum(map(_entry_bulk, roster.entries), file)


def check_army(army: Army, file: str) -> None:
    # These are written again on every card, page or row.
    repeated = _bulk([army.title, army.game_name, army.banner.name, army.measure, army.credits, *army.totals])
    repeated += _bulk([army.entry_noun, army.model_noun])
    once = _bulk([*_about_the_game(army), army.notes])
    if once + repeated > MOST_ON_A_CARD:
        raise SortieError(
            f"its name, notes and reference say more than the limit of {MOST_ON_A_CARD:,} characters", file
        )
    cards = (_card_bulk(card, file) + repeated for card in army.cards)
    _check_sum(chain([repeated], cards, (len(each.message) + _A_LINE for each in army.problems)), file)


def gear_bulk(gear: Gear) -> int:
    """What it adds to a card."""
    pairs = (gear.stats, gear.sets, gear.effects)
    return _bulk([gear.name, gear.text, *(text for group in pairs for pair in group.items() for text in pair)])


def _check_sum(amounts: Iterable[int], file: str) -> None:
    total = 0
    for amount in amounts:
        total += amount
        if total > MOST_IN_AN_ARMY:
            raise SortieError(f"written out, it would pass the limit of {MOST_IN_AN_ARMY:,} characters", file)


def _entry_bulk(entry: Entry) -> int:
    """Any choice may draw a message, which repeats the entry's name."""
    choices = sum(
        len(each.slot) + len(each.option) + len(each.name) + len(entry.name) + _A_CHOICE for each in entry.choices
    )
    known = _bulk(_texts(entry.last_known)) if entry.last_known else 0
    return len(entry.name) + len(entry.notes) + (entry.size or 0) * _A_MODEL + choices + known


def _card_bulk(card: Card, file: str) -> int:
    if (bulk := _bulk(_texts(card))) > MOST_ON_A_CARD:
        raise SortieError(
            f"{card.tag} {card.name[:40]} says more than the limit of {MOST_ON_A_CARD:,} characters", file
        )
    return bulk


def _texts(card: Card) -> list[str]:
    texts = [card.unit_name, card.custom_name, card.unit_id, card.banner.name, card.banner.emblem, card.section]
    texts += (card.symbol, card.notes, card.track.label if card.track else "", *card.other_costs)
    texts += (*card.stats, *card.stats.values(), *_cells(card.profiles))
    for rule in card.rules:
        texts += (rule.name, rule.text, *rule.effects, *rule.effects.values())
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


def _bulk(texts: list[str]) -> int:
    bulk = sum(map(len, texts)) + _A_VALUE * len(texts)
    return bulk if bulk > MOST_ON_A_CARD else bulk + _A_LINE * len("".join(texts).splitlines())
