"""Adds to a list what the player chose and typed, so that it reads back whole."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from builder.exports.lists import labels
from builder.exports.lists.phrases import UNPRICED
from builder.exports.lists.writer import ListWriter, Row
from builder.model.army import Army
from builder.model.card import Card
from builder.model.drafts import Draft, TypedIn, Word
from builder.model.values import Stats
from builder.model.wording import plural_of


class DraftWriter(ListWriter):
    reads_back = True

    def __init__(self, army: Army, drafts: Mapping[str, Draft], markdown: bool = False) -> None:
        """Takes each entry's draft, by its tag."""
        super().__init__(army, markdown)
        self._drafts = drafts

    def unit_label(self, card: Card) -> str:
        """The unit's name. An ally's carries its faction, as two factions may each have a unit of this name."""
        if card.gone or card.banner.name == self.army.banner.name:
            return card.unit_name
        return labels.qualified(card.unit_name, card.banner.name)

    def options(self, card: Card) -> Iterator[Row]:
        draft = self._drafts.get(card.tag)
        if draft is None or card.gone:
            yield from super().options(card)
            return
        if draft.size is not None:
            noun = self.army.model_noun
            yield Row(labels.SIZE, f"{draft.size} {self.escaped(noun if draft.size == 1 else plural_of(noun))}")
        if draft.price is not None:
            yield Row(labels.PRICE, f"{self.price(draft.price)} (typed)")
        for (_, slot), grouped in groupby(draft.words, lambda word: (word.option.slot, word.slot_name)):
            label, words = self.name(slot), list(grouped)
            if words[0].typed:
                yield from (Row(label, self._typed(word.typed)) for word in words if word.typed)
            else:
                yield Row(label, self._held(slot, words))

    def typed_stats(self, card: Card) -> Stats:
        return dict(self._drafts[card.tag].stats) if card.tag in self._drafts else {}

    @property
    def currency(self) -> str:
        """What prices are in: points, even where the limit counts something else."""
        return "pts"

    def _held(self, slot: str, words: list[Word]) -> str:
        first = words[0]
        if first.count == 0:
            return "no"
        if first.count and not first.option.id:
            return str(first.count)
        if len(words) == 1 and _worded(first, first.option.name) == slot:
            return "yes"
        return ", ".join(_worded(word, self.name(word.option.name)) for word in words)

    def _typed(self, typed: TypedIn) -> str:
        parts = [self.name(typed.name)] if typed.name else []
        if typed.price is not None:
            parts.append(self.price(typed.price))
        elif typed.unpriced:
            parts.append(UNPRICED)
        if typed.stats:
            parts.append(f"stats {self.item(typed.stats)}")
        return ", ".join(parts) or "yes"


def _worded(word: Word, name: str) -> str:
    text = f"{word.count}x {name}" if word.count else name
    if word.roll:
        return f"{text} (rolled {word.roll})"
    return f"{text} (chosen)" if word.chosen else text
