"""How much a roster or a piece of gear will say once it is on cards. builder.storage.bulk has the limits."""

from builder.engines.native.items import Gear
from builder.engines.native.roster import Entry, Roster
from builder.storage.bulk import card_bulk, check_sum, text_bulk

_A_MODEL, _A_CHOICE = 100, 200


def check_roster(roster: Roster, file: str) -> None:
    """Refuses a vast roster before it is worked out, which would itself be a long job."""
    check_sum(map(_entry_bulk, roster.entries), file)


def gear_bulk(gear: Gear) -> int:
    """What it adds to a card."""
    pairs = (gear.stats, gear.sets, gear.effects)
    return text_bulk([gear.name, gear.text, *(text for group in pairs for pair in group.items() for text in pair)])


def _entry_bulk(entry: Entry) -> int:
    """What it adds to an army. Any choice may draw a message, which repeats the entry's name."""
    choices = sum(
        len(each.slot) + len(each.option) + len(each.name) + len(entry.name) + _A_CHOICE for each in entry.choices
    )
    known = card_bulk(entry.last_known) if entry.last_known else 0
    return len(entry.name) + len(entry.text) + len(entry.notes) + (entry.size or 0) * _A_MODEL + choices + known
