"""Which stats get boxes on each card of an army, so that a stat stands in one place on all of them."""

from dataclasses import replace
from functools import cached_property

from builder.model.army import Army
from builder.model.card import Card
from builder.model.values import Stats, stat_samples


class StatLines:
    def __init__(self, army: Army) -> None:
        self._army = army

    def samples(self, card: Card) -> Stats:
        """The game's, where the card has most of its stats; or else those of the cards that have the same stats."""
        usual = self._army.stat_samples
        if usual and 2 * len(usual.keys() & card.stats.keys()) >= len(usual):
            return usual | {label: text for label, text in card.stats.items() if label not in usual}
        return self._lines.get(tuple(card.stats), card.stats)

    def with_boxes(self, card: Card) -> tuple[Card, str]:
        """The card with stats for its boxes, and whose they are if that needs saying.

        A unit of mixed models has its stats in a table. Its ranks', or else its leader's, go in the boxes.
        """
        if card.stats or not card.on_the_table:
            return card, ""
        rows = [row for row in card.profiles if tuple(row.stats) in self._lines]
        if not rows:
            return card, ""
        commonest = max(rows, key=lambda row: row.count)
        main = commonest if commonest.count > 2 else rows[0]
        others = tuple(row for row in card.profiles if row is not main)
        whose = "" if main.label.casefold() == card.unit_name.casefold() else main.label
        return replace(card, stats=main.stats, profiles=others), whose

    @cached_property
    def _lines(self) -> dict[tuple[str, ...], Stats]:
        """Samples for each kind of stat line in the army, by its labels. One that only lacks a stat joins a longer."""
        kinds: dict[tuple[str, ...], list[Stats]] = {}
        for card in self._army.cards:
            if card.stats:
                kinds.setdefault(tuple(card.stats), []).append(card.stats)
        longest_first = sorted(kinds, key=len, reverse=True)
        fullest = {labels: next(each for each in longest_first if _is_most_of(labels, each)) for labels in kinds}
        samples: dict[tuple[str, ...], Stats] = {}
        for labels in longest_first:
            own = stat_samples(kinds[labels])
            shared = samples.setdefault(fullest[labels], own)
            shared |= {label: max(shared.get(label, ""), text, key=len) for label, text in own.items()}
            samples[labels] = shared
        return samples


def _is_most_of(labels: tuple[str, ...], longer: tuple[str, ...]) -> bool:
    return len(longer) - len(labels) <= 2 and 2 * len(labels) > len(longer) and set(labels) <= set(longer)
