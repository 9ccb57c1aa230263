"""Writes an army as a list for chat and forums, in plain text or Markdown. The full form reads back whole."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from builder.engines.native.lists import details
from builder.engines.native.lists.finishing import house_rules_text
from builder.engines.native.lists.matching import qualified
from builder.engines.native.roster import Choice, Entry
from builder.exports.lists.escapes import escape
from builder.exports.lists.lines import Line, clean_line
from builder.exports.lists.phrases import GONE, TAG, UNPRICED, readings
from builder.model.army import POINTS, Army
from builder.model.card import Card, Pick
from builder.model.values import Stats, amount_text
from builder.model.wording import count_of

Row = tuple[str, str]
"""A label and its value, both ready to be written."""

_MOST_ON_A_LINE = 20
_READ_AS_MORE_THAN_A_NAME = re.compile(
    rf"(?i)[,;:=\"“”„«»]|^(?:no|none|yes|-|{UNPRICED})$|^stats\b|^-?[\d.]+ ?(?:p\w*)?$|{UNPRICED}$| (?:and|&|\+) "
)
_READ_AS_MORE_THAN_A_TITLE = re.compile(
    r"(?i) [-–—·/] |[()\[\]]|\d[ -]?p|^(?:grand |points )?(?:total|limit|points)|total$|^[%{<]"
)


def list_text(army: Army, *, full: bool = True, markdown: bool = False) -> str:
    return ListWriter(army, markdown).text(full)


class ListWriter:
    def __init__(self, army: Army, markdown: bool = False) -> None:
        self.army, self.markdown = army, markdown
        self._entries = {entry.tag: entry for entry in army.roster.entries} if army.roster else {}
        self.other_costs = [name for name in army.totals if name != army.measure]

    def entry(self, card: Card) -> Entry:
        """An empty one for an army from another builder."""
        return self._entries.get(card.tag) or Entry(card.tag, "")

    def text(self, full: bool) -> str:
        army = self.army
        headers = [f"{self._bold(f'{label}:')} {value}" for label, value in self.headers(full)]
        lines = ["  \n".join(headers) if self.markdown else "\n".join(headers), ""]
        if army.name:
            title = self.name(army.name, _READ_AS_MORE_THAN_A_TITLE)
            lines[:0] = [f"# {title}", ""] if self.markdown else [title]
        bullet = "- " if self.markdown else ""
        for cards, rows in self._groups(full):
            lines.append(bullet + self._entry_line(cards, full))
            lines += [f"  {bullet}{row_text(row)}" for row in rows]
        return "\n".join(lines).rstrip() + "\n"

    def headers(self, full: bool = True) -> Iterator[Row]:
        """The total stands above the entries, so that a list which was cut short gives itself away."""
        army, roster = self.army, self.army.roster
        yield "Game", self.phrase(army.game_name)
        if army.banner.name:
            yield "Faction", self.phrase(army.banner.name)
        measure = escape(army.measure, self.markdown)
        if army.limit is not None:
            yield "Limit", f"{amount_text(army.limit)} {measure}"
        if roster and roster.leeway:
            yield "Leeway", amount_text(roster.leeway)
        if roster and roster.allies:
            yield "Allies", "agreed"
        if roster and roster.cost_per_entry:
            yield "Costs", f"per {escape(army.entry_noun, self.markdown)}"
        others = [f"{amount_text(army.totals[name])} {name}" for name in self.other_costs]
        total = replace(army, limits={}).total_text
        yield "Total", escape(", ".join([total, *others]), self.markdown)
        if full and army.faction_totals:
            shares = (f"{name} {amount_text(total)}" for name, total in army.faction_totals.items())
            yield "By faction", escape(", ".join(shares), self.markdown)
        if roster and roster.notes:
            yield from (("Notes", self.phrase(line)) for line in roster.notes.split("\n"))

    def options(self, card: Card) -> Iterator[Row]:
        """Everything that the player chose or typed for an entry."""
        entry = self.entry(card)
        if card.gone or not entry.unit:
            if card.picks:
                yield details.CARRIED, self.phrase(", ".join(pick.label for pick in card.picks))
            return
        if entry.size is not None:
            yield details.SIZE, count_of(entry.size, escape(self.army.model_noun, self.markdown))
        if entry.price is not None and card.write_in:
            yield details.PRICE, f"{self._points(entry.price)} (typed)"
        for slot, picks in groupby(card.picks, lambda pick: pick.slot):
            yield from self._slot_rows(list(picks), entry.choices_in(slot))

    def stats(self, stats: Stats) -> str:
        return ", ".join(f"{self._item(label)}={self._item(text)}" for label, text in stats.items())

    def unit_label(self, card: Card) -> str:
        """An ally carries its faction's name, as two factions may each have a unit of this name."""
        ally = self.army.game_id and card.banner.name != self.army.banner.name and not card.gone
        return qualified(card.unit_name, card.banner.name) if ally else card.unit_name

    def name(self, text: str, also_unsafe: re.Pattern[str] | None = None) -> str:
        """Bare where it would be read back as it stands, and otherwise in quotes."""
        unsafe = _READ_AS_MORE_THAN_A_NAME.search(text) or (also_unsafe and also_unsafe.search(text))
        return self.quoted(text) if unsafe or len(readings(text)) > 1 else self.phrase(text)

    def phrase(self, text: str) -> str:
        """For a value that runs to the end of its line."""
        bare = clean_line(0, text) == Line(0, text) and text.isprintable() and not re.search('[";]', text)
        return escape(text, self.markdown) if bare else self.quoted(text)

    def quoted(self, text: str) -> str:
        return f'"{escape(text, self.markdown)}"'

    def _item(self, text: str) -> str:
        if re.fullmatch(r"[+-]?\d+|[~?]", text):
            return escape(text, self.markdown)
        return self.quoted(text) if re.search("[,;=]", text) else self.phrase(text)

    def _groups(self, full: bool) -> list[tuple[list[Card], list[Row]]]:
        """Like entries share a line. The full form joins only neighbours, to keep their order."""
        groups: list[tuple[list[Card], list[Row]]] = []
        open_groups: dict[object, list[Card]] = {}
        for card in self.army.cards:
            rows = list(self._rows(card, full))
            key = (self.unit_label(card), card.custom_name, card.cost_text, card.gone, *rows)
            if full and (key not in open_groups or len(open_groups[key]) == _MOST_ON_A_LINE):
                open_groups.clear()
            if key not in open_groups:
                groups.append((open_groups.setdefault(key, []), rows))
            open_groups[key].append(card)
        return groups

    def _rows(self, card: Card, full: bool) -> Iterator[Row]:
        entry = self.entry(card)
        if full:
            if not re.fullmatch(TAG, card.tag):
                yield details.TAG, self.quoted(card.tag)
            yield from self.options(card)
            if entry.stats and not card.gone:
                yield details.STATS, self.stats(entry.stats)
        if card.house_rules:
            yield details.HOUSE_RULES, self.phrase(house_rules_text(card))
        if card.notes:
            yield from ((details.NOTE, self.phrase(line)) for line in card.notes.split("\n"))

    def _entry_line(self, cards: list[Card], full: bool) -> str:
        card, count = cards[0], len(cards)
        parts = [f"{count}x"] if count > 1 else []
        parts.append(self._bold(self.name(self.unit_label(card))))
        if card.custom_name:
            parts.append(self.quoted(card.custom_name))
        if card.gone:
            parts.append(f"({GONE})")
        if self.army.priced:
            price = self._points(card.cost * count)
            parts.append(f"({price if card.cost_known else f'at least {price}' if card.cost else UNPRICED})")
        if full and re.fullmatch(TAG, card.tag):
            parts.append(f"[{' '.join(each.tag for each in cards)}]")
        return " ".join(parts)

    def _slot_rows(self, picks: list[Pick], choices: tuple[Choice, ...]) -> Iterator[Row]:
        if not choices:  # a default is the game's doing, not the player's
            return
        label = self.name(picks[0].slot_name)
        if picks[0].source == "typed":
            # Where the game is missing, the snapshot stands, and an edited one need not match its choices.
            for pick, choice in zip(picks, choices, strict=False):
                yield label, self._typed(pick, choice)
        elif len(picks) == 1 and picks[0].label == picks[0].slot_name:
            yield label, "yes"
        else:
            yield label, ", ".join(map(self._pick, picks))

    def _pick(self, pick: Pick) -> str:
        count = f"{pick.count}x " if pick.count > 1 else ""
        return count + replace(pick, name=self.name(pick.name), count=1).label

    def _typed(self, pick: Pick, choice: Choice) -> str:
        parts = [self.name(choice.name)] if choice.name else []
        if choice.price is not None or pick.cost is None:
            parts.append(UNPRICED if choice.price is None else self._points(choice.price))
        if choice.stats:
            parts.append(f"stats {self._item(choice.stats)}")
        return ", ".join(parts) or "yes"

    def _points(self, amount: Decimal) -> str:
        in_points = self.army.measure == POINTS or self.army.roster
        return f"{amount_text(amount)} {'pts' if in_points else escape(self.army.measure, self.markdown)}"

    def _bold(self, text: str) -> str:
        return f"**{text}**" if self.markdown else text


def row_text(row: Row) -> str:
    return ": ".join(row)
