"""What one cell of a sheet of units means, and the signs that a spreadsheet has spoilt it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import NUMBER_WORDS
from builder.engines.native.spreadsheets.cells.grammar import BRACKETS, QUOTED
from builder.engines.native.spreadsheets.cells.phrases import COUNT, CURRENCY, EACH, EXTRA, MODEL, Scanner, phrase
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import match_key, parse_amount
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE

NOTHING = ("", "none", "no", "na", "nil", "-", "--", "–", "—")
"""As match keys."""

_INVISIBLE = re.compile("[\0-\x1f\x7f-\x9f\u200b\ufeff]")
_MONTH = (
    "(jan|feb|f[eé]v|m[aä]r|mrz|mrt|apr|avr|abr|ma[iyg]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]|sep|set|o[ckut]t|nov|d[eéi][cz]"
    "|ene|gen)(uary|ruary|ch|il|e|y|ust|tember|ober|ember|[vrsntlz]|il)?\\.?"
)
_DATE = re.compile(
    rf"""(?ix)
    ( \d\d?(-|/|\.\ ?){_MONTH}([-/.\ ]\d{{2,4}})? | \d\d?\ {_MONTH}(\ \d{{2,4}})? | {_MONTH}[-/\ ]\d\d?(,?\ \d{{4}})?
    | (19|20)\d\d([-/.])\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](19|20)\d\d | 0\d[-/.][0-3]\d[-/.]\d\d
    | \d\d?月\d\d?日 | \d\d?:\d\d:\d\d(\ [ap]m)?
    ) ([\ T]\d\d?:\d\d(:\d\d)?(\ [ap]m)?Z?)?"""
)
_FORMULA_ERROR = re.compile(r"#(NAME\?|N/A|[A-ZÄÖÜ/0]+[!?])|Err:5\d\d|#{3,}")
_RANGE = re.compile(r"\d\d?[-/]\d\d?")
_DAY_COUNT = re.compile(r"[34]\d{4}")
_UNPRICED = ("", "?", "-", "–", "—", "n/a", "tba", "tbc", "tbd", "unknown")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ '’.,])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?")
_ENCLOSED = re.compile(rf"(?<![\w\"]){QUOTED.pattern}|{BRACKETS.pattern}")
_AMOUNT = re.compile(rf"(?i)(?:[$£€] ?)?(\d+(?:[.,]\d+)?½?|½|free)(?: ?{CURRENCY}\b\.?)? *")
_WITH_A_MONEY_SIGN = re.compile(r"[$£€] ?(\d+(?:[.,]\d+)?)")
_FOR_EACH = phrase(rf"\(?{EACH}\.?\)?")
_FOR_SO_MANY = phrase(
    rf"\(?(?:for(?: (?:the )?first| a unit of)?|per|/(?= ?\d+ {MODEL})) ?({COUNT})(?: {MODEL})?\)?"
    rf"|\(({COUNT}) {MODEL}\)"
)
_FOR_THE_UNIT = phrase(r"base|(?:per|/|for the) ?(?:unit|squad|team)")
_SO_MANY_MORE = phrase(
    rf"(?:(?:may|can) )?(?:(?:add|take|include|buy|have) |each )?(?:(?:up to )?(?P<more>{COUNT}) )?"
    rf"(?:{EXTRA}(?! up to| \d)|(?<=\w )(?={MODEL}\b|(?:at|for) ))(?: ?(?!(?:at|for|are|costs?)\b)(?P<noun>[^\W\d]+))?"
    r"[,:]?(?: ?(?:@|at|for|are|costs?|[-–—](?= )))?"
)
_IN_ALL = phrase(
    rf"(?:up to|to a max(?:imum)? of) ({COUNT})(?: {MODEL})? (?:in all|(?:in )?total)"
    rf"|(?:(?:up )?to a )?max(?:imum)?\.?(?: of| size)? ({COUNT})(?: {MODEL})?|({COUNT}) (?:tops|max|at most)"
)
_THEN = phrase(r"(?:[,;.()] ?)*(?:(?:then|plus|and) )?\+?")
_FOR_AN_EXTRA = phrase(
    rf"(?:(?:per|/|for each|each|for every) ?(?:{EXTRA}(?: (?!up |max)(?P<noun>[^\W\d]+))?|{MODEL})|{EACH})"
    r"(?: after(?: that)?| thereafter)?\.?\)?"
)


class Cost(NamedTuple):
    """A cell of costs, with its figures still as they were spelt."""

    figure: str
    per_model: bool = False
    models: int = 0
    """How many the figure is for, where it says."""
    extra: str = ""
    """The price of each further model."""
    larger: tuple[str, ...] = ()
    """The prices of its larger sizes, as in `60/110`."""


class ExtraModels(NamedTuple):
    figure: str
    """The price of each, as it was spelt."""
    more: int = 0
    in_all: int = 0
    """How many may be added, and the largest size, where it says."""
    noun: str = ""
    """What it calls them."""

    def largest(self, smallest: int) -> int:
        """0 where it does not say."""
        return smallest + self.more if self.more else self.in_all


def clean(text: str) -> str:
    """One line, without the invisible signs that pasting brings along."""
    if text.isascii() and text.isprintable():  # nearly every cell, and several times quicker
        return " ".join(text.split())
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", " ".join(text.split()))).strip()


def capitalised(name: str) -> str:
    """A name from within a sentence. One such as `iBlade` stays as it is."""
    return name[:1].upper() + name[1:] if name.partition(" ")[0].islower() else name


def words_in(heading: str) -> list[str]:
    """The words of `Point value`, `point_value` or `pointValue`."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold())


def in_points(text: str, currency: str) -> str:
    """The text with `$5`, or `5 acorns` in a game that is paid for in those, as `5 pts`."""
    text = _WITH_A_MONEY_SIGN.sub(r"\1 pts", text)
    if not currency or currency.removesuffix("s") not in text.casefold() or re.fullmatch(CURRENCY, currency):
        return text
    text = re.sub(rf"(?i)(?<=of your ){re.escape(currency)}\b", "points", text)
    coin = rf"{re.escape(currency.removesuffix('s'))}s?\b(?! (?!(?:each|ea|apiece|per|for|an?|or|and)\b)[^\W\d])"
    return re.sub(rf"(?i)(?:(?<=\d) ?|\b(an?|one) ){coin}", lambda found: "1 pt" if found[1] else " pts", text)


@lru_cache(maxsize=1000)
def spoilt(text: str) -> str:
    """Why a stat or a cost cannot be what its author typed; empty when it can."""
    if _DATE.fullmatch(text):
        return TURNED_INTO_A_DATE
    return "is a formula's error; mend it in the spreadsheet" if _FORMULA_ERROR.fullmatch(text) else ""


def day_counts(column: Iterable[str]) -> set[str]:
    """Numbers such as 45691 among ranges such as 4-6: dates that have lost their format."""
    texts = set(column)
    return set(filter(_DAY_COUNT.fullmatch, texts)) if any(map(_RANGE.fullmatch, texts)) else set()


def decimal_mark(costs: Iterable[str], point_is_usual: bool) -> str:
    """The mark that a column of costs plainly uses for fractions, if it shows one."""
    column = "\n".join(costs)
    marks = set(re.findall(r"\d([.,])(?:\d\d?|\d{4})(?![\d.,])", column))
    if point_is_usual and "," not in column:
        return "."
    return marks.pop() if len(marks) == 1 else ""


def read_cost(text: str, mark: str) -> Decimal | None:
    """A cell's price, or None if it gives none. `mark` settles whether 1,250 is more than a thousand."""
    if text.casefold() in _UNPRICED:
        return None
    spelt = unicodedata.normalize("NFKC", re.sub("(?=[¼½¾])", " ", text)).replace("⁄", "/").replace("−", "-")
    spelt = re.sub(rf"(?i){CURRENCY}\.?$|^[$£€]", "", spelt).strip()
    if fraction := re.fullmatch(r"(?:(\d{1,9}) +)?([13])/([24])", spelt):
        return Decimal(fraction[1] or 0) + Decimal(fraction[2]) / Decimal(fraction[3])
    if re.fullmatch(r"\d([.,]\d+)?[eE][+-]0?\d", spelt):
        return read_cost(f"{Decimal(spelt.replace(',', '.')):f}", ".")
    if grouped := _GROUPED.fullmatch(spelt):
        undecided = grouped[1] in ".," and not grouped[2] and not grouped[3]
        if undecided and not mark:
            whole, part = spelt.split(grouped[1])
            raise SortieError(f"could be {whole}{part} or a fraction; write {whole}{part} or {whole}.{part}0")
        if not (undecided and grouped[1] == mark):
            spelt = spelt.replace(grouped[1], "")
    cost = Decimal(0) if spelt.casefold() in ("free", "no charge", "no cost") else parse_amount(spelt.replace(",", "."))
    if cost is None or cost < 0:
        raise SortieError("is not a price; write a number such as 20 or 7.5, or ? if it is unknown")
    return cost


@lru_cache(maxsize=1000)
def split_cost(text: str) -> Cost:
    """The parts of `5 per model` or `45 for 3, +14 per extra`. Any other text is all figure."""
    if re.fullmatch(r"\d{2,6}(?: ?/ ?\d{2,6})+", text):
        first, *larger = re.findall(r"\d+", text)
        return Cost(first, larger=tuple(larger))
    scan = Scanner(text.removeprefix("+"))
    if not (amount := scan.take(_AMOUNT)) or scan.ended:
        return Cost(text)
    cost = Cost(amount[1])
    if scan.take(_FOR_EACH):
        cost = cost._replace(per_model=True)
    elif models := scan.take(_FOR_SO_MANY):
        cost = cost._replace(models=count_in(models[1] or models[2]))
    else:
        scan.take(_FOR_THE_UNIT)
    if not scan.ended and scan.take(_THEN) and (extra := scan.take(_AMOUNT)):
        return cost._replace(extra=extra[1]) if scan.take(_FOR_AN_EXTRA) and scan.ended else Cost(text)
    return cost if scan.ended else Cost(text)


@lru_cache(maxsize=1000)
def extra_models(text: str) -> ExtraModels:
    """The parts of `+5 each`, `up to 4 more at 7` or `7 each, up to 9 in all`. Any other text is all figure."""
    scan = Scanner(text)
    more = scan.take(_SO_MANY_MORE)
    scan.take(_THEN)
    in_all = scan.take(_IN_ALL)
    scan.take(_THEN)
    amount = scan.take(_AMOUNT)
    each = scan.take(_FOR_AN_EXTRA)
    scan.take(_THEN)
    in_all = in_all or scan.take(_IN_ALL)
    scan.take(_THEN)
    if not amount or not scan.ended:
        return ExtraModels("" if match_key(text) in NOTHING else text)
    counts = (more and more["more"], in_all and in_all[in_all.lastindex or 0])
    noun = (more and more["noun"]) or (each and each["noun"]) or ""
    noun = "models" if more and re.search(r"(?i)\badd .*\bmore\b", more[0]) else noun
    added, largest = (count_in(count) if count else 0 for count in counts)
    return ExtraModels(amount[1], added, largest, noun)


def size_and_extras(text: str) -> tuple[str, str]:
    """The parts of `5-10 (3 pts per extra man)`. Any other text is all size."""
    for pause in re.finditer(r" ?[(,;]| (?=\+)", text[:100]):
        rest = text[pause.start() :].strip(" ,;(")
        if extra_models(rest).figure not in ("", rest) and re.search(rf"(?i){EXTRA}|{EACH}", rest):
            return text[: pause.start()], rest
    return text, ""


def count_in(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS[word.casefold()]


def split(text: str, separator: str) -> list[str]:
    """The parts between the matches of a pattern. It sees what stands in brackets and quotes as underscores."""
    masked = _ENCLOSED.sub(lambda found: ("_" * len(found[0].rstrip())).ljust(len(found[0])), text)
    cuts = [0, *(end for found in re.finditer(separator, masked) for end in found.span()), len(text)]
    return list(filter(None, (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))))


@lru_cache(maxsize=1000)
def read_abilities(text: str) -> tuple[Rule, ...]:
    """Each line holds `Name: text`, or a list of names such as `Leader, Caster (2)`."""
    rules: list[Rule] = []
    for line in re.split(r"[|\n]", text):
        head, _, words = line.strip("•* ").removeprefix("- ").partition(":")
        *others, last = _names_in(head.strip()) or [words.strip()]
        rules += [*map(Rule, others), Rule(last, words.strip() if head.strip() else "")]
    return tuple(rule for rule in rules if rule.text or match_key(rule.name.strip(":-–— ")) not in NOTHING)


def _names_in(text: str) -> list[str]:
    """A sentence is one name, commas and all."""
    if quoted := QUOTED.fullmatch(text):
        return [quoted[1] or quoted[2]]
    names = split(text, r"[,;](?!\d)|\.$") if re.search("[,;]", text) else [text]
    are_names = all(len(split(name, " ")) <= 4 for name in names) and not re.search(r"[,;] (?:and|but|or|so|if) ", text)
    return list(filter(None, names if are_names else [text]))


def abilities_text(rules: Iterable[Rule]) -> str:
    lines = []
    for rule in rules:
        name = rule.name.replace(":", " ")
        name = name if _names_in(name) == [name] else f"“{name}”"
        lines.append(f"{name}: {rule.text}" if rule.text else name)
    return "\n".join(" ".join(line.replace("|", "/").split()) for line in lines)
