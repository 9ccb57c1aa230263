"""Writes an army of forces and nested choices part by part, so that it reads back whole.

## Force 1.2: Warband, from Hirelings (120 pts)
Reeve (50 pts) [R1]: Sword, Shield
  Attached to: [W1] Waders
Waders (70 pts) [W1]
  4x Wader: Spear
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from builder.exports.lists import game_words, labels
from builder.exports.lists.phrases import GONE, TAG
from builder.exports.lists.writer import Block, Chosen, ListWriter, Row, is_setting
from builder.model.army import Army
from builder.model.card import Card
from builder.model.lists.parts import Part, PartedArmy, PartedEntry, PartedForce
from builder.model.values import ZERO, amount_text
from builder.model.wording import count_of

_MOST_ON_A_LINE = 40
_OWN_LABELS = (*labels.OF_ANY_ENTRY, labels.WITH, labels.NUMBER, labels.GROUP, labels.STATS_AND_RULES)
_READ_AS_MORE_THAN_A_NAME = re.compile(
    rf"(?i)[;:\"“”„«»]|, from |^\d+x |^\[|^(?:{labels.NONE}|{'|'.join(_OWN_LABELS)}|{labels.FORCE}[ \d.]*)$"
    rf"|\[(?-i:{TAG})[^\]]*\]$|\((?:-?\d|at least|{GONE}).*\)$"
)


class PartWriter(ListWriter):
    reads_back = True
    order_comes_last = True  # nearly every such list has one, and no opponent cares for it

    def __init__(self, army: Army, parted: PartedArmy, markdown: bool = False) -> None:
        """Without its required parts the list is for a QR code, and also does without its sections and prices."""
        self.parted = parted
        self._entries = {entry.tag: entry for force in parted.forces for entry in force.entries}
        priced = parted.lists_required and any(card.cost for card in army.cards)  # some games have no prices
        super().__init__(replace(army, cards=tuple(_entry_cards(army, self._entries)), priced=priced), markdown)

    def headers(self, full: bool = True) -> Iterator[Row]:
        for row in super().headers(full):
            if row.label == labels.TOTAL:
                for cost, limit in self.parted.other_limits:
                    yield Row(labels.OTHER_LIMIT, f"{amount_text(limit)} {self.name(cost.name)}")
            yield row
        if full and self.parted.switches != "as needed":
            yield Row(labels.SWITCHES, self.parted.switches)
        if self.parted.settings_as_listed:
            yield Row(labels.FIXED_GEAR, labels.AS_LISTED)
        if not self.parted.lists_required:
            yield Row(labels.FIXED_GEAR, "not listed")

    def blocks(self, by_section: bool = True) -> list[Block]:
        """A force's settings come first. Sections are shown only in a force that stands in no other."""
        cards = {card.tag: card for card in self.army.cards}
        places = {group.key: place for place, group in enumerate(self.army.groups)}
        blocks = []
        for force in self.parted.forces:
            own = [cards[entry.tag] for entry in force.entries]
            sections: dict[str, list[Card]] = {"": []}
            if by_section and self.parted.lists_required and len(force.number) == 1:
                for card in sorted(own, key=lambda card: places.get(card.group, 0)):
                    sections.setdefault(card.section if card.on_the_table else "", []).append(card)
            else:
                sections[""] = own
            blocks.append(Block(self._force_heading(force), sections.pop("")))
            blocks += [Block(self._section_heading(*section), section[1]) for section in sections.items()]
        return blocks

    def force_title(self, force: PartedForce) -> str:
        number = f" {'.'.join(map(str, force.number))}" if len(self.parted.forces) > 1 else ""
        faction = f", from {self.name(force.faction)}" if force.faction else ""
        return f"{labels.FORCE}{number}: {self._in_a_row(force.part)}{faction}"

    def entry_lines(self, cards: list[Card], full: bool = True, lead: str = "") -> list[str]:
        card = cards[0]
        entry = self._entries[card.tag]
        line = self._entry_line(cards, self.name(card.unit_name), full, lead)
        if not full and (short := self._in_short(card, entry.part)) is not None:
            return [self._at_depth(0, str(Row(line, short)))]
        rows = [row for row in self._nested_rows(card) if full or not row[1].value.startswith("[")]  # no tags, no ties
        if rows and rows[0][1].label == labels.WITH:
            line += f": {rows.pop(0)[1].value}"
        elif is_setting(card) and entry.part.has_options and not entry.part.parts:
            line += f": {labels.NONE}"
        if full and not re.fullmatch(TAG, card.tag):
            rows.append((1, Row(labels.TAG, self.quoted(card.tag))))
        if entry.heading:
            rows.append((1, Row(labels.GROUP, self.phrase(entry.heading))))
        rows += [(1, row) for row in (*self.own_text(card), *self.prose(labels.NOTE, card.notes))]
        return [self._at_depth(0, line), *(self._at_depth(depth, str(row)) for depth, row in rows)]

    def options(self, card: Card) -> Iterator[Row]:
        """The rows for a spreadsheet's cell, where a sign for each step down takes the place of indents."""
        for depth, row in self._nested_rows(card):
            yield row._replace(label=f"{'> ' * (depth - 1)}{row.label}")

    def model_lines(self, card: Card) -> list[str]:
        return []

    def chosen(self, card: Card) -> list[Chosen]:
        top = self._entries[card.tag].part
        parts = [part for each in top.parts for part in each.walk()] if card.on_the_table else top.parts
        return [Chosen(part.name, part.slots, part.count) for part in parts]

    def name(self, text: str) -> str:
        return self.quoted(text) if _READ_AS_MORE_THAN_A_NAME.search(text) else self.phrase(text)

    def _entry_price(self, card: Card, count: int) -> str:
        """With any other cost that the army has a limit for."""
        limited = {name: cost for name, cost in card.other_costs.items() if name in self.army.limits}
        others = (f"{amount_text(cost * count)} {self.escaped(name)}" for name, cost in limited.items())
        return ", ".join([super()._entry_price(card, count), *others])

    def _likeness(self, card: Card, full: bool) -> Hashable:
        first, *rest = self.entry_lines([card], full)
        return first.replace(f" [{card.tag}]", "", 1), *rest

    def _force_heading(self, force: PartedForce) -> str:
        within = [each for each in self.parted.forces if each.number[: len(force.number)] == force.number]
        total = sum((each.price + sum(entry.price or ZERO for entry in each.entries) for each in within), ZERO)
        return f"{'#' * min(len(force.number) + 1, 6)} {self.force_title(force)}{self._subtotal(total)}"

    def _section_heading(self, title: str, cards: list[Card]) -> str:
        return f"### {self.name(title)}{self._subtotal(sum((card.cost for card in cards), ZERO))}"

    def _subtotal(self, total: Decimal) -> str:
        return f" ({self.price(total)})" if self.army.priced else ""

    def _nested_rows(self, card: Card) -> list[tuple[int, Row]]:
        if card.tag not in self._entries:
            return []
        top = self._entries[card.tag].part
        number = [(1, Row(labels.NUMBER, str(top.count)))] if top.count > 1 else []
        return [*self._rows_under(top, 1), *number]

    def _in_short(self, card: Card, top: Part) -> str | None:
        """A setting's choices, or a unit's size and marks. None where only its parts can give its size."""
        if not card.on_the_table:
            return ", ".join(map(self._in_a_row, top.parts))
        if card.size != max(top.models, 1):
            return None
        marks = [self._in_a_row(Part(name, count)) for name, count in _marks(top, 1).items()]
        return ", ".join([count_of(card.size, "model"), *marks]) if top.models or marks else ""

    def _rows_under(self, part: Part, depth: int) -> Iterator[tuple[int, Row]]:
        """Options that have nothing under them share a line. The order is kept, as the card follows it."""
        for plain, run in groupby(self._listed(part), self._is_plain):
            if plain:
                words = list(map(self._in_a_row, run))
                for start in range(0, len(words), _MOST_ON_A_LINE):
                    yield depth, Row(labels.WITH, ", ".join(words[start : start + _MOST_ON_A_LINE]))
                continue
            for each in run:
                rows = [
                    *self._rows_under(each, depth + 1),
                    *((depth + 1, row) for row in self.prose(labels.NOTE, each.notes)),
                ]
                first = rows.pop(0)[1].value if rows[0][1].label == labels.WITH else ""
                yield depth, Row(self._worded(each, self.name(each.name)), first)
                yield from rows
        for tie in part.ties:
            tag = tie.tag if re.fullmatch(TAG, tie.tag) else self.quoted(tie.tag)
            yield depth, Row(self.name(tie.name), f"[{tag}] {self.name(tie.part)}")

    def _listed(self, part: Part) -> list[Part]:
        if self.parted.lists_required:
            return part.parts
        return [each for each in part.parts if not all(map(self._is_understood, each.walk()))]

    def _is_understood(self, part: Part) -> bool:
        is_own = part.custom_name or part.notes or part.ties or part.gone_price is not None
        return part.required and not is_own and not part.name.startswith(self._tied_to)

    @cached_property
    def _tied_to(self) -> tuple[str, ...]:
        parts = (part for entry in self._entries.values() for part in entry.part.walk())
        return tuple(tie.part.partition(" #")[0] for part in parts for tie in part.ties)

    def _is_plain(self, part: Part) -> bool:
        return not (self._listed(part) or part.ties or part.notes)

    def _in_a_row(self, part: Part) -> str:
        """A part among others. What would pass for a bullet at the start of a line needs no quotes here."""
        is_plain = "," not in part.name and self.phrase(f"a {part.name}").startswith("a")
        is_plain = is_plain and not _READ_AS_MORE_THAN_A_NAME.search(part.name)
        return self._worded(part, self.escaped(part.name) if is_plain else self.quoted(part.name))

    def _worded(self, part: Part, name: str) -> str:
        words = [f"{part.count}x"] if part.count > 1 or part.is_model else []
        words.append(name)
        if part.custom_name:
            words.append(self.quoted(part.custom_name))
        if part.gone_price is not None:
            words.append(f"({GONE}) ({self.price(part.gone_price)} each)" if part.gone_price else f"({GONE})")
        return " ".join(words)


def _marks(holder: Part, number: int) -> Counter[str]:
    """What even a short list names, with how many the unit has: the commander, honours, and what is paid for."""
    marks = Counter[str]()
    for part in (each for each in holder.parts if each.gone_price is None):
        is_an_extra = part.is_paid_for and not (part.required or part.is_model or part.models)
        if is_an_extra or game_words.names_a_commander(part.name) or game_words.honour_label(part.slots):
            marks[part.name] += number * part.count
        marks += _marks(part, number * part.count)
    return marks


def _entry_cards(army: Army, entries: dict[str, PartedEntry]) -> Iterator[Card]:
    """One card for each entry, priced with any whole units inside it."""
    for card in army.cards:
        if entry := entries.get(card.tag):
            gone = entry.part.gone_price is not None
            yield replace(card, unit_name=entry.part.name, base_cost=entry.price, picks=(), gone=gone)
