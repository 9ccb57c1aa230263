"""Each unit's stats, weapons and rules as text, for an opponent who has only a chat window."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from builder.exports.lists import labels
from builder.exports.lists.escapes import escape
from builder.model.army import Army
from builder.model.card import Card, Rule, alike
from builder.model.groups import sections
from builder.model.in_play import InPlay
from builder.model.values import Stats
from builder.model.wording import count_of

_SHARED = "Rules of several units"
_NO_VALUE = ("", "-", "–", "—")


def stats_text(army: Army, markdown: bool = False) -> str:
    """What follows the list. A rule that several units have is named with each, and given once at the end."""
    in_play = InPlay(army)
    listed = (in_play.card(card) for _, section in sections(army) for card in section)
    cards = [card for card in listed if card.stats or card.profiles or card.rules]
    units = alike(replace(card, notes="", photo="") for card in cards)
    counts = Counter(text for first, *_ in units for text in {_said(rule) for rule in first.rules if _is_prose(rule)})
    shared = sorted(text for text, count in counts.items() if count > 1)
    plain: Callable[[str], str] = partial(escape, markdown=True) if markdown else _one_line

    def lines(rows: Iterator[tuple[int, str, str]]) -> Iterator[str]:
        for depth, label, text in rows:
            first, *rest = [plain(line) for line in text.split("\n") if line.strip()] or [""]
            name = f"**{plain(label)}**" if markdown and label else plain(label)
            yield "  " * depth + ("- " if markdown else "") + ": ".join(filter(None, (name, first)))
            yield from ("  " * (depth + 1) + ("- " if markdown else "") + line for line in rest)

    text = ["", f"## {labels.STATS_AND_RULES}"]
    for same in units:
        text += ["", f"### {plain(_title(same, army))}", *lines(_rows(same[0], set(shared)))]
    if shared:
        text += ["", f"### {_SHARED}", *lines((0, name, words) for name, words in shared)]
    return "\n".join(text) + "\n"


def _title(same: list[Card], army: Army) -> str:
    card = same[0]
    name = f'{card.unit_name} "{card.custom_name}"' if card.custom_name else card.unit_name
    size = f", {count_of(card.size, army.model_noun)}" if card.size > 1 else ""
    about = card.section if card.on_the_table else ", ".join(pick.name for pick in card.picks)
    return f"{name}{f' ({about})' if about else ''}{size} [{' '.join(each.tag for each in same)}]"


def _rows(card: Card, shared: set[tuple[str, str]]) -> Iterator[tuple[int, str, str]]:
    """Each row's depth, label and text."""
    if stats := _figures(card.stats | {rule.name: rule.text for rule in card.rules if rule.is_figure}):
        yield 0, "", stats
    for group, profiles in groupby(card.profiles, lambda profile: profile.group):
        yield 0, f"{group}:", ""
        yield from ((1, profile.label, _figures(profile.stats)) for profile in profiles)
    yield from ((0, rule.name, rule.text) for rule in card.rules if _said(rule) not in shared and not rule.is_figure)
    if named := [rule.name for rule in card.rules if _said(rule) in shared]:
        yield 0, "See below", ", ".join(named)


def _figures(stats: Stats) -> str:
    return " | ".join(f"{label} {_one_line(text)}".strip() for label, text in stats.items() if text not in _NO_VALUE)


def _is_prose(rule: Rule) -> bool:
    return rule.kind not in ("fact", "text") and bool(rule.text) and not rule.is_figure


def _said(rule: Rule) -> tuple[str, str]:
    return rule.name, rule.text


def _one_line(text: str) -> str:
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
