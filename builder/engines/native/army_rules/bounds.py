"""A limit as people write it, such as `0-1 per 1000 points` or `at most 25%`. Every source of rules uses this form."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.model.values import ZERO, amount_text

_ADVICE = "Write a limit such as 0-1, 1+, 2-4, unique, 0-1 per 1000 points or at most 25%."
_NO_LIMIT = (
    "",
    "-",
    "any",
    "none",
    "no",
    "no limit",
    "no max",
    "unlimited",
    "n/a",
    "∞",
    "*",
    "any number",
    "optional",
    "no restriction",
)
_WORDS = {
    r"\b(unique|one of a kind)\b": "max 1",
    r"\b(a |one )?half\b": "50%",
    r"\b(a |one[ -])?third\b|\b1/3\b": "33⅓%",
    r"\b(a |one )?quarter\b": "25%",
    r"\b(a|one) fifth\b": "20%",
    r"\b(required|mandatory|compulsory)\b": "min 1",
    r"^limit(?=:? \d)": "max",
    r"\b(at most|up to|not? more than|not above|limit(ed)? (to|of)|(a )?max(imum)?)\b\.?( of)?|≤|<=": " max ",
    r"\b(at least|no less than|no fewer than|(a )?minimum|(a )?min)\b\.?( of)?|≥|>=": " min ",
    r"\bor more\b|- ?([*∞]|[nx]$|any\b|unlimited\b)": "+",
    r"\b(or fewer|or less)\b": " max ",
    r"\bper ?cent\b": "%",
    r"(\bper|\bin an?|\bin the|/) ?(army|list|force|roster|warband|crew|gang|fleet)\b": " ",
    r"\bof (the |your )?(total |army('s)? )*(points|pts|army|total|cost|limit)\b": " ",
    r"(?<![a-z])(points?|pts?|p|units?|choices?|only|full)\b\.?|[:!]": " ",
    r"\b(for )?(each|every)\b|/(?= ?\d{3}| ?\d+k)": " per ",
    r"\bbetween (\S+) and\b": r"\1 -",
    r"\bto\b|\.\.": "-",
    r"(?<=\d)[,. ](?=000\b)|(?<=\d),(?=\d{3}\b)": "",
    r"(?<=\d)k\b": "000",
}
_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER_WORDS = {word: number for number, word in enumerate(_SPELT, 1)}
_THIRDS = {"33⅓": Decimal(100) / 3}
_NUMBER = r"(33⅓|\d{1,6}(?:\.\d{1,2})?) ?(%?)"
_CLAUSE = (
    rf"(?a) ?(min|max|exactly)? ?{_NUMBER}(?: ?- ?{_NUMBER}| ?(\+|min|max)(?! ?\d))?"
    r"(?: ?per ([1-9]\d{0,6}))? ?(?:[;,]|and\b|$)?"
)
"""Not compiled here, since most games have no limits to read."""
_DASHES = str.maketrans("–—−‑", "----")


class Bound(NamedTuple):
    """One part of a limit: a number of entries, or a percentage of the army's points."""

    fewest: Decimal = ZERO
    most: Decimal | None = None
    share: bool = False
    per: int = 0
    """The numbers hold once for each full step of so many points."""

    def __str__(self) -> str:
        sign, per = "%" if self.share else "", f" per {self.per} points" if self.per else ""
        fewest = figure_text(self.fewest)
        if self.most is None:
            return f"at least {fewest}{sign}{per}"
        if not self.fewest:
            return f"at most {figure_text(self.most)}{sign}{per}"
        if self.fewest == self.most:
            return f"exactly {fewest}{sign}{per}"
        return f"{fewest} to {figure_text(self.most)}{sign}{per}"

    def allowed(self, army_points: Decimal) -> tuple[Decimal, Decimal | None]:
        """The fewest and the most in an army of this size: entries, or points for a share."""
        times = Decimal(1)
        if self.share:
            times = army_points / 100
        elif self.per:
            times = army_points // self.per
        return _rounded(self.fewest * times), None if self.most is None else _rounded(self.most * times)


def figure_text(figure: Decimal) -> str:
    return next((text for text, third in _THIRDS.items() if figure == third), amount_text(figure))


def _rounded(amount: Decimal) -> Decimal:
    """To the places that a price may have, so that a third of 300 is 100."""
    return round(amount, 4) if amount % 1 else amount


@lru_cache(maxsize=1000)
def read_limit(text: str) -> tuple[Bound, ...]:
    """The parts of a written limit. Raises SortieError with an example of what would do."""
    words = " ".join(text.casefold().translate(_DASHES).split())
    if words in _NO_LIMIT:
        return ()
    if len(words) > 200:
        raise SortieError(_ADVICE)
    for spelling, meaning in _WORDS.items():
        words = re.sub(spelling, meaning, words)
    for name, number in NUMBER_WORDS.items():
        words = re.sub(rf"\b{name}\b", str(number), words)
    words = " ".join(re.sub(r"[()]", " ", words).split()).rstrip(".")
    words = re.sub(r"^(\d) or (\d)$", _neighbours_as_a_range, words)
    words = re.sub(r"^(\d+),? (max \d+)$", r"min \1 \2", words)  # `5 (max 10)` starts at five
    bounds, position = [], 0
    while position < len(words):
        clause = re.compile(_CLAUSE).match(words, position)
        if clause is None or (re.match(r"\d", words[clause.end() :]) and words[clause.end() - 1].isdigit()):
            raise SortieError(_ADVICE)
        bounds.append(_bound(*clause.groups("")))
        position = clause.end()
    if not bounds or (len(bounds) > 1 and re.search(r"\d \d", words)):
        raise SortieError(_ADVICE)
    return _joined(bounds)


def read_unit_limit(text: str) -> tuple[Bound, ...]:
    bounds = read_limit(text)
    if any(bound.share for bound in bounds):
        raise SortieError("A share of the points is for a category. Give a unit a limit such as 0-1, 1+ or unique.")
    return bounds


def has_fewest(text: str) -> bool:
    return any(bound.fewest for bound in read_limit(text))


def limit_text(bounds: tuple[Bound, ...]) -> str:
    """A limit in words, which no spreadsheet takes for a date or a number."""
    return "; ".join(map(str, bounds))


def limit_in_words(text: str) -> str:
    """`0-1` becomes `at most 1`. Empty for no limit."""
    return limit_text(read_limit(text))


def _neighbours_as_a_range(found: re.Match[str]) -> str:
    return f"{found[1]}-{found[2]}" if int(found[2]) - int(found[1]) == 1 else found[0]


def _bound(before: str, first: str, first_sign: str, second: str, second_sign: str, after: str, per: str) -> Bound:
    share, number = bool(first_sign or second_sign), _THIRDS.get(first) or Decimal(first)
    if second:
        fewest, most = number, _THIRDS.get(second) or Decimal(second)
    elif before == "min" or after in ("min", "+"):
        fewest, most = number, None
    elif before == "exactly":
        fewest, most = number, number
    else:
        fewest, most = ZERO, number
    largest = fewest if most is None else most
    is_a_percentage = largest <= 100 and not per
    is_a_count = fewest % 1 == 0 and largest % 1 == 0
    if largest < fewest or not (is_a_percentage if share else is_a_count):
        raise SortieError(_ADVICE)
    return Bound(fewest, most, share, int(per or 0))


def _joined(bounds: list[Bound]) -> tuple[Bound, ...]:
    """The bounds with those of one kind joined, so that `min 1, max 3` is one range."""
    joined: dict[tuple[bool, int], Bound] = {}
    for bound in bounds:
        earlier = joined.get((bound.share, bound.per), bound)
        mosts = [most for most in (earlier.most, bound.most) if most is not None]
        both = bound._replace(fewest=max(earlier.fewest, bound.fewest), most=min(mosts, default=None))
        if both.most is not None and both.most < both.fewest:
            raise SortieError("No army could keep this limit: its fewest is above its most.")
        joined[bound.share, bound.per] = both
    return tuple(bound for bound in joined.values() if bound.fewest or bound.most is not None)
