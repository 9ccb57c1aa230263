"""Rules that are named on the units' cards and printed once, on cards of their own."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card, Rule
from builder.model.in_play import joining_in
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face, Frame
from builder.printing.contents.blocks import Contents, completed, rule_strips
from builder.printing.layout.flow import SMALLEST_BODY, Strip, height_of, one_line, share_out, spaced, stack, together
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import Group, Text
from builder.printing.layout.style import Style, heading
from builder.printing.typefaces import fonts

GLOSSARY = "Glossary"
_ONE_LINE = 60
"""Letters in a rule that takes no more room than a pointer to it would."""
_WITH_A_TITLE = 5
"""Strips that stay on the card where their section starts."""
_SIZES = (9.0, 8.0, 7.5)


@dataclass
class Entry:
    """One text, with every name that it goes by, and the tags of the cards that name it."""

    rule: Rule
    names: dict[str, None] = field(default_factory=dict)
    tags: dict[str, None] = field(default_factory=dict)


def can_be_named(rule: Rule) -> bool:
    if rule.kind == "glossary":
        return bool(rule.name and rule.text)
    is_a_rule = rule.kind in ("ability", "general") and len(rule.text) > _ONE_LINE
    return bool(rule.name) and is_a_rule and not joining_in(rule.text)


class Repeats(NamedTuple):
    """The texts of rules that stand on more than one card."""

    shared: set[str]
    """General rules, and abilities of different units."""
    among_copies: set[str]
    """Abilities of a unit that is taken more than once."""


def repeats(cards: Iterable[Card]) -> Repeats:
    first_holders: dict[str, Card] = {}
    found = Repeats(set(), set())
    for card in cards:
        for rule in filter(can_be_named, card.rules):
            first = first_holders.setdefault(rule.text, card)
            if first is card:
                continue
            if rule.kind == "general" or first.unit_name != card.unit_name:
                found.shared.add(rule.text)
            else:
                found.among_copies.add(rule.text)
    return found


def glossary_faces(
    settings: Sequence[Contents], entries: Collection[Entry], army: Army, design: CardDesign
) -> list[Face]:
    """The army's settings and then the glossary, in the largest type that takes no more cards than the smallest."""
    if not entries and not settings:
        return []
    frame = design.frame(army.banner)
    with fonts.using(frame.typeface):
        return _faces(settings, _titled(entries), army, frame)


def _faces(settings: Sequence[Contents], rules: Sequence[Rule], army: Army, frame: Frame) -> list[Face]:
    foot = frame.foot(army.title, "")
    room, columns = frame.bottom - height_of(foot) - 3 - frame.top, frame.columns

    def set_at(size: float) -> list[list[Strip]]:
        style = frame.style(size).column(columns)
        above = [_setting(each, style) for each in settings]
        below = spaced((_entry(rule, style, room) for rule in rules), size * 0.45)
        if above and below:
            below = _title(GLOSSARY, style) + below
        return share_out(spaced([*above, below], size * 0.7), [], room)

    def cards_for(frames: Sequence[object]) -> int:
        return ceil(len(frames) / columns)

    frames = set_at(SMALLEST_BODY)
    filled = sum(map(height_of, frames)) / (room * columns * cards_for(frames))
    for size in _SIZES:
        has_a_chance = filled * (size / SMALLEST_BODY) ** 1.7 <= 1
        if has_a_chance and cards_for(larger := set_at(size)) == cards_for(frames):
            frames = larger
            break

    faces: list[Face] = []
    title = GLOSSARY if not settings else "Rules and glossary" if rules else "Rules"
    count, pitch = cards_for(frames), frame.style(0).column_pitch(columns)
    for number in range(count):
        subtitle = f"{number + 1} of {count}" if count > 1 else "" if settings else "Rules named on the cards"
        head = frame.headers.header(army.banner.emblem, title, subtitle, "")
        own_frames = frames[number * columns : (number + 1) * columns]
        text = [
            Group(frame.margin + place * pitch, frame.top, stack(each, 0, 0)) for place, each in enumerate(own_frames)
        ]
        faces.append(frame.face(head, text, foot))
    return faces


def _title(text: str, style: Style) -> list[Strip]:
    return heading(text, style._replace(size=style.size * 1.45))


def _setting(contents: Contents, style: Style) -> list[Strip]:
    sections = contents.sections(completed(contents.template.blocks), style)
    strips = _title(contents.card.name, style) + spaced(sections, style.size * 0.3)
    return together(strips[:_WITH_A_TITLE]) + strips[_WITH_A_TITLE:]


def _titled(entries: Collection[Entry]) -> list[Rule]:
    """The rules, by name. Where one name has several texts, each says whose it is."""
    meanings = Counter(name for entry in entries for name in entry.names)
    rules = []
    for entry in entries:
        title = " / ".join(sorted(entry.names))
        if any(meanings[name] > 1 for name in entry.names):
            title += f" ({', '.join(entry.tags)})"
        rules.append(replace(entry.rule, name=title))
    return sorted(rules, key=lambda rule: rule.name.casefold())


def _entry(rule: Rule, style: Style, room: float) -> list[Strip]:
    """One rule of the glossary. A short rule stays on one card. A long one repeats its name where it runs on."""
    strips = rule_strips(rule, style, style.colours.accent)
    if height_of(strips) < room / 8:
        return together(strips)
    name = one_line(f"{rule.name}, continued", style.room, style.size, True)
    reminder = Strip(style.size * 1.3, [Text(0, style.size * 0.92, name, style.size, True, MUTED)])
    return [strips[0], *(strip if strip.header else strip._replace(header=reminder) for strip in strips[1:])]
