"""Decides what each card of an army says: where its stats stand, and which rules it leaves to the glossary."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from builder.model.army import Army
from builder.model.card import Card, Rule
from builder.model.values import Stats, stat_samples
from builder.printing.cards.faces import CardDesign, card_faces
from builder.printing.cards.frame import Face
from builder.printing.cards.glossary import Entry, can_be_named, glossary_faces, repeats
from builder.printing.layout.blocks import Contents
from builder.printing.templates import CardTemplate

_LETTERS_HELD = {"poker": 600, "tarot": 1100}
"""About how much a card holds in comfortable type, counted as `_letters` does."""
_SHORT_ITEM = re.compile(r"(?m)^( *[■•▪-] .{1,50})\n(?= *[■•▪-] .{1,50}$)")
"""A short line with a bullet, that is followed by another."""


def suitable_size(army: Army, template: CardTemplate) -> str:
    """Poker, unless the army asks for a size that fits: then the smallest that holds nine of its units in ten."""
    units = [card for card in army.cards if card.on_the_table]
    if not army.sized_to_fit or not units:
        return "poker"
    shared = repeats(army.cards).shared if template.glossary else set()
    wordy = sorted(_letters(card, shared) for card in units)[len(units) * 9 // 10]
    return next((size for size, most in _LETTERS_HELD.items() if wordy <= most), "large")


def _letters(card: Card, shared: set[str]) -> int:
    """A row of a table, and the start of a paragraph, count for the letters that they displace."""
    rules = sum(len(rule.name) + (0 if rule.text in shared else len(rule.text) + 25) for rule in card.rules)
    rows = sum(max(len(row.name) + sum(len(text) + 4 for text in row.stats.values()), 60) for row in card.profiles)
    heads = 80 * len({row.group for row in card.profiles})
    return rules + rows + heads + sum(len(pick.name) + 6 for pick in card.picks)


def _with_lists_run_on(card: Card, named: Sequence[Rule]) -> Card:
    """Short items, such as the units that a leader can join, then share lines."""

    def run_on(rule: Rule) -> Rule:
        return replace(rule, text=_SHORT_ITEM.sub(r"\1 ", rule.text), markup=_SHORT_ITEM.sub(r"\1 ", rule.markup))

    return replace(card, rules=tuple(rule if rule in named else run_on(rule) for rule in card.rules))


def _only_points_to(named: Sequence[Rule], card: Card) -> bool:
    """Whether it is a setting of the army with nothing to say but what was chosen, and where to look that up."""
    if not named or card.on_the_table or any(pick.stats for pick in card.picks):
        return False
    return not replace(card, rules=tuple(rule for rule in card.rules if rule not in named)).worth_a_card


class Datasheets:
    """Set the cards first. The glossary then holds the rules that they named."""

    def __init__(self, army: Army, design: CardDesign) -> None:
        self._army, self._design = army, design
        self._repeats = repeats(army.cards if design.template.glossary else ())
        self._entries: dict[str, Entry] = {}

    def faces(self, card: Card, tags: Sequence[str]) -> list[Face]:
        """Shared rules are only named. So are other general or repeated ones, if the unit overflows its card."""
        card, stats_of = self._with_a_stat_line(card)
        movable = list(filter(can_be_named, card.rules)) if self._design.template.glossary else []
        named = [rule for rule in movable if rule.text in self._repeats.shared]
        contents = Contents(card, self._design.template, self._army.priced, self._samples(card), stats_of, named)
        faces = card_faces(contents, tags, self._army, self._design)
        if len(faces) > 1 and card.on_the_table:
            more = [rule for rule in movable if rule in named or self._may_leave(rule)]
            if more != named:
                named, contents = more, replace(contents, named=more)
                faces = card_faces(contents, tags, self._army, self._design)
        if len(faces) > 1 and (compact := _with_lists_run_on(card, named)) != card:
            faces = min(faces, card_faces(replace(contents, card=compact), tags, self._army, self._design), key=len)
        for rule in named:
            self._enter(rule, tags)
        if not _only_points_to(named, card):
            return faces
        if card.picks:
            chosen, given = (pick.label for pick in card.picks), (rule.name for rule in named)
            self._enter(Rule(card.name, f"{', '.join(chosen)}. See {', '.join(given)}."), tags)
        return []

    def glossary(self, earlier: Army | None = None) -> list[Face]:
        """Without what an earlier print of the army has in its glossary."""
        at_hand = repeats(earlier.cards).shared if earlier else set()
        entries = [entry for text, entry in self._entries.items() if text not in at_hand]
        return glossary_faces(entries, self._army, self._design)

    def _enter(self, rule: Rule, tags: Sequence[str]) -> None:
        entry = self._entries.setdefault(rule.text, Entry(rule))
        entry.names[rule.name] = None
        entry.tags.update(dict.fromkeys(tags))

    def _may_leave(self, rule: Rule) -> bool:
        return rule.kind == "general" or rule.text in self._repeats.among_copies

    def _samples(self, card: Card) -> Stats:
        """The game's, where the card has most of its stats; or else those of the cards that have the same stats."""
        usual = self._army.stat_samples
        if usual and 2 * len(usual.keys() & card.stats.keys()) >= len(usual):
            return usual | {label: text for label, text in card.stats.items() if label not in usual}
        return self._stat_lines.get(tuple(card.stats), card.stats)

    @cached_property
    def _stat_lines(self) -> dict[tuple[str, ...], Stats]:
        """Samples for each kind of stat line in the army, by its labels."""
        kinds: dict[tuple[str, ...], list[Stats]] = {}
        for card in self._army.cards:
            if card.stats:
                kinds.setdefault(tuple(card.stats), []).append(card.stats)
        return {labels: stat_samples(all_stats) for labels, all_stats in kinds.items()}

    def _with_a_stat_line(self, card: Card) -> tuple[Card, str]:
        """The card with stats for its boxes.

        A unit of mixed models has its stats in a table. Its ranks', or else its leader's, go in the boxes.
        """
        if card.stats or not card.on_the_table:
            return card, ""
        rows = [row for row in card.profiles if tuple(row.stats) in self._stat_lines]
        if not rows:
            return card, ""
        commonest = max(rows, key=lambda row: row.count)
        main = commonest if commonest.count > 2 else rows[0]
        others = tuple(row for row in card.profiles if row is not main)
        return replace(card, stats=main.stats, profiles=others), main.label
