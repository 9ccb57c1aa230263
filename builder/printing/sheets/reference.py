"""A game's quick reference."""

from builder.model.army import Army, ReferenceTopic
from builder.printing.contents import blocks
from builder.printing.contents.profiles import profile_table
from builder.printing.layout.flow import SMALLEST_BODY, Strip, height_of, paragraph, spaced, together
from builder.printing.layout.shapes import Page
from builder.printing.layout.style import Style, heading
from builder.printing.sheets.page import Sheet
from builder.printing.templates import Block
from builder.printing.typefaces import fonts


def reference_pages(sheet: Sheet) -> list[Page]:
    """The reference, in the largest type that keeps it to one page."""
    army = sheet.army
    top = sheet.banner(army.game_name, "Quick reference", sheet.room)
    pages: list[Page] = []
    with fonts.using(sheet.livery.typeface):
        for size in (12, 11, 10, 9.5, 9, 8.5, 8, 7.5, SMALLEST_BODY):
            narrow, wide = sheet.style(sheet.column, size), sheet.style(sheet.room, min(size, 9))
            below, flowing = tables_across(army, wide), topics(army, narrow)
            too_tall = below is not None and height_of(below) > sheet.depth * 0.6
            if below is None or too_tall:  # the tables cannot span the page, so they join the flow
                flowing += [blocks.tables(topic.table, narrow, Block("table")) for topic in army.reference]
                below = []
            pages = sheet.pages(top, spaced(flowing, size), below)
            if len(pages) == 1 and not too_tall:  # in smaller type, they may yet span it
                break
    return pages


def topics(army: Army, style: Style) -> list[list[Strip]]:
    return [_topic(topic, style) for topic in army.reference if topic.lines]


def tables_across(army: Army, style: Style) -> list[Strip] | None:
    """The tables, as wide as the page. None if a table's rows do not all have the same columns."""
    with_tables = [topic for topic in army.reference if topic.table]
    if any(len({tuple(row.stats) for row in topic.table}) > 1 for topic in with_tables):
        return None
    tables = [profile_table(topic.title, topic.table, style) for topic in with_tables]
    return [Strip(8), *spaced(tables, style.size)] if tables else []


def _topic(topic: ReferenceTopic, style: Style) -> list[Strip]:
    lines = [line.partition(": ") for line in topic.lines]
    paragraphs = (
        paragraph(f"{lead}:" if text else "", text or lead, style.room, style.size) for lead, _, text in lines
    )
    return together(heading(topic.title, style._replace(size=style.size * 1.5)) + spaced(paragraphs, style.size * 0.25))
