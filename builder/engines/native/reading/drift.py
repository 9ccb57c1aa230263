"""Carries a roster over to changed game data."""

from dataclasses import replace

from builder.engines.native.game import Game
from builder.engines.native.reading.bulk import check_roster
from builder.engines.native.roster import Entry, Roster
from builder.model.army import Army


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
        return replace(entry, last_known=replace(card, tag="", custom_name="", text="", notes="", photo="", gone=False))

    roster = replace(roster, entries=tuple(map(carried, roster.entries)))
    check_roster(roster, "")
    return roster
