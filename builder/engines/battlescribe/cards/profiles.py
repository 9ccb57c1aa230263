"""Sorts a unit's profiles into stat boxes, tables and paragraphs. Only their shape is known, never their meaning."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from builder.engines.battlescribe.cards.selections import Selection
from builder.model.card import Profile, Rule
from builder.model.markup import escaped, plain, plain_value
from builder.model.values import Stats, match_key

BODIES = ("unit", "model")

_FITS_A_BOX = 9
_FITS_A_CELL = 36
_FITS_A_LINE = 70
_BLANK = ("", "-", "–", "—")
_PLAIN_GROUPS = ("", "ability", "abilities", "unitabilities", "rule", "rules")
_PLAIN_LABELS = ("description", "text", "details", "effect", "ability", "rule", "rules")


class Sorted(NamedTuple):
    stats: Stats
    tables: tuple[Profile, ...]
    rules: tuple[Rule, ...]


def is_stat_line(profile: Profile) -> bool:
    return sum(0 < len(plain_value(text)) <= _FITS_A_BOX for text in profile.stats.values()) >= 3


def body_group(unit: Selection) -> str | None:
    """The group of profiles that describes the models themselves, as opposed to what they carry."""
    owners = [each for each in unit.walk() if each is unit or each.kind in BODIES]
    owned = [profile for owner in owners for profile in owner.profiles if is_stat_line(profile)]
    anywhere = [profile for each in unit.walk() for profile in each.profiles if is_stat_line(profile)]
    names = [match_key(owner.name) for owner in owners]
    for same in (str.__eq__, str.__contains__):
        for profile in (*owned, *anywhere):
            if (key := match_key(profile.name)) and any(same(name, key) for name in names):
                return profile.group
    groups = {profile.group for profile in owned}
    return groups.pop() if len(groups) == 1 else None


def sort_profiles(owners: list[Selection], body: str | None = None, title: str = "") -> Sorted:
    groups: dict[str, list[Profile]] = {body: []} if body is not None else {}
    for profile in _merged(owners):
        groups.setdefault(profile.group, []).append(profile)
    stats: Stats = {}
    tables: list[Profile] = []
    rules: list[Rule] = []
    for group, rows in groups.items():
        if group == body and all(row.stats == rows[0].stats for row in rows):
            values = _plain(rows[0].stats)
            stats = {label: text or "-" for label, text in values.items() if len(text) <= _FITS_A_LINE}
            if [row.name for row in rows] != [title]:
                rules.append(Rule(group or "Profile", ", ".join(row.name for row in rows), kind="fact"))
            rules += [_rule(label, text) for label, text in rows[0].stats.items() if label not in stats]
        elif any(map(is_stat_line, rows)) or all(map(_is_terse, rows)):
            table, moved = _table(rows)
            tables += table
            rules += moved
        else:
            rules += map(_paragraph, rows)
    rules += [replace(_rule(rule.name, rule.text), kind="general") for owner in owners for rule in owner.rules]
    return Sorted(stats, tuple(tables), tuple({(rule.name, rule.text): rule for rule in rules}.values()))


def _merged(owners: list[Selection]) -> Iterable[Profile]:
    """Each profile once, with the number of models or weapons that have it."""
    merged: dict[object, Profile] = {}
    for owner in owners:
        for key, profile in {(each.group, each.name, *each.stats.items()): each for each in owner.profiles}.items():
            count = 0 if owner is owners[0] else owner.number
            merged[key] = replace(profile, count=count + (merged[key].count if key in merged else 0))
    return (replace(profile, count=max(profile.count, 1)) for profile in merged.values())


def _is_terse(profile: Profile) -> bool:
    return len(profile.stats) > 1 and all(len(text) <= _FITS_A_CELL for text in _plain(profile.stats).values())


def _table(rows: list[Profile]) -> tuple[list[Profile], list[Rule]]:
    """The rows of a table, and rules made of any column with a sentence in it, which would squeeze the rest."""
    cells = [_plain(row.stats) for row in rows]
    wordy = {label for values in cells for label, text in values.items() if _is_prose(text)}
    table, rules = [], []
    for row, values in zip(rows, cells, strict=True):
        if moved := {label: text for label, text in row.stats.items() if label in wordy and text not in _BLANK}:
            rules.append(_prose(row.name, moved, labelled=len(wordy) > 1))
        table.append(replace(row, stats={label: text for label, text in values.items() if label not in wordy}))
    return table, rules


def _is_prose(text: str) -> bool:
    """Whether the text is too long for a cell. A list of keywords can wrap there."""
    return "\n" in text or len(text) > (_FITS_A_CELL if text.endswith(".") else _FITS_A_LINE)


def _paragraph(profile: Profile) -> Rule:
    kind = profile.group.replace(" (", ", ").replace(")", "")
    unremarkable = match_key(kind) in _PLAIN_GROUPS or match_key(kind) in match_key(profile.name)
    filled = {label: text for label, text in profile.stats.items() if text not in _BLANK}
    terse = [label for label, text in _plain(filled).items() if len(text) <= _FITS_A_BOX]
    labelled = len(filled) > 1 or any(match_key(label) not in _PLAIN_LABELS for label in terse)
    return _prose(profile.name if unremarkable else f"{profile.name} ({kind})", filled, labelled)


def _prose(name: str, stats: Stats, labelled: bool) -> Rule:
    """The values run on as sentences. Each is read for markup alone, so that a star in one never pairs with another."""
    texts, markups = [], []
    for number, (label, source) in enumerate(stats.items(), 1):
        text = plain_value(source)
        stop = "" if number == len(stats) or text.rstrip('"”').endswith((".", "!", "?")) else "."
        markup = source if text != source else escaped(text)
        if labelled:
            text = f"{label}: {text}"
            markup = f"<i>{escaped(label)}:</i>{_space_before(markup)}{markup}"
        texts.append(text + stop)
        markups.append(markup + stop)
    text, markup = " ".join(texts), " ".join(markups)
    return Rule(name, text, markup="" if markup == escaped(text) else markup)


def _space_before(markup: str) -> str:
    """A heading or a table must start a line."""
    return "\n" if markup.startswith(("#", "|")) else " "


def _rule(name: str, source: str) -> Rule:
    text = plain(source)
    return Rule(name, text, markup="" if text == source else source)


def _plain(stats: Stats) -> Stats:
    return {label: plain_value(text) for label, text in stats.items()}
