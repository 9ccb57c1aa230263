"""Rolls for a whole army at once."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from builder.engines.native import edits
from builder.engines.native.game import Game
from builder.engines.native.items import Slot
from builder.engines.native.roster import Entry, Roster
from builder.model.controls import Action
from builder.model.wording import plural_of


def rolled(roster: Roster, game: Game, tags: Collection[str], chance: Random, only: str = "") -> Roster:
    """Makes every roll of these entries, or `only` that of one slot."""

    def with_rolls(entry: Entry) -> Entry:
        unit = game.units[entry.unit]
        slots = [slot for slot in unit.rolls if game.slots[slot].kind == "roll" and only in ("", slot)]
        rolls = [edits.rolled(unit, slot, chance.randint(1, len(unit.rolls[slot]))) for slot in slots]
        kept = [choice for choice in entry.choices if choice.slot not in slots]
        return replace(entry, choices=edits.sorted_choices([*kept, *rolls]))

    return replace(roster, entries=tuple(with_rolls(each) if each.tag in tags else each for each in roster.entries))


def roll_all(roster: Roster, game: Game, slot: Slot) -> Action:
    """The button for one slot. What is settled is rolled again only when nothing else is left to roll."""
    able = [entry for entry in roster.entries if entry.unit in game.units and slot.id in game.units[entry.unit].rolls]
    waiting = [entry for entry in able if not entry.choices_in(slot.id)]
    tags, step = {entry.tag for entry in waiting or able}, f"Roll all {plural_of(slot.name.lower())}"
    text = f"{step} again" if able and not waiting else step
    return Action(
        key=slot.id, text=text, icon="dice", step=step, change=lambda _: rolled(roster, game, tags, Random(), slot.id)
    )
