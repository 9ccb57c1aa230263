"""Plurals and lists of names.

The program's own messages give both forms, and so may a game. Its other nouns follow English rules, if they
can be English.
"""

import re
from collections.abc import Sequence
from decimal import Decimal

_ENDINGS = [
    (r"(\bgerman|talisman|cayman|(?<!w)(?<!ye)(?<!militi)[aiou]man)$", r"\1s"),
    (r"(craft|fish|sheep|deer|folk|infantry|cavalry|artillery|personnel|chassis|series|species)$", r"\1"),
    (r"(m)an$", r"\1en"),
    (r"\b(p)erson$", r"\1eople"),
    (r"\b(child)$", r"\1ren"),
    (r"\b(d)ie$", r"\1ice"),
    (r"(el|wol|dwar|thie|hal|kni|li)fe?$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|sh|(?<!me)(?<!te)ch|hero|torpedo)$", r"\1es"),
]
_PLURAL_ENDINGS = [
    (r"(series|species|ss|us|is)$", r"\1"),
    (r"\b(kni|li)ves$", r"\1fe"),
    (r"(el|wol|dwar|thie|hal)ves$", r"\1f"),
    (r"\b(m)en$", r"\1an"),
    (r"(zombie|pixie)s$", r"\1"),
    (r"([^aeiou])ies$", r"\1y"),
    (r"(ss|(?<!\ba)x|sh|ch|hero|torpedo)es$", r"\1"),
    (r"s$", ""),
]


class Noun(str):
    """A game's own noun. It carries the plural that its author gave, if any, to wherever it is counted."""

    plural: str

    def __new__(cls, one: str, plural: str = "") -> "Noun":
        noun = super().__new__(cls, one)
        noun.plural = plural
        return noun


def plural(count: int | Decimal, one: str, many: str, /, **values: object) -> str:
    """The wording that suits the count, with the count for `{n}`. Players' text goes in `values`, never in a form."""
    return (one if count == 1 else many).format(n=count, **values)


def plural_of(noun: str) -> str:
    """The plural of a noun from a game's data, such as `battery` or `stand of spears`."""
    if isinstance(noun, Noun) and noun.plural:
        return noun.plural
    return _with_ending(noun, _ENDINGS, otherwise="s")


def singular_of(label: str) -> str:
    """One of what a label counts, such as `Lives`. A label that is no plural, such as `Stress`, stays as it is."""
    return _with_ending(label, _PLURAL_ENDINGS, otherwise="")


def _with_ending(noun: str, endings: list[tuple[str, str]], otherwise: str) -> str:
    head, of, rest = noun.partition(" of ")
    if any(letter.isalpha() and not letter.isascii() for letter in head.rpartition(" ")[2]):
        return noun  # it is not English
    for ending, replacement in endings:
        changed, found = re.subn(ending, replacement, head, flags=re.IGNORECASE)
        if found:
            return changed + of + rest
    return head + otherwise + of + rest


def count_of(count: int | Decimal, noun: str) -> str:
    """So many of a noun from a game's data: `1 battery`, `2 batteries`."""
    return f"{count} {noun if count == 1 else plural_of(noun)}"


def first_few(names: Sequence[str], most: int) -> str:
    """Such as `Archer, Knight and 3 more`."""
    shown = ", ".join(names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown
