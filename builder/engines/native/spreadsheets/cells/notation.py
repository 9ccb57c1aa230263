"""The signs and stock phrases of a cell of options, which its groups and its single options share."""

import re

from builder.engines.native.spreadsheets.cells.values import PER_MODEL
from builder.model.errors import SortieError

ADVICE = "Write options such as Axe (+6) / Lance (+8); Horse (+12); Shield (+1 per model, needs Horse)."

COUNT = r"(\d{1,3}|one|two|three|four|five|six)"
AMOUNT = r"(?P<amount>[+-]? ?\d{1,9}(?:[.,]\d\d?)?½?|\+?½|free)(?: ?(?P<points>points?|pts?|p|gc|cr)\b\.?)?"
PRICE = re.compile(rf"(?i)(?:costs? )?{AMOUNT}(?:(?P<each> ?{PER_MODEL})| ?(?:(?:per |/)(?:unit|squad)|once))?")
TIES = {
    "requires": r"needs?|requires?|req\.?|only with|only if|must have",
    "excludes": r"not with|excludes?|can(?:not|['’]t) (?:be |take|have|combine|use)(?:taken|combined|used)?(?: with)?"
    r"|not if|incompatible with|not|no",
    "replaces": r"replaces?|replacing|instead of|in place of",
}
A_TIE = rf"(?i:(?:{'|'.join(TIES.values())}):? )"
UP_TO = re.compile(rf"(?i)\b(?:up to|at most|max(?:imum)?\.?|0 ?- ?|any|choose|pick|take) ?{COUNT}\b|^{COUNT} of\b")
PER_ARMY = re.compile(rf"(?i)(?:(?:up to|max\.?|0 ?- ?) ?)?{COUNT}(?: (?:per|in an?) |/)army|unique")
A_RATE = (
    r"(?:(?:up to|max\.?|0 ?- ?) ?)?"
    rf"(?:{COUNT} (?:models? )?(?:per|in(?: every)?|for (?:every|each))|per|for (?:every|each)) (?:full )?"
    r"(\d{1,3}|two|three|four|five|six|ten)\b(?: (?:models?|figures?|figs?|men|bases?))?"
)
RATE = re.compile(rf"(?i){A_RATE}(?! ?(?:pts|points))")
"""Picks that follow the unit's size, as in `1 per 5 models`."""
RULE_WORDS = re.compile(
    r"(?i)^(?:(?:may|must|can|choose|pick|take|select|have|up to|at most|max\.?|any|either|exactly|of|the following"
    r"|these|from|one|two|three|four|five|six|\d+|-)(?:\b|(?<=[-.])) ?)+$"
)
"""A text that holds a rule and no name, such as `choose one of`."""

_QUOTED = r'(?<![\w"])"([^"]+)"|“([^”]+)”'
_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"  # up to three deep
_ENCLOSED = re.compile(rf"{_QUOTED}|{_BRACKETS}|\[[^\[\]]*\]")
_READ_AS_MORE_THAN_A_NAME = re.compile(r"[,;:|/()\[\]+=@]| or | and |\d$|^[-•*\d]")
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}


def masked(text: str) -> str:
    """The text at the same length, with brackets, quotes and a price's `/model` blanked out."""
    text = _ENCLOSED.sub(_blank, text)
    return re.sub(rf"(?i)(?=/){PER_MODEL}|\bw/|(?<=_ ){A_TIE}[^,;_/]*", _blank, text)


def split(text: str, separator: str) -> list[str]:
    """The parts between the matches of a pattern, where these stand outside brackets and quotes."""
    parts, start = [], 0
    for found in re.finditer(separator, masked(text)):
        parts.append(text[start : found.start()].strip())
        start = found.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]


def split_brackets(text: str) -> tuple[str, list[str]]:
    """The text without its brackets, and what they held."""
    held = [each for each in _ENCLOSED.finditer(text) if each[0][0] in "(["]
    for each in reversed(held):
        text = text[: each.start()] + text[each.end() :]
    return " ".join(text.split()), [each[0][1:-1].strip() for each in held]


def quoted(name: str) -> str:
    return f"“{name}”" if _READ_AS_MORE_THAN_A_NAME.search(name) or RULE_WORDS.match(name) else name


def unquoted(text: str) -> str:
    found = re.fullmatch(_QUOTED, text.strip())
    return (found[1] or found[2]) if found else text.strip()


def count_in(found: re.Match[str]) -> int:
    """The number in a match of UP_TO or PER_ARMY."""
    return _count(next(filter(None, found.groups()), "1"))


def rate_in(found: re.Match[str]) -> tuple[int, int]:
    """The picks and the models of a match of RATE."""
    return _count(found[1] or "1"), _count(found[2])


def _count(word: str) -> int:
    number = int(word) if word.isdigit() else _NUMBER_WORDS.get(word.casefold())
    if not number:
        raise SortieError(ADVICE)
    return number


def _blank(found: re.Match[str]) -> str:
    return "_" * len(found[0])
