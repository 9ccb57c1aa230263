"""Rolls for a whole army at once."""

import random
from collections.abc import Collection
from dataclasses import replace

from builder.engines.native import edits
from builder.engines.native.game import Game
from builder.engines.native.items import Slot
from builder.engines.native.roster import Entry, Roster
from builder.model.controls import Action
from builder.model.wording import plural_of


def roll_actions(roster: Roster, game: Game) -> list[Action]:
    return [_roll_all(roster, game, slot) for slot in game.slots.values() if slot.kind == "roll"]


def rolled(roster: Roster, game: Game, tags: Collection[str], chance: random.Random) -> Roster:
    def with_rolls(entry: Entry) -> Entry:
        unit = game.units[entry.unit]
        slots = [slot for slot in unit.rolls if game.slots[slot].kind == "roll"]
        rolls = [edits.rolled(unit, slot, chance.randint(1, len(unit.rolls[slot]))) for slot in slots]
        kept = [choice for choice in entry.choices if choice.slot not in slots]
        return replace(entry, choices=edits.sorted_choices([*kept, *rolls]))

    return replace(roster, entries=tuple(with_rolls(each) if each.tag in tags else each for each in roster.entries))


def _roll_all(roster: Roster, game: Game, slot: Slot) -> Action:
    """What is settled is rolled again only when nothing else is left to roll."""
    units = {entry.tag: game.units[entry.unit] for entry in roster.entries if entry.unit in game.units}
    able = [entry for entry in roster.entries if entry.tag in units and slot.id in units[entry.tag].rolls]
    waiting = [entry for entry in able if not entry.choices_in(slot.id)]

    def roll(_: None) -> Roster:
        after = roster
        for entry in waiting or able:
            unit = units[entry.tag]
            face = random.randint(1, len(unit.rolls[slot.id]))
            after = edits.choose(after, entry.tag, slot.id, [edits.rolled(unit, slot.id, face)])
        return after

    what = plural_of(slot.name.lower())
    text = f"Roll all {what} again" if able and not waiting else f"Roll all {what}"
    return Action(key=slot.id, text=text, icon="dice", step=f"Roll all {what}", change=roll)
