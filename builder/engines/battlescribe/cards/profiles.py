"""Sorts a unit's profiles into stat boxes, tables and paragraphs, by their shape and by a few words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from builder.engines import model_words as words
from builder.engines.battlescribe.cards.selections import Selection
from builder.engines.profiles import (
    FITS_A_BOX,
    FITS_A_CELL,
    as_paragraph,
    as_rule,
    as_table,
    is_prose,
    plain_stats,
    starred_figure,
)
from builder.model.card import Profile, Rule
from builder.model.markup import plain_value
from builder.model.values import Stats, match_key, singular_key

BODIES = ("unit", "model")

_SORTING_NUMBER = re.compile(r"^\d{1,2}[.)] +(?=\D)")
_SECTION_NUMBER = re.compile(r"^\d{1,2}(?:\.\d{1,2})*[.)]? +(?:- )?(?=\D)")


class Sorted(NamedTuple):
    stats: Stats
    stats_group: str
    tables: tuple[Profile, ...]
    rules: tuple[Rule, ...]


def is_stat_line(profile: Profile) -> bool:
    return sum(0 < len(plain_value(text)) <= FITS_A_BOX for text in profile.stats.values()) >= 3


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


def without_number(name: str) -> str:
    """A name without the number that data puts first to sort it, as in `2. Skirmish`."""
    return _SORTING_NUMBER.sub("", name)


def without_sorting_marks(profile: Profile) -> Profile:
    """The profile without the numbers and signs that sort it. A sign with a meaning goes into the name of its kind."""
    group, name = _SECTION_NUMBER.sub("", profile.group), without_number(profile.name)
    if (meaning := words.meaning_of_sign(name[:1])) is not None:
        group, name = f"{meaning} {group}".strip(), name[1:].lstrip("\ufe0e\ufe0f ")
    return profile if (group, name) == (profile.group, profile.name) else replace(profile, group=group, name=name)


def sort_profiles(owners: list[Selection], body: str | None = None, title: str = "") -> Sorted:
    """All that the owners show. `body` is the group that describes the models, and `title` the name of their unit."""
    groups: dict[str, list[Profile]] = {}
    for profile in _merged(owners):
        groups.setdefault(profile.group, []).append(profile)
    body = None if body is None or words.names_weapons(body) else _SECTION_NUMBER.sub("", body)
    stats: Stats = {}
    tables: list[Profile] = []
    rules: list[Rule] = []
    for group, rows in groups.items():
        own = all(row.stats == rows[0].stats for row in rows) if group == body else _describes_the_unit(rows, title)
        if own:
            values, texts = _own_values(rows[0])
            if group == body or body is None:
                stats, body = values, group
            else:
                texts += [Rule(label, text, kind="fact", group=group) for label, text in values.items()]
            rules += [*_other_names(rows, owners), *texts]
        elif bases := [plain_value(text) for row in rows if _is_a_base(row) for text in row.stats.values()]:
            rules.append(Rule(group, ", ".join(dict.fromkeys(bases)), kind="fact", group=group))
        elif words.names_cards(group):
            rules += [replace(as_paragraph(row), name=row.name, kind="card") for row in rows]
        elif any(map(is_stat_line, rows)) or all(map(_is_terse, rows)):
            table, moved = as_table(rows)
            tables += table
            rules += moved
        elif words.holds_common_rules(group):
            rules += [replace(as_paragraph(row), kind="general") for row in rows]
        else:
            paragraphs = list(map(as_paragraph, rows))
            rules += [*filter(None, map(starred_figure, paragraphs)), *paragraphs]
    rules += [replace(as_rule(rule.name, rule.text), kind="general") for owner in owners for rule in owner.rules]
    tables.sort(key=lambda row: (row.group != body, words.weapon_place(row.group), len(row.group), row.group))
    return Sorted(stats, body or "", tuple(tables), tuple({(rule.name, rule.text): rule for rule in rules}.values()))


def _describes_the_unit(rows: list[Profile], title: str) -> bool:
    """Whether it is one profile with the unit's name and a few short values, which needs no table."""
    row = rows[0]
    if len(rows) > 1 or match_key(row.name) != match_key(title) or words.names_weapons(row.group):
        return False
    return not is_stat_line(row) and sum(0 < len(text) <= FITS_A_CELL for text in row.stats.values()) > 1


def _is_a_base(profile: Profile) -> bool:
    return len(profile.stats) == 1 and bool(words.base_in(profile.stats))


def _own_values(profile: Profile) -> tuple[Stats, list[Rule]]:
    """A unit's values that are stats, and rules made of the others. Empty ones go."""
    stats, rules = {}, []
    for label, text in plain_stats(profile.stats).items():
        if text and words.serves_building(label):
            rules.append(Rule(label, text, kind="building"))
        elif is_prose(text):
            rules.append(as_rule(label, profile.stats[label]))
        elif text.strip("-") or (text and is_stat_line(profile)):  # in a line of figures, a dash is a value
            stats[label] = text
    return stats, rules


def _other_names(rows: list[Profile], owners: list[Selection]) -> Iterator[Rule]:
    """The names of a unit's profiles, if they say more than those of the unit and its options."""
    known = [match_key(owner.name) for owner in owners]
    if not all(any(singular_key(row.name) in name for name in known) for row in rows):
        yield Rule(rows[0].group or "Profile", ", ".join(row.name for row in rows), kind="fact")


def _merged(owners: list[Selection]) -> Iterable[Profile]:
    """Each profile once, with the number of models or weapons that have it."""
    merged: dict[object, Profile] = {}
    for owner in owners:
        own = {
            (each.group, each.name, *each.stats.items()): each for each in map(without_sorting_marks, owner.profiles)
        }
        for key, profile in own.items():
            count = 0 if owner is owners[0] else owner.number
            merged[key] = replace(profile, count=count + (merged[key].count if key in merged else 0))
    return (replace(profile, count=max(profile.count, 1)) for profile in merged.values())


def _is_terse(profile: Profile) -> bool:
    values = plain_stats(profile.stats).values()
    return sum(map(bool, values)) > 1 and all(len(text) <= FITS_A_CELL for text in values)
