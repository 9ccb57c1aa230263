"""The ways to read a line such as `3x Scout "Red" (60 pts) [S1 S2 S3]`.

A unit's own name may hold digits, brackets or quotes, so no pattern can tell where it ends. Every way of peeling
counts, names and prices off the ends is listed instead, and the game's names decide between them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from builder.exports.lists.escapes import is_quoted, unmask
from builder.model.values import parse_amount

NUMBER = r"\d{1,3}(?:,\d{3}){1,2}(?:\.\d{1,4})?|\d{1,10}(?:[.,]\d{1,4})?"
POINTS = r" ?(?:pts?|points?|p)\b\.?"
TAG = r"[A-Z]{1,3}\d{1,5}"
LONGEST_TAG = 8
GONE = "no longer in the game"
UNPRICED = "price unknown"

_COUNT_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
COUNT_WORD = "|".join(("an?", *_COUNT_WORDS))
_LONGEST_PHRASE = 400
_EACH = r" ?(?:each|ea\.?|apiece)"
_OPEN, _CLOSE = r"[(\[{] ?", r" ?[)\]}]"
_COUNT = r"\d{1,99}"
_OTHER_COST = r"-?\d{1,4} ?[a-z][a-z ]{0,20}"

# A field of Phrase, and a pattern whose one group is its value. Earlier patterns win a tie.
_PEELS = (
    ("remark", r" (?:# |// |#(?=\d+$))(.*)$"),
    ("tags", rf"(?-i:\[({TAG}(?:,? {TAG})*)\])$"),
    ("gone", rf"\(({GONE})\)$"),
    ("remark", rf"\(({UNPRICED})\)$"),
    ("each", rf"(?:{_OPEN}|[ ,])({NUMBER})(?:{POINTS})?{_EACH}(?:{_CLOSE})?$"),
    ("each", rf"(?:{_OPEN})?@ ?({NUMBER})(?:{POINTS})?(?:{_CLOSE})?$"),
    ("number", rf"(?<=\d[)\]]) ?{_OPEN}({NUMBER}){_CLOSE}$"),
    ("bracketed", rf"{_OPEN}(\d{{1,9}}){_CLOSE}$"),
    ("price", rf"{_OPEN}(?:{_OTHER_COST}, ){{0,3}}({NUMBER}){POINTS}(?:, {_OTHER_COST}){{0,3}}{_CLOSE}$"),
    ("price", rf"{_OPEN}(?:at least |cost:? |[\d x×*]{{3,12}}= ?)?(-?(?:{NUMBER}))(?:{POINTS})?{_CLOSE}$"),
    ("price", rf"(?: [-–—=] ?|[–—=] ?|\.\. ?)({NUMBER})(?:{POINTS})?$"),
    ("price", rf"[ :,]({NUMBER}){POINTS}$"),
    ("price", rf"^(?:{_OPEN})?({NUMBER}){POINTS}(?:{_CLOSE})?(?: ?[-–—:])? "),
    ("price", rf"(?<=\d) ({NUMBER})$"),
    ("price", rf"^\[({NUMBER})\] "),
    ("times", rf"^\(?({_COUNT}) ?[x×✕*]\)? ?"),
    ("times", rf"^[x×✕] ?({_COUNT}) "),
    ("times", rf"(?:{_OPEN}[x×✕*]| [x×✕*]|[x×✕*]) ?({_COUNT})(?:{_CLOSE})?$"),
    ("times", rf"(?:{_OPEN}| )({_COUNT}) ?[x×✕](?:{_CLOSE})?$"),
    ("times", rf"^({_COUNT})(?:\)| of)? (?![-–—:,] )"),
    ("leading", rf"^\(({NUMBER})\) "),
    ("leading", rf"^({NUMBER}) ?[-–—:,] "),
    ("times", rf"^({COUNT_WORD}) "),
    ("size", r"^(?:\w+ of )?([1-9]\d{0,2}) (?=[^\W\d])"),
    ("number", rf"[ :,]({NUMBER})$"),
    ("name", r'(?<=.)"([^"]*)"$'),
    ("name", r' "(.*)"$'),
    ("name", r' \("([^"]*)"\)$'),
    ("name", r" ['‘](.+)['’]$"),
    ("name", r'^"([^"]*)",? (?!")(?:[-–—] |the )?'),  # of two in quotes, the first is the unit
)
_PATTERNS = [(field, re.compile(pattern, re.IGNORECASE)) for field, pattern in _PEELS]
_LEFT_OVER = " ,;:.-–—"
_BRACKET = re.compile(r"[()\[\]]")
_COMMA = re.compile(r";|,(?!\d)|(?<!\d),")


class Phrase(NamedTuple):
    core: str
    """What is left for the name of a unit or an option, masked as a line's text is."""
    times: int | None = None
    name: str | None = None
    price: Decimal | None = None
    each: Decimal | None = None
    number: Decimal | None = None
    """A bare number at the end. Like the next two, it may be a count, a size or a price."""
    leading: Decimal | None = None
    """A number before a dash, as in `22 - Scout`."""
    bracketed: Decimal | None = None
    """A number in brackets, as in `Scout [5]`."""
    tags: tuple[str, ...] | None = None
    gone: str | None = None
    remark: str | None = None
    size: int | None = None
    """The models of each, as in `2x10 Scouts` or `2 squads of 10 Scouts`."""

    @property
    def copies(self) -> int:
        return 1 if self.times is None else self.times

    @property
    def likely_price(self) -> Decimal | None:
        """The number that is likeliest to be its price, where no unit's cost can tell."""
        return next((each for each in (self.price, self.bracketed) if each is not None), None)

    @property
    def has_figures(self) -> bool:
        figures = (self.times, self.price, self.each, self.number, self.leading, self.bracketed)
        return any(each is not None for each in figures)

    def with_parts_of(self, other: "Phrase") -> "Phrase":
        """Takes the other's core, and whatever else it states."""
        return self._replace(**{field: value for field, value in other._asdict().items() if value is not None})


def is_prose(text: str) -> bool:
    """Whether, its quoted names aside, the text is too long to be a unit with its count and price."""
    return len(text) > _LONGEST_PHRASE and len(re.sub(r'"[^"]*"', "", text, count=8)) > _LONGEST_PHRASE


@lru_cache(maxsize=256)
def readings(text: str) -> Sequence[Phrase]:
    """Every reading, the least peeled first."""
    found = [Phrase(text)]
    if is_prose(text):
        return found
    if (trimmed := text.rstrip(" ,;.")) not in (text, ""):
        found.append(Phrase(trimmed))
    seen = set(found)
    for phrase in found:
        if is_quoted(phrase.core):
            continue
        for field, pattern in _PATTERNS:
            if field == "size" and phrase.times is None:
                continue
            if getattr(phrase, field) is None and (match := pattern.search(phrase.core)):
                core = (phrase.core[: match.start()] + phrase.core[match.end() :]).strip()
                value = _value(field, match[1])
                for rest in (core, core.rstrip(_LEFT_OVER)):
                    peeled = phrase._replace(core=rest, **{field: value})
                    if rest and value is not None and peeled not in seen:
                        seen.add(peeled)
                        found.append(peeled)
    return found


def barest(phrases: Iterable[Phrase]) -> Phrase:
    """The likeliest reading of words that name nothing known."""

    def unlikeliness(phrase: Phrase) -> tuple[bool, int, int]:
        splits_brackets = sum(map(phrase.core.count, "([{")) != sum(map(phrase.core.count, ")]}"))
        return (
            splits_brackets or phrase.core.startswith(("(", "[", "{")),
            -sum(part is not None for part in phrase),
            len(phrase.core),
        )

    return min(phrases, key=unlikeliness)


def amount(text: str) -> Decimal | None:
    """A number as people write it: 1,000 or 12,5."""
    grouped = re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text)
    return parse_amount(text.replace(",", "" if grouped else "."))


def count_in(word: str) -> int:
    """The number in `3`, `three` or `a`."""
    if word.isdecimal():
        return int(word)
    return _COUNT_WORDS.index(word.lower()) + 1 if word.lower() in _COUNT_WORDS else 1


def _value(field: str, text: str) -> Any:
    if field in ("times", "size"):
        return count_in(text)
    if field == "tags":
        return tuple(re.findall(TAG, text))
    return amount(text) if field in ("price", "each", "number", "leading", "bracketed") else unmask(text)


def spans(text: str, between: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """Where each of the text's parts starts and ends. A gap within brackets divides nothing."""
    start = depth = counted = 0
    for gap in between.finditer(text):
        for bracket in _BRACKET.findall(text, counted, gap.start()):
            depth = depth + 1 if bracket in "([" else max(depth - 1, 0)
        counted = gap.start()
        if not depth:
            yield start, gap.start()
            start = gap.end()
    yield start, len(text)


def pieces(text: str) -> list[str]:
    """The parts between the commas and semicolons that stand outside brackets."""
    parts = (text[start:end].strip() for start, end in spans(text, _COMMA))
    return [part for part in parts if part]
