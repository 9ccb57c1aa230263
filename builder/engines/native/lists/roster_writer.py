"""Adds to a list what the player chose and typed, so that it reads back whole. It needs no Game."""

from collections.abc import Iterator
from itertools import groupby

from builder.engines.native.lists.matching import qualified
from builder.engines.native.roster import Choice, Roster
from builder.exports.lists import labels
from builder.exports.lists.phrases import UNPRICED
from builder.exports.lists.writer import ListWriter, Row
from builder.model.army import Army
from builder.model.card import Card, Pick
from builder.model.values import Stats
from builder.model.wording import count_of


class RosterWriter(ListWriter):
    reads_back = True

    def __init__(self, army: Army, roster: Roster, markdown: bool = False) -> None:
        super().__init__(army, markdown)
        self._entries = {entry.tag: entry for entry in roster.entries}

    def unit_label(self, card: Card) -> str:
        """An ally carries its faction's name, as two factions may each have a unit of this name."""
        if card.gone or card.banner.name == self.army.banner.name:
            return card.unit_name
        return qualified(card.unit_name, card.banner.name)

    def options(self, card: Card) -> Iterator[Row]:
        entry = self._entries.get(card.tag)
        if entry is None or card.gone:
            yield from super().options(card)
            return
        if entry.size is not None:
            yield Row(labels.SIZE, count_of(entry.size, self.escaped(self.army.model_noun)))
        if entry.price is not None and card.write_in:
            yield Row(labels.PRICE, f"{self.price(entry.price)} (typed)")
        for slot, picks in groupby(card.picks, lambda pick: pick.slot):
            if choices := entry.choices_in(slot):  # a default is the game's doing, not the player's
                yield from self._slot_rows(list(picks), choices)

    def typed_stats(self, card: Card) -> Stats:
        return self._entries[card.tag].stats if card.tag in self._entries else {}

    @property
    def currency(self) -> str:
        """Prices are in points, even where the limit counts something else."""
        return "pts"

    def _slot_rows(self, picks: list[Pick], choices: tuple[Choice, ...]) -> Iterator[Row]:
        first = picks[0]
        label = self.name(first.slot_name)
        if first.source == "typed":
            # Where the game is missing, the snapshot stands, and an edited one need not match its choices.
            for pick, choice in zip(picks, choices, strict=False):
                yield Row(label, self._typed(pick, choice))
        elif len(picks) == 1 and self.pick(first, first.name) == first.slot_name:
            yield Row(label, "yes")
        else:
            yield Row(label, ", ".join(self.pick(pick, self.name(pick.name)) for pick in picks))

    def _typed(self, pick: Pick, choice: Choice) -> str:
        parts = [self.name(choice.name)] if choice.name else []
        if choice.price is not None:
            parts.append(self.price(choice.price))
        elif pick.cost is None:
            parts.append(UNPRICED)
        if choice.stats:
            parts.append(f"stats {self.item(choice.stats)}")
        return ", ".join(parts) or "yes"
