"""Decides what each card of an army says: where its stats stand, and which rules it leaves to other cards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from builder.model.army import Army
from builder.model.card import Card, Rule
from builder.model.in_play import InPlay
from builder.model.markup import plain
from builder.printing.cards.faces import SMALLEST_PICTURE, CardDesign, card_faces, room_for_a_picture
from builder.printing.cards.frame import Face
from builder.printing.cards.glossary import Entry, can_be_named, glossary_faces, repeats
from builder.printing.cards.stat_lines import StatLines
from builder.printing.contents.blocks import Contents
from builder.printing.contents.columns import SharedColumns
from builder.printing.contents.stat_boxes import figures_and_words
from builder.printing.templates import CardTemplate

_LETTERS_HELD = {"poker": 750, "tarot": 1100}
"""About how much a card holds in comfortable type, counted as `_letters` does."""
_LETTERS_TO_A_POINT = 0.0145
"""The same for a square point of any card."""
_LETTERS_IN_A_ROW = 56
"""Of stat boxes on a poker card."""
_SHORT_ITEM = re.compile(r"(?m)^( *[■•▪-] .{1,50})\n(?= *[■•▪-] .{1,50}$)")
"""A short line with a bullet, that is followed by another."""
_PICTURE_SHARE, _MODEST_SHARE = 0.36, 0.15
"""The most of a card's height that pictures take, and the same where few units have a symbol of their own."""
_WORDIEST_MEASURED = 4
_LONGEST_VALUE = 36


def suitable_size(army: Army, template: CardTemplate) -> str:
    """Poker, unless the army asks for a size that fits and poker does not hold nine of its units in ten.

    Tarot takes as much paper as large, and so must hold them all.
    """
    units = [card for card in army.cards if card.on_the_table]
    if not army.sized_to_fit or not units:
        return "poker"
    named: set[str] = set()
    if template.glossary:
        units = list(map(InPlay(army).card, units))
        general = (rule for card in units for rule in card.rules if rule.kind == "general" and can_be_named(rule))
        named = repeats(army.cards).shared | {rule.text for rule in general}
    letters = sorted(_letters(card, named) + _stat_letters(card) for card in units)
    if letters[len(units) * 9 // 10] <= _LETTERS_HELD["poker"]:
        return "poker"
    return "tarot" if letters[-1] <= _LETTERS_HELD["tarot"] else "large"


def _letters(card: Card, named: set[str]) -> int:
    """A row of a table, and the start of a paragraph, count for the letters that they displace."""
    in_full = [rule for rule in card.rules if rule.text not in named and rule.kind not in ("glossary", "card")]
    rules = sum(len(rule.name) for rule in card.rules) + sum(len(rule.text) + 25 for rule in in_full)
    rows = sum(max(len(row.name) + sum(len(text) + 4 for text in row.stats.values()), 60) for row in card.profiles)
    heads = 80 * len({row.group for row in card.profiles})
    return rules + rows + heads + sum(len(pick.name) + 6 for pick in card.picks)


def _stat_letters(card: Card) -> int:
    """What its stats displace on a narrow card, beyond one row of boxes."""
    figures, words = figures_and_words(card.stats)
    across = sum(max(len(label), 2 * len(text)) + 2 for label, text in figures.items())
    return 200 * (across // _LETTERS_IN_A_ROW) + sum(len(label) + len(text) + 25 for label, text in words.items())


def _with_lists_run_on(card: Card, named: Sequence[Rule]) -> Card:
    """The card with the short items of its lists sharing lines."""

    def run_on(rule: Rule) -> Rule:
        return replace(rule, text=_SHORT_ITEM.sub(r"\1 ", rule.text), markup=_SHORT_ITEM.sub(r"\1 ", rule.markup))

    return replace(card, rules=tuple(rule if rule in named else run_on(rule) for rule in card.rules))


def _own_card(rule: Rule, holder: Card) -> Card:
    """A choice that is a card in its own game. Its short values get boxes, and its weapons come with it."""
    values = {label: text for label, text in (rule.source.stats if rule.source else {}).items() if text.strip(" -")}
    stats = {label: plain(text) for label, text in values.items() if len(text) <= _LONGEST_VALUE and text[-1] != "."}
    rules = [Rule(label, plain(text), markup=text) for label, text in values.items() if label not in stats]
    if stats and len(rules) == 1:  # below boxes, the one text needs no label
        rules = [replace(rules[0], name="")]
    return Card(
        holder.tag,
        rule.name,
        banner=holder.banner,
        section=holder.name,
        models=(),
        stats=stats,
        profiles=tuple(row for row in holder.profiles if row.name == rule.name),
        rules=tuple(rules) if values else (Rule("", rule.text, markup=rule.markup),),
    )


def _is_a_setting(card: Card) -> bool:
    """Whether it is only rules and choices of the whole army."""
    return not (card.on_the_table or card.stats or card.cost or card.photo or card.text or card.notes or card.gone)


class Datasheets:
    """Set the army's cards first. The cards of choices, and the glossary, then hold what those only named."""

    def __init__(self, army: Army, design: CardDesign, gather_settings: bool = False) -> None:
        """With `gather_settings`, the army's settings and rules share the glossary's cards."""
        self._army, self._design = army, design
        self._in_full = not design.template.glossary
        self._gathers = gather_settings and not self._in_full
        self._repeats = repeats(() if self._in_full else army.cards)
        self._in_play, self._stat_lines = InPlay(army), StatLines(army)
        self._columns = None if "table" in design.theme.sizes else SharedColumns(army.cards)
        self._entries: dict[str, Entry] = {}
        self._settings: list[Contents] = []
        self._own_cards: dict[tuple[str, str], Card] = {}

    def faces(self, card: Card, tags: Sequence[str]) -> list[Face]:
        """Shared rules are only named. So are general ones on a crowded card, and repeated ones if it overflows."""
        if not self._in_full:
            card = self._without_own_cards(self._in_play.card(card))
        named = self._named(card)
        contents = self._contents(card, named)
        if self._gathers and _is_a_setting(card):
            self._settings += [contents] if card.picks or card.rules or card.profiles else []
            faces = []
        else:
            faces = self._set(contents, tags)
        if len(faces) > 1 and card.on_the_table:
            more = [rule for rule in self._movable(card) if rule in named or self._may_leave(rule)]
            if more != named:
                named, contents = more, replace(contents, named=more)
                faces = self._set(contents, tags)
        if len(faces) > 1 and (compact := _with_lists_run_on(contents.card, named)) != contents.card:
            faces = min(faces, self._set(replace(contents, card=compact), tags), key=len)
        for rule in named:
            entry = self._entries.setdefault(rule.text, Entry(rule))
            entry.names[rule.name] = None
            entry.tags.update(dict.fromkeys(tags))
        return faces

    def own_cards(self) -> Iterator[tuple[Card, list[Face]]]:
        for card in self._own_cards.values():
            template = replace(self._design.template, picture=False)
            yield card, self._set(replace(self._contents(card, ()), template=template), [card.tag])

    def glossary(self, earlier: Army | None = None) -> list[Face]:
        """The glossary's cards, without what an earlier print of the army has in its own."""
        at_hand = repeats(earlier.cards).shared if earlier else set()
        entries = [entry for text, entry in self._entries.items() if text not in at_hand]
        return glossary_faces(self._settings, entries, self._army, self._design)

    def _contents(self, card: Card, named: Sequence[Rule]) -> Contents:
        card, stats_of = self._stat_lines.with_boxes(card)
        samples = self._stat_lines.samples(card)
        return Contents(card, self._design.template, self._army.priced, samples, stats_of, named, self._columns)

    @cached_property
    def _even_design(self) -> CardDesign:
        """Pictures get the height that the wordiest units leave. If over a quarter leave none, no card has one."""
        kinds = {(card.unit_id, len(card.picks), card.text): card for card in self._army.cards if card.on_the_table}
        if not kinds or not self._design.template.picture:
            return self._design
        units = sorted(kinds.values(), key=lambda card: -_letters(card, self._repeats.shared) - len(card.text))
        if (typical := self._room_for_a_picture(units[len(units) // 4])) < SMALLEST_PICTURE:
            return self._design
        share = _PICTURE_SHARE if 2 * sum(bool(card.symbol) for card in units) > len(units) else _MODEST_SHARE
        most = self._design.frame(self._army.banner).height * share
        height = min(typical, most, *map(self._room_for_a_picture, units[:_WORDIEST_MEASURED]))
        return self._design._replace(picture=int(max(height, SMALLEST_PICTURE)))

    def _room_for_a_picture(self, card: Card) -> float:
        card = replace(card if self._in_full else self._in_play.card(card), notes="")
        return room_for_a_picture(self._contents(card, self._named(card)), self._army, self._design)

    def _named(self, card: Card) -> list[Rule]:
        movable = self._movable(card)
        named = [rule for rule in movable if rule.kind == "glossary" or rule.text in self._repeats.shared]
        if card.on_the_table and movable != named and self._is_crowded(card):
            return [rule for rule in movable if rule in named or rule.kind == "general"]
        return named

    def _movable(self, card: Card) -> list[Rule]:
        return [] if self._in_full else list(filter(can_be_named, card.rules))

    def _set(self, contents: Contents, tags: Sequence[str]) -> list[Face]:
        return card_faces(contents, tags, self._army, self._even_design)

    def _without_own_cards(self, card: Card) -> Card:
        leaving = {rule.name: rule for rule in card.rules if rule.kind == "card"}
        if not leaving:
            return card
        for rule in leaving.values():
            self._own_cards.setdefault((rule.name, rule.text), _own_card(rule, card))
        pointer = Rule("Cards", ", ".join(leaving), kind="fact")
        return replace(
            card,
            rules=(pointer, *(rule for rule in card.rules if rule.kind != "card")),
            profiles=tuple(row for row in card.profiles if row.name not in leaving),
            picks=tuple(pick for pick in card.picks if pick.name not in leaving),
        )

    def _is_crowded(self, card: Card) -> bool:
        blank = self._design.blank
        return _letters(card, self._repeats.shared) > blank.width * blank.height * _LETTERS_TO_A_POINT

    def _may_leave(self, rule: Rule) -> bool:
        return rule.kind == "general" or rule.text in self._repeats.among_copies
