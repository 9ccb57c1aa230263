"""Lists in the shapes of other builders read back to the same army, or raise a doubt."""

import random
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.engines.native import edits
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice, Entry, Roster
from builder.lists.doubts import UnclearList
from tests.armies import GAMES, shipped
from tests.lists.shapes import SHAPES
from tests.sharing import opened

ARMIES_A_SHAPE = 20


def random_army(game, chance):
    faction = chance.choice(list(game.factions.values()))
    entries = []
    for _ in range(chance.randint(1, 5)):
        unit = chance.choice([*faction.units.values()] * 4 + [*game.write_ins.values()])
        resized = game.resizable and unit.size > 1 and chance.random() < 0.3
        choices = [choice for slot in unit.slots for choice in random_choices(unit, game.slots[slot], chance)]
        entry = Entry(
            "",
            unit.id,
            size=chance.randint(4, 20) if resized else None,
            choices=edits.sorted_choices(choices),
            price=Decimal(chance.randint(1, 40)) if unit.cost is None else None,
        )
        entries += [entry] * chance.choice([1, 1, 1, 2, unit.size])
    tagged = tuple(replace(entry, tag=f"U{number}") for number, entry in enumerate(entries))
    return resolve(Roster(game.id, faction=faction.id, entries=tagged), game)


def random_choices(unit, slot, chance):
    if slot.kind == "typed":
        wanted = slot.required or ("price" in slot.asks and chance.random() < 0.2)
        return [Choice(slot.id, name="Slug gun", price=Decimal(chance.randint(1, 9)))] if wanted else []
    if chance.random() < 0.6:
        return []
    options = chance.sample(slot.options, chance.randint(1, 2) if slot.kind == "many" else 1)
    return [Choice(slot.id, each, chance.randint(1, 2) if slot.carried_by == "one" else 1) for each in options]


def on_the_table(army):
    return [
        (card.unit_id, card.size, card.cost, [(pick.slot, pick.name, pick.count) for pick in card.picks])
        for card in army.cards
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
def test_a_random_army_reads_back_or_raises_a_doubt(shape, game):
    chance, doubted = random.Random(f"{shape.__name__} {game}"), []
    for number in range(ARMIES_A_SHAPE):
        army = random_army(shipped(game), chance)
        lines = shape(army)
        text = "\n".join([f"Game: {army.game_name}", *lines] if number % 2 else lines)
        try:
            read = opened(text)
        except UnclearList as unclear:
            doubted.append(f"{unclear}\n{text}")
        else:
            assert on_the_table(read.army) == on_the_table(army), text
            assert read.differences == (), text
    assert len(doubted) <= ARMIES_A_SHAPE // 10, doubted[0]
