"""Writes any army as a list for chat and forums, in plain text or Markdown."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.exports.lists import labels
from builder.exports.lists.game_words import names_a_switch
from builder.exports.lists.phrases import GONE, TAG, UNPRICED
from builder.exports.lists.quoting import Quoting
from builder.model.army import POINTS, Army
from builder.model.card import Card
from builder.model.groups import Heading, sections
from builder.model.roster import Unread
from builder.model.values import Stats, amount_text
from builder.model.wording import plural_of

_MOST_ON_A_LINE = 20


class Row(NamedTuple):
    """A line such as `Limit: 100 points`, with both halves ready to be written."""

    label: str
    value: str

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" if self.value else self.label


class Block(NamedTuple):
    heading: str
    cards: list[Card]


class Chosen(NamedTuple):
    """One of an entry's options, with the names of the groups that it was chosen from."""

    name: str
    groups: tuple[str, ...]
    times: int


def is_setting(card: Card) -> bool:
    """Whether it is a free choice for the whole army, such as the size of the battle."""
    return not card.on_the_table and card.cost_known and not card.cost


def without_switches(army: Army) -> Army:
    """The army less the entries that only show or hide offers."""
    cards = []
    for card in army.cards:
        if card.on_the_table:
            cards.append(card)
        elif card.cost or not names_a_switch(card.unit_name):
            # A roster that is read without its game's data has them among the choices of its last card.
            picks = tuple(pick for pick in card.picks if pick.cost or not names_a_switch(pick.name))
            cards.append(replace(card, picks=picks))
    return replace(army, cards=tuple(cards))


class ListWriter(Quoting):
    """Writes what the Army says. DraftWriter and PartWriter add what it takes to read it back."""

    reads_back = False
    order_comes_last = False

    def __init__(self, army: Army, markdown: bool = False) -> None:
        super().__init__(markdown)
        self.army = army
        self.other_costs = [name for name in army.totals if name != army.measure]
        self._texts = {entry.tag: entry.text for entry in army.roster.entries} if army.roster else {}

    def text(self, full: bool = True) -> str:
        blocks = self.blocks(by_section=full)
        order = self.order(card for _, section in blocks for card in section) if full else []
        lines = [self._paragraph([*self.headers(full), *(() if self.order_comes_last else order)])]
        if name := self.army.name:
            lines[:0] = [f"# {self.title(name)}", ""] if self.markdown else [self.title(name)]
        for heading, section in blocks:
            lines += ["", heading] if heading else [""]
            for cards in self._like_entries(section, full):
                lines += self.entry_lines(cards, full)
        if order and self.order_comes_last:
            lines += ["", self._paragraph(order)]
        return "\n".join(lines).rstrip() + "\n"

    def blocks(self, by_section: bool = True) -> list[Block]:
        """The entries under their headings. Without `by_section`, headings that reading does not need may go."""
        army = self.army
        if not self.reads_back:  # a setting with nothing chosen would say nothing
            army = replace(army, cards=tuple(card for card in army.cards if card.picks or not is_setting(card)))
        return [Block(self._heading(heading) if heading else "", cards) for heading, cards in sections(army)]

    def entry_lines(self, cards: list[Card], full: bool = True, lead: str = "") -> list[str]:
        """The lines of one entry, or of several that are alike. `lead` takes the place of their count."""
        card = cards[0]
        line = self._entry_line(cards, self.name(self.unit_label(card)), full, lead)
        if not card.on_the_table and card.picks and not (full and self.reads_back):
            line += f": {self.phrase(', '.join(pick.label for pick in card.picks))}"
        return [self._at_depth(0, line), *(self._at_depth(1, str(row)) for row in self._rows(card, full))]

    def model_lines(self, card: Card) -> list[str]:
        """Each kind of model with its weapons, where the entry's own lines do not give them."""
        if not self.reads_back or (len(card.models) == 1 and not card.models[0].weapons):
            return []
        lines = []
        for model in card.models:
            weapons = ", ".join(f"{f'{each.count}x ' if each.count > 1 else ''}{each.name}" for each in model.weapons)
            named = Row(f"{model.count}x {model.name or card.unit_name}", weapons)
            words = f"{model.count} with {weapons}" if weapons and not model.name else str(named)
            lines.append(self._at_depth(1, self.escaped(words)))
        return lines

    def chosen(self, card: Card) -> list[Chosen]:
        return [Chosen(pick.name, (pick.slot_name,), pick.count) for pick in card.picks]

    def order(self, listed: Iterable[Card]) -> list[Row]:
        """The tags as the army has them, a line's worth at a time, where they were listed in another order."""
        tags = [card.tag for card in self.army.cards]
        if not self.reads_back or tags == [card.tag for card in listed]:
            return []
        starts = range(0, len(tags), _MOST_ON_A_LINE)
        return [Row(labels.ORDER, ", ".join(map(self.item, tags[at : at + _MOST_ON_A_LINE]))) for at in starts]

    def headers(self, full: bool = True) -> Iterator[Row]:
        """The lines above the entries. The total is among them, so that a list that was cut short gives itself away."""
        army, terms = self.army, self.army.terms
        yield Row(labels.GAME, self.phrase(army.game_name))
        if army.banner.name:
            yield Row(labels.FACTION, self.phrase(army.banner.name))
        if army.limit is not None:
            yield Row(labels.LIMIT, self.escaped(self._counted(army.limit)))
        if terms.leeway:
            yield Row(labels.LEEWAY, amount_text(terms.leeway))
        if terms.allies:
            yield Row(labels.ALLIES, "agreed")
        if terms.cost_per_entry:
            yield Row(labels.COSTS, self.escaped(f"per {army.entry_noun}"))
        if terms.by_the_book:
            yield Row(labels.BY_THE_BOOK, "yes")
        floor = "" if army.total_known else "at least "
        unofficial = " (unofficial)" if army.priced and army.unofficial_points else ""
        totals = [f"{floor}{self._counted(army.total)}{unofficial}"]
        totals += [f"{amount_text(army.totals[name])} {name}" for name in self.other_costs]
        yield Row(labels.TOTAL, self.escaped(", ".join(totals)))
        if full and army.faction_totals:
            shares = (f"{name} {amount_text(total)}" for name, total in army.faction_totals.items())
            yield Row(labels.BY_FACTION, self.escaped(", ".join(shares)))
        if said := labels.verdict_text(army.verdict):
            yield Row(labels.VERDICT, self.escaped(said) if full else army.verdict.title)
        if army.roster:
            yield from map(self._kept, army.roster.unread)
        yield from self.prose(labels.NOTES, army.notes)

    def _kept(self, unread: Unread) -> Row:
        parts = [self.quoted(unread.words)]
        if unread.unit:
            parts.append(f"for {self.quoted(unread.unit)}")
        if unread.price is not None:
            parts.append(f"{amount_text(unread.price)} pts")
        elif unread.unpriced_unit:
            parts.append(UNPRICED)
        return Row(labels.LEFT_OUT, ", ".join(parts))

    def own_text(self, card: Card) -> list[Row]:
        return self.prose(labels.TEXT, self._texts.get(card.tag, card.text))

    def prose(self, label: str, text: str) -> list[Row]:
        """A row for each of the text's lines."""
        return [Row(label, self.phrase(line)) for line in text.split("\n")] if text else []

    def _counted(self, amount: Decimal) -> str:
        """An amount with its noun, such as `1 squad` or `100 points`."""
        singulars = {plural_of(noun): noun for noun in ("point", "model", self.army.entry_noun)}
        measure = self.army.measure
        return f"{amount_text(amount)} {singulars.get(measure, measure) if amount == 1 else measure}"

    @property
    def currency(self) -> str:
        return "pts" if self.army.measure == POINTS else self.escaped(self.army.measure)

    def unit_label(self, card: Card) -> str:
        return card.unit_name

    def options(self, card: Card) -> Iterator[Row]:
        if card.picks:
            carried = (pick.label for pick in card.picks)
            yield Row(labels.CARRIED if card.on_the_table else labels.CHOICES, self.phrase(", ".join(carried)))

    def typed_stats(self, card: Card) -> Stats:
        return {}

    def price(self, amount: Decimal) -> str:
        return f"{amount_text(amount)} {self.currency}"

    def stats(self, stats: Stats) -> str:
        return ", ".join(f"{self.item(label)}={self.item(text)}" for label, text in stats.items())

    def _heading(self, heading: Heading) -> str:
        label = f"{labels.GROUP}: " if heading.own else ""
        subtotal = f" ({heading.subtotal} {self.currency})" if heading.subtotal else ""
        return f"{'#' * min(heading.depth + 2, 6)} {label}{self.title(heading.group.title)}{subtotal}"

    def _paragraph(self, rows: Iterable[Row]) -> str:
        return ("  \n" if self.markdown else "\n").join(f"{self._bold(f'{label}:')} {value}" for label, value in rows)

    def _at_depth(self, depth: int, line: str) -> str:
        return f"{'  ' * depth}{'- ' if self.markdown else ''}{line}"

    def _like_entries(self, cards: list[Card], full: bool) -> list[list[Card]]:
        """The cards of each line. The full form joins only neighbours, to keep their order."""
        lines: list[list[Card]] = []
        open_lines: dict[object, list[Card]] = {}
        for card in cards:
            key = self._likeness(card, full)
            if full and (key not in open_lines or len(open_lines[key]) == _MOST_ON_A_LINE):
                open_lines.clear()
            if key not in open_lines:
                open_lines[key] = []
                lines.append(open_lines[key])
            open_lines[key].append(card)
        return lines

    def _likeness(self, card: Card, full: bool) -> Hashable:
        choices = () if card.on_the_table else [pick.label for pick in card.picks]
        price = card.cost, card.cost_known
        return self.unit_label(card), card.custom_name, price, card.gone, *choices, *self._rows(card, full)

    def _rows(self, card: Card, full: bool) -> Iterator[Row]:
        if full and (card.on_the_table or self.reads_back):
            if not re.fullmatch(TAG, card.tag):
                yield Row(labels.TAG, self.quoted(card.tag))
            yield from self.options(card)
            yield from self.own_text(card)
            if (stats := self.typed_stats(card)) and not card.gone:
                yield Row(labels.STATS, self.stats(stats))
        if card.house_rules:
            yield Row(labels.HOUSE_RULES, self.phrase(labels.house_rules_text(card)))
        yield from self.prose(labels.NOTE, card.notes)

    def _entry_line(self, cards: list[Card], name: str, full: bool, lead: str) -> str:
        card, count = cards[0], len(cards)
        parts = [lead] if lead else [f"{count}x"] if count > 1 else []
        parts.append(self._bold(name))
        if card.custom_name:
            parts.append(self.quoted(card.custom_name))
        if card.gone:
            parts.append(f"({GONE})")
        if self.army.priced and (not is_setting(card) or self.army.limits.keys() & card.other_costs):
            parts.append(f"({self._entry_price(card, count)})")
        if full and re.fullmatch(TAG, card.tag):
            parts.append(f"[{' '.join(each.tag for each in cards)}]")
        return " ".join(parts)

    def _entry_price(self, card: Card, count: int) -> str:
        price = self.price(card.cost * count)
        if card.cost_known:
            return price
        return f"at least {price}" if card.cost else UNPRICED

    def _bold(self, text: str) -> str:
        return f"**{text}**" if self.markdown else text
