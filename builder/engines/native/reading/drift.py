"""Carries a roster over to changed game data."""

from dataclasses import replace

from builder.engines.native.game import Game
from builder.engines.native.reading.bulk import check_roster
from builder.engines.native.roster import Entry, Roster
from builder.engines.native.typed_prices import mispriced
from builder.model.army import Army


def carry_over(roster: Roster, before: Army, game: Game) -> Roster:
    """Gives ready-made choices today's price, and an entry whose unit has gone its last known card."""
    by_tag = {card.tag: card for card in before.cards}
    by_unit = {card.unit_id: card for card in before.cards}
    # What has been typed since is left alone, as the player may still be typing it.
    earlier = (
        {each for entry in before.roster.entries for each in entry.choices} if isinstance(before.roster, Roster) else ()
    )

    def carried(entry: Entry) -> Entry:
        if entry.unit in game.units:
            if prices := {choice: gear.cost for choice, gear in mispriced(entry, game).items() if choice in earlier}:
                choices = tuple(replace(each, price=prices.get(each, each.price)) for each in entry.choices)
                entry = replace(entry, choices=choices)
            return replace(entry, last_known=None) if entry.last_known else entry
        card = by_tag.get(entry.tag)
        if card is None or card.unit_id != entry.unit:
            card = by_unit.get(entry.unit)
        if entry.last_known or card is None:
            return entry
        return replace(entry, last_known=card.as_last_known())

    roster = replace(roster, entries=tuple(map(carried, roster.entries)))
    check_roster(roster, "")
    return roster
