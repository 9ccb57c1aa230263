"""Turns a template's blocks into strips for one card. What no block names is shown anyway."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from builder.model.card import Card, Pick, Profile, Rule
from builder.model.colours import INK
from builder.model.values import UNKNOWN, ZERO, Stats, amount_text
from builder.printing.contents.columns import SharedColumns
from builder.printing.contents.profiles import profile_table
from builder.printing.contents.rich_text import marked_up, run_together
from builder.printing.contents.stat_boxes import figures_and_words, short_rules, stat_boxes
from builder.printing.layout.flow import SMALLEST_BODY, Strip, paragraph, side_by_side, spaced
from builder.printing.layout.palette import MUTED
from builder.printing.layout.style import Style, heading
from builder.printing.templates import Block, CardTemplate

HOUSE_MARK = "*"
_FEW_LINES = 4
"""The most lines of rules that stay in one column. In two, they would read as one line with a hole in it."""
_LARGEST_FACT = 9.0
"""The largest type for keywords and pointers, which must not outshout the tables."""
_NOTHING = ("", "none", "-", "–", "—")
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def fill_in(text: str, values: Stats) -> str:
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], UNKNOWN), text)


def marked_stats(card: Card) -> Stats:
    changed = {change.label for change in card.house_rules}
    return {label: text + HOUSE_MARK if label in changed else text for label, text in card.stats.items()}


@lru_cache(maxsize=64)
def completed(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """The blocks, and after them one for each kind of thing that they would leave out."""
    open_ended = {block.show for block in blocks if block.show in ("picks", "rules") or not _is_selective(block)}
    rest = (Block("stats"), Block("table"), Block("picks"), Block("rules"))
    return (*blocks, *(block for block in rest if block.show not in open_ended))


@dataclass(frozen=True)
class Contents:
    """What one card or roster entry says, ready to be set at any size."""

    card: Card
    template: CardTemplate
    priced: bool
    samples: Stats | None = None
    """Stats whose widths place the boxes; the card's own by default."""
    stats_of: str = ""
    """The model that the boxes describe, where the unit has others."""
    named: Sequence[Rule] = ()
    """Rules whose text is in the glossary."""
    columns: SharedColumns | None = None

    def sections(self, blocks: Sequence[Block], style: Style) -> list[list[Strip]]:
        return [self.section(block, style) for block in blocks]

    def section(self, block: Block, style: Style, columns: int = 1) -> list[Strip]:
        card = self.card
        if block.show == "stats":
            strips = self._boxes(block, style._replace(compact=True) if block.small else style)
        elif block.show == "line":
            strips = _line(block, self._stats | {pick.slot_name: _label(pick) for pick in card.picks}, style)
        elif block.show == "table":
            strips = tables(self._rows(block), style, block, None if block.group else self.columns)
        elif block.show == "picks":
            picks = [pick for pick in _not_shown_elsewhere(card) if pick.slot_name not in self._placed]
            strips = pick_lines(picks, style, self.priced)
        else:
            strips = self._rules(style, columns)
            if strips and not block.heading and _only_names(card.profiles):
                return heading("Rules", style) + strips  # or they would read as more rows
        if not strips and block.empty:
            return heading(block.heading, style) + paragraph("", block.empty, style.room, style.size, colour=MUTED)
        if strips and block.heading and block.show not in ("table", "line"):
            return heading(block.heading, style) + strips
        return strips

    @cached_property
    def _stats(self) -> Stats:
        return marked_stats(self.card)

    @cached_property
    def _placed(self) -> frozenset[str]:
        return _placed_labels(self.template)

    def _boxes(self, block: Block, style: Style) -> list[Strip]:
        samples = self._stats if self.samples is None else self.samples
        if block.labels:
            return stat_boxes(self._stats, style, {label: samples[label] for label in block.labels if label in samples})
        unplaced = {label: text for label, text in samples.items() if label not in self._placed}
        figures, words = (unplaced, {}) if self.samples is None else figures_and_words(unplaced)
        groups = [stat_boxes(self._stats, style, figures)]
        if self.stats_of:
            groups.append(paragraph(f"▲ {self.stats_of}", "", style.room, style.size, style.colours.accent))
        if short := [rule for rule in self.card.rules if rule.is_figure]:
            groups.append(short_rules(short, style))
        if len(words) > 2:
            groups.append(stat_boxes(self._stats, style._replace(compact=True, box_size=SMALLEST_BODY), words))
        else:
            groups += [
                paragraph(f"{key}:", text, style.room, style.size) for key, text in self._stats.items() if key in words
            ]
        return spaced(groups, 2)

    def _rows(self, block: Block) -> list[Profile]:
        if block.group:
            return [row for row in self.card.profiles if row.group == block.group]
        taken = {each.group for each in self.template.blocks if each.group}
        return [row for row in self.card.profiles if row.group not in taken]

    def _rules(self, style: Style, columns: int) -> list[Strip]:
        in_full = [
            rule for rule in self.card.rules if not (rule.kind == "fact" or rule.is_figure or rule in self.named)
        ]
        in_full = [rule for rule in in_full if not _said_by_a_stat(rule, self.card.stats)]
        strips = rule_paragraphs(in_full, style.column(columns))
        if columns > 1 and len(strips) > _FEW_LINES:
            strips = [side_by_side(strips, columns, style.column_pitch(columns))]
        elif columns > 1:
            strips = rule_paragraphs(in_full, style)
        facts = [(rule.name, rule.text) for rule in self.card.rules if rule.kind == "fact"]
        if self.named:
            facts.insert(0, ("See the glossary", ", ".join(dict.fromkeys(rule.name for rule in self.named))))
        if len(facts) > 1 and style.size <= SMALLEST_BODY:  # every line counts by now
            return spaced([strips, run_together(facts, style)], style.size * 0.25)
        size = min(style.size, _LARGEST_FACT)
        lines = [paragraph(f"{name}:", text, style.room, size, style.colours.accent) for name, text in facts]
        return spaced([strips, *lines], style.size * 0.25)


@lru_cache(maxsize=64)
def _placed_labels(template: CardTemplate) -> frozenset[str]:
    """The stats and slots that a block names, or that the template leaves off."""
    placed = set(template.omit)
    for block in template.blocks:
        placed.update(block.labels if block.show == "stats" else _PLACEHOLDER.findall(block.text))
    return frozenset(placed)


def remarks(card: Card, style: Style) -> list[list[Strip]]:
    texts = {
        "": card.text,
        f"{HOUSE_MARK} House rules:": "; ".join(map(str, card.house_rules)),
        "As saved:": "this unit is no longer in the game's data." if card.gone else "",
        "Notes:": card.notes,
    }
    return [paragraph(lead, text, style.room, style.size, style.colours.accent) for lead, text in texts.items() if text]


def tables(rows: Iterable[Profile], style: Style, block: Block, columns: SharedColumns | None = None) -> list[Strip]:
    alike: dict[tuple[str, ...], list[Profile]] = {}
    for row in rows:
        alike.setdefault((row.group, *row.stats), []).append(row)
    for key, group in list(alike.items()):
        if len(key) > 1:  # rows without stats join a table of their kind, and need no second heading
            group += [replace(row, stats=dict.fromkeys(key[1:], "")) for row in alike.pop(key[:1], [])]
    return spaced(
        (
            profile_table(block.heading or key[0], group, style, block.column_labels, columns)
            for key, group in alike.items()
        ),
        style.size * 0.4,
    )


def rule_paragraphs(rules: Sequence[Rule], style: Style) -> list[Strip]:
    """A paragraph for each rule. Those that are only a name share a line."""
    paragraphs = [rule_strips(rule, style) for rule in rules if rule.text]
    if bare := ", ".join(rule.name for rule in rules if not rule.text):
        paragraphs.insert(0, paragraph(bare, "", style.room, style.size))
    return spaced(paragraphs, style.size * 0.22)


def rule_strips(rule: Rule, style: Style, name_colour: str = INK) -> list[Strip]:
    return list(_set_rule(rule.name, rule.text, rule.markup, style, name_colour))


@lru_cache(maxsize=512)  # a rule stands on many cards, and the live card is set again at every key
def _set_rule(name: str, text: str, markup: str, style: Style, name_colour: str) -> list[Strip]:
    lead = f"{name}:" if name else ""
    if markup:
        return marked_up(lead, markup, style, name_colour)
    return paragraph(lead, text, style.room, style.size, name_colour)


def pick_lines(picks: Iterable[Pick], style: Style, priced: bool) -> list[Strip]:
    by_lead: dict[str, list[str]] = {}
    for pick in picks:
        price = "" if pick.cost == ZERO or not priced else f"({_price(pick)})"
        lead, name = _lead_and_name(pick)
        by_lead.setdefault(lead, []).append(" ".join(filter(None, (name, pick.stats, price))))
    lines = (paragraph(lead, ", ".join(texts), style.room, style.size) for lead, texts in by_lead.items())
    return [strip for line in lines for strip in line]


def _lead_and_name(pick: Pick) -> tuple[str, str]:
    """A pick that is named like its slot is said once, as the lead."""
    label = _label(pick)
    if label not in (pick.slot_name, f"{pick.count}× {pick.slot_name}"):
        lead = f"{pick.slot_name}:" if pick.slot_name else ""
        return lead, label
    lead = f"{label}:" if pick.stats else label
    return lead, ""


def _label(pick: Pick) -> str:
    """Its label, without the die that decided it, which is of no use in play."""
    return (replace(pick, source="") if pick.source == "rolled" else pick).label


def _said_by_a_stat(rule: Rule, stats: Stats) -> bool:
    """Whether it is only a name, all of whose several words one stat holds."""
    if rule.text or len(words := set(rule.name.casefold().split())) < 2:
        return False
    return any(words <= set(re.split(r"[\s,;]+", text.casefold())) for text in stats.values())


def _price(pick: Pick) -> str:
    if pick.cost is None:
        return "price unknown"
    return f"+{amount_text(pick.cost)}" if pick.cost > 0 else amount_text(pick.cost)


def _line(block: Block, stats: Stats, style: Style) -> list[Strip]:
    wanted = _PLACEHOLDER.findall(block.text)
    if wanted and all(stats.get(label, "").casefold() in _NOTHING for label in wanted):
        return []
    lead = f"{block.heading}:" if block.heading else ""
    return paragraph(lead, fill_in(block.text, stats), style.room, style.size, style.colours.accent)


def _only_names(rows: Sequence[Profile]) -> bool:
    return bool(rows) and not any(row.stats for row in rows)


def _is_selective(block: Block) -> bool:
    return bool(block.group if block.show == "table" else block.labels)


def _not_shown_elsewhere(card: Card) -> Sequence[Pick]:
    if not card.unit_id:
        return card.picks
    slots, rules = {row.slot for row in card.profiles}, {rule.name for rule in card.rules}
    return [pick for pick in card.picks if pick.source == "typed" or not (pick.slot in slots or pick.name in rules)]
