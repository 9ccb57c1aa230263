"""What a doubtful cell may mean: ways to rewrite it, of which those that can be read are offered to its author."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from builder.engines.native.army_rules.bounds import NUMBER_WORDS
from builder.engines.native.spreadsheets.answers import as_note
from builder.engines.native.spreadsheets.cells.values import split
from builder.engines.native.spreadsheets.findings import Reading
from builder.model.errors import SortieError

_MOST_READINGS = 4
_LONGEST = 1000
_NAME = r"[^\W\d][^,;:/|()\n]{0,60}?"
_END = r"(?= *(?:[,;/|\n]|\.(?!\d)|$|or ))"
_PRICE = r"(\+ ?\d+(?: ?(?:pts?|points?)\b)?|\d+ ?[a-z]+(?=/| per ))(?:(?: per |/)[a-z]+)?"
_REWRITINGS = (
    (r" / |(?<=\d)/(?=[^\W\d]+ [+\d])", " or "),
    (r" / |(?<=\d)/(?=[^\W\d]+ [+\d])", "; "),
    (rf"(?<=[^\W\d]) -?(\d+){_END}", r" (+\1)"),
    (rf"({_NAME} \d+){_END}", r"“\1” (free)"),
    (r"(?<=[^\W\d]) (-\d+)(?: ?pts?)?", r" (\1)"),
    (_PRICE, r"\1 per model"),
    (_PRICE, r"\1 per unit"),
    (r"(?<=[^\W\d])( ?/ ?| or )(?=[^,;/\n+(]+(\(\+?[^()]+\)|\+\d+))", r" \2\1"),
    (r"(?<=[^\W\d])( ?/ ?| or )", r" (free)\1"),
    (r"(?<=[\d)s])(?:,| and)? (?=[A-Z])", "; "),
    (r"(?<=[\d)s])(?:,| and)? (?=[A-Z])", " or "),
    (r"(?<=[^\W\d]) (\+\d+)", r" (\1)"),
    (r"^(\w+(?: \w+)? \+\d)$", r"“\1”"),
    (r"\b(take|have|add) (\d|two|three) ", r"\1 up to \2 "),
    (r"(?:^|(?<=[;\n])) ?([^;\n“]{1,40}?) ?(\(\+\d[^()]*\))(?= *(?:[;\n]|$))", r"“\1” \2"),
)


def readings_among(texts: Iterable[str], meaning: Callable[[str], str]) -> list[Reading]:
    """Those texts that can be read, one for each meaning."""
    found: dict[str, str] = {}
    for text in filter(None, texts):
        with suppress(SortieError):
            found.setdefault(meaning(text), text)
    return [Reading(text, words) for words, text in found.items() if words][:_MOST_READINGS]


def rewritten_options(text: str, meaning: Callable[[str], str]) -> Iterator[str]:
    """Only the sentences that cannot be read are rewritten. The last way keeps just those as notes."""
    if len(text) > _LONGEST:
        return
    parts = split(text, r"[;|\n]|\.(?!\S)")
    unread = [part for part in parts if not readings_among([part], meaning)] or parts
    for pattern, replacement in _REWRITINGS:
        yield "\n".join(re.sub(pattern, replacement, part) if part in unread else part for part in parts)
    if len(unread) < len(parts):
        yield "\n".join(as_note(part) if part in unread else part for part in parts)


def figures_in(text: str) -> list[str]:
    found = re.findall(rf"(?i)\d+(?:\.\d+)?%?|\b(?:{'|'.join(NUMBER_WORDS)})\b", text[:_LONGEST])
    return [str(NUMBER_WORDS.get(each.casefold(), each)) for each in found[:_MOST_READINGS]]


def rewritten_limits(text: str) -> list[str]:
    """For a limit or a size."""
    figures = figures_in(text)
    ends = [f"{end} {figure}" for figure in figures[:1] for end in ("at most", "at least", "exactly")]
    first, comma, rest = text.partition(", ")
    if comma and not figures_in(rest):
        return [f"{first}\n{as_note(rest)}", first]
    return [f"{figures[0]} to {figures[1]}", *ends] if len(figures) > 1 else ends
