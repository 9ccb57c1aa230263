"""Turns a template's blocks into strips for one card. What no block names is shown anyway."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from builder.model.card import Card, Pick, Profile, Rule
from builder.model.values import UNKNOWN, ZERO, Stats, amount_text
from builder.printing.layout.flow import Strip, paragraph, spaced
from builder.printing.layout.palette import MUTED
from builder.printing.layout.stats import Style, heading, profile_table, stat_boxes
from builder.printing.templates import Block

HOUSE_MARK = "*"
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


def body(card: Card, blocks: Sequence[Block], omit: Sequence[str], style: Style, priced: bool) -> list[list[Strip]]:
    stats = marked_stats(card)
    named = set(omit)
    for block in blocks:
        named.update(block.labels if block.show == "stats" else _PLACEHOLDER.findall(block.text))
    groups = {block.group for block in blocks}

    sections = []
    for block in blocks:
        if block.show == "stats":
            labels = block.labels or [label for label in stats if label not in named]
            strips = stat_boxes(
                {label: stats[label] for label in labels if label in stats},
                style._replace(compact=True) if block.small else style,
            )
        elif block.show == "line":
            strips = _line(block, stats | {pick.slot_name: pick.label for pick in card.picks}, style)
        elif block.show == "table":
            rows = [
                row for row in card.profiles if (row.group == block.group if block.group else row.group not in groups)
            ]
            strips = tables(rows, style, block)
        elif block.show == "picks":
            picks = [pick for pick in _not_shown_elsewhere(card) if pick.slot_name not in named]
            strips = pick_lines(picks, style, priced)
        else:
            strips = rule_paragraphs(card.rules, style)
        if not strips and block.empty:
            strips = heading(block.heading, style) + paragraph("", block.empty, style.room, style.size, colour=MUTED)
        elif strips and block.show not in ("table", "line"):
            strips = heading(block.heading, style) + strips
        sections.append(strips)
    return sections + remarks(card, style)


def remarks(card: Card, style: Style) -> list[list[Strip]]:
    texts = {
        f"{HOUSE_MARK} House rules:": "; ".join(map(str, card.house_rules)),
        "As saved:": "this unit is no longer in the game's data." if card.gone else "",
        "Notes:": card.notes,
    }
    return [paragraph(lead, text, style.room, style.size, style.colours.accent) for lead, text in texts.items() if text]


def tables(rows: Iterable[Profile], style: Style, block: Block) -> list[Strip]:
    alike: dict[tuple[str, ...], list[Profile]] = {}
    for row in rows:
        alike.setdefault((row.group, *row.stats), []).append(row)
    return spaced(
        (profile_table(block.heading or key[0], group, style, block.column_labels) for key, group in alike.items()),
        style.size * 0.4,
    )


def rule_paragraphs(rules: Iterable[Rule], style: Style) -> list[Strip]:
    paragraphs = (
        paragraph(f"{rule.name}:" if rule.text and rule.name else rule.name, rule.text, style.room, style.size)
        for rule in rules
    )
    return spaced(paragraphs, style.size * 0.22)


def pick_lines(picks: Iterable[Pick], style: Style, priced: bool) -> list[Strip]:
    by_slot: dict[str, list[str]] = {}
    for pick in picks:
        name = "" if pick.label == pick.slot_name else pick.label
        price = "" if pick.cost == ZERO or not priced else f"({_price(pick)})"
        by_slot.setdefault(pick.slot_name, []).append(" ".join(filter(None, (name, pick.stats, price))))
    return [
        strip
        for slot, texts in by_slot.items()
        for strip in paragraph(f"{slot}:" if slot and any(texts) else slot, ", ".join(texts), style.room, style.size)
    ]


def _price(pick: Pick) -> str:
    if pick.cost is None:
        return "price unknown"
    return f"+{amount_text(pick.cost)}" if pick.cost > 0 else amount_text(pick.cost)


def _line(block: Block, stats: Stats, style: Style) -> list[Strip]:
    wanted = _PLACEHOLDER.findall(block.text)
    if wanted and not any(label in stats for label in wanted):
        return []
    lead = f"{block.heading}:" if block.heading else ""
    return paragraph(lead, fill_in(block.text, stats), style.room, style.size, style.colours.accent)


def _is_selective(block: Block) -> bool:
    return bool(block.group if block.show == "table" else block.labels)


def _not_shown_elsewhere(card: Card) -> Sequence[Pick]:
    if not card.unit_id:
        return card.picks
    slots, rules = {row.slot for row in card.profiles}, {rule.name for rule in card.rules}
    return [pick for pick in card.picks if pick.source == "typed" or not (pick.slot in slots or pick.name in rules)]
