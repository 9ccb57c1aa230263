"""The roster and the quick reference on one page."""

from builder.printing.layout.flow import Strip, side_by_side, spaced
from builder.printing.layout.shapes import Page
from builder.printing.layout.style import Style, heading
from builder.printing.sheets.reference import tables_across, topics
from builder.printing.sheets.roster import RosterSheet

_SIZES = ((10.0, 10.0), (8.5, 9.0), (8.5, 8.0), (8.0, 7.5), (7.0, 7.0))
"""Of the roster's type, and of the reference's."""
_MOST_ENTRIES = 30


def shared_page(roster: RosterSheet) -> Page | None:
    """The roster and the reference on one page, in the largest type that fits. None if they need more."""
    sheet = roster.sheet
    if len(roster.entries) > _MOST_ENTRIES:
        return None
    for roster_size, size in _SIZES:
        wide = Style(sheet.room, size, sheet.colours)
        below = [Strip(12), *heading(f"{sheet.army.game_name} quick reference", wide._replace(size=17))]
        if text := spaced(topics(sheet.army, wide._replace(room=sheet.column)), size * 0.7):
            below += [Strip(3), side_by_side(text, sheet.columns, sheet.column_pitch)]
        if (tables := tables_across(sheet.army, wide)) is None:
            return None
        pages = roster.set_at(roster_size, [*below, *tables])
        if len(pages) == 1:
            return pages[0]
    return None
