"""The roster as one page, for the opponent: what each entry is, without the text of its rules."""

from collections.abc import Sequence

from builder.model.card import Card
from builder.printing.layout import blocks
from builder.printing.layout.flow import SMALLEST_BODY, Strip, paragraph, spaced
from builder.printing.layout.palette import MUTED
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
        strips = entry_title(card, tags, army, style._replace(size=style.size * 0.9))
        if self._detail == _STATS:
            strips += spaced(_stat_lines(card, style), 0)
        if self._detail != _NAMES:
            strips += blocks.pick_lines(card.picks, style, army.priced)
            strips += paragraph("", "; ".join(card.ties), style.room, style.size, colour=MUTED)
        return strips


def _stat_lines(card: Card, style: Style) -> Sequence[list[Strip]]:
    """A line for the unit, or for each kind of model in it. Rules that are only a figure follow the first."""
    rows = [(f"{row.label}:", row.stats) for row in card.profiles if row.group == card.stats_group and not card.stats]
    (lead, stats), *others = rows or [("", blocks.marked_stats(card))]
    figures = {rule.name: rule.text for rule in card.rules if rule.is_figure}
    lines = [(lead, stats | figures), *others]
    return [
        paragraph(lead, " · ".join(map(" ".join, stats.items())), style.room, style.size, colour=style.colours.accent)
        for lead, stats in lines
    ]
