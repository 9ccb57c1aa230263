"""The roster and the quick reference on one page."""

from dataclasses import replace

from builder.model.army import Army
from builder.printing.layout.flow import Strip, side_by_side, spaced
from builder.printing.layout.shapes import Page
from builder.printing.layout.style import heading
from builder.printing.sheets.reference import tables_across, topics
from builder.printing.sheets.roster import RosterSheet
from builder.printing.typefaces import fonts

_SIZES = ((10.0, 10.0), (8.5, 9.0), (8.5, 8.0), (8.0, 7.5), (7.0, 7.0))
"""Of the roster's type, and of the reference's."""
_MOST_ENTRIES = 30


def shared_page(roster: RosterSheet) -> Page | None:
    """The roster and the reference on one page, in the largest type that fits. None if they need more.

    A table of the game's gear is the first to go, since the roster has the rows that this army uses.
    """
    army = roster.sheet.army
    if len(roster.entries) > _MOST_ENTRIES:
        return None
    fielded = {row.name for card in army.cards for row in card.profiles}
    without_gear = tuple(
        replace(topic, table=()) if any(row.name in fielded for row in topic.table) else topic
        for topic in army.reference
    )
    with fonts.using(roster.sheet.livery.typeface):
        page = _fitted(roster, army)
        if page is None and without_gear != army.reference:
            page = _fitted(roster, replace(army, reference=without_gear))
    return page


def _fitted(roster: RosterSheet, army: Army) -> Page | None:
    sheet = roster.sheet
    for roster_size, size in _SIZES:
        wide = sheet.style(sheet.room, size)
        below = [Strip(12), *heading(f"{army.game_name} quick reference", wide._replace(size=17))]
        if text := spaced(topics(army, wide._replace(room=sheet.column)), size * 0.7):
            below += [Strip(3), side_by_side(text, sheet.columns, sheet.column_pitch)]
        if (tables := tables_across(army, wide)) is None:
            return None
        pages = roster.set_at(roster_size, [*below, *tables])
        if len(pages) == 1:
            return pages[0]
    return None
