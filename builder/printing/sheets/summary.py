"""The roster as one page, for the opponent: what each entry is, without the text of its rules."""

from dataclasses import replace

from builder.model.card import Card
from builder.model.wording import count_of
from builder.printing.contents import blocks
from builder.printing.layout.flow import SMALLEST_BODY, Strip, paragraph, spaced
from builder.printing.layout.shapes import Page
from builder.printing.layout.style import Style
from builder.printing.sheets.roster import RosterSheet, entry_title

_STATS, _OPTIONS, _NAMES = range(3)
"""How much an entry says: its stats and options, its options, or only its name and price."""
_TRIES = (
    *((size, _STATS) for size in (11.0, 9.5, 8.5, 7.5, SMALLEST_BODY)),
    (SMALLEST_BODY, _OPTIONS),
    (SMALLEST_BODY, _NAMES),
)


class SummarySheet(RosterSheet):
    _detail = _STATS

    def pages(self) -> list[Page]:
        """The fullest that fits one page. An army whose names alone need more gets more."""
        for size, detail in _TRIES:
            self._detail = detail
            if len(pages := self.set_at(size)) == 1:
                break
        return pages

    def _gap(self, size: float) -> float:
        return 0 if self._detail == _NAMES else size * 0.5

    def _rule_section(self, style: Style) -> list[Strip]:
        return []

    def _entry(self, card: Card, tags: list[str], style: Style) -> list[Strip]:
        army = self.sheet.army
        parts = [entry_title(card, tags, army, style._replace(size=style.size * 0.9))]
        if self._detail == _STATS:
            models = tuple(row for row in card.profiles if card.stats_group == row.group)
            contents = blocks.Contents(replace(card, profiles=models), self._layout, army.priced, columns=self._columns)
            parts += contents.sections(self._layout.blocks, style)
        if self._detail != _NAMES:
            size = [count_of(card.size, army.model_noun)] if card.size > 1 else []
            standing = paragraph(" · ".join([*size, *card.ties]), "", style.room, style.size, style.colours.accent)
            parts += [standing + blocks.pick_lines(card.picks, style, army.priced), *blocks.remarks(card, style)]
        return spaced(parts, style.size * 0.2)
